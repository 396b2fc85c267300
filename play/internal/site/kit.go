package site

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"maps"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/script"
	"github.com/fairy/fairy/variant/specfile"
)

// explanations are the comments of the rules and of their settings. The tests of internal/doctest write them.
//
//go:embed explanations.json
var explanations []byte

// A kit is what the workshop builds games from.
type kit struct {
	Schema       json.RawMessage              `json:"schema"`
	Rules        []string                     `json:"rules"`
	Explanations json.RawMessage              `json:"explanations"`
	Pieces       []map[string]json.RawMessage `json:"pieces"`
	Words        []script.Word                `json:"words"`
}

func (s *Site) kit(context.Context, struct{}) (*kit, error) {
	var schema bytes.Buffer
	opts := s.Games.FileOptions()
	if err := specfile.WriteSchema(&schema, opts); err != nil {
		return nil, err
	}
	pieces, err := entriesOf(board.Geometry{Files: 8, Ranks: 8},
		piece.King(), piece.Queen(), piece.Rook(), piece.Bishop(), piece.Knight(), piece.Pawn(),
		piece.Alfil(), piece.Amazon(), piece.Archbishop(), piece.Berolina(), piece.Camel(), piece.Cannon(), piece.Chancellor(),
		piece.Ferz(), piece.Giraffe(), piece.Grasshopper(), piece.Gryphon(), piece.Lion(), piece.Locust(), piece.Man(), piece.MultiKnight(),
		piece.Nightrider(), piece.Rose(), piece.Taxi(), piece.Wazir(), piece.Zebra())
	return &kit{schema.Bytes(), slices.Sorted(maps.Keys(opts.Rules)), explanations, pieces, script.Words()}, err
}
