// Package sample treats games as samples, for matches and playtests alike: it varies their
// openings, and estimates a share from their scores.
package sample

import "math"

// MostGames is the most that a match or a playtest can have.
const MostGames = 10_000_000

// Share estimates the mean of samples from 0 to 1, such as the scores of games, with its 95%
// interval. That is Agresti and Coull's, which adds about two samples at each extreme, and so holds
// for few samples and lopsided ones. With none, it is everything.
//
// Repetition is how many copies a sample has on average, itself included. All count in the mean,
// but copies are no new evidence.
func Share(samples []float64, repetition float64) (mean, low, high float64) {
	if len(samples) == 0 {
		return 0.5, 0, 1
	}
	mean, centre, variance, n := moments(samples, repetition)
	margin := z * math.Sqrt(variance/n)
	return mean, max(centre-margin, 0), min(centre+margin, 1)
}

// z is how many deviations 95% of a normal distribution lies within.
const z = 1.96

// moments returns the mean of some samples, and then their mean, variance and number with those that Agresti and Coull add.
func moments(samples []float64, repetition float64) (mean, centre, variance, n float64) {
	const added = z * z // samples, of which half are 0 and half are 1
	var sum, squares float64
	for _, x := range samples {
		sum += x
		squares += x * x
	}
	n = float64(len(samples))/repetition + added
	centre = (sum/repetition + added/2) / n
	return sum / float64(len(samples)), centre, (squares/repetition+added/2)/n - centre*centre, n
}
