package board

import "fmt"

// A Zone is a region of the board that differs by side, such as the rank where
// pawns start. It is the union of its fields.
type Zone struct {
	// Ranks are whole ranks, numbered as players do but from each side's own
	// edge: 2 is the second rank for White and the last but one for Black.
	// Negative numbers count from the far edge, so -1 is the last rank. On
	// hexagons they count along each file.
	Ranks []int `json:",omitempty"`

	// White and Black are further squares for that side alone.
	White, Black Set `json:",omitzero"`
}

// Ranks returns the zone made of the given ranks. See [Zone] for their numbers.
func Ranks(ranks ...int) Zone { return Zone{Ranks: append([]int(nil), ranks...)} }

// Both returns the zone that is the same squares for both sides.
func Both(squares Set) Zone { return Zone{White: squares, Black: squares} }

// IsZero reports whether z names no rank and no square.
func (z Zone) IsZero() bool { return len(z.Ranks) == 0 && z.White == Set{} && z.Black == Set{} }

// On returns the squares of g that are in side c's zone.
func (z Zone) On(g Geometry, c Color) Set {
	set := z.White
	if c == Black {
		set = z.Black
	}
	for _, number := range z.Ranks {
		for file := range min(g.Files, MaxSize) {
			rank := number - 1
			if number < 0 {
				rank = g.height(file) + number
			}
			if c == Black {
				rank = g.height(file) - 1 - rank
			}
			set.add(At(file, rank))
		}
	}
	return set.Intersect(g.Squares())
}

// Validate reports a rank or square of z that lies beyond the edges of g.
func (z Zone) Validate(g Geometry) error {
	for _, number := range z.Ranks {
		if number == 0 || number > g.Ranks || number < -g.Ranks {
			return fmt.Errorf("a board of %d ranks has no rank %d", g.Ranks, number)
		}
	}
	if outside := z.White.Union(z.Black).Minus(g.outline()); outside.Len() > 0 {
		return fmt.Errorf("squares lie outside the %dx%d board: %v", g.Files, g.Ranks, outside)
	}
	return nil
}
