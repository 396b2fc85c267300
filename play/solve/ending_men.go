package solve

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// parseMen reads text such as "KQvKR". A capital V is a piece's symbol, unless nothing else parts the sides.
func parseMen(v *variant.Variant, text string) (men []variant.Piece, err error) {
	const longest = 100
	plain := strings.Join(strings.Fields(strings.ReplaceAll(text[:min(len(text), longest)], "’", "'")), "")
	var sides []string
	for _, separator := range []string{`vs\.?|-`, "v", "V"} {
		if len(sides) != 2 {
			sides = regexp.MustCompile(separator).Split(plain, -1)
		}
	}
	if len(sides) != 2 || len(text) > longest {
		return nil, fmt.Errorf("%w: %.40q is not White's men, a v and Black's, as in KBNvK", ErrMen, text)
	}
	symbol := regexp.MustCompile(`\+?[A-Z]'?|.`)
	for side, symbols := range sides {
		for _, s := range symbol.FindAllString(strings.ToUpper(symbols), -1) {
			pc := variant.NewPiece(board.Color(side), s)
			if v.Index(pc) < 0 {
				return nil, fmt.Errorf("%w: in %v, %v has no piece %q, but only %s", ErrMen, v, board.Color(side), s, symbolsOf(v, side))
			}
			men = append(men, pc)
		}
	}
	if len(men) == 0 {
		return nil, fmt.Errorf("%w: there are none", ErrMen)
	}
	return men, nil
}

func symbolsOf(v *variant.Variant, side int) string {
	var symbols []string
	for _, pc := range v.Pieces() {
		if pc.Color() == board.Color(side) {
			symbols = append(symbols, pc.Symbol())
		}
	}
	return strings.Join(symbols, " ")
}

// confinesOf returns the squares that a piece keeps to, as a king does to a palace: the zones that all its moves are
// within, unless the set-up has it elsewhere. For most it is the whole board.
func confinesOf(v *variant.Variant, pc variant.Piece) (zones board.Set) {
	t, _ := v.Type(pc)
	g := v.Board()
	for _, path := range t.Moves {
		if path.Within.IsZero() {
			return g.Squares()
		}
		zones = zones.Union(path.Within.On(g, pc.Color()))
	}
	isOutside := func(s board.Square) bool { return !zones.Has(s) }
	if len(t.Moves) == 0 || slices.ContainsFunc(v.Start().AppendSquares(nil, pc), isOutside) {
		return g.Squares()
	}
	return zones
}

// nameOf returns the text of some men, among which there may be zero pieces.
func nameOf(men []variant.Piece) string {
	var sides [2]string
	for _, pc := range men {
		sides[pc.Color()] += pc.Symbol()
	}
	return sides[board.White] + "v" + sides[board.Black]
}
