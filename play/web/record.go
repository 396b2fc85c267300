package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/fairy/fairy/notation/pgn"
)

// An importing asks to open a PGN file, whose game is of the subject unless it names another.
type importing struct {
	subject
	PGN []byte `json:"pgn"`
}

type imported struct {
	Game state  `json:"game"`
	Note string `json:"note"` // what was left out, or is amiss
}

func (h *handler) importGame(ctx context.Context, in importing) (*imported, error) {
	v, err := h.lookup(ctx, in.subject)
	if err != nil {
		return nil, err
	}
	reader := pgn.NewReader(bytes.NewReader(in.PGN), &pgn.Options{Default: v, Lookup: h.Games.Lookup})
	record, err := reader.Read()
	if errors.Is(err, io.EOF) {
		return nil, errors.New("there is no game in that text")
	} else if err != nil {
		return nil, err
	}
	played, err := record.Game()
	if err != nil {
		return nil, err
	}
	named := in.subject
	if other, err := h.Games.Lookup(played.Variant().Name()); err == nil && played.Variant() != v {
		named, v = subject{Variant: other.Name()}, other
	}
	g := newGame(named, record.Start, record.Start.FEN() != v.Start().FEN())
	for _, m := range played.History() {
		if err := g.add(m); err != nil {
			return nil, err
		}
	}
	err = g.end(played.Outcome())
	note := "The main line is open, without tags, comments or variations."
	if _, next := reader.ReadTags(); !errors.Is(next, io.EOF) {
		note += " It is the first of several games."
	}
	return &imported{g.state, note}, err
}

func (h *handler) exportGame(ctx context.Context, in state) (string, error) {
	g, err := h.replay(ctx, in)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = pgn.Write(&text, pgn.NewRecord(g.Game))
	return text.String(), err
}
