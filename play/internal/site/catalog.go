package site

import (
	"context"
	"slices"
	"strings"

	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/notation/rulebook"
	"github.com/fairy/fairy/variant/shelf"
	"github.com/fairy/fairy/variant/specfile"
)

type listing struct {
	First string   `json:"first"`
	Games []listed `json:"games"`
}

type listed struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Family  string `json:"family"`
}

// A searching asks for the games that fit some words, the best first, or for all.
type searching struct {
	Query string `json:"query"`
}

func (s *Site) games(_ context.Context, in searching) (listing, error) {
	list := listing{First: s.Variant, Games: []listed{}}
	for _, e := range s.Games.Search(in.Query) {
		list.Games = append(list.Games, listed{e.Name, e.Summary, e.Family})
	}
	if len(list.Games) == 0 { // a game may have a name, and no entry
		if v, err := s.Games.Lookup(in.Query); err == nil {
			list.Games = append(list.Games, listed{Name: strings.TrimSpace(in.Query), Summary: v.Name()})
		}
	}
	return list, nil
}

// A card is how the list shows a game.
type card struct {
	Title string `json:"title"`
	SVG   string `json:"svg"`
}

func (s *Site) card(ctx context.Context, in subject) (*card, error) {
	v, err := s.lookup(ctx, in)
	if err != nil {
		return nil, err
	}
	return &card{v.Name(), diagram.SVG(v.Start(), &diagram.Options{NoCoordinates: true, Interactive: true})}, nil
}

// A rulesPage is a book with its pictures. Icons and Diagrams go with its pieces, in order.
type rulesPage struct {
	rulebook.Book
	Start    string   `json:"start"`
	Icons    []string `json:"icons"`
	Diagrams []string `json:"diagrams"`
}

func (s *Site) rules(ctx context.Context, in subject) (*rulesPage, error) {
	v, err := s.lookup(ctx, in)
	if err != nil {
		return nil, err
	}
	book := rulebook.New(v)
	page := &rulesPage{Book: book, Start: diagram.SVG(v.Start(), &diagram.Options{Legend: true, Squares: book.Goal})}
	for _, entry := range page.Pieces {
		page.Icons = append(page.Icons, diagram.PieceSVG(v, entry.Piece, nil))
		page.Diagrams = append(page.Diagrams, diagram.MovesSVG(v, entry.Piece, &diagram.Options{NoCoordinates: true}))
	}
	return page, nil
}

func (s *Site) spec(ctx context.Context, in subject) (string, error) {
	v, err := s.lookup(ctx, in)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = specfile.Write(&text, v.Spec(), s.Games.FileOptions())
	return text.String(), err
}

// A basing asks for a game that a text names, which may be one of its own.
type basing struct {
	subject
	Base string `json:"base"`
}

// base returns that game as a whole file.
func (s *Site) base(ctx context.Context, in basing) (string, error) {
	named := subject{Variant: in.Base}
	d, err := s.draft(ctx, in.subject)
	isOwn := func(g *shelf.Game) bool { return g.Name() == in.Base && g != d.chosen }
	if err == nil && slices.ContainsFunc(d.own, isOwn) {
		named.Source = in.Source
	}
	return s.spec(ctx, named)
}
