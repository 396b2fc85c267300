package playtest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

// The thresholds are those of docs/playtest.md.
func TestVerdictsAndWarningsAtTheirThresholds(t *testing.T) {
	const open = "These games leave it open"
	score := func(low, high float64) func(*Report) { return func(r *Report) { r.Score = between(low, high) } }
	draws := func(low, high float64) func(*Report) { return func(r *Report) { r.DrawRate = between(low, high) } }
	endless := func(low, high float64) func(*Report) { return func(r *Report) { r.Endless = between(low, high) } }
	skill := func(low, high float64) func(*Report) { return func(r *Report) { *r.Skill = between(low, high) } }
	use := func(name string, available, uptake float64) func(*Report) {
		return func(r *Report) { r.Kinds = []KindUse{{name, 7, 3, between(0, available), between(0, uptake)}} }
	}
	s := studyOf(t, lookup("transporter"), "1. a3 1-0\n1. b3 0-1\n1. c3 1/2-1/2\n1. d3 *")
	for i, tt := range []struct {
		change          func(*Report)
		ask             question
		answer, warning string
	}{
		{score(0.4, 0.6), isFair, "Yes", ""},
		{score(0.39, 0.59), isFair, open, ""},
		{score(0.55, 0.61), isFair, open, ""},
		{score(0.56, 0.7), isFair, "No: it favours White", "unfair: The game is unfair: White scores 63% (56 to 70). a3"},
		{score(0.3, 0.44), isFair, "No: it favours Black", "unfair: The game is unfair: Black scores 63% (56 to 70). b3"},
		{score(0.3, 0.45), isFair, open, ""},
		{draws(0.3, 0.49), isDecisive, "Yes", ""},
		{draws(0.3, 0.5), isDecisive, open, ""},
		{draws(0.5, 0.7), isDecisive, open, ""},
		{draws(0.6, 0.7), isDecisive, "No", ""},
		{draws(0.61, 0.71), isDecisive, "No", "drawish: Of the finished games, 66% (61 to 71) are drawn. c3"},
		{endless(0.1, 0.24), isDecisive, "Yes", ""},
		{endless(0.11, 0.25), isDecisive, open, "endless: Of the games, 18% (11 to 25) do not end, and are cut off. d3"},
		{endless(0.25, 0.31), isDecisive, open, "endless: Of the games, 28% (25 to 31) do not end, and are cut off. d3"},
		{endless(0.26, 0.3), isDecisive, "No", "endless: Of the games, 28% (26 to 30) do not end, and are cut off. d3"},
		{skill(0.51, 0.61), paysSkill, "Yes", ""},
		{skill(0.5, 0.6), paysSkill, open, ""},
		{skill(0.49, 0.59), paysSkill, "No", "luck: Skill hardly pays: four times the search scores only 54% (49 to 59). "},
		{use("ride", 0.001, 0.5), isFair, "Yes", "unused: A ride is legal in only 7 positions. "},
		{use("ride", 0.5, 0.001), isFair, "Yes", "unused: A ride is legal in 7 positions, and is played in only 3. "},
		{use("ride", 0.002, 0.002), isFair, "Yes", ""},
		{use("castling", 0.001, 0.001), isFair, "Yes", ""},
	} {
		strong := between(0.8, 0.9)
		r := &Report{Games: 100, Distinct: 100, Score: between(0.45, 0.55), Skill: &strong}
		tt.change(r)
		c := &critic{Study: s, report: r, start: s.v.Start()}
		c.judgeResults()
		if answer := r.answer(tt.ask); !strings.HasPrefix(answer, tt.answer) {
			t.Errorf("case %d is answered %q, want %q", i, answer, tt.answer)
		}
		var got string
		for _, w := range c.found {
			got += w.Kind + ": " + w.Text + " " + w.Moves
		}
		expect(t, fmt.Sprint("case ", i), tt.warning, got)
	}
}

func TestAnOpenQuestionSaysWhatWouldSettleIt(t *testing.T) {
	// An interval shrinks with the root of the games. From 25 points to 10 takes 6.25 times as many.
	wide := between(0.25, 0.75)
	for _, tt := range []struct {
		report Report
		ask    question
		want   string
	}{
		{Report{Games: 40, Distinct: 20, Score: wide}, isFair, "; about 300 in all would settle it, if the figures hold."},
		{Report{Games: 19, Distinct: 1, Score: wide}, isFair, "; about 200 in all would settle it, if the figures hold."},
		{Report{Games: 1, Distinct: 1, Score: wide}, isFair, "; about 10 in all would settle it, if the figures hold."},
		{Report{Games: 40, Distinct: 40, Score: estimate(0.5, 0.33, 0.51)}, isFair,
			"; about 200 in all would settle it, if the figures hold."},
		{Report{Games: 40, Distinct: 40, Score: estimate(0.5, 0.49, 0.64)}, isFair,
			"; about 80 in all would settle it, if the figures hold."},
		{Report{Games: 100, Distinct: 100, Score: between(0.39, 0.61)}, isFair,
			"; about 200 in all would settle it, if the figures hold."},
		{Report{Games: 1.5e6, Distinct: 1.5e6, Score: wide}, isFair, "; about 10000000 in all would settle it, if the figures hold."},
		{Report{Games: 9, Distinct: 9, Skill: &wide}, paysSkill, "; about 60 in all would settle it, if the figures hold."},
		{Report{Games: 9, Distinct: 9, DrawRate: wide}, isDecisive, ", and the figures lie too near the line for more to settle it."},
		{Report{Games: 20, Distinct: 9, Score: wide}, isFair, ", and most repeat others, so more would add little."},
		{Report{Games: 20, Unfinished: 20, Score: wide}, isFair, ", as none was finished."},
	} {
		expect(t, "the answer", "These games leave it open"+tt.want, tt.report.answer(tt.ask))
	}
}

func TestWarningsOfTheSetUp(t *testing.T) {
	const bishop = "4k3/8/8/8/8/1p1p4/1P1P4/2B1K3 w"
	for _, tt := range []struct {
		game, fen, kind string
		moved           int // in how many of 100 games the piece on c1 moved
		want            string
	}{
		{"chess", "", "undefended", 40, ""},
		{"capablanca", "", "undefended", 40, "White's Pawn on i2; Black's Pawn on i7"},
		{"chess", "r3k3/8/8/8/8/8/8/N3K2R w", "undefended", 40, "White's Knight on a1"},
		{"chess", "k3r3/8/8/8/8/8/8/4K3 w", "undefended", 40, ""},
		{"chess", "", "confined", 40, ""},
		{"shatranj", "", "confined", 40, "White's Alfil on c1, f1; Black's Alfil on c8, f8"},
		{"chess", bishop, "confined", 90, ""},
		{"minishogi", "", "confined", 40, ""},
		{"chess", "", "walled in", 40, ""},
		{"xiangqi", "", "walled in", 40, ""},
		{"chess", bishop, "walled in", 40, "White's Bishop on c1; White's Pawn on b2, d2; Black's Pawn on b3, d3"},
		{"chess", bishop, "walled in", 90, "White's Pawn on b2, d2; Black's Pawn on b3, d3"},
		{"chess", "4k3/8/8/8/8/1pp5/1PP5/4K3 w", "walled in", 40, ""},
		{"checkers", "", "walled in", 40, ""},
		{"rifle", "", "confined", 40, ""},
		{"chushogi", "", "walled in", 40, ""},
		{"chess", "", "idle", 2, "White's Bishop on c1"},
		{"chess", "", "idle", 8, ""},
	} {
		start := position(tt.game, tt.fen)
		s := &Study{v: start.Variant(), kinds: kindsOf(start.Variant()), posts: map[post]*postTally{}}
		s.kinds[slices.IndexFunc(s.kinds, func(k *kindTally) bool { return k.kind == variant.Capture })].uptake.add(1, 2)
		for square, pc := range start.Pieces() {
			s.posts[post{square, pc}] = &postTally{games: 100, moved: 40}
			if square.String() == "c1" {
				s.posts[post{square, pc}].moved = tt.moved
			}
		}
		c := &critic{Study: s, report: &Report{Length: between(31, 31)}, start: start}
		c.judgeSetup()
		w := warning(c.found, tt.kind)
		_, got, _ := strings.Cut(strings.TrimSuffix(w.Text, "."), ": ")
		expect(t, tt.game+" "+tt.fen+" "+tt.kind, tt.want, got)
		expect(t, "the squares", len(regexp.MustCompile(`[a-z]\d`).FindAllString(tt.want, -1)), len(w.Squares))

		// Where games are short and have no captures, no piece is idle or in need of a defender.
		s.kinds, c.report.Length, c.found = kindsOf(s.v), between(30, 30), nil
		s.kinds[len(s.kinds)-1].uptake.add(1, 2)
		c.judgeSetup()
		expect(t, "in short games", "", warning(c.found, "idle").Text+warning(c.found, "undefended").Text)
	}
}

func TestAFirstMoveThatOutscoresTheRest(t *testing.T) {
	// By Agresti and Coull, 100 draws score up to 51.9%, and 100 losses up to 4.4%. From the foot
	// of their intervals, 66 wins of 100 score 56.3%, 67 score 57.3%, 59 score 49.2% and 60 score 50.2%.
	for _, tt := range []struct {
		wins, games int
		others      float64
		want        string
	}{
		{66, 100, 0.5, ""},
		{67, 100, 0.5, "The first move b3 scores 67% (57 to 75), and all others 50% (48 to 52)."},
		{59, 100, 0, ""},
		{60, 100, 0, "The first move b3 scores 60% (50 to 69), and all others 0% (0 to 4)."},
		{9, 9, 0, ""},
		{10, 10, 0, "The first move b3 scores 100% (68 to 100), and all others 0% (0 to 4)."},
	} {
		s, r := &Study{distinct: map[uint64]*summary{}}, new(Report)
		add := func(first string, white float64) {
			s.distinct[uint64(len(s.distinct))] = &summary{result: variant.Draw, white: white, copies: 1, first: first}
		}
		for i := range 100 {
			add([]string{"a3", "c3"}[i%2], tt.others)
		}
		for i := range tt.games {
			add("b3", float64(min(max(tt.wins-i, 0), 1)))
		}
		s.reportMoves(r)
		c := &critic{Study: s, report: r, start: stroll.Start()}
		hasWarned := c.judgeFirstScores()
		if w := warning(c.found, "first move"); w.Text != tt.want || hasWarned != (w.Moves == "b3") {
			t.Errorf("with %d wins in %d the warnings are %+v", tt.wins, tt.games, c.found)
		}
	}
}

func TestWarningsFromASearchOfTheStart(t *testing.T) {
	for _, tt := range []struct{ game, fen, want string }{
		{"chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", `^forced win: White wins by force from the start, in 2: (Ra6 \S+ \S+#)\. Ra6 \S+ \S+#$`},
		{"chess", "7k/8/6K1/8/8/8/8/R7 b", `^forced win: White wins by force from the start, in 1: Kg8 Ra8#\. Kg8 Ra8#$`},
		{"gardner", "4k/p4/1q3/2P2/2K2 w",
			`^first move: The engine finds the first move cxb3 far better than any other: .* for K..\. cxb3 `},
		{"gardner", "k4/p4/5/P4/Kn3 b", `^$`},
	} {
		start := position(tt.game, tt.fen)
		var got string
		report := &Report{Score: between(0, 1)}
		NewStudy(start.Variant()).criticize(t.Context(), report, start)
		for _, w := range report.Warnings {
			if w.Squares == nil && w.FEN == start.FEN() {
				got += w.Kind + ": " + w.Text + " " + w.Moves
			}
		}
		if !regexp.MustCompile(tt.want).MatchString(got) {
			t.Errorf("%s has the warnings %s", tt.fen, got)
		}
	}
}

func TestASearchOfTheStartIsShorterWhereMovesAreCostly(t *testing.T) {
	for _, tt := range []struct {
		work         int // the moves weighed for each position
		limits, want engine.Limits
	}{
		{100, engine.Limits{Depth: 3}, engine.Limits{Depth: 3}},
		{400, engine.Limits{Depth: 3}, engine.Limits{Depth: 3, Nodes: startNodes / 4}},
		{400, engine.Limits{Nodes: 1000}, engine.Limits{Nodes: 250}},
	} {
		c := &critic{Study: new(Study)}
		c.work.add(2*tt.work, 2)
		expect(t, "the limits", tt.want, c.affordable(tt.limits))
	}
}

func TestTheFewerTheMovesTheDeeperEveryLineIsSearched(t *testing.T) {
	for moves, want := range map[int][]engine.Limits{32: {{Depth: 5}}, 33: {{Depth: 3}}, 150: {{Depth: 3}}, 151: {}} {
		expect(t, fmt.Sprint(moves, " moves"), append([]engine.Limits{{Nodes: startNodes}}, want...), searchesForAWin(moves))
	}
}
