package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

var sides = [2]board.Color{board.White, board.Black}

// signs turn a side's score into White's.
var signs = [2]int{1, -1}

// evaluate returns how well the side to move stands. Far outside a window it may be rough.
func (s *searcher) evaluate(b *balance, alpha, beta int) (score int) {
	const tempo, lazyMargin = 14, 220
	m, p := s.model, s.p
	if own := s.engine.options.Evaluate; own != nil {
		return min(max(own(p), -maxEval), maxEval)
	}
	sign, outside := signs[p.Turn()&1], int(b.inHand[0]-b.inHand[1])
	for _, advise := range m.advice {
		outside += advise(p, board.White) - advise(p, board.Black)
	}
	score = sign*(m.blend(b, b.score)+outside) + tempo
	if m.recycles || min(b.force[0], b.force[1]) < 500 || score > alpha-lazyMargin && score < beta+lazyMargin {
		score = sign*m.temper(p, b, m.blend(b, b.score.plus(s.position(b)))+outside) + tempo
	}
	if blur := min(s.budget.Noise, maxEval); blur > 0 {
		score += int((p.Hash()^s.budget.Seed)*0x9e3779b97f4a7c15>>40)%(2*blur+1) - blur
	}
	if limit := 2 * m.draws.ClaimMoves; limit > 0 { // a lead that is not used fades
		score -= score * min(p.HalfmoveClock(), limit) / (2 * limit)
	}
	return min(max(score, -maxEval), maxEval)
}

// blend weighs a pair by the force that is left. Where pieces return, there is no endgame.
func (m *model) blend(b *balance, score pair) int {
	if m.recycles {
		return int(score.early)
	}
	phase := min(int(b.force[0]+b.force[1]), m.fullForce)
	return int(score.late) + int(score.early-score.late)*phase/max(m.fullForce, 1)
}

// position returns, for White, what depends on how the pieces stand to one another.
func (s *searcher) position(b *balance) (score pair) {
	m, p := s.model, s.p
	var buf [32]board.Square
	var kings [2]board.Square
	for _, side := range sides {
		for _, king := range m.kings[side] {
			if squares := p.AppendSquares(buf[:0], king); len(squares) > 0 {
				kings[side] = squares[0]
			}
		}
	}
	structure := s.pawns.of(m, p, b.pawnKey)
	for _, side := range sides {
		own := s.activity(b, side, kings[side.Other()], structure)
		if kings[side] != board.NoSquare && !m.burden && (m.checks || !m.v.IsRoyal(p.At(kings[side]))) {
			own = own.plus(both(m.shelter(p, kings[side], structure), m.hunt(b, side, kings)))
		}
		score = own.minus(score)
	}
	return structure.score.minus(score) // Black's came last
}

// activity scores a side's moves, its nearness to the enemy's king and its attack on that.
func (s *searcher) activity(b *balance, side board.Color, target board.Square, structure *structure) pair {
	const openFile, pairOfRiders = 16, 30
	m, p := s.model, s.p
	var buf [32]board.Square
	moves, early, danger, attackers := 0, 0, 0, 0
	for _, pc := range m.active[side] {
		if p.Count(pc.Piece) == 0 {
			continue
		}
		squares := p.AppendSquares(buf[:0], pc.Piece)
		for _, at := range squares {
			n, pressure := p.Activity(at)
			if moves += (4*n - pc.usualMoves) * pc.perMove; pressure > 0 {
				danger, attackers = danger+min(pressure, 3)+2+min(pc.worth, 900)/300, attackers+1
			}
			if pc.usesFiles && structure.files[side]>>at.File()&1 == 0 {
				early += openFile
			}
			if target != board.NoSquare && pc.hunts {
				early += max(0, 5-distance(at, target)) * m.nearness
			}
		}
		if pc.pairs && len(squares) > 1 {
			moves += 16 * pairOfRiders
		}
	}
	if hand := int(b.inHand[side]); m.recycles {
		danger, attackers = danger+min(hand, 1200)/100*min(attackers+1, 3)/2, attackers+1+min(hand/200, 1)
	}
	return both(moves/16+early+min(danger*danger*min(attackers, 4)/9, 700), moves/16+danger)
}

func distance(a, b board.Square) int { return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank())) }

// shelter scores the pieces and pawns around a king.
func (m *model) shelter(p *variant.Position, king board.Square, structure *structure) (score int) {
	const guard, pawnGuard, bareFile = 4, 10, 14
	if m.destroys {
		return 0 // a neighbour is then a danger, and the rule says so
	}
	side := p.At(king).Color()
	for _, s := range m.neighbors[king] {
		switch pc := p.At(s); {
		case pc.IsZero() && m.recycles:
			score -= 3 * guard // a piece can be dropped there
		case pc.IsZero() || pc.Color() != side:
		case m.v.IsPawn(pc) || m.recycles:
			score += pawnGuard
		default:
			score += guard
		}
	}
	for file := max(king.File()-1, 0); file <= min(king.File()+1, m.shape.Files-1) && m.hasFiles; file++ {
		score -= bareFile * int(^structure.files[side]>>file&1)
	}
	return score
}

// hunt drives a king that has no defenders left to the edge, and brings the other near.
func (m *model) hunt(b *balance, side board.Color, kings [2]board.Square) int {
	prey := kings[side.Other()]
	if prey == board.NoSquare || b.force[side.Other()] > 350 || b.force[side] < b.force[side.Other()]+250 {
		return 0
	}
	return 150 - 3*m.centrality[prey]/2 - 5*(abs(prey.File()-kings[side].File())+abs(prey.Rank()-kings[side].Rank()))
}

// temper shrinks a lead that is too small to mate with, for a side that has no pawns to add to it.
func (m *model) temper(p *variant.Position, b *balance, score int) int {
	leader := board.White
	if score < 0 {
		leader = board.Black
	}
	if !m.hasRules && b.pawns[leader] == 0 && b.force[leader]-b.force[leader.Other()] < 380 && p.Total(leader) <= 4 {
		return score / 5
	}
	return score
}
