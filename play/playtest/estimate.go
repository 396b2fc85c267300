package playtest

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/play/match"
)

// A ratio estimates the sum of one count over the sum of another. The moves of a game are not
// independent, so each game is one sample. Its sums are exact, whatever their order.
type ratio struct {
	n          int64 // the games
	x, y       int64 // the sums of the counts over and under the line
	xx, xy, yy int64 // and of their products
}

// add adds a game's counts, unless there is none under the line.
func (r *ratio) add(over, under int) {
	if under <= 0 {
		return
	}
	x, y := int64(over), int64(under)
	r.n++
	r.x += x
	r.y += y
	r.xx += x * x
	r.xy += x * y
	r.yy += y * y
}

// margin returns the ratio and half of its interval. With one game that is a guess.
// Here and below, repetition is how many copies a game has on average, itself included.
func (r ratio) margin(repetition float64) (value, margin float64) {
	n, value := float64(r.n), float64(r.x)/float64(r.y)
	if n/repetition < 2 {
		return value, max(value, 1)
	}
	squares := max(float64(r.xx)-2*value*float64(r.xy)+value*value*float64(r.yy), 0) // the sum of (x - value*y)²
	return value, quantile(int(n/repetition)-1) * math.Sqrt(repetition*squares*n/(n-repetition)) / float64(r.y)
}

// unseen returns the share of samples that may be unlike all of those seen, by the rule of three.
func unseen(samples float64) float64 { return 3 / (samples + 3) }

// estimate returns the ratio, which cannot be negative. Its interval allows for games that differ by
// 1 and have not turned up, which matters when all are alike.
func (r ratio) estimate(repetition float64) match.Estimate {
	if r.n == 0 {
		return match.Estimate{High: 1}
	}
	value, margin := r.margin(repetition)
	margin = max(margin, unseen(float64(r.n)/repetition))
	return match.Estimate{Value: value, Low: max(value-margin, 0), High: value + margin}
}

// share is estimate for a ratio of at most 1. It is never narrower than if all its counts were independent.
func (r ratio) share(repetition float64) match.Estimate {
	if r.n == 0 {
		return match.Estimate{High: 1}
	}
	value, margin := r.margin(repetition)
	margin = max(margin, unseen(float64(r.y)/repetition))
	return match.Estimate{Value: value, Low: max(value-margin, 0), High: min(value+margin, 1)}
}

// quantile returns how many standard errors wide each half of an interval is.
func quantile(freedom int) float64 {
	const outside = 0.05 // of Student's t-distribution
	n := float64(max(freedom, 1))
	x := mathext.InvRegIncBeta(n/2, 0.5, outside)
	return math.Sqrt(n * (1 - x) / x)
}

// A spread counts games by a side's score, in quarters of a point.
type spread [wholePoint + 1]int

// wholePoint is a win, in quarters.
const wholePoint = 4

func quarters(score float64) int { return int(math.Round(wholePoint * score)) }

// copiesAt returns the spread of some games that all have one score.
func copiesAt(score float64, copies int) (scores spread) {
	scores[quarters(score)] = copies
	return scores
}

// A tally is a spread that knows how much its games repeat one another.
type tally struct {
	scores  spread
	squares int // the sum, over the distinct games, of the square of each one's copies
}

// add counts the copies of one distinct game, by their scores.
func (t *tally) add(scores spread) {
	copies := 0
	for i, n := range scores {
		t.scores[i] += n
		copies += n
	}
	t.squares += copies * copies
}

// merge counts the games of another tally too.
func (t *tally) merge(other tally) {
	for i, n := range other.scores {
		t.scores[i] += n
	}
	t.squares += other.squares
}

func (t tally) games() (games int) {
	for _, n := range t.scores {
		games += n
	}
	return games
}

func (t tally) draws() int { return t.games() - t.scores[0] - t.scores[wholePoint] }

// repetition returns how many copies a game has on average, itself included.
func (t tally) repetition() float64 { return max(float64(t.squares)/float64(max(t.games(), 1)), 1) }

// score estimates the side's share of the points.
func (t tally) score() (e match.Estimate) {
	var samples []float64
	for i, n := range t.scores {
		samples = append(samples, slices.Repeat([]float64{float64(i) / wholePoint}, n)...)
	}
	e.Value, e.Low, e.High = sample.Share(samples, t.repetition())
	return e
}

// shareOf estimates the share of games that are like some of them.
func shareOf(some, all int, repetition float64) (e match.Estimate) {
	samples := append(make([]float64, all-some), slices.Repeat([]float64{1}, some)...)
	e.Value, e.Low, e.High = sample.Share(samples, repetition)
	return e
}

// rounded drops the digits that are noise, or that processors compute differently. An interval keeps some width.
func rounded(e match.Estimate) match.Estimate {
	const unit = 1e4
	round := func(x float64) float64 { return math.Round(x*unit)/unit + 0 } // adding 0 turns -0 into 0
	if round(e.Low) == round(e.High) {
		e.Low, e.High = math.Floor(e.Low*unit)/unit, math.Ceil(e.High*unit)/unit
	}
	return match.Estimate{Value: round(e.Value), Low: round(e.Low), High: round(e.High)}
}
