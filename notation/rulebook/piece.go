package rulebook

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// A describer puts one side's type of piece into words.
type describer struct {
	v  *variant.Variant
	pc variant.Piece
	piece.Type
}

func (d describer) describe() string {
	var sentences []string
	if len(d.Only) == 1 {
		sentences = append(sentences, fmt.Sprintf("Only %v has it.", d.Only[0]))
	}
	sentences = append(append(sentences, d.movement()...), d.promotion()...)
	if d.Royal {
		sentences = append(sentences, "It is royal: it may not be left in check.")
	}
	return strings.Join(sentences, " ")
}

func (d describer) promotion() (sentences []string) {
	p := d.Promotion
	if p.Zone.IsZero() && p.Optional.IsZero() {
		return nil
	}
	if !p.Optional.IsZero() {
		verb, move, where := "may", "move", "ends"
		if p.Compulsory {
			verb = "must"
		}
		if p.OnCapture {
			move = "capture"
		}
		if p.Leaving {
			where = "starts or ends"
		}
		if p.NotEnPassant {
			move += ", other than en passant,"
		}
		sentences = append(sentences, fmt.Sprintf("It %s promote by a %s that %s on %s.", verb, move, where, d.zone(p.Optional)))
	}
	if !p.Zone.IsZero() {
		sentences = append(sentences, fmt.Sprintf("It must promote on %s.", d.zone(p.Zone)))
	}
	choices := slices.Clone(p.To)
	for _, pc := range d.v.Pieces() {
		if len(p.To) == 0 && pc.Color() == d.pc.Color() && !d.v.IsRoyal(pc) && !d.v.IsPawn(pc) && !strings.HasPrefix(pc.Symbol(), "+") {
			choices = append(choices, pc.Symbol())
		}
	}
	sentences = append(sentences, fmt.Sprintf("It promotes to %s.", list(namesOf(d.v, d.pc.Color(), choices), "or")))
	var limits []string
	for _, symbol := range slices.Sorted(maps.Keys(p.Limit)) {
		limits = append(limits, fmt.Sprint(nameOf(d.v, variant.NewPiece(d.pc.Color(), symbol)), " ", p.Limit[symbol]))
	}
	if len(limits) > 0 {
		sentences = append(sentences, fmt.Sprintf("A choice is closed while the side has this many on the board: %s.", list(limits, "and")))
	}
	return sentences
}

// zone names the squares of a zone for each side that has the piece.
func (d describer) zone(z board.Zone) string {
	g := d.v.Board()
	if z.White == z.Black && len(z.Ranks) == 0 || len(d.Only) == 1 && len(z.Ranks) == 0 {
		return squares(g, z.On(g, d.pc.Color()))
	}
	if z.White.Len()+z.Black.Len() > 0 {
		return fmt.Sprintf("%s (for Black, %s)", squares(g, z.On(g, board.White)), squares(g, z.On(g, board.Black)))
	}
	var ranks []string
	for _, rank := range z.Ranks {
		switch {
		case rank == -1:
			ranks = append(ranks, "last")
		case rank < 0 && g.Tiling == board.HexTiling:
			ranks = append(ranks, ordinal(-rank)+" last")
		case rank < 0:
			ranks = append(ranks, ordinal(g.Ranks+1+rank))
		default:
			ranks = append(ranks, ordinal(rank))
		}
	}
	return "its " + list(ranks, "or") + " rank"
}

// squares names a set, with each whole rank as one.
func squares(g board.Geometry, set board.Set) string {
	if set == g.Squares() {
		return "any square"
	}
	var names []string
	for rank := 1; rank <= g.Ranks && g.Tiling != board.HexTiling; rank++ {
		if whole := board.Ranks(rank).On(g, board.White); whole.Len() > 1 && whole.Minus(set).Len() == 0 {
			names, set = append(names, fmt.Sprint("rank ", rank)), set.Minus(whole)
		}
	}
	for s := range set.All() {
		names = append(names, s.String())
	}
	if len(names) == 0 {
		return "no square"
	}
	return list(names, "or")
}

func ordinal(n int) string {
	if n%10 >= 1 && n%10 <= 3 && n/10 != 1 {
		return fmt.Sprint(n, [...]string{"st", "nd", "rd"}[n%10-1])
	}
	return fmt.Sprint(n, "th")
}
