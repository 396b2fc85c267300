package playtest

import (
	"context"
	"fmt"
	"slices"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/solve"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// A prover solves problems within a budget of nodes, so that its answers do not depend on the clock.
type prover struct {
	ctx   context.Context
	nodes int64 // that are left
}

func (c *critic) newProver(ctx context.Context) *prover {
	const searches = 4 // of the start by the engine, which take about as long
	return &prover{ctx, c.affordable(engine.Limits{Nodes: searches * startNodes}).Nodes}
}

func (p *prover) isSpent() bool { return p.nodes <= 0 || p.ctx.Err() != nil }

// solution returns the shortest of a stipulation's, or nil if it has none or the budget is spent.
func (p *prover) solution(from *variant.Position, stipulation string, opts solve.Options) *solve.Line {
	const tableBytes, nodesPerCall = 8 << 20, 200
	if p.isSpent() {
		return nil
	}
	opts.Threads, opts.TableBytes, opts.Nodes = 1, tableBytes, p.nodes
	result, _ := solve.Problem(p.ctx, from, stipulation, &opts) // a game that is over has no solution
	if result == nil {
		return nil
	}
	p.nodes -= result.Nodes + nodesPerCall
	if len(result.Solutions) == 0 {
		return nil
	}
	return &result.Solutions[0]
}

// shortestWin returns the shortest game that either side can win from the start, with the other's help.
func (c *critic) shortestWin(ctx context.Context) string {
	p := c.newProver(ctx)
	for turns := 1; turns <= usualPlies && !p.isSpent(); turns++ {
		if line := p.solution(c.start, fmt.Sprintf("h#%v", float64(turns)/2), solve.Options{Lines: 1}); line != nil {
			return sans(c.start, line.Moves)
		}
	}
	return ""
}

// A trap is a first move, and what comes of the replies to it.
type trap struct {
	line          []variant.Move // the move, a reply that loses, and how
	replies, lost int
}

func (t trap) share() float64 { return float64(t.lost) / float64(max(t.replies, 1)) }

// judgeTraps warns of the first move after which the most replies lose by force, if over half do.
func (c *critic) judgeTraps(ctx context.Context) {
	const mostMoves, leastShare = 3, 0.5
	p := c.newProver(ctx)
	for moves := 1; moves <= mostMoves; moves++ {
		var worst trap
		var traps []string
		for _, first := range c.start.LegalMoves() {
			t := p.tryTrap(c.start.Clone(), first, moves)
			if t.share() > leastShare {
				traps = append(traps, sans(c.start, []variant.Move{first}))
			}
			if t.share() > worst.share() {
				worst = t
			}
		}
		if len(traps) > 0 {
			c.warnOfTrap(worst, moves, traps)
			return
		}
	}
}

// tryTrap counts the replies to a first move that lose within some moves more. It has none unless each side's turn is one move.
func (p *prover) tryTrap(position *variant.Position, first variant.Move, moves int) (t trap) {
	opener := position.Turn()
	position.PlayUnchecked(first)
	if p.isSpent() || position.Turn() == opener || position.Outcome().Decided() {
		return t
	}
	for _, reply := range position.LegalMoves() {
		position.PlayUnchecked(reply)
		line := []variant.Move{first, reply}
		isLost := position.Outcome().Result == variant.Win(opener)
		if !isLost && position.Turn() == opener {
			isLost = p.solution(position, fmt.Sprintf("#%d", moves), solve.Options{}) != nil
		}
		t.replies++
		if isLost {
			t.lost++
		}
		if isLost && t.line == nil {
			t.line = p.appendWin(line, position.Clone(), moves)
		}
		_ = position.Undo() // there is a move to undo
	}
	if p.isSpent() {
		return trap{} // its count may be too low
	}
	return t
}

// appendWin appends the moves by which the side to move wins within so many, against some defence.
func (p *prover) appendWin(line []variant.Move, position *variant.Position, moves int) []variant.Move {
	for winner := position.Turn(); position.HasMove(nil) && !position.Outcome().Decided(); {
		m := position.LegalMoves()[0]
		if position.Turn() == winner {
			key := p.solution(position, fmt.Sprintf("#%d", moves), solve.Options{})
			if key == nil {
				break
			}
			m = key.Moves[0]
		}
		position.PlayUnchecked(m)
		line = append(line, m)
	}
	return line
}

func (c *critic) warnOfTrap(t trap, moves int, all []string) {
	const mostNamed = 6
	first, line := sans(c.start, t.line[:1]), sans(c.start, t.line)
	w := c.warn("trap", "After the first move %s, %d of the %d replies lose by force within %s, as in %s.",
		first, t.lost, t.replies, printable.Count(moves, "move"), line)
	others := slices.DeleteFunc(all, func(move string) bool { return move == first })
	if len(others) > mostNamed {
		others = append(others[:mostNamed-1], fmt.Sprint(len(others)-mostNamed+1, " more"))
	}
	if len(others) > 0 {
		w.Text += fmt.Sprintf(" Over half lose as soon after %s too.", prose.And(others...))
	}
	w.Moves = line
}
