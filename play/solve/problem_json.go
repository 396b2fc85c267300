package solve

import (
	"encoding/json"
	"strings"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

type resultJSON struct {
	Variant     string     `json:"variant"`
	FEN         string     `json:"fen"`
	Stipulation string     `json:"stipulation"`
	Verdict     string     `json:"verdict"`
	Partial     bool       `json:"partial"`
	Solutions   []lineJSON `json:"solutions"`
	Tries       []lineJSON `json:"tries,omitempty"`
	SetPlay     []lineJSON `json:"setPlay,omitempty"`
}

type lineJSON struct {
	Moves      []string   `json:"moves"`
	Text       string     `json:"text,omitempty"`
	Length     int        `json:"length,omitzero"`
	Threats    []lineJSON `json:"threats,omitempty"`
	Next       []lineJSON `json:"next,omitempty"`
	Refutation string     `json:"refutation,omitempty"`
}

// MarshalJSON implements [json.Marshaler]. Moves are in coordinates, and passes are left out.
func (r *Result) MarshalJSON() ([]byte, error) {
	if r.start == nil {
		return nil, errNotMade
	}
	withText := func(lines []Line) []lineJSON {
		all := linesJSON(r.start.Clone(), lines)
		for i := range all {
			all[i].Text = strings.TrimSuffix(r.textOf(lines[i]), "\n")
		}
		return all
	}
	return json.Marshal(resultJSON{
		Variant: r.start.Variant().Name(), FEN: r.start.Clone().FEN(), Stipulation: r.stipulation.String(), Verdict: r.verdict(),
		Partial: r.Partial, Solutions: withText(r.Solutions), Tries: withText(r.Tries), SetPlay: withText(r.SetPlay),
	})
}

func linesJSON(p *variant.Position, lines []Line) []lineJSON {
	all := []lineJSON{}
	for _, line := range lines {
		one := lineJSON{Length: line.Length}
		for _, m := range line.Moves {
			if m != variant.NullMove() {
				one.Moves = append(one.Moves, coordinates(p, m))
			}
			p.PlayUnchecked(m)
		}
		one.Next = linesJSON(p, line.Next)
		if line.Refutation != (variant.Move{}) {
			one.Refutation = coordinates(p, line.Refutation)
		}
		if len(line.Threats) > 0 {
			p.PlayUnchecked(variant.NullMove())
			one.Threats = linesJSON(p, line.Threats)
			_ = p.Undo() // there is a move to undo
		}
		for range line.Moves {
			_ = p.Undo()
		}
		all = append(all, one)
	}
	return all
}

func coordinates(p *variant.Position, m variant.Move) string {
	text, _ := notation.Coordinates(p, m) // it is legal
	return text
}
