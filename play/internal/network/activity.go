package network

import (
	"math/bits"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// What a piece threatens could be learned from the squares alone, but only from far more games. So a piece has rows for
// its activity too. They come after its places, in this order.
const (
	mostPressure, bestCheck = 3, 3

	firstPressure  = 0
	firstCheck     = firstPressure + mostPressure
	firstDropCheck = firstCheck + bestCheck
	firstVictim    = firstDropCheck + bestCheck // two for each type: guarded and loose
)

// A Scout lists the activities that a network is given, for one goroutine.
type Scout struct {
	pocketed   []variant.Piece // those that can be in hand
	inHand     []variant.Piece
	activities []variant.Activity
}

// NewScout returns one for a variant.
func NewScout(v *variant.Variant) *Scout {
	s := new(Scout)
	_, _ = v.Start().Rearrange(board.White, func(e *variant.Edit) { // the position itself is not wanted
		for _, pc := range v.Pieces() {
			held := rule.InPocket(e.Position(), pc)
			rule.AddToPocket(e, pc, 1)
			if held > 0 || rule.InPocket(e.Position(), pc) > 0 {
				s.pocketed = append(s.pocketed, pc)
			}
		}
	})
	return s
}

// Activities returns those of a position. They last until the next call.
func (s *Scout) Activities(p *variant.Position) []variant.Activity {
	s.inHand = s.inHand[:0]
	for _, pc := range s.pocketed {
		if rule.InPocket(p, pc) > 0 {
			s.inHand = append(s.inHand, pc)
		}
	}
	s.activities = p.AppendThreats(s.activities[:0], s.inHand...)
	return s.activities
}

// appendActive appends to each side's rows those of some activities.
func (l *Layout) appendActive(dst *[2][]uint16, activities []variant.Activity) {
	for i := range activities {
		a := &activities[i]
		if uint64(a.Pressure)|uint64(a.Check)|a.Guarded|a.Loose == 0 {
			continue
		}
		what := l.Variant.Index(a.Piece)
		add := func(row int) {
			dst[0] = append(dst[0], uint16(l.views[0].firsts[what]+l.Squares+nearPlaces+row))
			dst[1] = append(dst[1], uint16(l.views[1].firsts[what]+l.Squares+nearPlaces+row))
		}
		if a.Pressure > 0 {
			add(firstPressure + min(a.Pressure, mostPressure) - 1)
		}
		if a.Check > 0 && a.Square == board.NoSquare {
			add(firstDropCheck + int(a.Check) - 1)
		} else if a.Check > 0 {
			add(firstCheck + int(a.Check) - 1)
		}
		for types := a.Guarded; types != 0; types &= types - 1 {
			add(firstVictim + 2*bits.TrailingZeros64(types))
		}
		for types := a.Loose; types != 0; types &= types - 1 {
			add(firstVictim + 2*bits.TrailingZeros64(types) + 1)
		}
	}
}
