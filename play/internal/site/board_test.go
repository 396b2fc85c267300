package site

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
)

func stateOf(name, moves string) state {
	return state{subject: subject{Variant: name}, Moves: strings.Fields(moves)}
}

func TestGesturesThatMayNotBeMeant(t *testing.T) {
	h := New(Options{})
	for _, tt := range []struct {
		game state
		want gesture
	}{
		{stateOf("transporter", ""), gesture{Move: "Te1d2", SAN: "Td2", Ask: true, Yields: true, Words: "transporter step"}},
		{stateOf("transporter", "e2e4 e7e5"), gesture{Move: "Te1e2", SAN: "Te2", Ask: true}},
		{stateOf("transporter", "e2e4 e7e5 Te1e2 a7a6"), gesture{Move: "Te2e3"}},
		{stateOf("conveyor", ""), gesture{Move: "a2a2", SAN: "Oa2", Pass: true, Ask: true}},
		{stateOf("conveyor", ""), gesture{Move: "l2l2", SAN: "Ol2", Ask: true}},
	} {
		moves := ask[view](t, h, "view", viewing{Game: tt.game}).Gestures
		got := moves[slices.IndexFunc(moves, func(g gesture) bool { return g.Move == tt.want.Move })]
		got.Paths = nil
		if diff := cmp.Diff(tt.want, got); diff != "" {
			t.Errorf("%v: %s", tt.game, diff)
		}
	}
}

func TestACarryAndARideHaveTheirOwnWords(t *testing.T) {
	var got []string
	in := choosing{Game: stateOf("transporter", "Te1e2 a7a6"), Moves: []string{"e2e4", "e2e4t", "e2e3t", "e2d3t", "Te2d3"}}
	for _, c := range ask[[]choice](t, New(Options{}), "choices", in) {
		got = append(got, c.Words)
	}
	if diff := cmp.Diff([]string{"plain move", "carry", "carry", "ride", "transporter step"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAViewKnowsTheGamesEndFromThePositionShown(t *testing.T) {
	at := 1
	got := ask[view](t, New(Options{}), "view", viewing{Game: stateOf("duck", "e2e4,e4e6 a7a6,a6h3"), At: &at})
	if got.Shown.Turn != board.Black || got.ToMove != board.White {
		t.Errorf("%v is to move here, and %v at the end", got.Shown.Turn, got.ToMove)
	}
	if e6 := got.Cells[board.At(4, 5)]; e6 != "duck" || got.Third.Name != "duck" {
		t.Errorf("e6 has %q, and the third square is for %q", e6, got.Third.Name)
	}
}

func TestPathsOfEachSortOfMove(t *testing.T) {
	h := New(Options{})
	for _, tt := range []struct {
		game, fen, move string
		want            [][]string
	}{
		{"chess", "4k3/8/8/8/8/8/8/4K2R w K", "e1g1", [][]string{{"e1", "g1"}, {"e1", "h1"}}},
		{"chess960", "4k3/8/8/8/8/8/8/6KR w K", "g1h1", [][]string{{"g1", "h1"}}},
		{"crazyhouse", "4k3/8/8/8/8/8/8/4K3[n] b", "N@c3", [][]string{{"n@", "c3"}}},
		{"duck", "4k3/8/8/8/8/8/8/4K2R w K", "e1g1,g1a4", [][]string{{"e1", "g1", "a4"}, {"e1", "h1", "a4"}}},
	} {
		var got [][]string
		for _, g := range ask[view](t, h, "view", viewing{Game: state{subject: subject{Variant: tt.game}, FEN: tt.fen}}).Gestures {
			if g.Move == tt.move {
				got = g.Paths
			}
		}
		if diff := cmp.Diff(tt.want, got); diff != "" {
			t.Errorf("%s in %s: %s", tt.move, tt.game, diff)
		}
	}
}

func TestPocketsAreThoseOfThePositionShown(t *testing.T) {
	for at, want := range map[int][]string{2: nil, 3: {"White Pawn"}, 4: {"White Pawn", "Black Pawn"}} {
		shown := ask[view](t, New(Options{}), "view", viewing{Game: stateOf("crazyhouse", "e2e4 d7d5 e4d5 d8d5"), At: &at})
		var got []string
		for _, held := range shown.Held {
			got = append(got, held.Name)
		}
		if !slices.Equal(want, got) || len(shown.Shown.Pockets) != len(want) || len(shown.Entries) != 4 {
			t.Errorf("after %d moves of %d, the pockets are %v, shown as %q", at, len(shown.Entries), shown.Shown.Pockets, got)
		}
	}
}

func TestSquaresAreToldInWords(t *testing.T) {
	got := ask[view](t, New(Options{}), "view", viewing{Game: stateOf("transporter", "e2e4 f7f6 d1h5")}).Cells[board.MustSquare("e8")]
	if want := "Black King, in check, Black's transporter"; got != want {
		t.Errorf("e8 has %q, want %q", got, want)
	}
}

const annotated = `[Event "Club night"]
[Site "?"]
[Date "1999.??.??"]
[Round "?"]
[White "North"]
[Black "South"]
[Result "1-0"]
[Termination "time forfeit"]

{Before} 1. e4 $1 {Best} 1... e5 (1... c5 {Sharp} 2. Nf3 (2. c3)) 2. Nf3 1-0`

func TestAnOpenedRecordIsShown(t *testing.T) {
	h := New(Options{})
	game := ask[imported](t, h, "import", importing{PGN: []byte(annotated)}).Game
	got := ask[view](t, h, "view", viewing{Game: game})
	if diff := cmp.Diff(caption{"North", "South", "Club night, 1999", "Before"}, got.Caption); diff != "" {
		t.Error(diff)
	}
	bySAN := cmp.Transformer("SAN", func(m notation.MoveView) string { return m.SAN })
	want := []entry{
		{MoveView: notation.MoveView{SAN: "e4"}, Glyphs: "!", Comment: "Best"},
		{MoveView: notation.MoveView{SAN: "e5"}, Branches: []branch{{Text: "1... c5 Nf3", Moves: []string{"c7c5", "g1f3"}}}},
		{MoveView: notation.MoveView{SAN: "Nf3"}},
	}
	if diff := cmp.Diff(want, got.Entries, bySAN); diff != "" {
		t.Error(diff)
	}
	main := branch{"1... e5 Nf3 (main line)", []string{"e7e5", "g1f3"}, game.Result, "time forfeit"}
	game.Moves, game.Result = []string{"e2e4", "c7c5"}, 0
	got = ask[view](t, h, "view", viewing{Game: game})
	sharp := entry{MoveView: notation.MoveView{SAN: "c5"}, Comment: "Sharp", Branches: []branch{main}}
	if diff := cmp.Diff(sharp, got.Entries[1], bySAN); diff != "" || len(got.Onward) != 2 {
		t.Errorf("in the variation, %v go on, and: %s", got.Onward, diff)
	}
}

func TestSavingOnlyAddsToAnOpenedRecord(t *testing.T) {
	h := New(Options{})
	opened := ask[imported](t, h, "import", importing{PGN: []byte(annotated)}).Game
	goneOn := strings.NewReplacer("Nf3 1-0", "Nf3 Nc6 *", `"1-0"`, `"*"`, "[Termination \"time forfeit\"]\n", "").Replace(annotated)
	for moves, want := range map[string]string{
		"e2e4 e7e5 g1f3":      annotated,
		"e2e4":                annotated,
		"e2e4 c7c5 c2c3":      annotated,
		"e2e4 e7e5 f2f4":      strings.Replace(annotated, "Nf3 1-0", "Nf3 (2. f4) 1-0", 1),
		"e2e4 e7e5 g1f3 b8c6": goneOn,
	} {
		game := opened
		game.Moves, game.Result = strings.Fields(moves), 0
		if diff := cmp.Diff(strings.Fields(want), strings.Fields(ask[string](t, h, "export", game))); diff != "" {
			t.Errorf("after %s: %s", moves, diff)
		}
	}
}

func TestAFileKeepsItsOtherGames(t *testing.T) {
	const bad = "[White \"Slip\"]\n\n1. Ke2 *"
	got := ask[imported](t, New(Options{}), "import", importing{PGN: []byte(bad + "\n\n" + annotated)})
	for i := range got.File {
		got.File[i].Text = strings.TrimSpace(got.File[i].Text)
	}
	if diff := cmp.Diff([]filed{{"Slip", bad}, {"North – South, 1-0, Club night, 1999", annotated}}, got.File); diff != "" {
		t.Error(diff)
	}
	if got.Index != 1 || !strings.Contains(got.Note, "line 3") {
		t.Errorf("game %d is open, with the note %q", got.Index, got.Note)
	}
}

func TestPathsOfMovesWithLegs(t *testing.T) {
	const lion = "k11/12/12/12/12/12/6p5/5p6/5N6/12/12/K10P w"
	const swapper = `{"name": "swap", "base": "chess", "pieces": [{"symbol": "R", "moves": "RudR"}]}`
	h := New(Options{})
	for _, tt := range []struct {
		game subject
		fen  string
		want gesture
	}{
		{subject{Variant: "chushogi"}, lion, gesture{Move: "f4f5,f5g6", Paths: [][]string{{"f4", "f5", "g6"}}}},
		{subject{Variant: "chushogi"}, lion, gesture{Move: "f4f5,f5f4", Paths: [][]string{{"f4", "f5", "f4"}}}},
		{subject{Variant: "chushogi"}, lion, gesture{Move: "f4f5", Paths: [][]string{{"f4", "f5", "f5"}}}},
		{subject{Variant: "chushogi"}, lion, gesture{Move: "f4g6", Paths: [][]string{{"f4", "g6"}}}},
		{subject{Variant: "chushogi"}, lion, gesture{Move: "f4f4", Paths: [][]string{{"f4", "f4"}}, SAN: "Nf4", Pass: true, Ask: true}},
		{subject{Variant: "rifle"}, "r3k3/8/8/8/8/8/8/R3K3 w", gesture{Move: "a1a8,a8a1", Paths: [][]string{{"a1", "a8"}}}},
		{subject{Variant: "checkers"}, "7p/8/8/8/3p4/8/1p6/P7 w", gesture{
			Move: "a1b2,b2d4,d4e5", Paths: [][]string{{"a1", "b2", "d4", "e5"}, {"a1", "e5"}, {"a1", "c3", "e5"}},
		}},
		{subject{Variant: "swap", Source: swapper}, "", gesture{
			Move: "a1b1&b1a1", Paths: [][]string{{"a1", "b1"}}, SAN: "Rb1&b1a1", Yields: true, Words: "swap",
		}},
	} {
		shown := ask[view](t, h, "view", viewing{Game: state{subject: tt.game, FEN: tt.fen}})
		got := slices.DeleteFunc(shown.Gestures, func(g gesture) bool { return g.Move != tt.want.Move })
		if diff := cmp.Diff([]gesture{tt.want}, got); diff != "" {
			t.Errorf("%s: %s", tt.game.Variant, diff)
		}
		if want := tt.game.Variant == "chushogi"; shown.Passes != want {
			t.Errorf("%s has room for a pass: %v, want %v", tt.game.Variant, shown.Passes, want)
		}
	}
}
