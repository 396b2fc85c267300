package variant

import (
	"cmp"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A loneEffect is an effect that is limited by [Effect.Checks] or promises [Effect.OnlyLanding], where no other rule can get in
// the way of that. Most of its moves are known to be safe or not without a trial.
type loneEffect struct {
	checks bool       // which of the two it has
	others moveFilter // the moves that something else may change too
}

// findLoneEffect returns the first such effect, or nil.
func (v *Variant) findLoneEffect() *loneEffect {
	rules := &v.rules
	i := slices.IndexFunc(rules.effects, func(e effect) bool { return (e.OnlyLanding || e.Checks) && !e.KingSafe && !e.OnlyFills })
	othersGiveCheck := len(rules.perils)+len(rules.takings)+len(v.lenders[0])+len(v.lenders[1])+len(v.terrains) > 0
	if i < 0 || othersGiveCheck || rules.defersCheck || v.hasHoppers() || v.hasRoutes() || v.promotesToRoyal() {
		return nil
	}
	lone := &loneEffect{checks: !rules.effects[i].OnlyLanding}
	if lone.checks && len(rules.loans) > 0 {
		return nil
	}
	lone.others.add(scope{kinds: EnPassant | Castling | detached})
	for j, e := range rules.effects {
		isHarmless := e.KingSafe && e.StateOnly || e.OnlyFills && !lone.checks
		if j != i && !isHarmless {
			lone.others.add(e.scope)
		}
	}
	return lone
}

// putTrialsLast takes moves that would be safe without effects, puts last those that may need a trial, and returns how many
// do not. With a lone effect it is a rough, quick form of escapesEffect or landsHarmlessly, which judge the rest.
func (p *Position) putTrialsLast(moves []Move) int {
	v, lone := p.v, p.v.loneEffect
	if lone == nil || p.royalCount[p.us()] != 1 {
		return v.needsTrial.partition(moves)
	}
	var n int
	if kinds := lone.others.kinds | Promotion; lone.checks {
		a := p.takeAim()
		n = putLast(moves, func(m Move) bool { return m.Is(kinds) || a.isAimed(v, m) || a.mayUncover(v, m) })
	} else {
		var buf [1]board.Square
		king := &v.attacks[p.them()].Targets[v.grid.Ordinal(p.appendRoyals(buf[:0], p.us())[0])]
		n = putLast(moves, func(m Move) bool {
			to, pc := v.grid.Ordinal(m.To()), m.Piece().code
			return m.Is(kinds|Capture) || v.isRoyal(pc) || king.IsAimedAt(v.class[pc^1], to)
		})
	}
	return n + v.needsTrial.partition(moves[n:])
}

// escapesEffect reports whether a move can give no check, and so has no effect that would need a trial.
func (p *Position) escapesEffect(m Move) bool {
	lone := p.v.loneEffect
	return lone != nil && lone.checks && !lone.others.has(m) && !p.takeAim().mayUncover(p.v, m) && !p.wouldAttackRoyal(m)
}

// landsHarmlessly reports whether a move, by a piece that is not royal, is safe whatever its effect makes of that piece.
func (p *Position) landsHarmlessly(m Move, s *kingSafety) bool {
	v, lone, to := p.v, p.v.loneEffect, p.v.grid.Ordinal(m.To())
	if lone == nil || lone.checks || s.testEveryMove || s.mustTest.Has(v.grid.Ordinal(m.From())) || lone.others.has(m) {
		return false
	}
	if m.Is(Capture) && (!s.byMasks || s.masks.screens>>(to&63)&1 != 0) && p.takesScreen(m) {
		return false
	}
	turncoat, t := cmp.Or(m.Promotion(), m.Piece()).Opposite().code, &v.attacks[p.them()]
	for w := range v.grid.Words {
		for set := p.royalsOf(p.us(), w); set != 0; set &= set - 1 {
			royal := grid.FirstOrdinal(w, set)
			if !t.Targets[royal].IsAimedAt(v.class[turncoat], to) {
				continue
			}
			left := p.probe(m.From(), 0)
			checks := t.Reaches(&p.cells, v.typeBit[turncoat], to, royal, true)
			p.unprobe(left)
			if checks {
				return false
			}
		}
	}
	return true
}

// takesScreen reports whether a royal piece of the mover's would be attacked if a capture left both its squares empty.
func (p *Position) takesScreen(m Move) (exposes bool) {
	left, taken := p.probe(m.From(), 0), p.probe(m.To(), 0)
	for w := range p.v.grid.Words {
		for set := p.royalsOf(p.us(), w); set != 0 && !exposes; set &= set - 1 {
			exposes = p.attacked(p.v.grid.First(w, set), p.them())
		}
	}
	p.unprobe(taken)
	p.unprobe(left)
	return exposes
}
