// Package rulebook puts a variant's rules into words for players. It describes the board and the
// pieces from the Spec, and quotes what each rule gave to [variant.Builder.Describe].
package rulebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A Book is the rules of a variant. Its text is plain, and is not escaped for any medium.
type Book struct {
	Title string `json:"title"`
	// Board says what it is played on, and who begins.
	Board  string  `json:"board"`
	Pieces []Entry `json:"pieces"`
	// Rules has a paragraph for castling and one for each of the spec's rules.
	Rules []string `json:"rules"`
	// Endings are those that hold where no rule says otherwise.
	Endings []string `json:"endings"`
}

// An Entry describes a type of piece.
type Entry struct {
	// Piece is White's, unless only Black has the type.
	Piece variant.Piece `json:"piece"`
	Name  string        `json:"name"`
	Text  string        `json:"text"`
}

// New returns the rules of a variant. Those of a nil or zero one are empty.
func New(v *variant.Variant) Book {
	b := Book{Title: v.Name(), Pieces: []Entry{}, Rules: []string{}, Endings: []string{}}
	if v.Start().Variant() == nil {
		return b
	}
	spec := v.Spec()
	b.Board, b.Endings = describeBoard(spec.Board)+fmt.Sprintf(" %v begins.", v.Start().Turn()), endings(v, spec.Draws)
	for _, t := range spec.Pieces {
		pc := variant.NewPiece(append(slices.Sorted(slices.Values(t.Only)), board.White)[0], t.Symbol)
		b.Pieces = append(b.Pieces, Entry{pc, nameOf(v, pc), describer{v, pc, t}.describe()})
	}
	if spec.Castling.King != "" {
		b.Rules = append(b.Rules, castling(v, spec.Castling))
	}
	for _, d := range v.Descriptions() {
		b.Rules = append(b.Rules, cmp.Or(d.Text, fmt.Sprintf("There is a rule, %s, that does not describe itself.", d.Rule)))
	}
	return b
}

// nameOf returns the name of a piece's type, or of the other side's if its own side lacks it.
func nameOf(v *variant.Variant, pc variant.Piece) string {
	t, ok := v.Type(pc)
	if !ok {
		t, _ = v.Type(pc.Opposite())
	}
	return cmp.Or(t.Name, pc.Symbol())
}

func namesOf(v *variant.Variant, side board.Color, symbols []string) (names []string) {
	for _, symbol := range symbols {
		names = append(names, nameOf(v, variant.NewPiece(side, symbol)))
	}
	return names
}

// list joins words as in "a, b or c".
func list(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

func describeBoard(g board.Geometry) string {
	text := fmt.Sprintf("The board has %d files and %d ranks", g.Files, g.Ranks)
	if g.Tiling == board.HexTiling {
		text = fmt.Sprintf("The board has %d hexagons", g.Squares().Len())
	}
	if g.Holes.Len() > 0 {
		text += fmt.Sprintf(", and lacks %v", g.Holes)
	}
	if text += "."; g.WrapFiles {
		text += " Its left and right edges are joined."
	}
	if g.WrapRanks {
		text += " Its near and far edges are joined."
	}
	return text
}

func castling(v *variant.Variant, c variant.CastlingSpec) string {
	king := nameOf(v, variant.NewPiece(board.White, c.King))
	var wings []string
	for _, wing := range []variant.Wing{c.Short, c.Long} {
		if wing != (variant.Wing{}) {
			wings = append(wings, fmt.Sprintf("the %s- and %s-files", wing.King, wing.Rook))
		}
	}
	text := fmt.Sprintf("The %s may castle with a %s if neither has moved and the way is clear. They end on %s.", king, list(namesOf(v, board.White, c.Rooks), "or"), list(wings, "or on"))
	if v.IsRoyal(variant.NewPiece(board.White, c.King)) {
		text += fmt.Sprintf(" The %s may not start in, cross or end in check.", king)
	}
	if c.Shuffled {
		text += " They may begin on any files."
	}
	return text
}

func endings(v *variant.Variant, draws variant.DrawSpec) []string {
	texts := []string{"Unless a rule says otherwise, the game is drawn if the side to move has no legal move."}
	if slices.ContainsFunc(v.Pieces(), v.IsRoyal) {
		texts[0] = "Unless a rule says otherwise, a side with no legal move loses if it is in check, and draws if it is not."
	}
	for _, draw := range []struct {
		count  int
		format string
	}{
		{draws.ClaimRepetitions, "A player may claim a draw when a position has occurred %d times."},
		{draws.Repetitions, "The game is drawn when a position has occurred %d times."},
		{draws.ClaimMoves, "A player may claim a draw after %d moves each with no capture and no pawn move."},
		{draws.Moves, "The game is drawn after %d moves each with no capture and no pawn move."},
	} {
		if draw.count > 0 {
			texts = append(texts, fmt.Sprintf(draw.format, draw.count))
		}
	}
	if draws.Material {
		texts = append(texts, "The game is drawn when neither side has the pieces to win.")
	}
	return texts
}
