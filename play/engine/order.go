package engine

import (
	"math"
	"slices"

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

// rank puts first those of a frame's moves that lie above the quiet ones, which are ranked only
// if it comes to them.
func (s *searcher) rank(f *frame, first int) {
	f.ranks = slices.Grow(f.ranks[:0], len(f.moves))[:len(f.moves)]
	f.front = f.putSpecialFirst(first)
	for i, r := range f.ranks[:f.front] {
		score := killerMove
		switch m := f.moves[r.index]; {
		case int(r.index) == first:
			score = tableMove
		case m.Is(noisy):
			score = goodCapture + 16*s.gain(m) - s.worthOf(m.Piece())/16
		case m == f.killers[0]:
			score++
		}
		f.ranks[i].score = int32(score)
	}
}

// putSpecialFirst fills in the ranks' indices, and returns how many are not just quiet. It calls
// nothing, so that it stays in registers.
func (f *frame) putSpecialFirst(first int) (front int) {
	ranks, killers := f.ranks[:len(f.moves)], f.killers
	for i, m := range f.moves {
		if ranks[i] = (ranked{index: int32(i)}); m.Is(noisy) || m == killers[0] || m == killers[1] || i == first {
			ranks[i], ranks[front] = ranks[front], ranks[i]
			front++
		}
	}
	return front
}

// rankQuiets ranks the quiet moves of some by their history.
func (s *searcher) rankQuiets(f *frame, ranks []ranked) {
	const idleDrop = 500
	for i, r := range ranks {
		if m := f.moves[r.index]; r.score == 0 {
			e := s.memory.entries(s.trace(m), m, f)
			if ranks[i].score = int32(*e[0]) + int32(*e[1]) + int32(*e[2]); m.From() == board.NoSquare {
				ranks[i].score -= idleDrop
			}
		}
	}
}

// A ranked is a move's score, and its index among the legal moves.
type ranked struct{ score, index int32 }

// next brings the best of the moves from the ith on to that place. A capture is looked at closely
// only then, and put behind the quiet moves if it loses material.
func (s *searcher) next(f *frame, i int) ranked {
	for i < f.front {
		r := pickBest(f.ranks[i:f.front])
		if r.score < goodCapture/2 || r.score == tableMove || s.holdsUp(f.moves[r.index], 0) {
			return r
		}
		f.front--
		f.ranks[i] = f.ranks[f.front]
		f.ranks[f.front] = ranked{r.score + badCapture - goodCapture, r.index}
	}
	if i == f.front {
		s.rankQuiets(f, f.ranks[i:])
	}
	if i-f.front > 2*max(f.depth, 1) {
		return f.ranks[i] // so late, the order is not worth its cost
	}
	return pickBest(f.ranks[i:])
}

// pickBest puts the best of some moves first, and returns it.
func pickBest(ranks []ranked) ranked {
	// A score above a place, so that the loop has no branch. Taking two at a time halves its turns.
	best, last := int64(math.MinInt64), len(ranks)-1
	for i := 0; i < last; i += 2 {
		best = max(best, max(int64(ranks[i].score)<<32+1, int64(ranks[i+1].score)<<32)+int64(last-1-i))
	}
	at := last - int(uint32(max(best, int64(ranks[last].score)<<32)))
	ranks[0], ranks[at] = ranks[at], ranks[0]
	return ranks[0]
}
