package variant

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
)

// A Game is a position with its history, which it needs for repetition, and an
// outcome, which may also come from off the board. A method that returns an
// error leaves the game as it was.
//
// Like a [Position], a Game belongs to one goroutine at a time. The zero Game
// refuses everything with [ErrNoVariant].
type Game struct {
	start, now *Position
	ending     Outcome // from off the board

	// These are worked out when first needed after each move.
	legal        []Move
	outcome      Outcome
	listed, told bool
}

// NewGame starts a game from a variant's start position.
func NewGame(v *Variant) *Game { return NewGameFrom(v.Start()) }

// NewGameFrom starts a game from a copy of p.
func NewGameFrom(p *Position) *Game {
	if !p.valid() {
		return new(Game)
	}
	return &Game{start: p.Clone(), now: p.Clone()}
}

// Clone returns an independent copy of the game, history included.
func (g *Game) Clone() *Game {
	if g.now == nil {
		return new(Game)
	}
	return &Game{start: g.start, now: g.now.cloneWithHistory(), ending: g.ending}
}

// Variant returns the variant being played.
func (g *Game) Variant() *Variant { return g.now.Variant() }

// Start returns a copy of the position that the game began from.
func (g *Game) Start() *Position { return g.start.Clone() }

// Position returns a copy of the present position. Playing on it does not
// change the game.
func (g *Game) Position() *Position { return g.now.Clone() }

// PositionWithHistory is like [Game.Position], but the copy remembers the game's
// moves: it can undo them, and [Position.Repetitions] counts them. A search
// should start from it.
func (g *Game) PositionWithHistory() *Position { return g.now.cloneWithHistory() }

// Repetitions returns how often the present position has occurred, counting this time.
func (g *Game) Repetitions() int {
	plies := g.now.plies()
	if len(plies) == 0 {
		return 0
	}
	return plies[len(plies)-1].Occurrences
}

// Turn returns the side to move.
func (g *Game) Turn() board.Color {
	if g.now == nil {
		return board.White
	}
	return g.now.turn
}

// History returns the moves played so far, in a new slice.
func (g *Game) History() []Move {
	var moves []Move
	for i := 0; g.now != nil && i < len(g.now.history); i++ {
		moves = append(moves, g.now.history[i].move)
	}
	return moves
}

// LastMove returns the move that led to the present position, or the zero Move.
func (g *Game) LastMove() Move { return g.now.LastMove() }

// Plies returns the positions so far, the start included, in a new slice. A search
// can find repetitions by their hashes.
func (g *Game) Plies() []Ply { return slices.Clone(g.now.plies()) }

// GoString returns the game's start and moves, for the %#v of test reports.
func (g *Game) GoString() string { return fmt.Sprintf("game from %#v: %v", g.start, g.History()) }

// AppendMoves appends the moves that [Game.Play] would accept: none, once the
// game is over.
func (g *Game) AppendMoves(dst []Move) []Move {
	if g.Outcome().Decided() {
		return dst
	}
	return append(dst, g.moves()...)
}

// LegalMoves returns the moves that [Game.Play] would accept, in a new slice.
func (g *Game) LegalMoves() []Move { return g.AppendMoves(nil) }

func (g *Game) moves() []Move {
	if !g.listed {
		g.legal, g.listed = g.now.AppendMoves(g.legal[:0]), true
	}
	return g.legal
}

// Play plays a legal move. A finished game refuses it with [ErrGameOver].
func (g *Game) Play(m Move) error {
	if err := g.inProgress(); err != nil {
		return err
	}
	return g.play(m)
}

// Replay plays a move from a record. Unlike [Game.Play] it accepts [NullMove],
// and goes on past an automatic draw or a rule's judgement that the players
// overlooked. It does not go on past an ending off the board.
func (g *Game) Replay(m Move) error {
	switch {
	case g.ending.Decided():
		return g.inProgress()
	case m != NullMove():
		return g.play(m)
	}
	g.listed, g.told = false, false
	return g.now.PlayNull()
}

func (g *Game) play(m Move) error {
	if !slices.Contains(g.moves(), m) {
		return g.now.verify(m)
	}
	g.now.PlayUnchecked(m)
	g.listed, g.told = false, false
	return nil
}

// Undo takes back the last thing that happened: an ending off the board if there
// was one, and otherwise the last move.
func (g *Game) Undo() error {
	if g.now == nil {
		return ErrNoVariant
	}
	if g.ending.Decided() {
		g.ending = Outcome{}
		return nil
	}
	g.listed, g.told = false, false
	return g.now.Undo()
}

// Outcome returns how the game stands. Of several reasons to end it, the first
// of these counts: an ending off the board, a rule's [Builder.End], having no
// moves, a rule's [Builder.Judge], material, repetition, and the clock.
func (g *Game) Outcome() Outcome {
	if g.ending.Decided() || g.now == nil {
		return g.ending
	}
	if !g.told {
		g.outcome, g.told = g.now.gameOutcome(len(g.moves()) > 0), true
	}
	return g.outcome
}

func (g *Game) inProgress() error {
	if g.now == nil {
		return ErrNoVariant
	}
	if outcome := g.Outcome(); outcome.Decided() {
		return fmt.Errorf("%w: %v", ErrGameOver, outcome)
	}
	return nil
}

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
	if g.inProgress() == nil && !slices.Contains(g.Claims(), reason) {
		return fmt.Errorf("%w: %.40q", ErrNoClaim, reason)
	}
	return g.endInProgress(Outcome{Draw, reason})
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
	if g.ending.Decided() || len(g.moves()) == 0 {
		return g.inProgress()
	}
	if !outcome.Decided() || outcome.Result > Draw || outcome.Reason == "" {
		return fmt.Errorf("the outcome %q needs a result and a reason", outcome)
	}
	g.ending = outcome
	return nil
}
