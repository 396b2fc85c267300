package solve

import (
	"math"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// The order of defences changes no answer, but a search is many times quicker if the first one holds.

// A brief is enough of a move to tell it from most others: where it ends, and a hash of where it starts.
type brief uint16

const briefSquareBits = 10

func briefOf(m variant.Move) brief {
	const spread = 61 // a prime that fits in the other bits
	return brief(m.From()%spread)<<briefSquareBits | brief(m.To())
}

// legal returns a legal move that has a brief, or the zero Move.
func (s *searcher) legal(b brief) variant.Move {
	f := s.frame()
	f.moves = s.p.AppendMovesTo(f.moves[:0], board.Square(b%(1<<briefSquareBits)))
	for _, m := range f.moves {
		if briefOf(m) == b {
			return m
		}
	}
	return variant.Move{}
}

// merits are how well each move has lately done as a defence, by a hash of its squares.
type merits [1 << meritBits]int8

const meritBits = 12

func (h *merits) of(m variant.Move) *int8 {
	const scramble = 0x9e3779b1
	return &h[(uint32(m.From())<<16|uint32(m.To()))*scramble>>(32-meritBits)]
}

func (h *merits) add(m variant.Move, n int8) {
	const most = 16
	merit := h.of(m)
	*merit = min(max(*merit+n, -most), most)
}

// scoreDefences scores a frame's moves, of which one may have held in a shorter search. Checks and captures
// come first, as they leave the attacker the fewest moves.
func (s *searcher) scoreDefences(f *frame, held brief) {
	const forCheck, forCapture, forHeld, forKiller = 64, 24, 16, 4
	f.scores = f.scores[:0]
	for _, m := range f.moves {
		score := int32(*s.merits.of(m))
		if s.p.GivesCheck(m) {
			score += forCheck
		}
		if m.Is(variant.Capture) {
			score += forCapture
		}
		if briefOf(m) == held {
			score += forHeld
		}
		if m == f.killer {
			score += forKiller
		}
		f.scores = append(f.scores, score)
	}
}

// takeBest returns the index of the best score, which it then makes the worst.
func takeBest(scores []int32) (best int) {
	for i, score := range scores {
		if score > scores[best] {
			best = i
		}
	}
	scores[best] = math.MinInt32
	return best
}
