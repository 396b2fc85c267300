package site

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/solve"
	"github.com/fairy/fairy/variant"
)

// A thinking asks for the engine's move at a level, or with 0 at full strength.
type thinking struct {
	Game  state `json:"game"`
	Level int   `json:"level"`
}

type thought struct {
	Move string `json:"move"`
	SAN  string `json:"san"`
}

func (s *Site) think(ctx context.Context, in thinking) (*thought, error) {
	const variety = 6
	g, err := s.replay(ctx, in.Game)
	if err != nil {
		return nil, err
	}
	if g.IsOver() {
		return nil, variant.ErrGameOver
	}
	result, err := s.engineFor(g, in.Level).Search(ctx, g.Game, engine.Limits{Time: s.ThinkTime, Noise: variety, Seed: rand.Uint64()})
	if err != nil {
		return nil, err
	}
	san, err := notation.SAN(g.p, result.Move())
	return &thought{coordinates(g.p, result.Move()), san}, err
}

// engineFor returns a new engine, with the site's network if that is of the game.
func (s *Site) engineFor(g *game, level int) *engine.Engine {
	const tableBytes = 8 << 20
	return engine.New(g.Variant(), &engine.Options{Level: level, TableBytes: tableBytes, Network: s.networkFor(g.Variant())})
}

func (s *Site) networkFor(v *variant.Variant) *engine.Network {
	if s.Network.Check(v) != nil {
		return nil
	}
	return s.Network
}

// An analysis is the engine's best lines so far.
type analysis struct {
	Depth int        `json:"depth"`
	Lines []bestLine `json:"lines"`
}

type bestLine struct {
	Score string `json:"score"` // for White
	Move  string `json:"move"`  // the first, in coordinates
	Text  string `json:"text"`
}

// analyse tells of each depth, and returns the last.
func (s *Site) analyse(ctx context.Context, in state, tell func(any)) (*analysis, error) {
	const lines = 3
	g, err := s.replay(ctx, in)
	if err != nil {
		return nil, err
	}
	limits := engine.Limits{Time: analysisTimes * s.ThinkTime, Lines: lines, Progress: func(r engine.Result) { tell(analysisOf(g.p, r)) }}
	result, err := s.engineFor(g, 0).Search(ctx, g.Game, limits)
	return analysisOf(g.p, result), err
}

func analysisOf(p *variant.Position, r engine.Result) *analysis {
	const mostMoves = 10
	out := &analysis{Depth: r.Depth, Lines: []bestLine{}}
	for _, line := range r.Lines {
		var texts []string
		after := p.Clone()
		for _, m := range line.Moves[:min(len(line.Moves), mostMoves)] {
			texts = append(texts, sanOf(after, m))
			after.PlayUnchecked(m)
		}
		if p.Turn() == board.Black {
			line.Score = -line.Score
		}
		out.Lines = append(out.Lines, bestLine{line.Score.String(), coordinates(p, line.Moves[0]), strings.Join(texts, " ")})
	}
	return out
}

// A solving asks for the solutions of a problem in a game's last position.
type solving struct {
	Game        state  `json:"game"`
	Stipulation string `json:"stipulation"`
}

// solve returns the solver's text, which is of what it has found so far if it is stopped.
func (s *Site) solve(ctx context.Context, in solving, tell func(any)) (string, error) {
	const tableBytes, mostLines = 64 << 20, 2000
	g, err := s.replay(ctx, in.Game)
	if err != nil {
		return "", err
	}
	ctx, ticket, end := s.stoppable(ctx)
	defer end()
	tell(progress{Ticket: ticket})
	result, err := solve.Problem(ctx, g.p, in.Stipulation, &solve.Options{
		Threads: 1, TableBytes: tableBytes, Lines: mostLines, Variations: true,
		Progress: func(work string, done, total int) { tell(progress{work, done, total, ticket}) },
	})
	if result == nil || err != nil && ctx.Err() == nil {
		return "", err
	}
	var text strings.Builder
	err = result.WriteText(&text)
	return text.String(), err
}
