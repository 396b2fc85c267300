package solve

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/shelf"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(t *testing.T, what string, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%.2000s", what, diff)
	}
}

// game returns one of the catalog's, or that of a JSON file.
func game(nameOrFile string) *variant.Variant {
	if nameOrFile[0] != '{' {
		return must(catalog.Lookup(nameOrFile))
	}
	var games shelf.Shelf
	return must(games.Lookup(must(games.Load("test.json", strings.NewReader(nameOrFile)))[0].Name()))
}

func position(name, fen string) *variant.Position { return must(game(name).ParseFEN(fen)) }

func withRule(v *variant.Variant, install func(b *variant.Builder)) *variant.Variant {
	spec := v.Spec()
	spec.Rules = append(spec.Rules, variant.RuleFunc(func(b *variant.Builder) error {
		install(b)
		return nil
	}))
	return variant.MustCompile(spec)
}

// nearEnd returns a position some plies before the end of a random game, or nil if that does not end on the board.
func nearEnd(v *variant.Variant, plies int, random *rand.Rand) *variant.Position {
	g := variant.NewGame(v)
	for !g.IsOver() && len(g.History()) < 300 {
		moves := g.LegalMoves()
		_ = g.Play(moves[random.IntN(len(moves))])
	}
	if !isFinal(g.Outcome()) || len(g.History()) < plies {
		return nil
	}
	for range plies {
		_ = g.Undo()
	}
	return g.Position()
}
