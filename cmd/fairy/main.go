// Fairy shows positions, counts moves and checks game records, in any variant of
// the catalog.
//
// Usage:
//
//	fairy variants
//	fairy show [-variant V] [-fen F] [-json|-svg] [MOVE...]
//	fairy perft [-variant V] [-fen F] [-threads N] [-divide] DEPTH
//	fairy pgn [-variant V] [-final] [FILE...]
//
// Results go to standard output and all else to standard error. The exit status
// is 1 for bad input and 2 for bad usage.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

const usage = `usage:
  fairy variants
  fairy show [-variant V] [-fen F] [-json|-svg] [MOVE...]
  fairy perft [-variant V] [-fen F] [-threads N] [-divide] DEPTH
  fairy pgn [-variant V] [-final] [FILE...]
Run "fairy COMMAND -h" for a command's flags.
`

var (
	errUsage    = errors.New("bad usage")
	errReported = errors.New("already reported")
)

func main() {
	info, err := os.Stderr.Stat()
	terminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, &console{w: os.Stderr, terminal: terminal}))
}

// A call is one run of a command.
type call struct {
	ctx     context.Context
	args    []string
	flags   *flag.FlagSet
	in      io.Reader
	out     *bufio.Writer
	console *console
}

// run runs a command line, and returns the exit status.
func run(ctx context.Context, args []string, in io.Reader, out io.Writer, console *console) int {
	if len(args) == 0 {
		console.printf("%s", usage)
		return 2
	}
	c := &call{ctx, args[1:], flag.NewFlagSet("fairy "+args[0], flag.ContinueOnError), in, bufio.NewWriter(out), console}
	var err error
	switch args[0] {
	case "variants":
		err = c.variants()
	case "show":
		err = c.show()
	case "perft":
		err = c.perft()
	case "pgn":
		err = c.pgn()
	case "help", "-h", "-help", "--help":
		console.printf("%s", usage)
	default:
		err = fmt.Errorf("%w: there is no command %q", errUsage, args[0])
	}
	if flushErr := c.out.Flush(); err == nil {
		err = flushErr
	}
	console.clear()
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errUsage):
		console.printf("fairy: %s\n%s", printable.Line(err.Error()), usage)
		return 2
	case !errors.Is(err, errReported):
		console.printf("fairy: %s\n", printable.Line(err.Error()))
	}
	return 1
}

// printf writes a result. An error shows when the output is flushed.
func (c *call) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

// parse reads the flags, which may also follow other arguments, and returns those.
func (c *call) parse() ([]string, error) {
	c.flags.SetOutput(io.Discard)
	var operands []string
	for args := c.args; ; {
		if err := c.flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			var help strings.Builder
			c.flags.SetOutput(&help)
			c.flags.PrintDefaults()
			c.console.printf("%sflags of %s:\n%s", usage, c.flags.Name(), help.String())
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%w: %w", errUsage, err)
		}
		rest := c.flags.Args()
		if len(rest) == 0 || len(rest) < len(args) && args[len(args)-len(rest)-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

func (c *call) variantFlag() *string {
	return c.flags.String("variant", "chess", "the `name` of the variant; see \"fairy variants\"")
}

// positionFlags defines -variant and -fen, and returns a function that reads them.
func (c *call) positionFlags() func() (*variant.Position, error) {
	name := c.variantFlag()
	var fen *string
	c.flags.Func("fen", "the position, as a `FEN` (default: the start)", func(text string) error {
		fen = &text
		return nil
	})
	return func() (*variant.Position, error) {
		v, err := catalog.Lookup(*name)
		switch {
		case err != nil:
			return nil, err
		case fen == nil:
			return v.Start(), nil
		}
		p, err := v.ParseFEN(*fen)
		if errors.Is(err, variant.ErrShuffled) {
			if v, err = v.Shuffled(); err == nil {
				p, err = v.ParseFEN(*fen)
			}
		}
		return p, err
	}
}

// styleFlag defines -lang.
func (c *call) styleFlag() *notation.Style {
	style := new(notation.Style)
	c.flags.Func("lang", "the `language` of the moves' piece letters: "+strings.Join(notation.Languages(), ", "), func(text string) error {
		style.Language = text
		return style.Validate()
	})
	return style
}

func (c *call) variants() error {
	operands, err := c.parse()
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return fmt.Errorf("%w: variants takes no arguments", errUsage)
	}
	for _, entry := range catalog.Entries() {
		c.printf("%-14s %s\n", entry.Name, entry.Summary)
	}
	return nil
}
