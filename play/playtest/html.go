package playtest

import (
	_ "embed"
	"fmt"
	"html"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/play/match"
)

//go:embed report.css
var pageStyle string

// A page is HTML that is being written. Package html/template would make a published site a fifth larger.
type page struct{ strings.Builder }

// add adds markup, with each %s replaced by a text, which it escapes.
func (p *page) add(markup string, texts ...string) {
	escaped := make([]any, len(texts))
	for i, text := range texts {
		escaped[i] = html.EscapeString(printable.Line(text))
	}
	fmt.Fprintf(&p.Builder, markup+"\n", escaped...)
}

// addFigure adds a picture of package diagram's, which has escaped its text.
func (p *page) addFigure(svg string) { p.WriteString("<figure>" + svg + "</figure>\n") }

// WriteHTML writes the report as a page that needs no other file, and has no script. One that was
// read from JSON has no boards.
func (r *Report) WriteHTML(w io.Writer) error {
	if w == nil {
		return errNoWriter
	}
	p := new(page)
	p.add("<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")
	p.add(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	p.add("<title>Playtest of %s</title>", r.Variant)
	p.WriteString("<style>\n" + pageStyle + "</style>\n</head>\n<body>\n<main>\n")
	p.add("<h1>Playtest of %s</h1>\n<p>%s<br><code>%s</code></p>", r.Variant, r.summary(), r.Settings)
	p.addFigure(r.draw(r.FEN, "", diagram.Options{Legend: true}))
	for _, s := range append(r.sections(), section{Question: "How long do games last?", Tables: []table{r.lengthTable()}}) {
		p.addSection(s)
	}
	if heat := r.draw(r.FEN, "", diagram.Options{Heat: r.heat()}); heat != "" {
		p.add("<section>\n<h2>Where do the pieces go?</h2>\n<p>The darker a square, the more moves end on it.</p>")
		p.addFigure(heat)
		p.add("</section>")
	}
	p.add("<h2>Is it broken?</h2>\n<p>%s</p>", r.brokenVerdict())
	for _, warning := range r.Warnings {
		p.add("<article>\n<p><strong>%s:</strong> %s</p>", warning.Kind, warning.Text)
		p.addFigure(r.picture(warning))
		if warning.Moves != "" {
			p.add("<p><code>From %s<br>%s</code></p>", warning.FEN, warning.Moves)
		}
		p.add("</article>")
	}
	p.add("</main>\n<footer><h2>What this cannot tell</h2><p>%s</p></footer>\n</body>\n</html>", caveat)
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) addSection(s section) {
	p.add("<section>\n<h2>%s</h2>", s.Question)
	if s.Answer != "" {
		p.add("<p>%s</p>", s.Answer)
	}
	for _, t := range s.Tables {
		if len(t.Rows) > 0 {
			p.addTable(t)
		}
	}
	p.add("</section>")
}

func (p *page) addTable(t table) {
	p.add(`<div class="scroll"><table>`)
	if t.Heads != nil {
		p.add("<thead><tr>"+strings.Repeat(`<th scope="col">%s</th>`, len(t.Heads)), t.Heads...)
		if t.Scale != 0 {
			p.add(`<td class="chart"></td>`)
		}
		p.add("</tr></thead>")
	}
	p.add("<tbody>")
	for _, line := range t.Rows {
		p.add(`<tr><th scope="row">%s</th>`+strings.Repeat("<td>%s</td>", len(line.Cells)-1), line.Cells...)
		if t.Scale != 0 {
			p.addChart(t, line.Bar)
		}
		p.add("</tr>")
	}
	p.add("</tbody>\n</table></div>")
}

func (p *page) addChart(t table, bar match.Estimate) {
	place := func(x float64) string { return fmt.Sprintf("%.1f%%", 100*min(max(x/t.Scale, 0), 1)) }
	p.add(`<td class="chart"><svg width="100%%" height="16" aria-hidden="true"><rect class="track" width="100%%" height="16"/>`)
	p.add(`<rect class="bar" width="%s" height="16"/>`, place(bar.Value))
	if t.Mark != 0 {
		p.add(`<line class="mark" x1="%s" x2="%[1]s" y2="16"/>`, place(t.Mark))
	}
	p.add(`<line class="interval" x1="%s" x2="%s" y1="8" y2="8"/></svg></td>`, place(bar.Low), place(bar.High))
}

// draw returns the board after some moves from a position, or nothing if the report has no variant to draw it by.
func (r *Report) draw(fen, moves string, opts diagram.Options) string {
	if r.v == nil {
		return ""
	}
	p, err := r.v.ParseFEN(fen)
	if err != nil {
		return ""
	}
	for text := range strings.FieldsSeq(moves) {
		m, err := notation.ParseMove(p, text)
		if err != nil {
			break
		}
		p.PlayUnchecked(m)
		opts.LastMove = m
	}
	return diagram.SVG(p, &opts)
}

// picture draws where a warning's moves lead, with its squares.
func (r *Report) picture(w Warning) string {
	if w.Moves == "" && w.Squares == nil {
		return ""
	}
	return r.draw(w.FEN, w.Moves, diagram.Options{Squares: board.SetOf(w.Squares...)})
}

// lengthTable sorts the games into about ten bands of length.
func (r *Report) lengthTable() table {
	const bands, step = 10, 5
	longest := slices.Max(append(slices.Collect(maps.Keys(r.Lengths)), 1))
	width := (longest/bands/step + 1) * step
	t := table{Heads: []string{"Half-moves", "Games"}}
	for from := 0; from <= longest; from += width {
		n := 0
		for length, games := range r.Lengths {
			if length >= from && length < from+width {
				n += games
			}
		}
		t.Rows = append(t.Rows, countRow(fmt.Sprint(from, " to ", from+width-1), n))
		t.Scale = max(t.Scale, float64(n))
	}
	return t
}
