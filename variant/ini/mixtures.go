package ini

import (
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
)

// Some options do not work together in Fairy-Stockfish: it calls the pair unsupported, or one
// overlooks the other. What it then plays follows from no rule, so such a section is refused.

func (g *game) refuseMixtures() {
	g.refusePromotions()
	g.refuseDrops()
	g.refuseEffects()
	g.refuseWalls()
	g.refuseGates()
	g.refuseChecks()
}

func (g *game) refusePromotions() {
	g.refuseIf(g.anyLive(func(f form, _ board.Color) bool { return g.letter[f.kind] == 0 }), "promotedPieceType", "a piece promotes to one that the game no longer has")
	g.refuseIf((g.promotionPieceTypes[0] | g.promotionPieceTypes[1]).has(anyKind), "promotionPieceTypes", "the choices must be listed by letter")
	g.refuseIf(g.demotion && g.hasPawnPromotions(), "pieceDemotion", "a promoted pawn would have nothing to be demoted to; set promotionPieceTypes = -")
	g.refuseIf(g.has(1<<soldier) && !g.isEmpty(intersect(twice(g.diagonalLines), g.rankSpan(1, g.soldierRank-1))), "diagonalLines soldierPromotionRank",
		"an unpromoted soldier would capture along diagonalLines, and give no check there")
}

func (g *game) refuseDrops() {
	if !g.drops {
		return
	}
	g.refuseIf(g.enclosingDrop == "anyside", "enclosingDrop", "anyside is not supported")
	g.refuseIf(g.enclosingDrop == "reversi" && (g.walls.Len() > 0 || g.makesWalls()), "enclosingDrop startFen", "Fairy-Stockfish lets a drop enclose a line through a wall")
	g.refuseIf(g.mustDrop && g.mustCapture, "mustDrop mustCapture", "a drop and a capture cannot both be compulsory")
	g.refuseIf(g.dropLoop && g.capturesToHand && g.hasPromotedForms(), "dropLoop", "it is not supported with promotedPieceType")
	g.refuseIf(slices.ContainsFunc(g.hand, func(held man) bool {
		return g.isRoyal(held.kind) && slices.ContainsFunc(g.allMen()[:len(g.men)], func(m man) bool { return m.side == held.side && g.isRoyal(m.kind) })
	}), "startFen", "a side cannot start with royal pieces both on the board and in hand")
}

func (g *game) refuseEffects() {
	g.refuseIf(g.blast && g.has(1<<king), "blastOnCapture", "it is not supported with kings; use commoners with extinctionPseudoRoyal")
	g.refuseIf(g.blast && g.hasRoyals() && (g.petrifies() || g.has(g.blastImmune) || g.blastImmune.has(anyKind)), "petrify blastImmuneTypes",
		"Fairy-Stockfish overlooks what survives a blast when it tests a pseudo-royal piece's safety")
	g.refuseIf(g.has(g.mutuallyImmune&(1<<king|g.pseudoRoyals())), "mutuallyImmuneTypes", "it is not supported for royal pieces")
	g.refuseIf(g.has(g.petrify&(1<<king)), "petrifyOnCaptureTypes", "it is not supported for kings")
	g.refuseIf(!g.blast && g.anyLive(func(f form, side board.Color) bool {
		return g.petrify.has(f.kind) && slices.ContainsFunc(slices.Concat(g.pawnChoices(f, side), g.pieceChoices(f)), func(to form) bool { return !g.petrify.has(to.kind) })
	}), "petrifyOnCaptureTypes", "a piece that promotes as it captures would vanish, and leave no wall")
	g.refuseIf(g.flips() && (g.hasRoyals() || g.hasPromotedForms() || len(g.startRights()) > 0 || g.blast || g.petrifies()), "flipEnclosedPieces",
		"it is not supported with royal pieces, promotedPieceType, castling, blasts or petrifying")
	g.refuseIf(g.flipping == "reversi" && g.anyLive(func(f form, _ board.Color) bool { return len(g.gaits[f.kind].moves)+len(g.gaits[f.kind].captures) > 0 }),
		"flipEnclosedPieces", "Fairy-Stockfish lets a piece that moves enclose a line with the square that it left")
}

func (g *game) refuseWalls() {
	g.refuseIf(g.immobilityIllegal && g.makesWalls(), "immobilityIllegal", "it is not supported with walls that come and go")
	if g.walling == none {
		g.refuseIf(g.wallOrMove, "wallOrMove", "it needs a wallingRule")
		return
	}
	g.refuseIf(g.isEmpty(g.wallingRegion), "wallingRegion", "there is no square for a wall")
	g.refuseIf(g.drops || g.hasGates() || g.hasPromotedForms() || g.sittuyinPromotion || g.anyPasses() || g.petrifies(),
		"wallingRule", "it is not supported with drops, gating, passes, petrifying, promotedPieceType or sittuyinPromotion")
	g.refuseIf(g.has(1<<king) && (g.walling == "duck" || g.hasHoppers() || g.checkCounting || !g.checking || g.flyingGeneral), "wallingRule",
		"Fairy-Stockfish overlooks the new wall when it tests for check; use a commoner for the king")
	g.refuseIf(g.has(g.pseudoRoyals()) && len(g.startRights()) > 0 && !g.wallOrMove, "wallingRule", "Fairy-Stockfish lets the new wall shield a pseudo-royal piece as it castles; set castling = false")
	g.refuseIf(g.wallOrMove && g.walling != "static" && g.walling != "edge", "wallOrMove", "it is supported only with static and edge walls")
	g.refuseIf(!g.isEmpty(g.tripleStepRegion) && !g.isEmpty(g.passed) && g.has(1<<pawn), "tripleStepRegion wallingRule", "a triple step is not supported with walls")
	g.refuseIf(g.walling == "arrow" && (g.diagonalLines.Len() > 0 || g.anyLive(func(f form, _ board.Color) bool {
		k := f.kind
		return g.mobility[k] != [2]board.Set{} || len(g.gaits[k].initial) > 0 || k == pawn || k == soldier || k == janggiCannon || k == king && g.betza[k] != "K"
	})), "wallingRule", "arrows are supported only for pieces that move alike from every square")
}

func (g *game) refuseGates() {
	if !g.hasGates() {
		return
	}
	g.refuseIf(g.castlingRank != 0 || g.seirawanGating && g.cambodianMoves || g.has(g.pseudoRoyals()) || g.blast || g.anyPasses(), "gating",
		"it is supported only on the first rank, for one purpose, with no pseudo-royal pieces, blasts or passes")
	g.refuseIf(g.castling && len(g.startRights()) < len(g.rights)-len(strings.NewReplacer("K", "", "Q", "", "k", "", "q", "").Replace(g.rights)), "startFen castling",
		"with gating, each of K, Q, k and q needs a king and a rook that can castle")
	first := intersect(g.rankSpan(0, 0), twice(g.squares))
	g.refuseIf(g.seirawanGating && (g.enclosingDrop != none || g.hasPromotedForms() || g.anyLive(func(f form, side board.Color) bool {
		held := g.capturesToHand || slices.Contains(g.hand, man{form: f, side: side})
		wanted := first[side]
		if g.typeOf(f, side).Pawn {
			wanted = board.Set{}
		}
		return held && f.kind != king && (g.dropSquares(f)[side].Intersect(first[side]) != wanted || f.kind == g.dropNoDoubled && f.kind != pawn)
	})), "seirawanGating", "every piece but a pawn must be free to enter on the whole first rank, with no promotedPieceType")
}

func (g *game) refuseChecks() {
	forbids := !g.checking || g.drops && !g.dropChecks || g.sittuyinPromotion
	g.refuseIf((forbids || g.checkCounting) && g.has(1<<king) && g.anyLive(g.checksInVain), "mobilityRegion",
		"Fairy-Stockfish would count or forbid a check by a piece on a square that it may not enter")
	g.refuseIf(g.anyLive(func(f form, side board.Color) bool {
		return g.isRoyal(f.kind) && g.passed[side.Other()].Len() > 0 && (f.kind == pawn || len(g.longSteps(f.kind)) > 0)
	}), "extinctionPseudoRoyal king enPassantRegion", "a royal piece could be captured en passant; set enPassantRegion = -")
	g.refuseIf(g.anyPasses() && !g.has(1<<king) && g.hasPromotedForms(), "pass",
		"without a king, Fairy-Stockfish forgets what a promoted piece was when it passes")
	g.refuseIf(g.has(1<<janggiCannon) && g.has(g.pseudoRoyals()), "janggiCannon extinctionPseudoRoyal",
		"Fairy-Stockfish overlooks where a janggi cannon has moved when it tests a pseudo-royal piece's safety")
	g.refuseIf(g.counting != none && g.anyLive(func(f form, side board.Color) bool { return g.typeOf(f, side).Pawn != (f.kind == pawn) }), "countingRule",
		"it is supported only with plain pawns, and no other piece in nMoveRuleTypes")
}

// checksInVain reports whether a piece can aim at a square that the enemy's king may stand on,
// and it may not.
func (g *game) checksInVain(f form, side board.Color) bool {
	home := g.home(f.kind)[side].Intersect(g.squares)
	targets := g.home(king)[side.Other()].Minus(home)
	if f.kind == king || targets.Intersect(g.squares).Len() == 0 {
		return false
	}
	for from := range home.All() {
		for v := range g.gaits[f.kind].captures {
			if targets.Has(g.shape.Step(from, v.For(side))) {
				return true
			}
		}
	}
	return false
}
