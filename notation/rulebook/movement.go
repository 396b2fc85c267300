package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// A gait is the paths of a piece that differ only in direction, and so share a sentence.
type gait struct {
	before, after string // what the sentence says around the directions
	leap          leap
	steps         []board.Vector
}

// A leap is the size of a step, whatever its direction: (1,2) for a knight's. On hexagons it is
// as for piece.HexLeaper.
type leap struct{ short, long int }

// The leaps that have words of their own. A gait whose leap is orthogonal may have diagonal steps too.
var orthogonal, diagonal = leap{0, 1}, leap{1, 1}

func (d describer) hexagonal() bool { return d.v.Board().Tiling == board.HexTiling }

func (d describer) leapOf(step board.Vector) leap {
	a, b := max(step.Files, -step.Files), max(step.Ranks, -step.Ranks)
	if d.hexagonal() {
		if b >= a {
			b = (b - a) / 2
		} else {
			a, b = (a+b)/2, (a-b)/2
		}
	}
	return leap{min(a, b), max(a, b)}
}

func (d describer) movement() (sentences []string) {
	var gaits []*gait
	byWords := map[string]*gait{}
	for _, path := range d.Moves {
		g := &gait{leap: d.leapOf(path.Step)}
		if g.leap == diagonal {
			g.leap = orthogonal
		}
		g.before, g.after = d.manner(path, g.leap)
		if words := g.before + "|" + g.after; byWords[words] == nil {
			byWords[words], gaits = g, append(gaits, g)
		} else {
			g = byWords[words]
		}
		if !slices.Contains(g.steps, path.Step) {
			g.steps = append(g.steps, path.Step)
		}
	}
	for _, g := range gaits {
		sentences = append(sentences, strings.TrimSpace(g.before+" "+d.directions(g))+g.after+".")
	}
	if len(gaits) == 0 {
		return []string{"It has no move of its own."}
	}
	return sentences
}

// manner returns all that there is to say of a path but its direction.
func (d describer) manner(path piece.Path, l leap) (before, after string) {
	before = "It "
	if path.Initial && d.Start.IsZero() {
		before = "From a square where such a piece begins, it "
	} else if path.Initial {
		before = "From " + d.zone(d.Start) + " it "
	}
	var clauses []string
	note := func(applies bool, text string) {
		if applies {
			clauses = append(clauses, text)
		}
	}
	isBent := path.Turn != board.Vector{} && path.Turn != path.Step
	note(isBent, "then on outward by "+d.stepsOf(d.leapOf(path.Turn)))
	note(isBent && path.Limit > 0, fmt.Sprintf("%d steps at most", path.Limit))
	note(path.Skip > 0 && (isBent || path.Skip+1 != path.Limit), fmt.Sprintf("at least %d steps", path.Skip+1))
	note(path.Lame, "if the squares on the way are empty")
	note(path.Hop == piece.CannonHop, "jumping exactly one piece on the way")
	note(path.Hop == piece.GrasshopperHop, "up to a piece, and over it to the next square")
	note(!path.From.IsZero(), "only from "+d.zone(path.From))
	note(!path.Within.IsZero(), "keeping to "+d.zone(path.Within))
	note(!path.Onto.IsZero(), "ending on "+d.zone(path.Onto))
	note(path.Use&piece.EnPassant != 0 && path.Use&piece.Capture != 0, "also en passant")
	note(path.Use&piece.EnPassant != 0 && path.Use&piece.Capture == 0, "capturing only en passant")
	if l == (leap{}) {
		before += "may stay where it is, as its move"
	} else {
		before += verbOf(path.Use) + " " + d.distance(path, l, isBent)
	}
	return before, strings.Join(append([]string{""}, clauses...), ", ")
}

func verbOf(use piece.Use) string {
	switch {
	case use == piece.Move:
		return "moves, without capturing,"
	case use&piece.Move == 0:
		return "captures, and only captures,"
	}
	return "moves or captures"
}

func (d describer) distance(path piece.Path, l leap, isBent bool) string {
	one, many := "one step", "steps"
	if l != orthogonal {
		one, many = fmt.Sprintf("by a (%d,%d) leap", l.short, l.long), fmt.Sprintf("leaps of (%d,%d) in a line", l.short, l.long)
	}
	switch {
	case path.Limit == 1 || isBent:
		return one
	case path.Limit == 0:
		return "any number of " + many
	case path.Skip+1 == path.Limit:
		return fmt.Sprintf("exactly %d %s", path.Limit, many)
	}
	return fmt.Sprintf("up to %d %s", path.Limit, many)
}

func (describer) stepsOf(l leap) string {
	switch l {
	case orthogonal:
		return "orthogonal steps"
	case diagonal:
		return "diagonal steps"
	}
	return fmt.Sprintf("(%d,%d) leaps", l.short, l.long)
}

func (d describer) directions(g *gait) string {
	if g.leap != orthogonal {
		return list(d.headings(g.leap, g.steps), "or")
	}
	var words []string
	for _, l := range []leap{orthogonal, diagonal} {
		steps := slices.DeleteFunc(slices.Clone(g.steps), func(step board.Vector) bool { return d.leapOf(step) != l })
		switch headings := d.headings(l, steps); {
		case len(steps) == 0:
		case l == diagonal:
			words = append(words, strings.TrimSpace("diagonally "+list(headings, "or")))
		case headings == nil:
			words = append(words, "orthogonally")
		default:
			words = append(words, headings...)
		}
	}
	if slices.Equal(words, []string{"orthogonally", "diagonally"}) {
		return "in any direction"
	}
	return list(words, "or")
}

// headings names the directions of some steps of one size, or none if they are all that there are.
func (d describer) headings(l leap, steps []board.Vector) (words []string) {
	all := piece.Leaper(l.short, l.long)
	if d.hexagonal() {
		all = piece.HexLeaper(l.short, l.long)
	}
	if len(steps) == len(all) {
		return nil
	}
	left := slices.Clone(steps)
	const f, b, v, s = piece.Forward, piece.Backward, piece.Vertical, piece.Sideways
	for _, heading := range []struct {
		piece.Directions
		words string
	}{
		{f, "forward"}, {b, "backward"}, {f & v, "most nearly forward"}, {b & v, "most nearly backward"},
		{f &^ v, "forward and to either side"}, {b &^ v, "backward and to either side"}, {s &^ (f | b), "sideways"},
		{piece.Left &^ (f | b), "left"}, {piece.Right &^ (f | b), "right"},
	} {
		some := all.Toward(heading.Directions)
		if len(some) > 0 && !slices.ContainsFunc(some, func(p piece.Path) bool { return !slices.Contains(left, p.Step) }) {
			if words = append(words, heading.words); len(some) == 1 {
				words[len(words)-1] = strings.Replace(heading.words, "most nearly", "straight", 1)
			}
			left = slices.DeleteFunc(left, func(step board.Vector) bool { return len(piece.Step(step).Toward(heading.Directions)) > 0 })
		}
	}
	for _, step := range left {
		words = append(words, offset(step))
	}
	return words
}

// offset names one direction that no shorter words fit.
func offset(step board.Vector) string {
	along, across := "forward", "right"
	if step.Ranks < 0 {
		along = "backward"
	}
	if step.Files < 0 {
		across = "left"
	}
	return fmt.Sprintf("%d %s and %d %s", max(step.Ranks, -step.Ranks), along, max(step.Files, -step.Files), across)
}
