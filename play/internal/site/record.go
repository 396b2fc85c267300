package site

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/specfile"
)

// An importing asks to open a PGN file, whose game is of the subject unless it names another.
type importing struct {
	subject
	PGN []byte `json:"pgn"`
}

type imported struct {
	Game  state   `json:"game"`
	File  []filed `json:"file"`  // all the games
	Index int     `json:"index"` // of the one that is open
	Note  string  `json:"note"`  // what was assumed, or is amiss
}

// A filed is a game of a file, which may be a bad one.
type filed struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// importGame opens the first game that can be read.
func (s *Site) importGame(ctx context.Context, in importing) (*imported, error) {
	const mostTries = 10
	v, err := s.lookup(ctx, in.subject)
	if err != nil {
		return nil, err
	}
	parts, err := pgn.Split(bytes.NewReader(in.PGN))
	if err != nil {
		return nil, err
	}
	var firstFault error
	for i := 0; i < min(len(parts), mostTries) && ctx.Err() == nil; i++ {
		out, err := s.importPart(ctx, parts[i], in.subject, v)
		if err != nil {
			firstFault = cmp.Or(firstFault, err)
			continue
		}
		for _, part := range parts {
			players := joinKnown(" – ", known(part.Tags, "White"), known(part.Tags, "Black"))
			out.File = append(out.File, filed{joinKnown(", ", players, known(part.Tags, "Result"), occasion(part.Tags)), part.Text})
		}
		out.Index = i
		if firstFault != nil {
			out.Note = joinKnown(" ", fmt.Sprintf("This is game %d, as the first cannot be read: %v.", i+1, firstFault), out.Note)
		}
		return out, nil
	}
	return nil, cmp.Or(firstFault, ctx.Err(), errors.New("there is no game in that text"))
}

func (s *Site) importPart(ctx context.Context, part pgn.Part, current subject, v *variant.Variant) (*imported, error) {
	record, err := s.readRecord(ctx, part, v)
	if err != nil {
		return nil, err
	}
	played, err := record.Game()
	if err != nil {
		return nil, err
	}
	named, err := s.subjectOf(played.Variant(), current, v)
	if err != nil {
		return nil, err
	}
	g := newGame(named, record.Start, !record.Start.IsStart() || played.Variant().Starts() > 1)
	g.PGN = strings.TrimSpace(part.Text)
	for _, m := range played.History() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := g.add(m); err != nil {
			return nil, err
		}
	}
	note := ""
	if record.Tags.Get("Variant") == "" {
		note = fmt.Sprintf("The PGN names no variant, and is read as %v.", played.Variant())
	}
	err = g.end(played.Outcome())
	return &imported{Game: g.state, Note: note}, err
}

// readRecord reads a game. One that has tags, but none for its variant, is chess, as PGN
// has it. Bare moves, and those that chess refuses, are of the current variant.
func (s *Site) readRecord(ctx context.Context, part pgn.Part, current *variant.Variant) (record *pgn.Record, err error) {
	defaults := []*variant.Variant{current}
	if len(part.Tags) > 0 && part.Tags.Get("Variant") == "" {
		defaults = []*variant.Variant{nil, current}
	}
	for _, v := range defaults {
		opts := &pgn.Options{Default: v, Lookup: s.opener.Lookup, Define: s.opener.Define}
		reader := pgn.NewReader(trickle{ctx, strings.NewReader(part.Text)}, opts)
		record, err = reader.Read()
		if err == nil {
			return record, nil
		}
	}
	var bad *pgn.ParseError
	if errors.As(err, &bad) {
		err = fmt.Errorf("line %d, column %d: %w", bad.Line, bad.Column, bad.Err)
	}
	return nil, err
}

// subjectOf returns how the page is to name a variant: as the current one, by its title, or by its whole text.
func (s *Site) subjectOf(v *variant.Variant, named subject, current *variant.Variant) (subject, error) {
	if v == current {
		return named, nil
	}
	listed, err := s.Games.Lookup(v.Name())
	if err == nil && (listed == v || listed.Origin().Standard && v.Origin().Standard) {
		return subject{Variant: v.Name()}, nil
	}
	var source strings.Builder
	err = specfile.Write(&source, v.Spec(), s.Games.FileOptions())
	return subject{Variant: v.Name(), Source: source.String()}, err
}

func (s *Site) exportGame(ctx context.Context, in state) (string, error) {
	g, err := s.replay(ctx, in)
	if err != nil {
		return "", err
	}
	record, err := g.record()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = pgn.Write(&text, record)
	return text.String(), err
}
