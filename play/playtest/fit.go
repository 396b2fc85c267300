package playtest

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// An army is the types of piece that get a value. The first is the unit.
type army struct {
	types []variant.Piece       // one side's piece of each
	slots map[variant.Piece]int // for either side's piece, the index of its type
}

// newArmy puts the pawn first, then the other pieces of the start from the cheapest up, and then the rest.
func newArmy(v *variant.Variant, values map[string]int) *army {
	const pawn, inStart, absent = 0, 1, 2
	a, start := &army{slots: map[variant.Piece]int{}}, v.Start()
	group := func(pc variant.Piece) int {
		switch {
		case start.Count(pc)+rule.InPocket(start, pc) == 0:
			return absent
		case v.IsPawn(pc) && pc.Symbol() == "P":
			return pawn
		}
		return inStart
	}
	pieces := slices.DeleteFunc(v.Pieces(), v.IsRoyal)
	slices.SortStableFunc(pieces, func(x, y variant.Piece) int {
		return cmp.Or(cmp.Compare(group(x), group(y)), cmp.Compare(values[x.Symbol()], values[y.Symbol()]))
	})
	for _, pc := range pieces {
		i := slices.IndexFunc(a.types, func(other variant.Piece) bool { return other.Symbol() == pc.Symbol() })
		if i < 0 {
			i, a.types = len(a.types), append(a.types, pc)
		}
		a.slots[pc] = i
	}
	return a
}

// balance returns how many more White has of each type, on the board or in hand, as signed bytes.
func (a *army) balance(p *variant.Position) string {
	counts := make([]byte, len(a.types))
	for pc, i := range a.slots {
		n := byte(min(p.Count(pc)+rule.InPocket(p, pc), math.MaxInt8))
		if pc.Color() == board.White {
			counts[i] += n
		} else {
			counts[i] -= n
		}
	}
	return string(counts)
}

// A summary is what is kept of one game: its result, and each balance that it had in a calm position.
type summary struct {
	result   variant.Result
	white    float64     // White's score
	copies   int         // how often it was played
	skill    spread      // the stronger side's scores, where its opening was played again between unequal sides
	first    string      // the first move, in SAN
	opener   board.Color // the side that made it
	balances string      // those of army.balance, one after another
	last     int         // where the last of them begins
}

// see adds a balance, unless it is the same as the last.
func (s *summary) see(balance string) {
	if s.balances[s.last:] != balance {
		s.last, s.balances = len(s.balances), s.balances+balance
	}
}

// A fit is a logistic regression of results on the balance of material. Its last coefficient is
// what it is worth to be White.
type fit struct {
	games []*summary
	types int
	beta  []float64 // the coefficients
}

// unknownWorth bounds the interval of a piece of which the games say too little.
const unknownWorth = 99

// fitValues returns the worth of each of an army's types, in units of the first.
func fitValues(a *army, distinct map[uint64]*summary) []match.Estimate {
	const mostRounds, settled = 50, 1e-9 // of Newton's method
	f := &fit{types: len(a.types), beta: make([]float64, len(a.types)+1)}
	for _, key := range slices.Sorted(maps.Keys(distinct)) {
		if game := distinct[key]; game.result != variant.Undecided && game.balances != "" {
			f.games = append(f.games, game)
		}
	}
	var covariance matrix
	for range mostRounds {
		slope, curvature, scatter := f.derivatives()
		inverse := curvature.inverse() // the ridge keeps it regular
		covariance = inverse.times(scatter).times(inverse)
		step := inverse.timesVector(slope)
		size := floats.Norm(step, math.Inf(1))
		floats.AddScaled(f.beta, 1/max(size, 1), step) // a long step would overshoot
		if size < settled {
			break
		}
	}
	worths := make([]match.Estimate, f.types)
	for i := range worths {
		worths[i] = f.worth(i, covariance)
	}
	return worths
}

// derivatives returns the slope and curvature of the likelihood, and the scatter of the games'
// own slopes, from which come intervals that take no two positions of a game, or of its copies, as independent.
func (f *fit) derivatives() (slope []float64, curvature, scatter matrix) {
	const ridge = 0.02 // a very weak prior, which keeps a piece that always wins finite
	n := f.types + 1
	slope, curvature, scatter = floats.ScaleTo(make([]float64, n), -ridge, f.beta), diagonal(n, ridge), diagonal(n, ridge)
	x, own := make([]float64, n), make([]float64, n)
	x[f.types] = 1
	for _, game := range f.games {
		clear(own)
		copies := float64(game.copies)
		for rest := game.balances; rest != ""; rest = rest[f.types:] {
			for i := range f.types {
				x[i] = float64(int8(rest[i]))
			}
			chance := 1 / (1 + math.Exp(-floats.Dot(x, f.beta)))
			floats.AddScaled(own, copies*(game.white-chance), x)
			curvature.addSquare(copies*chance*(1-chance), x)
		}
		floats.Add(slope, own)
		scatter.addSquare(1, own)
	}
	return slope, curvature, scatter
}

// worth returns one coefficient over the size of the first, with Fieller's interval for a ratio.
func (f *fit) worth(i int, covariance matrix) match.Estimate {
	unit, t := f.beta[0], quantile(len(f.games)-f.types-1)
	if unit == 0 {
		return match.Estimate{Low: -unknownWorth, High: unknownWorth}
	}
	own, sign := f.beta[i], math.Copysign(1, unit)
	if i == 0 {
		return match.Estimate{Value: sign, Low: sign, High: sign}
	}
	// The ends of the interval are the roots of a·x² - 2b·x + c.
	a := unit*unit - t*t*covariance[0][0]
	b := sign * (own*unit - t*t*covariance[0][i])
	c := own*own - t*t*covariance[i][i]
	e := match.Estimate{Value: sign * own / unit, Low: -unknownWorth, High: unknownWorth}
	if discriminant := b*b - a*c; a > 0 && discriminant >= 0 && own != 0 {
		e.Low, e.High = (b-math.Sqrt(discriminant))/a, (b+math.Sqrt(discriminant))/a
	}
	bound := func(x float64) float64 { return min(max(x, -unknownWorth), unknownWorth) }
	return match.Estimate{Value: bound(e.Value), Low: bound(e.Low), High: bound(e.High)}
}
