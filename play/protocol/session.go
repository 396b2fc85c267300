package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"sync"
	"time"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/shelf"
)

// A session is what the protocols share: a game, an engine, and any search that is running.
type session struct {
	ctx   context.Context
	name  string
	games *shelf.Shelf
	first *variant.Variant // that of a new game; nil after UCI was given an unknown one
	game  *variant.Game    // nil after a bad position or variant
	settings
	evaluation

	engine   *engine.Engine // nil until it is first needed
	madeFor  *variant.Variant
	madeWith engine.Options
	search   *search // nil unless one is running

	dialect  dialect
	waiting  []string // the commands that are yet to be obeyed
	quitting bool

	mutex sync.Mutex // for the output, which a search writes to as well
	out   io.Writer
	err   error
}

// A search runs on a goroutine of its own.
type search struct {
	stop    context.CancelFunc
	done    chan outcome
	endless bool // it has no limit, and keeps its result until it is stopped
}

// An outcome is what a search returned.
type outcome struct {
	engine.Result
	err error
}

func newSession(ctx context.Context, out io.Writer, opts *ServeOptions) *session {
	games := cmp.Or(opts.Games, new(shelf.Shelf)).Clone()
	s := &session{ctx: ctx, name: cmp.Or(opts.Name, "fairy"), games: games, first: opts.Variant, out: out}
	s.network = opts.Network
	for _, option := range s.numbers() {
		*option.value = option.usual
	}
	return s
}

// open begins the first game, which is a protocol's usual one unless another was asked for.
func (s *session) open(usual string) {
	if s.first == nil {
		s.first, _ = catalog.Lookup(usual) // it has them all
	}
	s.game = variant.NewGame(s.first)
}

// say writes a line, in which no text from outside can begin another.
func (s *session) say(format string, args ...any) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err == nil {
		_, s.err = io.WriteString(s.out, printable.Line(fmt.Sprintf(format, args...))+"\n")
	}
}

func (s *session) failure() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.err
}

// prepare makes the engine for the game's variant and the settings, unless it has been.
func (s *session) prepare() {
	if s.game == nil {
		return
	}
	v, opts := s.game.Variant(), s.engineOptions()
	opts.Network = s.networkFor(v)
	if v != s.madeFor || opts.Network != s.madeWith.Network || !reflect.DeepEqual(opts, s.madeWith) {
		s.engine = nil // so that the two tables need not fit at once
		s.engine, s.madeFor, s.madeWith = engine.New(v, &opts), v, opts
	}
}

// resetEngine makes any engine forget its earlier searches.
func (s *session) resetEngine() {
	if s.engine != nil {
		s.engine.Reset()
	}
}

var errNoPosition = errors.New("there is no position, as the last one or its variant was refused")

// withSettings returns the limits of a search as the settings change them.
func (s *session) withSettings(limits engine.Limits) engine.Limits {
	limits.Lines = s.lines
	if limits.Clock > 0 {
		limits.Clock = max(limits.Clock-s.moveOverhead(), time.Millisecond)
		limits.Increment = max(limits.Increment-s.moveOverhead(), 0)
	}
	return limits
}

// start begins a search of the game.
func (s *session) start(limits engine.Limits, endless bool) {
	s.prepare()
	limits = s.withSettings(limits)
	limits.Seed = rand.Uint64()
	ctx, stop := context.WithCancel(s.ctx)
	run := &search{stop: stop, done: make(chan outcome, 1), endless: endless}
	s.search = run
	e, g, err := s.engine, s.game.Clone(), s.misfit
	go func() {
		var result engine.Result
		if err == nil {
			result, err = e.Search(ctx, g, limits)
		}
		if endless {
			<-ctx.Done()
		}
		run.done <- outcome{result, err}
	}()
}

// finished returns the channel of the running search's result, or nil.
func (s *session) finished() chan outcome {
	if s.search == nil {
		return nil
	}
	return s.search.done
}

func (s *session) finish(found outcome) {
	s.search.stop()
	s.search = nil
	s.dialect.conclude(found)
}

// hurry ends the running search, and acts on its result.
func (s *session) hurry() {
	s.search.stop()
	s.finish(<-s.search.done)
}

// abandon ends any search, and ignores its result.
func (s *session) abandon() {
	if s.search != nil {
		s.search.stop()
		<-s.search.done
		s.search = nil
	}
}

// spell returns the text of some moves from a position, which it leaves as it was.
func spell(p *variant.Position, moves []variant.Move, text func(*variant.Position, variant.Move) string) []string {
	var texts []string
	p = p.Clone()
	for _, m := range moves {
		texts = append(texts, text(p, m))
		p.PlayUnchecked(m)
	}
	return texts
}

func coordinates(p *variant.Position, m variant.Move) string {
	return string(p.AppendCoordinates(nil, m))
}

// movesBy counts the moves that a side has made in a game, leaving out the game's first few.
func movesBy(g *variant.Game, side board.Color, skip int) (n int) {
	plies := g.Plies()
	for i := skip; i < len(plies)-1; i++ {
		if plies[i].Turn == side {
			n++
		}
	}
	return n
}
