package solve

import (
	"math"
	"sync/atomic"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// An ending has a slot for each of its men, and then one for each marker of the variant's. A capture empties a slot,
// and a promotion changes what is in one.

// mostSlots is more than fit in memory, on any but the smallest boards.
const mostSlots = 8

// A material is all that a position has but for squares and the side to move.
type material struct {
	slots    [mostSlots]occupant
	counters string // the values, as varints
}

// An occupant is what a slot holds. The zero occupant is nothing.
type occupant struct {
	piece    variant.Piece
	flags    uint8 // a bit for each of the variant's that the piece has
	isMarker bool
}

// A spot is the number of a square, from 0. That of an empty slot is 0 too.
type spot = uint16

// A place is a position of an ending.
type place struct {
	part    *part
	squares [mostSlots]spot
	turn    board.Color
}

// A part is the positions of one material. They are numbered by the side to move, and then by the slots' squares.
// The first slot that is filled has only one of each set of squares that symmetry exchanges.
type part struct {
	material
	group             *group
	filled            []int // slots
	men               int   // how many of those hold pieces
	perSide, perFirst uint64

	values    []atomic.Uint32 // two in each
	now, next bitmap          // the positions to look at in this round, and the next
	restless  bitmap          // those to look at in every round; see reader.isExposed
	entrances []*entrance
}

func newPart(m material, g *group) *part {
	t := &part{material: m, group: g}
	for slot, o := range m.slots {
		if o != (occupant{}) {
			t.filled = append(t.filled, slot)
		}
		if !o.piece.IsZero() {
			t.men++
		}
	}
	size := math.Pow(float64(len(g.copies)), float64(max(len(t.filled)-1, 0)))
	t.perFirst = uint64(min(size, math.MaxInt64>>16)) // which is refused long before
	t.perSide = t.perFirst * uint64(len(g.firsts))
	return t
}

func (t *part) size() uint64 { return 2 * t.perSide }

// bytes returns the memory that allocate takes.
func (t *part) bytes() uint64 {
	const bitsPerPosition = 16 + 3
	return t.size() * bitsPerPosition / 8
}

func (t *part) allocate() {
	t.values = make([]atomic.Uint32, t.size()/2)
	t.now, t.next, t.restless = newBitmap(t.size()), newBitmap(t.size()), newBitmap(t.size())
}

// orders returns how many times the part has each position, as men that are alike can change slots.
func (t *part) orders() int64 {
	orders := int64(1)
	for i, slot := range t.filled[:t.men] {
		alike := int64(1)
		for _, earlier := range t.filled[:i] {
			if t.slots[earlier] == t.slots[slot] {
				alike++
			}
		}
		orders *= alike
	}
	return orders
}

// first returns the square of the first slot that is filled.
func (at *place) first() spot {
	if len(at.part.filled) == 0 {
		return 0
	}
	return at.squares[at.part.filled[0]]
}

// index returns the number of a position that symmetry makes of a place.
func (at *place) index() uint64 { return at.indexBy(at.part.group.toFirst[at.first()][0]) }

// indexBy is index by one of the maps that take the first slot to a square that the part has for it.
func (at *place) indexBy(image []spot) uint64 {
	t := at.part
	index := uint64(t.group.rank[image[at.first()]])
	for i := 1; i < len(t.filled); i++ {
		index = index*uint64(len(image)) + uint64(image[at.squares[t.filled[i]]])
	}
	return uint64(at.turn)*t.perSide + index
}

func (t *part) placeOf(index uint64) place {
	at := place{part: t}
	if index >= t.perSide {
		at.turn, index = board.Black, index-t.perSide
	}
	squares := uint64(len(t.group.copies))
	for i := len(t.filled) - 1; i > 0; i-- {
		at.squares[t.filled[i]], index = spot(index%squares), index/squares
	}
	if len(t.filled) > 0 {
		at.squares[t.filled[0]] = t.group.firsts[index]
	}
	return at
}

// isApart reports whether no two men share a square.
func (at *place) isApart() bool {
	men := at.part.filled[:at.part.men]
	for i, slot := range men {
		for _, other := range men[:i] {
			if at.squares[slot] == at.squares[other] {
				return false
			}
		}
	}
	return true
}

// mapped returns the place with each square replaced by its image.
func (at *place) mapped(image []spot) place {
	other := *at
	for _, slot := range at.part.filled {
		other.squares[slot] = image[at.squares[slot]]
	}
	return other
}

// A value is what is known of a position: one of the constants, or who wins in how many plies.
type value uint16

const (
	open value = iota // a draw, if it stays so
	impossible
	drawn // the game is over
	_
	firstWin

	mostPlies = (math.MaxUint16 - int(firstWin)) / 2
)

func won(side board.Color, plies int) value { return firstWin + value(2*plies) + value(side) }

func (v value) isWin() bool         { return v >= firstWin }
func (v value) winner() board.Color { return board.Color(v & 1) }
func (v value) plies() int          { return int(v-firstWin) / 2 }

// next returns the value of a position whose best move leads to one with v.
func (v value) next() value {
	if !v.isWin() {
		return open
	}
	return won(v.winner(), v.plies()+1)
}

// moves returns how many moves the winner makes, if a side begins.
func (v value) moves(turn board.Color) int {
	if turn == v.winner() {
		return (v.plies() + 1) / 2
	}
	return v.plies() / 2
}

func (t *part) value(index uint64) value { return value(t.values[index/2].Load() >> (index % 2 * 16)) }

// settle gives an open position its value.
func (t *part) settle(index uint64, v value) { t.values[index/2].Or(uint32(v) << (index % 2 * 16)) }

// A bitmap is a set of a part's positions.
type bitmap []atomic.Uint64

func newBitmap(size uint64) bitmap { return make(bitmap, (size+63)/64) }

func (b bitmap) add(index uint64) {
	if word, bit := &b[index/64], uint64(1)<<(index%64); word.Load()&bit == 0 {
		word.Or(bit)
	}
}
