package cli

import (
	"errors"
	"io"
	"os"
	"runtime/debug"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/pgn"
)

// A converter checks games and prints them.
type converter struct {
	*call
	options pgn.Options
	final   bool
	games   int
	failed  bool
}

func (c *call) pgn() error {
	name := c.flags.String("variant", "chess", "the `name` of the variant of games that have no Variant tag")
	final := c.flags.Bool("final", false, "print each game's last FEN instead")
	style := c.styleFlag()
	files, err := c.parse()
	if err != nil {
		return err
	}
	v, err := c.lookup(*name)
	if err != nil {
		return err
	}
	if c.ownsProcess {
		debug.SetGCPercent(400)         // little is live at a time, so the default would collect all the while
		debug.SetMemoryLimit(800 << 20) // but the largest game may keep most of this live
	}
	conv := &converter{call: c, options: pgn.Options{Default: v, Lookup: c.lookup, Style: *style}, final: *final}
	if len(files) == 0 {
		files = []string{"-"}
	}
	for _, file := range files {
		if err := conv.convertFile(file); err != nil {
			conv.report(c.Name + ": " + err.Error())
		}
	}
	if conv.failed {
		return errReported
	}
	return nil
}

func (c *converter) report(message string) {
	c.failed = true
	c.console.printf("%s\n", printable.Line(message))
}

func (c *converter) convertFile(name string) error {
	if name == "-" {
		return c.convert("stdin", c.Stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	return errors.Join(c.convert(name, file), file.Close())
}

// convert reports and skips bad games. It returns only an error of input or output.
func (c *converter) convert(name string, in io.Reader) error {
	reader := pgn.NewReader(in, &c.options)
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		for _, warning := range reader.Warnings() {
			c.console.printf("%s:%d:%d: warning: %v\n", printable.Line(name), warning.Line, warning.Column, printable.Line(warning.Err.Error()))
		}
		if err == nil {
			err = c.print(record)
		}
		if errors.Is(err, pgn.ErrUnwritable) {
			line, column := reader.Pos()
			err = &pgn.ParseError{Line: line, Column: column, Err: err}
		}
		if bad := (*pgn.ParseError)(nil); errors.As(err, &bad) {
			c.report(name + ":" + bad.Error())
		} else if err != nil {
			return err
		}
		c.games++
		c.console.progress("%s: %d games", name, c.games)
	}
}

func (c *converter) print(record *pgn.Record) error {
	if !c.final {
		return pgn.Write(c.out, record)
	}
	p := record.Start
	for i, node := range record.Moves {
		if i%1024 == 1023 {
			p = p.Clone() // which forgets the moves to undo
		}
		p.PlayUnchecked(node.Move) // the reader has checked it
	}
	_, err := c.out.WriteString(p.FEN() + "\n")
	return err
}
