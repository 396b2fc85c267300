package rule

import (
	"math"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// Tiebreak gives a drawn game to the side that has more points on the board. It leaves alone one
// that stands, as those of [Goal] and [Counting] do: see [variant.Outcome.Ahead].
type Tiebreak struct {
	// Worth is the points of a piece, by symbol, and Each those of any other.
	Worth map[string]int
	Each  int
	// Bonus is added to Black's points, and may be negative. By itself, 0.5 gives Black draw odds.
	Bonus float64
}

// Install implements [variant.Rule].
func (r Tiebreak) Install(b *variant.Builder) error {
	b.Name("tiebreak")
	b.Reserve("who wins a drawn game")
	pieces, table := b.Pieces(), worthOf(b, r.Worth, r.Each)
	var worth []int
	for _, pc := range pieces {
		worth = append(worth, table[pc])
	}
	points := func(p *variant.Position, side board.Color) (n int) {
		for i, pc := range pieces {
			if pc.Color() == side {
				n += worth[i] * p.Count(pc)
			}
		}
		return n
	}
	b.Tiebreak(func(p *variant.Position, drawn variant.Outcome) variant.Outcome {
		onPoints := ending{reason: drawn.Reason + ", on points"}
		switch lead := float64(points(p, board.White)-points(p, board.Black)) - r.Bonus; {
		case lead == 0:
			return drawn
		case lead > 0:
			return onPoints.win(board.White)
		}
		return onPoints.win(board.Black)
	})
	byPoints := slices.ContainsFunc(worth, func(n int) bool { return n != 0 })
	others := pick(b, commoner)
	b.Material(func(p *variant.Position) variant.Verdict {
		return aliveIf(byPoints && others.total(p) > 0).BySide(aliveIf(byPoints || r.Bonus < 0), aliveIf(byPoints || r.Bonus > 0))
	})
	b.Advise(variant.Advice{Score: func(p *variant.Position, side board.Color) int { return 5 * points(p, side) }})
	explain(b, variant.TopicTiebreak, r.describe)
	return nil
}

func (r Tiebreak) describe(v *variant.Variant) string {
	var stands string
	if draws, ok := v.Attached(standingDrawsKey{}).(*[]string); ok {
		stands = prose.Or(*draws...)
	}
	exception := prose.If(stands != "", "Only a draw by %s stands.", stands)
	const every = "Wherever the rules below say that the game is drawn, and on a claim or an agreement too, "
	ahead, bonus := board.Black, r.Bonus
	if bonus < 0 {
		ahead, bonus = board.White, -bonus
	}
	if r.Each == 0 && len(r.Worth) == 0 {
		return prose.If(bonus != 0, "%s", prose.Join(every+ahead.String()+" wins instead.", exception))
	}
	if r.Each > 0 && len(r.Worth) == 0 && bonus == 0 {
		return prose.Join(every+"it is a draw only if the sides have equally many pieces on the board: otherwise the side with more wins.",
			exception)
	}
	return prose.Join(every+"the side with more points on the board wins instead.", describeWorth(v, r.Worth, r.Each),
		prose.If(bonus != 0, "%v adds %v to its points.", ahead, bonus),
		prose.If(bonus == math.Trunc(bonus), "With equal points it is a draw."),
		exception)
}
