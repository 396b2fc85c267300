package specfile

import (
	"cmp"
	"errors"
	"io"
	"reflect"

	"github.com/fairy/fairy/internal/names"
	"github.com/fairy/fairy/internal/textfile"
	"github.com/fairy/fairy/variant"
)

// Read returns the games of a file, which holds one as an object or several in a list. Faults
// in the text are each an [*Error]; with any, there are no games. Nothing is compiled but bases.
func Read(r io.Reader, opts *Options) ([]*Game, error) {
	text, err := textfile.Read(r, MaxBytes)
	if err != nil {
		return nil, err
	}
	d := &decoder{source: source{text: text}, Options: cmp.Or(opts, new(Options))}
	root, ok := d.parse()
	if !ok {
		return nil, d.err()
	}
	objects := []node{root}
	if root.kind == '[' {
		objects = root.items
	}
	if len(objects) == 0 || len(objects) > maxGames {
		d.fail(root.offset, "the file has %d games, but must have from 1 to %d", len(objects), maxGames)
	}
	var games []*Game
	earlier := map[string]*Game{}
	for i := 0; i < len(objects) && len(d.faults) == 0; i++ {
		g := d.game(objects[i], earlier)
		fold, key := names.Fold(g.spec.Name), names.Key(g.spec.Name)
		if old := earlier[fold]; old != nil && names.Fold(old.spec.Name) == fold {
			d.fail(objects[i].offset, "an earlier game has the name %.60q", g.spec.Name)
		}
		earlier[key] = cmp.Or(earlier[key], g)
		earlier[fold], games = g, append(games, g)
	}
	if len(d.faults) > 0 {
		return nil, d.err()
	}
	return games, nil
}

func (d *decoder) game(n node, earlier map[string]*Game) *Game {
	g := &Game{text: d.text, offset: n.offset, places: map[string]int{}}
	if n.kind != '{' {
		d.want(n, "a game, in { }")
		return g
	}
	for _, member := range n.items {
		g.places[placeOf(member.key)] = member.keyOffset
	}
	n.take("$schema")
	d.dialect = dialect{}
	if version, ok := n.take("version"); ok {
		number := Version
		d.into(version, &number)
		d.version = number
		if len(d.faults) == 0 && (number < 1 || number > Version) {
			d.fail(version.offset, "this release reads the versions from 1 to %d, not %d", Version, number)
			return g
		}
	}
	if name, ok := n.take("base"); ok && !d.inherit(g, name, earlier) {
		return g
	}
	pieces, _ := n.take("pieces")
	rules, _ := n.take("rules")
	zones, _ := n.take("zones")
	base := g.spec
	g.spec.Name, g.spec.Examples = "", nil
	d.board = &g.spec.Board
	d.members(shapeFirst(n), reflect.ValueOf(&g.spec).Elem(), "$schema", "version", "base")
	g.spec.Name = cmp.Or(g.spec.Name, d.Name)
	d.tiling = g.spec.Board.Tiling
	d.resize(g, base, n)
	d.changeZones(g, zones)
	d.changePieces(g, d.list(pieces, variant.MaxPieceTypes))
	d.changeRules(g, d.list(rules, maxRules))
	d.checkDialect(g)
	keepPockets(g, base)
	if len(g.spec.Pieces) > variant.MaxPieceTypes || len(g.spec.Rules) > maxRules {
		d.fail(n.offset, "a game may have up to %d types of piece and %d rules", variant.MaxPieceTypes, maxRules)
	}
	return g
}

// inherit starts a game from its base, and reports whether it could.
func (d *decoder) inherit(g *Game, base node, earlier map[string]*Game) bool {
	name := base.str()
	if base.kind != '"' {
		d.want(base, "a game's name")
		return false
	}
	if parent := cmp.Or(earlier[names.Fold(name)], earlier[names.Key(name)]); parent != nil {
		g.spec, g.depth = parent.spec, parent.depth+1
		if g.depth > maxDepth {
			d.fail(base.offset, "bases go deeper than the limit of %d", maxDepth)
		}
		return true
	}
	v, err := (*variant.Variant)(nil), errors.New("it is not earlier in the file")
	if d.Lookup != nil {
		v, err = d.Lookup(name)
	}
	if err == nil && v == nil {
		err = variant.ErrNoVariant
	}
	if err != nil {
		d.fail(base.offset, "the base %.60q: %w", name, err)
		return false
	}
	g.spec = v.Spec()
	return true
}

// list returns the items of a list, which may be missing. It may remove as many as it adds.
func (d *decoder) list(n node, most int) []node {
	switch {
	case n.text == "" || n.isNull():
	case n.kind != '[':
		d.want(n, "a list in [ ]")
	case len(n.items) > 2*most:
		d.fail(n.offset, "the list is longer than the limit of %d", most)
	default:
		return n.items
	}
	return nil
}

// removes takes the key by which an entry removes what the base has.
func (d *decoder) removes(entry *node) (remove bool) {
	if n, ok := entry.take("remove"); ok {
		d.into(n, &remove)
	}
	return remove
}
