package engine

import (
	"cmp"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// scoreOf returns what an outcome is worth to the side to move at a ply.
func (s *searcher) scoreOf(outcome variant.Outcome, ply int) int {
	const quarterPoint = 200 // the lead that is about as good as three quarters of the point
	switch share := outcome.Score(s.frames[ply].mover); {
	case share == 1:
		return won - ply
	case share == 0, outcome.Reason == variant.Waiting: // no piece arrives during a search
		return ply - won
	default:
		return int((share - 0.5) * quarters * quarterPoint)
	}
}

// fewPieces is the most with which the material may be too little to win with.
const fewPieces = 4

// mayBeOver is a quick test that most positions of a game without rules fail.
func (s *searcher) mayBeOver() bool {
	const shortestCycle = 2
	p := s.p
	if s.model.hasRules || p.HalfmoveClock() >= shortestCycle {
		return true
	}
	// Only the material can end it.
	return s.lastStep().move.Is(noisy) && p.Total(board.White)+p.Total(board.Black) <= fewPieces
}

// verdict returns the score of a position in which the game is over, though it may have moves.
func (s *searcher) verdict(ply int) (score int, over bool) {
	const judgedPlies = 2
	if !s.mayBeOver() {
		return 0, false
	}
	m, p := s.model, s.p
	var outcome variant.Outcome
	limit := 2 * cmp.Or(m.draws.ClaimMoves, m.draws.Moves)
	hasRunOut := limit > 0 && p.HalfmoveClock() >= limit
	switch {
	case p.Ended():
		outcome = p.Outcome()
	case m.hasEndings && ply <= judgedPlies && !s.followsNull(ply):
		outcome = p.Outcome() // a rule that judges by the history is too slow to ask everywhere
	case hasRunOut, m.draws.Material && s.lastStep().move.Is(noisy) && p.Total(board.White)+p.Total(board.Black) <= fewPieces:
		outcome = p.Outcome()
	}
	if outcome.Decided() || hasRunOut {
		return s.scoreOf(outcome, ply), true
	}
	if length := s.cycle(ply); length > 0 {
		return s.scoreOfCycle(length, ply), true
	}
	return 0, false
}

// followsNull reports whether the line from the root to a ply has a null move.
func (s *searcher) followsNull(ply int) bool {
	return slices.ContainsFunc(s.steps[len(s.steps)-ply:], func(st step) bool { return st.move == variant.NullMove() })
}

// cycle returns how many plies ago the position last occurred, or 0. Where the game had it only
// once before the search began, a side may well go back to it, and it does not count.
func (s *searcher) cycle(ply int) int {
	now, span := len(s.steps)-1, s.longestCycle()
	first := 0 // how far back it first turned up
	for back := 1; back <= min(span, now) && s.steps[now-back+1].move != variant.NullMove(); back++ {
		if s.steps[now-back].hash == s.steps[now].hash {
			if first > 0 || back <= ply {
				return cmp.Or(first, back)
			}
			first = back
		}
	}
	return 0
}

// longestCycle returns how many plies back the position may have occurred.
func (s *searcher) longestCycle() int {
	const withCaptures = 16 // rules may let a cycle have moves that reset the clock
	if s.model.hasRules {
		return max(s.p.HalfmoveClock(), withCaptures)
	}
	return s.p.HalfmoveClock()
}

// hasRepeated reports whether a game has twice had a position that it could come back to.
func (s *searcher) hasRepeated(plies []variant.Ply) bool {
	recent := plies[max(len(plies)-1-s.longestCycle(), 0):]
	return slices.ContainsFunc(recent, func(ply variant.Ply) bool { return ply.Occurrences > 1 })
}

// scoreOfCycle returns what comes of repeating the last plies again and again. A rule may make
// that a loss, as for perpetual check.
func (s *searcher) scoreOfCycle(length, ply int) (score int) {
	const mostRounds = 4
	if !s.model.hasEndings {
		return 0
	}
	cycle, played := s.steps[len(s.steps)-length:], 0
	outcome := s.p.Outcome()
	for !outcome.Decided() && played < mostRounds*length {
		for _, st := range cycle {
			s.p.PlayUnchecked(st.move)
		}
		played += length
		outcome = s.p.Outcome()
	}
	for range played {
		_ = s.p.Undo() // there is a move to undo
	}
	// The loser could still leave the cycle, so it is not a forced result.
	return bounded(s.scoreOf(outcome, ply))
}
