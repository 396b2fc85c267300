package cli

import (
	"flag"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/play/protocol"
	"github.com/fairy/fairy/variant"
)

func (c *call) engine() error {
	c.namesGames = true
	network := networkFlag(c.flags)
	v, err := c.parseVariantOnly()
	if err != nil {
		return err
	}
	net, err := network(v)
	if err != nil {
		return err
	}
	if net == nil && !c.isSet("variant") && len(c.ownGames()) != 1 {
		v = nil // the protocol's usual game
	}
	return protocol.Serve(c.ctx, c.Stdin, c.Stdout, &protocol.ServeOptions{Name: c.Name, Games: c.games, Variant: v, Network: net})
}

// The limits of flags.
const (
	mostThreads   = 256
	mostDepth     = 1000
	mostLines     = 500
	mostGames     = sample.MostGames
	megabyte      = 1 << 20
	mostMegabytes = min(1<<20, math.MaxInt/megabyte) // so that the bytes fit an int
)

// count defines a flag for a number from 1 to a limit.
func count[N int | int64](flags *flag.FlagSet, target *N, name string, most N, usage string) {
	flags.Func(name, usage, func(text string) (err error) {
		*target, err = parseCount(text, most)
		return err
	})
}

func parseCount[N int | int64](text string, most N) (N, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 || n > int64(most) {
		return 0, fmt.Errorf("want a number from 1 to %d", most)
	}
	return N(n), nil
}

// parseTime reads a time such as 30ms or 2s. A bare number is in milliseconds.
func parseTime(text string) (time.Duration, error) {
	if _, err := strconv.Atoi(text); err == nil {
		text += "ms"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < time.Millisecond {
		return 0, fmt.Errorf("%.20q is not a time from 1ms, such as 500ms or 2s", text)
	}
	return d, nil
}

// limitFlags defines the flags that limit a search.
func limitFlags(flags *flag.FlagSet, limits *engine.Limits) {
	count(flags, &limits.Depth, "depth", mostDepth, "the most `plies` to search")
	count(flags, &limits.Nodes, "nodes", 1<<62, "the most `positions` to search")
	flags.Func("time", "the `time` to search, such as 2s; a bare number is milliseconds", func(text string) (err error) {
		limits.Time, err = parseTime(text)
		return err
	})
}

// engineFlags defines the flags that set this module's engine up, and returns a function that reads them.
func engineFlags(flags *flag.FlagSet) func(*variant.Variant) (*engine.Options, error) {
	var opts engine.Options
	count(flags, &opts.Threads, "threads", mostThreads, "the `number` of threads")
	count(flags, &opts.Level, "level", engine.MaxLevel, "a `level` from 1 for a beginner to 8 (default: full strength)")
	mebibytes(flags, &opts.TableBytes, "hash", "the size of the table, in `MiB` (default 16)")
	values, network := valuesFlag(flags), networkFlag(flags)
	return func(v *variant.Variant) (_ *engine.Options, err error) {
		opts := opts
		opts.Values, err = values(v)
		if err == nil {
			opts.Network, err = network(v)
		}
		return &opts, err
	}
}

func isLimited(l engine.Limits) bool { return l.Depth > 0 || l.Nodes > 0 || l.Time > 0 || l.Clock > 0 }

func (c *call) analyze() error {
	const usualTime = 3 * time.Second
	var limits engine.Limits
	position, options, style := c.positionFlags(), engineFlags(c.flags), c.styleFlag()
	limitFlags(c.flags, &limits)
	count(c.flags, &limits.Lines, "lines", mostLines, "the `number` of best lines")
	c.takesMoves = true
	moves, err := c.parse()
	if err != nil {
		return err
	}
	start, err := position()
	if err != nil {
		return err
	}
	g, err := replay(start, moves, style)
	if err != nil {
		return err
	}
	opts, err := options(g.Variant())
	if err != nil {
		return err
	}
	if !isLimited(limits) {
		limits.Time = usualTime
	}
	defer c.catchSignals()()
	limits.Progress = func(r engine.Result) {
		for _, line := range r.Lines {
			moves := sans(g.Position(), line.Moves)
			c.printf("depth %2d %7v %10d nodes %6.2fs  %s\n", r.Depth, line.Score, r.Nodes, r.Elapsed.Seconds(), moves)
		}
		_ = c.out.Flush() // an error shows at the last flush
	}
	result, err := engine.New(g.Variant(), opts).Search(c.ctx, g, limits)
	if err == nil {
		c.printf("best %s\n", sans(g.Position(), []variant.Move{result.Move()}))
	}
	return err
}

// sans plays some legal moves, and returns their text.
func sans(p *variant.Position, moves []variant.Move) string {
	var texts []string
	for _, m := range moves {
		text, _ := notation.SAN(p, m)
		texts = append(texts, text)
		p.PlayUnchecked(m)
	}
	return strings.Join(texts, " ")
}
