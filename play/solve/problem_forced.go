package solve

import (
	"slices"

	"github.com/fairy/fairy/variant"
)

// In direct and self play the starter attacks, and the other side defends.

// shallow is the most turns that are quicker searched than looked up in the table, or put in order.
const shallow = 2

// forces reports whether the starter can force the goal within some turns, counting the present one.
func (s *searcher) forces(turns int) bool {
	switch isAttack := s.p.Turn() == s.starter; {
	case turns <= 0 || s.isCutShort():
		return s.isGoal()
	case turns == 1 && s.needsCheck() && isAttack:
		return s.canMate()
	case turns == 1 && s.needsCheck():
		return s.mustMate()
	}
	var known fact
	if turns > shallow {
		known = s.recall()
	}
	if known.proves(turns) || known.rulesOut(turns) {
		return known.proves(turns)
	}
	if s.p.Turn() == s.starter {
		known = s.attack(turns, known)
	} else {
		known = s.defend(turns, known)
	}
	if turns > shallow {
		s.remember(known)
	}
	return known.proves(turns)
}

// forcesAfter is forces after a move.
func (s *searcher) forcesAfter(m variant.Move, turns int) bool {
	forced := s.forces(s.play(m, turns))
	s.undo()
	return forced
}

// canMate reports whether the side to move has a move that reaches the goal.
func (s *searcher) canMate() bool {
	return slices.ContainsFunc(s.listLast(), s.mates)
}

// mustMate reports whether it has moves, and all of them do.
func (s *searcher) mustMate() bool {
	f := s.frame()
	if m := s.legal(briefOf(f.killer)); m != (variant.Move{}) && !s.p.GivesCheck(m) {
		return false
	}
	moves := s.list()
	i := slices.IndexFunc(moves, func(m variant.Move) bool { return !s.p.GivesCheck(m) })
	if i >= 0 {
		f.killer = moves[i]
		return false
	}
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(m variant.Move) bool { return !s.mates(m) })
}

// attack looks for a move that forces the goal. It tries for a short way first, as most defences are bad.
func (s *searcher) attack(turns int, known fact) fact {
	moves := s.list()
	if len(moves) == 0 {
		return factOf(s.isGoal(), turns)
	}
	f := s.frame()
	if i := slices.Index(moves, f.killer); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
	for within := 2 - turns%2; within <= turns && !s.stopped; within += 2 {
		if known.rulesOut(within) {
			continue
		}
		needsCheck := within == 1 && s.needsCheck()
		for _, m := range moves {
			if (!needsCheck || s.p.GivesCheck(m)) && !s.stopped && s.forcesAfter(m, within) {
				f.killer = m
				return fact{least: uint16(within - 1), most: uint16(within)}
			}
		}
	}
	return factOf(false, turns)
}

// defend looks for a defence. Near the end it lists the moves only if the last that held fails.
func (s *searcher) defend(turns int, known fact) fact {
	f := s.frame()
	var first variant.Move
	if turns <= shallow {
		first = s.legal(briefOf(f.killer))
	}
	if first != (variant.Move{}) && s.holds(first, turns) {
		return factOf(false, turns)
	}
	moves := s.list()
	if len(moves) == 0 {
		return factOf(s.isGoal(), turns)
	}
	s.scoreDefences(f, known.best)
	for range moves {
		if m := moves[takeBest(f.scores)]; m != first && s.holds(m, turns) {
			return fact{least: uint16(turns + 1), best: briefOf(m)}
		}
	}
	return factOf(true, turns)
}

// holds reports whether a defence does, and notes that for the order of others.
func (s *searcher) holds(m variant.Move, turns int) bool {
	if s.forcesAfter(m, turns) {
		s.merits.add(m, -1)
		return false
	}
	s.frame().killer = m
	s.merits.add(m, 1)
	return true
}
