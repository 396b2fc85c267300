// Package code has the small integers that stand for pieces and moves. Package
// variant wraps them in its opaque types.
package code

import (
	"strings"

	"github.com/fairy/fairy/board"
)

// A Piece has the colour in its lowest bit, then the letter from 1 for A, and then
// whether the symbol has a + and whether it has a '. Zero is no piece.
type Piece uint8

// PieceLimit is the length of an array that any Piece can index.
const PieceLimit = 1 << 8

const (
	letterMask = 0b0011_1110
	plusBit    = 0b0100_0000
	primeBit   = 0b1000_0000
)

// symbolTable holds every symbol as part of a three-byte entry.
const symbolTable = "+A'+B'+C'+D'+E'+F'+G'+H'+I'+J'+K'+L'+M'+N'+O'+P'+Q'+R'+S'+T'+U'+V'+W'+X'+Y'+Z'"

// NewPiece returns a side's piece with a symbol such as "N", "+P" or "Q'", or zero
// if that is no symbol.
func NewPiece(side board.Color, symbol string) Piece {
	pc := Piece(side)
	symbol, plus := strings.CutPrefix(symbol, "+")
	if plus {
		pc |= plusBit
	}
	symbol, prime := strings.CutSuffix(symbol, "'")
	if prime {
		pc |= primeBit
	}
	if len(symbol) != 1 || symbol[0] < 'A' || symbol[0] > 'Z' || side > board.Black {
		return 0
	}
	return pc | Piece(symbol[0]-'A'+1)<<1
}

// Color returns the side that pc belongs to.
func (pc Piece) Color() board.Color { return board.Color(pc & 1) }

// Symbol returns the symbol of pc in capitals, or "" for no piece.
func (pc Piece) Symbol() string {
	if pc&letterMask == 0 {
		return ""
	}
	letter, plus, prime := 3*int(pc&letterMask>>1)-2, int(pc/plusBit&1), int(pc/primeBit)
	return symbolTable[letter-plus : letter+1+prime]
}

// These stand in a cell for an obstacle. A hopper can jump a Screen, and not a Wall.
const (
	Wall   Piece = 1
	Screen Piece = plusBit
)

// IsPiece reports whether pc is neither zero nor an obstacle.
func (pc Piece) IsPiece() bool { return pc&letterMask != 0 }
