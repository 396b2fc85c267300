package protocol

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/play/engine"
)

func TestGoGivesTheMoversOwnLimits(t *testing.T) {
	const clocks, second = "wtime 1000 btime 2000 winc 3001 binc 4001 movestogo 5", time.Second
	for _, tt := range []struct {
		script, words string
		want          engine.Limits
	}{
		{"uci", clocks, engine.Limits{Clock: second, Increment: 3001 * time.Millisecond, MovesToGo: 5}},
		{"uci|position startpos moves e2e4", clocks, engine.Limits{Clock: 2 * second, Increment: 4001 * time.Millisecond, MovesToGo: 5}},
		{"usi", clocks, engine.Limits{Clock: 2 * second, Increment: 4001 * time.Millisecond, MovesToGo: 5}},
		{"usi|position startpos moves 7g7f", "btime 9000 wtime 1000 winc 0", engine.Limits{Clock: second}},
		{"usi", "btime 30000 wtime 0 byoyomi 1010", engine.Limits{Time: 1900 * time.Millisecond}},
		{"ucci", "time 1000 increment 2000 opptime 7000 oppincrement 8000", engine.Limits{Clock: second, Increment: 2 * second}},
		{"ucci|setoption usemillisec false", "time 3 increment 2", engine.Limits{Clock: 3 * second, Increment: 2 * second}},
		{"uci", "depth 3 nodes 5000000000 movetime 1000", engine.Limits{Depth: 3, Nodes: 5e9, Time: second}},
		{"usi", "btime 30000 byoyomi 0", engine.Limits{Clock: 30 * second}},
		{"uci", "depth 5000 movestogo 5000 movetime", engine.Limits{Depth: 1000, MovesToGo: 1000}},
		{"uci", "depth infinite movetime 99999999999", engine.Limits{Time: math.MaxInt32 * time.Millisecond}},
		{"uci", "mate 3", engine.Limits{Depth: 6}},
		{"uci", "wtime -5", engine.Limits{Clock: time.Millisecond}},
	} {
		d := newDesk(t, nil)
		d.tell(tt.script)
		if diff := cmp.Diff(tt.want, d.dialect.(*uci).limits(strings.Fields(tt.words))); diff != "" {
			t.Errorf("%s, go %s: %s", tt.script, tt.words, diff)
		}
	}
}

func TestEachProtocolOffersItsOptions(t *testing.T) {
	check(t, "", []exchange{
		{"uci", "id name fairy|id author the fairy authors|option name Threads type spin default 1 min 1 max 256|" +
			"option name Hash type spin default 16 min 1 max 2047|option name MultiPV type spin default 1 min 1 max 500|" +
			"option name Level type spin default 0 min 0 max 8|option name Skill Level type spin default 20 min -20 max 20|" +
			"option name Move Overhead type spin default 10 min 0 max 5000|option name Ponder type check default false|" +
			"option name UCI_Variant type combo default chess var … var conveyor … var fischerandom|" +
			"option name VariantPath type string default <empty>|option name EvalFile type string default <empty>|" +
			"option name UCI_Chess960 type check default false|" +
			"option name Clear Hash type button|uciok"},
		{"usi", "…|option name USI_Hash type spin default 16 min 1 max 2047|…|option name Skill_Level type …|" +
			"option name USI_Ponder type check default false|option name USI_Variant type combo default shogi var …|" +
			"option name VariantPath type string default <empty>|option name EvalFile …|option name Clear_Hash type button|usiok"},
		{"ucci", "…|option hashsize type spin min 1 max 2047 default 16|…|option variant type combo var … default xiangqi|" +
			"option variantpath type string default <empty>|option evalfile …|option newgame type button|" +
			"option usemillisec type check default true|ucciok"},
	})
}

func TestUCICommands(t *testing.T) {
	ini := filepath.Join(t.TempDir(), "my variants.ini")
	if err := os.WriteFile(ini, []byte("[small:chess]\nstartFen = k7/8/1K6/8/8/8/8/7R w - - 0 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const none = "info string " + noPosition + "|bestmove (none)"
	check(t, "debug off", []exchange{
		{"ucinewgame|stop|ponderhit|joho isready|quit|isready", "readyok"},
		{"dance all night", `info string unknown command "dance"`},
		{"position startpos moves f2f3 e7e5 g2g4|go depth 1", "info depth 1 multipv 1 score mate 1 pv d8h4|…bestmove d8h4"},
		{"position fen " + matedInOne + "|go depth 3", "…|info depth 3 multipv 1 score mate -1 pv h8g8 a1a8|bestmove h8g8 ponder a1a8"},
		{"position fen " + mateInOne + " moves a1a8|go depth 1", "info string …checkmate…|bestmove (none)"},
		{"go searchmoves h2h5 0000 h2h4 depth 1", "…|bestmove h2h4"},
		{"position fen " + mateInOne + "|go depth 1 searchmoves 0000", "…|bestmove a1a8"},
		{"position fen " + matedInOne + "|go perft 2", "h8g8: 19|Nodes searched: 19"},
		{"go perft 2", "…|Nodes searched: 400"},
		{"position startpos moves e2e4 f7f6 d1h5|d",
			"…|Fen: rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2|Key: …|Checkers: h5"},
		{"position startpos moves 0000|d", "…/RNBQKBNR b KQkq …"},
		{"position startpos moves e2e5|isready|go depth 1|d", "info string …e2e5…|readyok|" + none + "|info string " + noPosition},
		{"position startpos moves e2e4 f7f6 d1h5 0000|go depth 1", "info string …|" + none},
		{"position fen 7k/5QK1/8/8/8/8/8/8|go depth 1", "info string …|" + none},
		{"position moves e2e4|position fen|position sfen|position fin x", strings.Repeat("info string position takes …", 4)},
		{"setoption name MultiPV value 2|go depth 1", "info depth 1 multipv 1 …|info depth 1 multipv 2 …"},
		{"setoption name Skill Level value -20|position fen " + mateInOne + "|go depth 3",
			strings.Repeat("info depth 1 multipv 1 score mate 1 pv a1a8|", 2) + "bestmove a1a8"},
		{"setoption name Ponder value true|setoption name VariantPath value <empty>", ""},
		{"setoption name Level value lots", `info string option "Level": "lots" is not a number from 0 to 8`},
		{"setoption name Hash value 0", `info string option "Hash": "0" is not a number from 1 to 2047`},
		{"setoption name Luck value 1", `info string option "Luck": there is no such option`},
		{"setoption name UCI_Variant value shogy|go depth 1|position startpos|uci",
			`info string option "UCI_Variant": …shogi…|` + none + "|info string there is no game until …|uciok"},
		{"setoption name UCI_Variant value crazyhouse|position fen 6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1|go mate 1", "…|bestmove N@f7"},
		{"setoption name UCI_Chess960 value true|position fen 4k3/8/8/8/8/8/8/4K2R w H - 0 1|go perft 1", "…e1h1: 1|…"},
		{"setoption name VariantPath value " + ini + "|setoption name UCI_Variant value small|go depth 1", "…|bestmove h1h8"},
		{"setoption name VariantPath value " + ini + "x", `info string option "VariantPath": …`},
	})
}

func TestUCICommandsDuringASearch(t *testing.T) {
	const mate = "bestmove a1a8"
	for _, tt := range []struct {
		script string
		want   []string // all but the lines of "info"
		state  string
	}{
		{"go", nil, "endless"},
		{"go depth 1 infinite|ucinewgame|isready|ponderhit", []string{"readyok"}, "endless"},
		{"go nodes 9", nil, "limited"},
		{"go movetime 9|isready", []string{"readyok"}, "limited"},
		{"go wtime 9|ucinewgame|isready", nil, "limited"},
		{"&go depth 1 searchmoves a1a8|&ucinewgame|&isready|stop", []string{mate, "readyok"}, "idle"},
		{"go infinite searchmoves a1a8|stop", []string{mate}, "idle"},
		{"go infinite searchmoves a1a8|go infinite searchmoves a1a2|stop", []string{mate, "bestmove a1a2"}, "idle"},
		{"go infinite searchmoves a1a8|quit|isready", []string{mate}, "idle"},
		{"go infinite searchmoves a1a8|gameover", []string{mate}, "idle"},
		{"go ponder depth 1", nil, "endless"},
		{"go ponder depth 1|ponderhit", []string{mate}, "idle"},
		{"go ponder depth 1|ponderhit|go|ponderhit", []string{mate}, "endless"},
		{"go ponder|ponderhit", nil, "endless"},
		{"go ponder depth 1 searchmoves a1a8|stop|go|ponderhit", []string{mate}, "endless"},
	} {
		d := newDesk(t, nil)
		var got []string
		for line := range strings.SplitSeq(d.tell("position fen "+mateInOne+"|"+tt.script), "|") {
			if line != "" && !strings.HasPrefix(line, "info") {
				line, _, _ = strings.Cut(line, " ponder")
				got = append(got, line)
			}
		}
		state := "idle"
		if d.search != nil {
			state = map[bool]string{true: "endless", false: "limited"}[d.search.endless]
		}
		if !slices.Equal(got, tt.want) || state != tt.state {
			t.Errorf("%s is answered %q and leaves it %s; want %q and %s", tt.script, got, state, tt.want, tt.state)
		}
		d.abandon()
	}
}

const impasse = "RB1GKG1BR/2SSGSS2/PPPPPPPPP/9/9/9/9/9/4k4 b 4N 1"

func TestUSICommands(t *testing.T) {
	check(t, "usi", []exchange{
		{"setoption name USI_Hash value 1|usinewgame|stop|quit", ""},
		{"position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e|d",
			"…|Fen: lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] b …"},
		{"position sfen 4k4/9/4P4/9/9/9/9/9/K8 b G 1|go depth 1", "info depth 1 multipv 1 score mate 1 pv G*5b|…bestmove G*5b"},
		{"position sfen 4k4/4G4/4P4/9/9/9/9/9/K8 w - 2|go depth 1", "info string …|bestmove resign"},
		{"position sfen " + impasse + "|go depth 1", "…bestmove win"},
		{"go mate 1000", "checkmate notimplemented"},
		{"position startpos moves 7g7e|go depth 1", `info string "7g7e": …|bestmove resign`},
	})
}

func TestOnlyUSIDeclaresAWin(t *testing.T) {
	script := "setoption name UCI_Variant value shogi|position sfen " + impasse + "|go depth 1"
	if said := newDesk(t, nil).tell(script); !matches("…bestmove …", said) || strings.Contains(said, "bestmove win") {
		t.Errorf("under UCI it says %s", said)
	}
}

func TestUCCICommands(t *testing.T) {
	const mateInOne = "position fen 4k4/R8/9/9/9/9/9/9/9/3K4R w - - 0 1"
	check(t, "ucci", []exchange{
		{"setoption usebook false|setoption hashsize 0|setoption newgame|stop|quit", "nobestmove|bye"},
		{"setoption hashsize x", `info message option "hashsize": "x" is not a number from 1 to 2047`},
		{"position startpos moves h2e2 h9g7|d", "…|Fen: rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w …"},
		{mateInOne + "|go depth 1", "info |info depth 1 score 9999 pv i0i9|…bestmove i0i9"},
		{mateInOne + "|banmoves i0i9|" + mateInOne + "|go depth 1", "…bestmove i0i9"},
		{"position fen 4k4/9/9/9/9/9/9/9/9/3K1p3 w - - 0 1|banmoves d0d1|go depth 1", "info message every move is banned|nobestmove"},
		{"position fen 5k3/9/9/9/9/9/9/9/p8/3K5 w - - 0 1|banmoves d0d1|go depth 1", "…bestmove d0e0"},
		{"position fen 5k3/9/9/9/9/9/9/9/p8/3K5 w - - 0 1|banmoves d0e0|go depth 1", "…bestmove d0d1"},
		{mateInOne + " moves i0i9|go depth 1", "info message …|nobestmove"},
	})
}
