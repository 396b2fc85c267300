package rule

import "github.com/fairy/fairy/variant"

// Stalemate makes a side lose if it has no move and is not in check. On some
// boards even a bare king can bring that about, so nothing is drawn for material.
type Stalemate struct {
	// Wins makes that side win instead.
	Wins bool
}

// Install implements [variant.Rule].
func (r Stalemate) Install(b *variant.Builder) error {
	b.Name("stalemate")
	b.Describe("A side that has no move and is not in check " + verb(r.Wins) + ".")
	b.Reserve("the value of stalemate")
	b.NoMoves(func(p *variant.Position) variant.Outcome {
		switch {
		case p.InCheck():
			return variant.Outcome{}
		case r.Wins:
			return win(p.Turn(), variant.Stalemate)
		}
		return win(p.Turn().Other(), variant.Stalemate)
	})
	kingsAloneCanWin(b)
	return nil
}
