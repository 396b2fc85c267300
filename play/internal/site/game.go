package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

// A state is all of a game, as the page keeps it in its address.
type state struct {
	subject
	FEN   string   `json:"fen,omitempty"` // unless it is the variant's start
	Moves []string `json:"moves"`         // in coordinates
	// Result and Reason are set only for an ending off the board.
	Result variant.Result `json:"result,omitzero"`
	Reason string         `json:"reason,omitempty"`

	// Seal keeps a link from opening under rules that have been edited since. One that has its source needs none.
	Seal string `json:"seal,omitempty"`
	// PGN is the record that the game was opened from, with its tags, comments and variations.
	PGN string `json:"pgn,omitempty"`
}

// A game is a state, replayed.
type game struct {
	*variant.Game
	state
	p *variant.Position // the present one, with its history
}

var errTooLong = fmt.Errorf("a game here can have at most %d half-moves", maxPlies)

const nullMove = "0000"

func (s *Site) replay(ctx context.Context, in state) (*game, error) {
	if len(in.Moves) > maxPlies {
		return nil, errTooLong
	}
	v, err := s.lookup(ctx, in.subject)
	if err != nil {
		return nil, err
	}
	start := v.Start()
	if in.FEN != "" {
		start, err = notation.ParsePosition(v, in.FEN)
		if err != nil {
			return nil, err
		}
	}
	if in.Source == "" {
		in.Variant = cmp.Or(in.Variant, s.Variant)
	}
	g := newGame(in.subject, start, in.FEN != "" || v.Starts() > 1)
	g.PGN = in.PGN
	for i, text := range in.Moves {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := g.addText(text); err != nil {
			return nil, fmt.Errorf("move %d of %d: %w", i+1, len(in.Moves), err)
		}
	}
	if err := g.CheckSeal(in.Seal); err != nil {
		return nil, fmt.Errorf("%w; to open it all the same, take the seal out of the link", err)
	}
	return g, g.end(variant.Outcome{Result: in.Result, Reason: in.Reason})
}

func newGame(s subject, start *variant.Position, withFEN bool) *game {
	g := &game{Game: variant.NewGameFrom(start), state: state{subject: s, Moves: []string{}}, p: start.Clone()}
	if withFEN {
		g.FEN = start.FEN()
	}
	return g
}

// addText is add for a move of a link, which may be the null move.
func (g *game) addText(text string) error {
	if text == nullMove {
		return g.add(variant.NullMove())
	}
	m, err := notation.ParseMove(g.p, text)
	if err != nil {
		return err
	}
	return g.add(m)
}

// add plays a move, as from a record.
func (g *game) add(m variant.Move) error {
	if len(g.Moves) == maxPlies {
		return errTooLong
	}
	if err := g.Replay(m); err != nil {
		return err
	}
	g.Moves = append(g.Moves, coordinates(g.p, m))
	g.p.PlayUnchecked(m)
	return nil
}

// end gives the game an outcome, unless that is none or it has it already.
func (g *game) end(outcome variant.Outcome) error {
	if !outcome.Decided() || outcome.Result == g.Outcome().Result && outcome.Reason == g.Outcome().Reason {
		return nil
	}
	g.Result, g.Reason = outcome.Result, outcome.Reason
	return g.Adjudicate(outcome)
}

// An action is something that a player does to a game. At most one field is set.
type action struct {
	Play   string       `json:"play"`
	Claim  string       `json:"claim"`
	Resign *board.Color `json:"resign"`
}

func (g *game) act(a action) (err error) {
	switch {
	case a.Play != "":
		return g.play(a.Play)
	case a.Claim != "":
		err = g.Claim(a.Claim)
	case a.Resign != nil:
		err = g.Resign(*a.Resign)
	default:
		return nil
	}
	g.Result, g.Reason = g.Outcome().Result, g.Outcome().Reason
	return err
}

func (g *game) play(text string) error {
	if g.IsOver() {
		return variant.ErrGameOver
	}
	m, err := notation.ParseMove(g.p, text)
	var bad *notation.MoveError
	if errors.As(err, &bad) && errors.Is(err, variant.ErrIllegalMove) {
		return fmt.Errorf("%s is illegal: %s", bad.Text, bad.Reason)
	}
	if err != nil {
		return err
	}
	return g.add(m)
}

// upTo returns the game as it stood after fewer moves than it has.
func (g *game) upTo(plies int) *variant.Game {
	earlier := variant.NewGameFrom(g.Start())
	for _, m := range g.History()[:plies] {
		_ = earlier.Replay(m) // it has been played once
	}
	return earlier
}
