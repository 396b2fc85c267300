package solve

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

var errNotMade = errors.New("the writer is nil, or this did not come from Problem or Ending")

// WriteText writes the result as problemists do: the set play, the tries, the solutions and a verdict.
func (r *Result) WriteText(w io.Writer) error {
	if w == nil || r.start == nil {
		return errNotMade
	}
	var b strings.Builder
	if len(r.SetPlay) > 0 {
		b.WriteString("Set play:\n")
	}
	for _, lines := range [][]Line{r.SetPlay, r.Tries, r.Solutions} {
		for _, line := range lines {
			b.WriteString(r.textOf(line))
		}
		if len(lines) > 0 {
			b.WriteString("\n")
		}
	}
	_, err := io.WriteString(w, b.String()+r.verdict()+"\n")
	return err
}

func (r *Result) verdict() string {
	found := fmt.Sprintf("%v: %s", r.stipulation, printable.Count(len(r.Solutions), "solution"))
	switch {
	case r.Partial && r.finished < 0:
		return found + " so far. The search was stopped, and is partial."
	case r.Partial:
		return fmt.Sprintf("%s so far. The search was stopped, and is partial; it has all those of %v.", found, r.finishedStipulation())
	case len(r.Solutions) == 0:
		return fmt.Sprintf("%v: no solution.", r.stipulation)
	case r.Solutions[0].Length < r.stipulation.moves:
		shortest := r.stipulation
		shortest.moves = r.Solutions[0].Length
		return fmt.Sprintf("%s; the shortest is %v.", found, shortest)
	}
	return found + "."
}

func (r *Result) finishedStipulation() stipulation {
	finished := r.stipulation
	finished.moves = r.finished
	return finished
}

// textOf returns the text of a line from the start, and of all that follows it.
func (r *Result) textOf(line Line) string {
	w := writer{p: r.start.Clone(), stipulation: r.stipulation}
	if r.stipulation.half {
		w.turn = 1
	}
	sign := ""
	if line.Refutation != (variant.Move{}) {
		sign = "?"
	} else if r.stipulation.isForced() && line.Length > 0 {
		sign = "!"
	}
	return w.tree(line, sign, "")
}

// A writer is a place in a solution. Copying it keeps the count of turns, but shares the position.
type writer struct {
	stipulation
	p       *variant.Position
	turn    int  // how many are over; those of the side that is written first are even
	hasText bool // the move before is on the same line of text
}

// tree returns a line with a sign after it, and below it all that follows. A lone sequel stays on the same line.
func (w writer) tree(line Line, sign, indent string) string {
	const deeper = "  "
	text := w.moves(line.Moves) + sign
	for _, m := range line.Moves {
		w.play(m)
	}
	var below string
	switch {
	case len(line.Threats) > 0:
		threat := w
		threat.play(variant.NullMove())
		more, rest := threat.sequels(line.Threats, indent+deeper+deeper)
		text, below = text+" threat:"+more, rest
		_ = w.p.Undo() // there is a move to undo
	case len(line.Next) > 0 && sign != "" && w.turn%2 == 1 && !w.p.InCheck():
		text += " zugzwang"
	case len(line.Next) > 0 && sign == "":
		more, rest := w.sequels(line.Next, indent+deeper)
		text, below, line.Next = text+more, rest, nil
	}
	w.hasText = false
	for _, next := range line.Next {
		below += indent + deeper + w.tree(next, "", indent+deeper)
	}
	if line.Refutation != (variant.Move{}) {
		below += indent + deeper + "but " + w.moves([]variant.Move{line.Refutation}) + "!\n"
	}
	for range line.Moves {
		_ = w.p.Undo()
	}
	return text + "\n" + below
}

// sequels returns the text that stays on the line, and that which goes below it.
func (w writer) sequels(lines []Line, indent string) (more, below string) {
	var texts []string
	isFlat := true
	for _, line := range lines {
		texts = append(texts, w.tree(line, "", indent))
		isFlat = isFlat && line.Next == nil && line.Threats == nil
	}
	if isFlat {
		return " " + strings.ReplaceAll(strings.TrimSuffix(strings.Join(texts, ""), "\n"), "\n", ", "), ""
	}
	if len(lines) == 1 {
		more, below, _ = strings.Cut(texts[0], "\n")
		return " " + more, below
	}
	w.hasText = false
	for _, line := range lines {
		below += indent + w.tree(line, "", indent)
	}
	return "", below
}

// play plays a move, and counts the turn if it ends one.
func (w *writer) play(m variant.Move) {
	mover := w.p.Turn()
	w.p.PlayUnchecked(m)
	if w.p.Turn() != mover {
		w.turn++
	}
	w.hasText = m != variant.NullMove()
}

// moves returns the numbered text of some moves, and leaves the position as it was.
func (w writer) moves(moves []variant.Move) string {
	var texts []string
	for _, m := range moves {
		if m == variant.NullMove() {
			w.play(m)
			continue
		}
		number := w.number()
		text, _ := notation.SAN(w.p, m) // it is legal
		w.play(m)
		if w.goal == stalemate && (w.turn%2 == 0) == (w.kind != direct) && w.p.Outcome().Cause() == variant.ByStalemate {
			text += "="
		}
		texts = append(texts, number+printable.Line(text))
	}
	for range moves {
		_ = w.p.Undo() // there is a move to undo
	}
	return strings.Join(texts, " ")
}

// number returns what goes before the next move.
func (w writer) number() string {
	part, _ := w.p.Part()
	switch {
	case w.hasText && (w.turn%2 == 1 || part > 1):
		return ""
	case w.turn%2 == 1:
		return fmt.Sprintf("%d...", w.turn/2+1)
	}
	return fmt.Sprintf("%d.", w.turn/2+1)
}
