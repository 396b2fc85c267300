package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// A Loan is moves that a piece has, and gives check by, while a condition holds. Queries such as
// [Position.Attackers] and [Position.AttackedBy] leave loans aside, so the condition may use them.
type Loan struct {
	// Moves are what is lent. None may be initial or capture en passant, as some of a pawn's do.
	// Those that a piece has anyway, or by a marker or an earlier loan,
	// are not listed twice. [Builder.Stop] applies to them, and [Builder.Replace] does not.
	Moves piece.Moves

	// Kind, unless zero, is the kind that lent moves have. It needs a spelling if one could
	// be written as castling is.
	Kind Kind

	// If reports whether the piece on s has the moves. It is asked about both sides' pieces,
	// whoever is to move, and must not ask about check or moves.
	If func(p *Position, s board.Square) bool

	// Depends, unless nil, appends the squares that a plain move of the enemy's must start or end on
	// to make If true for s. Other moves then need not be played. Package varianttest checks this.
	Depends func(dst []board.Square, p *Position, s board.Square) []board.Square
}

// Lend adds a loan. It is much quicker than [Builder.AddMoves] with [Builder.Imperil], as the
// core knows the lines along which it could give check.
func (b *Builder) Lend(l Loan) {
	l.Moves, l.Kind = b.borrowed(l.Moves), l.Kind.ofRules()
	register(b, &b.rules().loans, l, l.If == nil)
	b.info().costs |= lends | lendsBlindly.when(l.Depends == nil)
}
