package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// implied returns the squares of a side's rooks that can castle, and of their king.
func (g *gates) implied(p *variant.Position, side board.Color) (squares board.Set) {
	for rook := range p.CastlingRooks().All() {
		if p.At(rook).Color() == side {
			squares = squares.With(rook, g.king(p, side))
		}
	}
	return squares
}

// king returns the square of a side's first piece that can castle.
func (g *gates) king(p *variant.Position, side board.Color) board.Square {
	for file := range board.MaxSize {
		if s := board.At(file, g.ranks[side]); g.castling.King != "" && p.At(s) == variant.NewPiece(side, g.castling.King) {
			return s
		}
	}
	return board.NoSquare
}

func hasRights(fields []string) bool {
	return len(fields) > 2 && !strings.ContainsFunc(fields[2], func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' })
}

func isWing(letter rune) bool { return strings.ContainsRune("KQkq", letter) }

func (g *gates) read(_ *variant.Edit, fields []string) ([]string, error) {
	if hasRights(fields) {
		fields[2] = cmp.Or(string(slices.DeleteFunc([]rune(fields[2]), func(r rune) bool { return !isWing(r) })), "-")
	}
	return fields, nil
}

func (g *gates) finish(e *variant.Edit, fields []string) error {
	p := e.Position()
	for i := 0; hasRights(fields) && i < len(fields[2]); i++ {
		letter := fields[2][i]
		switch side, file := board.Color(letter/0x20&1), int(letter|0x20-'a'); {
		case isWing(rune(letter)):
		case file >= p.Variant().Board().Files:
			return fmt.Errorf("%q in %.40q is not K, Q or a file", letter, fields[2])
		default:
			g.open(e, side, board.At(file, g.ranks[side]))
		}
	}
	g.reconcile(e)
	return nil
}

// reconcile makes gates and castling rights agree.
func (g *gates) reconcile(e *variant.Edit) {
	p := e.Position()
	for _, side := range sides {
		// An unmoved king and rook can castle. Where gates are idle, files can only mean that.
		if g.implied(p, side).Len() == 0 && (g.idle(p, side) || g.isOpen(p, side, g.king(p, side))) {
			for s := range g.all(p, side) {
				e.SetCastling(s, true)
			}
		}
		for s := range g.implied(p, side).All() {
			g.open(e, side, s)
		}
		g.tidy(e, side)
	}
}

func (g *gates) write(p *variant.Position, fields []string) []string {
	var text [2][]byte
	for _, letter := range []byte(strings.Trim(fields[2], "-")) {
		text[letter/0x20&1] = append(text[letter/0x20&1], letter)
	}
	for _, side := range sides {
		implied := g.implied(p, side)
		for s := range g.all(p, side) {
			if !implied.Has(s) || g.castling.Shuffled && s == g.king(p, side) {
				text[side] = append(text[side], "Aa"[side]+byte(s.File()))
			}
		}
	}
	fields[2] = cmp.Or(string(text[board.White])+string(text[board.Black]), "-")
	return fields
}

func (g *gates) marks(p *variant.Position) []variant.Mark {
	var marks []variant.Mark
	for _, side := range sides {
		if squares := board.SetOf(slices.Collect(g.all(p, side))...); squares.Len() > 0 {
			marks = append(marks, variant.Mark{Shape: variant.MarkNote, Label: fmt.Sprintf("%v has not moved %v", side, squares)})
		}
	}
	return marks
}
