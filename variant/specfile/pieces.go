package specfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// An army is a game's types of piece, while a file changes them.
type army struct {
	types []piece.Type
	given []bool // whether an entry has made or changed each
}

// changePieces applies each entry to the base's types that have its symbol, or else adds it.
func (d *decoder) changePieces(g *Game, entries []node) {
	if len(entries) == 0 {
		return
	}
	a := army{slices.Clone(g.spec.Pieces), make([]bool, len(g.spec.Pieces))}
	for _, entry := range entries {
		remove, peek := d.removes(&entry), entry
		symbol, _ := peek.take("symbol")
		var only []board.Color
		if n, ok := peek.take("only"); ok {
			(&decoder{source: source{text: d.text}}).into(n, &only) // a fault shows below
		}
		matches := a.match(symbol.str(), only)
		if len(matches) == 0 {
			if remove {
				d.fail(entry.offset, "the base has no piece with the symbol %.20q to remove", symbol.str())
			}
			matches, a.types, a.given = []int{len(a.types)}, append(a.types, piece.Type{}), append(a.given, true)
		}
		for _, i := range slices.Backward(matches) {
			t := &a.types[i]
			d.members(entry, reflect.ValueOf(t).Elem(), "remove")
			if g.places[strings.ToLower(faultName(t))], a.given[i] = entry.offset, true; remove {
				a.types, a.given = slices.Delete(a.types, i, i+1), slices.Delete(a.given, i, i+1)
			}
		}
	}
	g.spec.Pieces = a.types
}

// match returns the inherited types that have a symbol. If one side is given, it first parts
// that side's from the other's.
func (a *army) match(symbol string, only []board.Color) (indexes []int) {
	for i := 0; i < len(a.types); i++ {
		t := a.types[i]
		if a.given[i] || t.Symbol != symbol || len(only) == 1 && len(t.Only) == 1 && t.Only[0] != only[0] {
			continue
		}
		if indexes = append(indexes, i); len(only) == 1 && len(t.Only) != 1 {
			t.Only = []board.Color{only[0].Other()}
			a.types, a.given = slices.Insert(a.types, i+1, t), slices.Insert(a.given, i+1, false)
		}
	}
	return indexes
}

// faultName returns what a variant.Fault calls a type.
func faultName(t *piece.Type) string {
	if t.Name == "" {
		return fmt.Sprintf("piece %.20q", t.Symbol)
	}
	return fmt.Sprintf("piece %.40q", t.Name)
}
