package sample

// Pairs are one player's scores in games that share their openings in twos. Each opening is one sample.
type Pairs struct {
	Games int
	all   map[int]pair
}

type pair struct {
	games  int
	points float64
	key    uint64 // alike for pairs that repeat each other
}

// Add adds a game of an opening. Its key is alike for games that repeat each other with the same colours.
func (p *Pairs) Add(opening int, score float64, key uint64) {
	if p.all == nil {
		p.all = map[int]pair{}
	}
	old := p.all[opening]
	p.all[opening] = pair{old.games + 1, old.points + score, old.key + key}
	p.Games++
}

// samples returns the score of each opening that has enough games, and how many copies one has on average.
func (p *Pairs) samples(leastGames int) (scores []float64, repetition float64) {
	copies, squares := map[uint64]int{}, 0
	for _, one := range p.all {
		if one.games >= leastGames {
			scores = append(scores, one.points/float64(one.games)) // eighths, whose sums are exact in any order
			copies[one.key]++
		}
	}
	for _, n := range copies {
		squares += n * n
	}
	return scores, float64(squares) / float64(max(len(scores), 1))
}

// Share is [Share] of the openings.
func (p *Pairs) Share() (mean, low, high float64) { return Share(p.samples(1)) }

// Evidence returns the logarithm of how much likelier the whole pairs are if the player's true score is one share than if it is
// another. It takes their mean to be normal, with the variance that [Share] finds, which few or lopsided games cannot make too small.
func (p *Pairs) Evidence(this, other float64) float64 {
	scores, repetition := p.samples(2)
	if len(scores) == 0 {
		return 0
	}
	mean, _, variance, _ := moments(scores, repetition)
	fromThis, fromOther := mean-this, mean-other
	return float64(len(scores)) / repetition * (fromOther*fromOther - fromThis*fromThis) / (2 * variance)
}
