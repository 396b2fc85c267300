package playtest

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/variant"
)

//go:embed report.html
var pageSource string

// WriteHTML writes the report as a page that needs no other file, and has no script. One that was
// read from JSON has no boards.
func (r *Report) WriteHTML(w io.Writer) error {
	if r == nil || w == nil {
		return errNoReport
	}
	page := template.Must(template.New("").Funcs(template.FuncMap{
		"place":   func(x, scale float64) string { return fmt.Sprintf("%.1f%%", 100*min(max(x/scale, 0), 1)) },
		"picture": r.picture,
	}).Parse(pageSource))
	return page.Execute(w, map[string]any{
		"Report": r, "Summary": r.summary(), "Sections": r.sections(), "Broken": r.brokenVerdict(), "Limits": limits, "Lengths": r.lengthTable(),
		"Start": r.draw(r.position(r.FEN), diagram.Options{Legend: true}), "Heat": r.draw(r.position(r.FEN), diagram.Options{Heat: r.heat()}),
	})
}

func (r *Report) position(fen string) *variant.Position {
	p, _ := r.v.ParseFEN(fen) // or none, which is drawn as nothing
	return p
}

func (*Report) draw(p *variant.Position, opts diagram.Options) template.HTML {
	return template.HTML(diagram.SVG(p, &opts)) // which escapes all text
}

// picture draws where a warning's moves lead, with its squares.
func (r *Report) picture(w Warning) template.HTML {
	p, opts := r.position(w.FEN), diagram.Options{Squares: board.SetOf(w.Squares...)}
	for text := range strings.FieldsSeq(w.Moves) {
		m, err := notation.ParseMove(p, text)
		if err != nil {
			break
		}
		p.PlayUnchecked(m)
		opts.LastMove = m
	}
	if w.Moves == "" && w.Squares == nil {
		return ""
	}
	return r.draw(p, opts)
}

// lengthTable sorts the games into about ten bands of length.
func (r *Report) lengthTable() table {
	const bands, step = 10, 5
	longest := slices.Max(append(slices.Collect(maps.Keys(r.Lengths)), 1))
	width := (longest/bands/step + 1) * step
	t := table{Heads: []string{"Half-moves", "Games"}}
	for from := 0; from <= longest; from += width {
		n := 0.0
		for length, games := range r.Lengths {
			if length >= from && length < from+width {
				n += float64(games)
			}
		}
		t.Rows, t.Scale = append(t.Rows, row{[]string{fmt.Sprint(from, " to ", from+width-1), fmt.Sprint(n)}, Estimate{Value: n, Low: n, High: n}}), max(t.Scale, n)
	}
	return t
}
