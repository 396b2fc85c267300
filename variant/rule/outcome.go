package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A Fate is what an ending means for the side that it befalls. Each rule says what the zero Fate is.
type Fate string

// The fates.
const (
	Win  Fate = "win"
	Loss Fate = "loss"
	Draw Fate = "draw"
)

func (f Fate) validate() error { return oneOf("Result", f, Win, Loss, Draw) }

// verb says in a word what a side does that has the fate, which by default is to lose.
func (f Fate) verb() string {
	switch f {
	case Draw:
		return "draws"
	case Win:
		return "wins"
	}
	return "loses"
}

// An ending is a reason for a game to be over, and its sort.
type ending struct {
	reason string
	cause  variant.Cause
	stands bool // as a draw, it is not for a tiebreak to decide
}

// The endings of this package's rules.
var (
	checkmated     = ending{reason: variant.Checkmate}
	stalemated     = ending{reason: variant.Stalemate}
	bothBare       = ending{reason: variant.InsufficientMaterial}
	bared          = ending{reason: "bare king", cause: variant.ByExtinction}
	exploded       = ending{reason: "king exploded", cause: variant.ByExtinction}
	extinct        = ending{reason: "extinction", cause: variant.ByExtinction, stands: true}
	allLost        = ending{reason: "all pieces lost", cause: variant.ByExtinction, stands: true}
	checksGiven    = ending{reason: "check count reached", cause: variant.ByGoal}
	goalReached    = ending{reason: "goal reached", cause: variant.ByGoal}
	bothReached    = ending{reason: "both reached the goal", cause: variant.ByGoal, stands: true}
	hasCastled     = ending{reason: "castled", cause: variant.ByGoal}
	castlingLost   = ending{reason: "castling right lost", cause: variant.ByGoal}
	connected      = ending{reason: "connected", cause: variant.ByGoal}
	impasse        = ending{reason: "impasse", cause: variant.ByGoal}
	countedOut     = ending{reason: "count exceeded", cause: variant.ByMoveCount, stands: true}
	moveRepeated   = ending{reason: "move repeated", cause: variant.ByRepetition}
	repeated       = ending{reason: "position repeated", cause: variant.ByRepetition}
	perpetualChase = ending{reason: "perpetual chase", cause: variant.ByRepetition}
	perpetualCheck = ending{reason: "perpetual check", cause: variant.ByRepetition}
	weakMate       = ending{reason: "mate that does not count", cause: variant.ByCheckmate, stands: true}
	bothPassed     = ending{reason: "both passed"}
	standoff       = ending{reason: "kings face"}
	boardFull      = ending{reason: "full board"}
)

func (e ending) win(side board.Color) variant.Outcome {
	return variant.Outcome{Result: variant.Win(side), Reason: e.reason, By: e.cause}
}

func (e ending) draw() variant.Outcome {
	outcome := variant.Outcome{Result: variant.Draw, Reason: e.reason, By: e.cause}
	if e.stands {
		outcome.Ahead = variant.Draw
	}
	return outcome
}

// befall returns the outcome in which a side has a fate, which by default is to lose.
func (e ending) befall(side board.Color, fate Fate) variant.Outcome {
	switch fate {
	case Draw:
		return e.draw()
	case Win:
		return e.win(side)
	}
	return e.win(side.Other())
}

type standingDrawsKey struct{}

// drawStands tells a [Tiebreak] the words for a draw that it cannot decide, if a rule has one.
func drawStands(b *variant.Builder, applies bool, words string) {
	draws, ok := b.Attached(standingDrawsKey{}).(*[]string)
	if !ok {
		draws = new([]string)
		b.Attach(standingDrawsKey{}, draws)
	}
	if applies && !slices.Contains(*draws, words) {
		*draws = append(*draws, words)
	}
}
