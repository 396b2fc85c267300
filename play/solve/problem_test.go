package solve

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fairy/fairy/variant"
)

func firstMoves(p *variant.Position, lines []Line) (texts []string) {
	for _, line := range lines {
		texts = append(texts, coordinates(p, line.Moves[0]))
	}
	slices.Sort(texts)
	return texts
}

func textOf(t *testing.T, p *variant.Position, stipulation string, opts *Options) string {
	t.Helper()
	var text strings.Builder
	if err := must(Problem(t.Context(), p, stipulation, opts)).WriteText(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// The files have Popeye's keys and counts.
func TestProblemsAgreeWithPopeye(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.problems")
	if len(files) == 0 {
		t.Fatal("there are no files")
	}
	for _, file := range files {
		v := game(strings.TrimSuffix(filepath.Base(file), ".problems"))
		for line := range bytes.Lines(must(os.ReadFile(file))) {
			var want struct {
				Name, FEN, Stipulation string
				Keys                   []string
				Count                  int
			}
			if err := json.Unmarshal(line, &want); err != nil {
				t.Fatal(err)
			}
			p := must(v.ParseFEN(want.FEN))
			got := must(Problem(t.Context(), p, want.Stipulation, nil))
			if want.Keys != nil {
				expect(t, want.Name, want.Keys, firstMoves(p, got.Solutions))
			} else {
				expect(t, want.Name, want.Count, len(got.Solutions))
			}
		}
	}
}

func TestASeriesGoesOnPastAStalemate(t *testing.T) {
	got := must(Problem(t.Context(), position("chess", "7k/1P5P/7K/8/6P1/8/8/8 w"), "ser-=3", nil))
	expect(t, "Popeye's count", 225, len(got.Solutions))
}

func TestThreadsAndTableChangeNoResult(t *testing.T) {
	for _, c := range []struct{ fen, stipulation string }{
		{"8/8/5KB1/4rn2/8/4B1p1/4N3/5k2 b", "ser-h#5"},
		{"8/8/8/8/8/4K3/5R2/7k b", "h#3"},
		{"8/8/8/8/8/4K3/6R1/7k w", "#4"},
	} {
		p, all := position("chess", c.fen), Options{Threads: 1, Variations: true, Tries: true, SetPlay: true}
		want := textOf(t, p, c.stipulation, &all)
		if strings.Contains(want, "no solution") {
			t.Errorf("%s has no solution", c.stipulation)
		}
		all.Threads, all.TableBytes = 5, 1
		expect(t, c.stipulation, want, textOf(t, p, c.stipulation, &all))
	}
}

func TestTheTableTrustsNoHash(t *testing.T) {
	p := position("chess", "8/8/8/8/8/5K2/6R1/7k b - - 0 1")
	later := position("chess", "8/8/8/8/8/5K2/6R1/7k b - - 9 30")
	p.HalfmoveClock() // as a rule might
	later.HalfmoveClock()
	if p.Hash() != later.Hash() {
		t.Fatal("the hashes differ")
	}
	var key []byte
	known := newTable(1<<20, len(p.AppendKey(nil)))
	known.store(p, &key, fact{least: 5})
	known.store(p, &key, fact{least: 3, most: 9})
	if got := known.find(p, &key); got != (fact{least: 5, most: 9}) {
		t.Errorf("of the position it knows %+v", got)
	}
	if got := known.find(later, &key); got != (fact{}) {
		t.Errorf("of another with that hash it knows %+v", got)
	}
}

func TestText(t *testing.T) {
	for _, c := range []struct {
		game, fen, stipulation string
		opts                   Options
		want                   string
	}{
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2", Options{}, "1.Ra6!\n\n#2: 1 solution.\n"},
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#1", Options{}, "#1: no solution.\n"},
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#3", Options{}, "; the shortest is #2.\n"},
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2", Options{Variations: true}, "1.Ra6! zugzwang\n  1...bxa6 2.b7#\n  1...Bh2 2.Rxa7#\n"},
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2", Options{Tries: true}, "1.Ra5?\n  but 1...a6!\n"},
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2", Options{SetPlay: true}, "1...Bh2 2.Rxa7#\n"},
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2", Options{SetPlay: true}, "Set play:\n1...B"},
		{"chess", "1Q6/8/8/8/3k4/3p4/3K2B1/2N5 w", "#2", Options{Threats: true}, "1.Nxd3! threat: 2.Qb4#, 2.Qf4#\n"},
		{"chess", "8/8/8/8/PN6/Kp1R4/Q7/1qkB4 w", "s#1", Options{Variations: true}, "1.Qb2+!\n  1...Qxb2#\n"},
		{"chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "h#2", Options{}, "1.f3 e5 2.g4 Qh4#\n"},
		{"chess", "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b", "h#1.5", Options{}, "1...e5 2.g4 Qh4#\n"},
		{"chess", "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR w", "h#2", Options{SetPlay: true}, "1...e5 2.g4 Qh4#\n"},
		{"chess", "3r4/2P5/k7/2p2K1N/8/8/8/8 b", "ser-h#4", Options{}, "1.Kb7 2.Ra8 3.Ra7 4.Ka8 c8=Q#\n"},
		{"chess", "k7/8/1K6/8/8/8/8/2B5 w", "ser-=1", Options{}, "1.Bf4=\n"},
		{"chess", "k7/8/1K6/8/8/8/8/2B5 w", "=1", Options{}, "1.Bf4=!\n"},
		{"kingofthehill", "k7/8/8/8/8/8/4K3/8 w", "#2", Options{}, "#2: 3 solutions.\n"},
		{"kingofthehill", "k7/8/8/8/8/8/4K3/8 w", "mate2", Options{}, "mate2: no solution.\n"},
		{"antichess", "r7/8/8/8/8/8/8/1R6 w", "#1", Options{Variations: true}, "1.Ra1! zugzwang\n  1...Rxa1\n"},
	} {
		if got := textOf(t, position(c.game, c.fen), c.stipulation, &c.opts); !strings.Contains(got, c.want) {
			t.Errorf("%s of %s lacks %q:\n%s", c.stipulation, c.fen, c.want, got)
		}
	}
}

func TestJSON(t *testing.T) {
	result := must(Problem(t.Context(), position("chess", "1Q6/8/8/8/3k4/3p4/3K2B1/2N5 w"), "#2", &Options{Variations: true, Tries: true}))
	var got resultJSON
	if err := json.Unmarshal(must(json.Marshal(result)), &got); err != nil {
		t.Fatal(err)
	}
	mates := func(moves ...string) (lines []lineJSON) {
		for _, m := range moves {
			lines = append(lines, lineJSON{Moves: []string{m}})
		}
		return lines
	}
	want := lineJSON{Moves: []string{"c1d3"}, Text: "1.Nxd3! threat: 2.Qb4#, 2.Qf4#", Length: 2, Threats: mates("b8b4", "b8f4")}
	expect(t, "the second key", want, got.Solutions[1])
	expect(t, "a variation", lineJSON{Moves: []string{"d4c4"}, Next: mates("b8b4")}, got.Solutions[0].Next[0])
	expect(t, "the first try", []string{"c1b3", "d4c4"}, []string{got.Tries[0].Moves[0], got.Tries[0].Refutation})

	none := must(json.Marshal(must(Problem(t.Context(), game("chess").Start(), "#1", nil))))
	if !bytes.Contains(none, []byte(`"partial":false,"solutions":[]`)) {
		t.Errorf("no solution is %s", none)
	}
}

func TestAStoppedSearchIsPartial(t *testing.T) {
	start := game("chess").Start()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	result, err := Problem(ctx, start, "h#9", &Options{Progress: func(work string, _, _ int) {
		if work == "h#3" {
			stop()
		}
	}})
	if !errors.Is(err, context.Canceled) || !result.Partial || len(result.Solutions) < 8 {
		t.Fatalf("got %d solutions, partial %v, and %v", len(result.Solutions), result.Partial, err)
	}
	if verdict := result.verdict(); !strings.HasSuffix(verdict, "is partial; it has all those of h#2.") {
		t.Errorf("the verdict is %q", verdict)
	}
	for _, opts := range []Options{{Lines: 7}, {Nodes: 1000}} {
		result, err := Problem(t.Context(), start, "h#2", &opts)
		if err != nil || !result.Partial || len(result.Solutions) > 7 {
			t.Errorf("with %+v there are %d solutions, partial %v, and %v", opts, len(result.Solutions), result.Partial, err)
		}
	}
	if must(Problem(t.Context(), start, "h#2", &Options{Lines: 8})).Partial {
		t.Error("the eight lines do not fit a limit of eight")
	}
}

func TestStipulations(t *testing.T) {
	for text, want := range map[string]string{
		"#3": "#3", " H # 2,5 ": "h#2.5", "h‡2½": "h#2.5", "S#2": "s#2", "Ser.H=8": "ser-h=8", "ser–#5": "ser-#5", "serh#2": "ser-h#2",
		"h-mate2": "hmate2", "h#0.5": "h#0.5",
	} {
		got, err := parseStipulation(text)
		expect(t, fmt.Sprint(text, err), want, got.String())
	}
	for _, text := range []string{"", "#", "#0", "3", "#2.5", "ser-h#2.5", "#1001", "#99999999999999999999", "r#2", "#2x", "#-1", strings.Repeat(" ", 38) + "#23"} {
		if _, err := Problem(t.Context(), game("chess").Start(), text, nil); !errors.Is(err, ErrStipulation) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestBadCalls(t *testing.T) {
	if _, err := Problem(t.Context(), nil, "#1", nil); !errors.Is(err, variant.ErrNoVariant) {
		t.Errorf("no position gives %v", err)
	}
	if _, err := Problem(t.Context(), position("chess", "k7/1Q6/1K6/8/8/8/8/8 b"), "h#1", nil); !errors.Is(err, variant.ErrGameOver) {
		t.Errorf("a mate gives %v", err)
	}
	if _, err := Problem(t.Context(), game("chess").Start(), "#1", &Options{Threads: -1}); err == nil {
		t.Error("-1 threads are taken")
	}
	if new(Result).WriteText(os.Stdout) == nil || new(Table).WriteText(os.Stdout) == nil {
		t.Error("a zero answer is written")
	}
}

func FuzzStipulation(f *testing.F) {
	f.Add("ser-h#8")
	f.Add("h=2.5")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := parseStipulation(text); err == nil && must(parseStipulation(s.String())) != s {
			t.Errorf("%q is written %v", text, s)
		}
	})
}
