package rule

import "github.com/fairy/fairy/variant"

// Obstacles let the set-up and FEN have obstacles, written *, in a game in which no
// move makes one. Unlike holes, they may differ from one position to another.
type Obstacles struct {
	// Screens lets hoppers jump them.
	Screens bool
}

// Install implements [variant.Rule].
func (r Obstacles) Install(b *variant.Builder) error {
	b.Name("obstacles")
	b.Describe("An obstacle blocks both sides, and cannot be captured.")
	b.Obstacles(variant.ObstacleSpec{Screens: r.Screens})
	return nil
}
