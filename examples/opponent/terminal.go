package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

const (
	human = board.White
	help  = "Type a move, such as e4 or g1f3, or: moves, board, undo, draw, resign, help, quit."
)

// A terminal is a game between a person and the computer.
type terminal struct {
	out    io.Writer
	game   *variant.Game
	engine *engine.Engine
	think  time.Duration
}

func newTerminal(out io.Writer, v *variant.Variant, level int, think time.Duration) *terminal {
	return &terminal{out, variant.NewGame(v), engine.New(v, &engine.Options{Level: level}), think}
}

// run obeys lines of input until "quit" or their end. It goes on when the game is
// over, so that the player can undo.
func (t *terminal) run(in io.Reader) error {
	t.printf("%v. You are %v.\n%s\n", t.game.Variant(), human, help)
	if err := t.reply(); err != nil { // in some games Black begins
		return err
	}
	t.show()
	lines := bufio.NewScanner(in)
	for t.printf("> "); lines.Scan(); t.printf("> ") {
		line := strings.TrimSpace(lines.Text())
		if strings.EqualFold(line, "quit") {
			return nil
		}
		if err := t.obey(line); err != nil {
			t.printf("%v\n", err)
		}
	}
	t.printf("\n")
	return lines.Err()
}

func (t *terminal) obey(line string) (err error) {
	switch strings.ToLower(line) {
	case "", "help":
		t.printf("%s\n", help)
		return nil
	case "moves":
		return t.list()
	case "board":
	case "undo":
		err = t.undo()
	case "draw":
		err = t.claim()
	case "resign":
		err = t.game.Resign(human)
	default:
		err = t.play(line)
	}
	if err == nil {
		t.show()
	}
	return err
}

// play plays the person's move and the computer's reply.
func (t *terminal) play(text string) error {
	if _, err := notation.Play(t.game, text); err != nil || t.game.Outcome().Decided() {
		return err
	}
	return t.reply()
}

// reply plays the computer's turn, which may have several moves, or none yet.
func (t *terminal) reply() error {
	for t.game.Turn() != human && !t.game.Outcome().Decided() {
		result, err := t.engine.Search(context.Background(), t.game, engine.Limits{Time: t.think})
		if err != nil {
			return err
		}
		san, err := notation.SAN(t.game.Position(), result.Move())
		if err != nil {
			return err
		}
		t.printf("%v plays %s.\n", t.game.Turn(), san)
		if err := t.game.Play(result.Move()); err != nil {
			return err
		}
	}
	return nil
}

// undo goes back to the person's last turn.
func (t *terminal) undo() error {
	for {
		if err := t.game.Undo(); err != nil || t.game.Turn() == human {
			return err
		}
	}
}

func (t *terminal) claim() error {
	claims := t.game.Claims()
	if len(claims) == 0 {
		return errors.New("there is no draw to claim")
	}
	return t.game.Claim(claims[0])
}

func (t *terminal) list() error {
	if t.game.Outcome().Decided() {
		return variant.ErrGameOver
	}
	p := t.game.Position()
	var sans []string
	for _, m := range p.LegalMoves() {
		san, err := notation.SAN(p, m)
		if err != nil {
			return err
		}
		sans = append(sans, san)
	}
	slices.Sort(sans)
	for row := range slices.Chunk(sans, 10) {
		t.printf("%s\n", strings.Join(row, " "))
	}
	return nil
}

func (t *terminal) show() {
	t.printf("\n%s", diagram.Text(t.game.Position(), &diagram.Options{LastMove: t.game.LastMove()}))
	if outcome := t.game.Outcome(); outcome.Decided() {
		t.printf("Game over: %v. You can undo or quit.\n", outcome)
	}
}

// printf drops errors: without a terminal there is nowhere to report them.
func (t *terminal) printf(format string, args ...any) { _, _ = fmt.Fprintf(t.out, format, args...) }
