package rule

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

func (x *explosions) material(p *variant.Position) variant.Verdict {
	white, black := x.sideMaterial(p, board.White), x.sideMaterial(p, board.Black)
	if white == variant.Alive || black == variant.Alive {
		return variant.Alive
	}
	return min(white, black)
}

func (x *explosions) sideMaterial(p *variant.Position, side board.Color) variant.Verdict {
	switch own, enemy := x.others.count(p, side), x.others.count(p, side.Other()); {
	case own == 0 && enemy == 0:
		return variant.Abstain
	case own == 0, enemy == 0 && own <= 2 && x.harmless[own-1].count(p, side) == own, enemy == 1 && neverMeet(p, &x.colorBound, &x.kings):
		return variant.Dead
	default:
		return aliveIf(enemy > 0) // a piece beside its own king is a bomb
	}
}
