package variant

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/mask"
)

// A loan is a Loan as one side has it.
type loan struct {
	lender
	holds   func(*Position, board.Square) bool
	which   func(*Position, board.Square) uint64
	family  int // see lending
	depends func([]board.Square, *Position, board.Square) []board.Square
	classes grid.ClassSets // every square, for each class that has a type which can have it
	masks   *mask.Row      // nil unless masks are all that there is to the moves of pieces and loans
}

// heldOfFamily returns, for the first loan of a family, a bit for each that the piece on a square has.
func (l *loan) heldOfFamily(p *Position, from board.Square) uint64 {
	return l.which(p, from) & (^uint64(0) >> ((64 - l.family) & 63))
}

// borrowers returns word w of those of a side's pieces that may be of a type which can have a loan.
func (p *Position) borrowers(l *loan, side board.Color, w int) uint64 {
	return l.classes.Intersect(&p.classes[w][side&1])
}

// ownBorrowers is borrowers for the mover and all its loans.
func (p *Position) ownBorrowers(w int) (set uint64) {
	loans := p.v.loans[p.us()]
	for i := 0; i < len(loans); i += loans[i].family {
		set |= p.borrowers(&loans[i], p.us(), w)
	}
	return set
}

// appendBorrowed appends the moves that loans give the mover's pieces.
func (p *Position) appendBorrowed(dst []Move) []Move {
	loans := p.v.loans[p.us()]
	for w := range p.v.grid.Words {
		for set := p.ownBorrowers(w); set != 0; set &= set - 1 {
			if loans[0].masks != nil {
				dst = p.appendBorrowedByMasks(dst, loans, bits.TrailingZeros64(set)&63)
			} else {
				dst = p.appendBorrowedBySteps(dst, loans, grid.FirstOrdinal(w, set))
			}
		}
	}
	return dst
}

// appendBorrowedBySteps is for the piece on the square with an ordinal.
func (p *Position) appendBorrowedBySteps(dst []Move, loans []loan, at int) []Move {
	from, start := p.v.grid.Square(at), len(dst)
	var known Bitboard // of no board until the piece's own moves are listed
	for i := 0; i < len(loans); i += loans[i].family {
		for held := loans[i].heldOfFamily(p, from); held != 0; held &= held - 1 {
			if known.grid == nil {
				known.grid = &p.v.grid
				if p.keepsOwnMoves(from) {
					dst = p.appendPieces(dst, at>>6, 1<<(at&63), everywhere)
				}
				addTargets(&known, from, dst[start:])
				dst = dst[:start]
			}
			dst = p.appendUnknown(dst, &loans[i+bits.TrailingZeros64(held)].origins[at], &known)
		}
	}
	return dst
}

// addTargets adds to a set where those of some moves end that start on a square.
func addTargets(set *Bitboard, from board.Square, moves []Move) {
	for _, m := range moves {
		if m.From() == from {
			set.Add(m.To())
		}
	}
}

// appendBorrowedByMasks does not ask about a loan that could give the piece no new move.
func (p *Position) appendBorrowedByMasks(dst []Move, loans []loan, at int) []Move {
	own, enemy := p.sides()
	from, start, mayBeOusted := p.v.grid.Square(at), len(dst), len(p.v.rules.ousters) > 0
	var known uint64
	isKnown := false // known has the piece's own targets
	for i := 0; i < len(loans); i += loans[i].family {
		if !isKnown && !mayBeOusted {
			known, isKnown = p.layout.Origin(p.v.kernel, 1<<at).Targets(own|enemy, enemy), true
		}
		if loans[i].family == 1 && loans[i].masks[at].Allows(own|enemy, enemy)&^known == 0 {
			continue
		}
		for held := loans[i].heldOfFamily(p, from); held != 0; held &= held - 1 {
			if !isKnown && p.keepsOwnMoves(from) {
				known = p.layout.Origin(p.v.kernel, 1<<at).Targets(own|enemy, enemy)
			}
			o := &loans[i+bits.TrailingZeros64(held)].masks[at]
			targets := o.Targets(own|enemy, enemy) &^ known
			dst = p.appendTargets(dst, o.Base|code.NewMove(p.cells.At(from), board.NoSquare, board.NoSquare), targets)
			known, isKnown = known|targets, true
		}
	}
	return p.promoteFrom(dst, start)
}

// eachBorrower calls visit with each piece that attacks the royal one on s by a loan, until it returns false.
func (p *Position) eachBorrower(s board.Square, visit func(from board.Square) bool) {
	v, by, target := p.v, p.cells.At(s).Color().Other(), p.v.grid.Ordinal(s)
	for w := range v.grid.Words {
		var borrowers uint64
		for i := range v.loans[by] {
			l := &v.loans[by][i]
			if i == 0 || v.loans[by][i-1].family == 1 { // it is the first of its family
				borrowers = p.borrowers(l, by, w)
			}
			for set := l.attacks.Targets[target].Sources[w] & borrowers; set != 0; set &= set - 1 {
				if from := v.grid.First(w, set); p.reaches(&l.attacks, from, target, true) && l.holds(p, from) && !visit(from) {
					return
				}
			}
		}
	}
}

func (p *Position) attackedByBorrower(s board.Square) (attacked bool) {
	p.eachBorrower(s, func(board.Square) bool {
		attacked = true
		return false
	})
	return attacked
}

// dropOusted removes, from index start on, the own moves of the pieces that have a loan's instead. Those before index sure stay first.
func (p *Position) dropOusted(moves []Move, start, sure int) (_ []Move, stillSure int) {
	var ousted grid.Bitset
	isAny := false
	for w := range p.v.grid.Words {
		for set := p.ownBorrowers(w); set != 0; set &= set - 1 {
			if !p.keepsOwnMoves(p.v.grid.First(w, set)) {
				ousted.Add(grid.FirstOrdinal(w, set))
				isAny = true
			}
		}
	}
	if !isAny {
		return moves, sure
	}
	n, stillSure := start, start
	for i, m := range moves[start:] {
		if ousted.Has(p.v.grid.Ordinal(m.From())) && !m.Is(p.v.rules.lentKinds) {
			continue
		}
		moves[n] = m
		n++
		if start+i < sure {
			stillSure = n
		}
	}
	return moves[:n], stillSure
}
