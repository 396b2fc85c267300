package rule

import "github.com/fairy/fairy/variant"

// BareKing makes a side lose when it has only royal pieces left, unless it bares
// the other side with its next move, which draws.
type BareKing struct{}

// Install implements [variant.Rule].
func (BareKing) Install(b *variant.Builder) error {
	b.Name("bare king")
	b.Describe("A side that has only its king left loses, unless it bares the other king at once, which draws.")
	others := pick(b, commoner)
	b.End(func(p *variant.Position) variant.Outcome {
		mover := p.Turn()
		switch own, enemy := others.count(p, mover), others.count(p, mover.Other()); {
		case own > 0 && enemy == 0 && p.LastMover() != mover:
			return win(mover, ReasonBareKing)
		case own == 0 && enemy > 1:
			return win(mover.Other(), ReasonBareKing)
		}
		return variant.Outcome{}
	})
	// A bare king that faces one piece keeps its moves, and perft counts them, but
	// a game need not wait for one that cannot take that piece.
	b.Judge(func(p *variant.Position, _ []variant.Ply) variant.Outcome {
		mover := p.Turn()
		switch {
		case others.count(p, mover) > 0:
		case others.count(p, mover.Other()) == 0:
			return variant.Outcome{Result: variant.Draw, Reason: variant.InsufficientMaterial}
		case !p.HasMove(func(m variant.Move) bool { return m.Is(variant.Capture) }):
			return win(mover.Other(), ReasonBareKing)
		}
		return variant.Outcome{}
	})
	anyPieceCanWin(b)
	return nil
}
