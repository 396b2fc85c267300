package rule

import "github.com/fairy/fairy/variant"

// Turns give each turn several moves, as [variant.TurnSpec] describes.
type Turns struct {
	// White and Black are how many moves a turn of each side's has. The default is 1.
	White, Black int
	// First, unless zero, is how many White's first turn has.
	First int
	// Growth is how many more each turn has than the one before.
	Growth int
	// AfterCapture and AfterPromotion add a move to a turn for each such move in it.
	AfterCapture, AfterPromotion bool
	// ChainEnPassant lets a capture en passant follow another within a turn.
	ChainEnPassant bool
}

// Install implements [variant.Rule].
func (r Turns) Install(b *variant.Builder) error {
	b.Name("turns")
	spec := variant.TurnSpec{Moves: [2]int{r.White, r.Black}, First: r.First, Growth: r.Growth, ChainEnPassant: r.ChainEnPassant}
	var earning variant.Kind
	if r.AfterCapture {
		earning |= variant.Capture
	}
	if r.AfterPromotion {
		earning |= variant.Promotion
	}
	if earning != 0 {
		spec.Again = func(_ *variant.Position, m variant.Move) bool { return m.Is(earning) }
	}
	b.Turns(spec)
	b.Describe(sentences(
		when(max(r.White, r.Black) > 1, "White makes %d moves in a turn, and Black %d.", max(r.White, 1), max(r.Black, 1)),
		when(r.First > 0, "White's first turn has %d.", r.First),
		when(r.Growth > 0, "Each turn is longer by %d than the one before.", r.Growth),
		when(r.AfterCapture, "A capture earns another move."), when(r.AfterPromotion, "A promotion earns another move."),
		"A check ends the turn."))
	return nil
}
