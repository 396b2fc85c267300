package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/laws"
	"github.com/fairy/fairy/variant/script"
)

// gameOf returns a file of a game that has one script, with all of script.Memory's sorts of state.
func gameOf(base, clauses, examples string) string {
	const state = `{"counter": "tally", "max": 2}, {"marker": "spot"}, {"flag": "odd"}`
	return fmt.Sprintf(`{"name": "Mine", "base": %q, "rules": [{"rule": "script", "name": "mine", "state": [%s], "clauses": [%s]}],
		"examples": [%s]}`, base, state, clauses, examples)
}

func TestClausesAndActionsDoWhatTheManualSays(t *testing.T) {
	after := func(actions string) string { return `{"after": "true", "do": [` + actions + `]}` }
	leads := func(fen, moves, then string) string {
		return fmt.Sprintf(`{"fen": %q, "moves": %q, "then": %q}`, fen, moves, then)
	}
	const few = "7k/8/2p5/8/8/5n2/1P6/K2R4 w"
	for name, tt := range map[string]struct{ base, clauses, examples string }{
		"put fills only empty squares, and promotes": {"chess", after(`"put(b2-c2 | a8, P)", "put(h5, other(N))"`),
			leads("7k/8/8/8/8/8/1P6/K2R4 w", "Rd2", "Q6k/8/8/7n/8/8/1PPR4/K7 b")},
		"move needs an empty square": {"chess", after(`"move(b2, c6)", "move(here, e2)", "move(here, g2)"`),
			leads(few, "Rd2", "7k/8/2p5/8/8/5n2/1P4R1/K7 b")},
		"swap follows the piece": {"chess", after(`"swap(c6, here)", "become(here, B)", "swap(a3, b2)"`),
			leads(few, "Rd3", "7k/8/2B5/8/8/P2p1n2/8/K7 b")},
		"capture restarts the clock": {"chess", after(`"capture(f3)"`), leads(few+" - - 7 9", "Rd2", "7k/8/2p5/8/8/8/1P1R4/K7 b - - 0")},
		"remove does not":            {"chess", after(`"remove(f3)"`), leads(few+" - - 7 9", "Rd2", "7k/8/2p5/8/8/8/1P1R4/K7 b - - 8")},
		"remove clears an obstacle":  {"haan", after(`"remove(obstacles &^ from)"`), leads(few, "Rd2 c5", "7k/8/2*5/2p5/8/5n2/1P1R4/K7 w")},
		"a pawn is not left to promote": {"chess", after(`"become(here | f3, P)"`),
			leads("8/7k/8/8/8/5n2/8/K2R4 w", "Rd8", "3R4/7k/8/8/8/5p2/8/K7 b")},
		"one's own king must stay": {"chess", `{"after": "piece == R", "do": ["remove(around(here))"]}`,
			`{"fen": "` + few + `", "illegal": "Rb1", "legal": "Rc1"}`},
		"a side without its king loses": {"chess", `{"after": "piece == R", "do": ["remove(around(here))"]}`,
			`{"fen": "7k/8/8/8/8/8/8/K5R1 w", "moves": "Rg7", "result": "1-0", "reason": "king lost"}`},
		"counters stop at their ends": {"chess", after(`"set(tally, tally + 5)", "set(other(tally), tally - 3)", "set(spot, from)"`),
			leads(few, "Rd2", "7k/8/2p5/8/8/5n2/1P1R4/K7 b - - 1 1 tally=2,0 spot=d1,-")},
		"a flag goes with its piece": {"chess", `{"after": "piece == P", "do": ["unmark(odd, friends)", "mark(odd, pieces(R))"]}`,
			leads("7k/8/8/8/8/8/1P!6/K2R4 w", "b3 Kg8 Rd2", "6k1/8/8/8/8/1P6/3R!4/K7 b")},
		"each victim is tried": {"chushogi", `{"forbid": "victim == G"}, {"after": "victim == P", "do": ["set(tally, tally + 1)"]}`,
			`{"fen": "11k/12/12/12/12/12/12/5pg5/5p6/5N6/12/K11 w", "illegal": "f3f4,f4g5", "legal": "f3f4,f4f5"},
			 {"fen": "11k/12/12/12/12/12/12/5pg5/5p6/5N6/12/K11 w", "moves": "f3f4,f4f5",
			  "then": "11k/12/12/12/12/12/12/5Ng5/12/12/12/K11 b - - 0 1 tally=2,0"}`},
		"a ban takes checks away": {"chess", `{"forbid": "piece == N"}`, `{"fen": "7k/8/8/8/8/1n6/8/K7 w", "check": false, "count": 3}`},
		"unless it still checks": {"chess", `{"forbid": "piece == N", "stillChecks": true}`,
			`{"fen": "7k/8/8/8/8/1n6/8/K7 w", "check": true}`},
		"a clause about from passes over drops": {"crazyhouse", `{"forbid": "shade(from) != shade(to)"}`,
			`{"fen": "7k/8/8/8/8/8/8/K7[N] w", "legal": "N@d4 N@e4 Kb2", "illegal": "Kb1"}`},
		"unless it names them": {"crazyhouse", `{"forbid": "drop && held(N) < 2 || file(from) == 1"}`,
			`{"fen": "7k/8/8/8/8/8/8/K7[NN] w", "legal": "N@d4", "illegal": "Kb2"}, {"fen": "7k/8/8/8/8/8/8/K7[N] w", "count": 0}`},
		"prefer compels": {"chess", `{"prefer": "victim == P"}`,
			`{"fen": "7k/8/8/3p4/8/8/8/K2R2n1 w", "count": 1, "legal": "Rxd5"}, {"fen": "7k/8/8/8/8/8/8/K2R2n1 w", "legal": "Rd2 Rxg1"}`},
		"prefer ranks": {"chess", `{"prefer": "0 - distance(from, to)"}`, `{"count": 8, "legal": "e3"}`},
		"moves instead": {"chess", `{"grant": "on(from, d4-e5)", "moves": "N", "instead": true}`,
			`{"fen": "3k4/8/8/8/3R4/8/8/K7 w", "count": 11, "legal": "Re6", "illegal": "Rd5"}, {"fen": "8/8/4k3/8/3R4/8/8/K7 b", "check": true}`},
		"squares instead": {"chess", `{"grant": "piece == R", "to": "mirror(from) | step(from, 1, 0)", "instead": true}`,
			`{"fen": "3n3k/8/8/8/8/8/8/K2R4 w", "count": 5, "legal": "Rxd8 Re1"}, {"fen": "8/3k4/8/8/8/8/3R4/K7 b", "check": true},
			 {"fen": "8/8/3k4/8/8/8/3R4/K7 b", "check": false}`},
		"squares that are always the same": {"chess", `{"grant": "piece == N", "to": "d4"}, {"grant": "piece == B", "to": "none"}`,
			`{"count": 22, "legal": "b1d4 g1d4"}`},
		"another rule disarms granted squares": {"patrol", `{"grant": "piece == N", "to": "mirror(from)"}`,
			`{"fen": "8/3k4/8/8/8/8/3N4/K7 b", "check": false}, {"fen": "8/3k4/8/8/8/8/3N4/2K5 b", "check": true}`},
		"a borrowed capture en passant": {"chess", `{"grant": "piece == N", "as": "P"}`,
			leads("7k/3p4/8/4N3/8/8/8/K7 b", "d5 Nxd6", "7k/8/3N4/8/8/8/8/K7 b")},
		"a granted move beside castling": {"chess", `{"grant": "piece == K", "moves": "sD"}`,
			leads("7k/8/8/8/8/8/8/R3K3 w Q", "e1c1~", "7k/8/8/8/8/8/8/R1K5 b") + "," + leads("7k/8/8/8/8/8/8/R3K3 w Q", "e1c1",
				"7k/8/8/8/8/8/8/2KR4 b")},
		"take fills a pocket": {"crazyhouse", `{"take": "if(piece == Q, beyond(to, from) & around(from) & enemies, none) &^ royals"}`,
			leads("7k/8/8/3n4/3Q4/8/8/K7[] b", "Kg8 Qxd2", "6k1/8/8/8/8/8/3Q4/K7[N] b")},
		"and gives check": {"chess", `{"take": "if(piece == N, step(to, 0, 1) & enemies, none)"}`,
			`{"fen": "8/8/8/4k3/8/8/3N4/K7 b", "check": true}, {"fen": "8/8/4k3/8/8/8/3N4/K7 b", "check": false}`},
		"a choice may be declined": {"chess", `{"after": "piece == N", "choose": "around(from) & empty", "optional": true, "do": ["put(chosen, P)"]}`,
			`{"moves": "e4 e5", "legal": "Nc3"}, ` + leads("7k/8/8/8/8/8/8/KN6 w", "Nc3,b2", "7k/8/8/8/8/2N5/1P6/K7 b")},
		"a piece promotes where it ends": {"chess", `{"after": "piece == P", "onward": "step(to, 0, 1)"}`,
			`{"fen": "7k/n7/8/pP6/P7/8/8/K7 w", "count": 4}, {"fen": "8/8/1P6/8/8/8/8/K6k w", "count": 7}`},
		"checks are counted when all is done": {"chess",
			`{"after": "givesCheck", "do": ["set(tally, 1)"]}, {"after": "capture", "do": ["remove(here)"]}`,
			`{"fen": "r3k3/p7/8/8/8/8/8/1R1QK3 w", "moves": "Rb8 Rxb8", "then": "4k3/p7/8/8/8/8/8/3QK3 w - - 0 2 tally=1,0"},
			 {"fen": "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1 tally=2,2", "moves": "Rxa8", "then": "4k3/8/8/8/8/8/8/4K3 b - - 0 1 tally=2,2"}`},
		"a passenger has granted moves alone and with its transporter": {"transporter",
			`{"grant": "piece == N", "as": "R", "instead": true}, {"grant": "piece == B", "to": "step(from, 0, 1)"}`,
			`{"fen": "7k/8/8/8/8/8/8/N6K w - - 0 1 t=a1,h8", "legal": "Na2 Na2/T Na5/T Nb2/T", "illegal": "a1b3 a1b3t"},
			 {"fen": "7k/8/8/8/8/8/8/1B5K w - - 0 1 t=b1,h8", "legal": "b1b2 b1b2t"}`},
		"a step ahead on hexagons": {"glinski", `{"forbid": "to == step(from, 0, 1) || piece == K && to == step(from, 1, 1)"}`,
			`{"legal": "b1b3", "illegal": "b1b2 g1g2"}, {"moves": "h1k2 b7b5", "illegal": "g1h1", "legal": "g1h2"}`},
		"again": {"chess", `{"again": "capture"}`, leads("7k/8/8/3p4/8/8/8/K2R4 w", "Rxd5 Rd4", "7k/8/8/8/3R4/8/8/K7 b")},
		"afterTurn": {"marseillais", `{"afterTurn": "true", "do": ["mark(odd, here)"]}`,
			leads("7k/8/8/8/8/8/1P6/K2R4 w - - 0 5", "b3 Rd2", "7k/8/8/8/8/1P6/3R!4/K7 b")},
		"check": {"chess", `{"check": "on(from, around(pawns & enemies))"}`,
			`{"fen": "7k/8/8/8/8/8/p7/K7 w", "check": true, "count": 1, "legal": "Kxa2"}`},
		"the mover's win comes first": {"chess", `{"win": "count(friends) == count(enemies) && count(friends) < 3", "reason": "level"}`,
			`{"fen": "7k/8/2p5/3p4/8/8/8/K2R4 w", "moves": "Rxd5", "result": "1-0", "reason": "level"}`},
		"lose and draw": {"chess", `{"lose": "turn == us && !any(friends & pawns)"}, {"draw": "!any(pieces(R))"}`,
			`{"fen": "7k/8/8/3p4/8/8/P7/K2R4 w", "moves": "Rxd5", "result": "1-0", "reason": "mine"},
			 {"fen": "7k/8/8/3p4/8/8/8/K2R4 b", "result": "*"}, {"fen": "7k/p7/8/8/8/8/P7/K7 b", "result": "1/2-1/2"}`},
		"stuck decides a stalemate": {"chess", `{"lose": "stuck && !check", "reason": "smothered"}`,
			`{"fen": "7k/8/5K2/8/8/8/8/6Q1 w", "moves": "Qg6", "result": "1-0", "reason": "smothered"},
			 {"fen": "7k/8/5K2/8/8/8/8/6Q1 w", "moves": "Qg7", "result": "1-0", "reason": "checkmate"}`},
		"state that decides check": {"chess", `{"grant": "piece == N && other(tally) > 0", "moves": "R"},
			{"after": "piece == P", "do": ["set(tally, 1)"]}`, `{"fen": "n6k/8/8/8/8/8/7P/K7 w", "illegal": "h3", "legal": "Ka2"}`},
		"another rule's state that does": {"crazyhouse", `{"grant": "piece == N && held(other(P)) > 0", "moves": "R"}`,
			`{"fen": "n6k/8/8/8/8/6p1/7P/K7[] w", "illegal": "hxg3", "legal": "h3"}`},
	} {
		v, err := compileFile(gameOf(tt.base, tt.clauses, tt.examples))
		if err == nil {
			err = laws.Check(t.Context(), v, &laws.Options{Games: 1, Plies: 1})
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestGrantedSquaresFollowASwitchOfTheTerrain(t *testing.T) {
	v, err := compileFile(`{"name": "Levers", "base": "chess", "rules": [
		{"rule": "belts", "belts": [["b4", "c4", "d4"]], "switchable": true},
		{"rule": "script", "name": "mine", "clauses": [{"grant": "piece == B", "to": "attacks(N, from) & enemies"}]}],
		"examples": [{"fen": "8/8/2k5/8/1B6/8/8/K7 b - - 0 1", "check": false}, {"fen": "8/8/2k5/8/1B6/8/8/K7 b - - 0 1 belts=2", "check": true}]}`)
	if err == nil {
		err = laws.Check(t.Context(), v, &laws.Options{Games: 1, Plies: 1})
	}
	if err != nil {
		t.Error(err)
	}
}

func TestARefusalGivesTheClausesReason(t *testing.T) {
	for clause, try := range map[string]string{
		`{"forbid": "piece == N", "reason": "because"}`:                                              "Nf3",
		`{"prefer": "longStep", "reason": "because"}`:                                                "e3",
		`{"grant": "piece == N", "as": "B", "instead": true, "reason": "because"}`:                   "Nf3",
		`{"offer": "true", "name": "wall", "to": "d4", "do": ["obstruct(to)"], "reason": "because"}`: "W@d5",
		`{"after": "true", "choose": "d4-e5", "do": ["obstruct(chosen)"], "reason": "because"}`:      "Nf3,a3",
	} {
		v, err := compileFile(gameOf("chess", clause, ""))
		if err == nil {
			_, err = notation.Play(variant.NewGame(v), try)
		}
		if !strings.HasSuffix(fmt.Sprint(err), ": because") {
			t.Errorf("%s: %s gives %v", clause, try, err)
		}
	}
}

func TestSlowClausesAreNamed(t *testing.T) {
	v, err := compileFile(gameOf("chess", `{"forbid": "victim == Q"}, {"after": "true", "do": ["flip(around(here) &^ royals)"]},
		{"after": "true", "do": ["set(spot, to)"]}, {"after": "true", "do": ["put(from, N)"]}, {"forbid": "shade(from) == shade(to)"},
		{"after": "on(to, d4-e5)", "do": ["remove(around(here) &^ royals)"]}, {"forbid": "attacked(from, them)"}`, ""))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, path := range v.SlowPaths() {
		got = append(got, path.Where)
	}
	if diff := cmp.Diff([]string{"rule 1 (mine), clause 2", "rule 1 (mine), clause 5"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestStateIsShownAndScoresAdvise(t *testing.T) {
	v, err := with(variant.Orthodox(), script.Rule{
		Name: "mine", State: []script.State{{Counter: "lives", Start: 3}, {Marker: "den", On: board.MustSquare("d1")}},
		Clauses: []script.Clause{{Score: "lives * rank(other(den)) + if(turn == us, 1, 0)"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := []variant.Mark{
		{Shape: variant.MarkNote, Label: "lives: White 3, Black 3"},
		{Shape: variant.MarkDisc, Square: board.MustSquare("d1"), Color: board.White, Label: "den"},
		{Shape: variant.MarkDisc, Square: board.MustSquare("d8"), Color: board.Black, Label: "den"},
	}
	if diff := cmp.Diff(want, v.Start().Marks()); diff != "" {
		t.Error(diff)
	}
	if score := v.Advice()[0].Score; score(v.Start(), board.White) != 25 || score(v.Start(), board.Black) != 24 {
		t.Errorf("the scores are %d and %d", score(v.Start(), board.White), score(v.Start(), board.Black))
	}
}

func TestAGameChangesOnlyTheBasesScriptOfTheSameName(t *testing.T) {
	for rules, want := range map[string]string{
		`{"rule": "script", "name": "other", "clauses": [{"forbid": "piece == N"}]}`:      "monochrome other",
		`{"rule": "script", "name": "Monochrome", "clauses": [{"forbid": "piece == N"}]}`: "Monochrome",
		`"haan", {"rule": "monochrome", "remove": true}`:                                  "haan",
	} {
		v, err := compileFile(`{"base": "monochrome", "rules": [` + rules + `]}`)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, d := range v.Descriptions() {
			names = append(names, d.Rule)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s gives %s, want %s", rules, got, want)
		}
	}
}

func TestAnExampleThatIsNotSoSaysWhy(t *testing.T) {
	for example, want := range map[string]string{
		`{"name": "first", "moves": "1. e4 e4"}`: `example 1 ("first"): illegal move "e4"`,
		`{"legal": "e4 e5"}`:                     `"e5" should be legal`,
		`{"illegal": "e5 e4"}`:                   `"e4" should be illegal`,
		`{"illegal": "knight"}`:                  "malformed move",
		`{"count": 0}`:                           "there should be 0 legal moves, but there are 20",
		`{"check": true}`:                        "White should be in check",
		`{"moves": "e4 f6 Qh5", "check": false}`: "Black should not be in check",
		`{"result": "1-0"}`:                      `the result should be "1-0", but is *`,
		`{"reason": "checkmate"}`:                `the reason should be "checkmate"`,
		`{"then": "8/8/8/8/8/8/8/8"}`:            "the position should be",
		`{"fen": "8/8"}`:                         "bad FEN",
		`{"name": "idle"}`:                       "it asks nothing",
	} {
		v, err := compileFile(`[{"name": "Old", "base": "chess", "examples": [{"count": 1}]}, {"base": "Old", "examples": [` + example + `]}]`)
		if err == nil {
			err = laws.Check(t.Context(), v, nil)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", example, err, want)
		}
	}
}
