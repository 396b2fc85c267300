package train

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/variant"
)

// A game is one of self-play.
type game struct {
	id     uint64 // which chose its opening
	start  *variant.Position
	moves  []variant.Move
	scores []engine.Score // of its last moves, each for the side that made it; the others are its opening
	result variant.Result

	samples *samples // unless it has no layout to be seen by
}

// An arena has two networks play games, which are numbered from 0. Each even one shares its opening with the next.
type arena struct {
	v       *variant.Variant
	options Options
	players [2]*engine.Network
	layout  *network.Layout // or nil
	seed    uint64
	next    func(n int) (plays, goesOn bool)
	end     time.Time // unless zero, when games that are not over are given up

	mutex sync.Mutex
	taken int
}

const scramble = 0x9e3779b97f4a7c15 // an odd number with mixed bits

func (a *arena) idOf(n int) uint64 { return a.seed*scramble + uint64(n) }

// take returns the number of a game to play, or -1.
func (a *arena) take() int {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for ; ; a.taken++ {
		switch plays, goesOn := a.next(a.taken); {
		case !goesOn:
			return -1
		case plays:
			a.taken++
			return a.taken - 1
		}
	}
}

// run plays the games, and hands each over as it ends, one at a time.
func (a *arena) run(ctx context.Context, keep func(*game) error) (scores sample.Pairs, err error) {
	group, running := errgroup.WithContext(ctx)
	if !a.end.IsZero() {
		var stop context.CancelFunc
		running, stop = context.WithDeadline(running, a.end)
		defer stop()
	}
	for range a.options.Threads {
		group.Go(func() error {
			t := a.newTable()
			for n := a.take(); n >= 0; n = a.take() {
				g, score := t.play(running, n)
				if running.Err() != nil { // the game may have been cut short
					return ctx.Err()
				}
				a.mutex.Lock()
				scores.Add(n/2, score, g.key()+uint64(n%2))
				err := keep(g)
				a.mutex.Unlock()
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	err = group.Wait()
	return scores, err
}

// A table is where one thread plays.
type table struct {
	*arena
	engines [2]*engine.Engine
	sampler *sampler
}

func (a *arena) newTable() *table {
	const bytesPerNode, leastBytes, mostBytes = 128, 1 << 17, 4 << 20
	t := &table{arena: a}
	tableBytes := int(max(min(a.options.Nodes, mostBytes/bytesPerNode)*bytesPerNode, leastBytes))
	for i, player := range a.players {
		t.engines[i] = engine.New(a.v, &engine.Options{Network: player, TableBytes: tableBytes})
	}
	if a.layout != nil {
		t.sampler = newSampler(a.layout)
	}
	return t
}

// open returns a game after a few moves that are poor enough to show the players many sorts of position.
func (t *table) open(ctx context.Context, seed uint64) *variant.Game {
	const leastPlies, morePlies, blindOneIn, noise, nodes = 6, 5, 4, 120, 100
	random, g := rand.New(rand.NewPCG(seed, 0)), variant.NewGameFrom(t.v.RandomStart(seed))
	t.engines[1].Reset()
	for range leastPlies + random.IntN(morePlies) {
		result, err := t.engines[1].Search(ctx, g, engine.Limits{Nodes: nodes, Noise: noise, Seed: random.Uint64()})
		if err != nil {
			break
		}
		m := result.Move()
		if moves := g.LegalMoves(); random.IntN(blindOneIn) == 0 {
			m = moves[random.IntN(len(moves))]
		}
		_ = g.Play(m) // it is legal
		if g.IsOver() {
			_ = g.Undo() // there is a move to undo
		}
	}
	return g
}

// play returns a game, and the first player's score in it. It ends as soon as a win is forced.
func (t *table) play(ctx context.Context, n int) (_ *game, score float64) {
	const (
		noise                     = 6 // enough to part games that open alike
		leastPlies, pliesPerPiece = 300, 8
		lopsided, hurry           = 900, 3 // with such a lead, it searches so many times less
	)
	g, first := t.open(ctx, t.idOf(n/2*2)), board.Color(n%2)
	played := &game{id: t.idOf(n), start: g.Start()}
	plies := max(leastPlies, pliesPerPiece*(played.start.Total(board.White)+played.start.Total(board.Black)))
	limits := engine.Limits{Nodes: t.options.Nodes, Noise: noise, Seed: played.id * scramble}
	t.engines[0].Reset()
	t.engines[1].Reset()
	for len(played.scores) < plies && played.result == variant.Undecided && ctx.Err() == nil {
		mover := g.Turn()
		result, err := search(ctx, t.engines[mover^first], g, limits)
		if err != nil { // there are too many moves, or it waits for a piece
			break
		}
		found := result.Lines[0].Score
		played.scores = append(played.scores, found)
		_ = g.Play(result.Move()) // it is legal
		if claims := g.Claims(); len(claims) > 0 {
			_ = g.Claim(claims[0])
		}
		played.result = g.Outcome().Result
		if played.result == variant.Undecided && found.Mate() > 0 {
			played.result = variant.Win(mover)
		}
		limits.Nodes = t.options.Nodes
		if max(found, -found) > lopsided {
			limits.Nodes = max(limits.Nodes/hurry, 1)
		}
	}
	played.moves = g.History()
	if t.sampler != nil {
		played.samples = t.sampler.samplesOf(played)
	}
	return played, variant.Outcome{Result: played.result}.Score(first)
}

// search takes a limit of nodes as a mean, and stops at the end of a depth. What a small search has found in the middle
// of one is much worse, and most of all if that is the first.
func search(ctx context.Context, e *engine.Engine, g *variant.Game, limits engine.Limits) (engine.Result, error) {
	const leastDepth, mostTimes = 2, 10
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	enough := limits.Nodes / 2
	limits.Nodes *= mostTimes
	limits.Progress = func(r engine.Result) {
		if r.Nodes >= enough && r.Depth >= leastDepth {
			stop()
		}
	}
	return e.Search(ctx, g, limits)
}

// key returns a number that is alike for games that repeat each other.
func (g *game) key() (key uint64) {
	for _, m := range g.moves {
		key = (key*board.SquareLimit+uint64(m.From()))*scramble + uint64(m.To())
	}
	return key
}
