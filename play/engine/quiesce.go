package engine

import (
	"slices"

	"github.com/fairy/fairy/variant"
)

// quiesce plays out captures and promotions, so that no position is judged in the middle of an
// exchange. It is so many plies beyond the horizon.
func (s *searcher) quiesce(beyond, ply, alpha, beta int) int {
	const farthest = 10
	f, m := &s.frames[ply], s.model

	// 1. The table may know the answer.
	hash := s.lastStep().hash
	if beta-alpha == 1 && !s.proving {
		if known := s.engine.table.find(hash, 0); known.settles(ply, alpha, beta) {
			return known.score(ply)
		}
	}

	// 2. All the moves are listed only where the side may have none, or no quiet one.
	mustMove := f.inCheck
	if f.inCheck || !m.isOrdinary() || s.proving || m.wide {
		isListed := s.generate(f)
		if !isListed {
			return s.evaluate(ply)
		}
		if len(f.moves) == 0 {
			return s.scoreOf(s.p.Outcome(), ply)
		}
		mustMove = f.inCheck || m.forcedCaptures && !slices.ContainsFunc(f.moves, isNoCapture)
	}
	if s.proving {
		return 0 // as only a forced result counts
	}

	// 3. A side that need not capture may stand pat, and so has at least its evaluation.
	best, triesChecks := -infinity, false
	isLast := ply >= maxPly || beyond >= farthest || !m.quiets || s.engine.options.Level == 1
	if !mustMove || isLast {
		best = s.evaluateFor(ply, alpha, beta)
		if best >= beta || isLast {
			return best
		}
		alpha = max(alpha, best)
		s.listGains(f)
		triesChecks = beyond == 0 && m.recycles && m.checks && m.isOrdinary() && !m.wide
	}
	f.eval = best

	// 4. Try the moves that promise something. Only a refutation is worth a place in the table.
	s.rank(f, noMove)
	for i := range f.ranks {
		r := s.next(f, i)
		move := f.moves[r.index]
		if best > -decisive && !m.forcedCaptures && isPastPromise(r, i, beyond, f.inCheck) {
			break
		}
		if !mustMove && s.fallsShort(move, f.eval, alpha) {
			continue
		}
		s.play(move, ply)
		score := s.descend(-beyond-1, ply, alpha, beta)
		s.undo()
		best, alpha = max(best, score), max(alpha, score)
		if s.stopped {
			return best
		}
		if alpha >= beta {
			s.engine.table.store(hash, ply, 0, best, noMove, atLeast)
			return best
		}
	}

	// 5. Where pieces are dropped, a check is as much of a threat as a capture.
	if triesChecks {
		return s.tryChecks(ply, best, alpha, beta)
	}
	return best
}

// tryChecks returns the best of a score and those of the quiet checks that lose nothing.
func (s *searcher) tryChecks(ply, best, alpha, beta int) int {
	f := &s.frames[ply]
	f.moves = s.p.AppendChecks(f.moves[:0])
	for _, move := range f.moves {
		if move.Is(noisy) || !s.holdsUp(move, 0) {
			continue
		}
		s.play(move, ply)
		best = max(best, s.descend(-1, ply, max(alpha, best), beta))
		s.undo()
		if best >= beta || s.stopped {
			break
		}
	}
	return best
}

// listGains gives a frame the moves that may win material.
func (s *searcher) listGains(f *frame) {
	if !s.model.quietGains {
		f.moves = s.p.AppendMovesOf(f.moves[:0], noisy)
		return
	}
	f.moves = slices.DeleteFunc(s.p.AppendMoves(f.moves[:0]), func(m variant.Move) bool { return !m.Is(noisy) && !s.winsQuietly(m) })
}

// isPastPromise reports whether the ith move, and so all after it, is not worth trying beyond the horizon.
func isPastPromise(r ranked, i, beyond int, inCheck bool) bool {
	const mostEvasions = 3
	const far, mostFarMoves = 4, 3
	isEarlyEvasion := inCheck && i < mostEvasions
	return r.score < leastGoodCapture && !isEarlyEvasion || beyond >= far && i >= mostFarMoves
}

// fallsShort reports whether what a move wins still leaves its side well below alpha. This is delta pruning.
func (s *searcher) fallsShort(move variant.Move, eval, alpha int) bool {
	const margin = 150
	m := s.model
	if !m.isOrdinary() || !m.v.IsPlain(move) || eval+m.swing*s.gain(move)+margin > alpha {
		return false
	}
	return !m.hasRules || !s.p.GivesCheck(move) // a rule may make a check count
}

func isCapture(m variant.Move) bool   { return m.Is(variant.Capture) }
func isNoCapture(m variant.Move) bool { return !isCapture(m) }
