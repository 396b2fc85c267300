package site

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/fairy/fairy/play/playtest"
	"github.com/fairy/fairy/variant"
)

// A progress is news of long work.
type progress struct {
	Work   string `json:"work,omitempty"`
	Done   int    `json:"done"`
	Total  int    `json:"total"`
	Ticket string `json:"ticket"` // with which to stop it
}

// stoppable returns a context that the call stop ends, if it is given the ticket. Nobody can guess that, as
// the generator is ChaCha8 with a seed from the system.
func (s *Site) stoppable(ctx context.Context) (_ context.Context, ticket string, end func()) {
	ctx, cancel := context.WithCancel(ctx)
	ticket = fmt.Sprintf("%x-%x", rand.Uint64(), rand.Uint64())
	s.running.Store(ticket, cancel)
	return s.Wrap(ctx), ticket, func() {
		s.running.Delete(ticket)
		cancel()
	}
}

// stop ends the work that has a ticket, which then answers with what it has so far.
func (s *Site) stop(_ context.Context, in struct{ Ticket string }) (bool, error) {
	cancel, isRunning := s.running.Load(in.Ticket)
	if isRunning {
		cancel.(context.CancelFunc)()
	}
	return isRunning, nil
}

type playtesting struct {
	subject
	Games int   `json:"games"`
	Nodes int64 `json:"nodes"`
}

// playtest returns the report as a page.
func (s *Site) playtest(ctx context.Context, in playtesting, tell func(any)) (string, error) {
	var v *variant.Variant
	err := queue{s, s.chores, longestChore}.inTurn(ctx, func(ctx context.Context) (err error) {
		v, err = s.lookup(ctx, in.subject)
		return err
	})
	switch {
	case err != nil:
		return "", err
	case in.Games < 1 || in.Games > maxPlaytestGames || in.Nodes < 1 || in.Nodes > maxPlaytestNodes:
		return "", fmt.Errorf("a playtest here has from 1 to %d games and from 1 to %d nodes; fairy playtest takes more",
			maxPlaytestGames, maxPlaytestNodes)
	case !s.playtests.TryAcquire(1):
		return "", fmt.Errorf("another playtest is running: %w", ErrBusy)
	}
	defer s.playtests.Release(1)
	ctx, ticket, end := s.stoppable(ctx)
	defer end()
	report, err := playtest.Run(ctx, v.Start(), &playtest.Options{
		Games: in.Games, Nodes: in.Nodes, Threads: s.playtestThreads, Network: s.networkFor(v),
		Progress: func(done, total int) { tell(progress{Done: done, Total: total, Ticket: ticket}) },
	})
	if report == nil {
		return "", err
	}
	var page strings.Builder
	err = report.WriteHTML(&page)
	return page.String(), err
}
