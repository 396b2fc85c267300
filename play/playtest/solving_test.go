package playtest

import (
	"strings"
	"testing"

	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// critique returns the report of a start alone, searched as far as in a real playtest.
func critique(t *testing.T, start *variant.Position) *Report {
	t.Helper()
	c := &critic{Study: NewStudy(start.Variant()), start: start}
	defer func(nodes int64) { startNodes = nodes }(startNodes)
	startNodes = 100_000
	c.judgeTraps(t.Context())
	return &Report{Warnings: c.found, ShortestWin: c.shortestWin(t.Context())}
}

func TestTraps(t *testing.T) {
	chess := critique(t, position("chess", ""))
	expect(t, "the warnings of chess", 0, len(chess.Warnings))
	expect(t, "its shortest win", "f3 e6 g4 Qh4#", chess.ShortestWin)

	spec := variant.Orthodox()
	spec.Piece("N").Moves = piece.MustBetza("NC")
	camels := critique(t, variant.MustCompile(spec).Start())
	expect(t, "the shortest win with camels", 3, len(strings.Fields(camels.ShortestWin)))
	trap := warning(camels.Warnings, "trap")
	if !strings.Contains(trap.Text, "16 of the 24 replies lose by force within 1 move") || !strings.Contains(trap.Text, "Nf4") ||
		len(strings.Fields(trap.Moves)) != 3 || !strings.HasSuffix(trap.Moves, "#") {
		t.Errorf("the warning is %+v", trap)
	}
}

func TestWhichPiecesMateAlone(t *testing.T) {
	study := NewStudy(lookup("gardner"))
	defer func(bytes int) { endingBytes = bytes }(endingBytes)
	endingBytes = 100_000
	report := &Report{Matings: study.matings(t.Context())}
	won := map[string]float64{}
	for _, m := range report.Matings {
		won[m.Men] = m.Won
	}
	expect(t, "the shares", map[string]float64{"KQvK": 1, "KRvK": 1, "KBvK": 0, "KNvK": 0}, won)
	expect(t, "the answer", "From most positions, the Queen and the Rook.", report.matingSection().Answer)

	endingBytes = 1000
	report.Matings = study.matings(t.Context())
	expect(t, "with no room", "The playtest made no table of KQvK, KRvK, KBvK and KNvK: try the command endgame.", report.matingSection().Answer)
	expect(t, "without kings", 0, len(NewStudy(stroll).matings(t.Context())))
}
