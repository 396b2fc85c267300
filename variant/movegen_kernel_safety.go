package variant

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/mask"
)

// assessByMasks is assess for a side with one royal piece. In one pass over the
// enemy's pieces that are aimed its way it finds the threats, and also which of
// the squares that the royal piece may want are attacked.
func (p *Position) assessByMasks(s *kingSafety) {
	v, k, enemy := p.v, p.v.kernel, p.them()
	own := p.occupied[p.us()][0]
	royal := p.royals[0] & own
	g := p.layout.Origin(k, royal).Guard
	s.watched, s.danger, s.mustTest[0] = g.Wanted&^own|royal, 0, 0
	for set := g.Foes.Intersect(&p.layout.Classes[enemy]); set != 0; set &= set - 1 {
		if o := p.layout.Origin(k, set); o.Capture&s.watched != 0 && p.traceAttacks(s, o, royal) {
			p.findThreats(s, &v.attacks[enemy], bits.TrailingZeros64(set), bits.TrailingZeros64(royal))
		}
	}
	for i, lent := range k.Lent[enemy] {
		l := &v.lenders[enemy][i]
		from, ok := p.passenger(l, enemy)
		if !ok || lent[v.grid.Ordinal(from)&63].Capture&s.watched == 0 {
			continue
		}
		o := lent[v.grid.Ordinal(from)&63]
		if o.Capture &^= p.excludedBits(l); p.traceAttacks(s, &o, royal) {
			p.findThreats(s, &l.attacks, v.grid.Ordinal(from), bits.TrailingZeros64(royal))
		}
	}
	s.noThreats = v.freeOf(altersCandidates) && len(s.threats) == 0
	if s.danger&s.watched != 0 {
		s.mustTest[0] |= royal
	}
}

// traceAttacks adds to the danger the watched squares that an enemy's piece
// attacks, and reports whether it gives check or pins a piece.
func (p *Position) traceAttacks(s *kingSafety, o *mask.Origin, royal uint64) bool {
	own, enemy := p.sides()
	occupied, reach, between := (own|enemy)&^royal, o.First, uint64(0)
	for r := o.Rays; r != nil; r = r.Next {
		if r.Up&s.watched != 0 {
			if reach |= mask.Rise(r.Up, occupied); r.Up&royal != 0 {
				between = r.Up & occupied & (royal - 1)
			}
		}
		if r.Down&s.watched != 0 {
			if reach |= mask.Fall(r.Down, occupied); r.Down&royal != 0 {
				between = r.Down & occupied & -royal
			}
		}
	}
	s.danger |= reach & o.Capture
	return o.Capture&royal != 0 && between&(between-1) == 0 && between&enemy == 0
}

// appendUnthreatened appends the legal moves of a position that has no threats.
func (p *Position) appendUnthreatened(dst []Move, s *kingSafety) []Move {
	own, enemy := p.sides()
	royal := s.mustTest[0]
	dst = p.appendPieces(dst, 0, p.occupied[p.us()][0]&^royal)
	if royal != 0 {
		if o := p.layout.Origin(p.v.kernel, royal); o.Stepped == 0 {
			dst = p.appendTargets(dst, o.Base, o.Targets(own|enemy, enemy)&^s.danger)
		} else {
			dst = p.keepSafe(p.appendPieces(dst, 0, royal), len(dst), s)
		}
	}
	if p.lastLongStep.to != board.NoSquare {
		dst = p.keepSafe(p.appendEnPassant(dst), len(dst), s)
	}
	for i := 2 * int(p.us()); i < 2*int(p.us())+2; i++ {
		if m := p.castlingPaths[i&3].move; p.mayBeClear(i) && p.mayCastle(m, s) {
			dst = append(dst, m)
		}
	}
	return dst
}

// hasUntestedMove is a short cut that finds most positions to have a legal move,
// without listing any.
func (p *Position) hasUntestedMove(s *kingSafety) bool {
	k := p.v.kernel
	if k == nil || !p.v.freeOf(altersCandidates|forbidsMoves|endsGames) {
		return false
	}
	p.assess(s)
	own, enemy := p.sides()
	for set := p.occupied[p.us()][0] &^ s.mustTest[0]; s.noThreats && set != 0; set &= set - 1 {
		if o := p.layout.Origin(k, set); o.Exits&o.Allows(own|enemy, enemy) != 0 {
			return true
		}
	}
	return false
}
