package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/attack"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A kingSafety is what one look at the mover's royal pieces finds, and lets most
// moves be accepted unplayed.
//
//	. . r . .     The rook's line to the king has one piece on it, so it is a
//	. . . . .     threat, and the knight must be tested, as the king always must.
//	. . N . .     Only their moves are tested, and only against the threats.
//	. . K . P     The pawn's are legal at once.
type kingSafety struct {
	threats       []threat
	mustTest      grid.Bitset // pieces whose moves could open a threat
	testEveryMove bool        // there is a check, or a hopper could get a screen

	// Only a kernel fills these in.
	watched   uint64 // the squares that the royal piece may want
	danger    uint64 // those of them that are attacked once it has left its own
	noThreats bool   // there is no threat, and no rule alters the candidates
}

// A threat is a line to a royal piece that is open, or that one move could open.
type threat struct {
	line     *attack.Line
	from, to board.Square
}

// assess looks at the mover's royal pieces.
func (p *Position) assess(s *kingSafety) {
	words := p.v.grid.Words
	s.threats, s.testEveryMove = s.threats[:0], false
	if k := p.v.kernel; k != nil && k.Exact && p.royalCount[p.us()] == 1 {
		p.assessByMasks(s)
		return
	}
	s.watched, s.noThreats = 0, false
	for w := range words {
		s.mustTest.SetWord(w, p.royalsOf(p.turn, w))
	}
	for w := range words {
		for set := p.royalsOf(p.turn, w); set != 0; set &= set - 1 {
			p.assessRoyal(s, grid.FirstOrdinal(w, set))
		}
	}
}

// assessRoyal finds the threats to the royal piece that has an ordinal.
func (p *Position) assessRoyal(s *kingSafety, royal int) {
	v, enemy := p.v, p.them()
	t := &v.attacks[enemy].Targets[royal]
	for w, sources := range t.Sources {
		for set := p.sift(t, w, sources&p.occupied[enemy].Word(w)); set != 0; set &= set - 1 {
			p.findThreats(s, &v.attacks[enemy], grid.FirstOrdinal(w, set), royal)
		}
	}
	for i := range v.lenders[enemy] {
		l := &v.lenders[enemy][i]
		if from, ok := p.lentAttacker(l, enemy, royal); ok {
			p.findThreats(s, &l.attacks, v.grid.Ordinal(from), royal)
		}
	}
}

// findThreats adds those of an attacker's lines to a royal piece that are threats.
func (p *Position) findThreats(s *kingSafety, t *attack.Table, attacker, royal int) {
	v := p.v
	from := v.grid.Square(attacker)
	bit := v.typeBit[p.cells.At(from)]
	for i := t.Targets[royal].Chains[attacker].First; i != 0; i = t.Lines[i].Next {
		l := &t.Lines[i]
		if l.Types&bit == 0 {
			continue
		}
		switch n, last := p.cells.Count(t.Over(l)); {
		case n == 0 || l.Hop != 0 && n <= 2:
			s.testEveryMove = true
		case n == 1 && p.cells.Holds(last, p.turn):
			s.mustTest.Add(v.grid.Ordinal(last))
		default:
			continue
		}
		s.threats = append(s.threats, threat{l, from, v.grid.Square(royal)})
	}
}

// keepSafe removes the moves, from index sure on, that leave the mover in check.
func (p *Position) keepSafe(moves []Move, sure int, s *kingSafety) []Move {
	if !p.v.crowned[p.us()] {
		return moves
	}
	doubtful := p.v.needsTrial.kinds | EnPassant | Castling
	if len(s.threats) > 0 {
		doubtful = anyKind
	}
	n, v := sure, p.v
	for _, m := range moves[sure:] {
		easy := !m.Is(doubtful) && (!v.isRoyal(m.Piece().code) || s.watched&^s.danger&v.grid.Bit(m.To()) != 0 && !m.Is(detached))
		if easy || p.safe(m, s) {
			moves[n] = m
			n++
		}
	}
	return moves[:n]
}

// safe reports whether a move leaves the mover's royal pieces standing, and out
// of check. Where it can, it tells from the cells alone, without playing the move.
func (p *Position) safe(m Move, s *kingSafety) bool {
	v, from, to, pc := p.v, m.From(), m.To(), m.Piece().code
	isRoyal := v.isRoyal(pc)
	switch {
	case m.Is(Castling):
		return p.mayCastle(m, s)
	case m.Is(EnPassant) || v.needsTrial.has(m) || isRoyal && m.Is(detached):
		return p.try(m)
	case isRoyal && s.watched&v.grid.Bit(to) != 0:
		return s.danger&v.grid.Bit(to) == 0 || !v.freeOf(excusesCheck) && p.try(m)
	case pc == 0:
		from, to = board.NoSquare, board.NoSquare // nothing changes on the board
	}
	left := p.probe(from, 0)
	arrived := p.probe(to, pc)
	safe := !isRoyal || !p.attacked(to, p.them())
	for i := 0; safe && i < len(s.threats); i++ {
		t := &s.threats[i]
		safe = t.from == to || t.to == from || !v.attacks[0].Open(t.line, &p.cells) // all tables share one trail
	}
	p.unprobe(arrived)
	p.unprobe(left)
	return safe || !v.freeOf(excusesCheck) && p.try(m)
}

// try plays a move, side effects and all, to see if the mover's royal pieces survive it.
func (p *Position) try(m Move) bool {
	side := p.us()
	royals := p.royalCount[side]
	p.PlayUnchecked(m)
	safe := p.keepsRoyals(side, royals) && !p.inCheck(side)
	p.unmake()
	return safe
}

// keepsRoyals reports whether a side that had so many royal pieces has lost none that it needs.
func (p *Position) keepsRoyals(side board.Color, had uint16) bool {
	vital := p.v.rules.vitalRoyals
	return p.royalCount[side] >= had || vital > 0 && int(had) > vital
}
