package grid

import "github.com/fairy/fairy/board"

// Classes is how many classes each side's types of piece are sorted into. With more types than
// that, some share one.
const Classes = 8

// ClassSets have one word of a Bitset for each class of one side's pieces.
type ClassSets [Classes]uint64

// Intersect returns the squares that a and b both have in the same class.
func (a *ClassSets) Intersect(b *ClassSets) uint64 {
	return a[0]&b[0] | a[1]&b[1] | a[2]&b[2] | a[3]&b[3] | a[4]&b[4] | a[5]&b[5] | a[6]&b[6] | a[7]&b[7]
}

// Union adds the squares of b, class by class.
func (a *ClassSets) Union(b *ClassSets) {
	for i, set := range b {
		a[i] |= set
	}
}

// MaxWords is how many words of a Bitset the largest board takes.
const MaxWords = (board.MaxSize*board.MaxSize + 63) / 64
