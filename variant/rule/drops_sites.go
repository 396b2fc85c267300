package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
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

// finder returns the function that finds such sites for the side to move, or nil for any. It may
// find squares that are not vacant too.
func (site DropSite) finder(b *variant.Builder) func(*variant.Position) squareSet {
	if site == "" {
		return nil
	}
	g, all := b.Board(), pick(b, func(piece.Type) bool { return true })
	ways, squares := rays(g, lines(g)...), slices.Collect(g.Squares().All())
	edges, down := ways[:len(orthogonals(g))], ways[1]
	around := func(p *variant.Position, side board.Color, ways []*ray) (sites squareSet) {
		var buf [128]board.Square
		for _, s := range all.appendSquares(buf[:0], p, side) {
			for _, way := range ways {
				sites.add(way[s])
			}
		}
		return sites
	}
	return map[DropSite]func(*variant.Position) squareSet{
		DropBeside: func(p *variant.Position) squareSet { return around(p, p.Turn(), ways) },
		DropApart: func(p *variant.Position) squareSet {
			sites := around(p, p.Turn().Other(), edges)
			for i := range sites {
				sites[i] = ^sites[i]
			}
			return sites
		},
		DropStacked: func(p *variant.Position) (sites squareSet) {
			for _, s := range squares {
				if down[s] == board.NoSquare || !isVacant(p, down[s]) {
					sites.add(s)
				}
			}
			return sites
		},
		DropEnclosing: func(p *variant.Position) squareSet { return enclosingSites(p, &all, ways) },
	}[site]
}

// enclosingSites returns the squares that lie beyond a line of the enemy's from a piece of the mover's.
func enclosingSites(p *variant.Position, all *armies, ways []*ray) (sites squareSet) {
	var buf [128]board.Square
	var enemies squareSet
	for _, s := range all.appendSquares(buf[:0], p, p.Turn().Other()) {
		enemies.add(s)
	}
	own := all.appendSquares(buf[:0], p, p.Turn())
	for _, way := range ways {
		for _, s := range own {
			if s = way[s%board.SquareLimit]; enemies.has(s) {
				for enemies.has(s) {
					s = way[s%board.SquareLimit]
				}
				sites.add(s)
			}
		}
	}
	return sites
}

func (site DropSite) describe() string {
	return map[DropSite]string{
		DropEnclosing: "It must enclose a line of the enemy's pieces.", DropBeside: "It must be next to a piece of its side.",
		DropApart: "It may not be orthogonally next to an enemy.", DropStacked: "It falls to the lowest empty square of its file.",
	}[site]
}
