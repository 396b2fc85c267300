// Package attack turns routes round: for each target, where an attacker could stand
// and what would have to lie between. Its tables are made from the moves themselves,
// as nothing says that they are symmetric.
package attack

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/trace"
)

// Types are a set of one side's piece types, with a bit for each.
type Types uint64

// A Sieve is a set of types folded in half. Two sets that meet have sieves that do.
type Sieve uint32

// Sieve returns the types folded in half.
func (t Types) Sieve() Sieve { return Sieve(t | t>>32) }

// A Table is one side's attacks.
type Table struct {
	Targets []Target // by ordinal
	Lines   []Line   // the first is unused

	// Trail is the tracer's, which lines refer to. Set it once all routes are added.
	Trail []board.Square
}

// A Target is the ways to attack one square.
type Target struct {
	Sources []uint64 // the words of a bitset of origins
	Chains  []Chain  // by the origin's ordinal
}

// A Chain is the lines from one square to another.
type Chain struct {
	First uint32 // an index into Lines, or 0 for none
	Sieve Sieve  // of the types of all the lines
}

// A Line is one way to attack a square from another.
type Line struct {
	Types     Types  // the piece types that have it
	offset    uint32 // what it passes over is Trail[offset:][:length]
	Next      uint32 // the next of its chain, or 0
	length    uint16
	Hop       piece.Hop
	CheckOnly bool // it gives check, and allows no capture
}

// New returns an empty table for a board.
func New(g *grid.Grid) Table {
	t := Table{Targets: make([]Target, g.Size), Lines: make([]Line, 1)}
	sources, chains := make([]uint64, g.Size*g.Words), make([]Chain, g.Size*g.Size)
	for i := range t.Targets {
		t.Targets[i] = Target{sources[i*g.Words:][:g.Words], chains[i*g.Size:][:g.Size]}
	}
	return t
}

// Add adds a line, with the Types and CheckOnly of l, for each end of the routes
// that have a use.
func (t *Table) Add(g *grid.Grid, from board.Square, routes []trace.Route, use piece.Use, l Line) {
	source := g.Ordinal(from)
	for _, r := range routes {
		if r.Use&use == 0 {
			continue
		}
		for _, end := range r.Ends {
			l.offset, l.length, l.Hop = uint32(r.Offset), uint16(end), r.Hop
			if end == 0 {
				l.offset = 0 // all plain leaps are one line
			}
			target := &t.Targets[g.Ordinal(r.Squares[end])]
			target.Sources[source/64] |= 1 << (source % 64)
			t.link(&target.Chains[source], l)
		}
	}
}

func (t *Table) link(c *Chain, l Line) {
	c.Sieve |= l.Types.Sieve()
	for i := c.First; i != 0; i = t.Lines[i].Next {
		if known := &t.Lines[i]; known.offset == l.offset && known.length == l.length && known.Hop == l.Hop && known.CheckOnly == l.CheckOnly {
			known.Types |= l.Types
			return
		}
	}
	l.Next, c.First = c.First, uint32(len(t.Lines))
	t.Lines = append(t.Lines, l)
}

// Over returns the squares that a line passes over.
func (t *Table) Over(l *Line) []board.Square { return t.Trail[l.offset:][:l.length] }

// Open reports whether the squares that a line passes over let an attack through.
func (t *Table) Open(l *Line, cells *grid.Cells) bool {
	over := t.Over(l)
	if l.Hop != 0 {
		pieces, last := cells.Count(over)
		return pieces == 1 && cells.At(last) != code.Wall && (l.Hop == piece.CannonHop || last == over[len(over)-1])
	}
	return cells.Empty(over)
}

// Reaches reports whether one of some types has an open line from one ordinal to
// another. Lines that only give check count if forCheck is set.
func (t *Table) Reaches(cells *grid.Cells, types Types, source, target int, forCheck bool) bool {
	for i := t.Targets[target].Chains[source].First; i != 0; i = t.Lines[i].Next {
		if l := &t.Lines[i]; l.Types&types != 0 && (forCheck || !l.CheckOnly) && t.Open(l, cells) {
			return true
		}
	}
	return false
}

// Crosses reports whether any line to the target passes over s.
func (t *Table) Crosses(s board.Square, target int) bool {
	for _, c := range t.Targets[target].Chains {
		for i := c.First; i != 0; i = t.Lines[i].Next {
			if slices.Contains(t.Over(&t.Lines[i]), s) {
				return true
			}
		}
	}
	return false
}

// Between returns the squares that the lines of some types pass over from one ordinal to another.
func (t *Table) Between(types Types, source, target int) (squares board.Set) {
	for i := t.Targets[target].Chains[source].First; i != 0; i = t.Lines[i].Next {
		if l := &t.Lines[i]; l.Types&types != 0 && !l.CheckOnly {
			squares = squares.With(t.Over(l)...)
		}
	}
	return squares
}
