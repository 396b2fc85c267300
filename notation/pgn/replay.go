package pgn

import (
	"cmp"

	"github.com/fairy/fairy/variant"
)

// A replayer follows a game's moves into variations and out of them.
type replayer struct {
	position *variant.Position
	lines    []replayedLine // the main line and the open variations
}

type replayedLine struct {
	last   variant.Move
	played int               // how many of its moves position can undo
	start  *variant.Position // if those are not all of them, the position that it began in
}

// longestHistory keeps a long line from filling memory with moves to undo.
const longestHistory = 1 << 10

// play plays a legal move, or the null move if that is allowed.
func (r *replayer) play(m variant.Move) error {
	l := &r.lines[len(r.lines)-1]
	if l.played == longestHistory {
		old := r.position
		r.position = old.Clone()
		takeBack(old, l.played)
		l.start, l.played = cmp.Or(l.start, old), 0
	}
	l.last, l.played = m, l.played+1
	return play(r.position, m)
}

// branch begins a line in place of the last move.
func (r *replayer) branch() {
	takeBack(r.position, 1)
	r.lines = append(r.lines, replayedLine{})
}

// rejoin goes back to where the last branch was made.
func (r *replayer) rejoin() {
	l := r.lines[len(r.lines)-1]
	takeBack(r.position, l.played)
	r.position, r.lines = cmp.Or(l.start, r.position), r.lines[:len(r.lines)-1]
	r.position.PlayUnchecked(r.lines[len(r.lines)-1].last)
}
