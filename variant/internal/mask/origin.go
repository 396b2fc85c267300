// Package mask has the tables of the kernel, which finds moves with masks instead of
// steps on a board whose squares fit in one word. They are made from the step
// programs, and take only those that have a simple enough shape.
package mask

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/program"
)

// An Origin is a program.Origin as masks.
type Origin struct {
	Base           code.Move
	First          uint64 // the squares that nothing can block
	Quiet, Capture uint64 // where it may go if it gets there
	Rays           *RayPair
	Exits          uint64 // First, or none if it is stepped
	Stepped        uint64 // its own square if the masks are not all that there is to its moves
	Promotes       bool   // it is stepped only because it may promote
	Guard          *Guard // nil unless the piece is royal
}

// A Row has one piece's origins, by ordinal.
type Row [64]Origin

// A RayPair is a ray whose ordinals rise from the piece, and one whose ordinals
// fall. They form a list, which takes fewer registers to walk than a slice.
type RayPair struct {
	Up, Down uint64
	Next     *RayPair
}

// Rise returns a rising ray as far as its first occupied square.
func Rise(ray, occupied uint64) uint64 {
	blockers := ray & occupied
	return ray & (blockers ^ (blockers - 1))
}

// Fall returns a falling ray as far as its first occupied square.
func Fall(ray, occupied uint64) uint64 {
	blocker := (bits.Len64(ray&occupied|1) - 1) & 63
	return ray >> blocker << blocker
}

// Reach returns the squares that the piece gets to.
func (o *Origin) Reach(occupied uint64) uint64 {
	reach := o.First
	for r := o.Rays; r != nil; r = r.Next {
		reach |= Rise(r.Up, occupied) | Fall(r.Down, occupied)
	}
	return reach
}

// Allows returns the squares that the piece may move to or capture on, if it gets there.
func (o *Origin) Allows(occupied, enemy uint64) uint64 {
	return o.Quiet&^occupied | o.Capture&enemy
}

// Targets returns the squares that the piece has moves to. It is too large to be
// inlined, so the hottest loop spells it out.
func (o *Origin) Targets(occupied, enemy uint64) uint64 {
	return o.Reach(occupied) & o.Allows(occupied, enemy)
}

// NewRow returns the masks of a piece's origins, and whether all of them reach just
// what their steps do. One that does not may go anywhere, for all that it says.
func NewRow(g *grid.Grid, origins []program.Origin) (row *Row, exact bool) {
	row, exact = new(Row), true
	for i, o := range origins {
		masks, ok := newOrigin(g, o)
		if !ok {
			masks, exact = Origin{Quiet: ^uint64(0)}, false
		}
		masks.Base, masks.Exits = o.Base, masks.First
		if !ok || slices.ContainsFunc(o.Steps, func(s program.Step) bool {
			return s.Move()&code.LongStep != 0 || s.Look() == board.NoSquare
		}) {
			masks.Exits, masks.Stepped = 0, 1<<i
		} else if o.Promotes {
			masks.Exits, masks.Stepped, masks.Promotes = 0, 1<<i, true
		}
		row[i] = masks
	}
	return row, exact
}

func newOrigin(g *grid.Grid, o program.Origin) (m Origin, exact bool) {
	runs, exact := o.Runs()
	var up, down []uint64
	for _, run := range runs {
		var squares uint64
		for _, s := range run {
			bit := g.Bit(s.Square())
			squares |= bit
			m.Quiet |= bit * uint64(s.May()&piece.Move)
			m.Capture |= bit * uint64(s.May()/piece.Capture)
		}
		m.First |= g.Bit(run[0].Square())
		switch {
		case len(run) == 1:
		case slices.IsSortedFunc(run, func(a, b program.Step) int { return cmp.Compare(a.Square(), b.Square()) }):
			up = append(up, squares)
		case slices.IsSortedFunc(run, func(a, b program.Step) int { return cmp.Compare(b.Square(), a.Square()) }):
			down = append(down, squares)
		default:
			exact = false
		}
	}
	pairs := make([]RayPair, max(len(up), len(down)))
	for i, ray := range up {
		pairs[i].Up = ray
	}
	for i, ray := range down {
		pairs[i].Down = ray
	}
	for i := range pairs {
		pairs[i].Next, m.Rays = m.Rays, &pairs[i]
	}
	return m, exact
}
