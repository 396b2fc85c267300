package playtest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/play/match"
)

// A section answers one question, in the text and on the page alike.
type section struct {
	Question, Answer string
	Tables           []table
}

// A table has a heading for each column, and may have a chart beside its rows.
type table struct {
	Heads []string
	Rows  []row
	Scale float64 // what a whole bar stands for, or 0 for no chart
	Mark  float64 // where a line crosses the bars, unless 0
}

type row struct {
	Cells []string
	Bar   match.Estimate
}

// countRow returns a row for a number of games, whose bar has no interval.
func countRow(name string, games int) row {
	n := float64(games)
	return row{[]string{name, strconv.Itoa(games)}, match.Estimate{Value: n, Low: n, High: n}}
}

const caveat = "These figures come from an engine that searches a few moves ahead, or from the games given. " +
	"They show gross faults well. They cannot tell whether people enjoy the game, what opening theory or deep play would find, " +
	"or whether an idea that the engine neglects is bad. Stronger players draw more, and value pieces differently. " +
	"Intervals are at 95%, and allow only for chance."

// decimalsFor returns how many decimals, from 1 to 4, tell the ends of an interval apart.
func decimalsFor(width float64) int { return int(min(max(math.Ceil(-math.Log10(width)), 1), 4)) }

func (f figure) String() string {
	const smallShare = 0.1     // below which whole percents say too little
	const large, vague = 20, 4 // a value and a width above which decimals say too much
	switch width := f.High - f.Low; {
	case f.share && f.High < smallShare:
		return fmt.Sprintf("%.[1]*[2]f%% (%.[1]*[3]f to %.[1]*[4]f)", decimalsFor(100*width), 100*f.Value, 100*f.Low, 100*f.High)
	case f.share:
		return f.Percent()
	case width > vague && f.Value > large:
		return fmt.Sprintf("%.0f (%.0f to %.0f)", f.Value, f.Low, f.High)
	default:
		return fmt.Sprintf("%.[1]*[2]f (%.[1]*[3]f to %.[1]*[4]f)", decimalsFor(width), f.Value, f.Low, f.High)
	}
}

func share(e match.Estimate) string { return figure{share: true, Estimate: e}.String() }

func tableOf(figures []figure, scale, mark float64) table {
	t := table{Scale: scale, Mark: mark}
	for _, f := range figures {
		t.Rows = append(t.Rows, row{[]string{f.name, f.String()}, f.Estimate})
	}
	return t
}

func (r *Report) summary() string {
	text := fmt.Sprintf("%s: White won %d, Black %d; %d drawn, %d unfinished.",
		printable.Count(r.Games, "game"), r.White, r.Black, r.Draws, r.Unfinished)
	if r.Distinct < r.Games {
		text += fmt.Sprintf(" Some repeat others, which leaves %d distinct and widens the intervals.", r.Distinct)
	}
	if r.Evaluation != "" {
		text += " The engine used " + r.Evaluation + "."
	}
	return strings.Join(append([]string{text}, r.Notes...), " ")
}

func (r *Report) sections() (sections []section) {
	if r.Against != nil {
		sections = append(sections, r.comparison())
	}
	sections = append(sections,
		section{"Is it fair?", r.answer(isFair), []table{tableOf(r.fairness(), 1, 0.5), r.firstMoveTable()}},
		section{"Is it decisive?", r.answer(isDecisive), []table{tableOf(r.decisiveness(), 0, 0), r.endingTable()}})
	if r.Skill != nil {
		sections = append(sections, section{"Does skill pay?", r.answer(paysSkill), []table{tableOf(r.skill(), 1, 0.5)}})
	}
	if len(r.Pieces) > 1 {
		answer := "In units of a " + r.Pieces[0].Name + ", as fitted to the results."
		sections = append(sections, section{"What is each piece worth?", answer, []table{r.worthTable()}})
	}
	if len(r.Matings) > 0 {
		sections = append(sections, r.matingSection())
	}
	ideas := table{Heads: []string{"Kind of move", "Legal in", "Then played"}, Scale: 1}
	for _, k := range r.Kinds {
		ideas.Rows = append(ideas.Rows, row{[]string{k.Name, share(k.Available), share(k.Uptake)}, k.Uptake})
	}
	const answer = "In what share of positions each kind of move is legal, and in what share of those it is played."
	return append(sections, section{"Do the ideas matter?", answer, []table{ideas}})
}

func (r *Report) firstMoveTable() table {
	const shown = 5
	t := table{Heads: []string{"First move", "Games", "Its side's score"}, Scale: 1, Mark: 0.5}
	for _, first := range r.FirstMoves[:min(len(r.FirstMoves), shown)] {
		t.Rows = append(t.Rows, row{[]string{first.Move, strconv.Itoa(first.Games), share(first.Score)}, first.Score})
	}
	return t
}

func (r *Report) endingTable() table {
	t := table{Heads: []string{"Ending", "Games"}, Scale: float64(r.Games)}
	commonestFirst := func(a, b string) int { return cmp.Or(r.Endings[b]-r.Endings[a], cmp.Compare(a, b)) }
	for _, reason := range slices.SortedFunc(maps.Keys(r.Endings), commonestFirst) {
		t.Rows = append(t.Rows, countRow(reason, r.Endings[reason]))
	}
	return t
}

func (r *Report) worthTable() (t table) {
	for _, pc := range r.Pieces[1:] {
		line := row{Cells: []string{pc.Name + " (" + pc.Symbol + ")", "too little evidence"}}
		if isKnown(pc.Worth) {
			line.Cells[1], line.Bar = figure{Estimate: pc.Worth}.String(), pc.Worth
			t.Scale = max(t.Scale, pc.Worth.High)
		}
		t.Rows = append(t.Rows, line)
	}
	return t
}

func (r *Report) comparison() section {
	t, beyond := table{Heads: []string{"", r.Variant, r.Against.Variant, "Difference"}}, 0
	for _, d := range r.Differences {
		sign := "~"
		if d.BeyondNoise {
			sign = "beyond noise"
			beyond++
		}
		this, other := figure{share: d.Share, Estimate: d.This}, figure{share: d.Share, Estimate: d.Other}
		t.Rows = append(t.Rows, row{Cells: []string{d.Name, this.String(), other.String(), sign}})
	}
	answer := fmt.Sprintf("Against %s of %s, %d of %d figures differ beyond noise. One in twenty would by chance.",
		printable.Count(r.Against.Games, "game"), r.Against.Variant, beyond, len(t.Rows))
	return section{"Did the change help?", answer, []table{t}}
}
