package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// The bands in which moves are tried. Quiet ones lie between the last two, by their history.
const (
	tableMove   = 1 << 30
	goodCapture = 1 << 28
	killerMove  = 1 << 26
	badCapture  = -1 << 26
)

const noisy = variant.Capture | variant.Promotion

// A memory is which quiet moves have done well. Both of its tables are indexed by a hash, so that
// their size does not depend on the variant.
type memory struct {
	history [1 << 14]int16 // by piece and squares
	replies [1 << 16]int16 // by those of a move and of one just before it
}

func (h *memory) clear() { *h = memory{} }

// trace returns a number for a move's piece and where it goes.
func (s *searcher) trace(m variant.Move) uint32 {
	return uint32(s.model.v.Index(m.Piece())+1)<<10 | uint32(m.To())
}

func (h *memory) entries(trace uint32, m variant.Move, f *frame) [3]*int16 {
	const scramble = 0x9e3779b1
	return [3]*int16{
		&h.history[(trace<<10|uint32(m.From()))*scramble>>18],
		&h.replies[(trace^f.after[0])*scramble>>16],
		&h.replies[(trace^f.after[1])*scramble>>16],
	}
}

// reward moves a quiet move's entries toward a limit, up or down.
func (s *searcher) reward(m variant.Move, f *frame, bonus int) {
	const limit = 16000
	for _, e := range s.memory.entries(s.trace(m), m, f) {
		*e += int16(bonus - int(*e)*abs(bonus)/limit)
	}
}

// rank gives each of a frame's moves its place in the order.
func (s *searcher) rank(f *frame, first int) {
	f.ranks = f.ranks[:0]
	for i, m := range f.moves {
		var score int
		switch {
		case i == first:
			score = tableMove
		case m.Is(noisy):
			score = goodCapture + 16*s.gain(m) - s.worthOf(m.Piece())/16
		case m == f.killers[0]:
			score = killerMove + 1
		case m == f.killers[1]:
			score = killerMove
		default:
			e := s.memory.entries(s.trace(m), m, f)
			if score = int(*e[0]) + int(*e[1]) + int(*e[2]); m.From() == board.NoSquare {
				score -= 500 // most drops are idle
			}
		}
		f.ranks = append(f.ranks, ranked{int32(score), int32(i)})
	}
}

// A ranked is a move's score, and its index among the legal moves.
type ranked struct{ score, index int32 }

// next brings the best of the moves from the ith on to that place. A capture is looked at closely
// only then, and put back if it loses material.
func (s *searcher) next(f *frame, i int) ranked {
	const mostSelected = 40 // in a longer list, what is left is tried as it comes
	for i < mostSelected {
		rest, best := f.ranks[i:], 0
		for j, r := range rest {
			if r.score > rest[best].score {
				best = j
			}
		}
		r := &rest[best]
		if r.score < goodCapture/2 || r.score == tableMove || s.holdsUp(f.moves[r.index], 0) {
			rest[0], *r = *r, rest[0]
			break
		}
		r.score += badCapture - goodCapture
	}
	return f.ranks[i]
}
