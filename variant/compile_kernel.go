package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/mask"
)

// buildKernel gives a board whose squares fit in one word its masks.
func (c *compiler) buildKernel() {
	v := c.v
	if v.grid.Words > 1 {
		return
	}
	var counts [code.PieceLimit]int
	for _, s := range v.grid.All() {
		counts[c.setup[s]]++
	}
	k := mask.New(&v.grid, &v.origins, &counts)
	k.Exact = k.Exact && len(v.rules.threats) == 0
	for _, side := range sides {
		for _, l := range v.lenders[side] {
			k.AddLender(&v.grid, side, l.origins)
		}
	}
	for _, pc := range v.pieces {
		for at := 0; at < v.grid.Size && v.isRoyal(pc.code); at++ {
			k.AddGuard(pc.code, at, c.crossable(pc.Color(), v.grid.Square(at)))
		}
	}
	v.kernel = k
}

// crossable returns the squares that a side's king may castle over from a square.
func (c *compiler) crossable(side board.Color, from board.Square) (squares uint64) {
	t := &c.v.castling
	for _, to := range t.landing[2*side:][:2] {
		if t.home[from] && to.king.Rank() == from.Rank() {
			squares |= c.v.crossed(from, to.king)
		}
	}
	return squares
}
