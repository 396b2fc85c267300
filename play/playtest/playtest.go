// Package playtest tells whether a variant is fair, decisive and uses its ideas, from games that
// the engine plays against itself, or from any others.
//
//	report, err := playtest.Run(ctx, v.Start(), nil)
//	err = report.WriteText(os.Stdout)
//
// docs/playtest.md says how each figure is found, and what it cannot tell.
package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/variant"
)

// The defaults of [Options].
const (
	usualGames    = 400
	usualNodes    = 2000
	usualPlies    = 400
	pliesPerPiece = 12
)

// Options adjust [Run]. A nil pointer means the defaults.
type Options struct {
	// Games is how many are played, up to ten million. The default is 400.
	Games int
	// Nodes is how many positions the engine searches for each move. The default is 2,000.
	Nodes int64
	// Plies is the length at which a game is left unfinished. The default is 400, or 12 for each
	// piece of the start if that is more.
	Plies int
	// Seed chooses the openings.
	Seed uint64
	// SameStart keeps a variant that shuffles its start to the position given, if that is its set-up.
	SameStart bool

	// Values replace the engine's own for the pieces. See [Report.Values].
	Values map[string]int
	// Network, unless nil, is a trained evaluation for the engine. The report names it.
	Network *engine.Network

	// Threads is how many games are played at once, which changes none of them. The default is
	// one for each core.
	Threads int
	// Shard, from 1 to Shards, plays only that share of the games. The shares' files together give
	// a [Study] the games of one whole run.
	Shard, Shards int
	// File, unless empty, is the path of a PGN file to which the games are added as they end. Those
	// that it has already are not played again. No other run can have it meanwhile.
	File string
	// Progress, unless nil, is told how many games are done: first those of the file, then each.
	Progress func(done, total int)
}

// ErrOtherSettings matches the error for a file that has games which these options would not play, and
// for games that a [Study] cannot pool.
var ErrOtherSettings = errors.New("the games are not from a playtest with these settings")

// Run plays games from a position, and reports on them. If that is the set-up of a variant that
// shuffles it, each game has a start of its own. The same options give the same report.
// If the context ends, its error comes with a report on any games that were finished.
func Run(ctx context.Context, start *variant.Position, opts *Options) (_ *Report, err error) {
	r, err := newRun(start, *cmp.Or(opts, new(Options)))
	if err != nil {
		return nil, err
	}
	if r.File != "" {
		file, openErr := r.resume(ctx)
		if openErr != nil {
			return nil, openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		r.out = file
	}
	err = r.playAll(ctx)
	hasGamesSoFar := ctx.Err() != nil && r.study.games > 0
	if err != nil && !hasGamesSoFar {
		return nil, err
	}
	return r.study.Report(ctx)
}

type run struct {
	Options
	start *variant.Position
	tag   string // of each game, which says what it was played with
	study *Study
	done  map[int]bool // the rounds that the file had
	out   io.Writer
}

func newRun(start *variant.Position, o Options) (*run, error) {
	if start == nil || start.Variant() == nil {
		return nil, variant.ErrNoVariant
	}
	o.Games = cmp.Or(o.Games, usualGames)
	o.Nodes = cmp.Or(o.Nodes, usualNodes)
	o.Threads = cmp.Or(o.Threads, runtime.GOMAXPROCS(0))
	o.Plies = cmp.Or(o.Plies, max(usualPlies, pliesPerPiece*(start.Total(board.White)+start.Total(board.Black))))
	if o.Shards == 0 && o.Shard == 0 {
		o.Shard, o.Shards = 1, 1
	}
	switch {
	case start.Outcome().Decided():
		return nil, fmt.Errorf("%w at the start: %v", variant.ErrGameOver, start.Outcome())
	case o.Games < 0 || o.Games > sample.MostGames || o.Nodes < 0 || o.Plies < 0 || o.Threads < 0:
		return nil, fmt.Errorf("a playtest has up to %d games, and no setting below 0", sample.MostGames)
	case o.Shard < 1 || o.Shard > o.Shards:
		return nil, fmt.Errorf("there is no shard %d of %d", o.Shard, o.Shards)
	}
	if err := o.Network.Check(start.Variant()); err != nil {
		return nil, err
	}
	o.SameStart = o.SameStart || !start.IsStart()
	r := &run{Options: o, start: start.Clone(), study: NewStudy(start.Variant()), done: map[int]bool{}, out: io.Discard}
	r.tag, r.study.threads = settingsTag(start, &o), o.Threads
	return r, nil
}

func (r *run) seedOf(round int) uint64 {
	const scramble = 0x9e3779b97f4a7c15 // an odd number with mixed bits, so that the rounds of two seeds lie far apart
	return r.Seed*scramble + uint64(round)
}

// startOf returns the position that a round begins in.
func (r *run) startOf(round int) *variant.Position {
	if r.SameStart {
		return r.start.Clone()
	}
	return r.start.Variant().RandomStart(r.seedOf(round))
}

// has reports whether a round, counted from 1, is of this run's share.
func (r *run) has(round int) bool {
	return round >= 1 && round <= r.Games && (round-1)%r.Shards == r.Shard-1
}

// A job is a round, and where its record is awaited.
type job struct {
	round  int
	record chan *pgn.Record
}

// playAll plays the rounds that are left, and keeps them in order, so that even the file does not
// depend on the threads.
func (r *run) playAll(ctx context.Context) error {
	const lead = 8 // how many games a thread may be ahead of the slowest
	threads := min(r.Threads, r.Games)
	jobs, awaited := make(chan job), make(chan job, lead*threads)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(jobs)
		defer close(awaited)
		for round := 1; round <= r.Games; round++ {
			if !r.has(round) || r.done[round] {
				continue
			}
			j := job{round, make(chan *pgn.Record, 1)}
			if err := send(running, awaited, j); err != nil {
				return err
			}
			if err := send(running, jobs, j); err != nil {
				return err
			}
		}
		return nil
	})
	for range threads {
		group.Go(func() error {
			p := newPlayer(r)
			for j := range jobs {
				j.record <- p.play(ctx, j.round) // the caller's own context, which in a browser yields when it is asked
			}
			return nil
		})
	}
	group.Go(func() error { return r.collect(running, awaited) })
	return group.Wait()
}

func send(ctx context.Context, c chan<- job, j job) error {
	select {
	case c <- j:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// collect writes and studies the games in the order of their rounds.
func (r *run) collect(ctx context.Context, awaited <-chan job) error {
	total := (r.Games + r.Shards - r.Shard) / r.Shards // the rounds of this share
	tell := func() {
		if r.Progress != nil {
			r.Progress(r.study.games, total)
		}
	}
	tell()
	for j := range awaited {
		var record *pgn.Record
		select {
		case record = <-j.record:
		case <-ctx.Done():
		}
		if ctx.Err() != nil { // the game may have been cut short
			return ctx.Err()
		}
		if err := errors.Join(pgn.Write(r.out, record), r.study.Add(record)); err != nil {
			return err
		}
		tell()
	}
	return nil
}
