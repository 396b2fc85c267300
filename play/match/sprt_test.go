package match

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fairy/fairy/play/internal/sample"
)

func TestElo(t *testing.T) {
	got := []Estimate{Estimate{0.5, 1.0 / 11, 10.0 / 11}.Elo(), Estimate{0.75, 0, 1}.Elo()}
	if diff := cmp.Diff([]Estimate{{0, -400, 400}, {190.85, -999, 999}}, got, cmpopts.EquateApprox(0, 0.01)); diff != "" {
		t.Error(diff)
	}
}

func TestAnSPRTIsWrongAboutOneTimeInTwenty(t *testing.T) {
	const trials = 300
	test := &SPRT{Elo0: 0, Elo1: 70.4}                                 // 50% and 60%
	for want, wins := range map[string]float64{"H0": 0.4, "H1": 0.5} { // with a fifth drawn
		wrong, random := 0, rand.New(rand.NewPCG(1, 2))
		for range trials {
			var pairs sample.Pairs
			verdict := ""
			for game := 0; verdict == ""; game++ {
				score := 0.0
				if luck := random.Float64(); luck < wins {
					score = 1
				} else if luck < wins+0.2 {
					score = 0.5
				}
				pairs.Add(game/2, score, random.Uint64())
				_, verdict = test.judge(&pairs)
			}
			if verdict != want {
				wrong++
			}
		}
		if wrong < trials/100 || wrong > trials/11 {
			t.Errorf("where %s is true, %d verdicts of %d are wrong", want, wrong, trials)
		}
	}
}
