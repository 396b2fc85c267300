package variant

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
)

// A Result is who won.
type Result uint8

// The results.
const (
	Undecided Result = iota // *
	WhiteWins               // 1-0
	BlackWins               // 0-1
	Draw                    // 1/2-1/2
)

var resultNames = [...]string{"*", "1-0", "0-1", "1/2-1/2"}

// Win returns the result in which a side wins.
func Win(side board.Color) Result { return WhiteWins + Result(side&1) }

// Winner returns the side that won, if one did.
func (r Result) Winner() (side board.Color, ok bool) {
	if r == BlackWins {
		return board.Black, true
	}
	return board.White, r == WhiteWins
}

// String returns the result as PGN writes it.
func (r Result) String() string {
	if r > Draw {
		return fmt.Sprintf("Result(%d)", uint8(r))
	}
	return resultNames[r]
}

// MarshalText implements [encoding.TextMarshaler].
func (r Result) MarshalText() ([]byte, error) {
	if r > Draw {
		return nil, fmt.Errorf("%v is not a result", r)
	}
	return []byte(r.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Result) UnmarshalText(text []byte) error {
	i := slices.Index(resultNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is not a result: want 1-0, 0-1, 1/2-1/2 or *", text)
	}
	*r = Result(i)
	return nil
}

// An Outcome is a result and its reason. The zero Outcome is a game that goes on, and so is
// one whose reason is [Waiting]. With [Aborted] or [TooManyMoves] it has stopped, and has no result.
type Outcome struct {
	Result Result

	// Reason is one of the constants below, a like draw with other numbers, such
	// as "fourfold repetition", or the words of a rule or a caller.
	Reason string
	// Ahead settles how a draw is shared, which keeps it from every [Builder.Tiebreak]. With [WhiteWins] or [BlackWins]
	// that side scores three quarters of the point, and with [Draw] each a half. See [Outcome.Score].
	Ahead Result `json:",omitzero"`
	// By is the sort of a reason that is not one of the constants. Read it with [Outcome.Cause].
	By Cause `json:",omitzero"`

	// With a fifth field Go would copy it through memory, which makes rules that end games up to a tenth slower.
}

// Waiting is the reason of an undecided [Outcome] in which the side to move has no move, until
// a program changes the position for it. Its clock runs meanwhile.
const Waiting = "waiting for a piece"

// Aborted is the reason of an undecided [Outcome] after [Game.Abort].
const Aborted = "aborted"

// The reasons for an [Outcome] that orthodox chess has.
const (
	Checkmate            = "checkmate"
	Stalemate            = "stalemate"
	InsufficientMaterial = "insufficient material"
	ThreefoldRepetition  = "threefold repetition"
	FivefoldRepetition   = "fivefold repetition"
	FiftyMoves           = "fifty moves"
	SeventyFiveMoves     = "seventy-five moves"
	Resignation          = "resignation"
	Agreement            = "agreement"
	TimeForfeit          = "time forfeit"
)

// Decided reports whether the game has a result. See also [Game.IsOver].
func (o Outcome) Decided() bool { return o.Result != Undecided }

// Score returns a side's share of the point. It is a half in a game that goes on.
func (o Outcome) Score(side board.Color) float64 {
	switch {
	case o.Result == Win(side):
		return 1
	case o.Result == Win(side.Other()):
		return 0
	case o.Ahead == Win(side):
		return 0.75
	case o.Ahead == Win(side.Other()):
		return 0.25
	}
	return 0.5
}

// String returns the result and the reason, as in "1-0 (checkmate)" or "3/4-1/4 (stalemate)".
func (o Outcome) String() string {
	result := o.Result.String()
	switch o.Score(board.White) {
	case 0.75:
		result = "3/4-1/4"
	case 0.25:
		result = "1/4-3/4"
	}
	if o.Reason == "" {
		return result
	}
	return fmt.Sprintf("%s (%s)", result, o.Reason)
}

// Outcome returns how a game stands that is made of the moves that p can undo. It knows nothing
// of endings off the board: see [Game.Outcome]. Within a rule's callback it leaves the history aside.
func (p *Position) Outcome() Outcome { return p.outcome(p.HasMove(nil)) }

// Ended reports whether a rule's [Builder.End] has ended the game here. It lists no moves, so a
// search can ask it of every position.
func (p *Position) Ended() bool { return !p.v.freeOf(endsGames) && p.findEnd(nil) }

func (p *Position) outcome(hasMove bool) Outcome {
	if !hasMove {
		return p.breakTie(p.finalOutcome())
	}
	if inCallback := p.depth > 0 || p.ending != 0; inCallback {
		return p.breakTie(p.automaticDraw(1))
	}
	if len(p.v.rules.judges)+len(p.v.rules.tiebreaks) > 0 {
		p.asked |= ofHistory
	}
	if judged := p.judged(); judged.Decided() {
		return p.breakTie(judged)
	}
	return p.breakTie(p.automaticDraw(p.occurrences()))
}

// breakTie lets the rules turn a draw into a win.
func (p *Position) breakTie(outcome Outcome) Outcome {
	for _, decide := range p.v.rules.tiebreaks {
		if outcome.Result != Draw || outcome.Ahead != Undecided {
			break
		}
		if decided := decide(p, outcome); decided.Decided() {
			if decided.Cause() == ByOther && outcome.Cause() != ByOther {
				decided.By = outcome.Cause()
			}
			outcome = decided
		}
	}
	return outcome
}

// judged returns the outcome of a rule that ends the game by its history, if one does.
func (p *Position) judged() (outcome Outcome) {
	for i := 0; i < len(p.v.rules.judges) && !outcome.Decided(); i++ {
		history := p.plies()
		p.enter()
		outcome = p.v.rules.judges[i](p, history)
		p.leave()
	}
	return outcome
}

// ended returns the outcome of a rule that ends the game here, if one does.
func (p *Position) ended() (outcome Outcome) {
	p.findEnd(&outcome)
	return outcome
}

// findEnd reports whether a rule ends the game here. Unless dst is nil, it asks that rule again for the outcome:
// most callers need none, and to keep each would cost more than many rules take to decide.
func (p *Position) findEnd(dst *Outcome) (found bool) {
	here, outer, ends := len(p.history)+1, p.ending, p.v.rules.ends
	if outer == here {
		return false // an End callback is asking
	}
	p.ending = here
	for i := 0; i < len(ends) && !found; i++ {
		found = ends[i](p).Result != Undecided
		if found && dst != nil {
			*dst = ends[i](p)
		}
	}
	p.ending = outer
	return found
}

// finalOutcome returns the outcome of a position that has no legal moves.
func (p *Position) finalOutcome() Outcome {
	if outcome := p.ended(); outcome.Decided() {
		return outcome
	}
	var decided Outcome
	for _, decide := range p.v.rules.noMoves {
		outcome := decide(p)
		if outcome.Reason == Waiting {
			return Outcome{Reason: Waiting}
		}
		if !decided.Decided() {
			decided = outcome
		}
	}
	if decided.Decided() {
		return decided
	}
	if p.inCheck(p.turn) {
		return Outcome{Result: Win(p.turn.Other()), Reason: Checkmate}
	}
	return Outcome{Result: Draw, Reason: Stalemate}
}

// automaticDraw returns the draw, if any, of a position that has occurred so often.
func (p *Position) automaticDraw(occurrences int) Outcome {
	switch d := &p.v.spec.Draws; {
	case d.Material && p.dead():
		return Outcome{Result: Draw, Reason: InsufficientMaterial}
	case d.Repetitions > 0 && occurrences >= d.Repetitions:
		return drawByRepetition(d.Repetitions)
	case d.Moves > 0 && int(p.clock) >= 2*d.Moves:
		return drawByMoves(d.Moves)
	}
	return Outcome{}
}
