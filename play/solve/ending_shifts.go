package solve

import (
	"fmt"
	"maps"

	"github.com/fairy/fairy/board"
)

// A shift is what a move does to a place: it takes some slots from squares to others, or to none.
type shift struct {
	from, to [mostSlots]spot
	slots    uint8 // a bit for each that it changes
	turn     board.Color
}

// A shiftLog is the shifts that the moves of a part make, by the part that they lead to.
type shiftLog struct {
	part    *part
	squares int
	simple  []bool // by turn, slot and two squares, those of one slot that stay in the part
	others  map[exit]struct{}
}

type exit struct {
	shift
	part *part
}

func newShiftLog(t *part) *shiftLog {
	n := len(t.group.copies)
	return &shiftLog{part: t, squares: n, simple: make([]bool, 2*mostSlots*n*n), others: map[exit]struct{}{}}
}

// note adds the shift between two places.
func (l *shiftLog) note(at, next *place) error {
	const mostShifts = 2_000_000
	changed, last := 0, 0
	for _, slot := range at.part.filled {
		if at.squares[slot] != next.squares[slot] {
			changed, last = changed+1, slot
		}
	}
	if changed == 1 && next.part == at.part {
		seen := &l.simple[((int(at.turn)*mostSlots+last)*l.squares+int(at.squares[last]))*l.squares+int(next.squares[last])]
		if *seen {
			return nil
		}
		*seen = true
	}
	e := exit{shift{turn: at.turn}, next.part}
	for slot := range mostSlots {
		if at.squares[slot] != next.squares[slot] || at.part.slots[slot] != next.part.slots[slot] {
			e.slots |= 1 << slot
			e.from[slot], e.to[slot] = at.squares[slot], next.squares[slot]
		}
	}
	l.others[e] = struct{}{}
	if len(l.others) > mostShifts {
		return fmt.Errorf("%w: its moves shift the men in more than %d ways", ErrTooLarge, mostShifts)
	}
	return nil
}

func (l *shiftLog) merge(other *shiftLog) {
	maps.Copy(l.others, other.others)
	l.simple = nil
}

// install gives the parts that the log leads to their entrances, with the shifts and all their images.
func (l *shiftLog) install() {
	entrances, seen := map[*part]*entrance{}, map[exit]bool{}
	for e := range l.others {
		if entrances[e.part] == nil {
			entrances[e.part] = &entrance{source: l.part, shifts: make([][]shift, 2*(mostSlots+1)*l.squares)}
			e.part.entrances = append(e.part.entrances, entrances[e.part])
		}
		for _, image := range l.part.group.images {
			other := exit{e.mapped(image, l.part), e.part}
			if !seen[other] {
				seen[other] = true
				entrances[e.part].add(other)
			}
		}
	}
}

func (e exit) mapped(image []spot, source *part) shift {
	s := e.shift
	for slot := range mostSlots {
		if s.changes(slot) && source.slots[slot] != (occupant{}) {
			s.from[slot] = image[s.from[slot]]
		}
		if s.changes(slot) && e.part.slots[slot] != (occupant{}) {
			s.to[slot] = image[s.to[slot]]
		}
	}
	return s
}

func (s *shift) changes(slot int) bool { return s.slots>>slot&1 != 0 }

// An entrance is the shifts that lead to a part from one that may be the same.
type entrance struct {
	source *part
	shifts [][]shift // by the turn, the first slot that it fills and the square of that; with mostSlots for none
}

func (e *entrance) list(turn board.Color, slot int, square spot) *[]shift {
	return &e.shifts[(int(turn)*(mostSlots+1)+slot)*len(e.source.group.copies)+int(square)]
}

func (e *entrance) add(x exit) {
	list := e.list(x.turn, mostSlots, 0)
	for _, slot := range x.part.filled {
		if x.changes(slot) {
			list = e.list(x.turn, slot, x.to[slot])
			break
		}
	}
	*list = append(*list, x.shift)
}

// markSources makes due in the next round each position from which a shift leads to a place, or to an image of it.
func (e *entrance) markSources(at *place) {
	images := at.part.group.images
	if at.part.group == e.source.group {
		images = images[:1] // the shifts' own images stand in for the rest
	}
	for _, image := range images {
		to := at.mapped(image)
		e.markAll(&to, *e.list(to.turn.Other(), mostSlots, 0))
		for _, slot := range to.part.filled {
			e.markAll(&to, *e.list(to.turn.Other(), slot, to.squares[slot]))
		}
	}
}

func (e *entrance) markAll(to *place, shifts []shift) {
	for i := range shifts {
		from := place{part: e.source, squares: to.squares, turn: shifts[i].turn}
		if !shifts[i].undo(&from.squares) {
			continue
		}
		for _, image := range e.source.group.toFirst[from.first()] {
			e.source.next.add(from.indexBy(image))
		}
	}
}

// undo takes a shift back, and reports whether it could have led to some squares.
func (s *shift) undo(squares *[mostSlots]spot) bool {
	for slot := 0; s.slots>>slot != 0; slot++ {
		if !s.changes(slot) {
			continue
		}
		if squares[slot] != s.to[slot] {
			return false
		}
		squares[slot] = s.from[slot]
	}
	return true
}
