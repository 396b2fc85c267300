package specfile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/route"
	"github.com/fairy/fairy/internal/seeded"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/rule"
	"github.com/fairy/fairy/variant/specfile"
	"github.com/fairy/fairy/variant/varianttest"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func known() *specfile.Options {
	return &specfile.Options{Rules: catalog.Rules(), Lookup: catalog.Lookup}
}

type fataler interface{ Fatal(...any) }

func read(t fataler, text string, opts *specfile.Options) variant.Spec {
	games, err := specfile.Read(strings.NewReader(text), opts)
	if err != nil {
		t.Fatal(err, "\n", text)
	}
	return games[len(games)-1].Spec()
}

// difference compares specs, but for the order and repetition of paths.
func difference(want, got variant.Spec, more ...cmp.Option) string {
	isMoves := func(p cmp.Path) bool { return p.Last().Type() == reflect.TypeFor[piece.Moves]() }
	empty := cmp.FilterPath(func(p cmp.Path) bool { return !isMoves(p) }, cmpopts.EquateEmpty())
	return cmp.Diff(want, got, empty, cmp.Options(more), cmp.Transformer("paths", func(moves piece.Moves) map[string]bool {
		set := map[string]bool{}
		for _, p := range moves {
			if p.Turn == p.Step || p.Limit == 1 {
				p.Turn = board.Vector{}
			}
			p = piece.Join(piece.Moves{p})[0]
			for i, leg := range p.Then { // the step of a later leg gives only its size
				p.Then[i].Step.Files, p.Then[i].Step.Ranks = route.Size(want.Board.Tiling, leg.Step)
			}
			p.From, p.Within, p.Onto = byName(p.From), byName(p.Within), byName(p.Onto)
			set[fmt.Sprint(p)] = true
		}
		return set
	}))
}

// byName takes from a named zone the squares that compiling has given it.
func byName(z board.Zone) board.Zone {
	if z.Name != "" {
		return board.Named(z.Name)
	}
	return z
}

// sameSquares compares zones by what they come to on a board.
func sameSquares(g board.Geometry) cmp.Option {
	return cmp.Comparer(func(a, b board.Zone) bool {
		return a.On(g, board.White) == b.On(g, board.White) && a.On(g, board.Black) == b.On(g, board.Black)
	})
}

func roundTrip(t fataler, spec variant.Spec, opts *specfile.Options) {
	var text strings.Builder
	if err := specfile.Write(&text, spec, opts); err != nil || !json.Valid([]byte(text.String())) {
		t.Fatal(err, text.String())
	}
	if diff := difference(spec, read(t, text.String(), opts), cmp.Transformer("byName", byName)); diff != "" {
		t.Fatal(text.String(), diff)
	}
}

func TestEveryGameGoesToAFileAndBack(t *testing.T) {
	for _, entry := range catalog.Entries() {
		v, _ := catalog.Lookup(entry.Name)
		roundTrip(t, v.Spec(), known())
	}
	isFunc := func(r variant.Rule) bool { // which no file can hold
		_, ok := r.(variant.RuleFunc)
		return ok
	}
	rapid.Check(t, func(t *rapid.T) {
		spec := varianttest.Specs().Draw(t, "spec")
		spec.Rules = slices.DeleteFunc(spec.Rules, isFunc)
		roundTrip(t, spec, known())
	})
}

func TestRelease1SpecsLoad(t *testing.T) {
	text, err := os.ReadFile("testdata/release1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var stored struct {
			Name string
			Spec json.RawMessage
		}
		if err := json.Unmarshal([]byte(line), &stored); err != nil {
			t.Fatal(err)
		}
		v, _ := catalog.Lookup(stored.Name)
		got := read(t, string(stored.Spec), nil)
		want := v.Spec()
		want.Shuffle = variant.ShuffleSpec{} // release 1 had none
		if diff := difference(want, got, sameSquares(v.Board())); diff != "" || variant.MustCompile(got).Name() != v.Name() {
			t.Errorf("%s: %s", stored.Name, diff)
		}
	}
	spec := variant.Orthodox()
	spec.Pieces = append(spec.Pieces, piece.Gryphon()) // its moves are JSON within a string
	text, _ = json.Marshal(spec)
	if difference(spec, read(t, string(text), nil)) != "" {
		t.Errorf("%s does not load", text)
	}
}

func TestBaseIsChanged(t *testing.T) {
	got := read(t, `[{"name": "First", "base": "3check", "rules": ["compulsory capture"]},
		{"name": "Second", "base": "first", "board": {"holes": "d4"}, "castling": null, "draws": {"moves": 60},
		"pieces": [{"symbol": "N", "moves": "C"}, {"symbol": "Q", "remove": true}, {"symbol": "R", "only": ["black"], "name": "Tower"},
			{"symbol": "Z", "moves": [{"betza": "W", "from": [1]}, {"step": [1, 1], "turn": [0, 1], "limit": 0, "use": "m"}]}],
		"rules": [{"rule": "checkCount", "checks": 5}, {"rule": "compulsoryCapture", "remove": true},
			{"rule": "goal", "zone": "d5-e5"}]}]`, known())
	want := variant.Orthodox()
	tower, rook := piece.Rook(), piece.Rook()
	tower.Name, tower.Only, rook.Only = "Tower", []board.Color{board.Black}, []board.Color{board.White}
	bent := piece.Moves{{Step: board.Vector{Files: 1, Ranks: 1}, Turn: board.Vector{Ranks: 1}, Use: piece.Move}}
	want.Name, want.Board.Holes, want.Castling, want.Draws.Moves = "Second", board.MustSet("d4"), variant.CastlingSpec{}, 60
	want.Pieces = []piece.Type{
		piece.King(), tower, rook, piece.Bishop(), {Name: "Knight", Symbol: "N", Moves: piece.Leaper(1, 3)}, piece.Pawn(),
		{Symbol: "Z", Moves: piece.Join(piece.Leaper(0, 1).From(board.Ranks(1)), bent)},
	}
	want.Rules = []variant.Rule{rule.CheckCount{Checks: 5}, rule.Goal{Zone: board.Both(board.MustSet("d5 e5"))}}
	if diff := difference(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "{\n\"name\": \"Été // 1,]\",\n\"base\": \"chess\"\n}\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		"\uFEFF" + clean, utf16, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, ": ", ":\u00A0"),
		"// mine\n" + strings.Replace(clean, `"chess"`, "\"chess\", /* \" */", 1), strings.Replace(clean, "base", "Base", 1),
	} {
		if diff := difference(read(t, clean, known()), read(t, text, known())); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestFaultsHaveTheirPlace(t *testing.T) {
	chain := `[{"name": "0", "base": "chess"}`
	for i := range 65 {
		chain += fmt.Sprintf(",\n"+`{"name": "%d", "base": "%d"}`, i+1, i)
	}
	for text, want := range map[string]string{
		`{"name": "é", "bord": {}}`:               `1:15: unknown key "bord"; did you mean "board"?`,
		"{\n \"rules\": [\"explosion\"]}":         `2:12: unknown rule "explosion"; did you mean "explosions"?`,
		`{"base": "shogy"}`:                       `1:10: the base "shogy": unknown variant "shogy"; did you mean shogi?`,
		`{"rules": [{"rule": "goal", "zon": 1}]}`: `1:29: unknown key "zon"; did you mean "zone"?`,
		`{"pieces": [{"moves": "WxN"}]}`:          `1:25: Betza "WxN"`,
		`{"pieces": [{"moves": {"from": [1]}}]}`:  `1:23: a move needs betza`,
		`{"board": {"files": 8.5}}`:               `1:21: files must be a whole number`,
		`{"name": "a", "Name": "b"}`:              `1:15: the key "name" is given twice`,
		`{"version": 4, "new": 1}`:                `1:13: this release reads the versions from 1 to 3, not 4`,
		`{“name”: 1}`:                             `1:2: JSON needs straight double quotes`,
		"{\"name\": \"\xe9\"}":                    `1:11: the text is not UTF-8`,
		`{"name": "a"`:                            `1:12: unexpected end`,
		`{"Rules":[{"Checks":5}]}`:                `1:11: a rule needs its name, under the key "rule"; did you mean "rule": "checkCount"?`,
		`{"rules":[{"name":"explosions"}]}`:       `did you mean "rule" in place of "name"?`,
		`{"rules":[{"name":"x","says":"X."}]}`:    `did you mean "rule": "script"?`,
		`{"pieces":[{"only":"AQ=="}]}`:            `1:20: only must be a list in [ ]`,
		`{"name": "a" "base": "b"}`:               `1:14: a comma is missing`,
		`[{"name": "a"} {}]`:                      `1:16: a comma is missing`,
		`{"name": "a", "base": "`:                 `unexpected end`,
		`{"base": "chess", "rules": ["script"]}`:  `rule 1 (script): a script needs a name`,

		`{"rules": [{"rule": "checkmate", "wins": true, "draws": true}]}`:        `1:34: "wins" says a second time`,
		`{"pieces":[{"symbol":"X","remove":true}]}`:                              `1:12: the base has no piece`,
		`[{"name": "a"}, {"name": "A"}]`:                                         `1:17: an earlier game has the name`,
		chain + "]":                                                              `66:24: bases go deeper than the limit`,
		strings.Repeat(" ", specfile.MaxBytes) + "1":                             `larger than the limit`,
		`{"base": "chess", "rules": ["drops", {"rule": "goal"}]}`:                `1:38: rule 2 (goal): the zone is empty`,
		`{"base": "chess", "setup": "8/8"}`:                                      `1:19: Setup:`,
		`{"base": "chess", "pieces": [{"symbol": "N", "start": [9]}]}`:           `1:30: piece "Knight": Start:`,
		`{"pieces": [{"moves": [` + strings.Repeat(`"KKKN",`, 1<<15) + `"K"]}]}`: `more than the limit of`,
	} {
		games, err := specfile.Read(strings.NewReader(text), known())
		if err == nil {
			_, err = games[0].Compile()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", text, err, want)
		}
	}
}

type tax struct {
	Rate   int
	Where  map[string]board.Zone `json:"districts"`
	secret int
}

func (*tax) Install(*variant.Builder) error { return nil }

func nothing(*variant.Builder) error { return nil }

func closure(err error) variant.RuleFunc { return func(*variant.Builder) error { return err } }

func TestRulesOfYourOwn(t *testing.T) {
	opts := &specfile.Options{
		Rules: map[string]variant.Rule{"tax": &tax{Rate: 5}, "nothing": variant.RuleFunc(nothing), "closure": closure(nil)},
	}
	spec := variant.Spec{
		Rules: []variant.Rule{&tax{Where: map[string]board.Zone{"P": board.Ranks(2)}}, variant.RuleFunc(nothing), &tax{Rate: 5}},
	}
	var text strings.Builder
	const want = `"rules": [{"rule": "tax", "rate": 0, "districts": {"P": [2]}}, {"rule": "nothing"}, {"rule": "tax"}]`
	if err := specfile.Write(&text, spec, opts); err != nil || !strings.Contains(text.String(), want) {
		t.Fatal(err, text.String())
	}
	got := read(t, text.String(), opts).Rules
	if diff := cmp.Diff([]variant.Rule{spec.Rules[0], spec.Rules[2], &tax{Rate: 5}}, []variant.Rule{got[0], got[2], opts.Rules["tax"]},
		cmp.AllowUnexported(tax{})); diff != "" {
		t.Error(diff)
	}
	for _, lossy := range []variant.Rule{&tax{secret: 1}, closure(os.ErrClosed), rule.Drops{}, nil} {
		if err := specfile.Write(&text, variant.Spec{Rules: []variant.Rule{lossy}}, opts); !errors.Is(err, specfile.ErrUnwritable) {
			t.Errorf("%T: got %v", lossy, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"base": "xiangqi", "pieces": [{"symbol": "P", "only": ["w"], "moves": [{"step": [1, 2]}, "W"]}], "rules": ["drops", ` +
		`{"rule": "goal", "zone": [1]},]} // x`)
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := specfile.Read(strings.NewReader(text), known())
		for _, g := range games {
			if _, err := g.Compile(); err == nil {
				roundTrip(t, g.Spec(), known())
			}
		}
	})
}

func TestFormerKeysStillSayWhoWins(t *testing.T) {
	for text, want := range map[string]variant.Rule{
		`{"rules": [{"rule": "stalemate", "wins": true}]}`:                       rule.Stalemate{Result: rule.Win},
		`{"rules": [{"rule": "connect", "Loses": true, "Draws": false}]}`:        rule.Connect{Result: rule.Loss},
		`{"rules": [{"rule": "extinction", "wins": false, "draws": true}]}`:      rule.Extinction{Result: rule.Draw},
		`{"base": "misere", "rules": [{"rule": "checkmate", "wins": false}]}`:    rule.Checkmate{},
		`{"base": "misere", "rules": [{"rule": "checkmate", "draws": false}]}`:   rule.Checkmate{Result: rule.Win},
		`{"base": "misere", "rules": [{"rule": "checkmate", "result": "draw"}]}`: rule.Checkmate{Result: rule.Draw},
	} {
		games, err := specfile.Read(strings.NewReader(text), known())
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([]variant.Rule{want}, games[0].Spec().Rules); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}
