package solve

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

func kingAnd(betza string, files, ranks int) *variant.Variant {
	setup := fmt.Sprintf("%dk/%sKX%d", files-1, strings.Repeat(fmt.Sprint(files, "/"), ranks-2), files-2)
	return game(fmt.Sprintf(`{"name": "x", "board": {"files": %d, "ranks": %d}, "setup": %q, "pieces": [
		{"symbol": "K", "name": "King", "moves": "K", "royal": true}, {"symbol": "X", "name": "Piece", "moves": %q}]}`, files, ranks, setup, betza))
}

// The figures of chess are those of the published tables, and the others a separate program's.
func TestLongestWins(t *testing.T) {
	for _, c := range []struct {
		v    *variant.Variant
		men  string
		want int
	}{
		{game("chess"), "KQvK", 10}, {game("chess"), "KRvK", 16}, {game("chess"), "KNvK", 0},
		{kingAnd("WD", 8, 8), "KXvK", 29}, {kingAnd("R", 10, 8), "KXvK", 19}, {kingAnd("NW", 6, 6), "KXvK", 0},
	} {
		longest := must(Ending(t.Context(), c.v, c.men, nil)).ToMove[board.White].Longest[board.White]
		expect(t, c.men, c.want, longest.Length)
		if c.want == 0 {
			continue
		}
		g := variant.NewGameFrom(must(c.v.ParseFEN(longest.FEN)))
		for _, m := range longest.Moves {
			if err := g.Play(m); err != nil {
				t.Fatal(err)
			}
		}
		expect(t, c.men+"'s line", fmt.Sprint(2*c.want-1, " 1-0 (checkmate)"), fmt.Sprint(len(g.History()), " ", g.Outcome()))
	}
}

func TestKingsKeepToTheirPalaces(t *testing.T) {
	for _, name := range []string{"xiangqi", "minixiangqi"} {
		const facing = 3 * 3 * 3 // of the 9 * 9 ways to place them
		for side, got := range must(Ending(t.Context(), game(name), "KvK", nil)).ToMove {
			expect(t, name+" "+board.Color(side).String(), []int64{9*9 - facing, 0, 0}, []int64{got.Positions, got.Wins[0], got.Wins[1]})
		}
	}
}

func TestKingAndPawn(t *testing.T) {
	table := must(Ending(t.Context(), game("chess"), "kp v k", nil))
	var got tableJSON
	if err := json.Unmarshal(must(json.Marshal(table)), &got); err != nil {
		t.Fatal(err)
	}
	expect(t, "the published figures", []int64{28, 163_328, 124_960, 168_024, 97_604},
		[]int64{int64(got.Longest), got.White.Positions, got.White.White, got.Black.Positions, got.Black.White})
	var text strings.Builder
	_ = table.WriteText(&text)
	for _, want := range []string{"KPvK in Chess\n", "White wins 76.51%, Black wins 0%, and 23.49% are drawn", "needs up to 28 moves", "Black, to move, never wins"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the text lacks %q:\n%s", want, &text)
		}
	}
	for fen, want := range map[string]variant.Result{
		"8/4k3/8/4K3/4P3/8/8/8 w": variant.Draw, "8/4k3/8/4K3/4P3/8/8/8 b": variant.WhiteWins, // the opposition
		"7k/8/8/8/8/8/8/KR6 b": variant.WhiteWins, "7k/8/8/8/8/8/8/K7 w": variant.Draw,
		"7k/8/8/8/8/8/8/KRR5 b": variant.Undecided, "r6k/8/8/8/8/8/8/1K6 b": variant.Undecided, "7k/8/8/8/8/8/8/R3K3 w Q": variant.Undecided,
	} {
		got, _, err := table.Probe(position("chess", fen))
		if got != want || (err != nil) != (want == variant.Undecided) {
			t.Errorf("%s is %v (%v), want %v", fen, got, err, want)
		}
	}
}

// A graph is the positions that play can reach, by FEN, solved by going over all of them until nothing changes.
type graph map[string]*vertex

type vertex struct {
	p      *variant.Position
	next   []*vertex
	result variant.Result
	plies  int
}

func (g graph) add(p *variant.Position) *vertex {
	fields := strings.Fields(p.FEN())
	fields = append(fields[:4:4], strings.Join(fields[4:], " "))
	for _, field := range strings.Fields(fields[4]) {
		if strings.Trim(field, "0123456789") != "" {
			fields = append(fields, field)
		}
	}
	key := strings.Join(append(fields[:4:4], fields[5:]...), " ")
	if g[key] != nil {
		return g[key]
	}
	v := &vertex{p: p.Clone()}
	g[key] = v
	moves := v.p.LegalMoves()
	if outcome := v.p.Outcome(); len(moves) == 0 || isFinal(outcome) {
		v.result = outcome.Result
		return v
	}
	for _, m := range moves {
		v.p.PlayUnchecked(m)
		v.next = append(v.next, g.add(v.p))
		_ = v.p.Undo()
	}
	return v
}

func (g graph) solve() {
	for plies, changed := 1, true; changed; plies++ {
		changed = false
		for _, v := range g {
			own, wins, losses := variant.Win(v.p.Turn()), 0, 0
			for _, next := range v.next {
				if next.plies < plies && next.result == own {
					wins++
				} else if next.plies < plies && next.result == variant.Win(v.p.Turn().Other()) {
					losses++
				}
			}
			if v.result == variant.Undecided && (wins > 0 || losses == len(v.next)) {
				v.result, v.plies, changed = variant.Win(v.p.Turn().Other()), plies, true
				if wins > 0 {
					v.result = own
				}
			}
		}
	}
}

func TestEndingsAgreeWithAPlainSolution(t *testing.T) {
	const tiny = `"base": "chess", "board": {"files": 4, "ranks": 4}, "castling": null, "setup": "r2k/4/4/KR2"`
	const tinier = `"base": "chess", "board": {"files": 4, "ranks": 3}, "castling": null, "setup": "r2k/4/KR2"`
	const narrow = `"base": "chess", "board": {"files": 3, "ranks": 5}, "castling": null, "setup": "2k/p2/3/1P1/K2",
		"pieces": [{"symbol": "P", "promotion": {"zone": {"ranks": [-1]}, "to": ["R"]}}]`
	for _, c := range []struct{ name, game, rules, men, fen string }{
		{"two sides", tiny, "", "KQvKN", "n2k/4/4/KQ2 w"},
		{"twins", tiny, "", "KNNvK", "3k/4/4/KNN1 w"},
		{"en passant", narrow, "", "KPvKP", "2k/p2/3/1P1/K2 w"},
		{"andernach", tinier, `{"rule": "andernach"}`, "KRvKN", "n2k/4/KR2 w"},
		{"checks", tiny, `{"rule": "checkCount"}`, "KNvK", "3k/4/4/KN2 w"},
		{"drops", tiny, `{"rule": "drops"}`, "KRvK", "3k/4/4/KR2[] w"},
		{"transporter", tinier, `{"rule": "transporter", "without": ["Black"]}`, "KBvK", "3k/4/KB2 b - - 0 1 t=a1"},
		{"script", tiny, `{"rule": "script", "name": "x", "says": "X.", "clauses": [{"forbid": "is(piece, R) && on(to, a1)", "reason": "no"}]}`, "KRvK", "3k/4/4/KR2 w"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			v := game(fmt.Sprintf(`{"name": "changed", %s, "rules": [%s]}`, c.game, c.rules))
			table, all, wins, tried := must(Ending(t.Context(), v, c.men, &Options{Threads: 2})), graph{}, 0, 0
			all.add(must(v.ParseFEN(c.fen)))
			all.solve()
			for key, want := range all {
				if tried++; tried > 1500 && strings.Fields(key)[3] == "-" {
					continue
				}
				got, line, err := table.Probe(want.p)
				_, isWon := want.result.Winner()
				if isWon {
					wins++
				}
				if err != nil || isWon && got != want.result || !isWon && got != variant.Draw || len(line) != want.plies {
					t.Fatalf("%s is %v in %d (%v), want %v in %d", key, got, len(line), err, want.result, want.plies)
				}
			}
			if wins == 0 {
				t.Error("nothing is won")
			}
		})
	}
}

func TestSymmetryIsUsedOnlyWhereItHolds(t *testing.T) {
	lopsided := func(b *variant.Builder) {
		b.Advise(variant.Advice{Symmetric: true}) // which is false
		b.Forbid("not on the a-file", func(_ *variant.Position, m variant.Move) bool { return m.To().File() == 0 })
	}
	for _, c := range []struct {
		name string
		v    *variant.Variant
		want int
	}{
		{"a rook", kingAnd("R", 4, 4), 8},
		{"on an oblong", kingAnd("R", 5, 4), 4},
		{"forward only", kingAnd("fRK", 4, 4), 2},
		{"to one side", kingAnd("rRK", 4, 4), 2},
		{"a rule that says nothing", withRule(kingAnd("R", 4, 4), func(*variant.Builder) {}), 1},
		{"one that promises", withRule(kingAnd("R", 4, 4), func(b *variant.Builder) { b.Advise(variant.Advice{Symmetric: true}) }), 8},
		{"one that promises falsely", withRule(kingAnd("R", 4, 4), lopsided), 1},
	} {
		table := must(Ending(t.Context(), c.v, "KXvK", nil))
		expect(t, c.name, c.want, len(table.world.parts[0].group.images))
		plain := must(Ending(t.Context(), withRule(c.v, func(*variant.Builder) {}), "KXvK", nil))
		for turn, want := range plain.ToMove {
			got := table.ToMove[turn]
			expect(t, c.name, fmt.Sprint(want.Positions, want.Wins, want.Longest[0].Length), fmt.Sprint(got.Positions, got.Wins, got.Longest[0].Length))
		}
	}
}

func TestEndingsThatAreRefused(t *testing.T) {
	late := withRule(game("chess"), func(b *variant.Builder) {
		b.Forbid("too late", func(p *variant.Position, m variant.Move) bool { return p.MoveNumber() > 20 && m.To().Rank() == 3 })
	})
	for _, c := range []struct {
		v    *variant.Variant
		men  string
		want error
		says string
	}{
		{game("chess"), "KQRvKRR", ErrTooLarge, "MiB"},
		{game("chess"), "KQQQQvKQQQQ", ErrTooLarge, "limit is 8"},
		{game("sentinelles"), "KQvK", ErrTooLarge, "more men"},
		{game("duck"), "KQvK", ErrState, "duck"},
		{game("marseillais"), "KQvK", ErrState, "several moves"},
		{late, "KQvK", ErrState, "clocks"},
		{game("chess"), "KXvK", ErrMen, `White has no piece "X"`},
		{game("chess"), "KQK", ErrMen, "as in KBNvK"},
		{game("chess"), "v", ErrMen, "none"},
		{game("chess"), "KQv", ErrMen, "Black has no King"},
		{nil, "KvK", variant.ErrNoVariant, ""},
	} {
		if _, err := Ending(t.Context(), c.v, c.men, nil); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s in %v gives %v", c.men, c.v, err)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := Ending(ctx, game("chess"), "KQvKR", &Options{Progress: func(string, int, int) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gives %v", err)
	}
}

func FuzzMen(f *testing.F) {
	f.Add("KBN vs. k")
	f.Add("K+PvK")
	v := game("shogi")
	f.Fuzz(func(t *testing.T, text string) {
		if men, err := parseMen(v, text); err == nil && nameOf(must(parseMen(v, nameOf(men)))) != nameOf(men) {
			t.Errorf("%q is written %s", text, nameOf(men))
		}
	})
}
