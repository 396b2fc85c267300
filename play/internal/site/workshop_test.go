package site

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/catalog"
)

func based(name, more string) subject {
	return subject{Source: fmt.Sprintf(`{"name": "x", "base": %q%s}`, name, more)}
}

func TestSketches(t *testing.T) {
	s, small := New(Options{}), based("gardner", "")
	holed := based("gardner", `, "board": {"holes": "c3"}`)
	for name, tt := range map[string]struct {
		in         sketching
		fen, holes string
	}{
		"a piece":        {sketching{subject: small, Puts: []put{{Square: "a3", Piece: "n"}}}, "rnbqk/ppppp/n4/PPPPP/RNBQK", ""},
		"for both sides": {sketching{subject: small, Mirrors: true, Puts: []put{{Square: "a2", Piece: "Q"}}}, "rnbqk/qpppp/5/QPPPP/RNBQK", ""},
		"a move":         {sketching{subject: small, Mirrors: true, Puts: []put{{Square: "b2", From: "e1"}}}, "rnbq1/pkppp/5/PKPPP/RNBQ1", ""},
		"to the middle":  {sketching{subject: small, Mirrors: true, Puts: []put{{Square: "a3", From: "a2"}}}, "rnbqk/ppppp/P4/1PPPP/RNBQK", ""},
		"a type":         {sketching{subject: small, Without: "P"}, "rnbqk/5/5/5/RNBQK", ""},
		"smaller":        {sketching{subject: small, Size: [2]int{4, 3}}, "rnbq/4/RNBQ", ""},
		"a hole":         {sketching{subject: small, Cuts: true, Puts: []put{{Square: "a1", Piece: "*"}}}, "rnbqk/ppppp/5/PPPPP/*NBQK", "a1"},
		"holes stay":     {sketching{subject: holed, Size: [2]int{5, 6}}, "rnbqk/ppppp/5/2*2/PPPPP/RNBQK", "c3"},
		"one is mended":  {sketching{subject: holed, Cuts: true, Puts: []put{{Square: "c3"}}}, "rnbqk/ppppp/5/PPPPP/RNBQK", ""},
		"the other fields stay": {
			sketching{subject: based("crazyhouse", ""), FEN: "4k3/8/8/8/8/8/8/Q~3K3[Pn] b - - 3 9", Puts: []put{{Square: "e1"}}}, "4k3/8/8/8/8/8/8/Q~7[Pn] b - - 3 9", "",
		},
	} {
		got := ask[sketch](t, s, "sketch", tt.in)
		if diff := cmp.Diff([]string{tt.fen, tt.holes}, []string{got.FEN, strings.Join(got.Holes, " ")}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestEveryGameCanBeSketchedBackToItself(t *testing.T) {
	s := New(Options{})
	for _, entry := range catalog.Entries() {
		v, _ := catalog.Lookup(entry.Name)
		got := ask[sketch](t, s, "sketch", sketching{subject: based(entry.Name, "")})
		p, err := v.ParseFEN(v.Start().FEN())
		if placement, _ := cutPlacement(p.FEN()); err != nil || !strings.HasPrefix(got.FEN, placement) {
			t.Errorf("%s is sketched as %s, and not as %s", entry.Name, got.FEN, placement)
		}
	}
}

func TestStrokes(t *testing.T) {
	s := New(Options{})
	for _, tt := range []struct {
		moves  string
		stroke stroke
		want   string
	}{
		{"N", stroke{[2]int{1, 3}, false, "mc", "all"}, "NC"},
		{"NC", stroke{[2]int{-3, 1}, false, "mc", "all"}, "N"},
		{"W", stroke{[2]int{0, 1}, true, "mc", "all"}, "R"},
		{"W", stroke{[2]int{1, 1}, false, "c", "sides"}, "WfcF"},
		{"nN", stroke{[2]int{0, -1}, false, "m", ""}, "nNbmW"},
	} {
		in := drawing{based("chess", fmt.Sprintf(`, "pieces": [{"symbol": "N", "moves": %q}]`, tt.moves)), "N", &tt.stroke}
		var text string
		err := json.Unmarshal(ask[portrait](t, s, "piece", in).Moves, &text)
		if err != nil || !piece.MustBetza(text).Same(piece.MustBetza(tt.want)) {
			t.Errorf("%+v gives %q, %v", tt, text, err)
		}
	}
}

func TestEverySectionShowsItsFaultsInPlainWords(t *testing.T) {
	const text = `[sound:chess]
[narrow:chess]
maxFile = 5
[kingless:chess]
startFen = 8/8/8/8/8/8/8/7X w - - 0 1
[unknown:chess]
mustDrp = true
[betza:chess]
customPiece1 = z:QQ%
[flag:chess]
flagRegionWhite = z99
[count:chess]
nMoveRule = -3
[promotion:chess]
promotionPieceTypes = x
[checks:racingkings]
checkCounting = true
[wings:chess]
castlingKingsideFile = k
[rooks:chess]
castlingRookPieces = z
[drops:crazyhouse]
blastOnCapture = maybe
`
	got := ask[verdict](t, New(Options{}), "check", subject{Source: text})
	goWords := regexp.MustCompile(`Spec\b|\b(rule|piece|board|variant|ini)\.[A-Za-z]|the zero |\[\]|\b[A-Z][a-z]+[A-Z]\w*:|\b[A-Z]\w+\.[A-Z]`)
	var all string
	for _, f := range got.Faults {
		all += f.Text + "\n"
		if goWords.MatchString(f.Text) {
			t.Errorf("line %d speaks of Go: %s", f.Line, f.Text)
		}
	}
	for _, name := range got.Games[1:] {
		if !strings.Contains(all, "["+name+"] ") {
			t.Errorf("%s shows no fault", name)
		}
	}
}
