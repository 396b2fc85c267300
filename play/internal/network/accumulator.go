package network

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// An Accumulator evaluates positions by a network, for one goroutine. It is quickest if each is much like the last.
type Accumulator struct {
	net     *Net
	watch   watch
	stances [2]stance
	sums    [2]Row
	kept    [2][board.SquareLimit]*snapshot // by the square of the side's king
	delta   delta                           // scratch space
	active  [2][]uint16                     // likewise
	squares []board.Square                  // likewise
}

// A snapshot is a side's sum as it was when its king last came to a square. A king's move changes all its side's rows,
// but few differ from those of that time.
type snapshot struct {
	watch watch
	sum   Row
}

// NewAccumulator returns one that has seen no position.
func NewAccumulator(n *Net) *Accumulator {
	a := &Accumulator{net: n, watch: newWatch(n.Layout)}
	for side := range board.Color(2) {
		a.stances[side] = n.Layout.stanceOf(side, board.NoSquare)
		a.sums[side] = n.Rows[n.Layout.views[side].bias]
	}
	return a
}

// Correct returns the score of the side to move, given the engine's own and what a [Scout] has found.
func (a *Accumulator) Correct(p *variant.Position, activities []variant.Activity, base int) int {
	n := a.net
	a.watch.see(p)
	for side := range board.Color(2) {
		if a.watch.hasMoved(n.Layout.views[side].kingWhat) {
			a.turn(p, side)
		} else {
			a.follow(&a.sums[side], &a.watch, side)
		}
	}
	a.active[0], a.active[1] = a.active[0][:0], a.active[1][:0]
	n.Layout.appendActive(&a.active, activities)
	output := int64(0)
	for i, side := range [2]board.Color{p.Turn() & 1, p.Turn()&1 ^ 1} {
		sum := a.sums[side]
		update(&sum, n.Rows, a.active[side], nil)
		output += int64(weigh(&sum, &n.Output[i]))
	}
	return int(int64(base)*int64(n.Base)/BaseUnit + output*Centipawns/(RowUnit*RowUnit*OutputUnit))
}

// follow adds to a side's sum what a watch has last seen change.
func (a *Accumulator) follow(sum *Row, w *watch, side board.Color) {
	a.delta.list(w, &a.stances[side&1])
	update(sum, a.net.Rows, a.delta.gained, a.delta.lost)
}

// turn makes the sum of a side whose king has moved.
func (a *Accumulator) turn(p *variant.Position, side board.Color) {
	l := a.net.Layout
	a.squares = append(p.AppendSquares(a.squares[:0], l.views[side].king), board.NoSquare)
	king := a.squares[0]
	a.stances[side] = l.stanceOf(side, king)
	if a.kept[side][king] == nil {
		a.kept[side][king] = &snapshot{newWatch(l), a.net.Rows[l.views[side].bias]}
	}
	kept := a.kept[side][king]
	kept.watch.see(p)
	a.follow(&kept.sum, &kept.watch, side)
	a.sums[side] = kept.sum
}
