package train

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
)

// A training is one Run. In each round it fits a network to all the games so far, and then has that play the best one.
// Those games decide whether it is kept, and are the next round's new data.
type training struct {
	Options
	v       *variant.Variant
	best    *network.Net
	data    *dataset
	fitter  *fitter
	log     *gameLog
	began   time.Time // as if the time that the file has had were just before now
	matches uint64    // so far in this run
}

func newTraining(ctx context.Context, v *variant.Variant, o Options) (*training, error) {
	best, err := readOrBegin(v, o.File)
	if err != nil {
		return nil, err
	}
	t := &training{Options: o, v: v, best: best, data: new(dataset), fitter: newFitter(best, o)}
	reader, seen := newSampler(best.Layout), map[uint64]bool{}
	learn := func(g *game) {
		if !seen[g.id] {
			seen[g.id] = true
			t.data.add(reader.samplesOf(g))
		}
		o.Progress(fmt.Sprintf("reading game %d", len(seen)), 0, 1)
	}
	t.log, err = openLog(ctx, o.PGN, v, learn)
	if err != nil {
		return nil, err
	}
	for _, path := range o.From {
		if err := readGames(ctx, path, v, learn); err != nil {
			return nil, errors.Join(err, t.log.close())
		}
	}
	t.began = time.Now().Add(-time.Duration(best.Header.Seconds * float64(time.Second)))
	return t, nil
}

func (t *training) left() time.Duration { return t.Time - time.Since(t.began) }

func (t *training) tell(work string) {
	const whole = 1000
	t.Progress(work, min(int(whole*float64(time.Since(t.began))/float64(t.Time)), whole), whole)
}

func (t *training) train(ctx context.Context) error {
	const (
		usualRound              = time.Minute // of one thread, which plays enough games to tell a gain of 5%
		leastRounds, mostRounds = 3, 10
		fittingShare            = 4  // one part in so many of a round, at most
		lastShare               = 25 // and of the whole, for the match against the untrained evaluation
	)
	if err := t.save(); err != nil { // which shows at once whether it can be written
		return err
	}
	last := t.Time / lastShare
	length := (t.Time - last) / min(max(t.Time/usualRound*time.Duration(t.Threads), leastRounds), mostRounds)
	hasTime := func() bool { return t.left()-last > length/fittingShare }
	var unused error
	if len(t.From) > 0 && !hasTime() {
		had := time.Since(t.began).Round(time.Second)
		unused = fmt.Errorf("the network has had %v, which leaves no time to learn from further games: give it more in all", had)
	}
	for hasTime() {
		end := time.Now().Add(length)
		if rest := t.left() - last; rest < length*3/2 {
			end = time.Now().Add(rest)
		}
		challenger := t.best
		if t.data.positions > 0 {
			challenger = t.fitter.fit(ctx, t.data, length/fittingShare, func() { t.tell("fitting") })
		}
		if err := t.challenge(ctx, challenger, end); err != nil {
			return err
		}
	}
	if h := &t.best.Header; h.Kept > 0 && h.Games == 0 {
		score, games, err := t.match(ctx, [2]*engine.Network{forEngine(t.best), nil}, time.Now().Add(last), "the last match")
		if err != nil {
			return err
		}
		h.Score, h.Games = [3]float64{score.Value, score.Low, score.High}, games
	}
	return errors.Join(unused, t.save())
}

// challenge has a network play the best until some time, and keeps it if it wins. To replace the untrained evaluation,
// its whole interval must show that. A later one has learned from more than the best has, so it gets the benefit of the doubt.
func (t *training) challenge(ctx context.Context, challenger *network.Net, end time.Time) error {
	h := t.best.Header
	score, games, err := t.match(ctx, [2]*engine.Network{forEngine(challenger), forEngine(t.best)}, end, "self-play")
	if err != nil {
		return errors.Join(err, t.save())
	}
	if challenger == t.best {
		return t.save()
	}
	isKept := score.Low > 0.5 || score.Value > 0.5 && h.Kept > 0
	h.Rounds++
	if isKept {
		h.Score, h.Games = [3]float64{}, 0
		if h.Kept == 0 { // the best was the untrained evaluation
			h.Score, h.Games = [3]float64{score.Value, score.Low, score.High}, games
		}
		h.Kept++
		t.best = challenger
	}
	t.best.Header = h
	if t.Round != nil && games > 0 {
		t.Round(score, games, isKept)
	}
	return t.save()
}

// match plays until some time, learns from the games, and returns the first player's score.
func (t *training) match(ctx context.Context, players [2]*engine.Network, end time.Time, work string) (match.Estimate, int, error) {
	t.matches++
	a := &arena{v: t.v, options: t.Options, players: players, layout: t.best.Layout, end: end}
	a.seed = t.Seed<<32 + uint64(t.data.games)<<8 + t.matches // which a run that goes on does not repeat
	a.next = func(int) (plays, goesOn bool) { return true, true }
	scores, err := a.run(ctx, func(g *game) error {
		t.data.add(g.samples)
		t.tell(fmt.Sprintf("%s, %d games", work, t.data.games))
		return t.log.add(g)
	})
	var score match.Estimate
	score.Value, score.Low, score.High = scores.Share()
	return score, scores.Games, err
}

// save replaces the file in one step, so that a kill leaves it whole.
func (t *training) save() error {
	t.best.Header.Seconds = time.Since(t.began).Round(time.Millisecond).Seconds()
	if t.File == "" {
		return nil
	}
	draft := t.File + ".new"
	if err := os.WriteFile(draft, t.best.Bytes(), 0o666); err != nil {
		return err
	}
	return os.Rename(draft, t.File)
}
