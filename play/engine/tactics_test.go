package engine_test

import (
	"strings"
	"testing"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/script"
)

func TestTacticsThatNeedEachPartOfTheSearch(t *testing.T) {
	chess := variant.MustCompile(variant.Orthodox())
	for _, tt := range []struct {
		needs, fen string
		depth      int
		move       string
		isBest     bool
	}{
		{"a recapture beyond the horizon", "4k3/8/2p5/3p4/8/8/3Q4/4K3 w", 1, "Qxd5", false},
		{"a second capture beyond it", "3rk3/8/8/3n4/8/8/3R4/3RK3 w", 1, "Rxd5", true},
		{"a promotion beyond it", "7k/8/8/8/R6n/7K/1p6/8 w", 1, "Kxh4", false},
		{"the answer to a check beyond it", "q3k3/8/8/3N4/8/8/7P/4K3 w", 2, "Nc7+", true},
		{"a stalemate", "7k/8/5K2/8/8/8/8/6Q1 w", 1, "Qg7#", true},
		{"a stalemate by a capture", "k7/2n5/1K6/8/8/8/7B/7R w", 2, "Bxc7", false},
		{"an underpromotion", "8/2q1P1k1/8/8/8/8/1P6/1K6 w", 3, "e8=N+", true},
		{"a skewer", "8/8/8/2k3q1/8/8/8/RK6 w", 3, "Ra5+", true},
		{"a quiet move that is sorted late", "kbK5/pp6/1P6/8/8/8/8/R7 w", 4, "Ra6", true},
		{"the fifty-move rule", "7k/8/8/8/8/8/P7/R3K3 w - - 149 200", 2, "Kd2", false},
	} {
		p, err := chess.ParseFEN(tt.fen)
		if err != nil {
			t.Fatal(err)
		}
		m, err := notation.ParseMove(p, tt.move)
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.New(chess, nil).Search(t.Context(), variant.NewGameFrom(p), engine.Limits{Depth: tt.depth})
		if err != nil || (result.Move() == m) != tt.isBest {
			t.Errorf("%s: it plays %v, %v; is %s best? %v", tt.needs, result.Move(), err, tt.move, tt.isBest)
		}
	}
}

func TestItSeesWhatActionsWinBeyondTheHorizon(t *testing.T) {
	spec := variant.Orthodox()
	spec.Rules = []variant.Rule{script.Rule{Name: "fire", Clauses: []script.Clause{
		{After: "piece == N", Do: []string{"capture(around(here) & enemies &^ royals)"}},
	}}}
	v := variant.MustCompile(spec)
	// After Qxd6 the knight goes to c7 and burns the queen. From h8 it gets to no square beside d6.
	for fen, takes := range map[string]bool{"n6k/8/3p4/8/8/8/3Q4/K7 w": false, "k6n/8/3p4/8/8/8/3Q4/K7 w": true} {
		p, err := v.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		result, err := engine.New(v, nil).Search(t.Context(), variant.NewGameFrom(p), engine.Limits{Depth: 1})
		if err != nil || (result.Move().String() == "d2d6") != takes {
			t.Errorf("in %s it plays %v, %v", fen, result.Move(), err)
		}
	}
}

func TestASideThatIsWinningAllowsNoThirdRepetition(t *testing.T) {
	p, err := variant.MustCompile(variant.Orthodox()).ParseFEN("rnb1kbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w")
	if err != nil {
		t.Fatal(err)
	}
	// White is a queen up, and of the two moves Nf3 looks the better. But Black's retreat would then draw.
	g := variant.NewGameFrom(p)
	for text := range strings.FieldsSeq("Nh4 Nc6 Nf3 Nb8 Ng1 Nc6") {
		if _, err := notation.Play(g, text); err != nil {
			t.Fatal(err)
		}
	}
	drawing, _ := notation.ParseMove(g.Position(), "Nf3")
	winning, _ := notation.ParseMove(g.Position(), "a3")
	for depth := 1; depth <= 5; depth++ {
		result, err := engine.New(g.Variant(), nil).Search(t.Context(), g, engine.Limits{Depth: depth, Moves: []variant.Move{drawing, winning}})
		if err != nil || result.Move() != winning {
			t.Errorf("at depth %d it plays %v, %v", depth, result.Move(), err)
		}
	}
}
