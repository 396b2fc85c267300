package variant

import (
	"math/bits"
	"slices"
)

// AppendThreats is a slower [Position.AppendActivity] that fills in every field. It lists both sides, and any pawn that threatens
// something. Last comes one with no Square for each of some pieces in hand, which has only the Check of putting it on an empty square.
func (p *Position) AppendThreats(dst []Activity, inHand ...Piece) []Activity {
	s := &p.enter().survey
	defer p.leave()
	s.reset(p)
	if k := p.v.kernel; k != nil && k.Exact {
		p.surveyByMasks(s)
	} else {
		p.surveyBySteps(s, inHand)
	}
	start := len(dst)
	dst = slices.Grow(dst, len(s.listed))[:start+len(s.listed)]
	found := dst[start:]
	clear(found)
	for i, ordinal := range s.listed {
		at := p.v.grid.Square(ordinal)
		found[i].Piece, found[i].Square = Piece{p.cells.At(at)}, at
	}
	for w := range p.v.grid.Words {
		p.addActivity(found, s, w)
	}
	if len(p.v.legged[0])+len(p.v.legged[1]) > 0 {
		p.addLegMoves(found)
	}
	for _, pc := range inHand {
		if p.v.types[pc.code] != nil {
			dst = append(dst, Activity{Piece: pc, Check: p.dropCheck(s, pc)})
		}
	}
	return dst
}

// addActivity adds what word w of the board shows.
func (p *Position) addActivity(found []Activity, s *survey, w int) {
	v, word, squares := p.v, &s.words[w], p.v.grid.InWord(w)
	for i, ordinal := range s.listed[:len(found)] {
		a, reach := &found[i], word.spans[ordinal]
		side := a.Piece.Color() & 1
		own, enemy := &word.sways[side], &word.sways[side^1]
		a.Moves += bits.OnesCount64(reach.moves)
		a.Pressure += bits.OnesCount64(reach.attacks & enemy.aroundRoyal)
		if from := reach.moves & word.checks[v.Index(a.Piece)]; from != 0 {
			a.Check = max(a.Check, own.checkFrom(from, enemy))
		}
		for victims := reach.attacks & p.occupied[side^1].Word(w); victims != 0; victims &= victims - 1 {
			at := bits.TrailingZeros64(victims) & 63
			victim, isGuarded := uint64(v.typeBit[p.cells.At(squares[at])]), enemy.once>>at&1
			a.Guarded |= victim * isGuarded
			a.Loose |= victim * (1 - isGuarded)
		}
	}
}

func (p *Position) addLegMoves(found []Activity) {
	for i := range found {
		found[i].Moves += p.countLegMoves(found[i].Square)
	}
}

// dropCheck returns the [Activity.Check] of a piece in hand.
func (p *Position) dropCheck(s *survey, pc Piece) (best uint8) {
	side := pc.Color() & 1
	for w := range p.v.grid.Words {
		word, occupied := &s.words[w], p.occupied[0].Word(w)|p.occupied[1].Word(w)|p.obstacles.Word(w)
		own := word.sways[side]
		own.twice = own.once // as the piece is one more
		best = max(best, own.checkFrom(word.checks[p.v.Index(pc)]&^occupied, &word.sways[side^1]))
	}
	return best
}

// checkFrom returns the [Activity.Check] of some squares.
func (s *sway) checkFrom(squares uint64, enemy *sway) uint8 {
	const held, contested, free = 1, 2, 3
	switch {
	case squares&^enemy.once != 0:
		return free
	case squares&s.twice&^enemy.twice&^enemy.byPawn != 0:
		return contested
	case squares != 0:
		return held
	}
	return 0
}
