package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// appendLent appends the moves that markers lend, other than those that the
// position's moves, from index start on, have already.
func (p *Position) appendLent(dst []Move, start int) []Move {
	for i := range p.v.lenders[p.us()] {
		l := &p.v.lenders[p.us()][i]
		from, ok := p.passenger(l, p.turn)
		if !ok {
			continue
		}
		at, pc := p.v.grid.Ordinal(from), p.cells.At(from)
		// Masks will do if nothing is lent yet, and no move can promote.
		if k := p.v.kernel; k != nil && i == 0 {
			o, lent := &k.Origins[pc][at&63], &k.Lent[p.us()][i][at&63]
			if own, enemy := p.sides(); o.Stepped|lent.Stepped == 0 && len(p.v.types[pc].promotion.choices) == 0 {
				base := lent.Base | code.NewMove(pc, board.NoSquare, board.NoSquare)
				dst = p.appendTargets(dst, base, lent.Targets(own|enemy, enemy)&^o.Targets(own|enemy, enemy))
				continue
			}
		}
		var known grid.Set
		for _, m := range dst[start:] {
			if m.From() == from && !m.Is(Castling|EnPassant) {
				known.Add(m.To())
			}
		}
		dst = p.appendExpanded(dst, l.origins[at], &known)
	}
	return dst
}

// added returns the moves that rules add to moves. The rules see a copy, so that
// the caller's buffer does not escape to the heap.
func (p *Position) added(moves []Move, list *MoveList) []Move {
	list.p, list.moves = p, append(list.moves[:0], moves...)
	for _, add := range p.v.rules.adders {
		add(p, list)
	}
	list.p = nil
	return list.moves[len(moves):]
}

// restrict removes the moves that rules forbid or do not prefer, and tells
// refused, unless nil, of each.
func (p *Position) restrict(moves []Move, refused func(Move, restriction)) []Move {
	keep := func(r restriction, want bool) {
		n := 0
		for _, m := range moves {
			if r.call(p, m) == want {
				moves[n] = m
				n++
			} else if refused != nil {
				refused(m, r)
			}
		}
		moves = moves[:n]
	}
	for _, r := range p.v.rules.forbids {
		keep(r, false)
	}
	for _, r := range p.v.rules.prefers {
		if slices.ContainsFunc(moves, func(m Move) bool { return r.call(p, m) }) {
			keep(r, true)
		}
	}
	return moves
}
