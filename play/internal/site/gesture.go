package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

// A gesture is a legal move, and how a player makes it.
type gesture struct {
	Move string `json:"move"`
	// Paths are the ways to make it. Each is the squares to pick in turn, the first of which may be
	// a pocket. None begins with the whole of a shorter one, but several moves may share a path.
	Paths [][]string `json:"paths"`
	SAN   string     `json:"san,omitempty"` // if any of the following is set

	// Pass marks a move that goes nowhere and changes no square. Of those that do the same, only the first has it.
	Pass bool `json:"pass,omitempty"`
	// Button marks any other move that goes nowhere, which is offered beside the board too.
	Button bool `json:"button,omitempty"`
	// Ask marks a move that the player may not mean by its path, as it does not move the piece that was picked.
	Ask bool `json:"ask,omitempty"`
	// Yields marks a move whose second square has a piece of the mover's, so that a tap there more likely means to pick that piece.
	Yields bool `json:"yields,omitempty"`
	// Words say what sort of move it is, if it yields.
	Words string `json:"words,omitempty"`
}

func pocketPick(pc variant.Piece) string { return pc.String() + "@" }

// gestures returns one for each legal move of a view.
func gestures(v *variant.Variant, shown notation.View) []gesture {
	all := []gesture{}
	passedTo := map[string]bool{} // by FEN
	for _, m := range shown.Moves {
		g := newGesture(v, shown, m)
		if g.Pass {
			g.Pass = !passedTo[m.FEN]
			passedTo[m.FEN] = true
		}
		all = append(all, g)
	}
	addShortCuts(v.Board(), shown, all)
	tellApart(all)
	return all
}

// addShortCuts gives the moves that capture on their way the paths that a player would try first, where
// those begin no other move: straight to the last square, or by the squares that a chain of jumps lands on.
// For a capture that leaves its piece where it was, the victim's square is enough.
func addShortCuts(g board.Geometry, shown notation.View, all []gesture) {
	ways := map[[2]board.Square]map[string]bool{} // by their first two squares
	for _, m := range shown.Moves {
		if len(m.Path) < 2 {
			continue
		}
		start := [2]board.Square(m.Path)
		if ways[start] == nil {
			ways[start] = map[string]bool{}
		}
		ways[start][fmt.Sprint(m.Path)] = true
	}
	for i, m := range shown.Moves {
		last := len(m.Path) - 1
		switch {
		case last < 2 || m.Path[0] != m.From || m.Path[last] != m.To || m.Captures[m.Path[1]] == nil || m.Path[1] == m.To:
		case last == 2 && m.From == m.To && len(ways[[2]board.Square(m.Path)]) == 1:
			all[i].Paths = [][]string{names(g, m.Path[:2])}
		case !all[i].Yields:
			for _, path := range [][]board.Square{{m.From, m.To}, landings(g, m.Path)} {
				if len(path) > 1 && path[0] != path[1] && ways[[2]board.Square(path)] == nil {
					all[i].Paths = append(all[i].Paths, names(g, path))
				}
			}
		}
	}
}

// landings returns the squares that a piece stands on as it jumps several others in turn, or nil if a path is not of that sort.
func landings(g board.Geometry, path []board.Square) []board.Square {
	squares := []board.Square{path[0]}
	for i, victim := range path[1 : len(path)-1] {
		squares = append(squares, g.Step(victim, g.Offset(squares[i], victim)))
	}
	if len(squares) < 3 || slices.Contains(squares, board.NoSquare) || squares[len(squares)-1] != path[len(path)-1] {
		return nil
	}
	return squares
}

func names(g board.Geometry, squares []board.Square) (picks []string) {
	for _, s := range squares {
		picks = append(picks, g.Name(s))
	}
	return picks
}

// tellApart lengthens each path with which a longer one begins. The player picks its last square again to stop there.
func tellApart(all []gesture) {
	beginnings := map[string]bool{}
	for _, g := range all {
		for _, path := range g.Paths {
			for n := 1; n < len(path); n++ {
				beginnings[strings.Join(path[:n], " ")] = true
			}
		}
	}
	for _, g := range all {
		for i, path := range g.Paths {
			for beginnings[strings.Join(path, " ")] {
				path = append(path, path[len(path)-1])
			}
			g.Paths[i] = path
		}
	}
}

func newGesture(v *variant.Variant, shown notation.View, m notation.MoveView) gesture {
	g := gesture{Move: m.Move, Paths: pathsOf(v, shown, m)}
	castles := m.Rook != board.NoSquare
	stays := m.From == m.To && !castles
	if len(g.Paths) == 0 || stays && len(g.Paths[0]) == 2 {
		g.Pass = placement(m.FEN) == placement(shown.FEN)
		g.Button, g.Ask = !g.Pass, true
	}
	if m.Piece.IsZero() && !shown.Pieces[m.From].IsZero() {
		g.Ask = true
	}
	second := m.To
	if m.From != board.NoSquare && len(m.Path) > 1 {
		second = m.Path[1]
	}
	if target := shown.Pieces[second]; !target.IsZero() && target.Color() == m.Side && second != m.From && !castles {
		g.Yields, g.Words = true, cmp.Or(strings.Join(m.Kinds, ", "), "move")
	}
	if g.Ask || g.Yields {
		g.SAN = m.SAN
	}
	return g
}

// placement returns the field of a FEN that has the pieces.
func placement(fen string) string {
	field, _, _ := strings.Cut(fen, " ")
	return field
}

func pathsOf(v *variant.Variant, shown notation.View, m notation.MoveView) [][]string {
	path := names(v.Board(), m.Path)
	switch {
	case m.To == board.NoSquare:
		return [][]string{}
	case m.Rook != board.NoSquare:
		ontoRook := slices.Concat(path[:1], []string{v.Board().Name(m.Rook)}, path[2:])
		if m.To == m.From || m.To == m.Rook {
			return [][]string{ontoRook}
		}
		return [][]string{path, ontoRook}
	case m.From == board.NoSquare && shown.Pockets[m.Piece] > 0:
		fromPocket := slices.Concat([]string{pocketPick(m.Piece)}, path)
		if len(v.Pieces()) <= 2 { // a side has one type, so the square alone says it all
			return [][]string{fromPocket, path}
		}
		return [][]string{fromPocket}
	}
	return [][]string{path}
}
