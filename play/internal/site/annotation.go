package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/variant"
)

// A caption is what an opened record says of the whole game.
type caption struct {
	White    string `json:"white"`
	Black    string `json:"black"`
	Occasion string `json:"occasion"`
	Comment  string `json:"comment"` // before the first move
}

// A branch is a line of an opened record that leaves the game.
type branch struct {
	Text   string         `json:"text"`  // its first few moves
	Moves  []string       `json:"moves"` // all, from where it leaves
	Result variant.Result `json:"result,omitzero"`
	Reason string         `json:"reason,omitempty"`
}

// opened returns the record that the game was opened from.
func (g *game) opened() (*pgn.Record, error) {
	own := func(string) (*variant.Variant, error) { return g.Variant(), nil }
	record, err := pgn.NewReader(strings.NewReader(g.PGN), &pgn.Options{Default: g.Variant(), Lookup: own, Anyway: true}).Read()
	if err == nil && record.Start.FEN() != g.Start().FEN() {
		err = errors.New("it starts from another position")
	}
	if err != nil {
		return nil, fmt.Errorf("the PGN in the link does not belong to its game: %w", err)
	}
	return record, nil
}

// record returns the game for saving. To an opened record it only adds: moves that leave its lines become a variation.
func (g *game) record() (*pgn.Record, error) {
	played := pgn.NewRecord(g.Game)
	if g.PGN == "" {
		return played, nil
	}
	record, err := g.opened()
	if err != nil {
		return nil, err
	}
	length, cursor := len(record.Moves), record.Cursor()
	for _, m := range g.History() {
		if err := cursor.Play(m); err != nil {
			return nil, err
		}
	}
	endsAnew := len(g.Moves) > length || len(g.Moves) == length && g.IsOver() && played.Result != record.Result
	if cursor.InMainLine() && endsAnew {
		record.Result = played.Result
		record.Tags = slices.DeleteFunc(record.Tags, func(t pgn.Tag) bool { return strings.EqualFold(t.Name, "Termination") })
		record.Tags = append(record.Tags, played.Tags...)
	}
	return record, nil
}

// annotate adds to a view what the game's record has to say, as far as the game follows it.
func (g *game) annotate(out *view) error {
	if g.PGN == "" {
		return nil
	}
	record, err := g.opened()
	if err != nil {
		return err
	}
	out.Caption = caption{
		White: known(record.Tags, "White"), Black: known(record.Tags, "Black"),
		Occasion: occasion(record.Tags), Comment: strings.Join(record.Comments, " "),
	}
	p, line, index := record.Start.Clone(), &record.Line, 0
	for i, m := range g.History() {
		var followed *fork
		for _, f := range forks(line, index) {
			if f.node().Move == m && followed == nil {
				followed = &f
			} else {
				out.Entries[i].Branches = append(out.Entries[i].Branches, f.branch(p, record))
			}
		}
		if followed == nil {
			return nil
		}
		line, index = followed.line, followed.index+1
		out.Entries[i].Glyphs, out.Entries[i].Comment = glyphs(followed.node().NAGs), followed.comment(record)
		p.PlayUnchecked(m)
	}
	for _, f := range forks(line, index) {
		out.Onward = append(out.Onward, f.branch(p, record))
	}
	return nil
}

// A fork is a move of a record, by where it stands.
type fork struct {
	line  *pgn.Line
	index int
}

func (f fork) node() *pgn.Node { return &f.line.Moves[f.index] }

// forks returns a move of a line, if it is that long, and the moves that may be played instead.
func forks(line *pgn.Line, index int) []fork {
	if index >= len(line.Moves) {
		return nil
	}
	all := []fork{{line, index}}
	for i := range line.Moves[index].Variations {
		all = append(all, forks(&line.Moves[index].Variations[i], 0)...)
	}
	return all
}

// comment returns the move's comments, with those that come before and after its line.
func (f fork) comment(record *pgn.Record) string {
	comments := f.node().Comments
	if f.index == 0 && f.line != &record.Line {
		comments = slices.Concat(f.line.Comments, comments)
	}
	if f.index == len(f.line.Moves)-1 {
		comments = slices.Concat(comments, f.line.After)
	}
	return strings.Join(comments, " ")
}

// branch returns the line from this move on, which is played in p.
func (f fork) branch(p *variant.Position, record *pgn.Record) branch {
	const mostShown = 3
	var b branch
	shown, nodes := []string{fmt.Sprint(p.MoveNumber(), ".")}, f.line.Moves[f.index:]
	if p.Turn() == board.Black {
		shown[0] += ".."
	}
	for i, node := range nodes {
		b.Moves = append(b.Moves, coordinates(p, node.Move))
		if i < mostShown {
			shown = append(shown, sanOf(p, node.Move)+glyphs(node.NAGs))
		} else if i == mostShown {
			shown = append(shown, "…")
		}
		p.PlayUnchecked(node.Move)
	}
	for range nodes {
		_ = p.Undo() // there is a move to undo
	}
	b.Text = strings.Join(shown, " ")
	if f.line == &record.Line {
		b.Text += " (main line)"
		if played, err := record.Game(); err == nil {
			b.Result, b.Reason = played.Outcome().Result, played.Outcome().Reason
		}
	}
	return b
}

func coordinates(p *variant.Position, m variant.Move) string {
	return string(p.AppendCoordinates(nil, m))
}

// sanOf returns the text of a legal move, or of the null move.
func sanOf(p *variant.Position, m variant.Move) string {
	san, _ := notation.SAN(p, m) // only the null move has none
	return cmp.Or(san, "--")
}

// glyphs returns the usual signs for some numeric annotation glyphs.
func glyphs(nags []int) (text string) {
	signs := map[int]string{
		1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!",
		10: " =", 13: " ∞", 14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
	}
	for _, nag := range nags {
		text += cmp.Or(signs[nag], fmt.Sprint(" $", nag))
	}
	return text
}

// known returns a tag's value, or "" for one that only says that it is not known.
func known(tags pgn.Tags, name string) string {
	if value := tags.Get(name); strings.Trim(value, "?-.* ") != "" {
		return strings.ReplaceAll(value, ".??", "")
	}
	return ""
}

func occasion(tags pgn.Tags) string {
	return joinKnown(", ", known(tags, "Event"), known(tags, "Site"), known(tags, "Date"))
}

func joinKnown(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
