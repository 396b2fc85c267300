package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"sync"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

// The limits of the options.
const (
	maxMegabytes = 2047 // so that the bytes fit an int on any platform
	maxLines     = 500
)

// A session is what the two protocols share: a game, an engine, and any search that is running.
type session struct {
	ctx     context.Context
	name    string
	games   *shelf.Shelf
	first   *variant.Variant
	game    *variant.Game // nil after a bad position
	options engine.Options
	lines   int

	engine  *engine.Engine
	madeFor *variant.Variant // nil if the options have changed since
	search  *search

	dialect  dialect
	waiting  []string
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

type outcome struct {
	engine.Result
	err error
}

func newSession(ctx context.Context, out io.Writer, opts *ServeOptions) *session {
	s := &session{ctx: ctx, name: cmp.Or(opts.Name, "fairy"), games: opts.Games.Clone(), first: opts.Variant, lines: 1, out: out}
	if s.first == nil {
		s.first = variant.MustCompile(variant.Orthodox())
	}
	s.game = variant.NewGame(s.first)
	return s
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

// prepare makes the engine for the game's variant, unless it has been.
func (s *session) prepare() {
	if v := s.game.Variant(); v != nil && v != s.madeFor {
		s.engine = nil // so that the two tables need not fit at once
		s.engine, s.madeFor = engine.New(v, &s.options), v
	}
}

func (s *session) start(limits engine.Limits, endless bool) {
	s.prepare()
	ctx, stop := context.WithCancel(s.ctx)
	run, e, g := &search{stop, make(chan outcome, 1), endless}, s.engine, s.game.Clone()
	s.search, limits.Lines, limits.Seed = run, s.lines, rand.Uint64()
	go func() {
		result, err := e.Search(ctx, g, limits)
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

// setNumber sets one of the options that are numbers, by its name in lower case.
func (s *session) setNumber(name, value string) error {
	option, known := map[string]struct {
		target             *int
		least, most, scale int
	}{
		"hash": {&s.options.TableBytes, 1, maxMegabytes, 1 << 20}, "threads": {&s.options.Threads, 1, engine.MaxThreads, 1},
		"level": {&s.options.Level, 0, engine.MaxLevel, 1}, "multipv": {&s.lines, 1, maxLines, 1},
	}[name]
	if !known {
		return errors.New("there is no such option")
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < option.least || n > option.most {
		return fmt.Errorf("%.20q is not a number from %d to %d", value, option.least, option.most)
	}
	if *option.target != n*option.scale && option.target != &s.lines {
		s.madeFor = nil
	}
	*option.target = n * option.scale
	return nil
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
