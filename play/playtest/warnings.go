package playtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
)

// A Warning is something that may be wrong with a variant, and what shows it: a position, and any
// moves from there or squares to look at.
type Warning struct {
	// Kind is "forced win", "unfair", "drawish", "endless", "luck", "first move", "trap", "unused",
	// "walled in", "confined", "idle" or "undefended". Later releases may add others.
	Kind    string         `json:"kind"`
	Text    string         `json:"text"`
	FEN     string         `json:"fen"`
	Moves   string         `json:"moves,omitempty"` // in SAN
	Squares []board.Square `json:"squares,omitempty"`
}

// The warnings are for what lies beyond these, with its whole interval.
const (
	fairMargin     = 0.05 // from an even score
	mostDraws      = 0.6
	mostUnfinished = 0.1
	leastSkill     = 0.6
	leastUptake    = 0.002
)

// A critic collects warnings.
type critic struct {
	*Study
	report *Report
	start  *variant.Position
	found  []Warning
}

// criticize gives a report its warnings, and its shortest win.
func (s *Study) criticize(ctx context.Context, r *Report, start *variant.Position) {
	c := &critic{Study: s, report: r, start: start, found: []Warning{}}
	isWon := c.judgeForcedWin(ctx)
	if !isWon {
		c.judgeFirstMoves(ctx)
		c.judgeTraps(ctx)
	}
	c.judgeResults()
	c.judgeSetup()
	r.Warnings, r.ShortestWin = c.found, c.shortestWin(ctx)
}

// warn adds a warning that the start shows, and returns it for more.
func (c *critic) warn(kind, format string, args ...any) *Warning {
	c.found = append(c.found, Warning{Kind: kind, Text: fmt.Sprintf(format, args...), FEN: c.start.FEN()})
	return &c.found[len(c.found)-1]
}

// show gives a warning the shortest game that has a result.
func (c *critic) show(w *Warning, result variant.Result) {
	if e := c.examples[result]; e != nil {
		w.FEN, w.Moves = e.game.Start().FEN(), sans(e.game.Start(), e.game.History())
	}
}

// startNodes is the size of a search of the start. Tests make it smaller.
var startNodes int64 = 400_000

// affordable returns the limits of a search, with fewer nodes in a game whose nodes cost more.
func (c *critic) affordable(limits engine.Limits) engine.Limits {
	const usualWork = 100 // moves weighed for each position
	if work := c.work.x / max(c.work.y, 1); work > usualWork {
		limits.Nodes = max(cmp.Or(limits.Nodes, startNodes)*usualWork/work, 1)
	}
	return limits
}

// search returns the lines of a search of the start, or none if the context ends first.
func (c *critic) search(ctx context.Context, limits engine.Limits) []engine.Line {
	c.engine.Reset()
	result, _ := c.engine.Search(ctx, variant.NewGameFrom(c.start), c.affordable(limits)) // with no moves there are no lines
	if ctx.Err() != nil {
		return nil
	}
	return result.Lines
}

// searchesForAWin returns a selective search, and then one of every line as far as that is quick with so many first moves.
func searchesForAWin(moves int) []engine.Limits {
	const fewMoves, manyMoves = 32, 150
	const mateInThree, mateInTwo = 5, 3 // plies
	selective := engine.Limits{Nodes: startNodes}
	switch {
	case moves <= fewMoves:
		return []engine.Limits{selective, {Depth: mateInThree}}
	case moves <= manyMoves:
		return []engine.Limits{selective, {Depth: mateInTwo}}
	}
	return []engine.Limits{selective}
}

// judgeForcedWin warns of a forced win from the start, and reports whether it found one.
func (c *critic) judgeForcedWin(ctx context.Context) bool {
	for _, limits := range searchesForAWin(len(c.start.LegalMoves())) {
		lines := c.search(ctx, limits)
		if len(lines) == 0 || lines[0].Score.Mate() == 0 {
			continue
		}
		winner, moves, line := c.start.Turn(), lines[0].Score.Mate(), sans(c.start, lines[0].Moves)
		if moves < 0 {
			winner, moves = winner.Other(), -moves
		}
		w := c.warn("forced win", "%v wins by force from the start, in %d: %s.", winner, moves, line)
		w.Moves = line
		return true
	}
	return false
}

// judgeFirstScores warns of a first move that outscores all the others together, and reports whether one does.
func (c *critic) judgeFirstScores() bool {
	const leastGames = 10
	const margin = 0.05 // which allows for the best of many moves looking better than it is
	tallies := c.firstMoves()
	for _, first := range c.report.FirstMoves {
		if first.Games < leastGames {
			continue
		}
		var rest tally
		for move, t := range tallies {
			if move != first.Move {
				rest.merge(*t)
			}
		}
		if others := rest.score(); first.Score.Low > max(others.High+margin, 0.5) {
			w := c.warn("first move", "The first move %s scores %s, and all others %s.",
				first.Move, first.Score.Percent(), others.Percent())
			w.Moves = first.Move
			return true
		}
	}
	return false
}

// judgeFirstMoves looks for one that outscores all others, or else that the engine finds far better.
func (c *critic) judgeFirstMoves(ctx context.Context) {
	const leastGap = 150 // hundredths of a pawn
	hasWarned := c.judgeFirstScores()
	if hasWarned {
		return
	}
	lines := c.search(ctx, engine.Limits{Nodes: startNodes / 2, Lines: 2})
	if len(lines) < 2 || lines[0].Score-lines[1].Score < leastGap {
		return
	}
	best, next := lines[0], lines[1]
	w := c.warn("first move", "The engine finds the first move %s far better than any other: %v, against %v for %s.",
		sans(c.start, best.Moves[:1]), best.Score, next.Score, sans(c.start, next.Moves[:1]))
	w.Moves = sans(c.start, best.Moves)
}

func (c *critic) judgeResults() {
	r := c.report
	if r.Score.Low > 0.5+fairMargin {
		c.show(c.warn("unfair", "The game is unfair: White scores %s.", r.Score.Percent()), variant.WhiteWins)
	}
	if r.Score.High < 0.5-fairMargin {
		c.show(c.warn("unfair", "The game is unfair: Black scores %s.", complement(r.Score).Percent()), variant.BlackWins)
	}
	if r.DrawRate.Low > mostDraws {
		c.show(c.warn("drawish", "Of the finished games, %s are drawn.", r.DrawRate.Percent()), variant.Draw)
	}
	if r.Endless.Low > mostUnfinished {
		c.show(c.warn("endless", "Of the games, %s do not end, and are cut off.", r.Endless.Percent()), variant.Undecided)
	}
	if r.Skill != nil && r.Skill.High < leastSkill {
		c.warn("luck", "Skill hardly pays: four times the search scores only %s.", r.Skill.Percent())
	}
	for _, k := range r.Kinds {
		switch ofRule := slices.ContainsFunc(c.kinds, func(t *kindTally) bool { return t.name == k.Name && t.ofRule }); {
		case ofRule && k.Available.High < leastUptake:
			c.warn("unused", "A %s is legal in only %d positions.", k.Name, k.Offered)
		case ofRule && k.Uptake.High < leastUptake:
			c.warn("unused", "A %s is legal in %d positions, and is played in only %d.", k.Name, k.Offered, k.Chosen)
		}
	}
}

func complement(e match.Estimate) match.Estimate {
	return match.Estimate{Value: 1 - e.Value, Low: 1 - e.High, High: 1 - e.Low}
}
