package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
)

// A Loan is moves that a piece has, and gives check by, while a condition holds. Queries such as
// [Position.Attackers] and [Position.AttackedBy] leave loans aside, so the condition may use them.
type Loan struct {
	// Moves are what is lent. None may be initial, as a pawn's double step is.
	// Those that a piece has anyway, or by an earlier loan,
	// are not listed twice. [Builder.Stop] applies to them, and [Builder.Replace] does not.
	Moves piece.Moves

	// Kind, unless zero, is the kind that lent moves have. It needs a spelling if one could
	// be written as castling is.
	Kind Kind

	// Pieces, unless empty, are the symbols of the only types that can have the moves. No other is asked about.
	Pieces []string

	// If reports whether the piece on s has the moves. It is asked about both sides' pieces,
	// whoever is to move, and must not ask about check or moves.
	If func(p *Position, s board.Square) bool

	// Among and Which, in place of Moves and If, are up to 64 loans whose conditions are asked at once. Which
	// returns a bit for each of Among that the piece has.
	Among []piece.Moves
	Which func(p *Position, s board.Square) uint64

	// Instead, unless empty, takes the piece's own moves and checks away while it has these, and is what a
	// player who tries one is told. The loan needs a Kind, as the piece keeps only the lent captures that have one.
	Instead string

	// Depends, unless nil, appends the squares that a plain move of the enemy's must start or end on
	// to give the piece on s moves that it lacks. Other moves then need not be played. Package varianttest checks this.
	Depends func(dst []board.Square, p *Position, s board.Square) []board.Square
}

// A lending is a Loan of one set of Moves, which has both If and Which.
type lending struct {
	Loan
	family int                    // how many there are from this one on that share its Which
	pieces *[code.PieceLimit]bool // nil for any
}

// Lend adds a loan. It is much quicker than [Builder.AddMoves] with [Builder.Imperil], as the
// core knows the lines along which it could give check.
func (b *Builder) Lend(l Loan) {
	const mostAmong = 64
	switch holds := l.If; {
	case holds == nil && l.Which == nil:
		b.faultf("a callback is nil")
		return
	case l.Which == nil && l.Among == nil:
		l.Among = []piece.Moves{l.Moves}
		l.Which = func(p *Position, s board.Square) uint64 {
			if holds(p, s) {
				return 1
			}
			return 0
		}
	case holds != nil || l.Moves != nil || len(l.Among) == 0 || len(l.Among) > mostAmong:
		b.faultf("a loan has Moves and If, or else Which and from 1 to %d sets of moves in Among", mostAmong)
		return
	}
	pieces := b.scope(0, l.Pieces, board.Set{}).pieces
	if ask := l.Which; pieces != nil {
		l.If, l.Which = nil, func(p *Position, s board.Square) uint64 {
			if !pieces[p.cells.At(s)] {
				return 0
			}
			return ask(p, s)
		}
	}
	rules, which, all := b.rules(), l.Which, ^uint64(0)>>(mostAmong-len(l.Among))
	l.Kind = l.Kind.ofRules()
	for i, moves := range l.Among {
		one := lending{l, len(l.Among) - i, pieces}
		one.Moves = b.borrowed(moves, piece.EnPassant)
		if one.If == nil {
			one.If = func(p *Position, s board.Square) bool { return which(p, s)>>i&1 != 0 }
		}
		rules.loans = append(rules.loans, one)
	}
	b.info().costs |= lends | lendsBlindly.when(l.Depends == nil)
	rules.lentKinds |= l.Kind
	if l.Instead == "" {
		return
	}
	if l.Kind == 0 {
		b.faultf("a loan with Instead needs a Kind")
	}
	ousts := func(p *Position, s board.Square) bool { return which(p, s)&all != 0 }
	rules.ousters = append(rules.ousters, ousts)
	// The moves are not listed, so the ban is for checks alone.
	b.Ban(Ban{Reason: l.Instead, On: Capture, Pieces: l.Pieces, Disarms: true, If: func(p *Position, m Move) bool {
		return !m.Is(p.v.rules.lentKinds|detached) && ousts(p, m.From())
	}})
}

// keepsOwnMoves is false of a piece that has a loan's moves instead.
func (p *Position) keepsOwnMoves(s board.Square) bool {
	for _, ousts := range p.v.rules.ousters {
		if ousts(p, s) {
			return false
		}
	}
	return true
}
