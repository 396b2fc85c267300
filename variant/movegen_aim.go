package variant

import (
	"cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// An aim is what one look at the enemy's royal pieces finds, and lets most moves be known
// unplayed to give no check.
type aim struct {
	hash    uint64                        // of the position, with the lowest bit set once there has been one
	lines   kingSafety                    // the mover's threats to those pieces
	sources [grid.MaxWords]grid.ClassSets // where the mover's pieces would attack one on an empty board
}

// GivesCheck reports whether a legal move would put the other side in check.
func (p *Position) GivesCheck(m Move) bool {
	return p.takeAim().mayCheck(p.v, m) && p.fits(m) && p.checksWith(m)
}

// AppendChecks is like [Position.AppendMoves], but appends only the moves that give check, and is often much quicker.
func (p *Position) AppendChecks(dst []Move) []Move {
	v, start := p.v, len(dst)
	if !v.plan.byKind {
		return p.keepChecks(p.AppendMoves(dst), start)
	}
	if p.Ended() {
		return dst
	}
	f := p.enter()
	switch quietsArePlain := v.altersAttacks.kinds&^(Capture|EnPassant|Promotion|Castling) == 0; {
	case quietsArePlain && v.plan.byCapture:
		dst = p.appendAimed(dst)
	case quietsArePlain && p.listing() == maskedListingWithExtras && !p.takeAim().lines.testEveryMove:
		dst = append(p.appendAimed(dst), p.findExtras(&f.list)...)
		for _, batch := range f.list.batches {
			dst = p.appendSpread(dst, batch.base, 0, 0, batch.squares&p.takeAim().sources[0][v.class[batch.base.Piece()]%grid.Classes])
		}
	default:
		dst = p.appendUnassessed(dst, f)
	}
	dst = p.keepLegal(p.keepChecks(dst, start), start, f)
	p.leave()
	return dst
}

// keepChecks removes the moves, from index start on, that give no check.
func (p *Position) keepChecks(moves []Move, start int) []Move {
	n := start
	for _, m := range moves[start:] {
		if p.takeAim().mayCheck(p.v, m) && p.checksWith(m) {
			moves[n] = m
			n++
		}
	}
	return moves[:n]
}

// appendAimed appends the candidates that may give check, of the pieces' own, where no effect follows a quiet one.
func (p *Position) appendAimed(dst []Move) []Move {
	a, v := p.takeAim(), p.v
	own, enemy := p.sides()
	whole, victims := a.lines.mustTest[0], uint64(0) // the pieces whose every move is wanted, and the captures that are
	if a.lines.testEveryMove {
		whole = p.occupied[p.us()][0]
	}
	if v.altersAttacks.kinds&Capture != 0 {
		victims = enemy
	}
	for set := p.occupied[p.us()][0] &^ whole; set != 0; set &= set - 1 {
		o := p.layout.Origin(v.kernel, set)
		whole |= o.Stepped
		wanted := (a.sources[0][v.class[o.Base.Piece()]%grid.Classes] | victims) & o.Allows(own|enemy, enemy)
		if o.Stepped == 0 && wanted != 0 {
			dst = p.appendTargets(dst, o.Base, o.Reach(own|enemy)&wanted)
		}
	}
	if whole != 0 {
		dst = p.appendPieces(dst, 0, whole, everywhere)
	}
	if p.lastLongStep.to != board.NoSquare || p.ownRights() != 0 {
		dst = p.appendSpecial(dst)
	}
	return dst
}

// putChecksLast moves to the end those of some legal moves that give check, and returns how many come before them.
func (p *Position) putChecksLast(moves []Move) int {
	a, v := p.takeAim(), p.v
	n := putLast(moves, func(m Move) bool { return a.mayCheck(v, m) })
	return n + putLast(moves[n:], p.checksWith)
}

// mayCheck is false only of a move that gives no check: one that does no more than its piece
// does, uncovers no line, and ends where its piece has no line to a royal one.
func (a *aim) mayCheck(v *Variant, m Move) bool {
	return a.isAimed(v, m) || m.Is(v.altersAttacks.kinds|Promotion) || a.mayUncover(v, m)
}

// isAimed reports whether m ends where its piece has a line to a royal one, open or not.
func (a *aim) isAimed(v *Variant, m Move) bool {
	to := v.grid.Ordinal(m.To())
	return a.sources[to>>6][v.class[m.Piece().code]%grid.Classes]>>(to&63)&1 != 0
}

func (a *aim) mayUncover(v *Variant, m Move) bool {
	return a.lines.testEveryMove || a.lines.mustTest.Has(v.grid.Ordinal(m.From()))
}

// checksWith reports whether a move gives check. It plays it only if more than its piece's own
// line could matter.
func (p *Position) checksWith(m Move) bool {
	v, enemy := p.v, p.them()
	if !v.altersAttacks.has(m) && !p.takeAim().mayUncover(v, m) {
		if attacks := p.wouldAttackRoyal(m); !attacks || v.freeOf(excusesCheck) {
			return attacks
		}
	}
	p.PlayUnchecked(m)
	check := p.inCheck(enemy)
	p.unmake()
	return check
}

func (p *Position) wouldAttackRoyal(m Move) bool {
	pc, to, targets := cmp.Or(m.Promotion(), m.Piece()).code, p.v.grid.Ordinal(m.To()), p.v.attacks[p.us()].Targets
	for w := range p.v.grid.Words {
		for set := p.royalsOf(p.them(), w); set != 0; set &= set - 1 {
			royal := grid.FirstOrdinal(w, set)
			if targets[royal].IsAimedAt(p.v.class[pc], to) && p.reachesAfter(m, pc, royal, true) {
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

// takeAim looks at the enemy's royal pieces, unless it last did so in this position.
func (p *Position) takeAim() *aim {
	if p.aim == nil || p.aim.hash != p.hash|1 {
		p.aimAgain()
	}
	return p.aim
}

func (p *Position) aimAgain() {
	if p.aim == nil {
		p.aim = new(aim)
	}
	a, words := p.aim, p.v.grid.Words
	a.hash, a.lines.threats, a.lines.testEveryMove = p.hash|1, a.lines.threats[:0], false
	for w := range words {
		a.lines.mustTest.SetWord(w, 0)
		a.sources[w] = grid.ClassSets{}
	}
	for w := range words {
		for set := p.royalsOf(p.them(), w); set != 0; set &= set - 1 {
			royal := grid.FirstOrdinal(w, set)
			p.findThreatsTo(&a.lines, royal, p.us(), &p.occupied[p.us()])
			for i := range words {
				a.sources[i].Union(&p.v.attacks[p.us()].Targets[royal].Foes[i])
			}
		}
	}
}
