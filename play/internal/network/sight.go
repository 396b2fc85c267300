package network

import (
	"math/rand/v2"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// The values of Sight.Black.
const mirror, turn = "mirror", "turn"

func flipped(g board.Geometry, s board.Square) board.Square {
	return board.At(g.Files-1-s.File(), s.Rank())
}

func imageOf(g board.Geometry, s board.Square, how string) board.Square {
	switch how {
	case mirror:
		return g.Mirror(s)
	case turn:
		return flipped(g, g.Mirror(s))
	}
	return s
}

// SightOf finds the symmetries that a variant seems to have, from some random games. One that it has only
// nearly, as chess has with castling, serves as well. A wrong guess can cost strength, and nothing else.
func SightOf(v *variant.Variant) (sight Sight) {
	g := v.Board()
	for _, how := range []string{turn, mirror} {
		if looksSymmetric(v, true, func(s board.Square) board.Square { return imageOf(g, s, how) }) {
			sight.Black = how
		}
	}
	sight.Flips = looksSymmetric(v, false, func(s board.Square) board.Square { return flipped(g, s) })
	return sight
}

// looksSymmetric reports whether the pieces have as many moves in nearly all positions as in their images.
func looksSymmetric(v *variant.Variant, swapsSides bool, image func(board.Square) board.Square) bool {
	const games, plies, mostMoves, oddOneIn = 4, 60, 2000, 20
	squares, start := v.Board().Squares(), v.Start()
	if slices.ContainsFunc(slices.Collect(squares.All()), func(s board.Square) bool { return !squares.Has(image(s)) }) {
		return false
	}
	if swapsSides && slices.ContainsFunc(v.Pieces(), func(pc variant.Piece) bool { return start.Count(pc) != start.Count(pc.Opposite()) }) {
		return false
	}
	random, tried, odd := rand.New(rand.NewPCG(1, 1)), 0, 0
	for range games {
		p := v.Start()
		for range plies {
			moves, _, _ := p.AppendMovesWithin(nil, mostMoves) // with too many moves it returns none
			if len(moves) == 0 {
				break
			}
			tried++
			if other := imageOfPosition(p, swapsSides, image); other == nil || ownMoves(other) != ownMoves(p) {
				odd++
			}
			p.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
	return tried > 0 && odd*oddOneIn <= tried
}

// ownMoves counts the squares between which pieces can go, apart from castling.
func ownMoves(p *variant.Position) int {
	pairs := map[[2]board.Square]bool{}
	moves, _, _ := p.AppendMovesWithin(nil, variant.MaxMoves)
	for _, m := range moves {
		if m.From() != board.NoSquare && !m.Piece().IsZero() && !m.Is(variant.Castling|variant.EnPassant) {
			pairs[[2]board.Square{m.From(), m.To()}] = true
		}
	}
	return len(pairs)
}

// imageOfPosition moves the pieces, obstacles and markers of a position. It returns nil if the variant refuses that.
func imageOfPosition(p *variant.Position, swapsSides bool, image func(board.Square) board.Square) *variant.Position {
	v, turn := p.Variant(), p.Turn()
	if swapsSides {
		turn = turn.Other()
	}
	var markers []variant.Marker
	for marker := range v.Markers() {
		markers = append(markers, marker)
	}
	twins := twinsOf(v)
	firstMarker := len(twins) - len(markers)
	other, _ := p.Rearrange(turn, func(e *variant.Edit) {
		for s := range v.Board().Squares().All() {
			e.Lift(s)
		}
		for s := range p.Obstacles().All() {
			e.Obstruct(image(s), true)
		}
		for s, pc := range p.Pieces() {
			if swapsSides {
				pc = pc.Opposite()
			}
			e.Put(image(s), pc)
		}
		for i, marker := range markers {
			s := marker.Get(p)
			if swapsSides {
				marker = markers[twins[firstMarker+i]-firstMarker]
			}
			if s != board.NoSquare {
				s = image(s)
			}
			marker.Set(e, s)
		}
	})
	return other
}
