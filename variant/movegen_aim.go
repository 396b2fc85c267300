package variant

import (
	"cmp"

	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// An aim is what one look at the enemy's royal pieces finds, and lets most moves be known
// unplayed to give no check.
type aim struct {
	hash  uint64 // of the position, with the lowest bit set once there has been one
	lines kingSafety
}

// GivesCheck reports whether a legal move would put the other side in check.
func (p *Position) GivesCheck(m Move) bool {
	if !p.fits(m) || !p.mayGiveCheck(m) {
		return false
	}
	enemy := p.them()
	p.PlayUnchecked(m)
	check := p.inCheck(enemy)
	p.unmake()
	return check
}

// mayGiveCheck is false only of a move that gives none: one that does no more than its piece
// does, uncovers no line, and ends where its piece has no open line to a royal one.
func (p *Position) mayGiveCheck(m Move) bool {
	v, enemy := p.v, p.them()
	if v.altersAttacks.has(m) {
		return true
	}
	if lines := p.takeAim(); lines.testEveryMove || !m.Is(detached) && lines.mustTest.Has(v.grid.Ordinal(m.From())) {
		return true
	}
	pc, source := cmp.Or(m.Promotion(), m.Piece()).code, v.grid.Ordinal(m.To())
	for w := range v.grid.Words {
		for set := p.royalsOf(enemy, w); set != 0; set &= set - 1 {
			royal := grid.FirstOrdinal(w, set)
			if v.attacks[p.us()].Targets[royal].Foes[source>>6][v.class[pc]%grid.Classes]>>(source&63)&1 != 0 && p.reachesAfter(m, pc, royal, true) {
				return true
			}
		}
	}
	return false
}

// reachesAfter reports whether m would put pc, of the mover's, where it has an open line to an ordinal.
func (p *Position) reachesAfter(m Move, pc code.Piece, target int, forCheck bool) bool {
	left := p.probe(m.From(), 0)
	open := p.v.attacks[p.us()].Reaches(&p.cells, p.v.typeBit[pc], p.v.grid.Ordinal(m.To()), target, forCheck)
	p.unprobe(left)
	return open
}

// takeAim returns the mover's threats to the enemy's royal pieces, which it finds once for a position.
func (p *Position) takeAim() *kingSafety {
	if p.aim == nil {
		p.aim = new(aim)
	}
	lines := &p.aim.lines
	if p.aim.hash == p.hash|1 {
		return lines
	}
	p.aim.hash, lines.threats, lines.testEveryMove = p.hash|1, lines.threats[:0], false
	for w := range p.v.grid.Words {
		lines.mustTest.SetWord(w, 0)
	}
	for w := range p.v.grid.Words {
		for set := p.royalsOf(p.them(), w); set != 0; set &= set - 1 {
			p.findThreatsTo(lines, grid.FirstOrdinal(w, set), p.us())
		}
	}
	return lines
}
