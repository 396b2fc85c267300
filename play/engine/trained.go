package engine

// A scoreCache remembers trained evaluations, each in the low bits of its position's hash.
type scoreCache [1 << 15]uint64

// trained is the evaluation as a network corrects it. That needs a survey of its own, and so is worth remembering.
func (s *searcher) trained(ply int) int {
	hash, f := s.p.Hash(), &s.frames[ply]
	known := &s.scores[hash%uint64(len(s.scores))]
	if *known>>scoreBits != hash>>scoreBits {
		f.survey, f.isSurveyStale = s.survey(&f.balance), false
		base := s.untrained(ply)
		score := bounded(trusted(s.learned.Correct(s.p, s.activities, base), base))
		*known = hash>>scoreBits<<scoreBits | uint64(uint16(score))
	}
	return int(int16(*known))
}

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
