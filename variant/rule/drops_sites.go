package rule

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A DropSite says how the pieces around a square decide whether one may be dropped there.
type DropSite string

// The sites.
const (
	DropEnclosing DropSite = "enclosing" // it encloses a line of the enemy's, as for [Flips]
	DropBeside    DropSite = "beside"    // it is next to a piece of its side
	DropApart     DropSite = "apart"     // it is not orthogonally next to one of the enemy's
	DropStacked   DropSite = "stacked"   // the square below it, as White sees the board, is not vacant
)

// test returns the function that tells whether a square is such a site for the side to move, or nil for any.
func (site DropSite) test(g board.Geometry) func(*variant.Position, board.Square) bool {
	if site == "" {
		return nil
	}
	ways := rays(g, lines(g)...)
	edges, down := ways[:len(orthogonals(g))], ways[1]
	return map[DropSite]func(*variant.Position, board.Square) bool{
		DropBeside: func(p *variant.Position, s board.Square) bool { return touches(p, ways, s, p.Turn()) },
		DropApart:  func(p *variant.Position, s board.Square) bool { return !touches(p, edges, s, p.Turn().Other()) },
		DropStacked: func(p *variant.Position, s board.Square) bool {
			return down[s] == board.NoSquare || !isVacant(p, down[s])
		},
		DropEnclosing: func(p *variant.Position, s board.Square) bool {
			for _, way := range ways {
				if enclosure(p, way, s, p.Turn()) != board.NoSquare {
					return true
				}
			}
			return false
		},
	}[site]
}

func (site DropSite) describe() string {
	return map[DropSite]string{
		DropEnclosing: "It must enclose a line of the enemy's pieces.", DropBeside: "It must be next to a piece of its side.",
		DropApart: "It may not be orthogonally next to an enemy.", DropStacked: "It falls to the lowest empty square of its file.",
	}[site]
}
