package main

import (
	"flag"
	"testing"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/varianttest"
)

// TestMain makes the random games repeat from run to run, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // varianttest brings that flag
	m.Run()
}

func TestLaws(t *testing.T) { varianttest.Check(t, variant.MustCompile(camelExpress())) }

func TestCamelRidesTheBelt(t *testing.T) {
	varianttest.Given(t, variant.MustCompile(camelExpress()), "").
		Goes("b1", "a4 c4").Play("Ca4", "e6").
		Goes("a4", "b4").Play("Cb4", "d6", "Cc4", "h6").
		Goes("c4", "b1 b7 d7 f3 f5")
}
