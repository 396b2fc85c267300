package solve

import (
	"slices"

	"github.com/fairy/fairy/variant"
)

// In help and series play a solution is a whole line. Each length is searched in turn, and keeps only the
// lines that need it. A position is ruled out only if it has no line at all in the turns that are left.

// A branch is a part of the search that one searcher takes.
type branch struct {
	path  []variant.Move
	turns int
	found []Line
}

// findLines solves help or series play.
func (t *task) findLines(r *Result) {
	for asked := t.shortest(); asked.moves <= t.moves && !t.stopped.Load(); asked.moves++ {
		r.Solutions = append(r.Solutions, t.linesOf(asked, nil)...)
		if !t.stopped.Load() {
			r.finished = asked.moves
		}
	}
	if !t.options.SetPlay || t.searchers[0].p.InCheck() {
		return
	}
	pass := []variant.Move{variant.NullMove()}
	if t.series {
		r.SetPlay = t.linesOf(stipulation{series: true, kind: t.kind, goal: t.goal}, pass)
		return
	}
	for asked := t.shortest(); asked.moves <= t.moves; asked.moves++ {
		r.SetPlay = append(r.SetPlay, t.linesOf(asked, pass)...)
	}
}

// linesOf returns the lines that begin with some moves, and need the whole length of a stipulation.
func (t *task) linesOf(asked stipulation, first []variant.Move) (lines []Line) {
	turns := asked.moves
	if !asked.series {
		turns = 2*asked.moves - len(first)
	}
	if asked.half {
		turns++
	}
	branches := t.searchers[0].split(branch{path: first, turns: turns})
	t.share(asked.String(), len(branches), func(s *searcher, i int) {
		b := &branches[i]
		s.follow(b.path)
		s.found = nil
		s.explore(b.turns)
		b.found = s.found
		s.follow(nil)
	})
	for _, b := range branches {
		lines = append(lines, b.found...)
	}
	for i := range lines {
		lines[i].Length = asked.moves
	}
	return lines
}

// follow goes to the position after some moves from the start.
func (s *searcher) follow(path []variant.Move) {
	for len(s.path) > 0 {
		s.undo()
	}
	for _, m := range path {
		s.play(m, 0)
	}
}

// split parts a search into enough branches to keep all threads busy, in the order in which one thread would take them.
func (s *searcher) split(whole branch) []branch {
	const perThread, mostRounds = 16, 4
	branches := []branch{whole}
	for round := 0; round < mostRounds && len(branches) < perThread*len(s.searchers); round++ {
		var parts []branch
		for _, b := range branches {
			parts = s.appendParts(parts, b)
		}
		branches = parts
	}
	s.follow(nil)
	return branches
}

// appendParts appends a branch for each move that can follow one, or itself if it is too near its end.
func (s *searcher) appendParts(parts []branch, b branch) []branch {
	s.follow(b.path)
	if b.turns <= 2 || s.isOver() {
		return append(parts, b)
	}
	if s.series && s.p.Turn() != s.starter {
		if s.p.InCheck() {
			return parts
		}
		s.play(variant.NullMove(), 0)
	}
	for _, m := range s.list() {
		turns := s.play(m, b.turns)
		parts = append(parts, branch{path: slices.Clone(s.path), turns: turns})
		s.undo()
	}
	return parts
}

// explore keeps the lines that take all of some turns, and reports whether there is any that takes no more.
func (s *searcher) explore(turns int) bool {
	if s.series {
		return s.exploreSeries(turns)
	}
	return s.cooperate(turns, true)
}

// cooperate is explore for help play. It keeps lines only if it is told to.
func (s *searcher) cooperate(turns int, keeps bool) (found bool) {
	if turns == 0 || s.isCutShort() {
		return s.endLine(turns, keeps)
	}
	if turns == 1 && s.needsCheck() && !s.canMate() {
		return false
	}
	isRemembered := turns > 1
	if isRemembered && s.recall().rulesOut(turns) {
		return false
	}
	moves := s.list()
	if len(moves) == 0 {
		return s.endLine(turns, keeps)
	}
	for _, m := range moves {
		found = s.cooperate(s.play(m, turns), keeps) || found
		s.undo()
		if s.stopped {
			return false
		}
	}
	if isRemembered && !found {
		s.remember(fact{least: uint16(turns + 1)})
	}
	return found
}

// endLine reports whether a line that can go no further has reached the goal. It keeps one that has begun its last move.
func (s *searcher) endLine(turns int, keeps bool) bool {
	const turnsPerMove = 2
	isGoal := s.isGoal()
	if isGoal && keeps && s.isInLastMove(turns, turnsPerMove) {
		s.keep(nil)
	}
	return isGoal
}

// isInLastMove reports whether a line that ends with some turns left would not fit a stipulation that is a move shorter.
func (s *searcher) isInLastMove(turns, turnsPerMove int) bool {
	if part, _ := s.p.Part(); part > 1 {
		turns-- // the present turn has been begun
	}
	return turns < turnsPerMove
}

// keep adds the path to the solutions.
func (s *searcher) keep(next []Line) {
	if !s.stopped && s.countLine() {
		s.found = append(s.found, Line{Moves: slices.Clone(s.path), Next: next})
	}
}

// exploreSeries is explore for series play, in which only the starter's turns count.
func (s *searcher) exploreSeries(turns int) bool {
	if s.p.Turn() == s.starter {
		return s.extendSeries(turns)
	}
	var known fact
	if turns > 0 || s.kind != direct {
		known = s.recall()
	}
	if known.rulesOut(turns) {
		return false
	}
	if s.isCutShort() {
		return s.endSeries(turns)
	}
	found := !known.rulesOut(0) && s.finishSeries(turns == 0)
	hasWon := found && s.kind == direct && s.goal == win // a mere stalemate stops no series, as its victim need not move
	if turns > 0 && !hasWon && !s.p.InCheck() {
		s.play(variant.NullMove(), 0)
		found = s.extendSeries(turns) || found
		s.undo()
	}
	if !found && (turns > 0 || s.kind != direct) {
		s.remember(fact{least: uint16(turns + 1)})
	}
	return found
}

// extendSeries tries each move of the starter's.
func (s *searcher) extendSeries(turns int) (found bool) {
	if s.isCutShort() {
		return s.endSeries(turns)
	}
	if turns == 1 && s.kind == direct && s.needsCheck() && !s.canMate() {
		return false
	}
	for _, m := range s.list() {
		found = s.exploreSeries(s.play(m, turns)) || found
		s.undo()
		if s.stopped {
			return false
		}
	}
	return found
}

// endSeries is endLine for a series that the starter's own move has ended.
func (s *searcher) endSeries(turns int) bool {
	isGoal := s.isGoal()
	if isGoal && s.isInLastMove(turns, 1) {
		s.keep(nil)
	}
	return isGoal
}

// finishSeries reports whether the goal has been reached, or the other side's one turn reaches it: any, in help play,
// and every one in self play.
func (s *searcher) finishSeries(keeps bool) bool {
	switch s.kind {
	case help:
		return s.cooperate(1, keeps)
	case self:
		isForced := s.forces(1)
		if isForced && keeps {
			s.keep(s.variations(1, nil, 0))
		}
		return isForced
	}
	isGoal := s.isGoal()
	if isGoal && keeps {
		s.keep(nil)
	}
	return isGoal
}
