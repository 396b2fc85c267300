package network

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// Inputs follows the rows that positions have, from one to the next.
type Inputs struct {
	layout   *Layout
	follower variant.Follower
	changes  []variant.Change
	things   []placed
	counters []int // by Change.What
	stances  [2]stance
	squares  []board.Square // scratch space
}

// A placed is a thing on a square.
type placed struct {
	what   uint16
	square board.Square
}

// NewInputs returns inputs that have seen an empty board.
func NewInputs(l *Layout) *Inputs {
	in := &Inputs{layout: l, counters: make([]int, len(l.views[0].firsts))}
	in.stances = [2]stance{l.stanceOf(board.White, board.NoSquare), l.stanceOf(board.Black, board.NoSquare)}
	return in
}

// See takes in a position, and reports for each side whether its king has moved, which changes all its rows.
func (in *Inputs) See(p *variant.Position) (hasTurned [2]bool) {
	l := in.layout
	in.changes = in.follower.AppendChanges(in.changes[:0], p)
	for _, c := range in.changes {
		switch thing := (placed{uint16(c.What), c.Square}); {
		case c.Square == board.NoSquare:
			in.counters[c.What] += c.By
		case c.By > 0:
			in.things = append(in.things, thing)
		default:
			in.remove(thing)
		}
		hasTurned[0] = hasTurned[0] || c.What == l.views[0].kingWhat
		hasTurned[1] = hasTurned[1] || c.What == l.views[1].kingWhat
	}
	for side := range board.Color(2) {
		if hasTurned[side] {
			in.squares = append(p.AppendSquares(in.squares[:0], l.views[side].king), board.NoSquare)
			in.stances[side] = l.stanceOf(side, in.squares[0])
		}
	}
	return hasTurned
}

// remove looks from the end, where those that have lately moved are.
func (in *Inputs) remove(thing placed) {
	last := len(in.things) - 1
	i := last
	for in.things[i] != thing {
		i--
	}
	in.things[i], in.things = in.things[last], in.things[:last]
}

// AppendRows appends all that a side has of the last position seen.
func (in *Inputs) AppendRows(dst []uint16, side board.Color) []uint16 {
	l, view, from := in.layout, &in.layout.views[side&1], &in.stances[side&1]
	dst = append(dst, view.bias)
	for _, thing := range in.things {
		dst = l.appendRows(dst, view.firsts[thing.what], thing.square, from)
	}
	for what := l.things; what < len(in.counters); what++ {
		dst = view.appendCounts(dst, what, 0, in.counters[what])
	}
	return dst
}

// appendChanged appends the rows that a side, whose king has not moved, has gained and lost since the position before.
func (in *Inputs) appendChanged(gained, lost []uint16, side board.Color) (_, _ []uint16) {
	l, view, from := in.layout, &in.layout.views[side&1], &in.stances[side&1]
	for _, c := range in.changes {
		switch {
		case c.Square == board.NoSquare:
			now := in.counters[c.What]
			gained, lost = view.appendCounts(gained, c.What, now-c.By, now), view.appendCounts(lost, c.What, now, now-c.By)
		case c.By > 0:
			gained = l.appendRows(gained, view.firsts[c.What], c.Square, from)
		default:
			lost = l.appendRows(lost, view.firsts[c.What], c.Square, from)
		}
	}
	return gained, lost
}

// An Accumulator evaluates positions by a network, for one goroutine. It is quickest if each is much like the last.
type Accumulator struct {
	net          *Net
	inputs       *Inputs
	sums         [2]Row
	gained, lost []uint16
}

// NewAccumulator returns one that has seen no position.
func NewAccumulator(n *Net) *Accumulator {
	a := &Accumulator{net: n, inputs: NewInputs(n.Layout)}
	for side := range a.sums {
		a.sums[side] = n.Rows[n.Layout.views[side].bias]
	}
	return a
}

// Correct returns the score of the side to move, given the engine's own.
func (a *Accumulator) Correct(p *variant.Position, base int) int {
	n := a.net
	for side, hasTurned := range a.inputs.See(p) {
		if hasTurned {
			a.sums[side], a.gained, a.lost = Row{}, a.inputs.AppendRows(a.gained[:0], board.Color(side)), a.lost[:0]
		} else {
			a.gained, a.lost = a.inputs.appendChanged(a.gained[:0], a.lost[:0], board.Color(side))
		}
		update(&a.sums[side], n.Rows, a.gained, a.lost)
	}
	mover := p.Turn() & 1
	output := int64(weigh(&a.sums[mover], &n.Output[0])) + int64(weigh(&a.sums[mover^1], &n.Output[1]))
	return int(int64(base)*int64(n.Base)/BaseUnit + output*Centipawns/(RowUnit*RowUnit*OutputUnit))
}
