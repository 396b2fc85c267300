package playtest

import (
	"context"
	"strconv"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/variant"
)

// One opening in skillEvery is played again, with one side's nodes divided by skillRatio. The first
// game's tag skillTag holds what the other side scored.
const (
	skillEvery, skillRatio = 5, 4
	skillTag               = "StrongerScores"
)

// A player plays a run's games on one thread.
type player struct {
	*run
	engines [2]*engine.Engine
}

func newPlayer(r *run) *player {
	const bytesPerNode, leastBytes, mostBytes = 128, 1 << 18, 32 << 20
	tableBytes := int(max(min(r.Nodes, mostBytes/bytesPerNode)*bytesPerNode, leastBytes))
	p := &player{run: r}
	for side := range p.engines {
		p.engines[side] = engine.New(r.start.Variant(), &engine.Options{Values: r.Values, Network: r.Network, TableBytes: tableBytes})
	}
	return p
}

// play returns the game of a round, which depends on nothing else that was played.
func (p *player) play(ctx context.Context, round int) *pgn.Record {
	opened, seed := variant.NewGameFrom(p.startOf(round)), p.seedOf(round)
	sample.Open(ctx, p.engines[0], opened, seed)
	record := pgn.NewRecord(p.finish(ctx, opened.Clone(), [2]int64{p.Nodes, p.Nodes}, seed))
	record.Tags = append(record.Tags, pgn.Tags{
		{Name: "Event", Value: event}, {Name: "Round", Value: strconv.Itoa(round)},
		{Name: "White", Value: "fairy"}, {Name: "Black", Value: "fairy"}, {Name: event, Value: p.tag},
	}...)
	if round%skillEvery == 0 {
		stronger, nodes := p.handicap(round)
		again := p.finish(ctx, opened, nodes, seed)
		if outcome := again.Outcome(); outcome.Decided() {
			record.Tags.Set(skillTag, strconv.FormatFloat(outcome.Score(stronger), 'g', -1, 64))
		}
	}
	return record
}

// handicap returns the side that is the stronger when a round is played again, which each is in turn, and the nodes of both.
func (r *run) handicap(round int) (stronger board.Color, nodes [2]int64) {
	stronger = board.Color(round / skillEvery % 2)
	nodes[stronger], nodes[stronger.Other()] = r.Nodes, max(r.Nodes/skillRatio, 1)
	return stronger, nodes
}

// finish plays a game on, and claims any draw.
func (p *player) finish(ctx context.Context, g *variant.Game, nodes [2]int64, seed uint64) *variant.Game {
	const noise = 6                     // enough to part games that open alike
	const scramble = 0xbf58476d1ce4e5b9 // an odd number with mixed bits
	p.engines[0].Reset()
	p.engines[1].Reset()
	for ply := len(g.History()); ply < p.Plies && !g.Outcome().Decided() && ctx.Err() == nil; ply++ {
		side := g.Turn()
		if g.Outcome().Reason == variant.Waiting {
			_ = g.FlagFall(side) // there is no other board to wait for
			break
		}
		result, err := p.engines[side].Search(ctx, g, engine.Limits{Nodes: nodes[side], Noise: noise, Seed: seed * scramble})
		if err != nil { // there are too many moves
			break
		}
		_ = g.Play(result.Move()) // it is legal
		if claims := g.Claims(); len(claims) > 0 {
			_ = g.Claim(claims[0])
		}
	}
	return g
}
