// Package match plays two engines against each other, with the library as referee, and gives
// the score with its interval.
package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/sample"
	"github.com/fairy/fairy/variant"
)

const usualGames, usualSequentialGames, usualPlies = 100, 100_000, 600

// Options adjust [Run]. A nil pointer means the defaults.
type Options struct {
	// Games is how many are played, up to ten million. The default is 100. Each opening is played
	// twice, with the colours changed: the first entrant is White in the odd rounds.
	Games int
	// Threads is how many are played at once. The default is 1.
	Threads int
	// Plies is the length at which a game is left unfinished. The default is 600.
	Plies int
	// Seed chooses the openings.
	Seed uint64
	// SameStart keeps a variant that shuffles its start to the position given, if that is its set-up.
	SameStart bool
	// SPRT, unless nil, ends the match as soon as that test has a verdict. Games is then the most, and its default 100,000.
	SPRT *SPRT

	// File, unless empty, is the path of a PGN file to which the games are added as they end. No other
	// match or playtest can have it meanwhile. A game that cannot be written whole is left out.
	File string
	// Played, unless nil, is called with each game as it ends, by one goroutine at a time. The record
	// has the tags Round, White and Black. The fault, unless nil, says who forfeited and why. An error
	// ends the match.
	Played func(record *pgn.Record, fault error) error
}

// A Result is how the first entrant did.
type Result struct {
	Wins, Draws, Losses, Unfinished int
	// Score is its share of the points, with half for an unfinished game. The two games of an
	// opening count as one sample, and pairs that repeat each other widen the interval.
	Score Estimate
	// Verdict is that of any SPRT: "H1" for its Elo1, "H0" for its Elo0, or "" if the games did not settle it. LLR is the
	// logarithm of its likelihood ratio then. The interval of Score does not allow for a match's having stopped so.
	Verdict string
	LLR     float64
	// Warnings tell of a file whose last game had been cut off, and of an entrant that on average
	// took longer for a move than it was given.
	Warnings []string
}

// Run plays a match from a position. If that is the set-up of a variant that shuffles it, each
// opening has a start of its own. A draw is claimed as soon as it can be. A player that
// crashes, hangs, oversteps its time by a second or moves illegally loses that game. With an
// error, the result is of the games so far.
func Run(ctx context.Context, start *variant.Position, first, second Entrant, opts *Options) (_ Result, err error) {
	m := &match{entrants: [2]Entrant{first, second}, Options: *cmp.Or(opts, new(Options))}
	if m.SPRT != nil {
		m.Games = cmp.Or(m.Games, usualSequentialGames)
	}
	m.Games, m.Plies = cmp.Or(m.Games, usualGames), cmp.Or(m.Plies, usualPlies)
	switch {
	case start == nil || start.Variant() == nil:
		return Result{}, variant.ErrNoVariant
	case first.Start == nil || second.Start == nil || m.Games < 0 || m.Games > sample.MostGames:
		return Result{}, fmt.Errorf("a match needs two entrants, and up to %d games", sample.MostGames)
	case m.SPRT != nil && !m.SPRT.isSound():
		return Result{}, fmt.Errorf("an SPRT needs Elo0 below Elo1, and both from %d to %d", -mostElo, mostElo)
	case start.Outcome().Decided():
		return Result{}, fmt.Errorf("%w: %v", variant.ErrGameOver, start.Outcome())
	}
	if m.File != "" {
		m.records, err = openRecords(m.File)
		if err != nil {
			return Result{}, err
		}
		defer func() { err = errors.Join(err, m.records.file.Close()) }()
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(max(m.Threads, 1), m.Games) {
		start := start.Clone()
		group.Go(func() error { return m.work(ctx, start) })
	}
	err = group.Wait()
	m.result.Score.Value, m.result.Score.Low, m.result.Score.High = m.pairs.Share()
	m.result.Warnings = m.warnings()
	return m.result, err
}

type match struct {
	Options
	entrants  [2]Entrant
	lastRound atomic.Int64 // that a thread has taken
	isSettled atomic.Bool  // by the SPRT

	mutex   sync.Mutex
	result  Result
	paces   [2]pace
	pairs   sample.Pairs
	records *records // nil without a File
}

// A round is a game's number, from 1.
type round int

// opening returns the number, from 0, of the opening that the round shares with another.
func (r round) opening() int { return int(r-1) / 2 }

// firstsSide returns the side that the first entrant plays. As an index, it is also the entrant who plays White.
func (r round) firstsSide() board.Color { return board.Color((r - 1) % 2) }

func (m *match) warnings() (warnings []string) {
	const slack = 5 * time.Millisecond // beside a quarter of the time given
	if m.records != nil && m.records.wasCutOff {
		warnings = append(warnings, fmt.Sprintf("the last game of %s was cut off, and is now marked as unfinished", m.File))
	}
	for i, e := range m.entrants {
		given, took := e.Limits.Time, m.paces[i].mean()
		if given > 0 && took > given+given/4+slack {
			took = took.Round(time.Millisecond)
			warnings = append(warnings, fmt.Sprintf("%s took %v a move, where it was given %v", e.Name, took, given))
		}
	}
	return warnings
}

// work starts a player for each entrant, and has them play rounds until none is left.
func (m *match) work(ctx context.Context, start *variant.Position) (err error) {
	const openersTableBytes = 1 << 16
	var seats [2]seat
	for i, entrant := range m.entrants {
		seats[i].Player, err = entrant.Start(ctx, start.Variant())
		if err != nil {
			return err
		}
		if closer, ok := seats[i].Player.(io.Closer); ok {
			defer func() { err = errors.Join(err, closer.Close()) }()
		}
	}
	opener := engine.New(start.Variant(), &engine.Options{TableBytes: openersTableBytes})
	for {
		r := round(m.lastRound.Add(1))
		if int(r) > m.Games || m.isSettled.Load() {
			return nil
		}
		g := m.open(ctx, r, start, opener)
		fault := m.play(ctx, r, g, &seats)
		if err := ctx.Err(); err != nil { // the game may have been cut short
			return err
		}
		if err := m.keep(r, g, fault, &seats); err != nil {
			return err
		}
	}
}

// seed returns the nth of a series of seeds, which those of other matches do not overlap.
func (m *match) seed(n int) uint64 { return m.Seed<<32 + uint64(n) }

// open returns a round's game after its opening.
func (m *match) open(ctx context.Context, r round, start *variant.Position, opener *engine.Engine) *variant.Game {
	seed := m.seed(r.opening())
	if !m.SameStart && start.IsStart() {
		start = start.Variant().RandomStart(seed)
	}
	g := variant.NewGameFrom(start)
	sample.Open(ctx, opener, g, seed)
	return g
}

// play has a round's game played on, and returns any fault that decided it.
func (m *match) play(ctx context.Context, r round, g *variant.Game, seats *[2]seat) (fault error) {
	for i := range seats {
		seats[i].reset(m.entrants[i].Limits, m.seed(len(seats)*int(r-1)+i))
	}
	white, black := &seats[r.firstsSide()], &seats[r.firstsSide().Other()]
	fault = referee(ctx, g, [2]*seat{white, black}, m.Plies)
	for i := range seats {
		if player, ok := seats[i].Player.(finisher); ok && ctx.Err() == nil {
			player.Finish(ctx, g)
		}
	}
	return fault
}

// keep counts a game that has been played, writes it to any file, and tells of it.
func (m *match) keep(r round, g *variant.Game, fault error, seats *[2]seat) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.count(r, g)
	for i, s := range seats {
		m.paces[i].add(s.pace)
	}
	names := [2]string{
		board.White: printable.Line(m.entrants[r.firstsSide()].Name),
		board.Black: printable.Line(m.entrants[r.firstsSide().Other()].Name),
	}
	record := pgn.NewRecord(g)
	record.Tags = append(record.Tags,
		pgn.Tag{Name: "Round", Value: strconv.Itoa(int(r))},
		pgn.Tag{Name: "White", Value: names[board.White]},
		pgn.Tag{Name: "Black", Value: names[board.Black]})
	if m.records != nil {
		if err := m.records.add(record); err != nil {
			return err
		}
	}
	if m.Played == nil {
		return nil
	}
	if fault != nil {
		fault = fmt.Errorf("%s forfeits in %v: %w", names[g.Turn()], g.Position(), fault)
	}
	return m.Played(record, fault)
}

func (m *match) count(r round, g *variant.Game) {
	const scramble = 0x9e3779b97f4a7c15 // an odd number with mixed bits
	side, outcome := r.firstsSide(), g.Outcome()
	switch outcome.Result {
	case variant.Win(side):
		m.result.Wins++
	case variant.Win(side.Other()):
		m.result.Losses++
	case variant.Draw:
		m.result.Draws++
	default:
		m.result.Unfinished++
	}
	key := uint64(side)
	for _, ply := range g.Plies() {
		key = key*scramble + ply.Hash
	}
	m.pairs.Add(r.opening(), outcome.Score(side), key)
	if m.SPRT != nil && m.result.Verdict == "" {
		m.result.LLR, m.result.Verdict = m.SPRT.judge(&m.pairs)
		m.isSettled.Store(m.result.Verdict != "")
	}
}
