package varianttest

import (
	"pgregory.net/rapid"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/internal/law"
)

// traces returns the generator of games that the others are made from.
func traces(v *variant.Variant, opts []Option) *rapid.Generator[law.Trace] {
	s, err := newSubject(v, opts)
	if err != nil {
		return rapid.Custom(func(t *rapid.T) law.Trace {
			t.Fatal(err)
			return law.Trace{}
		})
	}
	return rapid.Map(s.plans(), s.Realize)
}

// Games generates games of v, from its start position and from random legal
// set-ups. Play is steered toward castling, en passant, promotion and the moves
// that rules add, and may go on past an automatic draw. Of the options, only
// [Plies] applies.
func Games(v *variant.Variant, opts ...Option) *rapid.Generator[*variant.Game] {
	return rapid.Map(traces(v, opts), func(tr law.Trace) *variant.Game {
		g, _ := tr.Game() // if a rule changes its mind, the game so far is still a game
		return g
	})
}

// Positions generates the last positions of [Games]. With Plies(0) they are the
// set-ups themselves.
func Positions(v *variant.Variant, opts ...Option) *rapid.Generator[*variant.Position] {
	return rapid.Map(Games(v, opts...), (*variant.Game).Position)
}

// Moves generates legal moves of p as it is now, steered as [Games] is. If there
// are none, rapid discards the test case.
func Moves(p *variant.Position) *rapid.Generator[variant.Move] {
	p = p.Clone()
	s, err := newSubject(p.Variant(), nil)
	return rapid.Custom(func(t *rapid.T) variant.Move {
		if err != nil {
			t.Fatal(err)
		}
		p, random := p.Clone(), law.Mix(p.Clone().Hash(), rapid.Uint64().Draw(t, "choice"))
		legal := p.LegalMoves()
		if len(legal) == 0 {
			t.Skip("the position has no legal moves")
		}
		return s.Choose(p, legal, random)
	})
}
