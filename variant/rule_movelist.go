package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
)

// A MoveList is the candidate moves of a position, which a callback given to
// [Builder.AddMoves] may extend. Its methods ignore a move that the board does
// not allow, so a rule need not test for that. They do not look for duplicates.
type MoveList struct {
	p     *Position
	moves []Move
	found []Move // for From
}

func (l *MoveList) position() *Position {
	if l == nil {
		return nil
	}
	return l.p
}

// Moves returns the list as it is now. The slice is only lent, and does not
// grow as moves are added.
func (l *MoveList) Moves() []Move {
	l = orZero(l)
	return l.moves[:len(l.moves):len(l.moves)]
}

// From returns the moves in the list that the piece on a square makes. The slice
// is only lent, until From is next called.
func (l *MoveList) From(s board.Square) []Move {
	if l.position() == nil || !l.p.cells.Holds(s, l.p.turn) {
		return nil
	}
	room, n, want := slices.Grow(l.found[:0], len(l.moves))[:len(l.moves)], 0, code.NewMove(0, s, board.NoSquare)
	for _, m := range l.moves {
		if m.bits&(code.FromField|code.Detached) == want {
			room[n] = m
			n++
		}
	}
	l.found = room[:n]
	return slices.Clip(l.found)
}

// Add adds a move of the list again, changed by [Move.With] or [Move.WithValue].
func (l *MoveList) Add(m Move) {
	if l != nil && m.Is(ruleKinds) {
		l.moves = append(l.moves, m)
	}
}

// AddMove adds a move of kind k by which the mover's piece on from goes to an
// empty square or captures, promoting as it would by any other move.
func (l *MoveList) AddMove(k Kind, from, to board.Square) {
	p := l.position()
	if p == nil || !p.v.grid.Has(from) || !p.v.grid.Has(to) || !p.cells.Holds(from, p.turn) || from != to && p.cells.Holds(to, p.turn) {
		return
	}
	m := newMove(p.cells[from], from, to, 0).With(k)
	if p.cells.Holds(to, p.turn.Other()) {
		m.bits |= code.Capture
	}
	l.moves = p.appendPromoting(l.moves, m)
}

// AddDrop adds a move of kind k that puts a new piece of the mover's on an empty
// square. It is written like "N@f3".
func (l *MoveList) AddDrop(k Kind, pc Piece, to board.Square) {
	if p := l.position(); p != nil && p.v.grid.Has(to) && p.cells.At(to) == 0 && pc.Color() == p.turn && p.v.types[pc.code] != nil {
		l.moves = append(l.moves, newMove(pc.code, board.NoSquare, to, detached).With(k))
	}
}

// AddAction adds a move of kind k in which no piece takes part, and which does
// only what effects make it do. It has two squares for them to read, of which
// from may be [board.NoSquare]. See [KindSpec.Symbol].
func (l *MoveList) AddAction(k Kind, from, to board.Square) {
	if p := l.position(); p != nil && p.v.grid.Has(to) && (from == board.NoSquare || p.v.grid.Has(from)) {
		l.moves = append(l.moves, newMove(0, from, to, detached).With(k))
	}
}
