// Package engine plays any variant that compiles, with an alpha-beta search and an evaluation
// that it derives from the variant's pieces and rules.
//
//	e := engine.New(v, nil)
//	result, err := e.Search(ctx, game, engine.Limits{Time: time.Second})
//	err = game.Play(result.Move())
//
// docs/engine.md says how it works, and how strong it is.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/fairy/fairy/variant"
)

// MaxLevel is the strongest level of [Options] short of full strength.
const MaxLevel = 8

const (
	mostThreads     = 256
	usualTableBytes = 16 << 20
)

// Options adjust an [Engine]. A nil pointer means the defaults.
type Options struct {
	// Threads is how many goroutines search, up to 256. The default is 1, with which a
	// search that time does not limit always gives the same result.
	Threads int

	// TableBytes is the size of the table of positions, which is nearly all of the engine's memory.
	// The default is 16 MiB.
	TableBytes int

	// Level, from 1 to [MaxLevel], makes it play worse: at 1 it overlooks most threats. Zero is
	// full strength.
	Level int

	// Values replace the worth of pieces, by symbol, in hundredths of a pawn.
	Values map[string]int

	// Network, unless nil, adds what package train has learned of the variant to the evaluation.
	Network *Network

	// Evaluate, unless nil, replaces the evaluation. It returns how well the side to move stands,
	// in hundredths of a pawn, and is called on all threads at once.
	Evaluate func(p *variant.Position) int
}

// An Engine searches positions of one variant, one search at a time. It comes from [New], and
// remembers what it has found from one search to the next.
type Engine struct {
	v       *variant.Variant
	options Options
	model   *model
	table   table
	workers []*searcher
	misfit  error // of the network, which each search returns
}

// New returns an engine for a variant.
func New(v *variant.Variant, opts *Options) *Engine {
	e := &Engine{v: v, options: *cmp.Or(opts, new(Options))}
	e.options.Level = min(max(e.options.Level, 0), MaxLevel)
	e.misfit = e.options.Network.Check(v)
	if e.misfit != nil {
		e.options.Network = nil
	}
	e.model = newModel(v, e.options.Values)
	e.table = newTable(cmp.Or(e.options.TableBytes, usualTableBytes))
	for range min(max(e.options.Threads, 1), mostThreads) {
		e.workers = append(e.workers, newSearcher(e))
	}
	return e
}

// Reset forgets earlier searches, so that the next is as that of a new engine.
func (e *Engine) Reset() {
	e.table.clear()
	for _, w := range e.workers {
		w.memory.clear()
	}
}

// Values returns the worth of each piece that is not royal, by symbol, in hundredths of a pawn.
func (e *Engine) Values() map[string]int {
	values := map[string]int{}
	for i := range e.model.pieces {
		if pc := &e.model.pieces[i]; !pc.royal {
			values[pc.Symbol()] = pc.worth
		}
	}
	return values
}

// Evaluate returns how well the side to move seems to stand in a position of the engine's variant,
// with no search. For any other position it returns 0.
func (e *Engine) Evaluate(p *variant.Position) Score {
	if p.Variant() != e.v {
		return 0
	}
	s := e.workers[0]
	f := &s.frames[0]
	s.p, s.budget = p, new(budget)
	f.balance, f.mover, f.isSurveyStale = e.model.balanceOf(p), p.Turn(), true
	return Score(s.evaluate(0))
}

// Limits say what a search looks for, and when it ends. The first limit that is reached counts;
// with none, it runs until its context is done or it has found a forced result.
type Limits struct {
	Depth int // in plies
	Nodes int64
	Time  time.Duration

	// Clock, Increment and MovesToGo are the mover's time on a clock, what each move adds, and
	// how many moves are left until the next control, if there is one.
	Clock, Increment time.Duration
	MovesToGo        int
	// OtherClock and OtherIncrement are the opponent's, for players that plan by them. This engine does not.
	OtherClock, OtherIncrement time.Duration

	// Lines is how many of the best moves get a line and a score. The default is 1.
	Lines int

	// Moves, unless empty, are the only first moves to consider.
	Moves []variant.Move

	// Noise makes each evaluation err by up to so many hundredths of a pawn, for variety. Seed
	// chooses the errors, and those of a level.
	Noise int
	Seed  uint64

	// Progress, unless nil, is called with each depth that is finished.
	Progress func(Result)
}

// A Result is what a search has found.
type Result struct {
	Lines   []Line // the best first
	Depth   int
	Nodes   int64
	Elapsed time.Duration
}

// A Line is the moves that the engine expects, and how the side that makes the first then stands.
type Line struct {
	Moves []variant.Move
	Score Score
}

// Move returns the best move, or the zero Move if there is no line.
func (r Result) Move() variant.Move {
	if len(r.Lines) == 0 || len(r.Lines[0].Moves) == 0 {
		return variant.Move{}
	}
	return r.Lines[0].Moves[0]
}

// Search looks for the best move in a game, which it does not change. However soon it is stopped,
// it returns a legal move. If there is none, the error matches [variant.ErrGameOver]; a game that
// is drawn by repetition or the like is searched all the same.
func (e *Engine) Search(ctx context.Context, g *variant.Game, limits Limits) (Result, error) {
	switch {
	case g == nil || g.Variant() == nil:
		return Result{}, variant.ErrNoVariant
	case ctx == nil:
		return Result{}, errors.New("the context is nil")
	case e.misfit != nil:
		return Result{}, e.misfit
	case g.Variant() != e.v:
		return Result{}, fmt.Errorf("the game is of %v, but the engine was made for another variant, %v", g.Variant(), e.v)
	}
	shared := newBudget(ctx, e.weaken(limits))
	for _, w := range e.workers {
		if err := w.begin(g, shared); err != nil {
			return Result{}, err
		}
	}
	e.table.age++
	var helpers sync.WaitGroup
	for i, w := range e.workers[1:] {
		helpers.Add(1)
		go func() {
			defer helpers.Done()
			w.deepen(i + 1)
		}()
	}
	result := e.workers[0].deepen(mainThread)
	shared.stop.Store(true)
	helpers.Wait()
	result.Nodes, result.Elapsed = shared.nodes.Load(), time.Since(shared.began)
	return result, nil
}

// weaken gives a search at a level as many plies, and errors in its evaluation.
func (e *Engine) weaken(limits Limits) Limits {
	if level := e.options.Level; level > 0 {
		noiseByLevel := [MaxLevel]int{450, 300, 200, 130, 80, 50, 25, 10}
		limits.Depth = min(cmp.Or(limits.Depth, level), level)
		limits.Noise = max(limits.Noise, noiseByLevel[level-1])
	}
	return limits
}
