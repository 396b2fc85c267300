package site

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/route"
	"github.com/fairy/fairy/internal/squarejson"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// A viewing asks for a game, after any action, as the page is to show it.
type viewing struct {
	Game state `json:"game"`
	action
	At     *int        `json:"at"` // how many moves are played in the position shown; all, if nil
	Bottom board.Color `json:"bottom"`
}

// A view is what the page shows: one position of a game, with its pictures and words, beside the whole game's moves.
type view struct {
	Game    state         `json:"game"`
	At      int           `json:"at"`    // how many moves are played in the position shown
	Shown   notation.View `json:"shown"` // the game as far as that
	Entries []entry       `json:"entries"`
	Ending  string        `json:"ending"` // how the game ended, or ""
	// ToMove is the side to move at the game's end, whichever position is shown.
	ToMove  board.Color `json:"toMove"`
	Caption caption     `json:"caption"`
	Onward  []branch    `json:"onward,omitempty"` // an opened record's lines from the game's end

	Drops  bool   `json:"drops"`  // pockets may fill, and need room
	Passes bool   `json:"passes"` // the variant is known to have a pass
	Third  *third `json:"third,omitempty"`

	SVG      string                  `json:"svg"`
	Cells    map[board.Square]string `json:"cells"` // what is on each, in words, if anything is
	Held     []held                  `json:"held"`
	Tokens   []token                 `json:"tokens"`
	Gestures []gesture               `json:"gestures"`
}

// MarshalJSON names the squares as the board does.
func (out *view) MarshalJSON() ([]byte, error) {
	type plain view
	return squarejson.Marshal((*plain)(out), out.Shown.Levels, out.Shown.Ranks)
}

// An entry is a move of the move list, with what an opened record says of it.
type entry struct {
	notation.MoveView
	Glyphs   string   `json:"glyphs,omitempty"`
	Comment  string   `json:"comment,omitempty"`
	Branches []branch `json:"branches,omitempty"` // to play instead
}

// A third is what a move's third square is for, and the sign before it in text.
type third struct {
	Name string `json:"name"`
	Sign string `json:"sign"`
}

// A token is a line of the board's legend.
type token struct {
	Name string `json:"name"`
	SVG  string `json:"svg"`
}

// A held is how to show a piece that is in a pocket.
type held struct {
	Piece variant.Piece `json:"piece"`
	Side  board.Color   `json:"side"`
	Name  string        `json:"name"`
	SVG   string        `json:"svg"`
}

// isNew reports whether the page asks for a game in which nothing has happened yet.
func (in viewing) isNew() bool {
	return in.Game.FEN == "" && in.Game.PGN == "" && len(in.Game.Moves) == 0 && in.action == action{} && in.Game.Result == variant.Undecided
}

func (s *Site) view(ctx context.Context, in viewing) (*view, error) {
	g, err := s.replay(ctx, in.Game)
	if err != nil {
		return nil, err
	}
	if in.isNew() && g.Variant().Starts() > 1 {
		g = newGame(g.subject, g.Variant().RandomStart(rand.Uint64()), true)
	}
	if err := g.act(in.action); err != nil {
		return nil, err
	}
	if g.Source == "" {
		g.state.Seal = g.Game.Seal()
	}
	out, err := g.viewAtEnd()
	if err != nil {
		return nil, err
	}
	shown := g.Game
	if in.At != nil && max(*in.At, 0) < out.At {
		out.At = max(*in.At, 0)
		shown = g.upTo(out.At)
		out.Shown = notation.NewView(shown)
	}
	out.draw(shown.PositionWithHistory(), in.Bottom)
	if out.At < len(g.Moves) || g.Outcome() == (variant.Outcome{}) {
		out.Gestures = gestures(g.Variant(), out.Shown)
	}
	// The entries and gestures have all that the page reads of these, which would be most of the answer.
	out.Shown.History, out.Shown.Moves = nil, nil
	return out, nil
}

// viewAtEnd returns the view of the game's last position, without its pictures and gestures.
func (g *game) viewAtEnd() (*view, error) {
	out := &view{
		Game: g.state, At: len(g.Moves), Shown: notation.NewView(g.Game), Ending: statement(g.statedOutcome()), ToMove: g.Turn(),
		Entries: []entry{}, Held: []held{}, Tokens: []token{}, Gestures: []gesture{},
	}
	for _, m := range out.Shown.History {
		out.Entries = append(out.Entries, entry{MoveView: m})
	}
	out.makeRoom(g.Start())
	if err := g.annotate(out); err != nil {
		return nil, err
	}
	return out, nil
}

// makeRoom says which controls the game may come to need, so that none appears in the middle of it.
func (out *view) makeRoom(start *variant.Position) {
	spec := start.Variant().Spec()
	out.Drops = slices.ContainsFunc(start.Marks(), func(m variant.Mark) bool { return m.Shape == variant.MarkPocket && m.Count > 0 })
	for _, r := range spec.Rules {
		switch r.(type) {
		case rule.Drops:
			out.Drops = true
		case rule.Pass:
			out.Passes = true
		}
	}
	for _, t := range spec.Pieces {
		stays := slices.ContainsFunc(t.Moves, func(path piece.Path) bool { return path.Step == board.Vector{} })
		out.Passes = out.Passes || stays || route.MayPass(t.Moves)
	}
	for _, kind := range start.Variant().Kinds() {
		if kind.Square && out.Third == nil {
			out.Third = &third{kind.Name, kind.CoordinateSuffix}
		}
	}
}

func picture(p *variant.Position, bottom board.Color) string {
	return diagram.SVG(p, &diagram.Options{Interactive: true, View: bottom, LastMove: p.LastMove()})
}

// statedOutcome returns the outcome, without a reason that was only presumed for the result of a record.
func (g *game) statedOutcome() variant.Outcome {
	outcome := g.Outcome()
	isPresumed := outcome.Reason == variant.Resignation || outcome.Reason == variant.Agreement
	if isPresumed && strings.HasSuffix(g.PGN, outcome.Result.String()) && !strings.Contains(strings.ToLower(g.PGN), outcome.Reason) {
		outcome.Reason = "the record does not say why"
	}
	return outcome
}

func statement(o variant.Outcome) string {
	winner, isWon := o.Result.Winner()
	leader, isAhead := o.Ahead.Winner()
	switch {
	case isWon:
		return fmt.Sprintf("%v wins: %s.", winner, o.Reason)
	case isAhead:
		return fmt.Sprintf("%v scores 3/4, and %v 1/4: %s.", leader, leader.Other(), o.Reason)
	case o.Decided():
		return fmt.Sprintf("The game is drawn: %s.", o.Reason)
	case o.Reason == variant.TooManyMoves:
		return fmt.Sprintf("The game cannot go on: this position has more than the limit of %d moves.", variant.MaxMoves)
	case o.Reason == variant.Waiting:
		return "There is no move until a partner passes a piece, which this board cannot do."
	}
	return ""
}

func nameOf(v *variant.Variant, pc variant.Piece) string {
	t, _ := v.Type(pc)
	return fmt.Sprint(pc.Color(), " ", cmp.Or(t.Name, pc.Symbol()))
}

// draw adds the pictures of the position shown.
func (out *view) draw(p *variant.Position, bottom board.Color) {
	v := p.Variant()
	out.SVG, out.Cells = picture(p, bottom), cellsInWords(v, out.Shown)
	for name, svg := range diagram.Tokens(p) {
		out.Tokens = append(out.Tokens, token{name, svg})
	}
	for _, pc := range v.Pieces() {
		if out.Shown.Pockets[pc] > 0 {
			out.Held = append(out.Held, held{pc, pc.Color(), nameOf(v, pc), diagram.PieceSVG(v, pc, nil)})
		}
	}
}

// cellsInWords says what the picture shows on each square that is not bare.
func cellsInWords(v *variant.Variant, shown notation.View) map[board.Square]string {
	cells := map[board.Square]string{}
	say := func(s board.Square, words string) { cells[s] = joinKnown(", ", cells[s], words) }
	for s, pc := range shown.Pieces {
		say(s, nameOf(v, pc))
	}
	for s, name := range shown.Obstacles {
		say(s, name)
	}
	for _, s := range shown.Checked {
		say(s, "in check")
	}
	for _, mark := range shown.Marks {
		switch mark.Shape {
		case "disc":
			say(mark.Squares[0], fmt.Sprintf("%s's %s", mark.Side, cmp.Or(mark.Label, "token")))
		case "arrow":
			say(mark.Squares[0], fmt.Sprintf("%s to %v", cmp.Or(mark.Label, "arrow"), v.Board().Name(mark.Squares[1])))
		case "badge":
			say(mark.Squares[0], mark.Label)
		}
	}
	return cells
}
