package variant

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/legs"
)

// An Activity is how much one piece can do, for an evaluation. It leaves aside what
// [Position.AppendReach] does. It is an estimate, which later releases may refine.
type Activity struct {
	Piece  Piece
	Square board.Square

	// Check is 0 if it cannot check the enemy's first royal piece. Otherwise it tells of the best square to do so from:
	// 1 if the enemy holds that, 2 if its own side guards it the better, and 3 if no enemy attacks it.
	Check uint8

	Moves    int // the squares that it can move to or capture on
	Pressure int // those that it attacks on or beside that royal piece

	// Guarded and Loose have a bit for each type of enemy that it attacks, by its place in [Spec.Pieces]: where that
	// is defended, and where it is not.
	Guarded, Loose uint64
}

// AppendActivity appends that of each of a side's pieces, other than its pawns. It counts only Moves and Pressure.
func (p *Position) AppendActivity(dst []Activity, side board.Color) []Activity {
	if side > board.Black {
		return dst
	}
	if k := p.v.kernel; k != nil && k.Exact {
		return p.appendMaskedActivity(dst, side)
	}
	target := p.firstRoyal(side.Other())
	for w := range p.v.grid.Words {
		for set := p.occupied[side].Word(w); set != 0; set &= set - 1 {
			if s := p.v.grid.First(w, set); p.v.traits[p.cells.At(s)]&pawn == 0 {
				moves, pressure := p.stepActivity(s, grid.FirstOrdinal(w, set), target)
				dst = appendActive(dst, p.cells.At(s), s, moves, pressure)
			}
		}
	}
	return dst
}

func (p *Position) appendMaskedActivity(dst []Activity, side board.Color) []Activity {
	v, k, set, enemy := p.v, p.v.kernel, p.occupied[side&1][0], p.occupied[side&1^1][0]
	occupied, around := set|enemy|p.obstacles[0], k.Around[bits.TrailingZeros64(p.royals[0]&enemy)]
	if v.traits[k.Swarms[side&1].Piece]&pawn != 0 {
		set &^= p.classes[0][side&1][0]
	}
	for ; set != 0; set &= set - 1 {
		o := p.layout.Origin(k, set)
		if s := v.grid.First(0, set); v.traits[p.cells.At(s)]&pawn == 0 {
			reach := o.Reach(occupied)
			moves, pressure := bits.OnesCount64(reach&o.Allows(occupied, enemy)), bits.OnesCount64(reach&o.Capture&around)
			dst = appendActive(dst, p.cells.At(s), s, moves, pressure)
		}
	}
	return dst
}

func appendActive(dst []Activity, pc code.Piece, s board.Square, moves, pressure int) []Activity {
	dst = append(dst, Activity{})
	a := &dst[len(dst)-1] // filled in place, as copying a literal stalls the processor
	a.Piece, a.Square, a.Moves, a.Pressure = Piece{pc}, s, moves, pressure
	return dst
}

func (p *Position) stepActivity(s board.Square, ordinal int, target board.Square) (moves, pressure int) {
	pc := p.cells.At(s)
	file, rank := -2, -2
	if target != board.NoSquare {
		file, rank = target.File(), target.Rank()
	}
	o := &p.v.origins[pc][ordinal]
	for i := 0; i < len(o.Steps); {
		step := o.Steps[i]
		to, captures := step.Square(), int(step.May()/piece.Capture)
		switch there := p.cells.At(step.Look()); {
		case there == 0:
			i, moves = i+1, moves+int(step.May()&piece.Move)
		case !there.IsPiece():
			i, captures = o.PastObstacle(step, there), 0
		default:
			i, moves = step.IfOccupied(), moves+captures&int(there.Color()^pc.Color())
		}
		if uint(to.File()-file+1) < 3 && uint(to.Rank()-rank+1) < 3 {
			pressure += captures
		}
	}
	if o.Legs != (legs.Tree{}) {
		moves += p.countLegMoves(s)
	}
	return moves, pressure
}

func (p *Position) countLegMoves(s board.Square) (moves int) {
	for n := range p.v.legs.Moves(p.originAt(p.v.grid.Ordinal(s)).Legs, &p.cells, &p.v.views[p.cells.At(s).Color()&1]) {
		if n.Captures || n.Square != s {
			moves++
		}
	}
	return moves
}
