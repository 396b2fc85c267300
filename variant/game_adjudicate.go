package variant

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
)

// Adjudicate ends the game with an arbiter's or a record's outcome, which no rule changes. Like
// [Game.Replay] it overrides an automatic draw or a rule's judgement; any other finished game
// refuses it. A reason that speaks of the board, such as [Checkmate], must be true of it.
func (g *Game) Adjudicate(outcome Outcome) error {
	if g.ending != (Outcome{}) || len(g.moves()) == 0 && g.Outcome().Decided() {
		return g.inProgress()
	}
	if !outcome.Decided() || outcome.Result > Draw || outcome.Reason == "" {
		return fmt.Errorf("the outcome %q needs a result and a reason", outcome)
	}
	own := g.Outcome()
	if own.Result == outcome.Result && own.Reason == outcome.Reason && own.Score(board.White) == outcome.Score(board.White) {
		g.ending = own
		return nil
	}
	cause, isTrue := g.weigh(outcome)
	if !isTrue {
		return fmt.Errorf("the moves do not lead to %.60q", outcome)
	}
	g.ending = outcome.because(cmp.Or(outcome.By, cause))
	return nil
}

// weigh reads the reason of an outcome that comes as words alone, and reports whether it could be true of
// the game. It is lenient, as a record may have been judged by other counts, or before a rule was corrected.
func (g *Game) weigh(o Outcome) (_ Cause, isTrue bool) {
	p, stuck := g.now, len(g.moves()) == 0
	reason, _, isTiebreak := strings.Cut(strings.ToLower(o.Reason), ", ")
	isDraw := o.Result == Draw || isTiebreak
	switch reason {
	case Checkmate:
		return ByCheckmate, stuck && p.inCheck(p.turn) && o.Result == Win(p.turn.Other())
	case Stalemate:
		return ByStalemate, stuck && !p.inCheck(p.turn)
	case InsufficientMaterial:
		return ByMaterial, isDraw && p.hasLittleMaterial()
	case timeAgainstMaterial:
		hasFew := min(p.Total(board.White), p.Total(board.Black)) <= fewPieces
		return ByTime, isDraw && (hasFew || !p.CanWin(board.White) || !p.CanWin(board.Black))
	}
	for _, moves := range []int{50, 75, p.v.spec.Draws.ClaimMoves, p.v.spec.Draws.Moves} {
		if reason == drawByMoves(moves).Reason {
			return ByMoveCount, isDraw && int(p.clock) >= 2*moves
		}
	}
	if strings.HasSuffix(reason, "fold repetition") {
		for n := range g.arrangementCount() - 1 {
			if reason == repetitionReason(n+2) {
				return ByRepetition, isDraw
			}
		}
		return ByRepetition, false
	}
	isSame := func(known string) bool { return strings.EqualFold(known, reason) }
	isClaimed := isDraw && slices.ContainsFunc(g.Claims(), isSame)
	return Outcome{Result: o.Result, Reason: reason}.Cause(), isClaimed || !slices.ContainsFunc(p.v.rules.reasons, isSame)
}

// arrangementCount returns how often the pieces have stood as they do now, whatever the rules keep besides.
func (g *Game) arrangementCount() (n int) {
	for p := g.PositionWithHistory(); ; {
		if p.turn == g.now.turn && p.cells == g.now.cells {
			n++
		}
		if p.Undo() != nil {
			return max(n, g.Repetitions())
		}
	}
}
