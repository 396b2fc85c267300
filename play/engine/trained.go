package engine

// A scoreCache remembers trained evaluations, each in the low bits of its position's hash.
type scoreCache [1 << 15]uint64

// trained is the evaluation as a network corrects it. That needs a survey of its own, and so is worth remembering, or
// avoiding: the last correction in the line gives a guess, and if that is far outside a window, a bound will do.
func (s *searcher) trained(ply, alpha, beta int) int {
	hash, f := s.p.Hash(), &s.frames[ply]
	known := &s.scores[hash%uint64(len(s.scores))]
	base, sign := s.asSurveyed(ply), 1-2*int(f.mover&1)
	if *known>>scoreBits != hash>>scoreBits {
		guess, margin, clock := base+sign*f.correction, s.misses.margin(), s.p.HalfmoveClock()
		switch {
		case s.model.fade(guess-margin, clock) >= beta:
			return guess - margin
		case s.model.fade(guess+margin, clock) <= alpha:
			return guess + margin
		}
		f.survey, f.isSurveyStale = s.survey(&f.balance), false
		base = s.asSurveyed(ply)
		score := bounded(trusted(s.learned.Correct(s.p, s.activities, base), base))
		*known = hash>>scoreBits<<scoreBits | uint64(uint16(score))
		s.misses.add(abs(score - guess))
	}
	score := int(int16(*known))
	f.correction = sign * (score - base)
	return score
}

// misses is the sum of the errors of about the last missesKept guesses. A search begins with firstMisses.
type misses int

const missesKept, firstMisses = 64, 64 * 150

func (m *misses) add(by int) { *m += misses(by) - *m/missesKept }

// margin is two and a half times their mean.
func (m *misses) margin() int { return int(*m) * 5 / 2 / missesKept }

// trusted returns how much of a network's score counts. Games teach it nothing about leads that always win, so
// there its errors would hide the way forward, and the untrained evaluation takes over by degrees.
func trusted(learned, untrained int) int {
	const winning = 750 // which scores 95%
	const parts = 4     // of a lead beyond that, of which one is the network's
	if learned < 0 {
		return -trusted(-learned, -untrained)
	}
	sure := min(learned, winning)
	return sure + (learned-sure)/parts + max(untrained-winning, 0)*(parts-1)/parts*sure/winning
}
