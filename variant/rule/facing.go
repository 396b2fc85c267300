package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// FacingKings forbids opposing royal pieces to stand on one file with nothing
// between them, as in xiangqi.
type FacingKings struct {
	// Ranks forbids it on a rank too.
	Ranks bool `json:",omitzero"`
}

// Install implements [variant.Rule].
func (r FacingKings) Install(b *variant.Builder) error {
	b.Name("facing kings")
	b.Describe("The kings may not stand on one file " + when(r.Ranks, "or rank ") + "with nothing between them.")
	kings := pick(b, royal)
	up := orthogonals(b.Board())[0]
	along := piece.Join(piece.Step(up), piece.Step(up.For(board.Black))).Limit(0)
	if r.Ranks {
		along = nil
		for _, step := range orthogonals(b.Board()) {
			along = piece.Join(along, piece.Step(step).Limit(0))
		}
	}
	for _, king := range slices.Concat(kings[:]...) {
		b.Threaten(king.Symbol(), along)
	}
	return nil
}
