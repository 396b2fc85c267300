package script

import (
	"sync"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A ceiling is, for each piece and the square that it stands on, the squares that a set could have in any position.
// Most pieces then need not be asked about a set such as their prey. A nil ceiling has every square.
type ceiling struct {
	*world
	set *node

	filled sync.Once // when there is a variant to ask how pieces attack
	table  []ceilingWord
}

// A ceilingWord is one word of the squares that a set could have if an enemy stands there, and if none does.
type ceilingWord struct{ ofEnemies, ofOthers uint64 }

// ceilingOf returns that of a set about a piece, or nil if it would take too long to find.
func (c *compiler) ceilingOf(set *node) *ceiling {
	work := c.ceilingRows() * len(c.squares)
	if c.plain || work > maxTableWork || c.ceilingRows()*c.words > maxTableWork/max(set.cost, 1) {
		return nil
	}
	return &ceiling{world: c.world, set: set}
}

func (w *world) ceilingRows() int { return 2 * (len(w.symbols) + 1) * len(w.squares) }

// of returns the words for x's piece.
func (c *ceiling) of(x env) []ceilingWord {
	c.filled.Do(func() { c.fill(x.p) })
	row := x.get(pieceSlot)*len(c.squares) + int(c.ordinals[x.get(fromSlot)])
	return c.table[row*c.words:][:c.words]
}

// mayHaveAny is false if the set is empty for x's piece.
func (c *ceiling) mayHaveAny(x env) bool {
	if c == nil {
		return true
	}
	for w, word := range c.of(x) {
		if enemies := armyBits(x.p, x.us().Other(), w); word.ofEnemies&enemies|word.ofOthers&^enemies != 0 {
			return true
		}
	}
	return false
}

// mayHaveEnemy is false if the set for x's piece lacks the enemy on s, wherever the others stand.
func (c *ceiling) mayHaveEnemy(x env, s board.Square) bool {
	return c == nil || c.of(x)[c.ordinals[s]>>6].ofEnemies>>(c.ordinals[s]&63)&1 != 0
}

func (c *ceiling) fill(p *variant.Position) {
	for id := range 2 * (len(c.symbols) + 1) {
		for _, from := range c.squares {
			x := sideEnv(p, board.Color(id&1)).with(pieceSlot, id).with(fromSlot, int(from))
			for w := range c.words {
				c.table = append(c.table, c.wordOf(c.set, x, w))
			}
		}
	}
}

func (c *ceiling) wordOf(n *node, x env, w int) ceilingWord {
	const all, ofPiece = ^uint64(0), usesUs | usesPiece | usesFrom
	switch {
	case n.uses.only(ofPiece):
		return ceilingWord{n.bits(x, w), n.bits(x, w)}
	case n.is("enemies"):
		return ceilingWord{ofEnemies: all}
	case n.is("friends"), n.is("empty"):
		return ceilingWord{ofOthers: all}
	case n.is("&^"):
		return c.wordOf(n.args[0], x, w)
	case n.is("&"):
		a, b := c.wordOf(n.args[0], x, w), c.wordOf(n.args[1], x, w)
		return ceilingWord{a.ofEnemies & b.ofEnemies, a.ofOthers & b.ofOthers}
	case n.is("|"), n.is("if"):
		a, b := c.wordOf(n.args[len(n.args)-2], x, w), c.wordOf(n.args[len(n.args)-1], x, w)
		return ceilingWord{a.ofEnemies | b.ofEnemies, a.ofOthers | b.ofOthers}
	case n.is("attacks") && len(n.args) > 1 && (n.args[0].uses | n.args[1].uses).only(ofPiece):
		aimed := c.aimedFrom(x.p, c.pieces[n.args[0].value(x)], board.Square(n.args[1].value(x)), w)
		return ceilingWord{aimed, aimed}
	}
	return ceilingWord{all, all}
}

// aimedFrom returns a word of the squares that a piece could ever attack from one.
func (w *world) aimedFrom(p *variant.Position, pc variant.Piece, from board.Square, word int) (aimed uint64) {
	var buf [128]board.Square
	for _, s := range w.squares[64*word : min(64*(word+1), len(w.squares))] {
		if _, mayAttack := p.AppendWays(buf[:0], pc, from, s); mayAttack {
			aimed |= w.bit(s, word)
		}
	}
	return aimed
}
