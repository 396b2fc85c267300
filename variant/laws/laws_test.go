package laws_test

import (
	"context"
	"errors"
	"testing"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/laws"
)

func TestCheck(t *testing.T) {
	spec := variant.Orthodox()
	if err := laws.Check(t.Context(), variant.MustCompile(spec), &laws.Options{Games: 3}); err != nil {
		t.Error(err)
	}
	spec.Rules = append(spec.Rules, variant.RuleFunc(func(b *variant.Builder) error {
		taken := b.Counter(variant.CounterSpec{Name: "captures"}) // which FEN does not hold
		b.Effect(variant.Effect{On: variant.Capture, Apply: func(e *variant.Edit, _ variant.Move) { taken.Add(e, 1) }})
		return nil
	}))
	v := variant.MustCompile(spec)
	var broken *laws.Violation
	if err := laws.Check(t.Context(), v, nil); !errors.As(err, &broken) || broken.Law != "FEN" || len(broken.Moves) != 1 {
		t.Errorf("got %v, want the law of FEN broken by one move", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := laws.Check(ctx, v, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}
