package engine

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/variant"
)

// A searcher is one thread of a search.
type searcher struct {
	engine *Engine
	model  *model
	budget *budget
	p      *variant.Position

	steps      []step // the game's, and then those of the line that is being searched
	frames     [maxPly + 2]frame
	roots      []Line               // each first move, with the line that it was last found to begin
	traps      map[variant.Move]int // see findTraps
	memory     memory
	pawns      pawnCache
	learned    *network.Accumulator // nil without a network
	scores     *scoreCache          // likewise
	scout      *network.Scout       // likewise
	misses     misses               // of its guesses at a network
	activities []variant.Activity   // those of the last survey
	worths     [256]int             // see worthOf; by one more than Variant.Index
	logs       logTable

	credit, batch int64     // the nodes that it may search before it asks the budget, and how many it had
	asked         time.Time // when it last did
	mayRepeat     bool      // a position of the game has occurred twice, and could again
	stopped       bool
	proving       bool  // it looks only for a forced win, and overlooks none
	giveUp        int64 // the count of nodes at which it stops proving
}

// A step is a position, and the move that led to it.
type step struct {
	move variant.Move
	hash uint64
}

func (s *searcher) lastStep() step { return s.steps[len(s.steps)-1] }

// A frame is what the search keeps for one ply of its line.
type frame struct {
	balance
	moves         []variant.Move
	ranks         []ranked        // the order in which the moves are tried
	front         int             // how many of the ranks come before the quiet moves
	line          []variant.Move  // the best found from here
	killers       [2]variant.Move // the last quiet moves that refuted a position at this ply
	traces        [2]uint32       // see tracesAfter
	eval          int             // or -infinity if it was not needed
	depth         int
	survey        pair // of this position, or if it is stale of an earlier one in the line
	isSurveyStale bool
	correction    int // what the network last added for White in the line
	mover         board.Color
	inCheck       bool
}

func newSearcher(e *Engine) *searcher {
	const kingInExchange = 2500 // more than any exchange can win
	s := &searcher{engine: e, model: e.model, logs: newLogTable()}
	if n := e.options.Network; n != nil && !n.net.IsBlank() {
		s.learned, s.scout, s.scores = network.NewAccumulator(n.net), network.NewScout(e.v), new(scoreCache)
	}
	for i := range e.model.pieces {
		pc := &e.model.pieces[i]
		s.worths[i+1] = pc.worth
		if pc.isKing {
			s.worths[i+1] = kingInExchange
		}
	}
	return s
}

// begin readies the searcher for a game.
func (s *searcher) begin(g *variant.Game, b *budget) (err error) {
	s.p, s.budget = g.PositionWithHistory(), b
	s.steps, s.roots = s.steps[:0], s.roots[:0]
	s.credit, s.batch, s.asked = 0, 0, b.began
	s.stopped, s.proving = false, false
	plies := g.Plies()
	for _, ply := range plies {
		s.steps = append(s.steps, step{ply.Move, ply.Hash})
	}
	s.mayRepeat = s.hasRepeated(plies)
	for i := range s.frames {
		s.frames[i].killers = [2]variant.Move{}
	}
	f := &s.frames[0]
	f.moves, _, err = s.p.AppendMovesWithin(f.moves[:0], variant.MaxMoves)
	if err != nil {
		return err
	}
	f.balance, f.mover, f.eval = s.model.balanceOf(s.p), s.p.Turn(), 0
	f.survey, f.isSurveyStale = s.survey(&f.balance), false
	f.correction, s.misses = 0, firstMisses
	if len(f.moves) == 0 {
		return fmt.Errorf("%w: %v", variant.ErrGameOver, s.p.Outcome())
	}
	s.rank(f, s.engine.table.find(s.p.Hash(), maxPly).move())
	s.rankQuiets(f, f.ranks)
	slices.SortStableFunc(f.ranks, func(a, b ranked) int { return cmp.Compare(b.score, a.score) })
	for _, r := range f.ranks {
		if m := f.moves[r.index]; len(b.Moves) == 0 || slices.Contains(b.Moves, m) {
			s.roots = append(s.roots, Line{Moves: []variant.Move{m}})
		}
	}
	if len(s.roots) == 0 {
		return fmt.Errorf("%w: none of the moves to search is legal", variant.ErrIllegalMove)
	}
	return nil
}

// generate lists a frame's moves, and reports whether it could, as they may be too many.
func (s *searcher) generate(f *frame) bool {
	if !s.model.wide {
		f.moves = s.p.AppendMoves(f.moves[:0])
		return true
	}
	var err error
	f.moves, _, err = s.p.AppendMovesWithin(f.moves[:0], variant.MaxMoves)
	return err == nil
}

// play makes a move from a ply, and counts a node.
func (s *searcher) play(m variant.Move, ply int) {
	f, next := &s.frames[ply], &s.frames[ply+1]
	next.balance, next.line = f.balance, next.line[:0]
	next.survey, next.isSurveyStale = f.survey, f.isSurveyStale || m != variant.NullMove()
	s.model.play(s.p, m, &next.balance)
	next.correction = f.correction
	next.mover, next.inCheck = s.p.Turn(), s.p.InCheck()
	next.traces = s.tracesAfter(m, f)
	s.steps = append(s.steps, step{m, s.p.Hash()})
	s.credit--
	if s.credit <= 0 {
		s.checkBudget()
	}
}

func (s *searcher) undo() {
	s.steps = s.steps[:len(s.steps)-1]
	_ = s.p.Undo() // there is a move to undo
}

// checkBudget tells the budget of the nodes searched, and learns whether to go on. It asks for twice
// as many nodes each time, but where nodes are slow for one at a time.
func (s *searcher) checkBudget() {
	const slow = 2 * time.Millisecond
	wanted, now := max(2*s.batch, 1), time.Now()
	if s.model.wide || now.Sub(s.asked) > slow {
		wanted = 1
	}
	granted := s.budget.spend(s.batch - s.credit)
	s.batch = min(granted, wanted)
	s.credit, s.asked = s.batch, now
	s.stopped = granted == 0 || s.proving && s.budget.nodes.Load() > s.giveUp
}

// descend searches the position that a move from a ply has led to, and returns the mover's score.
// In a turn of several moves the mover may be the same.
func (s *searcher) descend(depth, ply, alpha, beta int) int {
	if s.frames[ply+1].mover == s.frames[ply].mover {
		return s.search(depth, ply+1, alpha, beta)
	}
	return -s.search(depth, ply+1, -beta, -alpha)
}
