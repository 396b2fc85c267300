package specfile

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// resize makes a game whose board differs in size from its base's ask again for the squares that
// the base named, as there is no telling where they belong now.
func (d *decoder) resize(g *Game, base variant.Spec, object node) {
	was := board.Vector{Files: base.Board.Files, Ranks: base.Board.Ranks}
	is := board.Vector{Files: g.spec.Board.Files, Ranks: g.spec.Board.Ranks}
	if levels := max(base.Board.Levels, 1); was != (board.Vector{}) && levels != max(g.spec.Board.Levels, 1) {
		was.Levels = levels
	}
	if was == is || was == (board.Vector{}) {
		return
	}
	entry, _ := object.take("board")
	marked := strings.Count(g.spec.Setup, "*")
	if max(base.Board.Levels, g.spec.Board.Levels) > 1 {
		marked = 0 // nothing says on which levels they are
	}
	if _, given := entry.take("holes"); !given && g.spec.Board.Holes.Len() > marked {
		d.fail(entry.offset, `the base's holes are those of a %dx%d board; give "holes" anew, or null for none`, was.Files, was.Ranks)
	}
	for _, t := range base.Pieces {
		d.paths += len(t.Moves) // they are copied
	}
	if d.paths > maxPaths {
		d.fail(entry.offset, "the file has more than the limit of %d paths", maxPaths)
		return
	}
	pin(reflect.ValueOf(&g.spec.Zones).Elem(), was, deepest)
	pin(reflect.ValueOf(&g.spec.Pieces).Elem(), was, deepest)
	pin(reflect.ValueOf(&g.spec.Rules).Elem(), was, deepest)
}

// pin gives a size to each zone within v that names squares. It writes to no slice or map that v had.
func pin(v reflect.Value, size board.Vector, depth int) {
	if !v.CanSet() || depth == 0 || v.IsZero() {
		return
	}
	if z, ok := v.Addr().Interface().(*board.Zone); ok {
		if z.Size == (board.Vector{}) && z.White.Len()+z.Black.Len() > 0 {
			z.Size = size
		}
		return
	}
	pinned := func(part reflect.Value) reflect.Value {
		clone := copyOf(part)
		pin(clone, size, depth-1)
		return clone
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			pin(v.Field(i), size, depth-1)
		}
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			pin(v.Index(i), size, depth-1)
		}
	case reflect.Map:
		clone := reflect.MakeMap(v.Type())
		for key, element := range v.Seq2() {
			clone.SetMapIndex(key, pinned(element))
		}
		v.Set(clone)
	case reflect.Interface:
		v.Set(pinned(v.Elem()))
	}
}

// keepPockets gives a set-up that says nothing of pockets those of the base, if it has kept all the base's rules.
func keepPockets(g *Game, base variant.Spec) {
	_, held, hadPockets := strings.Cut(base.Setup, "[")
	held, _, _ = strings.Cut(held, "]")
	fields := strings.Fields(g.spec.Setup)
	lacks := func(r variant.Rule) bool {
		return !slices.ContainsFunc(g.spec.Rules, func(kept variant.Rule) bool { return reflect.TypeOf(kept) == reflect.TypeOf(r) })
	}
	if hadPockets && held != "" && len(fields) > 0 && !strings.Contains(g.spec.Setup, "[") && !slices.ContainsFunc(base.Rules, lacks) {
		fields[0] += "[" + held + "]"
		g.spec.Setup = strings.Join(fields, " ")
	}
}
