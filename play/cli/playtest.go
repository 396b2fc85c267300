package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/playtest"
	"github.com/fairy/fairy/variant"
)

func (c *call) playtest() error {
	var opts playtest.Options
	position, values, network := c.positionFlags(), valuesFlag(c.flags), networkFlag(c.flags)
	playtestFlags(c.flags, &opts)
	against := c.flags.String("against", "", "the `name` of a variant to compare with")
	againstFile := c.flags.String("against-pgn", "", "the `file` for that variant's games")
	againstNetwork := c.flags.String("against-net", "", "the `file` of that variant's trained evaluation")
	from := c.flags.Bool("from", false, "play nothing, and report on the PGN files given as arguments")
	asJSON, asHTML := c.flags.Bool("json", false, "print JSON"), c.flags.Bool("html", false, "print a web page")
	files, err := c.parse()
	switch {
	case err != nil:
		return err
	case *asJSON && *asHTML:
		return fmt.Errorf("%w: give -json or -html, not both", errUsage)
	case *from != (len(files) > 0):
		return fmt.Errorf("%w: -from takes PGN files, and nothing else does", errUsage)
	case *from && slices.ContainsFunc([]string{"pgn", "against-pgn", "shard", "net", "against-net"}, c.isSet):
		return fmt.Errorf("%w: -from plays no games, so it takes no -pgn, -net or -shard", errUsage)
	case *against != "" && c.isSet("net") != c.isSet("against-net"):
		return fmt.Errorf("%w: to compare like with like, give both -net and -against-net, or neither", errUsage)
	case opts.File != "" && opts.File == *againstFile:
		return fmt.Errorf("%w: -pgn and -against-pgn must be two files", errUsage)
	}
	c.namesGames, opts.SameStart = *from, c.hasPosition()
	start, err := position()
	var other *variant.Variant
	if err == nil && *against != "" {
		other, err = c.lookup(*against)
	}
	if err != nil {
		return err
	}
	opts.Values, err = values(start.Variant())
	if err != nil && other != nil { // one engine plays both games, so the values may be of either
		if theirs, otherErr := values(other); otherErr == nil {
			opts.Values, err = theirs, nil
		}
	}
	if err != nil {
		return err
	}
	opts.Network, err = network(start.Variant())
	if err != nil {
		return err
	}
	theirs := opts
	theirs.File, theirs.SameStart = *againstFile, false
	if other != nil {
		theirs.Network, err = readNetwork(*againstNetwork, other)
	}
	if err != nil {
		return err
	}
	defer c.catchSignals()()
	var report *playtest.Report
	if *from {
		report, err = c.study(files, start.Variant(), other)
	} else {
		report, err = c.selfPlay(start, opts)
		if err == nil && other != nil {
			err = c.selfPlayAgainst(report, other, theirs)
		}
	}
	c.console.clear()
	if report == nil {
		return err
	}
	for _, note := range report.Notes {
		if *asJSON || *asHTML {
			c.console.println(note)
		}
	}
	switch {
	case *asJSON:
		out := json.NewEncoder(c.out)
		out.SetIndent("", "  ")
		return errors.Join(out.Encode(report), err)
	case *asHTML:
		return errors.Join(report.WriteHTML(c.out), err)
	}
	return errors.Join(report.WriteText(c.out), err)
}

func playtestFlags(flags *flag.FlagSet, opts *playtest.Options) {
	count(flags, &opts.Games, "games", mostGames, "the `number` of games (default 400)")
	count(flags, &opts.Nodes, "nodes", 1<<40, "the `positions` to search for each move (default 2000)")
	count(flags, &opts.Plies, "plies", 1<<16, "the `length` at which a game is left unfinished (default 400, or 12 for each piece)")
	count(flags, &opts.Threads, "threads", mostThreads, "the `number` of games at once (default: one for each core)")
	flags.Uint64Var(&opts.Seed, "seed", 0, "the `number` that chooses the openings")
	flags.StringVar(&opts.File, "pgn", "", "a `file` to keep the games in, and to go on from")
	shardFlag(flags, &opts.Shard, &opts.Shards)
}

func shardFlag(flags *flag.FlagSet, shard, shards *int) {
	flags.Func("shard", "play only the share `i/n` of the games, with i from 1 to n", func(text string) error {
		_, err := fmt.Sscanf(text+"\n", "%d/%d\n", shard, shards)
		if err != nil || *shard < 1 || *shard > *shards {
			return errors.New("want i/n, with i from 1 to n")
		}
		return nil
	})
}

// valuesFlag defines -values, and returns a function that reads them for the game that they are of.
func valuesFlag(flags *flag.FlagSet) func(*variant.Variant) (map[string]int, error) {
	var report *playtest.Report
	flags.Func("values", "a playtest's JSON `report`, whose values of the pieces the engine is to use", func(path string) error {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		report = new(playtest.Report)
		return json.Unmarshal(data, report)
	})
	return func(v *variant.Variant) (map[string]int, error) {
		if report == nil {
			return nil, nil
		}
		values, err := report.Values(v)
		switch {
		case err != nil:
			return nil, fmt.Errorf("values: %w", err)
		case len(values) == 0:
			return nil, errors.New("values: the report has no values of pieces")
		}
		return values, nil
	}
}

// selfPlayAgainst sets a report against that of another variant, even if that was interrupted after some games.
func (c *call) selfPlayAgainst(report *playtest.Report, other *variant.Variant, opts playtest.Options) error {
	second, err := c.selfPlay(other.Start(), opts)
	if second != nil {
		report.SetAgainst(second)
	}
	return err
}

func (c *call) selfPlay(start *variant.Position, opts playtest.Options) (*playtest.Report, error) {
	var began time.Time
	had, done := 0, 0 // the games of the file, and those with the ones played since
	opts.Progress = func(n, total int) {
		done = n
		if began.IsZero() {
			began, had = time.Now(), n
			return
		}
		left := time.Since(began) / time.Duration(n-had) * time.Duration(total-n)
		c.console.progress("%v: %d of %d games, about %v left", start.Variant(), n, total, left.Round(time.Second))
	}
	report, err := playtest.Run(c.ctx, start, &opts)
	games := printable.Count(done, "game")
	switch {
	case err == nil || c.ctx.Err() == nil:
		return report, err
	case opts.File != "":
		return report, fmt.Errorf("%w; %s has %s, and the same command goes on from there", errInterrupted, opts.File, games)
	}
	return report, fmt.Errorf("%w after %s of %v", errInterrupted, games, start.Variant())
}

// study reports on the games of some files, and on any of another variant among them. With
// errReported for games that it had to skip, there is a report all the same.
func (c *call) study(files []string, v, other *variant.Variant) (*playtest.Report, error) {
	var own, theirs *playtest.Study
	if c.isSet("variant") { // else it is that of the first game
		own = playtest.NewStudy(v)
	}
	if other != nil {
		theirs = playtest.NewStudy(other)
	}
	var mixed error
	failure := c.readGames(files, pgn.Options{Default: v}, func(record *pgn.Record) error {
		study := theirs
		if played := record.Start.Variant(); played != other {
			if own == nil {
				own = playtest.NewStudy(played)
			}
			study = own
		}
		err := study.Add(record)
		if errors.Is(err, playtest.ErrOtherSettings) {
			mixed = cmp.Or(mixed, err)
			return nil
		}
		return badGame(err)
	})
	if mixed != nil {
		return nil, mixed
	}
	if own == nil { // there was no game, as its report will say
		own = playtest.NewStudy(v)
	}
	report, err := own.Report(c.ctx)
	if err != nil {
		return nil, err
	}
	if theirs != nil {
		second, err := theirs.Report(c.ctx)
		if err != nil {
			return nil, err
		}
		report.SetAgainst(second)
	}
	return report, failure
}
