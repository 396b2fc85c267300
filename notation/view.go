package notation

import (
	"maps"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A View is how a game stands, as plain data for an interface. It goes to JSON and back,
// and none of its own lists and maps is nil.
type View struct {
	Variant string         `json:"variant"`
	FEN     string         `json:"fen"`
	Turn    board.Color    `json:"turn"`
	Check   bool           `json:"check"`
	Checked []board.Square `json:"checked"` // the royal pieces that are in check
	Result  variant.Result `json:"result"`
	Reason  string         `json:"reason"`
	// Score is given only for a draw that is not shared evenly, as "3/4-1/4".
	Score  string   `json:"score,omitempty"`
	Claims []string `json:"claims"` // the draws that can be claimed

	// Levels and Ranks are the board's, if it has several levels. JSON then names squares as [board.Geometry.Name] does.
	Levels int `json:"levels,omitzero"`
	Ranks  int `json:"ranks,omitzero"`

	// Pieces are those on the board, by square.
	Pieces map[board.Square]variant.Piece `json:"pieces"`
	// Pockets say how many of each piece are in hand, if any are.
	Pockets map[variant.Piece]int `json:"pockets"`
	// Obstacles have the name of what blocks a square, such as "duck".
	Obstacles map[board.Square]string `json:"obstacles"`
	// Marks are whatever else the rules show, such as markers and belts.
	Marks []MarkView `json:"marks"`

	// History is the moves so far, and LastMove the last of them, or nil.
	History  []MoveView `json:"history"`
	LastMove *MoveView  `json:"lastMove,omitempty"`
	// Captured are the pieces that those moves took, in order, each as it stood on the board.
	// Some may have come back since.
	Captured []variant.Piece `json:"captured"`

	// Moves are the position's legal moves, in the order of their coordinates. A game
	// that is drawn by repetition, or was resigned, still has them. One that has stopped
	// for [variant.TooManyMoves] has none.
	Moves []MoveView `json:"moves"`
}

// A MarkView is a [variant.Mark] in a [View].
type MarkView struct {
	Shape string `json:"shape"` // "disc", "arrow", "badge" or "note"
	// Squares are where it is, and for an arrow where it points. A note has none.
	Squares []board.Square `json:"squares,omitempty"`
	Side    string         `json:"side,omitempty"` // "White" or "Black", for a disc
	Label   string         `json:"label,omitempty"`
}

// NewView returns the view of a game.
func NewView(g *variant.Game) View {
	p, outcome := g.PositionWithHistory(), g.Outcome()
	view := View{
		Variant: g.Variant().Name(),
		FEN:     p.FEN(),
		Turn:    p.Turn(),
		Check:   p.InCheck(),
		Checked: slices.AppendSeq([]board.Square{}, p.Checked().All()),
		Result:  outcome.Result,
		Reason:  outcome.Reason,
		Claims:  append([]string{}, g.Claims()...),
		Pieces:  maps.Collect(p.Pieces()),
		Moves:   legalMoveViews(p),
	}
	if _, isAhead := outcome.Ahead.Winner(); isAhead {
		view.Score = variant.Outcome{Result: outcome.Result, Ahead: outcome.Ahead}.String()
	}
	if shape := g.Variant().Board(); shape.Levels > 1 {
		view.Levels, view.Ranks = shape.Levels, shape.Ranks
	}
	view.addObstacles(p)
	view.addMarks(p)
	view.addHistory(g)
	return view
}

func (view *View) addObstacles(p *variant.Position) {
	view.Obstacles = map[board.Square]string{}
	for s := range p.Obstacles().All() {
		view.Obstacles[s] = p.Variant().ObstacleName()
	}
}

func (view *View) addMarks(p *variant.Position) {
	view.Pockets, view.Marks = map[variant.Piece]int{}, []MarkView{}
	for _, mark := range p.Marks() {
		shown := MarkView{Shape: mark.Shape.String(), Squares: []board.Square{mark.Square}, Label: mark.Label}
		switch mark.Shape {
		case variant.MarkPocket:
			if mark.Count > 0 {
				view.Pockets[mark.Piece] += mark.Count
			}
			continue
		case variant.MarkNote:
			shown.Squares = nil
		case variant.MarkArrow:
			shown.Squares = append(shown.Squares, mark.To)
		case variant.MarkDisc:
			shown.Side = mark.Color.String()
		}
		if shown.Squares == nil || p.Variant().Board().Contains(mark.Square) {
			view.Marks = append(view.Marks, shown)
		}
	}
}

func (view *View) addHistory(g *variant.Game) {
	view.History, view.Captured = []MoveView{}, []variant.Piece{}
	p := g.Start()
	for _, m := range g.History() {
		played, taken := speller{p}.view(m, p.AppendMovesTo(nil, m.To()))
		view.History, view.LastMove = append(view.History, played), &played
		view.Captured = append(view.Captured, taken...)
		p.PlayUnchecked(m)
	}
}

func legalMoveViews(p *variant.Position) []MoveView {
	legal, _, _ := p.AppendMovesWithin(nil, variant.MaxMoves) // past the limit there are none, and the outcome says so
	rivals := map[board.Square][]variant.Move{}
	for _, m := range legal {
		rivals[m.To()] = append(rivals[m.To()], m)
	}
	views := make([]MoveView, len(legal))
	for i, m := range legal {
		views[i], _ = speller{p}.view(m, rivals[m.To()])
	}
	slices.SortFunc(views, func(a, b MoveView) int { return strings.Compare(a.Move, b.Move) })
	return views
}
