package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A promotion is a piece.Promotion for one side on one board.
type promotion struct {
	must, may grid.Set
	leaving   bool
	choices   []choice
}

type choice struct {
	piece code.Piece
	limit int
}

// applies reports whether a move between two squares may promote, and whether it must.
func (p *promotion) applies(from, to board.Square) (may, must bool) {
	if len(p.choices) == 0 || from == to {
		return false, false
	}
	must = p.must.Has(to)
	return must || p.may.Has(to) || p.leaving && p.may.Has(from), must
}

// appendPromoting appends m, or each of the ways that it can promote.
func (p *Position) appendPromoting(dst []Move, m Move) []Move {
	promotion := &p.v.types[m.Piece().code].promotion
	may, must := promotion.applies(m.From(), m.To())
	if !must {
		dst = append(dst, m)
	}
	if may {
		for _, c := range promotion.choices {
			if int(p.counts[c.piece]) < c.limit {
				dst = append(dst, m.promoteTo(c.piece))
			}
		}
	}
	return dst
}

func (v *Variant) promotesToRoyal() bool {
	return slices.ContainsFunc(v.pieces, func(pc Piece) bool {
		return slices.ContainsFunc(v.types[pc.code].promotion.choices, func(c choice) bool {
			return v.isRoyal(c.piece)
		})
	})
}

// arrival returns what the piece on from becomes if a rule takes it to a square: itself,
// or where it must promote, its first choice. It fails if there is none.
func (p *Position) arrival(from, to board.Square) (_ code.Piece, ok bool) {
	pc := p.cells.At(from)
	promotion := &p.v.types[pc].promotion
	if _, must := promotion.applies(from, to); !must {
		return pc, true
	}
	for _, c := range promotion.choices {
		if int(p.counts[c.piece]) < c.limit {
			return c.piece, true
		}
	}
	return 0, false
}
