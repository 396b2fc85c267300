package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

// parse reads the flags, which may also follow other arguments, and returns those. It loads the
// files that -load names.
func (c *call) parse() ([]string, error) {
	var files, operands []string
	c.flags.Func("load", "a JSON or ini `file` of more games; may be given several times", func(path string) error {
		files = append(files, path)
		return nil
	})
	c.flags.SetOutput(io.Discard)
	for args := c.args; ; {
		if err := c.flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			var help strings.Builder
			c.flags.SetOutput(&help)
			c.flags.PrintDefaults()
			c.console.printf("%sflags of %s:\n%s", c.usage(), c.flags.Name(), help.String())
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%w: %w", errUsage, err)
		}
		rest := c.flags.Args()
		if len(rest) == 0 || len(rest) < len(args) && args[len(args)-len(rest)-1] == "--" {
			return append(operands, rest...), c.load(files)
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

// parseFlagsOnly is parse for a command that takes no other arguments.
func (c *call) parseFlagsOnly() error {
	operands, err := c.parse()
	if err == nil && len(operands) > 0 {
		err = fmt.Errorf("%w: %s takes only flags, not %.60q", errUsage, c.flags.Name(), operands[0])
	}
	return err
}

// parseVariantOnly is parseFlagsOnly for a command that needs a game, which it returns.
func (c *call) parseVariantOnly() (*variant.Variant, error) {
	game := c.variantFlag()
	if err := c.parseFlagsOnly(); err != nil {
		return nil, err
	}
	return game()
}

// isSet reports whether a flag was given.
func (c *call) isSet(name string) (set bool) {
	c.flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
	return set
}

// variantFlag defines -variant, and returns a function that looks the game up. Without the flag
// it is chess, or the one game that -load or the program brought.
func (c *call) variantFlag() func() (*variant.Variant, error) {
	name := c.flags.String("variant", "chess", "the `name` of the variant, unless just one is loaded; see \""+c.Name+" variants\"")
	return func() (*variant.Variant, error) {
		games := c.loaded
		if len(games) == 0 {
			games = c.games.Games()
		}
		if len(games) == 1 && !c.isSet("variant") {
			return c.lookup(games[0].Name())
		}
		return c.lookup(*name)
	}
}

// positionFlags defines -variant and -fen, and returns a function that reads them.
func (c *call) positionFlags() func() (*variant.Position, error) {
	game, fen := c.variantFlag(), c.flags.String("fen", "", "the position, as a `FEN` (default: the start)")
	return func() (*variant.Position, error) {
		v, err := game()
		switch {
		case err != nil:
			return nil, err
		case !c.isSet("fen"):
			return v.Start(), nil
		}
		return notation.ParsePosition(v, *fen)
	}
}

// styleFlag defines -lang.
func (c *call) styleFlag() *notation.Style {
	style := new(notation.Style)
	c.flags.Func("lang", "the `language` of the piece letters in the moves that are read: "+strings.Join(notation.Languages(), ", "), func(text string) error {
		style.Language = text
		return style.Validate()
	})
	return style
}
