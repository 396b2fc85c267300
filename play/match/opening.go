package match

import (
	"context"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

// openingPlies is the most half-moves that PlayOpening plays.
const openingPlies = 6

// PlayOpening plays the first few moves of a game, which a seed chooses among those that look reasonable to
// an engine. An opening that changes who stands better by much is taken back for a shorter one.
// It resets the engine before and after, and plays fewer moves, or none, once ctx is done.
func PlayOpening(ctx context.Context, e *engine.Engine, g *variant.Game, seed uint64) {
	const noise, mostShift = 90, 200
	e.Reset()
	defer e.Reset()
	before := judge(ctx, e, g)
	for try := range 2 * openingPlies {
		played := 0
		for e.Reset(); played < openingPlies-try/2 && !g.Outcome().Decided(); played++ {
			result, _ := e.Search(ctx, g, engine.Limits{Depth: 3, Nodes: 1000, Noise: noise, Seed: (seed<<4 + uint64(try) + 1) * 0x9e3779b97f4a7c15})
			if g.Play(result.Move()) != nil {
				break
			}
		}
		if e.Reset(); !g.Outcome().Decided() {
			if shift := judge(ctx, e, g) - before; max(shift, -shift) <= mostShift {
				return
			}
		}
		for range played {
			_ = g.Undo() // there is a move to undo
		}
	}
}

// judge returns how well White stands after a short search.
func judge(ctx context.Context, e *engine.Engine, g *variant.Game) engine.Score {
	result, err := e.Search(ctx, g, engine.Limits{Nodes: 3000})
	switch {
	case err != nil:
		return 0
	case g.Turn() == board.Black:
		return -result.Lines[0].Score
	}
	return result.Lines[0].Score
}
