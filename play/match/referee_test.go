package match

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/variant"
)

var chess = variant.MustCompile(variant.Orthodox())

func TestAClockRunsAsInChess(t *testing.T) {
	const second = time.Second
	for _, tt := range []struct {
		control engine.Limits
		spent   []time.Duration
		want    string // the clock and the moves to go, or the fault
	}{
		{engine.Limits{Clock: 10 * second}, []time.Duration{second, 2 * second}, "7s 0"},
		{engine.Limits{Clock: 10 * second, Increment: 5 * second}, []time.Duration{second, 2 * second}, "17s 0"},
		{engine.Limits{Clock: 10 * second, MovesToGo: 2}, []time.Duration{second}, "9s 1"},
		{engine.Limits{Clock: 10 * second, MovesToGo: 2}, []time.Duration{second, 2 * second}, "17s 2"},
		{engine.Limits{Clock: 10 * second}, []time.Duration{11 * second}, "1ms 0"},
		{engine.Limits{Clock: 10 * second, Increment: time.Hour}, []time.Duration{12 * second}, "its time is overstepped by 2s"},
		{engine.Limits{Time: 2 * second}, []time.Duration{3 * second, 3 * second}, "0s 0"},
		{engine.Limits{Time: 2 * second}, []time.Duration{4 * second}, "its time is overstepped: it took 4s for a move of 2s"},
		{engine.Limits{Nodes: 1}, []time.Duration{time.Hour}, "0s 0"},
	} {
		var s seat
		var err error
		var total time.Duration
		s.reset(tt.control, 0)
		for _, spent := range tt.spent {
			err = errors.Join(err, s.charge(spent))
			total += spent
		}
		got := fmt.Sprint(s.clock(), s.left.MovesToGo)
		if err != nil {
			got = err.Error()
		}
		if got != tt.want || s.pace != (pace{len(tt.spent), total}) {
			t.Errorf("with %+v, %v leaves %s at the pace %v; want %s", tt.control, tt.spent, got, s.pace, tt.want)
		}
	}
}

// A script plays the moves that it has, for both sides.
type script []string

func (s script) Move(_ context.Context, g *variant.Game, _ engine.Limits) (variant.Move, error) {
	return notation.ParseMove(g.Position(), s[len(g.History())%len(s)])
}

// refereed returns the game that a script plays, up to some length.
func refereed(t *testing.T, moves string, plies int) *variant.Game {
	t.Helper()
	g, player := variant.NewGame(chess), &seat{Player: script(strings.Fields(moves))}
	if fault := referee(t.Context(), g, [2]*seat{player, player}, plies); fault != nil {
		t.Fatal(fault)
	}
	return g
}

const foolsMate, shuffle = "f3 e5 g4 Qh4", "Nf3 Nf6 Ng1 Ng8"

func TestTheRefereeStopsAtAnEndAClaimOrTheLength(t *testing.T) {
	for _, tt := range []struct {
		moves        string
		plies, wants int
		outcome      variant.Result
	}{
		{foolsMate, 100, 4, variant.BlackWins},
		{shuffle, 100, 8, variant.Draw},
		{shuffle, 7, 7, variant.Undecided},
	} {
		if g := refereed(t, tt.moves, tt.plies); len(g.History()) != tt.wants || g.Outcome().Result != tt.outcome {
			t.Errorf("%s is %v after %v", tt.moves, g.Outcome(), g.History())
		}
	}
}

func TestAPairIsOneSampleAndARepeatedPairIsNone(t *testing.T) {
	lost, drawn, cut := refereed(t, foolsMate, 100), refereed(t, shuffle, 100), refereed(t, shuffle, 7)
	for _, tt := range []struct {
		games      []*variant.Game // the first entrant is White in the first, and then by turns
		counts     [4]int
		samples    []float64
		repetition float64
	}{
		{nil, [4]int{}, nil, 1},
		{[]*variant.Game{drawn, lost, lost, cut, lost}, [4]int{1, 1, 2, 1}, []float64{0.75, 0.25, 0}, 1},
		{[]*variant.Game{drawn, lost, lost, drawn}, [4]int{1, 2, 1, 0}, []float64{0.75, 0.25}, 1},
		{[]*variant.Game{drawn, lost, drawn, lost, drawn, lost}, [4]int{3, 3, 0, 0}, []float64{0.75}, 1},
		{[]*variant.Game{drawn, lost, drawn, lost, cut, lost}, [4]int{3, 2, 0, 1}, []float64{0.75, 0.75, 0.75}, (2 + 2 + 1) / 3.0},
	} {
		m := new(match)
		for i, g := range tt.games {
			m.count(round(i+1), g)
		}
		var want, got Estimate
		got.Value, got.Low, got.High = m.pairs.Share()
		want.Value, want.Low, want.High = sample.Share(tt.samples, tt.repetition)
		counts := [4]int{m.result.Wins, m.result.Draws, m.result.Losses, m.result.Unfinished}
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" || counts != tt.counts {
			t.Errorf("it counts %v, want %v; %s", counts, tt.counts, diff)
		}
	}
}

func TestPercentShowsTheEndsApart(t *testing.T) {
	for want, e := range map[string]Estimate{
		"54% (48 to 60)":                      {0.54, 0.48, 0.6},
		"50.00% (49.99 to 50.01)":             {0.5, 0.4999, 0.5001},
		"50% (50 to 50)":                      {0.5, 0.5, 0.5},
		"50.000000% (50.000000 to 50.000000)": {0.5, 0.5, 0.5 + 1e-12},
	} {
		if got := e.Percent(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
