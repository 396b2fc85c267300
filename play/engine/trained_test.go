package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/variant"
)

func blankNetwork(t *testing.T, v *variant.Variant) *Network {
	t.Helper()
	layout, err := network.NewLayout(v, network.Sight{})
	if err != nil {
		t.Fatal(err)
	}
	return &Network{network.New(layout, network.NewHeader(v, network.Sight{}))}
}

func TestANetworkThatHasLearnedNothingChangesNoSearch(t *testing.T) {
	v := variant.MustCompile(variant.Orthodox())
	without, _ := New(v, nil).Search(t.Context(), variant.NewGame(v), Limits{Depth: 7})
	with, _ := New(v, &Options{Network: blankNetwork(t, v)}).Search(t.Context(), variant.NewGame(v), Limits{Depth: 7})
	if with.Nodes != without.Nodes || with.Lines[0].Score != without.Lines[0].Score {
		t.Errorf("with it %+v, and without %+v", with, without)
	}
}

func TestGuessesSpareANetworkAndSeldomMislead(t *testing.T) {
	v, random := variant.MustCompile(variant.Orthodox()), rand.New(rand.NewPCG(1, 2))
	for _, spread := range []int{3, 30} { // the second's guesses are far worse
		n := blankNetwork(t, v)
		for i := range network.Width {
			for row := range n.net.Rows {
				n.net.Rows[row][i] = int16(random.IntN(2*spread+1) - spread)
			}
			n.net.Output[0][i] = int16(random.IntN(201) - 100)
		}
		e, judge := New(v, &Options{Network: n}), New(v, &Options{Network: n})
		s, tried, guessed, wrong := e.workers[0], 0, 0, 0
		g := variant.NewGame(v)
		s.misses = firstMisses
		for ; len(g.History()) < 60 && !g.IsOver(); _ = g.Play(g.LegalMoves()[random.IntN(len(g.LegalMoves()))]) {
			misses := s.misses
			if err := s.begin(g, newBudget(t.Context(), Limits{})); err != nil {
				t.Fatal(err)
			}
			s.misses = misses // as in one long search
			s.evaluate(0)
			for _, m := range g.LegalMoves() {
				s.play(m, 0)
				exact := int(judge.Evaluate(s.p))
				beta := exact + random.IntN(1201) - 600
				got := s.evaluateFor(1, beta-1, beta)
				s.undo()
				tried++
				if got != exact {
					guessed++
				}
				if got >= beta != (exact >= beta) {
					wrong++
				}
			}
		}
		if guessed < tried/10 || wrong > tried/20 {
			t.Errorf("spread %d: of %d scores, %d are guessed and %d on the wrong side", spread, tried, guessed, wrong)
		}
	}
}
