package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// zoneOrAll returns each side's squares of a zone, or for the zero zone the whole board.
func zoneOrAll(b *variant.Builder, z board.Zone) [2]board.Set {
	if z.IsZero() {
		z = board.Both(b.Board().Squares())
	}
	return [2]board.Set{z.On(b.Board(), board.White), z.On(b.Board(), board.Black)}
}

// A neighborhood lists some squares for each square.
type neighborhood [board.SquareLimit][]board.Square

func neighbors(g board.Geometry) *neighborhood {
	around := new(neighborhood)
	for s := range g.Squares().All() {
		around[s] = slices.Collect(g.Neighbors(s).All())
	}
	return around
}

// orthogonals returns the steps through a cell's edges. The slice must not be changed.
func orthogonals(g board.Geometry) []board.Vector {
	if g.Tiling == board.HexTiling {
		return hexEdges
	}
	return squareEdges
}

// Each step is followed by its opposite.
var (
	squareEdges = []board.Vector{{Ranks: 1}, {Ranks: -1}, {Files: 1}, {Files: -1}}
	hexEdges    = []board.Vector{{Ranks: 2}, {Ranks: -2}, {Files: 1, Ranks: 1}, {Files: -1, Ranks: -1}, {Files: 1, Ranks: -1}, {Files: -1, Ranks: 1}}
)

// firstPiece returns the square of the mover's first royal piece, or else of its first piece.
func firstPiece(p *variant.Position) board.Square {
	for s := range p.Royals(p.Turn()).All() {
		return s
	}
	for s, pc := range p.Pieces() {
		if pc.Color() == p.Turn() {
			return s
		}
	}
	return board.NoSquare
}

// after reports whether something holds with m played.
func after(p *variant.Position, m variant.Move, holds func() bool) bool {
	p.PlayUnchecked(m)
	result := holds()
	_ = p.Undo() // there is a move to undo
	return result
}

// exposesKing reports whether m would leave a royal piece of the mover's attacked.
func exposesKing(p *variant.Position, m variant.Move) bool {
	side := p.Turn()
	return after(p, m, func() bool {
		for king := range p.Royals(side).All() {
			if p.Attacked(king, side.Other()) {
				return true
			}
		}
		return false
	})
}
