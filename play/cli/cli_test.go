package cli

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fairy/fairy/notation"
)

func fairy(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = Command{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &errs}.Run(t.Context(), args...)
	return out.String(), errs.String(), status
}

// has reports whether an output contains some text, or for "" whether it is empty.
func has(output, text string) bool {
	return strings.Contains(output, text) && (output == "") == (text == "")
}

func TestCommands(t *testing.T) {
	for _, tt := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string
	}{
		{"variants", "", 0, "\nxiangqi ", ""},
		{"show -variant Transporter-Chess Te2", "", 0, "Status: Black to move", ""},
		{"show f3 e5 g4 Qh4", "", 0, "0-1 (checkmate)\nMoves:  none", ""},
		{"show e4 -svg", "", 0, "</svg>", ""},
		{"perft -variant conveyor -threads 2 2", "", 0, "4356\n", "nodes a second"},
		{"perft -divide 2", "", 0, "h2h4: 20\n400\n", "nodes a second"},
		{"solve h#2", "", 0, "1.f3 e5 2.g4 Qh4#\n", ""},
		{"solve -json -threads 1 -hash 1 h#2", "", 0, `"d8h4"`, ""},
		{"solve -lines 3 h#2", "", 1, "3 solutions so far", "-lines"},
		{"solve", "", 2, "", "in quotes"},
		{"solve x#2", "", 1, "", "bad stipulation"},
		{"endgame -variant gardner KQvK", "", 0, "White wins 100%", ""},
		{"endgame -variant gardner -json KBvK", "", 0, `"longest": 0`, ""},
		{"endgame -hash 1 KQvKR", "", 1, "", "too large"},
		{"pgn -variant atomic", "e4", 0, "[Variant \"Atomic\"]\n\n1. e4 *", ""},
		{"pgn -final", "1. e5 *\n1. e4 -- *", 1, "4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2\n", "stdin:1:4: illegal move"},
		{"pgn", "\n[White \"\x1b[2J\"] *", 1, "", `stdin:2:1: the White tag "\x1b[2J"`},
		{"pgn no-such-file -", "d4", 1, "1. d4 *", "no-such-file"},
		{"show -variant shogy", "", 1, "", "shogi"},
		{"show -variant hill.json", "", 1, "", "-load FILE"},
		{"show -fen=", "", 1, "", "placement"},
		{"show e4 e4", "", 1, "", "move 2 of 2"},
		{"perft -load testdata/hill.json -load testdata/mixed.ini -variant eager 1", "", 0, "20\n",
			"mixed.ini:3: warning: [eager] mustDrp"},
		{"show -load testdata/hill.json Nc4", "", 0, "Black to move", ""},
		{"pgn -load testdata/hill.json -final", "[Variant \"Camel Hill\"] 1. Nc4 *", 0, "2N5", ""},
		{"variants -load testdata/mixed.ini", "", 0, "\neager ", "mixed.ini:6: [broken] wallOrMove"},
		{"check -load testdata/mixed.ini -games 1", "", 1, "eager             ok\nbroken            refused\n", "mixed.ini:6:"},
		{"check -load testdata/hill.json -games 1", "", 0, "Camel Hill        ok", ""},
		{"show -load testdata/mixed.ini", "", 1, "", "choose one with -variant"},
		{"pgn -load testdata/hill.json -final", "1. Nc3 *", 0, "2N5", "without a Variant tag is read as Chess"},
		{"pgn -load testdata/hill.json -final", "1. Nc4 *", 1, "", "no Variant tag, and was read as Chess"},
		{"show -variant janggi Hc3 -- --", "", 0, "passes=2", ""},
		{"show -variant janggi -- Hc3", "", 0, "Black to move", ""},
		{"show -- e4", "", 0, "Black to move", ""},
		{"show -variant chess960 -start 0", "", 0, "/BBQNNRKR w HFhf", ""},
		{"show -variant chess960 -start 960", "", 1, "", "from 0 to 959"},
		{"show -variant shogi -notation western", "", 0, " P-76", ""},
		{"pgn -variant xiangqi -notation wxf", "1. Cbe3 Hg8 *", 0, "1. C8=5 H8+7 *", ""},
		{"pgn -notation wxf", "1. e4 *", 1, "", "no such notation"},
		{"check", "", 2, "", "needs -load"},
		{"show -load no-such-file", "", 1, "", "no-such-file"},
		{"spec -variant 3check", "", 0, `{"rule": "checkCount"}`, ""},
		{"analyze -depth 3 f3 e5 g4", "", 0, "best Qh4#", ""},
		{"analyze -depth 1 f3 e5 g4 Qh4", "", 1, "", "checkmate"},
		{"engine -variant conveyor", "go perft 2", 0, "Nodes searched: 4356", ""},
		{"match -games 2 self,nodes=300 random", "", 0, "+2 =0 -0", ""},
		{"match -games 1 -pgn testdata random random", "", 1, "", "testdata"},
		{"match self,protocol=usi random", "", 2, "", "want uci or cecp"},
		{"playtest -variant gardner -against dobutsu -from -", "1. a3 *", 1, "", "no games"},
		{"check -variant shogy", "", 1, "refused", "shogi"},
		{"match self,nodez=300 random", "", 2, "", "its settings are"},
		{"match self no-such-engine", "", 1, "", "no-such-engine"},
		{"rules -variant transporter", "", 0, "transporter", ""},
		{"speed -variant alice", "", 0, "rule 1 (alice)\n  Its Forbid", ""},
		{"rules chess", "", 2, "", "takes only flags"},
		{"playtest -shard 3/2", "", 2, "", "i from 1 to n"},
		{"playtest -from", "", 2, "", "takes PGN files"},
		{"playtest -from -", "", 1, "", "no games"},
		{"play -variant shogy", "", 1, "", "shogi"},
		{"play -addr 127.0.0.1:x", "", 1, "", "listen"},
		{"show -h", "", 0, "", "-json"},
		{"help playtest", "", 0, "", "is fair and decisive, and uses its ideas.\n\nflags:\n  -against"},
		{"help playtst", "", 2, "", `did you mean "playtest"`},
		{"engine", "usi\nd", 0, "Fen: lnsgkgsnl", ""},
		{"engine -variant minishogi", "usi\nd", 0, "Fen: rbsgk", ""},
		{"", "", 2, "", "usage"},
		{"dance", "", 2, "", "usage"},
		{"show -json -svg", "", 2, "", "not both"},
		{"show -\x1b", "", 2, "", `-\x1b`},
		{"perft", "", 2, "", "depth"},
		{"perft deep", "", 2, "", "deep"},
	} {
		stdout, stderr, status := fairy(t, tt.stdin, strings.Fields(tt.args)...)
		if status != tt.status || !has(stdout, tt.stdout) || !has(stderr, tt.stderr) {
			t.Errorf("fairy %s exits with %d, and prints %q and %q", tt.args, status, stdout, stderr)
		}
	}
}

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	for _, terminal := range []bool{true, false} {
		var errs strings.Builder
		overdue := &console{w: &errs, terminal: terminal, due: time.Unix(1, 0)}
		(&Command{Stdout: io.Discard}).run(t.Context(), []string{"perft", "2"}, overdue)
		if shown := strings.HasPrefix(errs.String(), "perft 2: 5%\r\x1b[K"); shown != terminal {
			t.Errorf("with terminal %v, standard error is %q", terminal, errs.String())
		}
	}
}

// eachLine decodes each line of the files in testdata that match a pattern.
func eachLine[T any](t *testing.T, pattern string, visit func(file string, value T)) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("testdata", pattern))
	if len(files) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var value T
			if err := json.Unmarshal([]byte(line), &value); err != nil {
				t.Fatal(err)
			}
			visit(filepath.Base(file), value)
		}
	}
}

// The expected moves are those of two programs written apart from this one.
func TestEveryMoveOfSomePositions(t *testing.T) {
	eachLine(t, "*.moves", func(file string, want struct {
		Name, FEN string
		Check     bool
		Moves     [][3]string
	},
	) {
		stdout, stderr, _ := fairy(t, "", "show", "-json", "-variant", strings.TrimSuffix(file, ".moves"), "-fen", want.FEN)
		var got notation.View
		if err := json.Unmarshal([]byte(stdout), &got); err != nil {
			t.Fatalf("%s: %v %s", want.Name, err, stderr)
		}
		moves := []notation.MoveView{}
		for _, m := range want.Moves {
			moves = append(moves, notation.MoveView{Move: m[0], SAN: m[1], FEN: m[2]})
		}
		slices.SortFunc(moves, func(a, b notation.MoveView) int { return strings.Compare(a.Move, b.Move) })
		rest := []string{"Number", "Side", "From", "To", "Path", "Rook", "Piece", "Promotion", "Captures", "Kinds"}
		diff := cmp.Diff(moves, got.Moves, cmpopts.IgnoreFields(notation.MoveView{}, rest...))
		if diff != "" || got.Check != want.Check || got.FEN != want.FEN {
			t.Errorf("%s: %s, check %v (-want +got):\n%s", want.Name, got.FEN, got.Check, diff)
		}
	})
}

func TestCases(t *testing.T) {
	eachLine(t, "*.cases", func(_ string, c struct {
		Name, Variant, FEN string
		Moves, Error       []string
		Want               map[string]any
	},
	) {
		args := []string{"show", "-json", "-variant", c.Variant}
		if c.FEN != "" {
			args = append(args, "-fen", c.FEN)
		}
		stdout, stderr, status := fairy(t, "", append(args, c.Moves...)...)
		isUnsaid := func(word string) bool { return !strings.Contains(strings.ToLower(stderr), strings.ToLower(word)) }
		if status != min(1, len(c.Error)) || slices.ContainsFunc(c.Error, isUnsaid) {
			t.Errorf("%s: exits with %d: %s", c.Name, status, stderr)
		}
		var got map[string]any
		_ = json.Unmarshal([]byte(stdout), &got) // if it fails, every field differs
		for field, want := range c.Want {
			switch moves, _ := got["moves"].([]any); field {
			case "count":
				got[field] = float64(len(moves))
			case "turn":
				got[field] = strings.Fields(got["fen"].(string))[1]
			case "placements":
				var boards []any
				for _, m := range moves {
					boards = append(boards, strings.Fields(m.(map[string]any)["fen"].(string))[0])
				}
				slices.SortFunc(boards, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
				got[field] = slices.Compact(boards)
			case "has":
				isMissing := func(san any) bool { return !strings.Contains(stdout, `"san":"`+san.(string)+`"`) }
				got[field] = slices.DeleteFunc(slices.Clone(want.([]any)), isMissing)
			}
			if !cmp.Equal(want, got[field]) {
				t.Errorf("%s: %s is %v, want %v", c.Name, field, got[field], want)
			}
		}
	})
}

func TestValuesMustBeOfTheGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.json")
	report := `{"variant": "Chess", "pieces": [{"symbol": "N", "name": "Knight", "worth": {"value": 3, "low": 2, "high": 4}}]}`
	if err := os.WriteFile(path, []byte(report), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, isRefused := range map[string]bool{
		"analyze -depth 1 -values ":                   false,
		"analyze -variant shatranj -depth 1 -values ": true,
		"playtest -variant shatranj -values ":         true,
		"match -variant shatranj random self,values=": true,
	} {
		words := strings.Split(args, " ")
		words[len(words)-1] += path
		if _, stderr, _ := fairy(t, "", words...); strings.Contains(stderr, `the report is of "Chess"`) != isRefused {
			t.Errorf("%s says %q", args, stderr)
		}
	}
}
