package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// Extinction makes a side lose when the last of one of its types of piece leaves
// the board, by capture or promotion. If one move does that to both sides, it
// counts only against the side that did not make it.
type Extinction struct {
	// Pieces are the symbols of the types that count. The default is all. A type
	// that a side does not start with never counts alone.
	Pieces []string

	// Together makes it take the loss of all those pieces, not of one type.
	Together bool

	// Wins makes the side that has lost them win.
	Wins bool
}

// Install implements [variant.Rule].
func (r Extinction) Install(b *variant.Builder) error {
	b.Name("extinction")
	b.Need(r.Pieces...)
	counted := pick(b, among(r.Pieces, func(piece.Type) bool { return true }))
	vital, reason := counted.inSetup(b), ReasonExtinction
	if r.Together {
		reason = ReasonAllLost
	}
	extinct := func(p *variant.Position, side board.Color) bool {
		if r.Together {
			return len(vital[side]) > 0 && counted.count(p, side) == 0
		}
		return slices.ContainsFunc(vital[side], func(pc variant.Piece) bool { return p.Count(pc) == 0 })
	}
	b.End(func(p *variant.Position) variant.Outcome {
		for _, side := range [2]board.Color{p.LastMover().Other(), p.LastMover()} {
			switch {
			case !extinct(p, side):
			case r.Wins:
				return win(side, reason)
			default:
				return win(side.Other(), reason)
			}
		}
		return variant.Outcome{}
	})
	kingsAloneCanWin(b)
	kings := pick(b, royal)
	b.SideMaterial(func(p *variant.Position, side board.Color) variant.Verdict {
		if !r.Wins {
			side = side.Other()
		}
		// A side whose king counts among all its pieces never loses them all.
		return aliveIf(!r.Together || !slices.ContainsFunc(kings[side], func(king variant.Piece) bool { return counted.has(king) && p.Count(king) > 0 }))
	})
	return nil
}
