package variant_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

func TestALoanIsOnlyForItsPieces(t *testing.T) {
	spec := variant.Orthodox()
	spec.Rules = []variant.Rule{variant.RuleFunc(func(b *variant.Builder) error {
		b.Lend(variant.Loan{
			Moves: piece.Knight().Moves, Pieces: []string{"B"}, Instead: "it leaps", Kind: b.Kind(variant.KindSpec{Name: "leap"}),
			If: func(*variant.Position, board.Square) bool { return true },
		})
		return nil
	})}
	v := variant.MustCompile(spec)
	for fen, want := range map[string][]string{
		"7k/8/8/8/8/8/8/K6B w":   {"a1a2", "a1b1", "a1b2", "h1f2", "h1g3"},
		"7k/8/8/8/8/1b6/8/K6B w": {"a1a2", "a1b1", "a1b2"}, // the bishop checks by its leap alone
		"7k/8/8/8/8/1r6/8/K6B w": {"a1a2", "h1f2", "h1g3"}, // and the rook has none
	} {
		var got []string
		for _, m := range position(t, v, fen).LegalMoves() {
			got = append(got, m.From().String()+m.To().String())
		}
		slices.Sort(got)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(fen, diff)
		}
	}
}
