package rule

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
)

// A bitboard is room for any [variant.Bitboard], which can stay on the stack.
type bitboard [(board.MaxSize*board.MaxSize + 63) / 64]uint64

// A numbering has the place of each square in a [variant.Bitboard].
type numbering struct {
	squares []board.Square
	places  [board.SquareLimit]uint16
	words   int
}

func newNumbering(g board.Geometry) *numbering {
	n := &numbering{squares: slices.Collect(g.Squares().All())}
	for i, s := range n.squares {
		n.places[s], n.words = uint16(i), i/64+1
	}
	return n
}

// add adds a square to a set, unless it is NoSquare.
func (n *numbering) add(set *bitboard, s board.Square) {
	if i := n.places[s%board.SquareLimit]; s != board.NoSquare {
		set[i/64] |= 1 << (i % 64)
	}
}

// A shift takes every square of a one-word bitboard a step in one direction.
type shift struct {
	by   int
	onto uint64 // the squares that such a step can end on
}

func (s shift) of(set uint64) uint64 { return bits.RotateLeft64(set, s.by) & s.onto }

// asShifts returns some rays as shifts, or nil if the board is too large or too irregular.
func (n *numbering) asShifts(ways []*ray) (all []shift) {
	if n.words > 1 {
		return nil
	}
	for _, way := range ways {
		var step shift
		for i, s := range n.squares {
			to := int(n.places[way[s]])
			switch {
			case way[s] == board.NoSquare:
			case step.onto != 0 && step.by != to-i:
				return nil
			default:
				step = shift{to - i, step.onto | 1<<to}
			}
		}
		all = append(all, step)
	}
	return all
}
