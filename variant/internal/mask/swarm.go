package mask

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/program"
)

// A Swarm is a side's most numerous piece, if its moves are a few short shifts,
// which can be made by all of them at once. In chess it is the pawns.
type Swarm struct {
	Piece            code.Piece
	Squares          uint64 // where the shifts are all that it can do
	Quiets, Captures *Shift
}

// A Shift is a move by the same number of ordinals from many squares.
type Shift struct {
	from     uint64
	distance int       // to the target, modulo 64
	over     int       // from a square that must be empty to the target; 0 if there is none
	common   code.Move // all of a move but its squares and whether it captures
	Next     *Shift
	Moves    [64]code.Move // by target
}

// Targets returns the squares that the shift takes a set of pieces to.
func (s *Shift) Targets(set uint64) uint64 { return bits.RotateLeft64(set&s.from, s.distance) }

// Sources returns the squares from which the shift leads to a set.
func (s *Shift) Sources(set uint64) uint64 { return bits.RotateLeft64(set, -s.distance) & s.from }

// Unblocked returns the targets that are empty, and reached over an empty square.
func (s *Shift) Unblocked(empty uint64) uint64 { return empty & bits.RotateLeft64(empty, s.over) }

// NewSwarm gathers a piece's moves into shifts, and reports whether they are few
// enough to be worth it.
func NewSwarm(g *grid.Grid, pc code.Piece, origins []program.Origin) (s Swarm, ok bool) {
	const mostShifts = 6
	s.Piece = pc
	for from, o := range origins {
		runs, ok := o.Runs()
		if !ok || o.Promotes || slices.ContainsFunc(runs, func(run []program.Step) bool {
			return len(run) > 2 || len(run) == 2 && run[1].May()&piece.Capture != 0 || run[0].Look() == board.NoSquare
		}) {
			continue
		}
		s.Squares |= 1 << from
		for _, run := range runs {
			for _, step := range run {
				if step.May()&piece.Move != 0 {
					addShift(g, &s.Quiets, run[0].Square(), o.Base|step.Move())
				}
				if step.May()&piece.Capture != 0 {
					addShift(g, &s.Captures, run[0].Square(), o.Base|code.Move(step.Square())|code.Capture)
				}
			}
		}
	}
	return s, s.Squares != 0 && s.Quiets.count()+s.Captures.count() <= mostShifts
}

// addShift puts a move, which starts by way of the square first, in the shift that
// it belongs to.
func addShift(g *grid.Grid, list **Shift, first board.Square, m code.Move) {
	from, to := g.Ordinal(m.From()), g.Ordinal(m.To())
	distance, over := (to-from)&63, (to-g.Ordinal(first))&63
	common := m &^ (code.FromField | code.ToField | code.Capture)
	for *list != nil && ((*list).distance != distance || (*list).over != over || (*list).common != common) {
		list = &(*list).Next
	}
	if *list == nil {
		*list = &Shift{distance: distance, over: over, common: common}
	}
	(*list).from |= 1 << from
	(*list).Moves[to] = m
}

func (s *Shift) count() (n int) {
	for ; s != nil; s = s.Next {
		n++
	}
	return n
}
