package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/play/protocol"
	"github.com/fairy/fairy/variant"
)

func (c *call) match() error {
	var limits engine.Limits
	var opts match.Options
	position := c.positionFlags()
	c.flags.StringVar(&opts.File, "pgn", "", "a `file` to add the games to")
	playFlags(c.flags, &limits)
	count(c.flags, &opts.Games, "games", mostGames, "the `number` of games (default 100, or with -sprt as many as it needs)")
	sprtFlag(c.flags, &opts)
	count(c.flags, &opts.Threads, "threads", mostThreads, "the `number` of games at once")
	count(c.flags, &opts.Plies, "plies", 1<<20, "the `length` at which a game is left unfinished (default 600)")
	c.flags.Uint64Var(&opts.Seed, "seed", 0, "the `number` that chooses the openings")
	operands, err := c.parse()
	if err != nil {
		return err
	}
	if len(operands) != 2 {
		const form = `self, random or a command, each with any settings, as in "self,nodes=1000"`
		return fmt.Errorf("%w: match takes two engines: %s", errUsage, form)
	}
	start, err := position()
	if err != nil {
		return err
	}
	var entrants [2]match.Entrant
	for i, text := range operands {
		entrants[i], err = entrant(text, start.Variant(), limits)
		if err != nil {
			return err
		}
	}
	defer c.catchSignals()()
	opts.SameStart = c.hasPosition()
	opts.Played = c.commentator(&opts)
	r, err := match.Run(c.ctx, start, entrants[0], entrants[1], &opts)
	if games := r.Wins + r.Draws + r.Losses + r.Unfinished; games > 0 {
		c.console.clear()
		c.printf("%s scores %s against %s in %s: +%d =%d -%d, %d unfinished\n",
			printable.Line(operands[0]), r.Score.Percent(), printable.Line(operands[1]),
			printable.Count(games, "game"), r.Wins, r.Draws, r.Losses, r.Unfinished)
		c.printf("%s\n", eloText(r.Score))
		if opts.SPRT != nil {
			c.printf("%s\n", verdictText(opts.SPRT, r))
		}
	}
	for _, warning := range r.Warnings {
		c.console.println("warning: " + warning)
	}
	if err != nil && c.ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

func eloText(score match.Estimate) string {
	elo := score.Elo()
	return fmt.Sprintf("Elo %+.0f (%+.0f to %+.0f)", elo.Value, elo.Low, elo.High)
}

func verdictText(test *match.SPRT, r match.Result) string {
	text := fmt.Sprintf("SPRT of %g against %g Elo: LLR %.2f, ", test.Elo0, test.Elo1, r.LLR)
	switch r.Verdict {
	case "H1":
		return text + fmt.Sprintf("H1 is accepted: the first engine is more than %g ahead", test.Elo0)
	case "H0":
		return text + fmt.Sprintf("H0 is accepted: the first engine is less than %g ahead", test.Elo1)
	}
	return text + "which does not settle it"
}

func sprtFlag(flags *flag.FlagSet, opts *match.Options) {
	flags.Func("sprt", "stop once the games tell between two leads in Elo, `ELO0,ELO1`, such as 0,10", func(text string) error {
		opts.SPRT = new(match.SPRT)
		if _, err := fmt.Sscanf(text+"\n", "%g,%g\n", &opts.SPRT.Elo0, &opts.SPRT.Elo1); err != nil {
			return errors.New("want two numbers, as in 0,10")
		}
		return nil
	})
}

// commentator returns a function that reports the faults and the progress of a match.
func (c *call) commentator(opts *match.Options) func(*pgn.Record, error) error {
	const usualGames = 100
	played, total := 0, fmt.Sprint(" of ", cmp.Or(opts.Games, usualGames))
	if opts.SPRT != nil {
		total = ""
	}
	return func(record *pgn.Record, fault error) error {
		if fault != nil {
			c.console.println(fmt.Sprintf("game %s: %v", record.Tags.Get("Round"), fault))
		}
		played++
		c.console.progress("%d%s games", played, total)
		return nil
	}
}

// playFlags defines the flags that limit each move of a game.
func playFlags(flags *flag.FlagSet, limits *engine.Limits) {
	limitFlags(flags, limits)
	flags.Func("clock", "a time `control`, such as 10s+100ms or 40/1m", func(text string) (err error) {
		if moves, rest, ok := strings.Cut(text, "/"); ok {
			limits.MovesToGo, err = strconv.Atoi(moves)
			if err != nil || limits.MovesToGo < 1 {
				return fmt.Errorf("%.20q is not a number of moves", moves)
			}
			text = rest
		}
		base, increment, adds := strings.Cut(text, "+")
		limits.Clock, err = parseTime(base)
		if err == nil && adds {
			limits.Increment, err = parseTime(increment)
		}
		return err
	})
}

// entrant reads "self", "random" or a command, with settings after commas. Those that are not
// flags of ours are options of an outside engine's.
func entrant(text string, v *variant.Variant, shared engine.Limits) (e match.Entrant, err error) {
	const usualTime = 100 * time.Millisecond
	parts := strings.Split(text, ",")
	program, settings := parts[0], parts[1:]
	misuse := func(err error) error { return fmt.Errorf("%w: the engine %.60q: %w", errUsage, text, err) }
	isSelf := program == "self" || program == "fairy"

	var limits engine.Limits
	var ownOptions func(*variant.Variant) (*engine.Options, error)
	client := protocol.ClientOptions{Options: map[string]string{}}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	playFlags(flags, &limits)
	protocolFlag(flags, &client)
	if isSelf {
		ownOptions = engineFlags(flags)
	}
	for _, setting := range settings {
		name, value, _ := strings.Cut(strings.TrimSpace(setting), "=")
		if flags.Lookup(name) == nil {
			client.Options[name] = value
		} else if err := flags.Set(name, value); err != nil {
			return e, misuse(fmt.Errorf("%s: %w", name, err))
		}
	}
	if !isLimited(limits) {
		limits = shared
	}
	if !isLimited(limits) {
		limits.Time = usualTime
	}

	switch {
	case !isSelf && program != "random":
		e = match.Program(commandOf(program), &client, limits)
	case len(client.Options) > 0:
		return e, misuse(errors.New("its settings are depth, nodes, time, clock, level, threads, hash, values and net"))
	case isSelf:
		opts, err := ownOptions(v)
		if err != nil {
			return e, fmt.Errorf("the engine %.60q: %w", text, err)
		}
		e = match.Engine(opts, limits)
	default:
		e = match.Random()
	}
	e.Name = text
	return e, nil
}

func protocolFlag(flags *flag.FlagSet, client *protocol.ClientOptions) {
	flags.Func("protocol", "", func(name string) error {
		switch name {
		case "uci", "cecp":
			client.Protocol = name
		case "xboard":
			client.Protocol = "cecp"
		default:
			return errors.New("want uci or cecp")
		}
		return nil
	})
}

// commandOf splits a command into a program and its arguments, unless it is a file whose path has spaces.
func commandOf(text string) []string {
	if _, err := os.Stat(text); err == nil {
		return []string{text}
	}
	return strings.Fields(text)
}
