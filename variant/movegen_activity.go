package variant

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
)

// An Activity is how much one piece can do, for an evaluation. It leaves aside what
// [Position.AppendReach] does. It is an estimate, which later releases may refine.
type Activity struct {
	Piece  Piece
	Square board.Square

	// Check is 0 if it cannot check the enemy's first royal piece. Otherwise it tells of the best square to do so from:
	// 1 if the enemy holds that, 2 if its own side guards it the better, and 3 if no enemy attacks it.
	Check uint8

	Moves    int // the squares that it can move to or capture on
	Pressure int // those that it attacks on or beside that royal piece

	// Guarded and Loose have a bit for each type of enemy that it attacks, by its place in [Spec.Pieces]: where that
	// is defended, and where it is not.
	Guarded, Loose uint64
}

// AppendActivity appends that of each piece on the board, White's first. It may leave out a pawn that threatens nothing.
// Last comes one with no Square for each of some pieces in hand, which has only the Check of putting it on an empty square.
func (p *Position) AppendActivity(dst []Activity, inHand ...Piece) []Activity {
	s := &p.enter().survey
	defer p.leave()
	if k := p.v.kernel; k != nil && k.Exact {
		p.surveyByMasks(s)
	} else {
		p.surveyBySteps(s, inHand)
	}
	start := len(dst)
	dst = slices.Grow(dst, len(s.squares))[:start+len(s.squares)]
	found := dst[start:]
	clear(found)
	for i, at := range s.squares {
		found[i].Piece, found[i].Square = Piece{p.cells.At(at)}, at
	}
	for w := range p.v.grid.Words {
		p.addActivity(found, &s.words[w], w)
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
func (p *Position) addActivity(found []Activity, word *surveyWord, w int) {
	v, squares := p.v, p.v.grid.InWord(w)
	for i, span := range word.spans[:len(found)] {
		a := &found[i]
		side := a.Piece.Color() & 1
		own, enemy := &word.sways[side], &word.sways[side^1]
		a.Moves += bits.OnesCount64(span.moves)
		a.Pressure += bits.OnesCount64(span.attacks & enemy.aroundRoyal)
		if from := span.moves & word.checks[v.Index(a.Piece)].attacks; from != 0 {
			a.Check = max(a.Check, own.checkFrom(from, enemy))
		}
		for victims := span.attacks & p.occupied[side^1].Word(w); victims != 0; victims &= victims - 1 {
			at := bits.TrailingZeros64(victims) & 63
			victim, isGuarded := uint64(v.typeBit[p.cells.At(squares[at])]), enemy.once>>at&1
			a.Guarded |= victim * isGuarded
			a.Loose |= victim * (1 - isGuarded)
		}
	}
}

func (p *Position) addLegMoves(found []Activity) {
	v := p.v
	for i := range found {
		a := &found[i]
		for n := range v.legs.Moves(v.origins[a.Piece.code][v.grid.Ordinal(a.Square)].Legs, &p.cells, &v.views[a.Piece.Color()&1]) {
			if n.Captures || n.Square != a.Square {
				a.Moves++
			}
		}
	}
}

// dropCheck returns the [Activity.Check] of a piece in hand.
func (p *Position) dropCheck(s *survey, pc Piece) (best uint8) {
	side := pc.Color() & 1
	for w := range p.v.grid.Words {
		word, occupied := &s.words[w], p.occupied[0].Word(w)|p.occupied[1].Word(w)|p.obstacles.Word(w)
		own := word.sways[side]
		own.twice = own.once // as the piece is one more
		best = max(best, own.checkFrom(word.checks[p.v.Index(pc)].attacks&^occupied, &word.sways[side^1]))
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
