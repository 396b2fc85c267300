package script

import (
	"math"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// The ends of sentences on what is slow.
const (
	playsAll = "so every move is played to see if it is legal."
	narrowIt = "If it is about few moves, join that with &&, as in capture && ..., piece == N && ... or on(to, d4-e5) && ..."
)

func (c *compiler) noteSlow(cl *clause, cost, remedy string) {
	c.slow = append(c.slow, variant.SlowPath{Where: cl.place.words, Cost: cost, Remedy: remedy})
}

func (c *compiler) installForbid(cl *clause) {
	k := c.concernOf(cl)
	ban := variant.Ban{Reason: c.reason(cl), On: k.on, Pieces: k.pieces, Squares: k.squares}
	ban.Disarms = cl.decidesCheck() && (c.plain || c.maySpareRoyal(cl.main))
	if !c.plain {
		ban.Checks = slices.ContainsFunc(k.rest, func(n *node) bool { return n.is("givesCheck") || n.is("mates") })
		k.rest = slices.DeleteFunc(k.rest, func(n *node) bool { return n.is("givesCheck") })
		ban.Where = c.hoist(k)
		ban.ByPiece = k.uses()&usesAnyMove&^(usesFrom|usesPiece) == 0
	}
	ban.If = c.askOfMove(k)
	c.b.Ban(ban)

	looksAhead := false
	cl.main.walk(func(n *node) { looksAhead = looksAhead || n.is("after") })
	switch isNarrow := !k.isAll() || ban.Checks || ban.Where != nil; {
	case looksAhead && !isNarrow && k.rest[0].cost > lookAhead:
		c.noteSlow(cl, "It has after(...), for which every move is played.", narrowIt)
	case !isNarrow && !ban.ByPiece:
		c.noteSlow(cl, "It is asked about every move.", narrowIt)
	}
}

// maySpareRoyal reports whether a condition may hold for the capture of a royal piece.
func (c *compiler) maySpareRoyal(condition *node) bool {
	g := guess{has: variant.Capture, lacks: variant.Castling | variant.EnPassant | variant.LongStep}
	speaksOfSite := false
	condition.walk(func(n *node) { speaksOfSite = speaksOfSite || n.is("site") || n.is("had") })
	if speaksOfSite || c.hasLegs() {
		return g.allows(condition)
	}
	for id, isRoyal := range c.isRoyal {
		g.x, g.known = env{}.with(victimSlot, id), usesVictim
		if isRoyal && g.allowsFor(board.Color(id&1).Other(), condition) {
			return true
		}
	}
	return false
}

// hasLegs reports whether a piece may take something else along with a royal one.
func (w *world) hasLegs() bool {
	for _, t := range w.types {
		for i := 0; t != nil && i < len(t.Moves); i++ {
			if len(t.Moves[i].Then) > 0 {
				return true
			}
		}
	}
	return false
}

// hoist returns a [variant.Ban.Where] that asks once for a position what is costly and the same for all its moves, or nil.
func (c *compiler) hoist(k *concern) func(*variant.Position) board.Set {
	const leastCost = 16
	isOfPosition := func(n *node) bool { return n.uses&usesAnyMove == 0 && n.cost >= leastCost }
	if i := slices.IndexFunc(k.rest, isOfPosition); i >= 0 {
		holds, all := k.rest[i].truth, c.shape.Squares()
		k.rest = slices.Delete(k.rest, i, i+1)
		return func(p *variant.Position) board.Set {
			if holds(sideEnv(p, p.Turn())) {
				return all
			}
			return board.Set{}
		}
	}
	for _, n := range k.rest {
		if n.is("on") && (n.args[0].is("from") || n.args[0].is("to")) && isOfPosition(n.args[1]) && !n.args[1].isFlag() {
			return func(p *variant.Position) board.Set { return c.setOf(n.args[1], sideEnv(p, p.Turn())) }
		}
	}
	return nil
}

func (n *node) isFlag() bool { return fits(n, aFlag) }

// askOfMove returns a function that asks what is left of a condition about a move that is still to be played.
func (c *compiler) askOfMove(k *concern) func(*variant.Position, variant.Move) bool {
	w, holds := c.world, c.joined(k.rest)
	if k.uses()&(usesVictim|usesPiece) == 0 {
		return func(p *variant.Position, m variant.Move) bool {
			return holds(squaresEnv(p, m, p.Turn())) && !k.skips(m)
		}
	}
	if k.uses()&usesVictim == 0 {
		return func(p *variant.Position, m variant.Move) bool { return holds(w.moveEnv(p, m, p.Turn())) && !k.skips(m) }
	}
	return func(p *variant.Position, m variant.Move) (found bool) {
		c.eachVictim(w.moveEnv(p, m, p.Turn()), func(x env) bool {
			found = holds(x)
			return !found
		})
		return found && !k.skips(m)
	}
}

func (c *compiler) installPrefer(cl *clause) {
	k := c.concernOf(cl)
	preference := variant.Preference{Reason: cl.Reason, On: k.on}
	if cl.Reason == "" {
		preference.Reason = "another move is compulsory"
	}
	switch {
	case cl.main.sort == aNumber:
		preference.Rank = c.rankOfMove(cl.main, k)
	case len(k.rest) > 0 || k.on == 0:
		holds := c.askOfMove(k)
		preference.Rank = func(p *variant.Position, m variant.Move) int {
			if holds(p, m) {
				return 1
			}
			return 0
		}
	}
	c.b.Preference(preference)
	if k.on == 0 {
		c.noteSlow(cl, "It is asked about every move.", "")
	}
}

func (c *compiler) rankOfMove(rank *node, k *concern) func(*variant.Position, variant.Move) int {
	bySide := [2]*node{c.forSide(rank, board.White), c.forSide(rank, board.Black)}
	if rank.uses&(usesVictim|usesPiece) == 0 {
		values := [2]func(env) int{bySide[0].value, bySide[1].value}
		return func(p *variant.Position, m variant.Move) int {
			if k.skips(m) {
				return 0
			}
			return values[p.Turn()&1](squaresEnv(p, m, p.Turn()))
		}
	}
	return func(p *variant.Position, m variant.Move) int {
		rank, best := bySide[p.Turn()&1], math.MinInt
		switch {
		case k.skips(m):
			return 0
		case rank.uses&usesVictim == 0:
			return rank.value(c.moveEnv(p, m, p.Turn()))
		}
		c.eachVictim(c.moveEnv(p, m, p.Turn()), func(x env) bool {
			best = max(best, rank.value(x))
			return true
		})
		return best
	}
}

// forSide returns the part of n that is left for a side, if n chooses by the side alone.
func (c *compiler) forSide(n *node, us board.Color) *node {
	switch {
	case c.plain || !n.is("if") || !n.args[0].uses.only(usesUs):
		return n
	case n.args[0].truth(sideEnv(nil, us)):
		return c.forSide(n.args[1], us)
	}
	return c.forSide(n.args[2], us)
}
