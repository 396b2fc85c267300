package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
)

// passedBy returns the squares that a long step of the last mover's passed over.
// There are none if side effects have since removed the piece or filled them.
func (p *Position) passedBy(last longStep) []board.Square {
	pc := p.cells.At(last.to)
	t := p.v.types[pc]
	if t == nil || t.longSteps == nil || pc.Color() == p.turn {
		return nil
	}
	for _, l := range t.longSteps[p.v.grid.Ordinal(last.from)] {
		if l.To == last.to {
			if n, _ := p.cells.Count(l.Passed); n == 0 {
				return l.Passed
			}
		}
	}
	return nil
}

func (p *Position) appendEnPassant(dst []Move) []Move {
	v := p.v
	t := &v.enPassant[p.us()]
	for _, to := range p.passedBy(p.lastLongStep) {
		target := v.grid.Ordinal(to)
		for w, sources := range t.Targets[target].Sources {
			for set := sources & p.occupied[p.us()].Word(w); set != 0; set &= set - 1 {
				if from := v.grid.First(w, set); p.reaches(t, from, target, false) {
					dst = p.appendPromoting(dst, newMove(p.cells.At(from), from, to, Capture|EnPassant))
				}
			}
		}
	}
	return dst
}

// dropDeclined removes each plain move that is a legal capture en passant but for
// the capture, as the two would be written alike.
func dropDeclined(legal []Move) []Move {
	for i := len(legal) - 1; i >= 0; i-- {
		if m := legal[i]; m.Is(EnPassant) && !m.Is(ruleKinds) {
			if twin := slices.IndexFunc(legal, func(n Move) bool { return n.bits&^code.LongStep == m.bits&^(code.Capture|code.EnPassant) }); twin >= 0 {
				legal = slices.Delete(legal, twin, twin+1)
			}
		}
	}
	return legal
}

// EnPassant returns the piece that can legally be taken en passant, and the
// squares that it passed over. If there is none, victim is [board.NoSquare].
func (p *Position) EnPassant() (passed board.Set, victim board.Square) {
	if p == nil || p.lastLongStep.to == board.NoSquare {
		return board.Set{}, board.NoSquare
	}
	f := p.enter()
	f.moves = p.appendEnPassant(f.moves[:0])
	offered := len(f.moves) > 0
	p.leave()
	if !offered || !p.HasMove(func(m Move) bool { return m.Is(EnPassant) }) {
		return board.Set{}, board.NoSquare
	}
	return board.SetOf(p.passedBy(p.lastLongStep)...), p.lastLongStep.to
}
