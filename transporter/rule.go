// Package transporter has Transporter Chess, invented by Torben Osted, and its
// rule, which can be added to any variant.
//
// Each side has a transporter, a token that lies under the pieces. Instead of an
// ordinary move, a player may step it one square. A piece that stands on its own
// side's transporter may carry it along on any move, or ride it one square in
// any direction, capturing if need be. The full rules are in docs/transporter.md.
//
// A later rule finds the markers with [variant.Builder.State], under the name
// "transporter". Its effects may put them on any square or take them off the
// board, and are then not KingSafe.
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

// Settings give each side a transporter: a token that lies under the pieces and steps as a king does, alone or
// with the piece on it. With no option set, it is the published rule.
type Settings struct {
	// White and Black are where the transporters start. The default is under the
	// side's first royal piece.
	White, Black board.Square

	// MoreWhite and MoreBlack are where further transporters start. Each acts as the
	// first does, and two of one side never share a square.
	MoreWhite, MoreBlack []board.Square

	// Without lists the sides that have no transporter.
	Without []board.Color

	// Neutral are where further transporters start that both sides may use as their own.
	// None shares a square with any other transporter.
	Neutral []board.Square

	// Step is how a transporter goes alone, and Ride how it goes with a passenger. Each is
	// by default as a king does; the zero move, O, as a Step means that it never steps.
	//
	// A step captures nothing, and no piece blocks it. If it is a hop, it needs a piece to go over.
	Step, Ride piece.Moves

	// Capturable makes a piece that arrives on an enemy transporter take it off the board.
	Capturable bool

	// Letter stands for the transporter in moves and, in lower case, in FEN. The
	// default is T. No piece may have it as its symbol.
	Letter string
}

// Rule returns the published rule.
func Rule() Settings { return Settings{} }

var sides = [2]board.Color{board.White, board.Black}

// An owner is White, Black or neutral.
type owner int

const neutral owner = 2

func (o owner) String() string {
	if o == neutral {
		return "the neutral"
	}
	return board.Color(o).String() + "'s"
}

// starts returns where each owner's transporters start, with [board.NoSquare] for the default.
func (s Settings) starts(g board.Geometry) ([neutral + 1][]board.Square, error) {
	starts := [...][]board.Square{
		board.White: append([]board.Square{s.White}, s.MoreWhite...),
		board.Black: append([]board.Square{s.Black}, s.MoreBlack...),
		neutral:     s.Neutral,
	}
	for _, side := range sides {
		if !slices.Contains(s.Without, side) {
			continue
		}
		if squares := board.SetOf(starts[side]...); squares.Len() > 0 {
			return starts, fmt.Errorf("%v is to have no transporter, and yet has one on %v", side, g.Names(squares))
		}
		starts[side] = nil
	}
	switch {
	case slices.Contains(s.Neutral, board.NoSquare):
		return starts, errors.New("a neutral transporter needs a square")
	case s.Capturable && len(starts[board.White])+len(starts[board.Black]) == 0:
		return starts, errors.New("only a side's own transporter can be captured, and neither side has one")
	}
	return starts, nil
}

// transporters is the rule as installed in one variant.
type transporters struct {
	settings    Settings
	letter      string                        // in lower case
	owned       [neutral + 1][]variant.Marker // by owner
	usable      [2][]variant.Marker           // each side's own, and the neutral ones
	step, carry variant.Kind                  // a ride is a carry too, by a move that the transporter lends
	steps       [2]*stepTable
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
	starts, startsErr := s.starts(b.Board())
	steps, stepErr := newStepTables(b, s.Step)
	if err := errors.Join(startsErr, stepErr, checkMoves(b, "ride", s.Ride)); err != nil {
		return err
	}
	t := &transporters{settings: s, letter: strings.ToLower(letter), steps: steps}
	t.step = b.Kind(variant.KindSpec{Name: "transporter step", Symbol: letter, WhyNot: t.whyNoStep})
	t.carry = b.Kind(variant.KindSpec{
		Name: "carry or ride", Lent: "ride", Unlent: "carry", SANSuffix: "/" + letter, CoordinateSuffix: t.letter, WhyNot: t.whyNoCarry,
	})
	err := t.declare(b, starts)
	t.declareMoves(b)
	b.Validate(t.validate)
	t.holdSetupTo(b, starts)
	b.Material(material(b, t.ride(b.Board())))
	b.Spelling(variant.Spelling{On: t.carry, Coordinates: t.writeRide, Read: t.read})
	b.Marks(t.marks)
	b.Explain(t.explain)
	b.Advise(variant.Advice{Score: t.score, Symmetric: s.Step == nil && s.Ride == nil})
	b.Attach(key{}, t)
	return err
}

// checkMoves reports what is wrong with the descriptor of the step or the ride.
func checkMoves(b *variant.Builder, what string, moves piece.Moves) error {
	if err := moves.Validate(b.Board()); err != nil {
		return fmt.Errorf("the %s: %w", what, err)
	}
	if slices.ContainsFunc(moves, func(p piece.Path) bool { return p.Initial || p.Uses()&piece.EnPassant != 0 }) {
		return fmt.Errorf("the %s cannot be initial or capture en passant; for a pawn's moves, give fmWfcF", what)
	}
	return nil
}

// ride returns the moves that a transporter lends.
func (t *transporters) ride(g board.Geometry) piece.Moves {
	if len(t.settings.Ride) > 0 {
		return t.settings.Ride
	}
	return kingMoves(g)
}

// oneEach reports whether each side has just one transporter to use.
func (t *transporters) oneEach() bool {
	return len(t.usable[board.White]) == 1 && len(t.usable[board.Black]) == 1
}

// declare makes a marker for each transporter.
func (t *transporters) declare(b *variant.Builder, starts [neutral + 1][]board.Square) error {
	var errs [len(starts)]error
	for i, squares := range starts {
		spec := variant.MarkerSpec{Name: "transporter", Key: t.letter, Lends: t.ride(b.Board()), Kind: t.carry, Exclusive: true}
		if owner(i) == neutral {
			spec.Neutral = true
		} else {
			spec.Owner = board.Color(i)
		}
		for _, start := range squares {
			spec.Start = cmp.Or(start, firstRoyal(b, spec.Owner))
			if spec.Start == board.NoSquare {
				errs[i] = fmt.Errorf("%v has no royal piece for its transporter to start under; give it a square", spec.Owner)
			}
			t.owned[i] = append(t.owned[i], b.Marker(spec))
		}
	}
	for _, side := range sides {
		t.usable[side] = slices.Concat(t.owned[side], t.owned[neutral])
	}
	return errors.Join(errs[:]...)
}

// holdSetupTo refuses a set-up whose own field puts a transporter elsewhere than the settings do.
func (t *transporters) holdSetupTo(b *variant.Builder, starts [neutral + 1][]board.Square) {
	if board.SetOf(slices.Concat(starts[:]...)...).Len() == 0 {
		return
	}
	b.Dialect(variant.Dialect{
		Read:  func(_ *variant.Edit, fields []string) ([]string, error) { return fields, nil },
		Write: func(_ *variant.Position, fields []string) []string { return fields },
		Finish: func(e *variant.Edit, _ []string) error {
			for i, squares := range starts {
				missing := board.SetOf(squares...).Minus(board.SetOf(squaresOf(e.Position(), t.owned[i])...))
				if e.IsSetup() && missing.Len() > 0 {
					return fmt.Errorf("its field %s= contradicts the rule's square %v; change one, or leave the field out", t.letter,
						e.Position().Variant().Board().Names(missing))
				}
			}
			return nil
		},
	})
}

func firstRoyal(b *variant.Builder, side board.Color) board.Square {
	for s, pc := range b.Setup() {
		if t, _ := b.Type(pc); t.Royal && pc.Color() == side {
			return s
		}
	}
	return board.NoSquare
}

// squaresOf returns where those of some transporters are that are on the board.
func squaresOf(p *variant.Position, markers []variant.Marker) (squares []board.Square) {
	for _, marker := range markers {
		if s := marker.Get(p); s != board.NoSquare {
			squares = append(squares, s)
		}
	}
	return squares
}

// isShared reports whether another rule has found the transporters, and so may put them anywhere.
func (t *transporters) isShared(v *variant.Variant) bool {
	return slices.ContainsFunc(t.owned[:], func(markers []variant.Marker) bool { return len(markers) > 0 && markers[0].IsShared(v) })
}

func (t *transporters) validate(p *variant.Position) error {
	if t.isShared(p.Variant()) {
		return nil
	}
	for i, markers := range t.owned {
		whose, squares := owner(i), squaresOf(p, markers)
		mayBeGone := t.settings.Capturable && whose != neutral
		switch set := board.SetOf(squares...); {
		case len(squares) < len(markers) && !mayBeGone:
			return fmt.Errorf("%v transporter is not on the board", whose)
		case set.Len() < len(squares):
			return fmt.Errorf("two of %v transporters share a square", whose)
		case whose != neutral && slices.ContainsFunc(squaresOf(p, t.owned[neutral]), set.Has):
			return fmt.Errorf("%v transporter shares a square with a neutral one", whose)
		}
	}
	return nil
}

// marks shows a neutral transporter as a disc of each side's, which diagrams draw as two halves.
func (t *transporters) marks(p *variant.Position) (marks []variant.Mark) {
	for _, side := range sides {
		for _, s := range squaresOf(p, t.owned[side]) {
			marks = append(marks, variant.Mark{Shape: variant.MarkDisc, Square: s, Color: side, Label: "transporter"})
		}
		for _, s := range squaresOf(p, t.owned[neutral]) {
			marks = append(marks, variant.Mark{Shape: variant.MarkDisc, Square: s, Color: side, Label: "share of a neutral transporter"})
		}
	}
	return marks
}
