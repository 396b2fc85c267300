package rule

import (
	"errors"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// Goal makes a side win by bringing a piece to one of some squares.
type Goal struct {
	// Zone is the squares. It must be given.
	Zone board.Zone

	// Pieces are the symbols of the types that count. The default is the royal ones.
	Pieces []string

	// Reply gives Black one move to draw, by arriving just after White.
	Reply bool
}

// goal is a Goal on a board.
type goal struct {
	squares [2][]board.Square
	runners armies
	reply   bool
}

// Install implements [variant.Rule].
func (r Goal) Install(b *variant.Builder) error {
	b.Name("goal")
	b.Need(r.Pieces...)
	g := &goal{runners: pick(b, among(r.Pieces, royal)), reply: r.Reply}
	for _, side := range sides {
		g.squares[side] = slices.Collect(r.Zone.On(b.Board(), side).All())
	}
	b.End(g.end)
	if r.Zone.IsZero() {
		return errors.New("the zone is empty")
	}
	return r.Zone.Validate(b.Board())
}

func (g *goal) reached(p *variant.Position, side board.Color) bool {
	return slices.ContainsFunc(g.squares[side], func(s board.Square) bool { return slices.Contains(g.runners[side], p.At(s)) })
}

func (g *goal) end(p *variant.Position) variant.Outcome {
	last := p.LastMover()
	switch first, second := g.reached(p, last), g.reached(p, last.Other()); {
	case first && second && g.reply:
		return variant.Outcome{Result: variant.Draw, Reason: ReasonBothReached}
	case first && g.reply && last == board.White && (p.Turn() == board.White || g.canFollow(p)):
	case first:
		return win(last, ReasonGoal)
	case second:
		return win(last.Other(), ReasonGoal)
	}
	return variant.Outcome{}
}

func (g *goal) canFollow(p *variant.Position) bool {
	return p.HasMove(func(m variant.Move) bool {
		p.PlayUnchecked(m)
		arrived := g.reached(p, board.Black)
		_ = p.Undo() // there is a move to undo
		return arrived
	})
}
