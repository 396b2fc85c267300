// Package transporter has Transporter Chess, invented by Torben Osted, and its
// rule, which can be added to any variant.
//
// Each side has a transporter, a token that lies under the pieces. Instead of an
// ordinary move, a player may step it one square. A piece that stands on its own
// side's transporter may carry it along on any move, or ride it one square in
// any direction, capturing if need be. The full rules are in docs/transporter.md.
package transporter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// Settings are the transporter rule, a [variant.Rule], with its options. The
// zero value is the published rule.
type Settings struct {
	// White and Black are where the transporters start. The default is under the
	// side's first royal piece.
	White, Black board.Square

	// Letter stands for the transporter in moves and, in lower case, in FEN. The
	// default is T. No piece may have it as its symbol.
	Letter string
}

// Rule returns the published rule.
func Rule() Settings { return Settings{} }

// transporters is the rule as installed in one variant.
type transporters struct {
	letter      string // in lower case
	markers     [2]variant.Marker
	step, carry variant.Kind // a ride is a carry by a lent move
	neighbors   [board.SquareLimit][]board.Square
}

type key struct{}

// Install implements [variant.Rule].
func (s Settings) Install(b *variant.Builder) error {
	b.Name("transporter")
	b.Reserve("the transporters")
	letter := cmp.Or(s.Letter, "T")
	if len(letter) != 1 || letter < "A" || letter > "Z" {
		return fmt.Errorf("the letter %.20q must be one capital", letter)
	}
	t := &transporters{letter: strings.ToLower(letter)}
	for s := range b.Board().Squares().All() {
		t.neighbors[s] = slices.Collect(b.Board().Neighbors(s).All())
	}
	t.step = b.Kind(variant.KindSpec{Name: "transporter step", Symbol: letter})
	t.carry = b.Kind(variant.KindSpec{Name: "carry or ride", SANSuffix: "/" + letter, CoordinateSuffix: t.letter})
	var errs []error
	for i, start := range []board.Square{s.White, s.Black} {
		side := board.Color(i)
		if start = cmp.Or(start, firstRoyal(b, side)); start == board.NoSquare {
			errs = append(errs, fmt.Errorf("%v has no royal piece for its transporter to start under; give it a square", side))
		}
		t.markers[side] = b.Marker(variant.MarkerSpec{
			Name: "transporter", Key: t.letter, Owner: side, Start: start,
			Lends: piece.King().Moves, Kind: t.carry,
		})
	}
	b.AddMoves(t.addMoves)
	// A transporter lends attacks only to its own side, so moving it exposes no king of that side.
	b.Effect(variant.Effect{On: t.step | t.carry, Apply: t.move, KingSafe: true})
	b.Validate(t.validate)
	canWin := material(b)
	b.SideMaterial(canWin)
	b.Material(func(p *variant.Position) variant.Verdict { return max(canWin(p, board.White), canWin(p, board.Black)) })
	b.Spelling(variant.Spelling{Coordinates: t.writeRide, Read: t.read})
	b.Marks(t.marks)
	b.Attach(key{}, t)
	return errors.Join(errs...)
}

func firstRoyal(b *variant.Builder, side board.Color) board.Square {
	for s, pc := range b.Setup() {
		if t, _ := b.Type(pc); t.Royal && pc.Color() == side {
			return s
		}
	}
	return board.NoSquare
}

// addMoves adds the carries and the steps. The rides are there already, as lent moves.
func (t *transporters) addMoves(p *variant.Position, list *variant.MoveList) {
	at := t.markers[p.Turn()].Get(p)
	for _, m := range list.From(at) {
		if m.To() != at && !m.Is(t.carry) {
			list.Add(m.With(t.carry))
		}
	}
	for _, to := range t.neighbors[at] {
		list.AddAction(t.step, at, to)
	}
}

func (t *transporters) move(e *variant.Edit, m variant.Move) { t.markers[e.Mover()].Set(e, m.To()) }

func (t *transporters) validate(p *variant.Position) error {
	for side, marker := range t.markers {
		if marker.Get(p) == board.NoSquare {
			return fmt.Errorf("%v's transporter is not on the board", board.Color(side))
		}
	}
	return nil
}

// material says that any piece can mate as a passenger, unless it is a king that
// gains nothing by riding.
func material(b *variant.Builder) func(*variant.Position, board.Color) variant.Verdict {
	steps := piece.King().Moves
	others := slices.DeleteFunc(b.Pieces(), func(pc variant.Piece) bool {
		t, _ := b.Type(pc)
		return t.Royal && !slices.ContainsFunc(steps, func(step piece.Path) bool { return !hasLeap(t.Moves, step) }) && len(t.Moves) == len(steps)
	})
	return func(p *variant.Position, side board.Color) variant.Verdict {
		if slices.ContainsFunc(others, func(pc variant.Piece) bool { return pc.Color() == side && p.Count(pc) > 0 }) {
			return variant.Alive
		}
		return variant.Abstain
	}
}

// hasLeap reports whether moves have a plain leap, to be made anywhere.
func hasLeap(moves piece.Moves, leap piece.Path) bool {
	return slices.ContainsFunc(moves, func(p piece.Path) bool {
		return p.Step == leap.Step && p.Limit == 1 && p.Use == leap.Use && !p.Initial && p.From.IsZero() && p.Within.IsZero()
	})
}

func (t *transporters) marks(p *variant.Position) []variant.Mark {
	var marks []variant.Mark
	for side, marker := range t.markers {
		marks = append(marks, variant.Mark{Shape: variant.MarkDisc, Square: marker.Get(p), Color: board.Color(side), Label: "transporter"})
	}
	return marks
}
