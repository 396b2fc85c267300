package solve

import (
	"github.com/fairy/fairy/variant"
)

// A searcher is one thread of a task. Once it is stopped, its answers mean nothing.
//
// Lengths in a search are in turns, which are plies unless the variant's turns have several moves.
type searcher struct {
	*task
	p       *variant.Position
	path    []variant.Move // from the start to p
	frames  []*frame       // by the length of the path
	key     []byte
	merits  merits
	found   []Line
	nodes   int64
	counted int64 // those of the nodes that the task knows of
	stopped bool
}

// A frame is what a search keeps for one ply.
type frame struct {
	moves  []variant.Move
	scores []int32
	killer variant.Move // the last that settled a position at this ply
}

func newSearcher(t *task, start *variant.Position) *searcher {
	return &searcher{task: t, p: start.Clone(), frames: []*frame{{}}}
}

func (s *searcher) frame() *frame { return s.frames[len(s.path)] }

// list returns the legal moves, which last until the path is next this long.
func (s *searcher) list() []variant.Move {
	f := s.frame()
	if !s.hasRules {
		f.moves = s.p.AppendMoves(f.moves[:0])
		return f.moves
	}
	var err error
	f.moves, _, err = s.p.AppendMovesWithin(f.moves[:0], variant.MaxMoves)
	if err != nil {
		s.fail(err)
		s.stopped = true
	}
	return f.moves
}

// listLast is list for the last turn, without moves that cannot reach the goal.
func (s *searcher) listLast() []variant.Move {
	if !s.needsCheck() {
		return s.list()
	}
	f := s.frame()
	f.moves = s.p.AppendChecks(f.moves[:0])
	return f.moves
}

// mates reports whether a check of the victim's king reaches the goal.
func (s *searcher) mates(check variant.Move) bool {
	s.count()
	s.p.PlayUnchecked(check)
	isMate := !s.p.HasMove(nil) && !s.p.Ended()
	_ = s.p.Undo() // there is a move to undo
	return isMate
}

// play plays a move, and returns how many of some turns are left after it.
func (s *searcher) play(m variant.Move, turns int) int {
	mover := s.p.Turn()
	s.p.PlayUnchecked(m)
	s.path = append(s.path, m)
	if len(s.path) == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.count()
	if s.p.Turn() == mover {
		return turns
	}
	return turns - 1
}

func (s *searcher) undo() {
	s.path = s.path[:len(s.path)-1]
	_ = s.p.Undo() // there is a move to undo
}

func (s *searcher) count() {
	const nodesPerCheck = 256
	s.nodes++
	if s.nodes%nodesPerCheck == 0 {
		s.checkLimits()
	}
}

func (s *searcher) checkLimits() {
	if err := s.ctx.Err(); err != nil {
		s.fail(err)
	}
	if most := s.options.Nodes; most > 0 && s.task.nodes.Add(s.nodes-s.counted) > most {
		s.task.stopped.Store(true)
	}
	s.counted, s.stopped = s.nodes, s.task.stopped.Load()
}

// isOver reports whether the game has ended.
func (s *searcher) isOver() bool { return !s.p.HasMove(nil) || s.isCutShort() }

// isCutShort reports whether a rule has ended the game. It may be false where there are no moves.
func (s *searcher) isCutShort() bool {
	return s.endsEarly && (s.p.Ended() || isFinal(s.p.Outcome()) && s.p.HasMove(nil))
}

// isFinal reports whether an outcome ends a game even for a problemist.
func isFinal(o variant.Outcome) bool {
	switch o.Cause() {
	case variant.ByRepetition, variant.ByMoveCount, variant.ByMaterial:
		return o.Decided() && o.Result != variant.Draw
	}
	return o.Decided()
}

// isGoal reports whether the game has ended as the stipulation asks.
func (s *searcher) isGoal() bool {
	p := s.p
	if s.victimMayEnd() {
		return p.Outcome().Result == variant.Win(s.victim.Other())
	}
	return p.Turn() == s.victim && p.InCheck() == (s.goal != stalemate) && !p.HasMove(nil) && !p.Ended()
}

// recall returns what the table knows of the position.
func (s *searcher) recall() fact { return s.table.find(s.p, &s.key) }

// remember adds to that.
func (s *searcher) remember(f fact) {
	if !s.stopped {
		s.table.store(s.p, &s.key, f)
	}
}
