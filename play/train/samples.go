package train

import (
	"math"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/variant"
)

// samples are the positions of one game that a network learns from.
type samples struct {
	rows []uint16
	all  []position
}

// A position is one of those, as the side to move sees it.
type position struct {
	start, middle, end uint32  // of its rows, and then the other side's
	base               float32 // the untrained evaluation, in the network's units
	target             float32 // the share of the point that it is worth
}

func (s *samples) bytes() int {
	const positionBytes = 20 + 8 // with its place in an order
	return 2*len(s.rows) + positionBytes*len(s.all)
}

// A sampler makes games into samples, for one goroutine.
type sampler struct {
	layout    *network.Layout
	scout     *network.Scout
	untrained *engine.Engine
	scratch   samples
}

func newSampler(l *network.Layout) *sampler {
	return &sampler{layout: l, scout: network.NewScout(l.Variant), untrained: engine.New(l.Variant, &engine.Options{TableBytes: 1})}
}

// hopeless is a lead, in hundredths of a pawn, that there is nothing to learn from.
const hopeless = 5000

func isHopeless(score engine.Score) bool { return max(score, -score) >= hopeless }

func isNoisy(m variant.Move) bool { return m.Is(variant.Capture | variant.Promotion) }

// shareOf turns an output into a share of the point.
func shareOf(output float64) float64 { return 1 / (1 + math.Exp(-output)) }

// samplesOf returns the positions of a game that are as calm as those that a search evaluates, or all if it has few such.
func (s *sampler) samplesOf(g *game) *samples {
	const fewOneIn = 5
	p, opening := g.start.Clone(), len(g.moves)-len(g.scores)
	takesAll := fewOneIn*len(slices.DeleteFunc(slices.Clone(g.moves), isNoisy)) < len(g.moves)
	movers, plies := make([]board.Color, 0, len(g.scores)), make([]int, 0, len(g.scores))
	found := &s.scratch
	found.rows, found.all = found.rows[:0], found.all[:0]
	for i, m := range g.moves {
		if i >= opening {
			movers = append(movers, p.Turn())
		}
		if i >= opening && !p.InCheck() && (takesAll || !isNoisy(m)) && !isHopeless(g.scores[i-opening]) {
			s.add(p)
			plies = append(plies, i-opening)
		}
		p.PlayUnchecked(m)
	}
	targets := targetsOf(g, movers)
	for i, ply := range plies {
		found.all[i].target = float32(targets[ply])
	}
	return &samples{slices.Clone(found.rows), slices.Clone(found.all)}
}

func (s *sampler) add(p *variant.Position) {
	found := &s.scratch
	one := position{start: uint32(len(found.rows)), base: float32(s.untrained.Evaluate(p)) / network.Centipawns}
	rows, middle := s.layout.AppendRows(found.rows, p, s.scout.Activities(p))
	found.rows, one.middle, one.end = rows, uint32(middle), uint32(len(rows))
	found.all = append(found.all, one)
}

// targetsOf returns what each searched position was worth to its mover: a mean of its own score, the later ones and the
// result, in which each ply counts a little less than the one before. This is TD(λ).
func targetsOf(g *game, movers []board.Color) []float64 {
	const lambda = 0.7
	targets, later := make([]float64, len(g.scores)), variant.Outcome{Result: g.result}.Score(board.White)
	forWhite := func(share float64, i int) float64 {
		if movers[i] == board.Black {
			return 1 - share
		}
		return share
	}
	for i, score := range slices.Backward(g.scores) {
		own := forWhite(shareOf(float64(score)/network.Centipawns), i)
		if i == len(g.scores)-1 && g.result == variant.Undecided {
			later = own
		}
		later = (1-lambda)*own + lambda*later
		targets[i] = forWhite(later, i)
	}
	return targets
}

// A dataset is the samples of the latest games, as many as fit in some memory.
type dataset struct {
	games     int // that were ever added
	kept      []*samples
	positions int
	bytes     int
}

func (d *dataset) add(s *samples) {
	const mostBytes = 512 << 20
	d.games++
	d.kept, d.positions, d.bytes = append(d.kept, s), d.positions+len(s.all), d.bytes+s.bytes()
	for d.bytes > mostBytes {
		oldest := d.kept[0]
		d.kept[0] = nil
		d.kept, d.positions, d.bytes = d.kept[1:], d.positions-len(oldest.all), d.bytes-oldest.bytes()
	}
}
