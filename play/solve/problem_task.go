package solve

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A task is what the searchers of one problem share.
type task struct {
	stipulation
	traits
	ctx             context.Context
	options         Options
	starter, victim board.Color
	table           *table
	searchers       []*searcher

	nodes, lines atomic.Int64 // toward the limits of the options
	stopped      atomic.Bool
	failure      atomic.Pointer[error] // why, unless by a limit
}

// traits are the ways in which a variant's rules may differ from those that a search can take short cuts with.
type traits struct {
	hasRules      bool
	endsEarly     bool // a game may be over though the side to move has moves
	endsOtherwise bool // that, or a side may lose without being checkmated
	hasLongTurns  bool
}

func traitsOf(v *variant.Variant) (t traits) {
	for _, rule := range v.Descriptions() {
		t.hasRules = true
		t.endsEarly = t.endsEarly || rule.Ends
		t.endsOtherwise = t.endsOtherwise || rule.Ends || rule.NoMoves
		t.hasLongTurns = t.hasLongTurns || rule.Turns
	}
	return t
}

func newTask(ctx context.Context, p *variant.Position, asked stipulation, o Options) *task {
	t := &task{stipulation: asked, traits: traitsOf(p.Variant()), ctx: ctx, options: o, starter: p.Turn(), victim: p.Turn().Other()}
	if asked.starterIsVictim() {
		t.victim = t.starter
	}
	t.table = newTable(o.TableBytes, len(p.Clone().AppendKey(nil)))
	for range o.Threads {
		t.searchers = append(t.searchers, newSearcher(t, p))
	}
	return t
}

// victimMayEnd reports whether the victim's own move can reach the goal.
func (t *task) victimMayEnd() bool { return t.goal == win && t.endsOtherwise }

// needsCheck reports whether only a check can reach the goal in the last turn.
func (t *task) needsCheck() bool { return t.goal != stalemate && !t.victimMayEnd() && !t.hasLongTurns }

// fail stops the search for a reason.
func (t *task) fail(err error) {
	t.failure.CompareAndSwap(nil, &err)
	t.stopped.Store(true)
}

// countLine counts one toward the limit, and reports whether there is room for it.
func (t *task) countLine() bool {
	hasRoom := t.lines.Add(1) <= int64(t.options.Lines)
	if !hasRoom {
		t.stopped.Store(true)
	}
	return hasRoom
}

// share has the searchers do some jobs, until they are stopped.
func (t *task) share(work string, jobs int, do func(s *searcher, job int)) {
	inParallel(len(t.searchers), jobs, func(done int) { t.options.Progress(work, done, jobs) }, func(thread, job int) bool {
		s := t.searchers[thread]
		s.checkLimits()
		if !s.stopped {
			do(s, job)
		}
		return !s.stopped
	})
}

// inParallel has some threads do numbered jobs, each for as long as it returns true. It tells how many are done.
func inParallel(threads, jobs int, tell func(done int), do func(thread, job int) bool) {
	var (
		group sync.WaitGroup
		taken atomic.Int64
		mutex sync.Mutex
		done  int
	)
	for thread := range min(threads, jobs) {
		group.Add(1)
		go func() {
			defer group.Done()
			for job := int(taken.Add(1) - 1); job < jobs && do(thread, job); job = int(taken.Add(1) - 1) {
				mutex.Lock()
				done++
				tell(done)
				mutex.Unlock()
			}
		}()
	}
	group.Wait()
}
