package variant

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/mask"
	"github.com/fairy/fairy/variant/internal/vector"
)

// buildKernel gives a board whose squares fit in one word its masks, and any other its herds.
func (c *compiler) buildKernel() {
	v := c.v
	c.herded = [2][]code.Piece{}
	var counts [code.PieceLimit]int
	for _, s := range v.grid.All() {
		counts[c.setup[s]]++
	}
	v.vectors = vector.Available()
	if v.grid.Words > 1 {
		if v.vectors && v.grid.Size <= vector.MaxSquares {
			v.lanes = vector.NewTable(&v.grid, &v.origins)
		}
		c.buildHerds(&counts)
		return
	}
	k := mask.New(&v.grid, &v.origins, &counts)
	k.Exact = k.Exact && len(v.rules.threats) == 0 && !v.hasRoutes()
	for _, side := range sides {
		for i, l := range v.lenders[side] {
			v.lenders[side][i].gains = k.AddLender(&v.grid, side, l.origins)
		}
	}
	v.kernel, c.herded = k, [2][]code.Piece{{k.Swarms[0].Piece}, {k.Swarms[1].Piece}}
	c.findTakers()
	for _, side := range sides {
		if k.Exact && len(v.lenders[side]) == 0 {
			c.maskLoans(v.loans[side])
		}
	}
}

func (c *compiler) findTakers() {
	v := c.v
	for _, pc := range v.pieces {
		taker := pc.Color().Other()
		for _, step := range slices.Concat(v.types[pc.code].longSteps...) {
			for _, passed := range step.Passed {
				v.kernel.Takers[taker][v.grid.Ordinal(step.To)] |= v.enPassant[taker].Targets[v.grid.Ordinal(passed)].Sources[0]
			}
		}
	}
}

// maskLoans gives one side's loans their masks, if all of them suit.
func (c *compiler) maskLoans(loans []loan) {
	var rows []*mask.Row
	for _, l := range loans {
		row, _ := mask.NewRow(&c.v.grid, l.origins)
		if slices.ContainsFunc(row[:], func(o mask.Origin) bool { return o.Stepped != 0 }) {
			return
		}
		rows = append(rows, row)
	}
	for i, row := range rows {
		loans[i].masks = row
	}
}

// buildHerds makes herds of the first few types that the start has many of, and whose moves suit.
func (c *compiler) buildHerds(counts *[code.PieceLimit]int) {
	const leastPieces, mostHerds = 4, 3
	v := c.v
	for _, pc := range v.pieces {
		side := pc.Color()
		if counts[pc.code] < leastPieces || len(c.herded[side]) == mostHerds {
			continue
		}
		var herds []mask.Herd
		squares := 0
		for w := range v.grid.Words {
			h, ok := mask.NewHerd(&v.grid, w, v.origins[pc.code])
			if !ok {
				h = mask.Herd{}
			}
			herds, squares = append(herds, h), squares+bits.OnesCount64(h.Squares)
		}
		if 2*squares >= v.grid.Size {
			c.herded[side] = append(c.herded[side], pc.code)
			for w, h := range herds {
				v.herds[side][w] = append(v.herds[side][w], h)
			}
		}
	}
}

func (c *compiler) buildBlasts() {
	c.v.blasts = new([64]uint64)
	for i, s := range c.v.grid.All() {
		for near := range c.shape.Neighbors(s).With(s).All() {
			c.v.blasts[i] |= c.v.grid.Bit(near)
		}
	}
}

// classify sorts each side's types into classes. Each swarm or herd has one of the first to itself.
func (c *compiler) classify() {
	v := c.v
	var classes [2][64]uint8
	var seen [2]int
	for _, pc := range v.pieces {
		side, taken := pc.Color(), len(c.herded[pc.Color()])
		class := slices.Index(c.herded[side], pc.code)
		if class < 0 {
			class, seen[side] = taken+seen[side]%(grid.Classes-taken), seen[side]+1
		}
		v.class[pc.code] = uint8(class)
		if v.kernel != nil {
			v.kernel.Classify(pc.code, uint8(class))
		}
		c.classifyBorrower(pc)
		classes[pc.Color()][bits.TrailingZeros64(uint64(v.typeBit[pc.code]))] = v.class[pc.code]
	}
	for _, side := range sides {
		v.attacks[side].Classify(&classes[side])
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
			k.AddGuard(royal, at, c.crossable(royal.Color(), v.grid.Square(at)),
				func(ordinal int) *grid.ClassSets { return &targets[ordinal].Foes[0] })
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
	for _, ways := range t.landings[2*side:][:2] {
		if t.home[from] && !t.stepped && len(ways) > 0 && ways[0].king.Rank() == from.Rank() {
			squares |= c.v.crossed(from, ways[0].king)
		}
	}
	return squares
}

// classifyBorrower notes a piece's class in each loan that it can have.
func (c *compiler) classifyBorrower(pc Piece) {
	for i, l := range c.v.rules.loans {
		if l.pieces == nil || l.pieces[pc.code] {
			c.v.loans[pc.Color()][i].classes[c.v.class[pc.code]] = everywhere
		}
	}
}
