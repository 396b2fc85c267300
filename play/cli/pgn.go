package cli

import (
	"errors"

	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/variant"
)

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
	if len(files) == 0 {
		files = []string{"-"}
	}
	scratch := new(variant.Position)
	return c.readGames(files, pgn.Options{Default: v, Lookup: c.lookup, Style: *style}, func(record *pgn.Record) error {
		if *final {
			return c.printFinal(record, scratch)
		}
		err := pgn.Write(c.out, record)
		if errors.Is(err, pgn.ErrUnwritable) {
			return badGame(err)
		}
		return err
	})
}

func (c *call) printFinal(record *pgn.Record, p *variant.Position) error {
	p.Set(record.Start)
	for i, node := range record.Moves {
		if i%1024 == 1023 {
			p.Set(p) // which forgets the moves to undo
		}
		p.PlayUnchecked(node.Move) // the reader has checked it
	}
	_, err := c.out.WriteString(p.FEN() + "\n")
	return err
}
