// Package conveyor has Conveyor Chess, invented by Zachary Catlin, and its rule
// of belts, which can be added to any variant.
//
// A belt is a row of arrows on the board. A move that reaches an arrow ends
// there, and a piece that stands on one has no move but to the square that it
// points at. The full rules are in docs/conveyor.md.
package conveyor

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// A Route is the squares of one belt, in order. Each has an arrow to the next,
// and the last has none. A route that ends on one of its own squares is a loop,
// and one that ends on another route's joins it. The squares need not touch.
// On parallel levels, a route that names no level is on each.
type Route []string

// Belt returns the route over the given squares, such as "a4", "b4", "c4".
func Belt(squares ...string) Route { return slices.Clone(squares) }

// Settings put belts of arrows on the board. A piece on an arrow can only follow it, and a ride stops on the first that it meets.
type Settings struct {
	// Belts are the arrows. A square can have only one.
	Belts []Route

	// White and Black are further belts, for that side's pieces alone. To the other side their
	// squares are ordinary ones, unless it has arrows there too.
	White, Black []Route

	// Speed is how many arrows a belt move follows, up to 99. The default is 1. As on ice, the piece
	// goes as far as it can: it captures the first enemy that it meets, and halts before a friend.
	Speed int

	// Switchable declares a counter with the name and FEN key "belts", for later rules to find by
	// [variant.Builder.State] and set. At 0 the belts run, at 1 they are reversed, and at 2 they are
	// stopped, which makes their squares ordinary. An effect that sets it is not KingSafe.
	Switchable bool

	// Compulsory makes a side that has a legal belt move play one.
	Compulsory bool

	// NoCapture keeps belt moves from capturing, so that a piece on an arrow
	// attacks nothing.
	NoCapture bool

	// Crossers are the symbols of pieces that may ride on past an empty arrow.
	Crossers []string

	// Moving makes all that stands on a belt move along it after every turn, at once, by Speed
	// squares. Nothing is captured: a piece whose next square stays occupied waits. Where belts
	// join, the one that is listed first goes first. Legality is judged after the shift.
	Moving bool
}

// Rule returns the published rule, with the given belts.
func Rule(belts ...Route) Settings { return Settings{Belts: slices.Clone(belts)} }

// An arrowKey is the square of an arrow, under which its target is attached.
type arrowKey string

// The values of the counter "belts".
const (
	running = iota
	reversed
	stopped
)

const maxSpeed = 99

var sides = [2]board.Color{board.White, board.Black}

// belts is the rule as installed in one variant.
type belts struct {
	Settings
	state    variant.Counter // zero, and so always running, unless Switchable
	networks [stopped + 1]*network
}

// Install implements [variant.Rule].
func (s Settings) Install(b *variant.Builder) error {
	b.Name("belts")
	if s.Speed < 0 || s.Speed > maxSpeed {
		return fmt.Errorf("the speed must be from 1 to %d, not %d", maxSpeed, s.Speed)
	}
	s.Speed = max(s.Speed, 1)
	forward, err := s.network(b.Board())
	r := &belts{Settings: s, networks: [...]*network{running: forward, reversed: forward.reverse(), stopped: {}}}
	belt := b.Kind(variant.KindSpec{Name: "belt move", WhyNot: r.whyNot})
	if s.Switchable {
		r.state = b.Counter(variant.CounterSpec{Name: "belts", Key: "belts", Max: stopped, Optional: true})
		r.lay(b, reversed, belt)
	}
	r.lay(b, running, belt)
	for _, a := range forward.arrows {
		if forward.isShared(a) {
			b.Attach(arrowKey(a.from.String()), a.to)
		}
	}
	if s.Speed > 1 {
		b.Ban(variant.Ban{Reason: "a belt carries a piece as far as it can", On: belt, If: r.haltsEarly})
	}
	if s.Compulsory {
		b.Preference(variant.Preference{Reason: "a belt move must be made", On: belt})
	}
	if s.Moving {
		b.Effect(variant.Effect{EndOfTurn: true, Orderly: true, Apply: r.shift})
	}
	b.Explain(r.explain)
	// A king on a belt does not guard the squares around it, so even the other king can mate it.
	b.Material(func(*variant.Position) variant.Verdict { return variant.Alive })
	b.Marks(r.marks)
	return err
}

// now returns the arrows as they are in a position.
func (r *belts) now(p *variant.Position) *network { return r.networks[r.state.Get(p)] }

// lay declares the arrows of one state.
func (r *belts) lay(b *variant.Builder, state int, belt variant.Kind) {
	use := piece.Move | piece.Capture
	if r.NoCapture {
		use = piece.Move
	}
	n := r.networks[state]
	for _, a := range n.arrows {
		for _, side := range sides {
			if n.next[side][a.from] == a.to {
				b.Replace(a.from, nil, belt, variant.Terrain{
					Only: []board.Color{side}, Switch: r.state, Value: state, Stops: true, Crossers: r.Crossers,
					Track: n.track(nil, side, a.from, r.Speed), TrackUse: use,
				})
			}
		}
	}
}

// haltsEarly reports whether a belt move ends on an empty square from which the belt would carry its piece on.
func (r *belts) haltsEarly(p *variant.Position, m variant.Move) bool {
	var buf [maxSpeed]board.Square
	track := r.now(p).track(buf[:0], p.Turn(), m.From(), r.Speed)
	i := slices.Index(track, m.To())
	if i < 0 || i == len(track)-1 || !isVacant(p, m.To()) {
		return false
	}
	ahead := p.At(track[i+1])
	return isVacant(p, track[i+1]) || !r.NoCapture && !ahead.IsZero() && ahead.Color() != p.Turn()
}

// marks has one arrow for each square. Where the sides' differ, it is that of the piece there, or else of the side to move.
func (r *belts) marks(p *variant.Position) (marks []variant.Mark) {
	n := r.now(p)
	for _, a := range n.arrows {
		side := p.Turn()
		if pc := p.At(a.from); !pc.IsZero() {
			side = pc.Color()
		}
		if n.next[side][a.from] == board.NoSquare {
			side = side.Other()
		}
		switch {
		case n.isShared(a):
			marks = append(marks, variant.Mark{Shape: variant.MarkArrow, Square: a.from, To: a.to, Label: "belt"})
		case n.next[side][a.from] == a.to:
			marks = append(marks, variant.Mark{Shape: variant.MarkArrow, Square: a.from, To: a.to, Color: side, Label: "belt"},
				variant.Mark{Shape: variant.MarkBadge, Square: a.from, Label: side.String() + "'s arrow"})
		}
	}
	if state := r.state.Get(p); state != running {
		marks = append(marks, variant.Mark{Shape: variant.MarkNote, Label: "The belts are " + stateWords[state]})
	}
	return marks
}

// Next returns the square that the arrow on s points at, or [board.NoSquare] if v has no arrow there
// for both sides. It takes the belts to be running; [variant.Position.Marks] has a position's arrows.
func Next(v *variant.Variant, s board.Square) board.Square {
	to, _ := v.Attached(arrowKey(s.String())).(board.Square)
	return to
}
