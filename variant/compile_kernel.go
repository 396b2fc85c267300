package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/attack"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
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
	v.kernel = k
}

// classify sorts each side's types into classes. A kernel's swarm has the first to itself.
func (c *compiler) classify() {
	v := c.v
	var members [2][grid.Classes]attack.Types
	var seen [2]int
	for _, pc := range v.pieces {
		switch side := pc.Color(); {
		case v.kernel == nil:
			v.class[pc.code], seen[side] = uint8(seen[side]%grid.Classes), seen[side]+1
		case pc.code != v.kernel.Swarms[side].Piece:
			v.class[pc.code], seen[side] = uint8(1+seen[side]%(grid.Classes-1)), seen[side]+1
		}
		members[pc.Color()][v.class[pc.code]] |= v.typeBit[pc.code]
	}
	for _, side := range sides {
		v.attacks[side].Classify(&members[side])
	}
}

// buildGuards notes, for a royal piece on each square, where enemies could matter to it.
func (c *compiler) buildGuards(royal code.Piece) {
	v, words := c.v, c.v.grid.Words
	targets := v.attacks[royal.Color().Other()].Targets
	v.guards[royal] = make([]grid.ClassSets, v.grid.Size*words)
	for at, o := range v.origins[royal] {
		for w := range words {
			guard := &v.guards[royal][at*words+w]
			*guard = targets[at].Foes[w]
			for _, s := range o.Steps {
				guard.Union(&targets[v.grid.Ordinal(s.Square())].Foes[w])
			}
		}
		if k := v.kernel; k != nil && k.Exact {
			k.AddGuard(royal, at, c.crossable(royal.Color(), v.grid.Square(at)), func(ordinal int) *grid.ClassSets { return &targets[ordinal].Foes[0] })
		}
	}
}

// buildKeys gives a piece or an obstacle its keys for the hash.
func (c *compiler) buildKeys(pc code.Piece) {
	c.v.keys[pc] = new([board.SquareLimit]uint64)
	for _, s := range c.v.grid.All() {
		c.v.keys[pc][s] = key(pieceKeys, uint64(pc)<<16|uint64(s))
	}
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
