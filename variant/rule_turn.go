package variant

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
)

// maxTurnLength is the most moves that one turn can have.
const maxTurnLength = 9999

// maxUnjudgedTurn is the most moves of a turn that has CheckAtEnd, as each looks ahead at the rest.
const maxUnjudgedTurn = 3

// A TurnSpec gives turns several moves. Each is a [Move] and a ply. But for CheckAtEnd, each must be legal by
// itself, and one that gives check ends the turn.
//
// A long step from anywhere in a turn can be answered en passant by the first move of
// the next, if the piece has stayed and nothing has come to a square that it passed.
type TurnSpec struct {
	// Moves is how many a turn of each side's has. Zero means 1.
	Moves [2]int
	// First, unless zero, is how many White's turn has at move 1.
	First int
	// Growth is how many more each turn has than the one before.
	Growth int
	// Again, unless nil, adds a move to the turn whenever it is true. It is asked after
	// each move and its effects, but for those that are Last or EndOfTurn.
	Again func(p *Position, m Move) bool
	// ChainEnPassant lets a capture en passant follow another within a turn.
	ChainEnPassant bool
	// CheckAtEnd judges check only when a turn is over. A move may then leave a royal piece attacked, and is legal if the
	// rest of the turn can be played and end with none in check. To give check does not end the turn, and a piece that is in
	// check cannot be taken. Castling keeps its own conditions. Turns must be of at most three moves, without Growth or Again.
	CheckAtEnd bool
}

// Turns declares the shape of a turn, which only one rule can do. In the middle of one,
// FEN has a field such as part=2/3, and steps=d3,e3 for the long steps made so far.
func (b *Builder) Turns(spec TurnSpec) {
	b.Reserve("the length of a turn")
	b.Reserve("the FEN key " + partKey)
	b.Reserve("the FEN key " + stepsKey)
	if numbers := []int{spec.Moves[0], spec.Moves[1], spec.First, spec.Growth}; slices.Min(numbers) < 0 ||
		slices.Max(numbers) > maxTurnLength {
		b.faultf("the numbers of moves in a turn must be from 0 to %d", maxTurnLength)
	}
	if spec.CheckAtEnd {
		b.deferCheck(spec)
	}
	b.rules().turns, b.info().shapesTurns = &spec, true
	b.Dialect(Dialect{Read: cutTurnFields, Finish: readTurnFields, Write: writeTurnFields})
	b.Marks(func(p *Position) []Mark {
		part, of := p.Part()
		return []Mark{{Shape: MarkNote, Label: fmt.Sprintf("Move %d of %d in this turn", part, of)}}
	})
}

func (b *Builder) deferCheck(spec TurnSpec) {
	if max(spec.Moves[0], spec.Moves[1], spec.First) > maxUnjudgedTurn || spec.Growth > 0 || spec.Again != nil {
		b.faultf("with CheckAtEnd a turn may have at most %d moves, and cannot grow or earn more", maxUnjudgedTurn)
	}
	b.rules().defersCheck = true
	b.info().costs |= defersCheck
	b.Ban(Ban{Reason: "a king cannot be captured", On: Capture, If: (*Position).takesChecked})
}

// length returns how many moves a side's turn begins with at a move number.
func (t *TurnSpec) length(side board.Color, number int32) int {
	earlier := min(2*(int64(number)-1)+int64(side), maxTurnLength)
	if earlier == 0 && t.First > 0 {
		return t.First
	}
	return min(max(t.Moves[side&1], 1)+t.Growth*int(earlier), maxTurnLength)
}
