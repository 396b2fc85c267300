package rule

import (
	"math/bits"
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
		DropEnclosing: func(p *variant.Position) (sites squareSet) {
			if g.Tiling == board.SquareTiling {
				return enclosingSites(p, g.Ranks)
			}
			for _, s := range squares {
				if slices.ContainsFunc(ways, func(way *ray) bool { return enclosure(p, way, s, p.Turn()) != board.NoSquare }) {
					sites.add(s)
				}
			}
			return sites
		},
	}[site]
}

// enclosingSites returns the squares that lie beyond a line of the enemy's from a piece of the
// mover's. It follows all the lines of one direction at once, with a bit for each file.
func enclosingSites(p *variant.Position, ranks int) (sites squareSet) {
	var rows [2][board.MaxSize]uint32
	for s, pc := range p.Pieces() {
		rows[pc.Color()&1][s.Rank()] |= 1 << s.File()
	}
	own, enemy := &rows[p.Turn()&1], &rows[p.Turn().Other()&1]
	// beyond returns the files just right of each run of the enemy's that begins right of the mover's.
	beyond := func(own, enemy uint32) uint32 { return (own<<1&enemy + enemy) &^ enemy }
	var found [board.MaxSize]uint32
	for _, step := range [2]int{1, -1} {
		var left, straight, right, behind uint32 // the lines that have come as far as the rank before, and its pieces
		for i, rank := 0, max(0, -step)*(ranks-1); i < ranks; i, rank = i+1, rank+step {
			found[rank] |= left>>1 | straight | right<<1
			left, straight, right = (left|behind)>>1&enemy[rank], (straight|behind)&enemy[rank], (right|behind)<<1&enemy[rank]
			behind = own[rank]
		}
	}
	for rank, files := range found[:ranks] {
		files |= beyond(own[rank], enemy[rank]) | bits.Reverse32(beyond(bits.Reverse32(own[rank]), bits.Reverse32(enemy[rank])))
		first := board.At(0, rank)
		sites[first/64] |= uint64(files) << (first % 64)
	}
	return sites
}

func (site DropSite) describe() string {
	return map[DropSite]string{
		DropEnclosing: "It must enclose a line of the enemy's pieces.", DropBeside: "It must be next to a piece of its side.",
		DropApart: "It may not be orthogonally next to an enemy.", DropStacked: "It falls to the lowest empty square of its file.",
	}[site]
}
