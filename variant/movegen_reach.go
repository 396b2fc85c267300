package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// Attackers returns the squares of a side's pieces that could capture an enemy
// on s, if one stood there, leaving aside whether the capture would be legal.
func (p *Position) Attackers(s board.Square, by board.Color) (set board.Set) {
	if p.valid() && p.v.grid.Has(s) && by <= board.Black {
		p.eachAttacker(s, by, false, func(from board.Square) bool {
			set = set.With(from)
			return true
		})
	}
	return set
}

// AttackersWithout is like [Position.Attackers] on a board from which the pieces on
// some squares are lifted: they neither attack nor stand in the way. An exchange on
// one square can be followed with it, and no move played.
func (p *Position) AttackersWithout(s board.Square, by board.Color, lifted board.Set) board.Set {
	if !p.valid() {
		return board.Set{}
	}
	f := p.enter()
	f.probes = f.probes[:0]
	for square := range lifted.All() {
		f.probes = append(f.probes, p.probe(square, 0))
	}
	set := p.Attackers(s, by)
	for _, undo := range f.probes {
		p.unprobe(undo)
	}
	p.leave()
	return set
}

// Attacked reports whether [Position.Attackers] would find any, and is quicker.
func (p *Position) Attacked(s board.Square, by board.Color) (attacked bool) {
	if p.valid() && p.v.grid.Has(s) && by <= board.Black {
		p.eachAttacker(s, by, false, func(board.Square) bool {
			attacked = true
			return false
		})
	}
	return attacked
}

// AttackedBy is like [Position.Attacked] for one sort of piece. It also counts one
// that could take the piece on s en passant.
func (p *Position) AttackedBy(s board.Square, pc Piece) bool {
	if p.Count(pc) == 0 || !p.v.grid.Has(s) {
		return false
	}
	v, side, target := p.v, pc.Color(), p.v.grid.Ordinal(s)
	for w, sources := range v.attacks[side].Targets[target].Sources {
		for set := sources & p.likelyOf(pc.code, w); set != 0; set &= set - 1 {
			if from := v.grid.First(w, set); p.cells.At(from) == pc.code && p.reaches(&v.attacks[side], from, target, false) {
				return true
			}
		}
	}
	for i := range v.lenders[side] {
		l := &v.lenders[side][i]
		if from, ok := p.lentAttacker(l, side, target); ok && p.cells.At(from) == pc.code && p.reaches(&l.attacks, from, target, false) {
			return true
		}
	}
	return (s == p.lastLongStep.to || v.rules.turns != nil) && p.exposedTo(s, pc.code)
}

// exposedTo reports whether the piece on s has just passed a square where pc could take it.
func (p *Position) exposedTo(s board.Square, pc code.Piece) bool {
	var steps [mostLongSteps]longStep
	var squares [board.MaxSize]board.Square
	for _, step := range p.appendLongSteps(steps[:0]) {
		if step.to != s {
			continue
		}
		for _, from := range p.AppendSquares(squares[:0], Piece{pc}) {
			for _, passed := range p.openPassage(step) {
				if p.reaches(&p.v.enPassant[pc.Color()], from, p.v.grid.Ordinal(passed), false) {
					return true
				}
			}
		}
	}
	return false
}

// InLine reports whether pc, if it stood on s, could attack or be attacked by one of an
// enemy sort on the board, whatever is between. It is quick, and errs toward true.
func (p *Position) InLine(pc Piece, s board.Square, enemy Piece) bool {
	if p.Count(enemy) == 0 || !p.v.grid.Has(s) {
		return false
	}
	v, at := p.v, p.v.grid.Ordinal(s)
	own, theirs := v.attacks[pc.Color()].Targets, &v.attacks[enemy.Color()].Targets[at]
	for w := range v.grid.Words {
		for set := p.likelyOf(enemy.code, w); set != 0; set &= set - 1 {
			if i := grid.FirstOrdinal(w, set); theirs.Chains[i].Sieve&v.sieveBit[enemy.code]|own[i].Chains[at].Sieve&v.sieveBit[pc.code] != 0 {
				return true
			}
		}
	}
	return !v.freeOf(lendsMoves)
}

// AppendReach appends the squares that pc would reach from a square, whether or not it
// stands there. For [piece.Move] they are the empty ones that it could go to, and for
// [piece.Capture] those that it attacks, whatever piece is on them. Lent moves, castling
// and what rules forbid are left aside.
func (p *Position) AppendReach(dst []board.Square, pc Piece, from board.Square, use piece.Use) []board.Square {
	if !p.valid() || p.v.types[pc.code] == nil || !p.v.grid.Has(from) {
		return dst
	}
	return p.v.origins[pc.code][p.v.grid.Ordinal(from)].AppendReach(dst, &p.cells, use)
}

// Between returns the squares whose contents decide whether pc, on one square, attacks another.
func (v *Variant) Between(pc Piece, from, to board.Square) board.Set {
	if v == nil || !v.grid.Has(from) || !v.grid.Has(to) {
		return board.Set{}
	}
	return v.attacks[pc.Color()].Between(v.typeBit[pc.code], v.grid.Ordinal(from), v.grid.Ordinal(to))
}

// IsPlain reports whether all that m does to the board is to take one piece from
// [Move.From] to [Move.To], capturing what is there. If so, a rule can often judge it unplayed.
func (v *Variant) IsPlain(m Move) bool { return v != nil && !v.doesMore.has(m) }
