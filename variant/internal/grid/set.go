package grid

import "github.com/fairy/fairy/board"

// A Bitset has a bit for each square, by ordinal.
type Bitset [wordMask + 1]uint64

const wordMask = board.SquareLimit/64 - 1

// Word returns the bits of the ordinals from 64w on.
func (b *Bitset) Word(w int) uint64 { return b[w&wordMask] }

// SetWord replaces the bits of the ordinals from 64w on.
func (b *Bitset) SetWord(w int, word uint64) { b[w&wordMask] = word }

// Add sets the bit of an ordinal.
func (b *Bitset) Add(ordinal int) { b[ordinal>>6&wordMask] |= 1 << (ordinal & 63) }

// Has reports whether the bit of an ordinal is set.
func (b *Bitset) Has(ordinal int) bool { return b[ordinal>>6&wordMask]>>(ordinal&63)&1 != 0 }

// Flip changes the bit of an ordinal.
func (b *Bitset) Flip(ordinal int) { b[ordinal>>6&wordMask] ^= 1 << (ordinal & 63) }

// A Set is a set of squares that, unlike a board.Set, is read and changed in place.
type Set [board.SquareLimit / 64]uint64

// NewSet returns a Set of the same squares.
func NewSet(squares board.Set) (set Set) {
	for s := range squares.All() {
		set.Add(s)
	}
	return set
}

// Has reports whether s is in the set.
func (set *Set) Has(s board.Square) bool { return set[s&squareMask/64]>>(s%64)&1 != 0 }

// Add adds a square, and reports whether it is new.
func (set *Set) Add(s board.Square) bool {
	word, bit := &set[s&squareMask/64], uint64(1)<<(s%64)
	added := *word&bit == 0
	*word |= bit
	return added
}

// Union adds the squares of another set.
func (set *Set) Union(other *Set) {
	for i, word := range other {
		set[i] |= word
	}
}
