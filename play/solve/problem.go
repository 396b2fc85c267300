package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/fairy/fairy/variant"
)

// The defaults of [Options].
const (
	usualProblemBytes = 256 << 20
	usualEndingBytes  = 1 << 30
	usualLines        = 100_000
	mostThreads       = 256
)

// Options adjust [Problem] and [Ending]. A nil pointer means the defaults.
type Options struct {
	// Threads is how many goroutines work, which changes no whole result. The default is one for each core.
	Threads int
	// TableBytes is the most memory for tables. The default is 256 MiB for a problem, which is only slower with
	// less, and 1 GiB for an ending, which is refused if it needs more.
	TableBytes int
	// Progress, unless nil, is told what is being worked on and how far that has got, by one goroutine at a time.
	Progress func(work string, done, total int)

	// The rest are for problems.

	// Nodes, unless zero, stops the search after about so many positions.
	Nodes int64
	// Lines stops it when it has so many lines, those of variations included. The default is 100,000.
	Lines int
	// Threats asks for what each key threatens, and Variations for that and for the answer to each defence.
	Threats, Variations bool
	// Tries asks for the first moves that only one defence refutes.
	Tries bool
	// SetPlay asks for what would follow if the other side began.
	SetPlay bool
}

// withDefaults checks options, and fills in what they leave out.
func withDefaults(opts *Options, tableBytes int) (Options, error) {
	o := *cmp.Or(opts, new(Options))
	if o.Threads < 0 || o.TableBytes < 0 || o.Nodes < 0 || o.Lines < 0 {
		return o, errors.New("no option can be below 0")
	}
	o.Threads = min(cmp.Or(o.Threads, runtime.GOMAXPROCS(0)), mostThreads)
	o.TableBytes = cmp.Or(o.TableBytes, tableBytes)
	o.Lines = cmp.Or(o.Lines, usualLines)
	if o.Progress == nil {
		o.Progress = func(string, int, int) {}
	}
	return o, nil
}

// A Result is the answer to a problem.
type Result struct {
	// Solutions are the shortest first. In direct and self play there is one for each key, and in help and
	// series play one for each line.
	Solutions []Line
	// Tries and SetPlay are empty unless [Options] ask for them.
	Tries, SetPlay []Line
	// Partial says that the search was stopped, so that there may be more. Otherwise there is nothing more.
	Partial bool
	// Nodes is how many positions were searched.
	Nodes int64

	start       *variant.Position
	stipulation stipulation
	finished    int // the greatest length whose solutions are all here, or -1
}

// A Line is some moves, and what may follow them.
type Line struct {
	// Moves can be played in turn. Where a side does not move, as in a series, they have [variant.NullMove].
	Moves []variant.Move
	// Length is the least number in the stipulation that a solution needs.
	Length int
	// Threats would follow if the other side passed, and Next are the moves that can follow.
	// Defences that do nothing against the threat are left out.
	Threats, Next []Line
	// Refutation is the defence against a try.
	Refutation variant.Move
}

// Problem finds every solution of a stipulation such as "#3", "h#2.5", "s#2", "h=2", "ser-h#8" or "ser-#5",
// and every shorter one. The side to move begins. The goal "#" is any win that the variant has, "mate" is
// checkmate alone, and "=" is stalemate. Where a turn has several moves, the number counts turns.
//
// If the context ends, its error comes with a partial result. The position is not changed.
func Problem(ctx context.Context, p *variant.Position, stipulation string, opts *Options) (*Result, error) {
	if p == nil || p.Variant() == nil {
		return nil, variant.ErrNoVariant
	}
	asked, err := parseStipulation(stipulation)
	if err != nil {
		return nil, err
	}
	o, err := withDefaults(opts, usualProblemBytes)
	if err != nil {
		return nil, err
	}
	t := newTask(ctx, p, asked, o)
	if first := t.searchers[0]; first.isOver() {
		return nil, fmt.Errorf("%w: %v", variant.ErrGameOver, first.p.Outcome())
	}
	r := &Result{start: p.Clone(), stipulation: asked, finished: -1}
	if asked.isForced() {
		t.findKeys(r)
	} else {
		t.findLines(r)
	}
	for _, s := range t.searchers {
		r.Nodes += s.nodes
	}
	r.Partial = t.stopped.Load()
	if err := t.failure.Load(); err != nil {
		return r, *err
	}
	return r, nil
}
