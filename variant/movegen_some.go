package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/grid"
)

// AppendMovesTo is like [Position.AppendMoves], but appends only the moves whose
// [Move.To] is a given square, and is often quicker.
func (p *Position) AppendMovesTo(dst []Move, to board.Square) []Move {
	if !p.v.grid.Has(to) {
		return dst
	}
	v, onlyPieces := p.v, p.onlyPiecesGoTo(to)
	if onlyPieces && v.plan.byTarget && p.hasMaskedKing() {
		return p.appendMaskedMovesTo(dst, to)
	}
	f := p.enter()
	switch {
	case !v.plan.byKind:
		f.moves = keepTo(p.AppendMoves(f.moves[:0]), to)
	case p.Ended():
		f.moves = f.moves[:0]
	case onlyPieces:
		f.moves = p.keepLegal(p.appendPieces(f.moves[:0], 0, p.mayReach(to), v.grid.Bit(to)), 0, f)
	default:
		f.moves = p.keepLegal(keepTo(p.appendUnassessed(f.moves[:0], f), to), 0, f)
	}
	dst = append(dst, f.moves...)
	p.leave()
	return dst
}

// appendUnassessed appends every candidate, for keepLegal to judge some of.
func (p *Position) appendUnassessed(dst []Move, f *frame) []Move {
	f.safety.mustTest = grid.Bitset{}
	dst, _ = p.appendCandidates(dst, f)
	return dst
}

// appendMaskedMovesTo tests the few moves to a square one by one, which is quicker than to assess the position.
func (p *Position) appendMaskedMovesTo(dst []Move, to board.Square) []Move {
	own, enemy := p.sides()
	target := p.v.grid.Bit(to)
	for set := p.mayReach(to); set != 0; set &= set - 1 {
		o, from := p.layout.Origin(p.v.kernel, set), set&-set
		if o.Targets(own|enemy, enemy)&target == 0 && o.Stepped == 0 || !p.staysUnattacked(from, target) {
			continue
		}
		if o.Stepped == 0 {
			dst = append(dst, Move{o.Base | p.layout.MoveTo(target)})
			continue
		}
		f := p.enter() // as dst may be too small to have room for the moves that go elsewhere
		f.moves = p.appendUnmasked(f.moves[:0], from, target)
		dst = append(dst, f.moves...)
		p.leave()
	}
	return dst
}

func keepTo(moves []Move, to board.Square) []Move {
	return slices.DeleteFunc(moves, func(m Move) bool { return m.To() != to })
}

// AppendMovesOf is like [Position.AppendMoves], but appends only the moves that have
// one of some kinds. For Capture|Promotion, as a quiescence search asks, it is
// much quicker.
func (p *Position) AppendMovesOf(dst []Move, kinds Kind) []Move {
	v, start := p.v, len(dst)
	if !v.plan.byKind {
		return keepKinds(p.AppendMoves(dst), start, kinds)
	}
	if p.Ended() {
		return dst
	}
	f := p.enter()
	hasExtras := p.listing() == maskedListingWithExtras
	if (v.plan.byCapture || hasExtras) && kinds&^(Capture|EnPassant|Promotion) == 0 {
		var rest uint64
		dst, rest = p.appendMaskedCaptures(dst)
		if rest != 0 {
			dst = p.appendPieces(dst, 0, rest, everywhere)
		}
		if p.lastLongStep.to != board.NoSquare {
			dst = p.appendEnPassant(dst)
		}
		if hasExtras {
			dst = append(dst, p.findExtras(&f.list)...) // and no batch captures
		}
	} else {
		dst = p.appendUnassessed(dst, f)
	}
	dst = p.keepLegal(keepKinds(dst, start, kinds), start, f)
	p.leave()
	return dst
}

// keepLegal removes the candidates, from index start on, that are illegal. The plan must be byKind.
func (p *Position) keepLegal(moves []Move, start int, f *frame) []Move {
	if len(moves) == start {
		return moves
	}
	p.assess(&f.safety)
	if p.v.rules.bansDisarm && f.safety.testEveryMove {
		moves = moves[:start+len(p.dropParalysed(moves[start:]))]
	}
	moves = p.keepSafe(moves, start, &f.safety)
	if p.v.plan.dropsIllegal {
		moves = moves[:start+len(p.dropIllegal(moves[start:], f))]
	}
	return moves
}

// keepKinds removes the moves, from index start on, that have none of some kinds.
func keepKinds(moves []Move, start int, kinds Kind) []Move {
	n := start
	for _, m := range moves[start:] {
		if m.Is(kinds) {
			moves[n] = m
			n++
		}
	}
	return moves[:n]
}

// onlyPiecesGoTo reports whether the kernel's pieces, by their own moves, are all
// there is to consider for a square.
func (p *Position) onlyPiecesGoTo(to board.Square) bool {
	v := p.v
	if !v.plan.byCapture {
		return false
	}
	return (p.ownRights() == 0 || !v.castling.kingLands[to%board.SquareLimit]) &&
		(p.lastLongStep.to == board.NoSquare || v.rules.turns == nil && !slices.Contains(p.passedBy(p.lastLongStep), to))
}

// hasEarlyMove is a short cut that lists one piece's moves at a time, the royal ones first, until one is legal.
func (p *Position) hasEarlyMove(f *frame) bool {
	if !p.v.plan.byPiece || p.Ended() {
		return false
	}
	p.assess(&f.safety)
	own := p.occupied[p.us()][0]
	for _, set := range [2]uint64{own & p.royals[0], own &^ p.royals[0]} {
		f.moves = p.appendPieces(f.moves[:0], 0, set, everywhere)
		for i, m := range f.moves {
			isSafe := !p.v.hasRoyalType[p.us()] || p.safe(m, &f.safety)
			if isSafe && (!p.v.plan.dropsIllegal || len(p.dropIllegal(f.moves[i:i+1], f)) > 0) {
				return true
			}
		}
	}
	return false
}

// HasMove reports whether match is true for some legal move, or with a nil match
// whether there is any. It does not allocate, which suits a rule's callbacks.
func (p *Position) HasMove(match func(Move) bool) bool {
	if p.depth > 0 && p.allowance.limit == 0 { // a rule is looking ahead, and the replies may ask it in turn
		p.allowance = allowance{limit: MaxMoves}
		defer func() { p.allowance = allowance{} }()
	}
	if !p.allowance.spend(1) {
		return true // whatever the answer, the moves that it is for are given up
	}
	f := p.enter()
	found := match == nil && (p.hasUntestedMove(&f.safety) || p.hasEarlyMove(f))
	if match == nil && p.v.plan.checksLast {
		f.moves = p.appendMoves(f.moves[:0], false)
		found = p.anySurvives(f.moves)
	} else if !found {
		f.moves = p.AppendMoves(f.moves[:0])
		found = len(f.moves) > 0 && (match == nil || slices.ContainsFunc(f.moves, match))
	}
	p.leave()
	return found
}
