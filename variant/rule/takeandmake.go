package rule

import (
	"cmp"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// TakeAndMake makes a capturer go on with a non-capturing move of the piece that it
// took, as in "Bxd5-d7", or else it may not capture. A pawn promotes only where it ends,
// and may not end on its first rank. Check is orthodox.
type TakeAndMake struct{}

// Install implements [variant.Rule].
func (TakeAndMake) Install(b *variant.Builder) error {
	b.Name("take and make")
	onlyABareKingIsHarmless(b)
	explain(b, variant.TopicPlay, describeTakeAndMake)
	b.Reserve(capturers)
	onward := b.Kind(variant.KindSpec{Name: "second step", Square: true, SANSuffix: "-", CoordinateSuffix: "-", WhyNot: whyNoMake})
	firstRanks := zoneOrAll(b, board.Ranks(1))
	vary := func(p *variant.Position, m variant.Move, list *variant.MoveList) {
		var moves [8]variant.Move
		if slices.Index(p.AppendArrivals(moves[:0], m, m.To()), m) > 0 {
			return // it differs only by promotion from a move that has been dealt with
		}
		_, taken := firstVictim(p, m)
		isPawn := p.Variant().IsPawn(m.Piece())
		var squares, few [32]board.Square
		filled := appendFilled(few[:0], p, m)
		p.PlayUnchecked(m)
		ends := p.AppendReach(squares[:0], taken, m.To(), piece.Move, filled...)
		_ = p.Undo() // there is a move to undo
		for _, end := range ends {
			if !isPawn || !firstRanks[p.Turn()].Has(end) {
				for _, arrival := range p.AppendArrivals(moves[:0], m, end) {
					if whole := arrival.WithValue(onward, int(end)); !slices.Contains(filled, end) || getsThereFirst(p, whole, end) {
						list.Add(whole)
					}
				}
			}
		}
	}
	b.Refine(variant.Refinement{
		On: variant.Capture,
		Vary: func(p *variant.Position, captures []variant.Move, list *variant.MoveList) []variant.Move {
			for _, m := range captures {
				vary(p, m, list)
			}
			return nil
		},
	})
	b.Effect(variant.Effect{On: onward, Orderly: true, OnlyLanding: true, Apply: func(e *variant.Edit, m variant.Move) {
		if end := m.Square(onward); e.Position().At(end).IsZero() {
			e.Move(e.Landing(), end)
		}
	}})
	return nil
}

// appendFilled appends the vacant squares that other rules would put a piece on after a capture, as by a rebirth.
// They are still open to the second step.
func appendFilled(dst []board.Square, p *variant.Position, m variant.Move) []board.Square {
	if p.Variant().IsPlain(m) {
		return dst
	}
	for s := range p.Changes(m).All() {
		if s != m.To() && p.At(s).IsZero() && !p.Obstructed(s) && after(p, m, func() bool { return !p.At(s).IsZero() }) {
			dst = append(dst, s)
		}
	}
	return dst
}

// getsThereFirst reports whether a second step ends on such a square before the other rule fills it, which goes by their order.
func getsThereFirst(p *variant.Position, m variant.Move, end board.Square) bool {
	arrives := cmp.Or(m.Promotion(), m.Piece())
	return after(p, m, func() bool { return p.At(end) == arrives })
}

// whyNoMake says why a capture, or the second step of one, is not offered.
func whyNoMake(p *variant.Position, a variant.Attempt) string {
	taken := p.At(a.To)
	switch {
	case a.Second != board.NoSquare && p.Variant().IsPawn(a.Piece) && board.Ranks(1).On(p.Variant().Board(), p.Turn()).Has(a.Second):
		return "a pawn may not end on its first rank"
	case a.Second != board.NoSquare:
		return "the second step must go to an empty square, as the captured piece would move"
	case taken.IsZero() || taken.Color() == p.Turn() || !slices.Contains(p.AppendReach(nil, a.Piece, a.From, piece.Capture), a.To):
		return ""
	}
	return "a capturer must go on as the captured piece would move, and this one would have nowhere to go"
}

func describeTakeAndMake(v *variant.Variant) string {
	pawns := prose.A(prose.NamesOf(v, v.IsPawn)...)
	return prose.Join("A piece that captures must go on at once, as the same move, with a move that the captured piece could have made "+
		"from there without capturing. If there is none, it may not capture.",
		prose.If(pawns != "", "%s promotes only where this ends, and may not end on its first rank.", prose.Capital(pawns)),
		prose.If(hasKings(v), "A piece gives check whether or not it could go on."))
}
