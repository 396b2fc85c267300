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

// An Origin is a program.Origin as masks. It fills one cache line.
type Origin struct {
	Base           code.Move // zero if it is stepped for more than that it may promote
	First          uint64    // the squares that nothing can block
	Quiet, Capture uint64    // where it may go if it gets there
	Rays           *RayPair
	Exits          uint64 // First, or none if it is stepped
	Stepped        uint64 // its own square if the masks are not all that there is to its moves
	Guard          *Guard // nil unless the piece is royal
}

// A Row has one piece's origins, by ordinal.
type Row [64]Origin

// A RayPair is a ray whose ordinals rise from the piece, and one, wholly below it, whose ordinals
// fall. Either may be empty. They form a list, which takes fewer registers to walk than a slice.
type RayPair struct {
	Up, Down, Both uint64
	Next           *RayPair
}

// Reach returns both rays as far as their first occupied squares. Taking the nearest square below
// from those above borrows through all that lies between.
func (r *RayPair) Reach(occupied uint64) uint64 {
	above := r.Up & occupied
	return r.Both & (above ^ (above - 1<<((bits.Len64(r.Down&occupied|1)-1)&63)))
}

// Reach returns the squares that the piece gets to.
func (o *Origin) Reach(occupied uint64) uint64 {
	reach := o.First
	for r := o.Rays; r != nil; r = r.Next {
		reach |= r.Reach(occupied)
	}
	return reach
}

// Allows returns the squares that the piece may move to or capture on, if it gets there.
func (o *Origin) Allows(occupied, enemy uint64) uint64 {
	return o.Quiet&^occupied | o.Capture&enemy
}

// includes reports whether o has every move of another origin, whatever stands on the board.
func (o *Origin) includes(other *Origin) bool {
	return o.Stepped|other.Stepped|other.Quiet&^(o.First&o.Quiet)|other.Capture&^(o.First&o.Capture) == 0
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
			masks, exact = Origin{Quiet: ^uint64(0), Capture: ^uint64(0)}, false
		}
		masks.Base, masks.Exits = o.Base, masks.First
		if !ok || slices.ContainsFunc(o.Steps, func(s program.Step) bool {
			return s.Move()&code.LongStep != 0 || s.Look() == board.NoSquare
		}) {
			masks.Exits, masks.Stepped, masks.Base = 0, 1<<i, 0
		} else if o.Promotes {
			masks.Exits, masks.Stepped = 0, 1<<i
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
	pairs := make([]RayPair, len(up), len(up)+len(down))
	for i, ray := range up {
		pairs[i].Up = ray
	}
	for _, ray := range down {
		if i := slices.IndexFunc(pairs, func(r RayPair) bool { return r.Down == 0 && ray < r.Up&-r.Up }); i >= 0 {
			pairs[i].Down = ray
		} else {
			pairs = append(pairs, RayPair{Down: ray})
		}
	}
	for i := range pairs {
		pairs[i].Both, pairs[i].Next, m.Rays = pairs[i].Up|pairs[i].Down, m.Rays, &pairs[i]
	}
	return m, exact
}
