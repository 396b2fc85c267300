package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// ColorBound draws a game in which each side has only pieces that keep to one colour of
// square, and can never meet the other's. It suits a game without kings.
type ColorBound struct{}

// Install implements [variant.Rule].
func (ColorBound) Install(b *variant.Builder) error {
	b.Name("bishops apart")
	b.Describe("The game is drawn when the two sides' pieces keep to opposite colours, and can never meet.")
	bound := pick(b, func(t piece.Type) bool { return keepsColor(b.Board(), t) })
	b.Material(func(p *variant.Position) variant.Verdict {
		if neverMeet(p, &bound, new(armies)) {
			return variant.Dead
		}
		return variant.Alive
	})
	return nil
}

// neverMeet reports whether each side's pieces, but for some that are left aside, are bound to a colour of their own.
func neverMeet(p *variant.Position, bound, aside *armies) bool {
	var seen [2]bool // by the colour of the square and of the piece together
	for s, pc := range p.Pieces() {
		if !aside.has(pc) {
			if seen[(s.File()+s.Rank()+int(pc.Color()))%2] = true; !bound.has(pc) || seen[0] && seen[1] {
				return false
			}
		}
	}
	return true
}

// keepsColor reports whether a piece stays on squares of one colour for good.
func keepsColor(g board.Geometry, t piece.Type) bool {
	return g.Tiling == board.SquareTiling && !g.WrapFiles && !g.WrapRanks && t.Promotion.Zone.IsZero() && t.Promotion.Optional.IsZero() &&
		!slices.ContainsFunc(t.Moves, func(p piece.Path) bool {
			return (p.Step.Files+p.Step.Ranks)%2 != 0 || (p.Turn.Files+p.Turn.Ranks)%2 != 0
		})
}
