package cli

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/fairy/fairy/play/solve"
)

// solverFlags defines the flags of both problems and endings, and returns the options that they fill in.
func (c *call) solverFlags(tableUsage string) *solve.Options {
	opts := &solve.Options{Progress: func(work string, done, total int) { c.console.progress("%s: %d%%", work, 100*done/total) }}
	count(c.flags, &opts.Threads, "threads", mostThreads, "the `number` of threads (default: one for each core)")
	mebibytes(c.flags, &opts.TableBytes, "hash", tableUsage)
	return opts
}

// mebibytes defines a flag for a size in bytes.
func mebibytes(flags *flag.FlagSet, target *int, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		n, err := parseCount(text, mostMegabytes)
		*target = n * megabyte
		return err
	})
}

func (c *call) solve() error {
	position, opts := c.positionFlags(), c.solverFlags("the most memory for the table, in `MiB` (default 256)")
	asJSON := c.flags.Bool("json", false, "print JSON")
	c.flags.BoolVar(&opts.Threats, "threats", false, "show what each key threatens")
	c.flags.BoolVar(&opts.Variations, "variations", false, "show the threats, and the answer to each defence")
	c.flags.BoolVar(&opts.Tries, "tries", false, "show the first moves that only one defence refutes")
	c.flags.BoolVar(&opts.SetPlay, "set", false, "show the set play")
	count(c.flags, &opts.Lines, "lines", 1<<30, "the `number` of lines at which to stop (default 100000)")
	operands, err := c.parse()
	if err != nil {
		return err
	}
	if len(operands) == 0 {
		return fmt.Errorf("%w: solve takes a stipulation, in quotes such as '#2' since a shell takes # for a comment", errUsage)
	}
	p, err := position()
	if err != nil {
		return err
	}
	defer c.catchSignals()()
	result, err := solve.Problem(c.ctx, p, strings.Join(operands, " "), opts)
	if result == nil {
		return err
	}
	if err == nil && result.Partial {
		err = errors.New("there are more lines than -lines allows")
	}
	return errors.Join(c.answer(result, *asJSON), asInterrupt(err))
}

func (c *call) endgame() error {
	game, opts := c.variantFlag(), c.solverFlags("the most memory for the tables, in `MiB` (default 1024)")
	asJSON := c.flags.Bool("json", false, "print JSON")
	operands, err := c.parse()
	if err != nil {
		return err
	}
	if len(operands) == 0 {
		return fmt.Errorf("%w: endgame takes the men, such as KBNvK", errUsage)
	}
	v, err := game()
	if err != nil {
		return err
	}
	defer c.catchSignals()()
	table, err := solve.Ending(c.ctx, v, strings.Join(operands, " "), opts)
	if err != nil {
		return asInterrupt(err)
	}
	return c.answer(table, *asJSON)
}

// asInterrupt puts the end of a call's context into the user's words.
func asInterrupt(err error) error {
	if errors.Is(err, context.Canceled) {
		return errInterrupted
	}
	return err
}

// answer prints a result as text or JSON.
func (c *call) answer(result interface{ WriteText(io.Writer) error }, asJSON bool) error {
	c.console.clear()
	if !asJSON {
		return result.WriteText(c.out)
	}
	out := json.NewEncoder(c.out)
	out.SetIndent("", "  ")
	return out.Encode(result)
}
