package rulebook

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/variant"
)

// A part is some paragraphs under a heading.
type part struct {
	heading    string
	paragraphs []string
}

// parts returns those that follow the board and the pieces, and are not empty.
func (b *Book) parts() (parts []part) {
	for _, p := range []part{{"Rules", b.Rules}, {"The end of the game", b.Endings}} {
		if len(p.paragraphs) > 0 {
			parts = append(parts, p)
		}
	}
	return parts
}

const pageStyle = `:root { color-scheme: light dark; }
body { max-width: 52rem; margin: 0 auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
svg { display: block; width: 100%; max-width: 28rem; height: auto; }
.pieces { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr)); gap: 0 1.5rem; }
article { break-inside: avoid; }`

// HTML returns the rules as a page that needs no other file, and has no script. For a zero variant it returns "".
func HTML(v *variant.Variant) string {
	const key = "The diagrams show a piece's own moves on an empty board. A dot is a move or a capture, a ring only a move, " +
		"and a cross only a capture. Bricks stand for a piece to jump."
	book := New(v)
	if book.Board == "" {
		return ""
	}
	var b strings.Builder
	element := func(tag, text string) {
		fmt.Fprintf(&b, "<%s>%s</%[1]s>\n", tag, html.EscapeString(printable.Line(text)))
	}
	b.WriteString("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n")
	b.WriteString("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<style>\n" + pageStyle + "\n</style>\n")
	element("title", "The rules of "+book.Title)
	element("h1", book.Title)
	element("p", book.Board)
	b.WriteString(diagram.SVG(v.Start(), &diagram.Options{Legend: true, Squares: book.Goal}))
	for _, p := range book.parts() {
		element("h2", p.heading)
		for _, text := range p.paragraphs {
			element("p", text)
		}
	}
	element("h2", "Pieces")
	element("p", book.Terms+" "+key)
	b.WriteString("<div class=\"pieces\">\n")
	for _, entry := range book.Pieces {
		b.WriteString("<article>\n")
		element("h3", entry.Name+" ("+entry.Piece.Symbol()+")")
		b.WriteString(diagram.MovesSVG(v, entry.Piece, &diagram.Options{NoCoordinates: true}))
		element("p", entry.Text)
		b.WriteString("</article>\n")
	}
	return b.String() + "</div>\n</html>\n"
}

// Markdown returns the rules for a forum or a repository, with the diagrams of [Text] as blocks of code. For a zero variant it returns "".
func Markdown(v *variant.Variant) string {
	book := New(v)
	if book.Board == "" {
		return ""
	}
	var b strings.Builder
	marks := regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$!@]|^[-+=]")
	numbers := regexp.MustCompile(`^(\d+)([.)])`)
	block := func(lead, text string) {
		text = marks.ReplaceAllString(strings.TrimSpace(printable.Line(text)), `\$0`)
		b.WriteString(lead + numbers.ReplaceAllString(text, `$1\$2`) + "\n\n")
	}
	code := func(text string) {
		for line := range strings.Lines(text) {
			b.WriteString("    " + line) // which, unlike a fence, no text can end
		}
		b.WriteString("\n")
	}
	block("# ", book.Title)
	block("", book.Board)
	code(diagram.Text(v.Start(), &diagram.Options{Squares: book.Goal}))
	for _, p := range book.parts() {
		block("## ", p.heading)
		for _, text := range p.paragraphs {
			block("", text)
		}
	}
	block("## ", "Pieces")
	block("", book.Terms+" "+textKey)
	for _, entry := range book.Pieces {
		block("### ", entry.Name+" ("+entry.Piece.Symbol()+")")
		block("", entry.Text)
		code(diagram.MovesText(v, entry.Piece, nil))
	}
	return strings.TrimSuffix(b.String(), "\n")
}
