package variant

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/mask"
)

// A Position is the state of play in a variant: all that a FEN records. It also
// remembers the moves played on it, to undo them.
//
// Even queries write to a Position, as they try moves, so each belongs to one
// goroutine at a time; give others a [Position.Clone]. Do not copy the struct.
// The zero Position is good only for [Position.Set].
type Position struct {
	v      *Variant
	status // what undo restores by copying

	// The board, in the several forms that place, lift and shift keep in step.
	cells      grid.Cells                       // what stands on each square
	occupied   [2]grid.Bitset                   // each side's pieces
	royals     grid.Bitset                      // the royal pieces of both sides
	obstacles  grid.Bitset                      // the squares that hold one
	layout     mask.Layout                      // the board as the kernel reads it, if there is one
	classes    [grid.MaxWords][2]grid.ClassSets // by word, each side's pieces of each class
	counts     [code.PieceLimit]uint16          // how many there are of each piece
	royalCount [2]uint16                        // and of each side's royal ones

	castles       [4]castle       // who holds each castling right; stale once it is lost
	castlingPaths [4]castlingPath // what it takes to use each
	state         []int32         // the rules' counters and markers, then flags by ordinal, then any turnState

	history   []undo   // an entry for each move that can be undone
	journal   []change // what those moves did, beyond carrying a piece to a square
	holders   []holder // for each holderEntry of the journal
	log       *plyLog  // the positions of history; nil until first asked for
	frames    []*frame // scratch space, by depth
	sight     sight    // scratch space for maskPieces
	depth     int      // the frames in use
	allowance allowance
	aim       *aim // of the position that GivesCheck was last asked about, or nil
	ending    int  // one more than len(history) while End callbacks run for that position

	asked     memory    // what callers have asked of the past; see AppendKey
	seeking   bool      // the moves that would take a royal piece are being listed, so those do not count as check meanwhile
	supposing bool      // Position.WouldHave is at work
	muted     *ruleInfo // a rule whose KingSafe effects are left out, to test its promise
}

// status is the part of a position that undo restores by copying.
type status struct {
	hash         uint64      // without en passant, which counts only if it can be played
	clock        int32       // plies since the last capture or pawn move
	number       int32       // of the move in progress
	lastLongStep longStep    // the last move, if it was one
	rights       uint8       // a bit for each of castles
	turn         board.Color // the side to move
}

// A longStep is a move that may be answered en passant, or zero.
type longStep struct {
	from, to board.Square
}

// us and them return the side to move and the other. The mask spares a check of bounds.

func (p *Position) us() board.Color   { return p.turn & 1 }
func (p *Position) them() board.Color { return p.turn&1 ^ 1 }

// maxClock is the largest half-move clock and move number. Play stops counting there.
const maxClock = 999_999_999

// A frame is scratch space. Callbacks can start work within work, so there is
// one for each depth.
type frame struct {
	safety kingSafety
	list   MoveList
	edit   Edit
	moves  []Move

	loans    loanSafety     // for Position.dropExposedToLoans
	contents []Captured     // for Position.Changes
	squares  []board.Square // for Position.Victims
	survey   survey         // for Position.AppendThreats
	probes   []probe        // for Position.AppendAttackers
}

func (p *Position) enter() *frame {
	if p.depth == len(p.frames) {
		p.frames = append(p.frames, new(frame))
	}
	p.depth++
	return p.frames[p.depth-1]
}

func (p *Position) leave() { p.depth-- }

// Start returns the position of the variant's set-up. For a new game of one that shuffles it,
// see [Variant.RandomStart].
func (v *Variant) Start() *Position {
	if v.start == nil { // a rule is asking while Compile reads the set-up
		return v.emptyPosition()
	}
	return v.start.Clone()
}

// IsStart reports whether p has the FEN of its variant's start position.
func (p *Position) IsStart() bool {
	start := p.v.start
	if p.status == start.status && p.cells == start.cells && p.castles == start.castles && slices.Equal(p.state, start.state) {
		return true
	}
	return p.number == start.number && p.FEN() == start.Clone().FEN()
}

// Clone returns a copy of p that has no moves to undo.
func (p *Position) Clone() *Position {
	clone := *p
	clone.state = slices.Clone(p.state)
	clone.history, clone.journal, clone.frames = nil, nil, nil
	clone.forget()
	return &clone
}

// Set makes p what q.Clone() would be. It keeps p's memory, which suits work on many games in turn.
// A rule's callback must not call it on the position that it is handed.
func (p *Position) Set(q *Position) {
	state, history, journal, frames := append(p.state[:0], q.state...), p.history[:0], p.journal[:0], p.frames
	*p = *q
	p.state, p.history, p.journal, p.frames = state, history, journal, frames
	p.forget()
}

// forget drops the rest of what a copy must not share with its original.
func (p *Position) forget() {
	p.holders, p.log, p.aim, p.depth, p.ending, p.allowance = nil, nil, nil, 0, 0, allowance{}
	p.supposing, p.asked = false, 0
}

// cloneWithHistory returns a copy of p that can undo p's moves.
func (p *Position) cloneWithHistory() *Position {
	clone := p.Clone()
	clone.history, clone.journal, clone.log = slices.Clone(p.history), slices.Clone(p.journal), p.log.clone()
	clone.holders = slices.Clone(p.holders)
	return clone
}

// Variant returns the variant that p belongs to.
func (p *Position) Variant() *Variant {
	if p.v != nil && p.v.terrains != nil {
		return p.v.terrains[0]
	}
	return p.v
}

// Turn returns the side to move.
func (p *Position) Turn() board.Color { return p.turn }

// HalfmoveClock returns the number of plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int {
	p.asked |= ofClocks
	return int(p.clock)
}

// MoveNumber returns the number of the move in progress, from 1.
func (p *Position) MoveNumber() int {
	p.asked |= ofClocks
	return int(p.number)
}

// String returns the position's FEN.
func (p *Position) String() string { return p.FEN() }

// MarshalText implements [encoding.TextMarshaler], with the FEN. Reading it back
// takes the variant: see [Variant.ParseFEN].
func (p *Position) MarshalText() ([]byte, error) { return []byte(p.FEN()), nil }

// GoString returns the position's variant and FEN, for the %#v of test reports.
func (p *Position) GoString() string { return fmt.Sprintf("%v position %q", p.Variant(), p.FEN()) }
