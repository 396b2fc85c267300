package playtest

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

func init() { startNodes, endingBytes = 4000, 4000 } // which is enough for the small games of the tests

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func lookup(name string) *variant.Variant { return must(catalog.Lookup(name)) }

// position returns a position of a game of the catalog, or for "" its start.
func position(name, fen string) *variant.Position {
	if fen == "" {
		return lookup(name).Start()
	}
	return must(lookup(name).ParseFEN(fen))
}

// strolls is a game with no captures, whose start is quickly searched.
func strolls(name string) *variant.Variant {
	return variant.MustCompile(variant.Spec{
		Name: name, Board: board.Geometry{Files: 3, Ranks: 3}, Setup: "2w/3/W2",
		Pieces: []piece.Type{{Name: name, Symbol: "W", Moves: piece.MustBetza("mK")}},
	})
}

var stroll = strolls("Stroll")

// studyOf returns a study of some games in PGN.
func studyOf(t *testing.T, v *variant.Variant, games string) *Study {
	t.Helper()
	s, reader := NewStudy(v), pgn.NewReader(strings.NewReader(games), &pgn.Options{Default: v})
	for record, err := reader.Read(); !errors.Is(err, io.EOF); record, err = reader.Read() {
		if err := s.Add(must(record, err)); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func reportOn(t *testing.T, v *variant.Variant, games string) *Report {
	t.Helper()
	return must(studyOf(t, v, games).Report(t.Context()))
}

func warning(warnings []Warning, kind string) Warning {
	if i := slices.IndexFunc(warnings, func(w Warning) bool { return w.Kind == kind }); i >= 0 {
		return warnings[i]
	}
	return Warning{}
}

func estimate(value, low, high float64) match.Estimate {
	return match.Estimate{Value: value, Low: low, High: high}
}

func between(low, high float64) match.Estimate { return estimate((low+high)/2, low, high) }

// expect compares whole values, with numbers to four decimals.
func expect[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-4), cmpopts.IgnoreUnexported(Report{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
