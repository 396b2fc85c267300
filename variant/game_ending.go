package variant

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
)

// Claims returns the draws that can be claimed now, such as [ThreefoldRepetition]
// and [FiftyMoves]. A finished game has none.
func (g *Game) Claims() []string {
	if g.inProgress() != nil {
		return nil
	}
	var claims []string
	d := &g.now.v.spec.Draws
	if d.ClaimRepetitions > 0 && g.Repetitions() >= d.ClaimRepetitions {
		claims = append(claims, repetitionReason(d.ClaimRepetitions))
	}
	if d.ClaimMoves > 0 && int(g.now.clock) >= 2*d.ClaimMoves {
		claims = append(claims, inWords(d.ClaimMoves)+" moves")
	}
	return claims
}

// Claim ends the game in one of the draws that [Game.Claims] lists. For any
// other, the error matches [ErrNoClaim].
func (g *Game) Claim(reason string) error {
	if err := g.inProgress(); err != nil {
		return err
	}
	if !slices.Contains(g.Claims(), reason) {
		return fmt.Errorf("%w: %.40q", ErrNoClaim, reason)
	}
	return g.Adjudicate(g.now.breakTie(Outcome{Draw, reason}))
}

// ClaimsAfter returns the draws that the side to move can claim by announcing a legal
// move, as FIDE's laws 9.2 and 9.3 allow.
func (g *Game) ClaimsAfter(m Move) []string {
	if g.Play(m) != nil {
		return nil
	}
	claims := g.Claims()
	_ = g.Undo() // there is a move to undo
	return claims
}

// ClaimWith plays a move and ends the game in one of the draws that [Game.ClaimsAfter]
// lists for it. For any other, the error matches [ErrNoClaim] and the move is not played.
func (g *Game) ClaimWith(m Move, reason string) error {
	if err := g.Play(m); err != nil {
		return err
	}
	if !slices.Contains(g.Claims(), reason) {
		_ = g.Undo() // there is a move to undo
		return fmt.Errorf("%w: %.40q after %v", ErrNoClaim, reason, m)
	}
	return g.Claim(reason)
}

// FlagFall ends the game because a side has run out of time. That side loses, unless
// the other has not the material to win: see [Position.CanWin].
func (g *Game) FlagFall(side board.Color) error {
	if side > board.Black {
		return fmt.Errorf("%v is not a side", side)
	}
	if g.inProgress() == nil && !g.now.CanWin(side.Other()) {
		return g.Adjudicate(Outcome{Draw, TimeForfeit + " against " + InsufficientMaterial})
	}
	return g.endInProgress(Outcome{Win(side.Other()), TimeForfeit})
}

// Resign ends the game as a loss for a side.
func (g *Game) Resign(side board.Color) error {
	if side > board.Black {
		return fmt.Errorf("%v is not a side", side)
	}
	return g.endInProgress(Outcome{Win(side.Other()), Resignation})
}

// AgreeDraw ends the game as a draw by agreement.
func (g *Game) AgreeDraw() error { return g.endInProgress(Outcome{Draw, Agreement}) }

func (g *Game) endInProgress(outcome Outcome) error {
	if err := g.inProgress(); err != nil {
		return err
	}
	return g.Adjudicate(outcome)
}

// Adjudicate ends the game off the board for a reason of the caller's, such as a
// loss on time. Like [Game.Replay] it overrides an automatic draw or a rule's
// judgement, as a record may; any other finished game refuses it.
func (g *Game) Adjudicate(outcome Outcome) error {
	g = orZero(g)
	if g.ending.Decided() || len(g.moves()) == 0 {
		return g.inProgress()
	}
	if !outcome.Decided() || outcome.Result > Draw || outcome.Reason == "" {
		return fmt.Errorf("the outcome %q needs a result and a reason", outcome)
	}
	g.ending = outcome
	return nil
}
