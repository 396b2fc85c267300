package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/rulebook"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/laws"
	"github.com/fairy/fairy/variant/shelf"
	"github.com/fairy/fairy/variant/specfile"
)

func (c *call) load(files []string) error {
	c.files = files
	for _, file := range files {
		games, err := c.games.LoadFile(file)
		c.loaded = append(c.loaded, games...)
		if err != nil {
			return err
		}
	}
	return nil
}

// lookup returns a game, and shows the warnings of its part of a file.
func (c *call) lookup(name string) (*variant.Variant, error) {
	if g := c.games.Find(name); g != nil {
		c.warn(g)
	}
	v, err := c.games.Lookup(name)
	if errors.Is(err, catalog.ErrUnknown) && !strings.HasSuffix(err.Error(), "?") { // it has no "did you mean" of its own
		err = fmt.Errorf("%w; -load FILE adds a file's games", err)
	}
	return v, err
}

func (c *call) warn(g *shelf.Game) {
	for _, w := range g.Warnings() {
		if text := fmt.Sprintf("%s:%d: warning: %v", w.File, w.Line, w.Err); !c.warned[text] {
			c.warned[text] = true
			c.console.println(text)
		}
	}
}

func (c *call) variants() error {
	if err := c.parseFlagsOnly(); err != nil {
		return err
	}
	for _, g := range c.loaded {
		c.warn(g)
		if _, err := g.Spec(); err != nil {
			c.complain(err)
		}
	}
	for _, entry := range c.games.Entries() {
		c.printf("%-17s %s\n", printable.Line(entry.Name), printable.Line(entry.Summary))
	}
	return nil
}

func (c *call) spec() error {
	game, schema := c.variantFlag(), c.flags.Bool("schema", false, "print the JSON Schema of such files instead, for an editor")
	if err := c.parseFlagsOnly(); err != nil {
		return err
	}
	if *schema {
		return specfile.WriteSchema(c.out, c.games.FileOptions())
	}
	v, err := game()
	if err != nil {
		return err
	}
	return specfile.Write(c.out, v.Spec(), c.games.FileOptions())
}

func (c *call) rules() error {
	asHTML, asMarkdown := c.flags.Bool("html", false, "print a web page"), c.flags.Bool("markdown", false, "print Markdown")
	v, err := c.parseVariantOnly()
	switch {
	case err != nil:
	case *asHTML && *asMarkdown:
		err = fmt.Errorf("%w: give -html or -markdown, not both", errUsage)
	case *asHTML:
		c.printf("%s", rulebook.HTML(v))
	case *asMarkdown:
		c.printf("%s", rulebook.Markdown(v))
	default:
		c.printf("%s", rulebook.Text(v))
	}
	return err
}

func (c *call) check() error {
	only := c.flags.String("variant", "", "the `name` of the one variant to check (default: all that are loaded)")
	var opts laws.Options
	c.flags.IntVar(&opts.Games, "games", 10, "the `number` of random games of each; 0 only compiles")
	c.flags.Uint64Var(&opts.Seed, "seed", 0, "the `number` that chooses the games")
	if err := c.parseFlagsOnly(); err != nil {
		return err
	}
	games := c.ownGames()
	switch {
	case opts.Games < 0:
		return fmt.Errorf("%w: -games must be at least 0", errUsage)
	case *only != "":
		return c.checkOne(*only, func() (*variant.Variant, error) { return c.lookup(*only) }, &opts)
	case len(games) == 0:
		return fmt.Errorf("%w: check needs -load or -variant", errUsage)
	}
	var failure error
	for i, g := range games {
		c.warn(g)
		c.console.progress("checking %s, %d of %d", g.Name(), i+1, len(games))
		if err := c.checkOne(g.Name(), g.Compile, &opts); errors.Is(err, errReported) {
			failure = err
		} else if err != nil {
			return err
		}
	}
	return failure
}

// checkOne prints a game's line, and reports any fault.
func (c *call) checkOne(name string, compile func() (*variant.Variant, error), opts *laws.Options) error {
	v, err := compile()
	verdict := "refused"
	if err == nil && opts.Games > 0 {
		err = laws.Check(c.ctx, v, opts)
	}
	broken := (*laws.Violation)(nil)
	if err == nil {
		verdict = "ok"
	} else if errors.As(err, &broken) {
		verdict = "breaks the law " + broken.Law
	}
	c.console.clear()
	c.printf("%-17s %s\n", printable.Line(name), verdict)
	stop := cmp.Or(c.out.Flush(), c.ctx.Err())
	if v != nil {
		for _, doubt := range laws.Doubts(v) {
			c.console.println(name + ": warning: " + doubt)
		}
	}
	if stop != nil || err == nil {
		return stop
	}
	if broken != nil && broken.FEN != "" {
		c.console.printf("%s\n", err)
	} else {
		c.complain(err)
	}
	return errReported
}
