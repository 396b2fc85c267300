package piece

import (
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
)

// Directions is a set of directions, as the piece's owner sees them. Combine
// them with |, & and &^:
//
//	Forward & Vertical   straight ahead; for a knight, the two narrow forward leaps
//	Forward & Sideways   for a knight, the two wide forward leaps
//	Forward | Sideways   for a wazir, every step but the backward one
type Directions uint16

// There is one bit for each of the sixteen points of the compass, clockwise
// from straight ahead. An odd bit stands for all the oblique steps between
// its neighbours.
const (
	Forward  Directions = 0b1110_0000_0000_1111 // to a rank further from the owner
	Backward Directions = 0b0000_1111_1110_0000 // to a rank nearer to the owner
	Right    Directions = 0b0000_0000_1111_1110 // to a file on the owner's right
	Left     Directions = 0b1111_1110_0000_0000 // to a file on the owner's left
	Vertical Directions = 0b1000_0011_1000_0011 // over more ranks than files
	Sideways Directions = 0b0011_1000_0011_1000 // over more files than ranks

	orthogonal Directions = 0b0001_0001_0001_0001
	diagonal   Directions = 0b0100_0100_0100_0100
	oblique    Directions = 0b1010_1010_1010_1010
	clockwise  Directions = 0b0010_0010_0010_0010 // oblique, just clockwise of an orthogonal
)

// directionOf returns the one direction of v, or none for the zero vector.
func directionOf(v board.Vector) Directions {
	if v == (board.Vector{}) {
		return 0
	}
	return bySign(v.Ranks, Forward, Backward) &
		bySign(v.Files, Right, Left) &
		bySign(abs(v.Ranks)-abs(v.Files), Vertical, Sideways)
}

func bySign(n int, positive, negative Directions) Directions {
	switch {
	case n > 0:
		return positive
	case n < 0:
		return negative
	}
	return ^(positive | negative)
}

func abs(n int) int { return max(n, -n) }

var compass = [...]string{"N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"}

// String returns the directions as they would be written in Go, as in "Forward&Vertical"
// or "Forward|Sideways". A set with no such short form appears as points of the compass,
// with N for straight ahead.
func (d Directions) String() string {
	sets := [...]Directions{Forward, Backward, Left, Right, Vertical, Sideways}
	names := [...]string{"Forward", "Backward", "Left", "Right", "Vertical", "Sideways"}
	if d == 0 {
		return "none"
	}
	if i := slices.Index(sets[:], d); i >= 0 {
		return names[i]
	}
	for i, a := range sets {
		for j, b := range sets {
			switch d {
			case a & b:
				return names[i] + "&" + names[j]
			case a | b:
				return names[i] + "|" + names[j]
			}
		}
	}
	var points []string
	for i, point := range compass {
		if d>>i&1 != 0 {
			points = append(points, point)
		}
	}
	return strings.Join(points, "|")
}
