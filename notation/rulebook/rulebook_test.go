package rulebook_test

import (
	"strings"
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/rulebook"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

func withPiece(t piece.Type) *variant.Variant {
	return variant.MustCompile(variant.Spec{Board: board.Geometry{Files: 7, Ranks: 7}, Pieces: []piece.Type{t}, Setup: "7/7/7/7/7/7/" + t.Symbol + "6"})
}

func TestMovesInWords(t *testing.T) {
	for betza, want := range map[string]string{
		"K":     "It moves or captures one step in any direction.",
		"FfW":   "It moves or captures one step forward or diagonally.",
		"fsW":   "It moves or captures one step forward or sideways.",
		"R3":    "It moves or captures up to 3 steps orthogonally.",
		"NN":    "It moves or captures any number of leaps of (1,2) in a line.",
		"ffN":   "It moves or captures by a (1,2) leap most nearly forward.",
		"nN":    "It moves or captures by a (1,2) leap, if the squares on the way are empty.",
		"gQ":    "It moves or captures any number of steps in any direction, up to a piece, and over it to the next square.",
		"mBcpB": "It moves, without capturing, any number of steps diagonally. It captures, and only captures, any number of steps diagonally, jumping exactly one piece on the way.",
		"O":     "It may stay where it is, as its move.",
	} {
		if got := rulebook.New(withPiece(piece.Type{Name: "X", Symbol: "X", Moves: piece.MustBetza(betza)})).Pieces[0].Text; got != want {
			t.Errorf("%s: got %q, want %q", betza, got, want)
		}
	}
}

func TestEveryRuleOfTheCatalogDescribesItself(t *testing.T) {
	for _, entry := range catalog.Entries() {
		v, _ := catalog.Lookup(entry.Name)
		book := rulebook.New(v)
		text := strings.Join(book.Rules, " ")
		for _, pc := range book.Pieces {
			text += " " + pc.Text
		}
		for _, flaw := range []string{"does not describe", "%!", "  ", " .", " ,"} {
			if strings.Contains(text, flaw) {
				t.Errorf("%s has %q: %s", entry.Name, flaw, text)
			}
		}
	}
}

func TestText(t *testing.T) {
	text := rulebook.Text(withPiece(piece.Type{Name: "Imp\u202e", Symbol: "I", Moves: piece.MustBetza("fmWfcF")}))
	for _, want := range []string{`Imp\u202e (I).`, ". . x o x . .", "7 files and 7 ranks"} {
		if !strings.Contains(text, want) {
			t.Errorf("there is no %q in\n%s", want, text)
		}
	}
	if text := rulebook.Text(nil) + rulebook.Text(new(variant.Variant)); text != "" {
		t.Errorf("no variant has the rules %q", text)
	}
}
