package engine

import (
	"cmp"
	"slices"
	"time"
)

// mainThread is the number of the thread whose result counts. The helpers follow it.
const mainThread = 0

// deepen searches ever deeper until the budget is spent. Every other helper skips the first depth,
// so that the threads fall out of step. Helpers matter only by what they leave in the table.
func (s *searcher) deepen(thread int) Result {
	var finished Result // of the last whole depth
	isMain := thread == mainThread
	lines := min(max(s.budget.Lines, 1), len(s.roots))
	s.findTraps()
	s.checkBudget()
	for depth := 1 + thread%2; !s.stopped && (depth == 1 || s.budget.allows(depth)); depth++ {
		for i := 0; i < lines && !s.stopped; i++ {
			s.aspire(depth, i)
		}
		s.checkBudget()
		if s.stopped {
			break
		}
		slices.SortStableFunc(s.roots[:lines], func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
		finished = s.result(depth, lines)
		if isMain {
			s.tell(finished)
			s.checkBudget() // as whoever was told may have had enough
		}
		if s.isSettled(depth, lines) {
			break
		}
	}
	if isMain && lines == 1 && s.budget.isDepthOnly() && s.engine.options.Level == 0 {
		hasWin := s.prove()
		if hasWin {
			s.tell(s.result(finished.Depth, lines))
		}
	}
	s.checkBudget()
	final := s.result(finished.Depth, lines)
	if isMain && !s.proving && len(finished.Lines) > 0 && final.Move() != finished.Move() {
		s.tell(final) // an unfinished depth has found a better move
	}
	return final
}

// isSettled reports whether a deeper search could change nothing that matters: there is one move
// and a clock to save, or each line has a forced result that has lasted well beyond its length.
func (s *searcher) isSettled(depth, lines int) bool {
	const depthPerPly = 3
	if len(s.roots) == 1 && s.budget.soft != 0 {
		return true
	}
	return !slices.ContainsFunc(s.roots[:lines], func(r Line) bool {
		plies := abs(r.Score.forced())
		return plies == 0 || depth < depthPerPly*plies
	})
}

// result returns a copy of the best lines.
func (s *searcher) result(depth, lines int) Result {
	result := Result{Depth: depth, Nodes: s.budget.nodes.Load(), Elapsed: time.Since(s.budget.began)}
	for _, r := range s.roots[:lines] {
		result.Lines = append(result.Lines, Line{slices.Clone(r.Moves), r.Score})
	}
	return result
}

func (s *searcher) tell(result Result) {
	if s.budget.Progress != nil {
		s.budget.Progress(result)
	}
}

// aspire finds the best of the roots from the ith on, in an aspiration window around its last
// score, which it widens as need be.
func (s *searcher) aspire(depth, i int) {
	const firstWidth, leastDepth = 18, 4
	alpha, beta, width := -infinity, infinity, firstWidth
	if guess := int(s.roots[i].Score); depth >= leastDepth && abs(guess) < maxEval {
		alpha, beta = guess-width, guess+width
	}
	for ; ; width *= 2 {
		score := s.searchRoots(depth, i, alpha, beta)
		switch {
		case s.stopped:
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoots searches the roots from the first on, and brings to that place each that beats alpha.
func (s *searcher) searchRoots(depth, first, alpha, beta int) int {
	const unreducedMoves = 3
	best := -infinity
	for i := first; i < len(s.roots) && alpha < beta; i++ {
		m, reduction := s.roots[i].Moves[0], 0
		s.play(m, 0)
		if depth >= leastReducedDepth && i >= first+unreducedMoves && !m.Is(noisy) && !s.frames[1].inCheck && !s.proving {
			reduction = max(s.reduction(depth, i-first)-1, 0)
		}
		bonus := s.traps[m]
		score := s.tryMove(depth-1, reduction, 0, withBonus(alpha, -bonus), withBonus(beta, -bonus), i == first)
		score = withBonus(score, bonus)
		s.undo()
		if s.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			r := Line{append(append(s.roots[i].Moves[:0], m), s.frames[1].line...), Score(score)}
			copy(s.roots[first+1:], s.roots[first:i])
			s.roots[first], alpha = r, score
		}
	}
	return best
}

// prove looks, with no pruning, for a quick forced win that the search has passed over, and
// reports whether it found one. It gives up where there are too many moves.
func (s *searcher) prove() bool {
	const mostPlies, mostNodes = 5, 3_000_000
	s.proving, s.giveUp = true, s.budget.nodes.Load()+mostNodes
	known := s.roots[0].Score.forced()
	for plies := 1; plies <= min(mostPlies, s.budget.Depth) && (known <= 0 || plies < known) && !s.stopped; plies++ {
		score := s.searchRoots(plies, 0, won-plies-1, won)
		if score >= won-plies {
			return true
		}
	}
	return false
}
