package variant

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// Activity returns, for an evaluation, to how many squares the piece on s can move or capture,
// and how many it attacks on or beside the enemy's first royal piece. It leaves aside what
// [Position.AppendReach] does.
func (p *Position) Activity(s board.Square) (moves, pressure int) {
	pc := p.At(s).code
	if pc == 0 {
		return 0, 0
	}
	v, enemy, at := p.v, pc.Color().Other(), p.v.grid.Ordinal(s)
	if k := v.kernel; k != nil && k.Exact {
		o, theirs := &k.Origins[pc][at&63], p.occupied[enemy&1][0]
		occupied := p.occupied[0][0] | p.occupied[1][0] | p.obstacles[0]
		reach := o.Reach(occupied)
		return bits.OnesCount64(reach & o.Allows(occupied, theirs)), bits.OnesCount64(reach & o.Capture & k.Around[bits.TrailingZeros64(p.royals[0]&theirs)])
	}
	file, rank := -2, -2
	for w := range v.grid.Words {
		if royals := p.royalsOf(enemy, w); royals != 0 {
			file, rank = v.grid.First(w, royals).File(), v.grid.First(w, royals).Rank()
			break
		}
	}
	o := &v.origins[pc][at]
	for i := 0; i < len(o.Steps); {
		step := o.Steps[i]
		to, captures := step.Square(), int(step.May()/piece.Capture)
		switch target := p.cells.At(step.Look()); {
		case target == 0:
			i, moves = i+1, moves+int(step.May()&piece.Move)
		case !target.IsPiece():
			i, captures = o.PastObstacle(step, target), 0
		default:
			i, moves = step.IfOccupied(), moves+captures&int(target.Color()^pc.Color())
		}
		if uint(to.File()-file+1) < 3 && uint(to.Rank()-rank+1) < 3 {
			pressure += captures
		}
	}
	return moves, pressure
}
