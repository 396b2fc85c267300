package playtest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
)

func TestTheUnitIsThePawnOrElseTheCheapestPieceOfTheStart(t *testing.T) {
	for _, tt := range []struct {
		game   string
		values map[string]int
		want   string
	}{
		{"chess", map[string]int{"P": 9, "N": 4, "B": 3, "R": 2, "Q": 1}, "P Q R B N"},
		{"dobutsu", map[string]int{"+C": 1, "G": 2, "E": 3, "C": 4, "L": 5}, "G E C L +C"},
		{"placement", map[string]int{"N": 4, "B": 3, "R": 2, "Q": 1}, "P Q R B N"},
	} {
		var got []string
		for _, pc := range newArmy(lookup(tt.game), tt.values).types {
			got = append(got, pc.Symbol())
		}
		expect(t, tt.game, tt.want, strings.Join(got, " "))
	}
}

func TestABalanceCountsThePocketsToo(t *testing.T) {
	p := position("crazyhouse", "4k3/pp6/8/8/8/8/P7/RR2K3[Nnnq] w")
	a := newArmy(p.Variant(), map[string]int{"N": 1, "B": 2, "R": 3, "Q": 4})
	expect(t, "P, N, B, R and Q", "\xff\xff\x00\x02\xff", a.balance(p))

	var s summary
	for _, balance := range []string{"aa", "aa", "ab", "ab", "aa"} {
		s.see(balance)
	}
	expect(t, "the balances of a game", "aaabaa", s.balances)
}

// The expected worth is that of a separate program, which climbs the likelihood in small steps and
// finds the ends of Fieller's interval by bisection.
func TestAFitAgainstAnotherProgram(t *testing.T) {
	for _, sign := range []int8{1, -1} { // with -1 every piece is a burden
		distinct := map[uint64]*summary{
			1000: {result: variant.Undecided, white: 0.5, copies: 50, balances: "\x05\x00"},
			1001: {result: variant.WhiteWins, white: 1, copies: 50},
		}
		for _, kind := range []struct {
			balances      []int8 // pawns and knights
			white         float64
			copies, games int
		}{
			{[]int8{1, 0}, 1, 1, 30}, {[]int8{1, 0}, 0, 1, 10}, {[]int8{-1, 0}, 0, 1, 25}, {[]int8{-1, 0}, 0.5, 2, 12},
			{[]int8{0, 0, 0, 1}, 1, 1, 28}, {[]int8{0, 0, 0, -1}, 0, 3, 9}, {[]int8{0, 1}, 0, 1, 3}, {[]int8{2, -1}, 0.5, 1, 8},
		} {
			var balances []byte
			for _, n := range kind.balances {
				balances = append(balances, byte(sign*n))
			}
			for range kind.games {
				game := &summary{result: variant.Draw, white: kind.white, copies: kind.copies, balances: string(balances)}
				distinct[uint64(len(distinct))] = game
			}
		}
		want := []match.Estimate{estimate(1, 1, 1), estimate(2.24787, 1.70068, 2.98272)}
		if sign < 0 {
			want = []match.Estimate{estimate(-1, -1, -1), estimate(-2.24787, -2.98272, -1.70068)}
		}
		expect(t, "the worths", want, fitValues(&army{types: make([]variant.Piece, 2)}, distinct))
	}
}

func TestAWorthThatTheGamesDoNotShowHasNoEnds(t *testing.T) {
	unknown := func(value float64) match.Estimate { return estimate(value, -99, 99) }
	for _, tt := range []struct {
		unit, own, unitsVariance float64
		want                     match.Estimate
	}{
		{0, 1, 0, unknown(0)},
		{1, 0, 0, unknown(0)},
		{1, 3, 1, unknown(3)},
		{0.001, 3, 1, unknown(99)},
		{2, 6, 0, estimate(3, 3-1.27062, 3+1.27062)}, // with no games t is 12.7062, and the error is 0.2 / 2
	} {
		f := &fit{types: 2, beta: []float64{tt.unit, tt.own, 0}}
		expect(t, fmt.Sprint(tt), tt.want, f.worth(1, matrix{{tt.unitsVariance, 0}, {0, 0.04}}))
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	const seeds, games, worth = 200, 200, 3.0
	types := &army{types: make([]variant.Piece, 2)}
	covered := map[string]int{}
	for seed := range uint64(seeds) {
		random, s := rand.New(rand.NewPCG(seed, 1)), &Study{distinct: map[uint64]*summary{}}
		for i := range uint64(games) {
			pawns, knights := random.IntN(7)-3, random.IntN(3)-1 // so the game is fair
			s.distinct[i] = &summary{copies: 1, result: variant.BlackWins, balances: string([]byte{byte(pawns), byte(knights)})}
			if random.Float64() < 1/(1+math.Exp(-0.5*(float64(pawns)+worth*float64(knights)))) {
				s.distinct[i].result, s.distinct[i].white = variant.WhiteWins, 1
			}
		}
		r := &Report{Distinct: games}
		s.reportResults(r)
		if r.Score.Low <= 0.5 && 0.5 <= r.Score.High {
			covered["score"]++
		}
		if e := fitValues(types, s.distinct)[1]; e.Low <= worth && worth <= e.High {
			covered["worth"]++
		}
	}
	for _, name := range []string{"score", "worth"} {
		if share := float64(covered[name]) / seeds; share < 0.92 || share > 0.98 {
			t.Errorf("the interval of the %s covers it in %.3f of the runs", name, share)
		}
	}
}
