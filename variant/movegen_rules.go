package variant

import (
	"math"
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/vector"
)

// appendLent appends the moves that loans and then markers lend, other than those that the piece has already.
func (p *Position) appendLent(dst []Move) []Move {
	start, lenders := len(dst), p.v.lenders[p.us()]
	if !p.v.freeOf(makesLoans) {
		dst = p.appendBorrowed(dst)
	}
	for i := range lenders {
		if from, ok := p.passenger(&lenders[i], p.turn); ok {
			dst = p.appendPassenger(dst, start, i, from)
		}
	}
	return dst
}

// appendPassenger appends the moves that one of the mover's lenders gives the piece on a square.
// What others have lent is in dst from index start on.
func (p *Position) appendPassenger(dst []Move, start, lender int, from board.Square) []Move {
	l, at, pc, end := &p.v.lenders[p.us()][lender], p.v.grid.Ordinal(from), p.cells.At(from), len(dst)
	keepsOwn := len(p.v.rules.ousters) == 0 || p.keepsOwnMoves(from)
	// Masks will do if nothing is lent to the piece yet.
	if k := p.v.kernel; k != nil && k.Exact && keepsOwn &&
		!slices.ContainsFunc(dst[start:], func(m Move) bool { return m.From() == from }) {
		if o, lent := &k.Origins[pc][at&63], &k.Lent[p.us()][lender][at&63]; lent.Stepped == 0 {
			own, enemy := p.sides()
			base := lent.Base | code.NewMove(pc, board.NoSquare, board.NoSquare)
			gained := lent.Targets(own|enemy, enemy) &^ o.Targets(own|enemy, enemy) &^ p.excludedBits(l)
			return p.promoteFrom(p.appendTargets(dst, base, gained), end)
		}
	}
	known := Bitboard{grid: &p.v.grid}
	for _, slot := range l.excluded {
		known.Add(board.Square(p.state[slot]))
	}
	if keepsOwn {
		dst = p.appendPieces(dst, at>>6, 1<<(at&63), everywhere)
	}
	addTargets(&known, from, dst[start:])
	return p.appendUnknown(dst[:end], &l.origins[at], &known)
}

// added returns the moves that rules add to moves. The rules see a copy, so that
// the caller's buffer does not escape to the heap.
func (p *Position) added(moves []Move, list *MoveList) []Move {
	list.moves, list.own, list.deferred = append(list.moves[:0], moves...), len(moves), false
	list.p = p
	for _, add := range p.v.rules.adders {
		add(p, list)
	}
	list.p = nil
	return list.moves[list.own:]
}

// appendExtras appends, for a kernel, the safe moves that markers and loans lend and rules add.
// The pieces' own are listed for a rule only if it asks for them. A nil safety lets all pass.
func (p *Position) appendExtras(dst []Move, list *MoveList, s *kingSafety) []Move {
	evasions := everywhere
	if extras := p.findExtras(list); s == nil {
		dst = append(dst, extras...)
	} else {
		evasions = s.masks.evasions
		if len(extras) > 0 {
			dst = p.appendSafe(dst, extras, s)
		}
	}
	for _, batch := range list.batches {
		if evasions == everywhere || batch.base.Piece() != 0 {
			dst = p.appendSpread(dst, batch.base, 0, 0, batch.squares&evasions)
		}
	}
	return dst
}

// findExtras returns the candidates for appendExtras, but for those that it leaves in the list's batches.
func (p *Position) findExtras(list *MoveList) []Move {
	list.moves, list.batches, list.own, list.deferred, list.ply = list.moves[:0], list.batches[:0], 0, true, len(p.history)
	if p.mayBeLent() {
		list.moves = p.appendLent(list.moves)
	}
	list.p = p
	for _, add := range p.v.rules.adders {
		add(p, list)
	}
	list.p, list.deferred = nil, false
	return list.moves[list.own:]
}

// appendSpread appends a move once for each square in word w of a bitset, with that square so many bits up.
func (p *Position) appendSpread(dst []Move, base code.Move, shift, w int, set uint64) []Move {
	if set == 0 {
		return dst
	}
	n, squares := len(dst), p.v.grid.InWord(w)
	dst = slices.Grow(dst, bits.OnesCount64(set))
	room := dst[:cap(dst)]
	if p.v.vectors {
		return room[:vector.Spread(&room[0].bits, len(room), n, base, squares, set, shift)]
	}
	for ; set != 0; set &= set - 1 {
		room[n] = Move{base | code.Move(squares[bits.TrailingZeros64(set)&63])<<(shift&63)}
		n++
	}
	return room[:n]
}

// mayBeLent is false if a kernel shows that appendLent would find nothing.
func (p *Position) mayBeLent() bool {
	lenders := p.v.lenders[p.us()]
	for i := range lenders {
		from := board.Square(p.state[lenders[i].slot])
		if lenders[i].gains[p.cells.At(from)]&p.v.grid.Bit(from) != 0 {
			return true
		}
	}
	return !p.v.freeOf(makesLoans)
}

// refine replaces the moves, from index start on, that a refinement concerns. Those that
// take their place come after index sure.
func (p *Position) refine(moves []Move, start, sure int, r *refinement, list *MoveList) (_ []Move, stillSure int) {
	n, stillSure := start, start
	if !r.concernsAll {
		stillSure += putLast(moves[start:sure], r.scope.has)
		n = stillSure + putLast(moves[stillSure:], r.scope.has)
	}
	return p.vary(moves[:n], moves[n:], r, list), stillSure
}

// vary appends the variations of some moves, which may lie in the spare capacity of dst. The rule
// sees a copy, so that the caller's buffer does not escape to the heap.
func (p *Position) vary(dst, moves []Move, r *refinement, list *MoveList) []Move {
	if len(moves) > usualBatch {
		return p.varyInBatches(dst, moves, r, list)
	}
	return p.varyBatch(dst, moves, r, list)
}

func (p *Position) varyBatch(dst, moves []Move, r *refinement, list *MoveList) []Move {
	list.p, list.moves, list.spare, list.refining = p, list.moves[:0], append(list.spare[:0], moves...), true
	dst = append(dst, r.Vary(p, list.spare, list)...)
	list.p, list.refining = nil, false
	if len(list.moves) > 0 {
		dst = append(dst, list.moves...)
	}
	return dst
}

// deepestBan is the most frames within which bans are still asked. One that asks for
// the next position's moves might otherwise never return.
const deepestBan = 24

// A refuser is told of each move that a rule removes.
type refuser func(m Move, reason string, rule *ruleInfo)

// dropIllegal removes, of the moves that are safe from the pieces and markers, those that are illegal all the same.
func (p *Position) dropIllegal(moves []Move, f *frame) []Move {
	if !p.v.freeOf(makesLoans | takesRoutes) {
		moves = p.dropExposed(moves, f)
	}
	moves = p.restrict(moves, nil)
	if p.v.mayDecline && p.lastLongStep.to != board.NoSquare {
		moves = p.v.dropDeclined(moves)
	}
	return moves
}

// dropExposed removes the moves that are safe but for the enemy's loans and legs.
func (p *Position) dropExposed(moves []Move, f *frame) []Move {
	if !p.v.freeOf(makesLoans) && p.v.hasRoyalType[p.us()] {
		moves = p.dropExposedToLoans(moves, &f.loans)
	}
	if p.v.hasRoutes() && p.v.hasRoyalType[p.us()] {
		moves = p.dropExposedToLegs(moves)
	}
	return moves
}

// anySurvives reports whether dropIllegal would leave a move. It stops at the first, and comes to checks last,
// as a ban on those may look at the replies, and theirs in turn.
func (p *Position) anySurvives(moves []Move) (found bool) {
	f := p.enter()
	p.putChecksLast(moves)
	for i := 0; i < len(moves) && !found; i++ {
		found = len(p.dropIllegal(moves[i:i+1], f)) > 0
	}
	p.leave()
	return found
}

// restrict removes the moves that rules ban or do not prefer, and tells refused,
// unless nil, of each.
func (p *Position) restrict(moves []Move, refused refuser) []Move {
	for i := 0; i < len(p.v.rules.bans) && len(moves) > 0; i++ {
		moves = p.enforce(&p.v.rules.bans[i], moves, refused)
	}
	for i := range p.v.rules.prefers {
		moves = p.prefer(&p.v.rules.prefers[i], moves, refused)
	}
	return moves
}

func (p *Position) enforce(b *ban, moves []Move, refused refuser) []Move {
	if p.depth > deepestBan {
		return moves
	}
	n := 0
	if !b.concernsAll {
		n = p.setAside(b, moves)
	}
	switch concerned := moves[n:]; {
	case refused != nil:
		return moves[:n+len(slices.DeleteFunc(concerned, func(m Move) bool {
			isBanned := b.If(p, m)
			if isBanned {
				refused(m, b.Reason, b.rule)
			}
			return isBanned
		}))]
	case b.ByPiece && len(concerned) > 1:
		return moves[:n+p.dropByPiece(concerned, b.If)]
	default:
		return moves[:n+p.dropIf(concerned, b.If)]
	}
}

// dropByPiece is dropIf that asks once about each piece on the board, and keeps the order.
func (p *Position) dropByPiece(moves []Move, banned func(*Position, Move) bool) (n int) {
	var asked, out grid.Bitset
	for _, m := range moves {
		var isOut bool
		switch from := p.v.grid.Ordinal(m.From()); {
		case m.Is(detached):
			isOut = banned(p, m)
		case asked.Has(from):
			isOut = out.Has(from)
		default:
			asked.Add(from)
			isOut = banned(p, m)
			if isOut {
				out.Add(from)
			}
		}
		if !isOut {
			moves[n] = m
			n++
		}
	}
	return n
}

// dropParalysed removes the candidates of the pieces that a ban both stops and disarms, which spares them a trial.
func (p *Position) dropParalysed(candidates []Move) []Move {
	for i := range p.v.rules.bans {
		if b := &p.v.rules.bans[i]; b.ByPiece && b.Disarms {
			candidates = p.enforce(b, candidates, nil)
		}
	}
	return candidates
}

// dropIf puts first the moves that are not banned, and returns how many they are.
func (p *Position) dropIf(moves []Move, banned func(*Position, Move) bool) int {
	for i := len(moves) - 1; i >= 0; i-- {
		if banned(p, moves[i]) {
			moves[i], moves = moves[len(moves)-1], moves[:len(moves)-1]
		}
	}
	return len(moves)
}

// setAside puts last the moves that a ban concerns, and returns how many come before them.
func (p *Position) setAside(b *ban, moves []Move) int {
	n := 0
	if !b.scope.isAll() {
		kinds := b.scope.kinds // which so stays in a register
		n = putLast(moves, func(m Move) bool { return Kind(m.bits)&kinds != 0 && b.scope.mayHave(m) })
	}
	if squares := b.scope.squares; squares != nil {
		n += putLast(moves[n:], func(m Move) bool { return touches(m, squares) })
	}
	if b.Where != nil && n < len(moves) {
		where := b.Where(p)
		if where == (board.Set{}) {
			return len(moves)
		}
		squares := p.v.bitboard(where)
		n += putLast(moves[n:], func(m Move) bool {
			return squares.Has(m.From()) || squares.Has(m.To()) || m.Is(Castling) && touches(m, &squares)
		})
	}
	if b.Checks && n < len(moves) {
		n += p.putChecksLast(moves[n:])
	}
	return n
}

// prefer keeps the moves that rank best.
func (p *Position) prefer(r *preference, moves []Move, refused refuser) []Move {
	n := len(moves)
	if r.Rank != nil {
		n = p.putBestFirst(r, moves)
	} else if some := putFirst(moves, r.On); some > 0 {
		n = some
	}
	for i := n; refused != nil && i < len(moves); i++ {
		refused(moves[i], r.Reason, r.rule)
	}
	return moves[:n]
}

// putBestFirst returns how many moves share the best rank.
func (p *Position) putBestFirst(r *preference, moves []Move) (n int) {
	best, on := math.MinInt, r.On
	for n < len(moves) && !moves[n].Is(on) {
		n, best = n+1, 0
	}
	for i := n; i < len(moves); i++ {
		m, rank := moves[i], 0
		if m.Is(on) {
			rank = r.Rank(p, m)
		}
		if rank > best {
			n, best = 0, rank
		}
		if rank == best {
			moves[i], moves[n] = moves[n], m
			n++
		}
	}
	return n
}

// putFirst returns how many moves have one of some kinds.
func putFirst(moves []Move, kinds Kind) (n int) {
	for i, m := range moves {
		if m.Is(kinds) {
			moves[i], moves[n] = moves[n], m
			n++
		}
	}
	return n
}
