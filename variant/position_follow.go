package variant

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A Change is one way in which a position differs from another.
type Change struct {
	// What numbers all that a variant has, from 0: its pieces, as [Variant.Index] does; then its obstacle, whether or not
	// it has one; and then what [Variant.Flags], [Variant.Markers] and [Variant.Counters] yield, in that order.
	What int
	// Square is where, or [board.NoSquare] for a counter.
	Square board.Square
	// By is 1 for what has come to the square and -1 for what has left it, or how much a counter has grown.
	By int
}

// A Follower tells what has changed on the board and in the state of rules, whatever was played, undone or set up
// meanwhile. An evaluation can so be kept up to date for a few additions. The zero Follower has seen an empty
// board with all counters at 0.
type Follower struct {
	v     *Variant
	cells mailbox
	state []int32
	whats []int // by slot
}

// AppendChanges appends how p differs from the position that f last saw, and then has seen p. What has left a square
// comes before what has come to it. If that position was of another variant, f starts afresh.
func (f *Follower) AppendChanges(dst []Change, p *Position) []Change {
	v := p.Variant()
	if f.v != v {
		f.begin(v, len(p.state))
	}
	for _, c := range f.cells.follow(p) {
		if c.old != 0 {
			dst = append(dst, Change{v.whatIs(c.old), c.square, -1})
		}
		if now := p.cells.At(c.square); now != 0 {
			dst = append(dst, Change{v.whatIs(now), c.square, 1})
		}
	}
	for i, now := range p.state[:v.turnState] {
		if old := f.state[i]; old != now {
			dst, f.state[i] = f.appendState(dst, i, old, now), now
		}
	}
	return dst
}

func (v *Variant) whatIs(cell code.Piece) int {
	if !cell.IsPiece() {
		return len(v.pieces)
	}
	return int(v.places[cell]) - 1
}

func (f *Follower) begin(v *Variant, stateSize int) {
	*f = Follower{v: v, cells: newMailbox(v), state: make([]int32, stateSize), whats: make([]int, len(v.rules.slots))}
	next := len(v.pieces) + 1 + len(v.rules.flags)
	for _, wantsMarkers := range []bool{true, false} {
		for i, s := range v.rules.slots {
			if isMarker := s.marker != nil; isMarker == wantsMarkers {
				f.whats[i] = next
				next++
			}
		}
	}
}

// appendState appends the change of an entry of the state.
func (f *Follower) appendState(dst []Change, i int, old, now int32) []Change {
	v := f.v
	if i >= len(v.rules.slots) {
		for differ := uint32(old ^ now); differ != 0; differ &= differ - 1 {
			flag := bits.TrailingZeros32(differ)
			dst = append(dst, Change{len(v.pieces) + 1 + flag, v.grid.Square(i - len(v.rules.slots)), int(now>>flag&1 - old>>flag&1)})
		}
		return dst
	}
	if v.rules.slots[i].marker == nil {
		return append(dst, Change{f.whats[i], board.NoSquare, int(now - old)})
	}
	if old != 0 {
		dst = append(dst, Change{f.whats[i], board.Square(old), -1})
	}
	if now != 0 {
		dst = append(dst, Change{f.whats[i], board.Square(now), 1})
	}
	return dst
}

// A mailbox is a copy of the cells of a position that was seen before. A new one is empty.
type mailbox struct {
	cells   grid.Cells
	blocks  []board.Square // the first of each run of eight cells that has a square
	changes []cellChange
}

// A cellChange is a square whose cell has changed, and what it had.
type cellChange struct {
	square board.Square
	old    code.Piece
}

func newMailbox(v *Variant) (m mailbox) {
	for _, s := range v.grid.All() {
		if first := s &^ 7; len(m.blocks) == 0 || first != m.blocks[len(m.blocks)-1] {
			m.blocks = append(m.blocks, first)
		}
	}
	return m
}

// follow copies p's cells, and returns how they have changed. That lasts until the next call.
func (m *mailbox) follow(p *Position) []cellChange {
	m.changes = m.changes[:0]
	for _, first := range m.blocks {
		for differ := m.cells.Eight(first) ^ p.cells.Eight(first); differ != 0; {
			cell := bits.TrailingZeros64(differ) / 8
			differ &^= 0xff << (8 * cell)
			s := first + board.Square(cell)
			m.changes = append(m.changes, cellChange{s, m.cells.At(s)})
			m.cells.Set(s, p.cells.At(s))
		}
	}
	return m.changes
}
