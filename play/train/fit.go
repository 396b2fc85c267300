package train

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/fairy/fairy/play/internal/network"
)

// A fitter brings a network nearer to the targets of samples, by AdamW. Each fit goes on from the last.
//
// All the rows of one thing are the sum of a row that they share and one of their own, and only the latter decays. So what is
// learned of a piece on one square carries over to the others, until the games show that they differ.
type fitter struct {
	layout  *network.Layout
	random  *rand.Rand
	weights weights      // as they are used, with what is shared added in
	own     []learnedRow // by row
	shared  []learnedRow // by thing
	output  [2]learnedRow
	base    learned
	slopes  []weights // by thread
	steps   int
}

// weights are a network's, or the slopes of the loss by each of them.
type weights struct {
	rows   []network.FloatRow
	output [2]network.FloatRow
	base   float32
}

// A learned is a weight, with the running means of its slope and of the square of that.
type learned struct{ weight, mean, square float32 }

type learnedRow [network.Width]learned

func newFitter(from *network.Net, o Options) *fitter {
	const bias, sharedSpread, ownSpread, outputSpread = 0.4, 0.04, 0.02, 0.1
	l := from.Layout
	f := &fitter{
		layout: l, random: rand.New(rand.NewPCG(o.Seed, 1)), own: make([]learnedRow, l.Rows), shared: make([]learnedRow, l.Things),
		slopes: make([]weights, min(o.Threads, mostFitting)), base: learned{weight: float32(from.Base) / network.BaseUnit},
	}
	for i := range f.slopes {
		f.slopes[i].rows = make([]network.FloatRow, l.Rows)
	}
	f.weights.rows = make([]network.FloatRow, l.Rows)
	if from.Header.Kept > 0 {
		f.resume(from)
		return f
	}
	for i := range network.Width {
		for thing := range f.shared {
			f.shared[thing][i].weight = float32(f.random.NormFloat64() * sharedSpread)
		}
		for row := range f.own {
			f.own[row][i].weight = float32(f.random.NormFloat64() * ownSpread)
		}
		for _, row := range l.Biases() {
			f.own[row][i].weight = bias
		}
		f.output[0][i].weight = float32(f.random.NormFloat64() * outputSpread)
		f.output[1][i].weight = -f.output[0][i].weight
	}
	return f
}

// resume takes the weights of a network, and shares the mean of each thing's rows.
func (f *fitter) resume(from *network.Net) {
	l := f.layout
	for i := range network.Width {
		for row := range f.own {
			f.own[row][i].weight = float32(from.Rows[row][i]) / network.RowUnit
		}
		for thing := range f.shared {
			rows := f.own[thing*l.PerThing:][:l.Squares]
			var mean float32
			for row := range rows {
				mean += rows[row][i].weight / float32(len(rows))
			}
			f.shared[thing][i].weight = mean
			for row := range rows {
				rows[row][i].weight -= mean
			}
		}
		for side := range f.output {
			f.output[side][i].weight = float32(from.Output[side][i]) / network.OutputUnit
		}
	}
}

// mostFitting is the most threads that fit. Beyond it, adding up their slopes costs more than they save.
const mostFitting = 8

// A pick is a position of a dataset.
type pick struct{ game, index uint32 }

// fit returns a network after some time of fitting, or a few passes over the data if that is less.
func (f *fitter) fit(ctx context.Context, d *dataset, limit time.Duration, tell func()) *network.Net {
	const (
		mostPasses                            = 5
		firstRate                             = 0.004 // which falls to nothing
		decayPerPass                          = 2     // likewise
		leastBatch, mostBatch, batchesPerPass = 256, 4096, 100
	)
	picks := make([]pick, 0, d.positions)
	for game, s := range d.kept {
		for index := range s.all {
			picks = append(picks, pick{uint32(game), uint32(index)})
		}
	}
	size := min(max(len(picks)/batchesPerPass, leastBatch), mostBatch, len(picks))
	f.step(stride{})
	for began, seen, next := time.Now(), 0, 0; ctx.Err() == nil; seen, next = seen+size, next+size {
		progress := max(float64(time.Since(began))/float64(limit), float64(seen)/(mostPasses*float64(len(picks))))
		if progress >= 1 {
			break
		}
		if next+size > len(picks) {
			next = 0
		}
		for i := next; i < next+size; i++ { // which shuffles them as it goes
			j := i + f.random.IntN(len(picks)-i)
			picks[i], picks[j] = picks[j], picks[i]
		}
		f.inParts(size, func(thread, from, to int) {
			for _, p := range picks[next:][from:to] {
				f.weights.addSlopes(&f.slopes[thread], d.kept[p.game], int(p.index))
			}
		})
		f.steps++
		f.step(strideOf(firstRate*(1-progress), decayPerPass*(1-progress)*float64(size)/float64(len(picks)), f.steps, size))
		tell()
	}
	return f.rounded()
}

// inParts shares some numbers among the threads.
func (f *fitter) inParts(n int, do func(thread, from, to int)) {
	var group sync.WaitGroup
	for thread, threads := 0, len(f.slopes); thread < threads; thread++ {
		group.Add(1)
		go func() {
			defer group.Done()
			do(thread, n*thread/threads, n*(thread+1)/threads)
		}()
	}
	group.Wait()
}

// addSlopes adds those of one position's loss, which is the cross-entropy of its share of the point.
func (w *weights) addSlopes(slopes *weights, s *samples, index int) {
	p := &s.all[index]
	rows := [2][]uint16{s.rows[p.start:p.middle], s.rows[p.middle:p.end]}
	var sums [2]network.FloatRow
	output := w.base * p.base
	for side := range sums {
		network.Gather(&sums[side], w.rows, rows[side])
		output += network.Activate(&sums[side], &w.output[side])
	}
	slope := float32(shareOf(float64(output))) - p.target
	slopes.base += slope * p.base
	for side := range sums {
		network.Derive(&sums[side], &w.output[side], &slopes.output[side], slope)
		network.Scatter(&sums[side], slopes.rows, rows[side])
	}
}

// A stride is how far one step of AdamW goes. The zero stride changes no weight.
type stride struct {
	rate, scale, decay float32
}

// The running means keep so much at each step.
const meanKept, squareKept = 0.9, 0.99

func strideOf(rate, decay float64, steps, batch int) stride {
	unbiased := math.Sqrt(1-math.Pow(squareKept, float64(steps))) / (1 - math.Pow(meanKept, float64(steps)))
	return stride{rate: float32(rate * unbiased), scale: 1 / float32(batch), decay: float32(decay)}
}

func (l *learned) follow(slope float32, s stride, limit float32) {
	const faint = 4e-6  // a slope that is taken for noise
	const floor = 1e-20 // which keeps the means from the slow numbers next to zero
	slope *= s.scale
	l.mean = meanKept*l.mean + (1-meanKept)*slope + floor
	l.square = squareKept*l.square + (1-squareKept)*slope*slope + floor
	l.weight -= s.rate*l.mean/(float32(math.Sqrt(float64(l.square)))+faint) + s.decay*l.weight
	if l.weight > limit {
		l.weight = limit
	} else if l.weight < -limit {
		l.weight = -limit
	}
}

// step follows the slopes that the threads have found, clears them, and brings the weights up to date.
func (f *fitter) step(s stride) {
	const mostRow, mostOutput, mostBase = 2, float32(network.MostOutput) / network.OutputUnit, 4
	l, lasting := f.layout, stride{rate: s.rate, scale: s.scale}
	f.inParts(l.Things, func(_, from, to int) {
		for thing := from; thing < to; thing++ {
			var total network.FloatRow
			first := thing * l.PerThing
			for row := first; row < first+l.PerThing; row++ {
				slope := f.stepRow(row, s, mostRow)
				for i := 0; row < first+l.Squares && i < network.Width; i++ {
					total[i] += slope[i]
				}
			}
			for i := range total {
				f.shared[thing][i].follow(total[i], lasting, mostRow)
			}
			for row := first; row < first+l.Squares; row++ {
				for i := range total {
					f.weights.rows[row][i] += f.shared[thing][i].weight
				}
			}
		}
	})
	for row := l.Things * l.PerThing; row < l.Rows; row++ {
		f.stepRow(row, lasting, mostRow)
	}
	var total weights
	for thread := range f.slopes {
		slopes := &f.slopes[thread]
		for i := range network.Width {
			total.output[0][i] += slopes.output[0][i]
			total.output[1][i] += slopes.output[1][i]
		}
		total.base += slopes.base
		*slopes = weights{rows: slopes.rows}
	}
	for side := range f.output {
		for i := range network.Width {
			f.output[side][i].follow(total.output[side][i], lasting, mostOutput)
			f.weights.output[side][i] = f.output[side][i].weight
		}
	}
	f.base.follow(total.base, lasting, mostBase)
	f.weights.base = f.base.weight
}

// stepRow is step for a row's own weights. It returns their slopes.
func (f *fitter) stepRow(row int, s stride, limit float32) (total network.FloatRow) {
	for thread := range f.slopes {
		for i, slope := range &f.slopes[thread].rows[row] {
			total[i] += slope
		}
		f.slopes[thread].rows[row] = network.FloatRow{}
	}
	own, used := &f.own[row], &f.weights.rows[row]
	for i := range own {
		own[i].follow(total[i], s, limit)
		used[i] = own[i].weight
	}
	return total
}

// rounded returns the weights as a network, with no header.
func (f *fitter) rounded() *network.Net {
	n := network.New(f.layout, network.NewHeader(f.layout.Variant, f.layout.Sight))
	round := func(x, unit float32) int16 { return int16(math.Round(float64(x * unit))) }
	for i := range network.Width {
		for row := range n.Rows {
			n.Rows[row][i] = round(f.weights.rows[row][i], network.RowUnit)
		}
		for side := range n.Output {
			n.Output[side][i] = round(f.weights.output[side][i], network.OutputUnit)
		}
	}
	n.Base = int32(round(f.weights.base, network.BaseUnit))
	return n
}
