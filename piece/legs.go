package piece

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/fairy/fairy/board"
)

// maxLegs is the most legs that one path can have.
const maxLegs = 32

// The ways that a leg can lead from the one before. [Left] and [Right] narrow them, and [Sideways] is a right angle.
const (
	Ahead  Directions = 0b0000_0000_0000_0001 // straight on
	Aslant Directions = 0b0100_0000_0000_0100 // by less than a right angle
	Back   Directions = 0b0000_0001_0000_0000 // the way that it came

	// ways has one direction for each eighth of a turn.
	ways = orthogonal | diagonal
)

// Then returns m followed by a further move, which leads some way from m's last step. With way 0 that is
// as nearly ahead as it can. The directions and zones of next count for nothing.
//
// Where m could both move and capture, it now only moves. To capture on the way, use [Moves.CaptureOnly]:
//
//	griffon := Leaper(1, 1).Then(Aslant, Rider(0, 1))
//	locust := Rider(0, 1).CaptureOnly().Then(Ahead, Leaper(0, 1).MoveOnly())
func (m Moves) Then(way Directions, next Moves) (joined Moves) {
	var tails [][]Path
	for _, p := range next {
		tail := append([]Path{p.asLaterLeg(way)}, p.Then...)
		turned := board.Vector{Files: p.Step.Ranks, Ranks: p.Step.Files}
		if slices.ContainsFunc(next, func(q Path) bool { return q.Step == turned }) {
			tail[0].Step = sizeOf(p.Step) // on squares, and not on hexagons, those two are of one size
			tail[0].Step.Levels = abs(p.Step.Levels)
		}
		if !slices.ContainsFunc(tails, func(known []Path) bool { return reflect.DeepEqual(known, tail) }) {
			tails = append(tails, tail)
		}
	}
	for _, tail := range tails {
		joined = append(joined, m.each(func(p *Path) { p.extend(tail...) })...)
	}
	return joined
}

// asLaterLeg returns the first leg of p, with a step that stands for all of its size.
func (p Path) asLaterLeg(way Directions) Path {
	p.Step, p.Way = board.Vector{Files: abs(p.Step.Files), Ranks: abs(p.Step.Ranks), Levels: abs(p.Step.Levels)}, way&ways
	p.Turn, p.Then, p.Initial, p.Chain = board.Vector{}, nil, false, false
	p.From, p.Within, p.Onto = board.Zone{}, board.Zone{}, board.Zone{}
	return p
}

func (p *Path) extend(legs ...Path) {
	if last := p.lastLeg(); last.Use&Move != 0 {
		last.Use &^= takings
	}
	p.Then = append(p.Then, legs...)
}

// leg returns one of a path's legs, counted from 0, to be changed in place.
func (p *Path) leg(i int) *Path {
	if i == 0 {
		return p
	}
	return &p.Then[i-1]
}

func (p *Path) lastLeg() *Path { return p.leg(len(p.Then)) }

// Mounting returns m as a leg that ends on any piece, and leaves it. [Moves.Then] must lead on from there.
func (m Moves) Mounting() Moves { return m.each(func(p *Path) { p.lastLeg().Use = Mount }) }

// Returning returns m followed by a way back to where its last leg began. A capture is then made as by a rifle.
func (m Moves) Returning() Moves {
	return m.each(func(p *Path) {
		limit := p.lastLeg().Limit
		p.extend(Path{Way: Back, Limit: limit, Matches: limit != 1, Use: Move | Capture})
	})
}

// Swapping returns m as a way to change places with a piece of either side.
func (m Moves) Swapping() Moves {
	return m.each(func(p *Path) {
		p.lastLeg().Use = Capture | CaptureOwn
		p.Use |= Unload
	})
}

// Pushing returns m as a way to take the place of a piece of either side, which goes one step on to an empty square.
func (m Moves) Pushing() Moves {
	return m.Mounting().each(func(p *Path) {
		p.extend(Path{Way: Ahead, Limit: 1, Use: Move}, Path{Way: Back, Limit: 1, Use: Capture | CaptureOwn | Unload})
	})
}

// Circling returns m as a ride that turns one way at each step. The rose is Leaper(1, 2).Circling(Aslant).
func (m Moves) Circling(way Directions) Moves {
	return m.each(func(p *Path) { p.Veer, p.Zigzag, p.Limit = way&ways, false, asRide(p.Limit) })
}

// Zigzagging returns m as a ride that turns to each side in turn. The crooked bishop is Rider(1, 1).Zigzagging(Sideways).
func (m Moves) Zigzagging(way Directions) Moves {
	return m.Circling(way).each(func(p *Path) { p.Zigzag = true })
}

func asRide(limit int) int {
	if limit == 1 {
		return 0
	}
	return limit
}

// Chained returns m as captures that must go on for as long as they can, as in draughts. See [Path.Chain].
func (m Moves) Chained() Moves { return m.each(func(p *Path) { p.Chain = true }) }

// validateLegs reports what is wrong with the way that a path's legs fit together.
func (p Path) validateLegs() error {
	if p.IsSimple() && !p.Chain {
		return nil
	}
	if len(p.Then) >= maxLegs {
		return fmt.Errorf("%d legs are more than the limit of %d", len(p.Then)+1, maxLegs)
	}
	last, mustTake, doesMore := p.lastLeg(), false, false
	for i, leg := range append([]Path{p}, p.Then...) {
		isLast := i == len(p.Then)
		hasZone := !leg.From.IsZero() || !leg.Within.IsZero() || !leg.Onto.IsZero()
		switch err := leg.validateLeg(); {
		case err != nil:
			return fmt.Errorf("leg %d: %w", i+1, err)
		case i > 0 && (len(leg.Then) > 0 || leg.Turn != board.Vector{} || leg.Initial || leg.Chain || hasZone):
			return fmt.Errorf("leg %d has what only a first leg can: further legs, a bend, a zone, Initial or Chain", i+1)
		case !isLast && (leg.Hop != 0 || leg.Use&EnPassant != 0):
			return fmt.Errorf("leg %d hops or captures en passant, which only the last can", i+1)
		case isLast && leg.Use&Mount != 0:
			return errors.New("a move cannot end on a piece that it leaves there")
		}
		doesMore = doesMore || leg.Jump > 0 || leg.Use > Move|Capture|EnPassant || !isLast && leg.Use != Move
		mustTake = mustTake || leg.Use&(Move|Mount) == 0
	}
	switch {
	case last.Use&EnPassant != 0 && (doesMore || last.Hop != 0 && !p.IsSimple()):
		return errors.New("a capture en passant must be all that a move does")
	case p.Chain && (!mustTake || last.Use != Move || p.Uses()&Unload != 0):
		return errors.New("a chain must capture on its way, and end on an empty square")
	}
	return nil
}
