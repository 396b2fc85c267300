package solve

import (
	"context"
	"fmt"
	"math/bits"
	"sync/atomic"

	"github.com/fairy/fairy/variant"
)

// No variant can say what moves lead to a position, so a table learns that. A first pass plays every move of every position, and notes
// the shifts that they make. Then round n settles the wins in n plies: it looks again, by the rules, at each position from which some
// shift leads to one that the last round settled. A shift that is no move there costs time, and can never make a value wrong.

// chunkWords is how many words of a bitmap a thread takes at a time.
const chunkWords = 256

// solve fills in the values of all parts.
func (w *world) solve(ctx context.Context) error {
	readers := make([]*reader, w.options.Threads)
	for i := range readers {
		readers[i] = newReader(w)
	}
	var shifts []*shiftLog
	for i := 0; w.partAt(i) != nil; i++ {
		log, err := w.survey(ctx, w.partAt(i), readers)
		if err != nil {
			return err
		}
		shifts = append(shifts, log)
	}
	w.isWhole = true
	for _, log := range shifts {
		log.install()
	}
	for plies, idle := 0, 0; idle <= mostExposed; plies++ {
		if plies == mostPlies {
			return fmt.Errorf("%w: a win takes more than %d plies", ErrTooLarge, mostPlies)
		}
		hasSettled, err := w.round(ctx, plies, readers)
		if err != nil {
			return err
		}
		idle++
		if hasSettled {
			idle = 0
		}
	}
	for _, t := range w.parts {
		t.now, t.next, t.restless, t.entrances = nil, nil, nil, nil
	}
	return nil
}

// inChunks has the readers go through the words of a part's bitmaps.
func (w *world) inChunks(ctx context.Context, work string, t *part, readers []*reader, do func(thread, word int)) error {
	chunks := (len(t.now) + chunkWords - 1) / chunkWords
	inParallel(len(readers), chunks, func(done int) { w.options.Progress(work, done, chunks) }, func(thread, chunk int) bool {
		for word := chunk * chunkWords; word < min((chunk+1)*chunkWords, len(t.now)) && ctx.Err() == nil; word++ {
			do(thread, word)
		}
		return readers[thread].err == nil && ctx.Err() == nil
	})
	for _, r := range readers {
		if r.err != nil {
			return r.err
		}
	}
	return ctx.Err()
}

// survey is the first pass over a part. It settles the positions that cannot occur, and those in which the game is over.
func (w *world) survey(ctx context.Context, t *part, readers []*reader) (*shiftLog, error) {
	t.allocate()
	logs := make([]*shiftLog, len(readers))
	for i := range logs {
		logs[i] = newShiftLog(t)
	}
	err := w.inChunks(ctx, fmt.Sprintf("%v, first pass", t), t, readers, func(thread, word int) {
		for index := uint64(word) * 64; index < min(uint64(word+1)*64, t.size()); index++ {
			readers[thread].surveyPosition(t, index, logs[thread])
		}
	})
	for _, log := range logs[1:] {
		logs[0].merge(log)
	}
	return logs[0], err
}

func (r *reader) surveyPosition(t *part, index uint64, log *shiftLog) {
	at := &r.here
	*at = t.placeOf(index)
	if !r.arrange(at) {
		t.settle(index, impossible)
		return
	}
	moves, ending := r.list()
	if ending != open {
		t.settle(index, ending)
	}
	if ending.isWin() {
		t.next.add(index)
	}
	for _, m := range moves {
		next, isEasy := r.after(at, m)
		if !isEasy {
			r.p.PlayUnchecked(m)
			next = r.locate(at)
			if r.isExposed(&next, m) {
				t.restless.add(index)
				r.surveyExposed(&next)
			}
			_ = r.p.Undo() // there is a move to undo
		}
		if err := log.note(at, &next); err != nil {
			r.fail(err)
		}
	}
}

// surveyExposed finds the parts that a position which has no number leads to.
func (r *reader) surveyExposed(at *place) {
	if r.exposed == mostExposed {
		r.fail(fmt.Errorf("%w: capture en passant can be open in more than %d positions in a row", ErrState, mostExposed))
		return
	}
	r.exposed++
	moves, _ := r.list()
	for _, m := range moves {
		r.p.PlayUnchecked(m)
		if next := r.locate(at); r.isExposed(&next, m) {
			r.surveyExposed(&next)
		}
		_ = r.p.Undo() // there is a move to undo
	}
	r.exposed--
}

// round settles the wins in some plies, and reports whether there are any. Round 0 only follows up those of the first pass.
func (w *world) round(ctx context.Context, plies int, readers []*reader) (bool, error) {
	var hasSettled atomic.Bool
	for _, t := range w.parts {
		t.now, t.next = t.next, t.now
	}
	for _, t := range w.parts {
		err := w.inChunks(ctx, fmt.Sprintf("%v, wins in %d plies", t, plies), t, readers, func(thread, word int) {
			due := t.now[word].Load() | t.restless[word].Load()
			if due == 0 {
				return
			}
			t.now[word].Store(0)
			for ; due != 0; due &= due - 1 {
				if readers[thread].revisit(t, uint64(word)*64+uint64(bits.TrailingZeros64(due)), plies) && !hasSettled.Load() {
					hasSettled.Store(true)
				}
			}
		})
		if err != nil {
			return false, err
		}
	}
	return hasSettled.Load(), nil
}

// revisit reports whether a position is won in just so many plies. If so, those that may lead to it are due in the next round.
func (r *reader) revisit(t *part, index uint64, plies int) bool {
	found := t.value(index)
	if plies == 0 && !found.isWin() || plies > 0 && found != open {
		return false
	}
	at := &r.here
	*at = t.placeOf(index)
	if plies > 0 {
		r.arrange(at)
		found = r.evaluate(at, plies)
		if !found.isWin() {
			return false
		}
		t.settle(index, found)
	}
	for _, e := range t.entrances {
		e.markSources(at)
	}
	return true
}

// evaluate returns the value of the position by its moves, if it is won within some plies, and otherwise open.
func (r *reader) evaluate(at *place, plies int) value {
	moves, ending := r.list()
	if ending != open || plies == 0 {
		return ending
	}
	quickestWin, slowestLoss, mayHold := open, open, false
	for _, m := range moves {
		switch found := r.valueAfter(at, m, plies-1).next(); {
		case !found.isWin():
			mayHold = true
		case found.winner() != at.turn:
			slowestLoss = max(slowestLoss, found)
		case r.exposed == 0 && plies < mostPlies:
			return found // an earlier round would have found a quicker one
		case quickestWin == open || found < quickestWin:
			quickestWin = found
		}
	}
	if quickestWin != open || mayHold {
		return quickestWin
	}
	return slowestLoss
}

// valueAfter returns the value of the position after a move, if that is won within some plies.
func (r *reader) valueAfter(at *place, m variant.Move, plies int) value {
	next, isEasy := r.after(at, m)
	if isEasy {
		return next.valueWithin(plies)
	}
	r.p.PlayUnchecked(m)
	next = r.locate(at)
	var found value
	if r.isExposed(&next, m) && r.exposed < mostExposed {
		r.exposed++
		found = r.evaluate(&next, plies)
		r.exposed--
	} else {
		found = next.valueWithin(plies)
	}
	_ = r.p.Undo() // there is a move to undo
	return found
}

func (at *place) valueWithin(plies int) value {
	if found := at.part.value(at.index()); found.isWin() && found.plies() <= plies {
		return found
	}
	return open
}
