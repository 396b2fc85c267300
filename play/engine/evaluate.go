package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// Every weight of the evaluation is in hundredths of a pawn, unless it says otherwise.

// scramble64 and scramble32 are odd numbers with mixed bits. The high bits of a product with one serve as a hash.
const scramble64, scramble32 = 0x9e3779b97f4a7c15, 0x9e3779b1

// evaluate returns how well the side to move at a ply stands.
func (s *searcher) evaluate(ply int) int { return s.evaluateFor(ply, -infinity, infinity) }

// evaluateFor is evaluate, but far outside a window it may return a bound.
func (s *searcher) evaluateFor(ply, alpha, beta int) int {
	if own := s.engine.options.Evaluate; own != nil {
		return bounded(bounded(own(s.p)) + s.noise())
	}
	var score int
	if s.learned != nil {
		score = s.trained(ply, alpha, beta)
	} else {
		score = s.untrained(ply)
	}
	return bounded(s.model.fade(score+s.noise(), s.p.HalfmoveClock()))
}

// untrained is the evaluation that comes of the Spec and the rules' advice.
func (s *searcher) untrained(ply int) int {
	if f := &s.frames[ply]; f.isSurveyStale && s.affordsSurvey(ply) {
		f.survey, f.isSurveyStale = s.survey(&f.balance), false
	}
	return s.asSurveyed(ply)
}

// asSurveyed is the untrained evaluation with the last survey that was made in the line.
func (s *searcher) asSurveyed(ply int) int {
	const tempo = 14 // for having the move
	m, p, f := s.model, s.p, &s.frames[ply]
	score := m.blend(&f.balance, f.score.plus(f.survey)) + int(f.inHand[board.White]-f.inHand[board.Black])
	for _, advise := range m.advice {
		score += advise(p, board.White) - advise(p, board.Black)
	}
	score = m.scaleDrawish(p, &f.balance, score)
	if f.mover == board.Black {
		score = -score
	}
	return score + tempo
}

// affordsSurvey reports whether a ply gets a survey of its own. One costs as much as all the rest
// of a node, so near the horizon the last that was made in the line has to do.
func (s *searcher) affordsSurvey(ply int) bool {
	const leastDepth, pliesNearRoot = 3, 2
	return s.frames[ply].depth >= leastDepth || ply <= pliesNearRoot || !s.model.isOrdinary() || s.model.recycles
}

// fade shrinks a lead that is not used, down to half when the half-move clock allows a claim.
func (m *model) fade(score, clock int) int {
	const grace = 10 // plies
	limit := 2 * m.draws.ClaimMoves
	if clock <= grace || limit <= 0 {
		return score
	}
	return score - score*min(clock, limit)/(2*limit)
}

// noise returns the error that the search's limits, or its level, give the present position.
func (s *searcher) noise() int {
	const hashBits = 24
	most := min(s.budget.Noise, maxEval)
	if most <= 0 {
		return 0
	}
	hash := (s.p.Hash() ^ s.budget.Seed) * scramble64 >> (64 - hashBits)
	return int(hash)%(2*most+1) - most
}

// bounded keeps an evaluation out of the range of forced results.
func bounded(score int) int { return min(max(score, -maxEval), maxEval) }

// blend weighs a pair by the force that is left. Where pieces return, there is no endgame.
func (m *model) blend(b *balance, score pair) int {
	if m.recycles {
		return int(score.early)
	}
	phase := min(int(b.force[board.White]+b.force[board.Black]), m.fullForce)
	return int(score.late) + int(int64(score.early-score.late)*int64(phase)*m.perForce>>perForceBits)
}

// scaleDrawish shrinks a lead that is too small to mate with, for a side that has no pawns to add to it.
func (m *model) scaleDrawish(p *variant.Position, b *balance, score int) int {
	const matingLead, fewPieces, divisor = 380, 4, 5 // the lead is more than a minor piece
	leader := board.White
	if score < 0 {
		leader = board.Black
	}
	if !m.hasRules && b.pawns[leader] == 0 && b.force[leader]-b.force[leader.Other()] < matingLead && p.Total(leader) <= fewPieces {
		return score / divisor
	}
	return score
}
