package engine

import (
	"math/rand/v2"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// traits are what a variant is like, as far as search and evaluation must allow for it. Rules are
// code, so most are found by playing a few random games.
type traits struct {
	hasRules       bool // beyond those that a Spec has fields for
	hasEndings     bool // one of those may end a game that has moves
	burden         bool // a side is better off with fewer pieces
	pockets        bool // pieces can be held off the board
	recycles       bool // a captured piece goes to a pocket
	checks         bool // a royal piece can be attacked
	captures       bool // there are any
	forcedCaptures bool // a side that can capture must
	quiets         bool // there are moves that capture nothing, and so quiet positions
	destroys       bool // a capture costs the capturer
	converts       bool // a move that captures nothing can change the enemy's material
	sideEffects    bool // a move can win or lose material besides what it captures and promotes to
	quietGains     bool // a few of the moves that do neither can
	longTurns      bool // a side may move twice running
	wide           bool // a position may have many thousands of moves
}

// isOrdinary reports whether a side can nearly always keep what it has by doing nothing much,
// which is what pruning relies on.
func (t *traits) isOrdinary() bool {
	return t.captures && !t.burden && !t.forcedCaptures && !t.converts
}

func findTraits(v *variant.Variant) (t traits) {
	const games, plies, mostMoves, manyMoves = 6, 100, 500_000, 5000
	const sampledPlies, fewIn = 5, 5 // every fifth position has all its moves tried, and one in five is few
	for _, advice := range v.Advice() {
		t.burden = t.burden || advice.Burden
	}
	for _, rule := range v.Descriptions() {
		t.hasRules = true
		t.hasEndings = t.hasEndings || rule.Ends
	}
	random := rand.New(rand.NewPCG(1, 1))
	mayDecline := false // a capture
	var moves []variant.Move
	var effects effectCount
	left := mostMoves // to be weighed
	for range games {
		p := v.Start()
		for ply := 0; ply < plies && left > 0; ply++ {
			var weighed int
			moves, weighed, _ = p.AppendMovesWithin(moves[:0], variant.MaxMoves) // with too many moves it returns none
			left -= weighed
			t.wide = t.wide || weighed > manyMoves
			if len(moves) == 0 {
				break
			}
			if slices.ContainsFunc(moves, isCapture) {
				t.captures = true
				mayDecline = mayDecline || slices.ContainsFunc(moves, isNoCapture)
			}
			if ply%sampledPlies == 0 && !t.wide {
				effects.add(p, moves)
			}
			t.observe(p, moves[random.IntN(len(moves))])
		}
	}
	t.forcedCaptures = t.captures && !mayDecline
	t.quietGains = effects.ofQuiets > 0 && effects.ofQuiets*fewIn < effects.quiets && !t.burden
	t.sideEffects = t.quietGains || effects.ofNoisy > 0 && t.quiets && !t.burden
	// Random games may miss a check, but not if the rules are orthodox.
	t.checks = t.checks || !t.hasRules && v.Start().Royals(board.White).Len() > 0
	return t
}

// observe plays a move, and notes what it does.
func (t *traits) observe(p *variant.Position, m variant.Move) {
	mover := p.Turn()
	own, enemy, held := p.Total(mover), p.Total(mover.Other()), heldBy(p, mover)
	for _, victim := range p.Victims(m) {
		if victim.Color() == mover { // that loss is chosen, and not the price of capturing
			own--
		}
	}
	p.PlayUnchecked(m)
	t.quiets = t.quiets || !m.Is(variant.Capture)
	t.pockets = t.pockets || held > 0
	t.recycles = t.recycles || heldBy(p, mover) > held
	t.checks = t.checks || p.InCheck()
	t.destroys = t.destroys || m.Is(variant.Capture) && p.Total(mover) < own
	t.converts = t.converts || !m.Is(variant.Capture) && p.Total(mover.Other()) != enemy
	t.longTurns = t.longTurns || p.Turn() == mover
}

func heldBy(p *variant.Position, side board.Color) (n int) {
	for _, pc := range p.Variant().Pieces() {
		if pc.Color() == side {
			n += rule.InPocket(p, pc)
		}
	}
	return n
}
