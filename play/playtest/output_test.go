package playtest

import (
	"encoding/json"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/variant"
)

// sampleReport has something for each part of the text and the page.
func sampleReport() *Report {
	skill := between(0.7, 0.9)
	return &Report{
		v: stroll, Variant: "Stroll", FEN: stroll.Start().FEN(), Settings: "seed=1", Notes: []string{"A note."},
		Games: 10, Distinct: 9, White: 4, Black: 3, Draws: 2, Unfinished: 1,
		Endings: map[string]int{"unfinished": 1, "resignation": 7, "agreement": 1},
		Score:   between(0.42, 0.58), DrawRate: between(0.1, 0.3), Endless: between(0.01, 0.05), Skill: &skill,
		Length: between(40, 50), Lengths: map[int]int{9: 1, 10: 3, 19: 2, 50: 4}, Choices: between(4, 10), LeadChanges: between(0.01, 0.03),
		Pieces: []Worth{{"P", "Pawn", between(1, 1)}, {"N", "Knight", between(2, 4)}, {"Q", "Queen", estimate(9, 1, 99)}},
		Kinds:  []KindUse{{Name: "ride", Available: between(0.0001, 0.0003), Uptake: between(0.2, 0.4)}},
		FirstMoves: []FirstMove{
			{"a", 3, between(0.2, 0.6)}, {"b", 2, between(0, 1)}, {"c", 1, between(0, 1)},
			{"d", 1, between(0, 1)}, {"e", 1, between(0, 1)}, {"f", 1, between(0, 1)},
		},
		Arrivals: map[board.Square]int{board.MustSquare("a1"): 18, board.MustSquare("c1"): 8, board.MustSquare("b2"): 0},
		Warnings: []Warning{
			{Kind: "luck", Text: "Plain.", FEN: stroll.Start().FEN()},
			{Kind: "unfair", Text: "With moves.", FEN: stroll.Start().FEN(), Moves: "Wa2 Wc2"},
			{Kind: "idle", Text: "With squares.", FEN: stroll.Start().FEN(), Squares: []board.Square{board.MustSquare("c3")}},
		},
	}
}

func textOf(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTheTextOfAReport(t *testing.T) {
	const want = `Playtest of Stroll
10 games: White won 4, Black 3; 2 drawn, 1 unfinished. Some repeat others, which leaves 9 distinct
and widens the intervals. A note.
seed=1

Is it fair? Yes: neither side scores more than 60%.
  White's score  50% (42 to 58)
  Draws          20% (10 to 30)

  First move  Games  Its side's score
  a           3      40% (20 to 60)
  b           2      50% (0 to 100)
  c           1      50% (0 to 100)
  d           1      50% (0 to 100)
  e           1      50% (0 to 100)

Is it decisive? Yes.
  Unfinished games           3.0% (1.0 to 5.0)
  Half-moves in a game       45 (40 to 50)
  Moves to choose from       7.0 (4.0 to 10.0)
  Changes of lead in a game  0.02 (0.01 to 0.03)

  Ending       Games
  resignation  7
  agreement    1
  unfinished   1

Does skill pay? Yes.
  Score with four times the search  80% (70 to 90)

What is each piece worth? In units of a Pawn, as fitted to the results.
  Knight (N)  3.0 (2.0 to 4.0)
  Queen (Q)   too little evidence

Do the ideas matter? In what share of positions each kind of move is legal, and in what share of
those it is played.
  Kind of move  Legal in              Then played
  ride          0.02% (0.01 to 0.03)  30% (20 to 40)

Where do the pieces go? The moves to each square, from 0 to 9 for the busiest.
   2  . 0 .
   1  9 . 4
      a b c

Is it broken? Look at these.
  luck: Plain.
  unfair: With moves.
      from 2w/3/W2 w - - 0 1
      Wa2 Wc2
  idle: With squares.

`
	got, _, hasCaveat := strings.Cut(textOf(t, sampleReport().WriteText), "These figures come from")
	expect(t, "the text", want, got)
	bare := textOf(t, (&Report{Games: 1, Distinct: 1, Pieces: []Worth{{}}}).WriteText)
	hasEmptyParts := regexp.MustCompile(`repeat|Does skill|worth|First|Ending`).MatchString(bare)
	if !hasCaveat || !strings.Contains(bare, "Is it broken? Nothing was found.") || hasEmptyParts {
		t.Errorf("a bare report is\n%s", bare)
	}
	if sampleReport().WriteText(nil) == nil || sampleReport().WriteHTML(nil) == nil {
		t.Error("it writes to nil")
	}
}

func TestAFigureHasTheDecimalsThatItsIntervalNeeds(t *testing.T) {
	for want, f := range map[string]figure{
		"5% (0 to 10)":              {share: true, Estimate: between(0, 0.1)},
		"22.0 (20.0 to 24.0)":       {Estimate: between(20, 24)},
		"20.0 (17.0 to 23.0)":       {Estimate: between(17, 23)},
		"21 (18 to 24)":             {Estimate: between(18, 24)},
		"1.0000 (1.0000 to 1.0000)": {Estimate: between(1, 1)},
	} {
		expect(t, "a figure", want, f.String())
	}
}

func TestThePageOfAReport(t *testing.T) {
	r := sampleReport()
	page := textOf(t, r.WriteHTML)
	bars := regexp.MustCompile(`<th scope="row">([^<]*)</th>.*\n.*\n.*class="bar" width="([\d.]+)%"(?s:.*?)x1="([\d.]+)%" x2="([\d.]+)%" y1`)
	var got []string
	for _, bar := range bars.FindAllStringSubmatch(page, -1) {
		got = append(got, html.UnescapeString(strings.Join(bar[1:], " ")))
	}
	expect(t, "the bars", []string{
		"White's score 50.0 42.0 58.0", "Draws 20.0 10.0 30.0",
		"a 40.0 20.0 60.0", "b 50.0 0.0 100.0", "c 50.0 0.0 100.0", "d 50.0 0.0 100.0", "e 50.0 0.0 100.0",
		"resignation 70.0 70.0 70.0", "agreement 10.0 10.0 10.0", "unfinished 10.0 10.0 10.0",
		"Score with four times the search 80.0 70.0 90.0", "Knight (N) 75.0 50.0 100.0", "Queen (Q) 0.0 0.0 0.0", "ride 30.0 20.0 40.0",
		"0 to 9 20.0 20.0 20.0", "10 to 19 100.0 100.0 100.0", "20 to 29 0.0 0.0 0.0", "30 to 39 0.0 0.0 0.0", "40 to 49 0.0 0.0 0.0",
		"50 to 59 80.0 80.0 80.0",
	}, got)

	g := variant.NewGame(stroll)
	must(notation.Play(g, "Wa2"))
	must(notation.Play(g, "Wc2"))
	heat := map[board.Square]float64{board.MustSquare("a1"): 1, board.MustSquare("c1"): 8.0 / 18, board.MustSquare("b2"): 0}
	got = nil
	for _, figure := range regexp.MustCompile(`(?s)<figure>(.*?)</figure>`).FindAllStringSubmatch(page, -1) {
		got = append(got, figure[1])
	}
	expect(t, "the boards", []string{
		diagram.SVG(g.Start(), &diagram.Options{Legend: true}),
		diagram.SVG(g.Start(), &diagram.Options{Heat: heat}),
		"",
		diagram.SVG(g.Position(), &diagram.Options{LastMove: g.LastMove()}),
		diagram.SVG(g.Start(), &diagram.Options{Squares: board.MustSet("c3")}),
	}, got)
	if bad := r.picture(Warning{FEN: "nonsense", Moves: "Wa2"}); bad != "" {
		t.Errorf("a bad position is drawn as %s", bad)
	}
}

func TestAReportIsSetAgainstAnother(t *testing.T) {
	r, other := sampleReport(), sampleReport()
	other.Variant, other.Games, other.Score, other.Skill = "Amble", 20, between(0.7, 0.9), nil
	other.Pieces[1].Worth, other.Pieces[2].Worth, other.Against = between(3, 5), between(8, 10), sampleReport()
	r.SetAgainst(sampleReport())
	r.SetAgainst(other)
	const want = `Did the change help? Against 20 games of Amble, 1 of 8 figures differ beyond noise. One in twenty
would by chance.
                              Stroll               Amble                Difference
  White's score               50% (42 to 58)       80% (70 to 90)       beyond noise
  Draws                       20% (10 to 30)       20% (10 to 30)       ~
  Unfinished games            3.0% (1.0 to 5.0)    3.0% (1.0 to 5.0)    ~
  Half-moves in a game        45 (40 to 50)        45 (40 to 50)        ~
  Moves to choose from        7.0 (4.0 to 10.0)    7.0 (4.0 to 10.0)    ~
  Changes of lead in a game   0.02 (0.01 to 0.03)  0.02 (0.01 to 0.03)  ~
  Knight, in units of a Pawn  3.0 (2.0 to 4.0)     4.0 (3.0 to 5.0)     ~
  ride, played when legal     30% (20 to 40)       30% (20 to 40)       ~`
	expect(t, "the comparison", want, strings.Split(textOf(t, r.WriteText), "\n\n")[1])
	if r.Against.Against != nil || other.Against == nil {
		t.Error("the other report's own comparison is kept, or taken from it")
	}
}

func TestAReportGivesValuesOnlyForItsGame(t *testing.T) {
	r := &Report{Variant: "Chess", Pieces: []Worth{
		{"P", "Pawn", between(1, 1)}, {"N", "Knight", between(3, 3.456)},
		{"R", "Rook", estimate(5, -99, 9)}, {"Q", "Queen", estimate(9, 1, 99)},
	}}
	expect(t, "the values", map[string]int{"P": 100, "N": 323}, must(r.Values(lookup("chess"))))
	renamed := &Report{Variant: "Chess", Pieces: []Worth{{Symbol: "N", Name: "Bishop"}}}
	for want, err := range map[string]error{
		variant.ErrNoVariant.Error():                                      errorOf(r.Values(nil)),
		`the report is of "Chess", and the game is Stroll`:                errorOf(r.Values(stroll)),
		`the report has the piece "Bishop" as "N", and Chess now has not`: errorOf(renamed.Values(lookup("chess"))),
	} {
		expect(t, "the error", want, fmt.Sprint(err))
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestNamesStayText(t *testing.T) {
	r := reportOn(t, strolls("<script>&"), "1. Wa2 1-0")
	r.Settings = "\x1b[2J"
	var back Report
	if err := json.Unmarshal(must(json.Marshal(r)), &back); err != nil {
		t.Fatal(err)
	}
	expect(t, "through JSON", r, &back)
	page, text := textOf(t, r.WriteHTML)+textOf(t, back.WriteHTML), textOf(t, r.WriteText)
	if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || strings.Contains(text, "\x1b") {
		t.Errorf("a name is not text in\n%s\n%s", page, text)
	}
}
