package solve

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
)

// scout plays at random in each part, before any memory is spent. That finds most parts, so that an ending which is
// too large is refused at once. It also finds rules that depend on more than a place has, or are not as symmetric as they say.
func (w *world) scout(ctx context.Context) error {
	const walks, laterWalks = 100, 20
	random := rand.New(rand.NewPCG(1, 2))
	walker, checker := newReader(w), newReader(w)
	for i := 0; i < len(w.parts) && walker.err == nil && ctx.Err() == nil; i++ {
		n := laterWalks
		if i == 0 {
			n = walks
		}
		for range n {
			at := w.parts[i].placeOf(random.Uint64N(w.parts[i].size()))
			if walker.arrange(&at) {
				walker.walk(at, checker, random)
			}
		}
	}
	if walker.err != nil {
		return walker.err
	}
	return ctx.Err()
}

// walk plays from a place until the part changes, and has another reader set each position up afresh.
func (r *reader) walk(at place, checker *reader, random *rand.Rand) {
	const longest = 120
	for start, ply := at.part, 0; ply < longest && at.part == start && r.err == nil; ply++ {
		moves, _ := r.list()
		if len(moves) == 0 {
			return
		}
		for _, m := range moves {
			r.p.PlayUnchecked(m)
			r.locate(&at)
			_ = r.p.Undo() // there is a move to undo
		}
		m := moves[random.IntN(len(moves))]
		r.p.PlayUnchecked(m)
		at = r.locate(&at)
		if r.err == nil && !r.isExposed(&at, m) {
			r.compare(&at, checker, random)
		}
	}
}

// compare holds the position against that of its place, and of one of its images.
func (r *reader) compare(at *place, checker *reader, random *rand.Rand) {
	if !checker.arrange(at) {
		return
	}
	moves, ending := checker.list()
	if !slices.Equal(moves, r.p.LegalMoves()) && ending == open {
		r.fail(fmt.Errorf("%w: a rule makes the legal moves depend on the clocks, or on the moves so far", ErrState))
	}
	images := at.part.group.images
	image := at.mapped(images[random.IntN(len(images))])
	count, isLegal := len(moves), checker.arrange(&image)
	if isLegal {
		moves, theirs := checker.list()
		isLegal = len(moves) == count && theirs == ending
	}
	if !isLegal {
		r.fail(asymmetry{identityAlone})
	}
}
