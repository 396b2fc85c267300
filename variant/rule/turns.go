package rule

import (
	"fmt"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// Turns give each turn several moves, as in Marseillais Chess. See [variant.TurnSpec] for the details.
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
	// CheckAtEnd judges check only when a turn is over, so that a king may cross an attacked square.
	// Turns must then have a fixed length, of at most three moves.
	CheckAtEnd bool
}

// Install implements [variant.Rule].
func (r Turns) Install(b *variant.Builder) error {
	b.Name("turns")
	spec := variant.TurnSpec{
		Moves: [2]int{r.White, r.Black}, First: r.First, Growth: r.Growth, ChainEnPassant: r.ChainEnPassant, CheckAtEnd: r.CheckAtEnd,
	}
	if r.CheckAtEnd {
		b.Reserve(givingCheck)
	}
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
	b.Explain(r.explain)
	return nil
}

func (r Turns) explain(v *variant.Variant) []variant.Passage {
	white, black := max(r.White, 1), max(r.Black, 1)
	length := "A turn has " + prose.Count(white, "move")
	if white != black {
		length = fmt.Sprintf("A turn of White's has %s, and one of Black's %s", prose.Count(white, "move"), prose.Number(black))
	}
	defers := r.CheckAtEnd && hasKings(v)
	earners := prose.Or(prose.If(r.AfterCapture, "capture"), prose.If(r.AfterPromotion, "promotion"))
	return []variant.Passage{
		passage(variant.TopicPlay,
			length+prose.If(r.Growth > 0, ", and %s more for every turn that either side has had before it", prose.Number(r.Growth))+".",
			prose.If(r.First > 0, "But White's first turn has %s.", prose.Count(r.First, "move")),
			prose.If(earners != "", "Each %s adds a move to the turn.", earners),
			"The moves may be of the same piece or of different ones"+prose.If(!defers, ", and each must be legal by itself")+".",
			prose.If(hasKings(v) && !defers, "A move that gives check ends the turn."),
			prose.If(defers, "Check is judged only when a turn is over, so a %s may stand on an attacked square in the middle of one. "+
				"A move is legal only if the whole turn can then be played, and end with no %[1]s of that side in check. "+
				"To attack the enemy's does not end the turn, and it cannot be captured.", kingName(v)),
			prose.If(prose.HasEnPassant(v), "A capture en passant must be the first move of a turn%s. It may answer a step from "+
				"anywhere in the turn before, if that piece has not moved since and nothing has come to a square that it passed.",
				prose.If(r.ChainEnPassant, ", or follow another such capture"))),
		passage(variant.TopicClock, "Every move of a turn counts, and any two count as one by each side."),
	}
}
