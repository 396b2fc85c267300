package rulebook

import (
	"strings"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/variant"
)

const textKey = "The diagrams show a piece's own moves on an empty board: * is a move or a capture, o only a move, x only a capture, " +
	"and @ a piece to jump."

// Text returns the rules for a terminal, with the set-up and a diagram of each piece's moves. For
// a zero variant it returns "".
func Text(v *variant.Variant) string {
	book := New(v)
	if book.Board == "" {
		return ""
	}
	var b strings.Builder
	b.WriteString(printable.Wrap(book.Title, "") + "\n" + printable.Wrap(book.Board, "") + "\n")
	b.WriteString(diagram.Text(v.Start(), &diagram.Options{Squares: book.Goal}))
	b.WriteString("\nPieces\n\n" + printable.Wrap(book.Terms+" "+textKey, "  "))
	for _, entry := range book.Pieces {
		b.WriteString("\n" + printable.Wrap(entry.Name+" ("+entry.Piece.Symbol()+"). "+entry.Text, "  ") + "\n")
		for line := range strings.Lines(diagram.MovesText(v, entry.Piece, nil)) {
			b.WriteString("  " + line)
		}
	}
	for _, part := range book.parts() {
		b.WriteString("\n" + part.heading + "\n")
		for _, text := range part.paragraphs {
			b.WriteString("\n" + printable.Wrap(text, "  "))
		}
	}
	return b.String()
}
