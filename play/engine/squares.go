package engine

import (
	"math"

	"github.com/fairy/fairy/board"
)

// fillSquares gives a piece its worth on each square, for White's side of the balance.
func (m *model) fillSquares(p *pieceModel) {
	for s := range m.shape.Squares().All() {
		var bonus pair
		switch {
		case m.burden:
		case m.converts && p.mobility.mean == 0:
			edges := 8 - len(m.neighbors[s]) // the fewer neighbours, the harder to turn
			bonus = both(2*edges*edges*edges, 2*edges*edges*edges)
		case p.isKing:
			bonus = m.kingBonus(p, s)
		case p.isPawn:
			bonus = m.pawnBonus(p, s)
		default:
			bonus = m.pieceBonus(p, s)
		}
		if p.squares[s] = bonus.plus(both(p.worth, p.worth+p.worth/16)); p.Color() == board.Black {
			p.squares[s] = pair{}.minus(p.squares[s])
		}
	}
}

// kingBonus keeps a king home and on a wing while there is danger, and then brings it out.
func (m *model) kingBonus(p *pieceModel, s board.Square) pair {
	if !m.checks && p.royal {
		return pair{}
	}
	ranks := m.progress(s, p.Color()) * float64(m.shape.Ranks-1)
	early, late := -30*math.Min(ranks, 4), (m.centrality[s]-50)*7/10
	if p.mobility.covers < 0.5 { // it has a palace
		return both(int(early), int(early/3))
	}
	if m.recycles {
		early /= 2
	}
	return both(int(early+60*math.Min(m.offCentreFile(s), 0.72)), late)
}

// pawnBonus draws pawns to the centre early, and toward promotion late.
func (m *model) pawnBonus(p *pieceModel, s board.Square) pair {
	progress, central := m.progress(s, p.Color()), math.Max(0, 1-1.6*m.offCentreFile(s))
	advance := p.advance(s)
	early := int(90*central*math.Min(progress, 0.5)) - int(24*central) + advance/3
	if m.recycles {
		early = early/2 + advance/3
	}
	return both(early, p.worth/5+advance/2+int(12*progress))
}

// advance returns the part of a promotion's gain that a piece has by being near it.
func (p *pieceModel) advance(s board.Square) int {
	if moves := p.toPromote[s]; moves > 0 {
		return max(p.gain, 150) / (4 + 3*moves*moves)
	}
	return 0
}

// pieceBonus favours the squares with most moves, and gets minor pieces off the back rank.
func (m *model) pieceBonus(p *pieceModel, s board.Square) pair {
	mob, progress := p.mobility, m.progress(s, p.Color())
	share := (mob.moves[s] - mob.mean) / math.Max(mob.mean, 2)
	bonus := int(share * math.Min(float64(p.worth)/4, 36))
	if mob.rides {
		bonus = int(share * 30)
	}
	early := bonus + p.advance(s)/2
	switch roams := mob.covers > 0.2; {
	case p.worth < 420 && progress == 0 && roams:
		early -= 12
	case !mob.rides && roams:
		early += int(24 * math.Min(progress, 0.7))
	case p.worth >= 420:
		early += int(10 * (1 - m.offCentreFile(s)))
	}
	return both(early, bonus+int(14*math.Min(progress, 0.85)))
}
