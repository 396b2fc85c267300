package network

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// AppendRows appends all that the side to move has of a position, and then the other side's, which begin at middle.
func (l *Layout) AppendRows(dst []uint16, p *variant.Position, activities []variant.Activity) (rows []uint16, middle int) {
	var active [2][]uint16
	l.appendActive(&active, activities)
	var d delta
	w := newWatch(l)
	w.see(p)
	for _, side := range []board.Color{p.Turn(), p.Turn().Other()} {
		view := &l.views[side]
		from := l.stanceOf(side, append(p.AppendSquares(nil, view.king), board.NoSquare)[0])
		d.list(&w, &from)
		middle = len(dst)
		dst = append(append(dst, view.bias), d.gained...)
		dst = append(dst, active[side]...)
	}
	return dst, middle
}

// A watch tells how a position differs from the one that it saw before. A new one has seen an empty board.
type watch struct {
	follower variant.Follower
	changes  []variant.Change
	counts   []int // by Change.What: a counter's value, or how many there are of a thing
}

func newWatch(l *Layout) watch { return watch{counts: make([]int, len(l.views[0].firsts))} }

func (w *watch) see(p *variant.Position) {
	w.changes = w.follower.AppendChanges(w.changes[:0], p)
	for _, c := range w.changes {
		w.counts[c.What] += c.By
	}
}

func (w *watch) hasMoved(what int) bool {
	return slices.ContainsFunc(w.changes, func(c variant.Change) bool { return c.What == what })
}

// A delta is the rows that a side has gained and lost.
type delta struct{ gained, lost []uint16 }

// list finds those of what a watch has last seen change.
//
// Whether a thing comes or goes, and whether it is near the king, cannot be foreseen. So neither is a branch: its two
// rows are written to both lists, and only the lengths depend on that.
func (d *delta) list(w *watch, from *stance) {
	room := mostCount*len(w.changes) + 2
	gained, lost := slices.Grow(d.gained[:0], room)[:room], slices.Grow(d.lost[:0], room)[:room]
	gains, losses := 0, 0
	for _, c := range w.changes {
		if c.Square == board.NoSquare {
			now := w.counts[c.What]
			gains = len(from.view.appendCounts(gained[:gains], c.What, now-c.By, now))
			losses = len(from.view.appendCounts(lost[:losses], c.What, now, now-c.By))
			continue
		}
		own, near, rows := from.rowsOf(c.What, c.Square)
		gained[gains], gained[gains+1] = own, near
		lost[losses], lost[losses+1] = own, near
		comes := (c.By + 1) >> 1 // 1 or 0
		gains += rows * comes
		losses += rows * (1 - comes)
	}
	d.gained, d.lost = gained[:gains], lost[:losses]
}
