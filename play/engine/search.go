package engine

import "github.com/fairy/fairy/variant"

// A node is what search has found out of a position before it tries the moves.
type node struct {
	depth, ply int
	isPV       bool // its window is open, so it may be on the principal variation
	prunes     bool // its evaluation can be trusted enough to leave moves out
	improving  bool // the evaluation is better than two plies ago
}

// search returns the score of the side to move, or a bound on it outside the window.
func (s *searcher) search(depth, ply, alpha, beta int) int {
	// 1. The game may be over, by a rule or by repetition.
	if score, over := s.verdict(ply); over || s.stopped {
		return score
	}

	// 2. No result here can be quicker than one that is known already.
	alpha, beta = max(alpha, ply-won), min(beta, won-ply)
	if alpha >= beta {
		return alpha
	}

	// 3. At the horizon, only exchanges are played out. But if the game could be drawn by one more
	// repetition, every reply to a move that may be chosen is tried.
	f := &s.frames[ply]
	isPV := beta-alpha > 1
	triesAll := s.mayRepeat && ply == 1 && isPV
	if triesAll {
		depth = max(depth, 1)
	}
	f.depth = depth
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(-depth, ply, alpha, beta)
	}

	// 4. The table may know the answer, or at least the best move.
	hash := s.lastStep().hash
	known := s.engine.table.find(hash, depth)
	if !isPV && known.depth() >= depth && known.settles(ply, alpha, beta) && !s.proving {
		return known.score(ply)
	}

	// 5. The evaluation is what pruning goes by.
	n := node{depth: depth, ply: ply, isPV: isPV}
	n.prunes = !f.inCheck && !triesAll && !s.proving && s.model.isOrdinary() && abs(beta) < decisive
	f.eval = -infinity
	if n.prunes {
		f.eval = s.evaluateFor(ply, alpha-futility*(depth+1), beta+futility*depth)
	}
	n.improving = ply < 2 || f.eval > s.frames[ply-2].eval

	// 6. A side that is far ahead or far behind need not search.
	if n.prunes && !isPV {
		score, isEnough := s.cutShort(n, known.refine(f.eval, ply), beta)
		if isEnough {
			return score
		}
	}

	// 7. With no moves the game is over. With too many to list, the evaluation has to do.
	isListed := s.generate(f)
	if !isListed {
		return s.evaluate(ply)
	}
	if len(f.moves) == 0 {
		return s.scoreOf(s.p.Outcome(), ply)
	}

	// 8. A deep node for which the table has no move is likely unimportant, and loses a ply.
	const deep = 4
	if known.move() == noMove && depth >= deep && !s.proving {
		n.depth--
	}

	// 9. Try the moves, and remember what was found.
	s.rank(f, known.move())
	best, index := s.searchMoves(n, alpha, beta)
	if !s.stopped && !s.proving {
		s.engine.table.store(hash, ply, n.depth, best, index, boundOf(best, alpha, beta))
	}
	return best
}

// searchMoves returns the best score of a frame's moves, and the index of one that beats alpha.
func (s *searcher) searchMoves(n node, alpha, beta int) (best, index int) {
	const mostFailures = 24
	f, next := &s.frames[n.ply], &s.frames[n.ply+1]
	failures := make([]variant.Move, 0, mostFailures) // the quiet moves that did not reach beta
	hasDropped := false
	best, index = -infinity, noMove
	next.killers = [2]variant.Move{}
	for i := 0; i < len(f.ranks); i++ {
		prunes := n.prunes && best > -decisive && n.depth <= deepestPruned
		if prunes && !hasDropped && s.hasSeenEnough(n, i, alpha) {
			s.dropQuiets(f, i)
			hasDropped = true
			if i == len(f.ranks) {
				break
			}
		}
		r := s.next(f, i)
		m := f.moves[r.index]
		if prunes && s.costsTooMuch(n, m, r) {
			continue
		}
		s.play(m, n.ply)
		depth, reduction := s.plan(n, m, r, i)
		score := s.tryMove(depth, reduction, n.ply, alpha, beta, best == -infinity)
		s.undo()
		if s.stopped {
			return 0, noMove
		}
		best = max(best, score)
		if score > alpha {
			alpha, index = score, int(r.index)
			if n.isPV {
				f.line = append(append(f.line[:0], m), next.line...)
			}
		}
		if score >= beta {
			s.learn(f, m, failures, n.depth)
			break
		}
		if !m.Is(noisy) && len(failures) < mostFailures {
			failures = append(failures, m)
		}
	}
	return best, index
}

// tryMove searches a move that has been played. After the first, it asks only whether the move
// beats alpha, at a reduced depth, and looks more closely if it does.
func (s *searcher) tryMove(depth, reduction, ply, alpha, beta int, isFirst bool) int {
	if !isFirst {
		score := s.descend(depth-reduction, ply, alpha, alpha+1)
		if score > alpha && reduction > 0 {
			score = s.descend(depth, ply, alpha, alpha+1)
		}
		if score <= alpha || beta-alpha == 1 {
			return score
		}
	}
	return s.descend(depth, ply, alpha, beta)
}
