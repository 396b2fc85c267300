package cli

import (
	"errors"
	"io"
	"os"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/pgn"
)

// A gameReader hands on the games of PGN files.
type gameReader struct {
	*call
	options pgn.Options
	visit   func(*pgn.Record) error
	games   int
	failure error
}

// readGames visits the games of some files, or for "-" of the input. It reports and skips those
// that are bad, and then returns errReported.
func (c *call) readGames(files []string, options pgn.Options, visit func(*pgn.Record) error) error {
	r := &gameReader{call: c, options: options, visit: visit}
	for _, file := range files {
		if err := r.readFile(file); err != nil {
			r.report(c.Name + ": " + err.Error())
		}
	}
	return r.failure
}

// badGame makes any error of a visit one that concerns only its game.
func badGame(err error) error {
	if err == nil {
		return nil
	}
	return &pgn.ParseError{Err: err}
}

func (r *gameReader) report(message string) {
	r.failure = errReported
	r.console.println(message)
}

func (r *gameReader) readFile(name string) error {
	if name == "-" {
		return r.read("stdin", r.Stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	return errors.Join(r.read(name, file), file.Close())
}

// read returns only an error of input, output or the context.
func (r *gameReader) read(name string, in io.Reader) error {
	reader := pgn.NewReader(in, &r.options)
	for r.ctx.Err() == nil {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		for _, warning := range reader.Warnings() {
			r.console.printf("%s:%d:%d: warning: %v\n", printable.Line(name), warning.Line, warning.Column, printable.Line(warning.Err.Error()))
		}
		if err == nil {
			err = r.visit(record)
		}
		if bad := (*pgn.ParseError)(nil); errors.As(err, &bad) {
			if bad.Line == 0 {
				bad.Line, bad.Column = reader.Pos()
			}
			r.report(name + ":" + bad.Error())
		} else if err != nil {
			return err
		}
		r.games++
		r.console.progress("%s: %d games", name, r.games)
	}
	return r.ctx.Err()
}
