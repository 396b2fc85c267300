package solve

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A reader turns places into positions and back, for one goroutine.
type reader struct {
	*world
	p        *variant.Position
	hasState bool
	here     place // what is being worked on
	target   place // what set puts on the board
	setUp    func(*variant.Edit)
	nearby   []*part // that it has lately met
	counts   []byte
	moves    [mostExposed + 1][]variant.Move // by how many positions are being looked through
	exposed  int
	err      error // the first; what it says from then on means nothing
}

func newReader(w *world) *reader {
	r := &reader{world: w, p: w.v.Start(), hasState: len(w.markers)+len(w.counters)+len(w.flags) > 0}
	r.setUp = r.set
	r.arrange(&place{part: new(part)}) // which takes away the rights to castle
	return r
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// arrange makes the reader's position that of a place, and reports whether it can occur.
func (r *reader) arrange(at *place) bool {
	r.target = *at
	if !at.isApart() || !r.p.Arrange(at.turn, r.setUp) {
		return false
	}
	if !r.hasState {
		return true
	}
	m, squares := r.read(at)
	return squares == at.squares && m.slots == at.part.slots && string(r.counts) == at.part.counters // unless a rule has tidied it
}

func (r *reader) set(e *variant.Edit) {
	at := &r.target
	for s := range e.Position().Pieces() {
		e.Put(s, variant.Piece{})
	}
	for _, slot := range at.part.filled[:at.part.men] {
		s, o := r.squares[at.squares[slot]], at.part.slots[slot]
		e.Put(s, o.piece)
		for i, flag := range r.flags {
			flag.Set(e, s, o.flags>>i&1 != 0)
		}
	}
	for i, marker := range r.markers {
		s := board.NoSquare
		if at.part.slots[r.men+i].isMarker {
			s = r.squares[at.squares[r.men+i]]
		}
		marker.Set(e, s)
	}
	r.counts = append(r.counts[:0], at.part.counters...)
	for i, rest := 0, r.counts; len(rest) > 0; i++ {
		n, size := binary.Uvarint(rest)
		r.counters[i].Set(e, int(n))
		rest = rest[size:]
	}
}

func (w *world) appendCounters(dst []byte, p *variant.Position) []byte {
	for _, counter := range w.counters {
		dst = binary.AppendUvarint(dst, uint64(counter.Get(p)))
	}
	return dst
}

func (r *reader) occupantOf(s board.Square) occupant {
	o := occupant{piece: r.p.At(s)}
	for i, flag := range r.flags {
		if flag.Get(r.p, s) {
			o.flags |= 1 << i
		}
	}
	return o
}

// read returns what the position has, with its counters in r.counts. The men that stand as in an earlier place keep their slots.
func (r *reader) read(before *place) (m material, squares [mostSlots]spot) {
	kept := 0
	for _, slot := range before.part.filled[:before.part.men] {
		if o := before.part.slots[slot]; r.occupantOf(r.squares[before.squares[slot]]) == o {
			m.slots[slot], squares[slot] = o, before.squares[slot]
			kept++
		}
	}
	if kept < r.p.Total(board.White)+r.p.Total(board.Black) {
		r.readArrivals(before, &m, &squares)
	}
	for i, marker := range r.markers {
		if s := marker.Get(r.p); s != board.NoSquare {
			m.slots[r.men+i].isMarker, squares[r.men+i] = true, r.spots[s]
		}
	}
	r.counts = r.appendCounters(r.counts[:0], r.p)
	return m, squares
}

// readArrivals gives each man that has no slot the free one whose last occupant was most like it.
func (r *reader) readArrivals(before *place, m *material, squares *[mostSlots]spot) {
	for s := range r.p.Pieces() {
		o, best, likest := r.occupantOf(s), -1, -1
		for slot, last := range before.part.slots[:r.men] {
			if !m.slots[slot].piece.IsZero() && squares[slot] == r.spots[s] {
				best = slot
				break
			}
			if like := likeness(o, last); m.slots[slot].piece.IsZero() && like > likest {
				best, likest = slot, like
			}
		}
		if best < 0 {
			r.fail(fmt.Errorf("%w: play can put more men on the board than it begins with", ErrTooLarge))
			return
		}
		m.slots[best], squares[best] = o, r.spots[s]
	}
}

func likeness(a, b occupant) int {
	switch {
	case a == b:
		return 2
	case !b.piece.IsZero() && a.piece.Color() == b.piece.Color():
		return 1
	}
	return 0
}

// locate returns the place of a position that has come from another.
func (r *reader) locate(before *place) place {
	m, squares := r.read(before)
	at := place{squares: squares, turn: r.p.Turn()}
	isIts := func(t *part) bool { return t.slots == m.slots && t.counters == string(r.counts) }
	if isIts(before.part) {
		at.part = before.part
	} else if i := slices.IndexFunc(r.nearby, isIts); i >= 0 {
		at.part = r.nearby[i]
	} else {
		m.counters = string(r.counts)
		at.part = r.visit(m)
	}
	switch {
	case r.err != nil:
		return *before
	case before.part.group.set&^at.part.group.set != 0:
		r.fail(asymmetry{at.part.group.set})
	}
	return at
}

func (r *reader) visit(m material) *part {
	const mostNearby = 16
	t, err := r.partOf(m)
	if err != nil {
		r.fail(err)
		return nil
	}
	r.nearby = append(r.nearby[:len(r.nearby)%mostNearby], t)
	return t
}

// find returns the place of any position, if the world has it.
func (r *reader) find() (_ place, isKnown bool) {
	for side := range board.Color(2) {
		if short, long := r.p.CastlingRights(side); short != board.NoSquare || long != board.NoSquare {
			return place{}, false
		}
	}
	for _, t := range r.parts {
		at := place{part: t, turn: r.p.Turn()}
		var taken board.Set
		for s := range r.p.Pieces() {
			isFree := func(slot int) bool { return t.slots[slot] == r.occupantOf(s) && !taken.Has(r.squares[slot]) }
			if i := slices.IndexFunc(t.filled[:t.men], isFree); i >= 0 {
				at.squares[t.filled[i]], taken = r.spots[s], taken.With(r.squares[t.filled[i]])
			}
		}
		if taken.Len() != t.men || t.men != r.p.Total(board.White)+r.p.Total(board.Black) {
			continue
		}
		m, squares := r.read(&at)
		at.squares = squares
		if m.slots == t.slots && string(r.counts) == t.counters {
			return at, true
		}
	}
	return place{}, false
}

// after returns the place that a move leads to, if that takes no playing.
func (r *reader) after(at *place, m variant.Move) (next place, isEasy bool) {
	if r.hasState || m.Is(variant.Capture|variant.LongStep) || !r.v.IsPlain(m) {
		return next, false
	}
	next, from := *at, r.spots[m.From()]
	next.turn = at.turn.Other()
	for _, slot := range at.part.filled {
		if at.squares[slot] == from {
			next.squares[slot] = r.spots[m.To()]
		}
	}
	return next, true
}

// mostExposed is how many positions in a row may be exposed.
const mostExposed = 4

// isExposed reports whether the position may differ from that of its place, as a piece is open to capture en passant.
// It has no number, so it is looked through to those that follow.
func (r *reader) isExposed(at *place, last variant.Move) bool {
	if !last.Is(variant.LongStep) {
		return false
	}
	_, victim := r.p.EnPassant()
	return victim != board.NoSquare || r.hasRules && slices.ContainsFunc(at.part.slots[:], func(o occupant) bool {
		return r.v.IsPawn(o.piece) && o.piece.Color() == at.turn && r.p.AttackedBy(last.To(), o.piece) // a rule may heed that
	})
}

// list returns the legal moves, or if the game is over its value.
func (r *reader) list() ([]variant.Move, value) {
	moves, _, err := r.p.AppendMovesWithin(r.moves[r.exposed][:0], variant.MaxMoves)
	if err != nil {
		r.fail(err)
	}
	r.moves[r.exposed] = moves
	if len(moves) > 0 && !r.endsEarly {
		return moves, open
	}
	outcome := r.p.Outcome()
	if len(moves) > 0 && !isFinal(outcome) {
		return moves, open
	}
	if side, isWon := outcome.Result.Winner(); isWon {
		return nil, won(side, 0)
	}
	return nil, drawn
}
