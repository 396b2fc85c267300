package site

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// A choosing asks about moves that share a path.
type choosing struct {
	Game   state       `json:"game"`
	Moves  []string    `json:"moves"`
	Bottom board.Color `json:"bottom"`
}

// A choice is one of those moves, with a picture of the board after it and the squares to show of that.
type choice struct {
	Move    string   `json:"move"`
	SAN     string   `json:"san"`
	Words   string   `json:"words"`
	SVG     string   `json:"svg"`
	Squares []string `json:"squares"`
}

func (s *Site) choices(ctx context.Context, in choosing) ([]choice, error) {
	const mostChoices, mostPictures = 1000, 64
	if len(in.Moves) > mostChoices {
		return nil, fmt.Errorf("more than %d moves share these squares; type the one that you mean", mostChoices)
	}
	g, err := s.replay(ctx, in.Game)
	if err != nil {
		return nil, err
	}
	choices := []choice{}
	for _, text := range in.Moves {
		m, err := notation.ParseMove(g.p, text)
		if err != nil {
			return nil, err
		}
		c := choice{Move: text, SAN: sanOf(g.p, m), Words: inWords(g.p, m), Squares: []string{}}
		if len(in.Moves) <= mostPictures {
			c.Squares = append(c.Squares, names(g.Variant().Board(), squaresOf(g.p, m))...)
			g.p.PlayUnchecked(m)
			c.SVG = picture(g.p, in.Bottom)
			_ = g.p.Undo() // there is a move to undo
		}
		choices = append(choices, c)
	}
	return choices, nil
}

// squaresOf returns a move's own squares, and then a few others that it changes.
func squaresOf(p *variant.Position, m variant.Move) []board.Square {
	const most = 4
	own := slices.DeleteFunc(slices.Compact([]board.Square{m.From(), m.To()}), func(s board.Square) bool { return s == board.NoSquare })
	squares := slices.AppendSeq(own, p.Changes(m).Minus(board.SetOf(own...)).All())
	return squares[:min(len(squares), most)]
}

// inWords says what sort of move m is, such as "Queen, carry".
func inWords(p *variant.Position, m variant.Move) string {
	var words []string
	if t, ok := p.Variant().Type(m.Promotion()); ok {
		words = append(words, t.Name)
	}
	if m.Is(variant.Castling) {
		words = append(words, "castling")
	}
	if m.Is(variant.EnPassant) {
		words = append(words, "en passant")
	}
	way := p.Variant().Route(m)
	if len(way.Via) > 0 {
		words = append(words, "takes on "+prose.And(names(p.Variant().Board(), way.Via)...))
	}
	for _, shift := range way.Shifts {
		words = append(words, fmt.Sprintf("puts the %s on %v", p.Variant().TypeName(p.At(shift[0])), p.Variant().Board().Name(shift[1])))
	}
	for kind, spec := range p.Variant().Kinds() {
		switch {
		case !m.Is(kind):
		case p.IsLent(m):
			words = append(words, cmp.Or(spec.Lent, spec.Name))
		default:
			words = append(words, cmp.Or(spec.Unlent, spec.Name))
		}
	}
	if len(words) == 0 {
		return "plain move"
	}
	return strings.Join(words, ", ")
}
