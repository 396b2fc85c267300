package cli

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"time"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/play/train"
	"github.com/fairy/fairy/variant"
)

// networkFlag defines -net, and returns a function that reads it for a game.
func networkFlag(flags *flag.FlagSet) func(*variant.Variant) (*engine.Network, error) {
	path := flags.String("net", "", "the `file` of an evaluation that train has learned")
	return func(v *variant.Variant) (*engine.Network, error) { return readNetwork(*path, v) }
}

// readNetwork returns nil for no path.
func readNetwork(path string, v *variant.Variant) (*engine.Network, error) {
	if path == "" {
		return nil, nil
	}
	return engine.LoadNetwork(path, v)
}

func (c *call) trainFlags(opts *train.Options) {
	c.flags.Func("time", "the `time` to train in all, such as 90s or 15m (default 5m)", func(text string) (err error) {
		if _, err := strconv.Atoi(text); err == nil {
			return errors.New("want a unit too, as in 90s or 15m")
		}
		opts.Time, err = parseTime(text)
		return err
	})
	c.flags.Uint64Var(&opts.Seed, "seed", 0, "the `number` that chooses the openings and the first weights")
	c.flags.StringVar(&opts.File, "out", "", "the `file` to keep the evaluation in, and to go on from")
	c.flags.StringVar(&opts.PGN, "pgn", "", "the `file` to keep the games in (default: that of -out, with .pgn after it)")
	count(c.flags, &opts.Nodes, "nodes", 1<<40, "about how many `positions` to search for each move (default 500)")
	count(c.flags, &opts.Threads, "threads", mostThreads, "the `number` of threads (default: one for each core)")
	count(c.flags, &opts.Games, "games", mostGames, "with -shard, the `number` of games that all the shards play (default 1000)")
	shardFlag(c.flags, &opts.Shard, &opts.Shards)
}

func (c *call) train() error {
	var opts train.Options
	game := c.variantFlag()
	c.trainFlags(&opts)
	playsWith := c.flags.String("net", "", "with -shard, the `file` of the evaluation to play with")
	from := c.flags.Bool("from", false, "learn from the PGN files of shards too, which are given as arguments")
	files, err := c.parse()
	switch isShard := c.isSet("shard"); {
	case err != nil:
		return err
	case *from != (len(files) > 0):
		return fmt.Errorf("%w: -from takes PGN files, and nothing else does", errUsage)
	case isShard && (opts.PGN == "" || *from || c.isSet("out") || c.isSet("time")):
		return fmt.Errorf("%w: a shard only plays, so it needs -pgn, and takes no -out, -time or -from", errUsage)
	case !isShard && (opts.File == "" || c.isSet("net") || c.isSet("games")):
		return fmt.Errorf("%w: train needs -out FILE, and takes -net and -games only with -shard", errUsage)
	case opts.File == opts.PGN:
		return fmt.Errorf("%w: -out and -pgn must be two files", errUsage)
	}
	v, err := game()
	if err != nil {
		return err
	}
	defer c.catchSignals()()
	opts.From = files
	opts.Progress = func(work string, done, total int) { c.console.progress("%d%%: %s", 100*done/total, work) }
	if !c.isSet("shard") {
		return c.learn(v, &opts)
	}
	if _, err := readNetwork(*playsWith, v); err != nil {
		return err
	}
	opts.File = *playsWith
	return asInterrupt(train.Play(c.ctx, v, &opts))
}

func (c *call) learn(v *variant.Variant, opts *train.Options) error {
	began := time.Now()
	opts.Round = func(score match.Estimate, games int, isKept bool) {
		verdict := "not kept"
		if isKept {
			verdict = "kept"
		}
		c.console.printf("%v: a new network scores %s against the best in %s: %s\n",
			time.Since(began).Round(time.Second), score.Percent(), printable.Count(games, "game"), verdict)
	}
	r, err := train.Run(c.ctx, v, opts)
	c.console.clear()
	switch {
	case r == nil:
	case r.Kept == 0:
		c.printf("No network has beaten the untrained evaluation, so %s changes nothing. A longer -time goes on from there.\n",
			printable.Line(opts.File))
	case r.Games == 0:
		c.printf("%s has %s, whose gain is yet to be measured.\n", printable.Line(opts.File), printable.Line(r.Network.String()))
	default:
		c.printf("%s has %s.\n", printable.Line(opts.File), printable.Line(r.Network.String()))
		c.printf("With as many nodes it scores %s against the untrained evaluation in %s: %s.\n",
			r.Score.Percent(), printable.Count(r.Games, "game"), eloText(r.Score))
	}
	if errors.Is(asInterrupt(err), errInterrupted) {
		return fmt.Errorf("%w; the same command goes on from there", errInterrupted)
	}
	return err
}
