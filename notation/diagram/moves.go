package diagram

import (
	"cmp"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// MovesSVG draws where a piece goes on the variant's empty board, from a square where it has the
// most moves. A dot is a move or a capture, a ring only a move, and a cross only a capture. A piece
// that hops gets obstacles to hop over. For a piece that the variant lacks it returns "".
func MovesSVG(v *variant.Variant, pc variant.Piece, opts *Options) string {
	if v.Index(pc) < 0 {
		return ""
	}
	s := movesScene(v, pc, opts)
	return s.svg("The moves of the " + s.name(pc))
}

// MovesText is [MovesSVG] for a terminal, with * for a dot, o for a ring, x for a cross and @ for
// an obstacle.
func MovesText(v *variant.Variant, pc variant.Piece, opts *Options) string {
	if v.Index(pc) < 0 {
		return ""
	}
	return movesScene(v, pc, opts).text()
}

func movesScene(v *variant.Variant, pc variant.Piece, opts *Options) *scene {
	s := emptyScene(v, opts)
	t, _ := v.Type(pc)
	squares := slices.Collect(s.board.Squares().All())
	slices.SortStableFunc(squares, func(a, b board.Square) int { return cmp.Compare(s.offCentre(a), s.offCentre(b)) })
	from, most := squares[0], 0
	for _, at := range squares {
		if n := v.Reach(pc, at, piece.Move|piece.Capture, board.Set{}).Len(); n > most {
			from, most = at, n
		}
	}
	s.pieces[from], s.obstacles = pc, screens(s.board, t.Moves, pc.Color(), from)
	taken := s.obstacles.With(from)
	s.moves, s.captures = v.Reach(pc, from, piece.Move, s.obstacles).Minus(taken), v.Reach(pc, from, piece.Capture, s.obstacles).Minus(taken)
	return s
}

func (s *scene) offCentre(sq board.Square) int {
	column, row := s.place(sq)
	columns, rows := s.size()
	across, down := 2*column-columns+1, 2*row-rows+1
	return across*across + down*down
}

// screens returns a square to hop over for each of some paths that hops: the second, if it is long enough.
func screens(g board.Geometry, moves piece.Moves, side board.Color, from board.Square) (squares board.Set) {
	for _, path := range moves {
		s := g.Step(from, path.Step.For(side))
		if path.Limit == 0 || path.Limit > 2 {
			s = g.Step(s, cmp.Or(path.Turn, path.Step).For(side))
		}
		if path.Hop != 0 {
			squares = squares.With(s)
		}
	}
	return squares
}
