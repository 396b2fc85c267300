package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/variant"
)

func (c *call) show() error {
	position := c.positionFlags()
	asJSON := c.flags.Bool("json", false, "print JSON")
	asSVG := c.flags.Bool("svg", false, "print an SVG picture")
	unicode := c.flags.Bool("unicode", false, "draw the text diagram with figurines")
	flip := c.flags.Bool("flip", false, "draw the board from Black's side")
	style := c.styleFlag()
	moves, err := c.parse()
	if err != nil {
		return err
	}
	if *asJSON && *asSVG {
		return fmt.Errorf("%w: give -json or -svg, not both", errUsage)
	}
	start, err := position()
	if err != nil {
		return err
	}
	g, err := replay(start, moves, style)
	if err != nil {
		return err
	}
	opts := &diagram.Options{Unicode: *unicode, LastMove: g.LastMove()}
	if *flip {
		opts.View = board.Black
	}
	if *asSVG {
		c.printf("%s", diagram.SVG(g.Position(), opts))
		return nil
	}
	r := notation.NewView(g)
	if *asJSON {
		return json.NewEncoder(c.out).Encode(r)
	}
	c.printf("%s\n", diagram.Text(g.Position(), opts))
	c.printReport(r, g)
	return nil
}

func (c *call) printReport(r notation.View, g *variant.Game) {
	status := g.Turn().String() + " to move"
	if r.Check {
		status += ", in check"
	}
	if len(r.Claims) > 0 {
		status += "; a draw can be claimed by " + strings.Join(r.Claims, " or ")
	}
	if g.Outcome().Decided() {
		status = g.Outcome().String()
	}
	c.printf("FEN:    %s\nStatus: %s\n", r.FEN, status)
	line := "Moves: "
	for _, m := range r.Moves {
		if len(line)+len(m.SAN) >= 79 {
			c.printf("%s\n", line)
			line = "       "
		}
		line += " " + m.SAN
	}
	if len(r.Moves) == 0 {
		line += " none"
	}
	c.printf("%s\n", line)
}

// replay returns the game that has some moves from a position.
func replay(start *variant.Position, moves []string, style *notation.Style) (*variant.Game, error) {
	g := variant.NewGameFrom(start)
	for i, text := range moves {
		m, err := style.ParseMove(g.Position(), text)
		if err == nil {
			err = g.Replay(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d of %d: %w", i+1, len(moves), err)
		}
	}
	return g, nil
}
