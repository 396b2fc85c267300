package variant

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/attack"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// Attackers returns the squares of a side's pieces that could capture an enemy
// on s, if one stood there, leaving aside whether the capture would be legal.
func (p *Position) Attackers(s board.Square, by board.Color) (set board.Set) {
	if p.v.grid.Has(s) && by <= board.Black {
		p.eachAttacker(s, by, false, func(from board.Square) bool {
			set = set.With(from)
			return true
		})
	}
	return set
}

// AppendAttackers is like [Position.Attackers] on a board from which the pieces on some squares
// are lifted: they neither attack nor stand in the way. An exchange on one square can be followed
// with it, and no move played.
func (p *Position) AppendAttackers(dst []board.Square, s board.Square, by board.Color, lifted ...board.Square) []board.Square {
	if !p.v.grid.Has(s) || by > board.Black {
		return dst
	}
	if k := p.v.kernel; k != nil && k.Exact && len(p.v.lenders[by]) == 0 {
		return p.appendMaskedAttackers(dst, s, by, lifted)
	}
	f, start := p.enter(), len(dst)
	f.probes = f.probes[:0]
	for _, square := range lifted {
		if p.v.grid.Has(square) {
			f.probes = append(f.probes, p.probe(square, 0))
		}
	}
	p.eachAttacker(s, by, false, func(from board.Square) bool {
		if !slices.Contains(dst[start:], from) {
			dst = append(dst, from)
		}
		return true
	})
	for _, undo := range slices.Backward(f.probes) {
		p.unprobe(undo)
	}
	p.leave()
	return dst
}

// Attacked reports whether [Position.Attackers] would find any, and is quicker.
func (p *Position) Attacked(s board.Square, by board.Color) (attacked bool) {
	if !p.v.grid.Has(s) || by > board.Black {
		return false
	}
	if p.v.plan.maskedAttacks {
		return p.attackersByMasks(p.v.grid.Ordinal(s), by) != 0
	}
	p.eachAttacker(s, by, false, func(board.Square) bool {
		attacked = true
		return false
	})
	return attacked
}

// AttackedBy is like [Position.Attacked] for one sort of piece. It also counts one
// that could take the piece on s en passant.
func (p *Position) AttackedBy(s board.Square, pc Piece) bool {
	if p.Count(pc) == 0 {
		return false
	}
	if !p.mayAttack(pc.code, s) && s != p.lastLongStep.to && p.v.rules.turns == nil && p.v.freeOf(lendsMoves|takesRoutes) {
		return false
	}
	return p.v.grid.Has(s) && p.attackedBy(s, pc)
}

// mayAttack is false if a kernel shows that no piece of a sort is aimed at a square.
func (p *Position) mayAttack(pc code.Piece, s board.Square) bool {
	k, class := p.v.kernel, p.v.class[pc]%grid.Classes
	return k == nil || k.Attackers[pc&1][p.v.grid.Ordinal(s)&63][class]&p.classes[0][pc&1][class] != 0
}

func (p *Position) attackedBy(s board.Square, pc Piece) bool {
	v, side, target := p.v, pc.Color(), p.v.grid.Ordinal(s)
	for w := range v.grid.Words {
		for set := p.aimedAt(&v.attacks[side].Targets[target], pc.code, w); set != 0; set &= set - 1 {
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
	attacked := false
	if v.hasRoutes() {
		p.eachLegAttacker(s, side, false, func(from board.Square) bool {
			attacked = p.cells.At(from) == pc.code
			return !attacked
		})
	}
	return attacked || (s == p.lastLongStep.to || v.rules.turns != nil) && p.exposedTo(s, pc.code)
}

// exposedTo reports whether the piece on s has just passed a square where pc could take it.
func (p *Position) exposedTo(s board.Square, pc code.Piece) bool {
	var steps [mostLongSteps]longStep
	t := &p.v.enPassant[pc.Color()]
	for _, step := range p.appendLongSteps(steps[:0]) {
		if step.to != s {
			continue
		}
		for _, passed := range p.openPassage(step) {
			target := p.v.grid.Ordinal(passed)
			for w, sources := range t.Targets[target].Sources {
				for set := sources & p.likelyOf(pc, w); set != 0; set &= set - 1 {
					if from := p.v.grid.First(w, set); p.cells.At(from) == pc && p.reaches(t, from, target, false) {
						return true
					}
				}
			}
		}
	}
	return false
}

// WouldMeet reports whether, after a plain legal move, its piece would attack or be attacked by an
// enemy of one sort, as [Position.AttackedBy] has it. It seldom has to play the move. See
// [Variant.IsPlain].
func (p *Position) WouldMeet(m Move, enemy Piece) bool {
	if p.Count(enemy) == 0 {
		return false
	}
	v := p.v
	k := v.kernel
	if k == nil || !k.Exact || !v.freeOf(lendsMoves) || k.Origins[m.Piece().code] == nil {
		return p.fits(m) && p.meetsByLines(m, enemy)
	}
	at, side, class := v.grid.Ordinal(m.To())&63, enemy.code.Color(), v.class[enemy.code]%grid.Classes
	enemies := p.classes[0][side][class] &^ (1 << at)
	if m.Is(LongStep) && enemies&k.Takers[side][at] != 0 {
		return p.fits(m) && p.meetsIfPlayed(m, enemy)
	}
	near := enemies & (k.Attackers[side][at][class] | k.Origins[m.Piece().code][at].Capture)
	return near != 0 && p.meetsByMasks(m, enemy.code, near)
}

func (p *Position) meetsByLines(m Move, enemy Piece) bool {
	v, pc, at := p.v, m.Piece().code, p.v.grid.Ordinal(m.To())
	if !v.freeOf(lendsMoves|takesRoutes) || m.Is(LongStep) {
		return p.meetsIfPlayed(m, enemy)
	}
	own, theirs := v.attacks[p.us()].Targets, &v.attacks[p.them()]
	for w := range v.grid.Words {
		foes := theirs.Targets[at].Foes[w][v.class[enemy.code]%grid.Classes]
		for set := p.likelyOf(enemy.code, w); set != 0; set &= set - 1 {
			i := grid.FirstOrdinal(w, set)
			attacks, isAttacked := own[i].IsAimedAt(v.class[pc], at), foes&set&-set != 0
			if (attacks || isAttacked) && i != at && p.cells.At(v.grid.Square(i)) == enemy.code && p.meetsAfter(m, i) {
				return true
			}
		}
	}
	return false
}

// meetsByMasks is the rest of WouldMeet for an exact kernel, given the pieces that are near enough.
func (p *Position) meetsByMasks(m Move, enemy code.Piece, near uint64) bool {
	k, at := p.v.kernel, p.v.grid.Ordinal(m.To())&63
	own, others := p.sides()
	occupied, o := (own|others)&^p.v.grid.Bit(m.From()), &k.Origins[m.Piece().code][at]
	for attacked := o.Reach(occupied) & o.Capture; near != 0; near &= near - 1 {
		i := bits.TrailingZeros64(near) & 63
		if theirs := &k.Origins[enemy][i]; p.layout.Pieces[i] == enemy && (attacked>>i|(theirs.Reach(occupied)&theirs.Capture)>>at)&1 != 0 {
			return true
		}
	}
	return false
}

func (p *Position) meetsAfter(m Move, enemy int) bool {
	left := p.probe(m.From(), 0)
	isAttacked := p.reaches(&p.v.attacks[p.them()], p.v.grid.Square(enemy), p.v.grid.Ordinal(m.To()), false)
	p.unprobe(left)
	return isAttacked || p.reachesAfter(m, m.Piece().code, enemy, false)
}

func (p *Position) meetsIfPlayed(m Move, enemy Piece) bool {
	var targets, attackers [16]board.Square
	p.PlayUnchecked(m)
	meets := p.AttackedBy(m.To(), enemy) || slices.ContainsFunc(p.AppendSquares(targets[:0], enemy), func(s board.Square) bool {
		return slices.Contains(p.AppendAttackers(attackers[:0], s, m.Piece().Color()), m.To()) ||
			p.v.rules.turns != nil && p.exposedTo(s, m.Piece().code)
	})
	p.unmake()
	return meets
}

// AppendReach appends the squares that pc would reach from a square, whether or not it
// stands there. For [piece.Move] they are the empty ones that it could go to, and for
// [piece.Capture] those that it attacks, whatever piece is on them. Lent moves, castling
// and what rules forbid are left aside. The squares that are lifted count as empty.
func (p *Position) AppendReach(dst []board.Square, pc Piece, from board.Square, use piece.Use, lifted ...board.Square) []board.Square {
	switch {
	case p.v.types[pc.code] == nil || !p.v.grid.Has(from):
		return dst
	case len(lifted) == 0:
		return p.v.appendReach(dst, &p.cells, pc.code, from, use)
	case !p.v.grid.Has(lifted[0]):
		return p.AppendReach(dst, pc, from, use, lifted[1:]...)
	}
	undo := p.probe(lifted[0], 0)
	dst = p.AppendReach(dst, pc, from, use, lifted[1:]...)
	p.unprobe(undo)
	return dst
}

func (v *Variant) appendReach(dst []board.Square, cells *grid.Cells, pc code.Piece, from board.Square, use piece.Use) []board.Square {
	start := len(dst)
	dst = v.origins[pc][v.grid.Ordinal(from)].AppendReach(dst, cells, use)
	if v.hasRoutes() {
		dst = v.appendLegReach(dst, start, cells, pc, from, use)
	}
	return dst
}

// Attacks returns the squares that the piece on from attacks, as [Position.AppendReach] has them.
func (p *Position) Attacks(from board.Square) Bitboard {
	b, pc := Bitboard{grid: &p.v.grid}, p.At(from)
	if k := p.v.kernel; k != nil && k.Exact && !pc.IsZero() {
		o := p.layout.Origin(k, p.v.grid.Bit(from))
		b.words[0] = o.Reach(^p.vacancies(0)) & o.Capture &^ p.obstacles[0]
		return b
	}
	var buf [128]board.Square
	for _, s := range p.AppendReach(buf[:0], pc, from, piece.Capture) {
		b.Add(s)
	}
	return b
}

// AppendAttackLines appends the squares on which one move could make or break an attack on s by one
// sort of piece: those of each line that has at most one piece in its way.
func (p *Position) AppendAttackLines(dst []board.Square, s board.Square, pc Piece) []board.Square {
	if p.Count(pc) == 0 || !p.mayAttack(pc.code, s) && !p.v.hasRoutes() || !p.v.grid.Has(s) {
		return dst
	}
	return p.appendAttackLines(dst, s, pc)
}

func (p *Position) appendAttackLines(dst []board.Square, s board.Square, pc Piece) []board.Square {
	t := &p.v.attacks[pc.Color()]
	target := &t.Targets[p.v.grid.Ordinal(s)]
	for w := range target.Foes {
		for set := p.aimedAt(target, pc.code, w); set != 0; set &= set - 1 {
			if p.cells.At(p.v.grid.First(w, set)) == pc.code {
				dst = t.AppendScreens(dst, &p.cells, p.v.typeBit[pc.code], target.Chains[grid.FirstOrdinal(w, set)])
			}
		}
	}
	if p.v.hasRoutes() {
		p.eachLegLine(s, pc.Color(), false, func(l legLine) bool {
			for tested := range p.v.legs.Tested(l.node) {
				if p.cells.At(l.from) == pc.code {
					dst = append(dst, tested)
				}
			}
			return true
		})
	}
	return dst
}

// AppendWays appends all the squares whose contents could decide whether pc, if it stood on from, would attack another
// square, and reports whether it ever could, on any [Terrain] that a rule may switch to.
func (p *Position) AppendWays(dst []board.Square, pc Piece, from, to board.Square) (_ []board.Square, mayAttack bool) {
	v := p.v
	if v.types[pc.code] == nil || !v.grid.Has(from) || !v.grid.Has(to) {
		return dst, false
	}
	if v.terrains == nil {
		return v.appendWays(dst, pc, from, to)
	}
	for _, terrain := range v.terrains {
		var attacksThere bool
		dst, attacksThere = terrain.appendWays(dst, pc, from, to)
		mayAttack = mayAttack || attacksThere
	}
	return dst, mayAttack
}

func (v *Variant) appendWays(dst []board.Square, pc Piece, from, to board.Square) (_ []board.Square, mayAttack bool) {
	if v.hasRoutes() {
		return append(dst, v.grid.All()...), true
	}
	t := &v.attacks[pc.Color()]
	for i := t.Targets[v.grid.Ordinal(to)].Chains[v.grid.Ordinal(from)]; i != 0; i = t.Lines[i].Next {
		if l := &t.Lines[i]; l.Types&v.typeBit[pc.code] != 0 {
			dst, mayAttack = append(dst, t.Over(l)...), true
		}
	}
	return dst, mayAttack
}

// aimedAt returns word w of the pieces in pc's class that would attack a target on an empty board.
func (p *Position) aimedAt(target *attack.Target, pc code.Piece, w int) uint64 {
	return target.Foes[w][p.v.class[pc]%grid.Classes] & p.likelyOf(pc, w)
}

// IsPlain reports whether all that m does to the board is to take one piece from
// [Move.From] to [Move.To], capturing what is there. If so, a rule can often judge it unplayed.
func (v *Variant) IsPlain(m Move) bool { return !v.doesMore.has(m) }

// Reach is like [Position.AppendReach] on a board that is empty but for some pieces in the way.
func (v *Variant) Reach(pc Piece, from board.Square, use piece.Use, occupied board.Set) board.Set {
	if v.Index(pc) < 0 || !v.grid.Has(from) {
		return board.Set{}
	}
	var cells grid.Cells
	for s := range occupied.Minus(board.SetOf(from)).All() {
		cells.Set(s, pc.code)
	}
	var buf [128]board.Square
	return board.SetOf(v.appendReach(buf[:0], &cells, pc.code, from, use)...)
}
