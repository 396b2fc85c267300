package specfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/names"
	"github.com/fairy/fairy/piece"
)

// A decoder stores the values of a file.
type decoder struct {
	source
	*Options
	dialect
	paths int             // how many the file has spelled
	board *board.Geometry // of the game being read, which names its squares
}

// want reports a value of the wrong type.
func (d *decoder) want(n node, what string) {
	d.fail(n.offset, "%s must be %s, not %.30s", cmp.Or(n.key, "this"), what,
		strings.Join(strings.Fields(n.text[:min(len(n.text), 200)]), " "))
}

// into stores n where a pointer points. Only a struct keeps any of what it had, and no slice or
// map that it had is written to.
func (d *decoder) into(n node, pointer any) { d.value(n, reflect.ValueOf(pointer).Elem()) }

func (d *decoder) value(n node, v reflect.Value) {
	if n.isNull() {
		v.SetZero()
		return
	}
	switch target := v.Addr().Interface().(type) {
	case *piece.Moves:
		*target = d.moves(n)
	case *board.Zone:
		*target = d.zone(n)
	case *board.Set:
		*target = d.squares(n)
	case *board.Square:
		*target = d.square(n)
	case *board.Vector:
		*target = d.vector(n)
	default:
		d.general(n, v)
	}
}

func (d *decoder) general(n node, v reflect.Value) {
	switch t := v.Type(); {
	case spellsItself(t):
		d.scalar(n, v)
	case t.Kind() == reflect.Struct:
		d.members(n, v)
	case t.Kind() == reflect.Pointer:
		clone := reflect.New(t.Elem())
		if !v.IsNil() {
			clone.Elem().Set(v.Elem())
		}
		d.value(n, clone.Elem())
		v.Set(clone)
	case t.Kind() == reflect.Slice && n.kind == '[':
		v.Set(reflect.MakeSlice(t, len(n.items), len(n.items)))
		for i, item := range n.items {
			d.value(item, v.Index(i))
		}
	case t.Kind() == reflect.Slice && spellsItself(t.Elem()): // of which encoding/json would take text for base64
		d.want(n, "a list in [ ]")
	case t.Kind() == reflect.Map && n.kind == '{' && t.Key().Kind() == reflect.String:
		v.Set(reflect.MakeMap(t))
		for _, member := range n.items {
			element := reflect.New(t.Elem()).Elem()
			d.value(member, element)
			v.SetMapIndex(reflect.ValueOf(member.key).Convert(t.Key()), element)
		}
	default:
		d.scalar(n, v)
	}
}

// scalar leaves a value to encoding/json.
func (d *decoder) scalar(n node, v reflect.Value) {
	v.SetZero()
	text := n.text
	if number, err := strconv.ParseFloat(text, 64); err == nil && jsonType(v.Type()) == "integer" && strings.ContainsAny(text, ".eE") {
		text = strconv.FormatFloat(number, 'f', -1, 64) // as some programs write 5.0
	}
	err := json.Unmarshal([]byte(text), v.Addr().Interface())
	what := map[string]string{
		"string": "text in quotes", "integer": "a whole number", "number": "a number", "boolean": "true or false",
		"array": "a list in [ ]", "object": "an object in { }",
	}[jsonType(v.Type())]
	if jsonType(v.Type()) == "integer" && strings.Trim(text, "-0123456789") == "" {
		what = "a whole number in range"
	}
	if mismatch := (*json.UnmarshalTypeError)(nil); errors.As(err, &mismatch) && what != "" {
		d.want(n, what)
	} else if err != nil {
		d.fail(n.offset, "%w", err)
	}
}

// members stores an object in a struct. The other keys are those that the caller has taken.
func (d *decoder) members(n node, v reflect.Value, otherKeys ...string) {
	if n.kind != '{' {
		d.want(n, "an object in { }")
		return
	}
	fields := fieldsOf(v.Type())
	keys, seen := slices.Clone(otherKeys), map[int]bool{}
	for _, f := range fields {
		keys = append(keys, f.key)
		d.migrate(&n, f, v.FieldByIndex(f.index))
	}
	for _, member := range n.items {
		i := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, member.key) })
		switch {
		case len(d.faults) >= maxFaults:
			return
		case i < 0:
			d.fail(member.keyOffset, "unknown key %.40q%s", member.key,
				cmp.Or(names.Hint(member.key, keys), "; the keys here are "+strings.Join(keys, ", ")))
		case i < len(otherKeys) || seen[i]:
			d.fail(member.keyOffset, "the key %q is given twice", keys[i])
		default:
			seen[i] = true
			f := fields[i-len(otherKeys)]
			if text := member.str(); len(f.choices) > 0 && text != "" && !slices.Contains(f.choices, text) {
				d.want(member, "one of "+strings.Join(f.choices, ", "))
			}
			d.value(member, v.FieldByIndex(f.index))
		}
	}
}

// migrate takes a field's former keys out of an object, and gives the field what they said.
func (d *decoder) migrate(object *node, f field, v reflect.Value) {
	rest := *object
	_, isGiven := rest.take(f.key)
	for _, key := range slices.Sorted(maps.Keys(f.former)) {
		member, found := object.take(key)
		if !found {
			continue
		}
		var on bool
		d.into(member, &on)
		switch {
		case on && isGiven:
			d.fail(member.keyOffset, "%q says a second time what the %s is", key, f.key)
		case on:
			isGiven = true
			v.SetString(f.former[key])
		case v.String() == f.former[key]:
			v.SetZero()
		}
	}
}

// squares reads a set, as text or as a list of texts.
func (d *decoder) squares(n node) (set board.Set) {
	if d.hasLevels() && n.kind == '"' {
		return d.squaresOnLevels(n)
	}
	if n.kind != '[' {
		d.scalar(n, reflect.ValueOf(&set).Elem())
		return set
	}
	for _, item := range n.items {
		if item.kind == '"' {
			set = set.Union(d.squares(item))
		} else {
			d.want(item, `a square such as "d4"`)
		}
	}
	return set
}

// zone reads a name, squares for both sides, a list of ranks or squares, or the fields of a Zone.
func (d *decoder) zone(n node) (z board.Zone) {
	switch n.kind {
	case '"':
		if isZoneName(n.str()) {
			return board.Named(n.str())
		}
		d.into(n, &z.White)
		z.Black = z.White
	case '[':
		for _, item := range n.items {
			if item.kind == '"' {
				z.White = z.White.Union(d.squares(item))
				continue
			}
			z.Ranks = append(z.Ranks, 0)
			d.into(item, &z.Ranks[len(z.Ranks)-1])
		}
		z.Black = z.White
	case '{':
		d.members(n, reflect.ValueOf(&z).Elem())
	default:
		d.want(n, `a name, squares such as "d4-e5", or ranks such as [1, 2]`)
	}
	return z
}

func (d *decoder) vector(n node) (v board.Vector) {
	switch {
	case n.kind == '{':
		d.members(n, reflect.ValueOf(&v).Elem())
	case len(n.items) == 3:
		d.into(n.items[2], &v.Levels)
		fallthrough
	case len(n.items) == 2:
		d.into(n.items[0], &v.Files)
		d.into(n.items[1], &v.Ranks)
	default:
		d.want(n, "files and ranks, such as [1, 2]")
	}
	return v
}
