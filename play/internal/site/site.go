// Package site is the pages of package web and the calls that they make, apart from how those travel. A server answers
// them over HTTP, and a published site in a worker of the browser's. The calls are the pages' own, and may change in any release.
package site

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

// The limits of a call. docs/web.md states them.
const (
	maxPlies         = 4000
	maxPlaytestGames = 2000
	maxPlaytestNodes = 20_000
	analysisTimes    = 10               // the time for a move
	longestWait      = 10 * time.Second // for a turn
	longestChore     = 10 * time.Second
	longestLaws      = time.Minute
	longestSolving   = time.Minute
	longestPlaytest  = 30 * time.Minute
)

// The errors of a call that are not about what it asks.
var (
	ErrBusy      = errors.New("the server is busy; try again in a moment")
	ErrMalformed = errors.New("the request is malformed")
)

// Files has the pages in its folder "static".
//
//go:embed static
var Files embed.FS

// Options are those of web.Options that are not about HTTP.
type Options struct {
	Games     *shelf.Shelf
	Variant   string
	Network   *engine.Network
	ThinkTime time.Duration
	Searches  int
	// Wrap, unless nil, is given each context that work will ask whether to go on.
	Wrap func(context.Context) context.Context
}

// A Site answers calls. It keeps no game, and touches no file.
type Site struct {
	Options
	calls           map[string]call
	chores          *semaphore.Weighted // for all work but searches, so that it need not wait for them
	searches        *semaphore.Weighted
	playtests       *semaphore.Weighted
	running         sync.Map // by its ticket, what stops some work
	playtestThreads int
	drafts          drafts
	opener          variant.Opener
}

// A call takes JSON. Long work may tell of its progress before it answers, one piece of news at a time.
type call func(ctx context.Context, body []byte, tell func(news any)) (answer any, err error)

// New returns a site.
func New(o Options) *Site {
	s := &Site{Options: o, playtests: semaphore.NewWeighted(1)}
	s.Games = cmp.Or(s.Games, new(shelf.Shelf)).Clone()
	s.opener = s.Games.Opener()
	if own := s.Games.Games(); len(own) > 0 {
		s.Variant = cmp.Or(s.Variant, own[0].Name())
	}
	s.Variant, s.ThinkTime = cmp.Or(s.Variant, "chess"), cmp.Or(max(s.ThinkTime, 0), time.Second)
	s.Searches = cmp.Or(max(s.Searches, 0), runtime.GOMAXPROCS(0))
	if s.Wrap == nil {
		s.Wrap = func(ctx context.Context) context.Context { return ctx }
	}
	s.chores, s.searches = semaphore.NewWeighted(int64(s.Searches)), semaphore.NewWeighted(int64(s.Searches))
	s.playtestThreads = s.Searches
	chore := queue{s, s.chores, longestChore}
	search := func(longest time.Duration) queue { return queue{s, s.searches, longest} }
	s.calls = map[string]call{
		"games":    plain(chore, s.games),
		"card":     plain(chore, s.card),
		"rules":    plain(chore, s.rules),
		"spec":     plain(chore, s.spec),
		"view":     plain(chore, s.view),
		"choices":  plain(chore, s.choices),
		"import":   plain(chore, s.importGame),
		"export":   plain(chore, s.exportGame),
		"check":    plain(chore, s.check),
		"base":     plain(chore, s.base),
		"kit":      plain(chore, s.kit),
		"sketch":   plain(chore, s.sketch),
		"piece":    plain(chore, s.piece),
		"example":  plain(chore, s.example),
		"stop":     plain(chore, s.stop),
		"think":    plain(search(longestChore+s.ThinkTime), s.think),
		"laws":     plain(search(longestLaws), s.laws),
		"analyse":  telling(search(longestChore+analysisTimes*s.ThinkTime), s.analyse),
		"solve":    telling(search(longestSolving), s.solve),
		"playtest": telling(queue{s, nil, longestPlaytest}, s.playtest),
	}
	return s
}

// Has reports whether there is a call with a name.
func (s *Site) Has(name string) bool { return s.calls[name] != nil }

// Call makes one of the site's calls. Its answer and its news are for encoding as JSON.
func (s *Site) Call(ctx context.Context, name string, body []byte, tell func(news any)) (answer any, err error) {
	if !s.Has(name) {
		return nil, fmt.Errorf("%w: there is no call %.40q", ErrMalformed, name)
	}
	return s.calls[name](ctx, body, tell)
}

// A queue lets so many calls work at once, each for a limited time.
type queue struct {
	site    *Site
	turns   *semaphore.Weighted // nil for a call that waits by itself
	longest time.Duration
}

func plain[In, Out any](q queue, f func(context.Context, In) (Out, error)) call {
	return telling(q, func(ctx context.Context, in In, _ func(any)) (Out, error) { return f(ctx, in) })
}

func telling[In, Out any](q queue, f func(context.Context, In, func(any)) (Out, error)) call {
	return func(ctx context.Context, body []byte, tell func(any)) (answer any, err error) {
		var in In
		if err := json.Unmarshal(body, &in); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
		}
		err = q.inTurn(ctx, func(ctx context.Context) (err error) {
			answer, err = f(ctx, in, tell)
			return err
		})
		return answer, err
	}
}

// inTurn does some work when the queue has room.
func (q queue) inTurn(ctx context.Context, work func(context.Context) error) error {
	if q.turns != nil {
		waiting, cancel := context.WithTimeout(ctx, longestWait)
		defer cancel()
		if q.turns.Acquire(waiting, 1) != nil {
			return ErrBusy
		}
		defer q.turns.Release(1)
	}
	ctx, cancel := context.WithTimeout(ctx, q.longest)
	defer cancel()
	err := work(q.site.Wrap(ctx))
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("that takes longer than the limit here of %v", q.longest)
	}
	return err
}
