package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
)

// Advice is what a rule tells an engine about playing well. It changes no rule of the game.
type Advice struct {
	// Burden says that a side is better off with fewer pieces.
	Burden bool
	// Precious are the symbols of pieces whose loss may decide the game, as a king's would.
	Precious []string
	// Symmetric promises that the rule treats alike any squares that a reflection or a turn of the board
	// exchanges. Tables of endings can then be up to eight times smaller.
	Symmetric bool
	// Score, unless nil, returns how well a side stands by this rule, in hundredths of a
	// pawn. It is called for both sides of most positions in a search, so it should be quick.
	Score func(p *Position, side board.Color) int
}

// Advise gives engines a hint. The hints of all rules add up.
func (b *Builder) Advise(a Advice) {
	b.Need(a.Precious...)
	a.Precious = slices.Clone(a.Precious)
	b.info().symmetric = b.info().symmetric || a.Symmetric
	register(b, &b.rules().advice, a, false)
}

// Advice returns the hints of the variant's rules.
func (v *Variant) Advice() []Advice {
	return deepCopy(v.rules.advice)
}
