package mask

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/program"
)

// A Kernel is the masks of all the pieces of a variant.
type Kernel struct {
	Origins    [code.PieceLimit]*Row
	Lent       [2][]*Row // the moves of each side's lenders
	Swarms     [2]Swarm
	Approaches [2][64]grid.ClassSets // by side and square, where pieces may get to it from; see Classify
	Attackers  [2][64]grid.ClassSets // likewise, where they may capture on it from
	Takers     [2][64]uint64         // by side and square, where its pieces could take en passant one that has stepped there
	Around     [65]uint64            // each square and those that touch it; none for the last entry

	// Exact is whether the masks show every attack, so that they can stand in for
	// the attack tables.
	Exact bool
}

// New returns the kernel for the pieces that have origins. Each side's swarm is
// chosen by how many of each piece there are at the start.
func New(g *grid.Grid, origins *program.Table, counts *[code.PieceLimit]int) *Kernel {
	k := &Kernel{Exact: true}
	for i, s := range g.All() {
		for j, near := range g.All() {
			if uint(near.File()-s.File()+1) < 3 && uint(near.Rank()-s.Rank()+1) < 3 {
				k.Around[i] |= 1 << j
			}
		}
	}
	most := [2]int{2, 2} // fewer pieces than this are no swarm
	for i, row := range origins {
		if row == nil {
			continue
		}
		pc := code.Piece(i)
		if twin := pc ^ 1; twin < pc && isTwin(origins[twin], row) {
			k.Origins[pc] = k.Origins[twin].rebased(row)
		} else {
			k.Origins[pc] = k.addRow(g, row)
		}
		if side := pc.Color(); counts[pc] > most[side] {
			if s, ok := NewSwarm(g, pc, row); ok {
				k.Swarms[side], most[side] = s, counts[pc]
			}
		}
	}
	return k
}

// isTwin reports whether two pieces share their programs.
func isTwin(a, b []program.Origin) bool {
	return slices.EqualFunc(a, b, func(a, b program.Origin) bool { return a.Promotes == b.Promotes && slices.Equal(a.Steps, b.Steps) })
}

// rebased returns a copy of a row for a twin's origins.
func (r *Row) rebased(origins []program.Origin) *Row {
	row := *r
	for i := range origins {
		if row[i].Base != 0 {
			row[i].Base = origins[i].Base
		}
	}
	return &row
}

// AddLender adds the moves of a side's next lender. It returns, for each of that side's pieces,
// the squares on which it may lack some of them.
func (k *Kernel) AddLender(g *grid.Grid, side board.Color, origins []program.Origin) *[code.PieceLimit]uint64 {
	lent, gains := k.addRow(g, origins), new([code.PieceLimit]uint64)
	k.Lent[side] = append(k.Lent[side], lent)
	for pc, row := range k.Origins {
		for i := 0; row != nil && code.Piece(pc).Color() == side && i < len(origins); i++ {
			if !row[i].includes(&lent[i]) {
				gains[pc] |= 1 << i
			}
		}
	}
	return gains
}

func (k *Kernel) addRow(g *grid.Grid, origins []program.Origin) *Row {
	row, exact := NewRow(g, origins)
	k.Exact = k.Exact && exact
	return row
}

// Classify notes in Approaches and Attackers which class a piece is of.
func (k *Kernel) Classify(pc code.Piece, class uint8) {
	side, class := pc.Color(), class%grid.Classes
	for from := range k.Origins[pc] {
		o := &k.Origins[pc][from]
		for set := o.Quiet | o.Capture; set != 0; set &= set - 1 {
			to := bits.TrailingZeros64(set) & 63
			k.Approaches[side][to][class] |= 1 << from
			k.Attackers[side][to][class] |= o.Capture >> to & 1 << from
		}
	}
}

// A Guard says what matters to a royal piece on one square.
type Guard struct {
	Wanted uint64         // the square itself, and those that the piece may go to or castle over
	Foes   grid.ClassSets // where the enemy's pieces would attack one of those on an empty board
}

// AddGuard gives a royal piece its guard on the square with an ordinal, from which it may also
// castle over the crossed squares. Foes returns where the enemy's pieces would attack a square.
func (k *Kernel) AddGuard(royal code.Piece, ordinal int, crossed uint64, foes func(ordinal int) *grid.ClassSets) {
	o := &k.Origins[royal][ordinal]
	o.Guard = &Guard{Wanted: o.Quiet | o.Capture | 1<<ordinal | crossed}
	for set := o.Guard.Wanted; set != 0; set &= set - 1 {
		o.Guard.Foes.Union(foes(bits.TrailingZeros64(set)))
	}
}

// A Layout is the board as a kernel reads it, by ordinal.
type Layout struct {
	Pieces  [64]code.Piece // stale where there is no piece
	Targets [64]uint16     // the low bits of a move to the square, with code.Capture if it is occupied
}

// NewLayout returns the layout of an empty board.
func NewLayout(g *grid.Grid) (l Layout) {
	for i := range l.Targets {
		l.Targets[i] = uint16(g.Square(i))
	}
	return l
}

// Origin returns the origin of the piece on the first square of a set.
func (l *Layout) Origin(k *Kernel, set uint64) *Origin {
	from := bits.TrailingZeros64(set) & 63
	return &k.Origins[l.Pieces[from]][from]
}

// MoveTo returns the part of a move that its target decides, for the first square of a set.
func (l *Layout) MoveTo(set uint64) code.Move { return code.Move(l.Targets[bits.TrailingZeros64(set)]) }
