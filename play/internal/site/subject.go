package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

// A subject names a variant: one on offer, or one of a text from the workshop.
type subject struct {
	Variant string `json:"variant"`
	Source  string `json:"source,omitempty"`
}

// A draft is a text from the workshop, read.
type draft struct {
	subject
	own      []*shelf.Game
	chosen   *shelf.Game      // nil if the text has no game
	compiled *variant.Variant // nil if there is an error
	err      error
}

// drafts are the last few, so that each move of a game need not compile it again.
type drafts struct {
	sync.Mutex
	recent []*draft
}

func (d *drafts) find(named subject) *draft {
	d.Lock()
	defer d.Unlock()
	if i := slices.IndexFunc(d.recent, func(old *draft) bool { return old.subject == named }); i >= 0 {
		return d.recent[i]
	}
	return nil
}

func (d *drafts) keep(newest *draft) {
	const kept = 4
	d.Lock()
	defer d.Unlock()
	d.recent = append([]*draft{newest}, d.recent[:min(len(d.recent), kept-1)]...)
}

func (s *Site) draft(ctx context.Context, named subject) (*draft, error) {
	if d := s.drafts.find(named); d != nil {
		return d, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	d := &draft{subject: named}
	d.err = d.compile(s.Games.Clone())
	s.drafts.keep(d)
	return d, nil
}

// compile compiles the game that is named, or if the text has none of that name, its first.
func (d *draft) compile(games *shelf.Shelf) (err error) {
	d.own, err = games.Load("workshop", strings.NewReader(d.Source))
	if err != nil {
		return err
	}
	if len(d.own) == 0 {
		return errors.New("the text defines no game")
	}
	d.chosen = d.own[max(slices.IndexFunc(d.own, func(g *shelf.Game) bool { return g.Name() == d.Variant }), 0)]
	spec, _ := d.chosen.Spec() // if it fails, so does Variant below
	if spec.Budget > variant.DefaultBudget {
		return fmt.Errorf("the workshop allows a budget of at most %d bytes", variant.DefaultBudget)
	}
	d.compiled, err = d.chosen.Variant()
	return err
}

func (s *Site) lookup(ctx context.Context, named subject) (*variant.Variant, error) {
	if named.Source == "" {
		return s.Games.Lookup(cmp.Or(named.Variant, s.Variant))
	}
	d, err := s.draft(ctx, named)
	if err != nil {
		return nil, err
	}
	return d.compiled, d.err
}
