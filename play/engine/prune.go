package engine

import (
	"math"

	"github.com/fairy/fairy/variant"
)

// These are the search's guesses at what it can leave out, or search less deeply. Their margins are
// in hundredths of a pawn, and their depths in plies.

const (
	futility      = 85 // how much a ply of quiet moves is taken to gain at most
	deepestPruned = 6  // the greatest depth at which a node, or some of its moves, is not searched at all
)

// cutShort returns a score for a node whose window is closed, if a guess at it is so far from beta that its moves need not be tried.
func (s *searcher) cutShort(n node, guess, beta int) (score int, ok bool) {
	switch {
	case s.isFarAhead(n, guess, beta):
		return (guess + beta) / 2, true
	case guess >= beta:
		return s.tryNullMove(n.depth, n.ply, beta)
	}
	return s.tryExchanges(n, guess, beta)
}

// tryExchanges returns a score if the side to move is far behind, and no capture helps. This is razoring.
func (s *searcher) tryExchanges(n node, guess, beta int) (score int, ok bool) {
	const deepest, margin = 3, 150
	if n.depth > deepest || guess+margin*(1+n.depth*n.depth) >= beta-1 {
		return 0, false
	}
	f := &s.frames[n.ply]
	eval := f.eval
	score = s.quiesce(0, n.ply, beta-1, beta)
	f.eval = eval
	return score, score < beta || s.stopped
}

// isFarAhead reports whether the side to move stands above beta by more than it is likely to lose.
// This is reverse futility pruning.
func (s *searcher) isFarAhead(n node, guess, beta int) bool {
	margin := futility * n.depth
	if n.improving {
		margin -= futility / 2
	}
	if isSharp := s.model.recycles || s.model.destroys || s.model.longTurns; isSharp {
		margin *= 2
	}
	return n.depth <= deepestPruned && guess-margin >= beta
}

// tryNullMove returns a score if the side to move still stands above beta after passing. That is not
// tried with pawns alone, when having to move is often what loses.
func (s *searcher) tryNullMove(depth, ply, beta int) (score int, ok bool) {
	const (
		leastDepth             = 2
		reduction, depthPerPly = 4, 4   // the search is so much shallower, and a ply more for each so many of its depth
		leadPerPly, mostPlies  = 200, 2 // and for each so much of its lead
	)
	f := &s.frames[ply]
	if depth < leastDepth || f.eval < beta || f.force[f.mover&1] == 0 || s.model.longTurns || s.lastStep().move == variant.NullMove() {
		return 0, false
	}
	depth -= reduction + depth/depthPerPly + min((f.eval-beta)/leadPerPly, mostPlies)
	s.play(variant.NullMove(), ply)
	score = s.descend(max(depth, 0), ply, beta-1, beta)
	s.undo()
	return min(score, maxEval), score >= beta || s.stopped
}

// hasSeenEnough reports whether, from the ith move on, a quiet one comes too late in the order
// or has too much to make up, so near the horizon. These are late move and futility pruning.
func (s *searcher) hasSeenEnough(n node, i, alpha int) bool {
	const leastMoves = 8
	enough := leastMoves + n.depth*n.depth
	if !n.improving {
		enough = enough/2 + 1
	}
	return i > enough || s.frames[n.ply].eval+futility*(n.depth+1) <= alpha
}

// dropQuiets drops the quiet moves from the ith on, but for killers and checks.
func (s *searcher) dropQuiets(f *frame, i int) {
	kept := max(i, f.front)
	for _, r := range f.ranks[kept:] {
		if m := f.moves[r.index]; m.Is(noisy) || s.p.GivesCheck(m) {
			f.ranks[kept] = r
			kept++
		}
	}
	f.ranks = f.ranks[:kept]
}

// costsTooMuch reports whether a move loses more in an exchange than the depth left could win back.
func (s *searcher) costsTooMuch(n node, m variant.Move, r ranked) bool {
	const (
		lossPerPly      = 90
		leastQuietDepth = 4 // below which a quiet move is quicker searched than weighed
		leastCheckDepth = 2 // from which a check may pay for its loss
	)
	if r.score >= killerMove || !m.Is(noisy) && n.depth < leastQuietDepth {
		return false
	}
	return !s.holdsUp(m, -lossPerPly*n.depth) && (n.depth < leastCheckDepth || !s.p.GivesCheck(m))
}

// Late move reductions begin at this depth.
const leastReducedDepth = 3

// plan returns how deep to search the ith move, which has been played, and by how much less at first.
func (s *searcher) plan(n node, m variant.Move, r ranked, i int) (depth, reduction int) {
	const (
		longestExtended = 40 // line, in plies
		extendedChecks  = 3  // the first so many moves are extended if they check
		unreducedMoves  = 2
		historyPerPly   = 8000
	)
	depth = n.depth - 1
	if s.proving {
		return depth, 0
	}
	mayExtend := n.ply < longestExtended
	if len(s.frames[n.ply].moves) == 1 && mayExtend { // a forced move costs no time
		return depth + 1, 0
	}
	if s.frames[n.ply+1].inCheck {
		if i < extendedChecks && mayExtend && (n.isPV || n.depth < leastReducedDepth) {
			depth++
		}
		if s.model.recycles && n.depth >= leastReducedDepth && i >= extendedChecks && r.score < killerMove { // drops give many checks
			return depth, min(max(s.reduction(n.depth, i)-1, 0), depth-1)
		}
		return depth, 0
	}
	if n.depth < leastReducedDepth || i < unreducedMoves || r.score >= leastGoodCapture {
		return depth, 0
	}
	reduction = s.reduction(n.depth, i)
	if r.score < killerMove && !m.Is(noisy) {
		reduction -= int(r.score) / historyPerPly
	} else {
		reduction--
	}
	if n.isPV || s.frames[n.ply].inCheck || !s.model.isOrdinary() {
		reduction--
	} else if !n.improving {
		reduction++
	}
	return depth, min(max(reduction, 0), depth-1)
}

// A logTable has the natural logarithms of small numbers, in 32nds.
type logTable [64]int

func newLogTable() (logs logTable) {
	const unit = 32
	for n := 1; n < len(logs); n++ {
		logs[n] = int(unit * math.Log(float64(n)))
	}
	return logs
}

func (t *logTable) of(n int) int { return t[min(n, len(t)-1)] }

// reduction grows with the logarithms of the depth and of a move's place in the order: it is about
// 0.64 plus their product over 2.15.
func (s *searcher) reduction(depth, i int) int {
	const base, divisor = 1400, 2200
	return (s.logs.of(depth)*s.logs.of(i) + base) / divisor
}
