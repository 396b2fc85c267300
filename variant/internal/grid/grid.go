// Package grid has the mailbox, and the sets of squares that play runs on.
//
// A square has two numbers. Its board.Square is the same on every board, and indexes
// the mailbox. Its ordinal counts only the squares that exist, and indexes bitsets
// and the rows of tables. Indices are masked here, so that no bounds are checked.
package grid

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
)

const squareMask = board.SquareLimit - 1

// A Grid numbers the squares of one board.
type Grid struct {
	ordinals [board.SquareLimit]uint16
	squares  [board.SquareLimit]board.Square
	places   [board.SquareLimit]uint16 // the ordinals, but nowhere for a square that the board lacks

	Full  Bitset // all the squares
	Size  int    // the number of squares
	Words int    // how many words of a Bitset they take

	Hexagons *board.Geometry // the board, if it is of hexagons
}

// New numbers a set of squares, by rank and then by file.
func New(squares board.Set) (g Grid) {
	for s := range g.places {
		g.places[s] = nowhere
	}
	for s := range squares.All() {
		g.ordinals[s], g.places[s], g.squares[g.Size] = uint16(g.Size), uint16(g.Size), s
		g.Full.Add(g.Size)
		g.Size++
	}
	g.Words = (g.Size + 63) / 64
	return g
}

// Has reports whether s is a square of the board.
func (g *Grid) Has(s board.Square) bool { return s <= squareMask && g.places[s&squareMask] != nowhere }

// nowhere is an ordinal that no square has.
const nowhere = board.SquareLimit - 1

// In reports whether a set has s.
func (g *Grid) In(set *Bitset, s board.Square) bool { return set.Has(int(g.places[s&squareMask])) }

// Ordinal returns the number of s, or 0 if it is not on the board.
func (g *Grid) Ordinal(s board.Square) int { return int(g.ordinals[s&squareMask]) }

// Square returns the square that has an ordinal.
func (g *Grid) Square(ordinal int) board.Square { return g.squares[ordinal&squareMask] }

// First returns the first square in word w of a Bitset.
func (g *Grid) First(w int, word uint64) board.Square { return g.Square(FirstOrdinal(w, word)) }

// Bit returns the word that has only s, on a board that fits in one.
func (g *Grid) Bit(s board.Square) uint64 { return 1 << (g.Ordinal(s) & 63) }

// BitIn returns word w of the Bitset that has only s, if that is on the board.
func (g *Grid) BitIn(w int, s board.Square) uint64 {
	if i := g.Ordinal(s); i>>6 == w && g.Has(s) {
		return 1 << (i & 63)
	}
	return 0
}

// InWord returns the squares of word w of a Bitset.
func (g *Grid) InWord(w int) *[64]board.Square {
	return (*[64]board.Square)(g.squares[w&wordMask<<6:][:64])
}

// All returns the squares in order. The slice must not be changed.
func (g *Grid) All() []board.Square { return g.squares[:g.Size] }

// FirstOrdinal returns the first ordinal in word w of a Bitset.
func FirstOrdinal(w int, word uint64) int { return w<<6 + bits.TrailingZeros64(word) }

// Cells are the mailbox: what stands on each square. That of board.NoSquare is
// always empty.
type Cells [board.SquareLimit]code.Piece

// At returns what stands on s.
func (c *Cells) At(s board.Square) code.Piece { return c[s&squareMask] }

// Set changes what stands on s.
func (c *Cells) Set(s board.Square, pc code.Piece) { c[s&squareMask] = pc }

// Eight returns what stands on eight squares, from the multiple of eight at or below s, a byte each. It compiles to one load.
func (c *Cells) Eight(s board.Square) uint64 {
	b := (*[8]code.Piece)(c[s&squareMask&^7:])
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

// Holds reports whether a piece of the given side is on s.
func (c *Cells) Holds(s board.Square, side board.Color) bool {
	pc := c.At(s)
	return pc.IsPiece() && pc.Color() == side
}

// Count returns how many of the squares are occupied, and the last that is.
func (c *Cells) Count(squares []board.Square) (n int, last board.Square) {
	for _, s := range squares {
		if c.At(s) != 0 {
			n, last = n+1, s
		}
	}
	return n, last
}

// Empty reports whether none of the squares is occupied.
func (c *Cells) Empty(squares []board.Square) bool {
	for _, s := range squares {
		if c.At(s) != 0 {
			return false
		}
	}
	return true
}
