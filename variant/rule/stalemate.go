package rule

import (
	"cmp"

	"github.com/fairy/fairy/variant"
)

// Stalemate makes a side lose if it has no move and is not in check. On some
// boards even a bare king can bring that about, so nothing is drawn for material.
type Stalemate struct {
	// Wins makes that side win instead.
	Wins bool
	// Fewer gives that result to whichever side has fewer pieces. With equal numbers it is a draw.
	Fewer bool `json:",omitzero"`
}

// Install implements [variant.Rule].
func (r Stalemate) Install(b *variant.Builder) error {
	b.Name("stalemate")
	b.Describe(cmp.Or(when(r.Fewer, "When a side has no move and is not in check, the side with fewer pieces %s.", verb(r.Wins, false)),
		"A side that has no move and is not in check "+verb(r.Wins, false)+"."))
	b.Reserve("the value of stalemate")
	b.NoMoves(func(p *variant.Position) variant.Outcome {
		if p.InCheck() {
			return variant.Outcome{}
		}
		side := p.Turn()
		lead := p.Total(side) - p.Total(side.Other())
		if r.Fewer && lead > 0 {
			side = side.Other()
		}
		return outcomeFor(side, r.Wins, r.Fewer && lead == 0, variant.Stalemate)
	})
	kingsAloneCanWin(b)
	return nil
}
