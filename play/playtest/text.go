package playtest

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/printable"
)

var errNoWriter = errors.New("the writer is nil")

// WriteText writes the report for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	if w == nil {
		return errNoWriter
	}
	var b strings.Builder
	b.WriteString(printable.Wrap("Playtest of "+r.Variant, "") + printable.Wrap(r.summary(), "") + printable.Wrap(r.Settings, ""))
	for _, s := range r.sections() {
		b.WriteString("\n" + printable.Wrap(s.Question+" "+s.Answer, ""))
		for i, t := range s.Tables {
			if len(t.Rows) == 0 {
				continue
			}
			if i > 0 {
				b.WriteString("\n")
			}
			t.writeText(&b)
		}
	}
	b.WriteString("\nWhere do the pieces go? The moves to each square, from 0 to 9 for the busiest.\n" + r.heatText())
	b.WriteString("\n" + printable.Wrap("Is it broken? "+r.brokenVerdict(), ""))
	for _, warning := range r.Warnings {
		b.WriteString(printable.Wrap(warning.Kind+": "+warning.Text, "  "))
		if warning.Moves != "" {
			b.WriteString(printable.Wrap("from "+warning.FEN, "      ") + printable.Wrap(warning.Moves, "      "))
		}
	}
	_, err := io.WriteString(w, b.String()+"\n"+printable.Wrap(caveat, ""))
	return err
}

func (r *Report) brokenVerdict() string {
	var shortest string
	if r.ShortestWin != "" {
		shortest = "The shortest game that a side can win is " + r.ShortestWin + "."
	}
	if len(r.Warnings) == 0 {
		return strings.TrimSpace("Nothing was found. " + shortest)
	}
	return strings.TrimSpace(shortest + " Look at these.")
}

func (t table) writeText(b *strings.Builder) {
	columns := tabwriter.NewWriter(b, 0, 0, 2, ' ', 0)
	for _, line := range append([]row{{Cells: t.Heads}}, t.Rows...) {
		if line.Cells != nil {
			for _, cell := range line.Cells {
				_, _ = io.WriteString(columns, "\t"+printable.Line(cell)) // a Builder takes all
			}
			_, _ = io.WriteString(columns, "\n")
		}
	}
	_ = columns.Flush()
}

// heat returns each square's arrivals as a share of the busiest one's.
func (r *Report) heat() map[board.Square]float64 {
	heat, most := map[board.Square]float64{}, slices.Max(append(slices.Collect(maps.Values(r.Arrivals)), 1))
	for s, n := range r.Arrivals {
		heat[s] = float64(n) / float64(most)
	}
	return heat
}

func heatGrid(heat map[board.Square]float64) string {
	files, ranks := 0, 0
	for s := range heat {
		files, ranks = max(files, s.File()+1), max(ranks, s.Rank()+1)
	}
	var b strings.Builder
	for rank := ranks - 1; rank >= 0; rank-- {
		fmt.Fprintf(&b, "%4d ", rank+1)
		for file := range files {
			if share, ok := heat[board.At(file, rank)]; ok {
				fmt.Fprintf(&b, " %.0f", 9*share)
			} else {
				b.WriteString(" .")
			}
		}
		b.WriteString("\n")
	}
	return b.String() + "      " + strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz"[:files], ""), " ") + "\n"
}
