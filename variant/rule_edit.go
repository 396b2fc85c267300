package variant

import (
	"fmt"

	"github.com/fairy/fairy/board"
)

// An Edit changes a position, on behalf of an [Effect], a [Dialect] or
// [Position.Rearrange]. It keeps the hash up to date, and what it does in an
// effect is undone with the move. It works only while the function that was
// handed it runs.
//
// A change that names a square or a piece that the variant lacks is not made,
// and makes Rearrange or the reading of the FEN fail.
type Edit struct {
	p        *Position
	mover    board.Color
	captures []Captured
	err      error
}

// A Captured is a piece that a move took off the board.
type Captured struct {
	Square board.Square
	Piece  Piece
	flags  int32
}

// Had reports whether the piece had a flag when it was taken.
func (c Captured) Had(f Flag) bool { return c.flags&f.bit != 0 }

// Equal reports whether c == d. It lets go-cmp compare captures.
func (c Captured) Equal(d Captured) bool { return c == d }

// Position returns the position as it has been changed so far.
func (e *Edit) Position() *Position { return orZero(e).p }

// Mover returns the side that made the move. It means nothing outside an effect.
func (e *Edit) Mover() board.Color { return orZero(e).mover }

// Captures returns what the move has taken so far: first what it captured
// itself, then what effects gave to [Edit.Capture]. The slice is only lent.
func (e *Edit) Captures() []Captured { return orZero(e).captures }

// Put places pc on s, or empties s if pc is zero. A piece that replaces another
// keeps its flags. Any castling right that depends on the square is lost.
func (e *Edit) Put(s board.Square, pc Piece) {
	if !e.onBoard(s) {
		return
	}
	if !pc.IsZero() && e.p.v.types[pc.code] == nil {
		e.err = fmt.Errorf("%s has no piece %v", e.p.v.Name(), pc)
		return
	}
	e.p.setCell(s, pc.code)
	if pc.IsZero() {
		e.p.setFlags(s, 0)
	}
}

// Move takes the piece on from to another square with its flags, and reports whether
// it did. A piece that stands there is taken, as by [Edit.Capture]. Where the piece
// must promote it becomes the first of its choices, or if it has none, stays where it was.
func (e *Edit) Move(from, to board.Square) bool {
	if !e.onBoard(from) || !e.onBoard(to) || from == to || e.p.cells[from] == 0 {
		return false
	}
	arrives, ok := e.p.arrival(from, to)
	if ok {
		e.Capture(to)
		e.p.carry(e.p.pickUp(from), to, arrives)
	}
	return ok
}

// Capture takes the piece on s, if there is one, as a capture: it joins
// [Edit.Captures] and resets the half-move clock.
func (e *Edit) Capture(s board.Square) {
	if e.onBoard(s) && e.p.cells[s] != 0 {
		e.captures = append(e.captures, e.p.take(s))
	}
}

func (e *Edit) onBoard(s board.Square) bool {
	if e == nil || e.p == nil {
		return false
	}
	if !e.p.v.grid.Has(s) {
		e.err = fmt.Errorf("%v is not on the board", s)
	}
	return e.p.v.grid.Has(s)
}

func (e *Edit) slot(handle int32) *slot {
	if e == nil || e.p == nil || uint(handle-1) >= uint(len(e.p.v.rules.slots)) {
		return nil
	}
	return &e.p.v.rules.slots[handle-1]
}
