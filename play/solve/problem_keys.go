package solve

import (
	"slices"

	"github.com/fairy/fairy/variant"
)

// turnsFor returns how many turns direct or self play has for some moves.
func (t *task) turnsFor(moves int) int {
	if t.kind == direct && !t.victimMayEnd() {
		return 2*moves - 1
	}
	return 2 * moves
}

// findKeys solves direct or self play, one length after another.
func (t *task) findKeys(r *Result) {
	firsts := t.searchers[0].p.LegalMoves()
	lengths := make([]int, len(firsts)) // of those that are keys
	for asked := t.shortest(); asked.moves <= t.moves && !t.stopped.Load(); asked.moves++ {
		t.share(asked.String(), len(firsts), func(s *searcher, i int) {
			if lengths[i] == 0 && s.forcesAfter(firsts[i], t.turnsFor(asked.moves)) && !s.stopped {
				lengths[i] = asked.moves
			}
		})
		for i, m := range firsts {
			if lengths[i] == asked.moves {
				r.Solutions = append(r.Solutions, Line{Moves: []variant.Move{m}, Length: asked.moves})
			}
		}
		if !t.stopped.Load() {
			r.finished = asked.moves
		}
	}
	t.share("variations", len(r.Solutions), func(s *searcher, i int) {
		key := &r.Solutions[i]
		s.develop(key, t.turnsFor(key.Length))
	})
	if t.options.Tries {
		tries := make([]Line, len(firsts))
		t.share("tries", len(firsts), func(s *searcher, i int) {
			if lengths[i] == 0 {
				tries[i] = s.try(firsts[i], t.turnsFor(t.moves))
			}
		})
		r.Tries = slices.DeleteFunc(tries, func(try Line) bool { return try.Moves == nil })
	}
	if t.options.SetPlay {
		t.share("set play", 1, func(s *searcher, _ int) { r.SetPlay = s.setPlay(t.turnsFor(t.moves)) })
	}
}

// develop gives a line of one move, from a position with some turns left, the threats and variations that are asked for.
func (s *searcher) develop(line *Line, turns int) {
	if !s.options.Threats && !s.options.Variations {
		return
	}
	turns = s.play(line.Moves[0], turns)
	defer s.undo()
	switch {
	case turns == 0 || s.isOver():
	case s.p.Turn() == s.starter:
		line.Next = s.continuations(turns)
	default:
		var within int
		line.Threats, within = s.threats(turns)
		if s.options.Variations {
			line.Next = s.variations(turns, line.Threats, within)
		}
	}
}

// threats returns what would follow a pass by the defender, and in how many turns.
func (s *searcher) threats(turns int) (threats []Line, within int) {
	if turns == 1 || s.p.InCheck() {
		return nil, 0
	}
	turns = s.play(variant.NullMove(), turns)
	defer s.undo()
	within = s.leastTurns(turns)
	if within == 0 || s.isOver() {
		return nil, 0
	}
	return s.continuations(within), within
}

// leastTurns returns how few of some turns the starter needs from a position where it is to move, or 0 if they are too few.
func (s *searcher) leastTurns(turns int) int {
	for within := 2 - turns%2; within <= turns; within += 2 {
		if s.forces(within) {
			return within
		}
	}
	return 0
}

// continuations returns each of the starter's moves that forces the goal as soon as any.
func (s *searcher) continuations(turns int) (lines []Line) {
	turns = s.leastTurns(turns)
	for _, m := range slices.Clone(s.list()) {
		if turns > 0 && s.forcesAfter(m, turns) && !s.stopped && s.countLine() {
			line := Line{Moves: []variant.Move{m}}
			if s.options.Variations {
				s.develop(&line, turns)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// variations returns the defences that fail, with their answers. It leaves out those after which a threat still works in time.
func (s *searcher) variations(turns int, threats []Line, within int) (lines []Line) {
	stillWorks := func(threat Line) bool {
		return slices.Contains(s.list(), threat.Moves[0]) && s.forcesAfter(threat.Moves[0], within)
	}
	for _, m := range slices.Clone(s.list()) {
		left, line := s.play(m, turns), Line{Moves: []variant.Move{m}}
		isWanted := s.forces(left)
		switch {
		case !isWanted || left == 0 || s.isOver():
		case s.p.Turn() != s.starter:
			line.Next = s.variations(left, threats, within)
			isWanted = line.Next != nil
		case slices.ContainsFunc(threats, stillWorks):
			isWanted = false
		default:
			line.Next = s.continuations(left)
		}
		s.undo()
		if isWanted && !s.stopped && s.countLine() {
			lines = append(lines, line)
		}
	}
	return lines
}

// try returns the line of a first move that is no key, if just one defence refutes it.
func (s *searcher) try(m variant.Move, turns int) Line {
	var defences, refutations []variant.Move
	left := s.play(m, turns)
	if left > 0 && s.p.Turn() != s.starter && !s.isOver() {
		defences = slices.Clone(s.list())
	}
	for _, defence := range defences {
		if len(refutations) < 2 && !s.forcesAfter(defence, left) {
			refutations = append(refutations, defence)
		}
	}
	s.undo()
	if len(refutations) != 1 || s.stopped {
		return Line{}
	}
	line := Line{Moves: []variant.Move{m}, Refutation: refutations[0]}
	s.develop(&line, turns)
	return line
}

// setPlay returns the defences that would fail if the starter passed.
func (s *searcher) setPlay(turns int) (lines []Line) {
	if s.p.InCheck() {
		return nil
	}
	turns = s.play(variant.NullMove(), turns)
	if turns > 0 && !s.isOver() {
		lines = s.variations(turns, nil, 0)
	}
	s.undo()
	for i := range lines {
		lines[i].Moves = slices.Insert(lines[i].Moves, 0, variant.NullMove())
	}
	return lines
}
