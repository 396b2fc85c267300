// Package train teaches the engine a variant, by rounds of self-play and fitting. It needs no data, and knows no game.
//
//	result, err := train.Run(ctx, v, &train.Options{Time: 5 * time.Minute, File: "mine.net"})
//	e := engine.New(v, &engine.Options{Network: result.Network})
//
// docs/training.md says how it works, and how much it gains.
package train

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
)

// The defaults of [Options].
const (
	usualTime   = 5 * time.Minute
	usualNodes  = 500
	usualGames  = 1000
	mostThreads = 256
)

// Options adjust [Run] and [Play]. A nil pointer means the defaults.
type Options struct {
	// Time is how long Run takes, counting what File has had already. The default is five minutes.
	Time time.Duration
	// Seed chooses the openings and the first weights.
	Seed uint64
	// Nodes is about how many positions the engine searches for each move. The default is 500.
	Nodes int64
	// Threads is how many goroutines work. The default is one for each core.
	Threads int

	// File, unless empty, is where Run keeps the best network so far, and goes on from. Play plays with the network there, if any.
	File string
	// PGN is the file that games are added to, and that Run learns from when it goes on. For Run the default is File with ".pgn" after it.
	PGN string
	// From are further files for Run to learn from, which Play or Run has written.
	From []string

	// Games is how many Play plays, by default 1,000. Shard, from 1 to Shards, keeps it to that share of them.
	Games, Shard, Shards int

	// Progress, unless nil, is told what is being worked on and how far the whole has got, by one goroutine at a time.
	Progress func(work string, done, total int)
	// Round, unless nil, is told how each network that is fitted scores against the best so far, and whether it is kept.
	Round func(score match.Estimate, games int, isKept bool)
}

func withDefaults(v *variant.Variant, opts *Options) (Options, error) {
	o := *cmp.Or(opts, new(Options))
	o.Time, o.Nodes, o.Games = cmp.Or(o.Time, usualTime), cmp.Or(o.Nodes, usualNodes), cmp.Or(o.Games, usualGames)
	o.Threads = min(cmp.Or(o.Threads, runtime.GOMAXPROCS(0)), mostThreads)
	if o.Shard == 0 && o.Shards == 0 {
		o.Shard, o.Shards = 1, 1
	}
	if o.Progress == nil {
		o.Progress = func(string, int, int) {}
	}
	switch {
	case v == nil:
		return o, variant.ErrNoVariant
	case o.Time < 0 || o.Nodes < 0 || o.Threads < 0 || o.Games < 0:
		return o, errors.New("no option can be below 0")
	case o.Shard < 1 || o.Shard > o.Shards:
		return o, fmt.Errorf("there is no shard %d of %d", o.Shard, o.Shards)
	case v.Start().Outcome().Decided():
		return o, fmt.Errorf("%w at the start: %v", variant.ErrGameOver, v.Start().Outcome())
	}
	return o, nil
}

// A Result is what training has come to.
type Result struct {
	// Network is the best so far. Until one has beaten the untrained evaluation, it changes nothing.
	Network *engine.Network
	// Score is its share of the points against the untrained evaluation, in so many games with the Nodes of self-play.
	// With no games it has not been measured.
	Score match.Estimate
	Games int
	// Rounds is how many networks have been fitted and tried, and Kept how many of those beat the best before them.
	Rounds, Kept int
}

// Run trains a network. If the context ends, its error comes with the best so far.
func Run(ctx context.Context, v *variant.Variant, opts *Options) (_ *Result, err error) {
	o, err := withDefaults(v, opts)
	if err != nil {
		return nil, err
	}
	if o.PGN == "" && o.File != "" {
		o.PGN = o.File + ".pgn"
	}
	t, err := newTraining(ctx, v, o)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.log.close()) }()
	err = t.train(ctx)
	h := &t.best.Header
	score := match.Estimate{Value: h.Score[0], Low: h.Score[1], High: h.Score[2]}
	return &Result{Network: forEngine(t.best), Score: score, Games: h.Games, Rounds: h.Rounds, Kept: h.Kept}, err
}

// Play adds games of self-play to the file PGN, for a Run on another machine to learn from. Those that the file has are not played again.
func Play(ctx context.Context, v *variant.Variant, opts *Options) (err error) {
	o, err := withDefaults(v, opts)
	if err != nil {
		return err
	}
	if o.PGN == "" {
		return errors.New("there is no file for the games")
	}
	net, err := readOrBegin(v, o.File)
	if err != nil {
		return err
	}
	done := map[uint64]bool{}
	log, err := openLog(ctx, o.PGN, v, func(g *game) { done[g.id] = true })
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, log.close()) }()
	played, player := 0, forEngine(net)
	a := &arena{v: v, options: o, players: [2]*engine.Network{player, player}, seed: o.Seed<<32 ^ uint64(net.Checksum())<<24 | 1<<63}
	a.next = func(n int) (plays, goesOn bool) { return n%o.Shards == o.Shard-1 && !done[a.idOf(n)], n < o.Games }
	_, err = a.run(ctx, func(g *game) error {
		played++
		o.Progress("self-play", played, max((o.Games+o.Shards-o.Shard)/o.Shards-len(done), played))
		return log.add(g)
	})
	return err
}

// readOrBegin reads a network, or if there is no such file returns one that changes nothing.
func readOrBegin(v *variant.Variant, path string) (*network.Net, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		sight := network.SightOf(v)
		layout, err := network.NewLayout(v, sight)
		if err != nil {
			return nil, err
		}
		return network.New(layout, network.NewHeader(v, sight)), nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	net, err := network.Read(file, v)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return net, nil
}

func forEngine(n *network.Net) *engine.Network {
	read, _ := engine.ReadNetwork(bytes.NewReader(n.Bytes()), n.Layout.Variant) // it is whole, and of that variant
	return read
}
