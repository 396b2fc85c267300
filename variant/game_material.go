package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
)

// dead reports whether neither side has the material to win.
func (p *Position) dead() bool {
	if p.v.rules.alwaysAlive {
		return false
	}
	verdict := Abstain
	for _, judge := range p.v.rules.materials {
		verdict = max(verdict, judge(p))
	}
	return verdict == Dead || verdict == Abstain && p.orthodoxDead()
}

func (p *Position) orthodoxDead() bool {
	t := &p.v.material
	if !t.kingsHarmless || p.royalCount != [2]uint16{1, 1} || slices.ContainsFunc(t.major, func(pc code.Piece) bool { return p.counts[pc] > 0 }) {
		return false
	}
	var loners int
	var bound [2]int
	for s, pc := range p.Pieces() {
		switch {
		case p.v.isRoyal(pc.code):
		case !t.minorsApply:
			return false
		case t.loner[pc.code]:
			loners++
		default:
			bound[(s.File()+s.Rank())%2]++
		}
	}
	return loners+min(bound[0], 1)+min(bound[1], 1) <= 1
}

// CanWin reports whether a side has the material to win, however badly the other plays.
// It goes by the pieces and not by where they stand, and where it cannot tell it
// says true. See [Game.FlagFall].
func (p *Position) CanWin(side board.Color) bool {
	if !p.valid() || side > board.Black {
		return false
	}
	if winner, won := p.Winner(); won {
		return winner == side
	}
	if p.dead() {
		return false
	}
	verdict := Abstain
	for _, judge := range p.v.rules.sideMaterials {
		verdict = max(verdict, judge(p, side))
	}
	return verdict == Alive || verdict == Abstain && p.mayMate(side)
}
