package match

import (
	"fmt"
	"math"
)

// An Estimate is a figure with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Percent returns a share as "54% (48 to 60)".
func (e Estimate) Percent() string {
	return fmt.Sprintf("%.0f%% (%.0f to %.0f)", 100*e.Value, 100*e.Low, 100*e.High)
}

// Share estimates the mean of independent samples from 0 to 1, such as the scores of games. The
// interval is Agresti and Coull's, which adds about two samples at each extreme, and so holds
// for few samples and lopsided ones. With none, it is everything.
func Share(samples []float64) Estimate {
	const z = 1.96
	if len(samples) == 0 {
		return Estimate{0.5, 0, 1}
	}
	var sum, squares float64
	for _, x := range samples {
		sum, squares = sum+x, squares+x*x
	}
	n := float64(len(samples)) + z*z
	mean := (sum + z*z/2) / n
	margin := z * math.Sqrt(((squares+z*z/2)/n-mean*mean)/n)
	return Estimate{sum / float64(len(samples)), max(mean-margin, 0), min(mean+margin, 1)}
}
