package match

import (
	"math"

	"github.com/fairy/fairy/play/internal/sample"
)

// An SPRT is a sequential probability ratio test of how much stronger the first entrant is, in Elo: by Elo0, or by
// Elo1. If one of those is true, the verdict is wrong one time in twenty.
type SPRT struct {
	Elo0, Elo1 float64
}

// mostElo stands for a score of 100%, which no difference in Elo gives.
const mostElo = 999

func (t *SPRT) isSound() bool { return -mostElo <= t.Elo0 && t.Elo0 < t.Elo1 && t.Elo1 <= mostElo }

func (t *SPRT) judge(pairs *sample.Pairs) (llr float64, verdict string) {
	const risk = 0.05
	llr = pairs.Evidence(shareOfElo(t.Elo1), shareOfElo(t.Elo0))
	switch bound := math.Log((1 - risk) / risk); {
	case llr >= bound:
		return llr, "H1"
	case llr <= -bound:
		return llr, "H0"
	}
	return llr, ""
}

// eloPerDecade is the difference at which the odds are ten to one.
const eloPerDecade = 400

func shareOfElo(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/eloPerDecade)) }

// Elo returns a share of the points as a difference in Elo. An end of 999 or -999 is no end.
func (e Estimate) Elo() Estimate {
	elo := func(share float64) float64 {
		return min(max(eloPerDecade*math.Log10(share/(1-share)), -mostElo), mostElo)
	}
	return Estimate{elo(e.Value), elo(e.Low), elo(e.High)}
}
