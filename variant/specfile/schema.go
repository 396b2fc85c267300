package specfile

import (
	"io"
	"maps"
	"reflect"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// A schema is an object of JSON Schema.
type schema = map[string]any

// WriteSchema writes a JSON Schema, in draft 7, of files that have the given rules. An editor
// uses it to complete and check a file whose "$schema" key has its path.
func WriteSchema(w io.Writer, opts *Options) error {
	opts = orZero(opts)
	text, ranks, remove := schema{"type": "string"}, listOf(schema{"type": "integer"}), described(schema{"type": "boolean"}, "Takes this out of the base.")
	nameOfRule := schema{"enum": opts.ruleNames()}
	var settings []any
	for _, name := range opts.ruleNames() {
		settings = append(settings, schema{
			"if":   schema{"properties": schema{"rule": schema{"const": name}}},
			"then": objectOf(settingsOf(opts.Rules[name]).Type(), 0, schema{"rule": true, "remove": true}),
		})
	}
	game := objectOf(reflect.TypeFor[variant.Spec](), 0, schema{
		"$schema": text,
		"version": schema{"type": "integer", "minimum": 1, "maximum": Version},
		"name":    described(text, "The game's name."),
		"base":    described(text, "The game to start from. The other keys say what differs."),
		"setup":   described(text, "The start position: a FEN, or its first field."),
		"pieces":  described(listOf(ref("piece")), "Each changes the base's piece that has its symbol, or else is added."),
		"rules":   described(listOf(either(nameOfRule, ref("rule"))), "Each changes the base's rule that has its name, or else is added."),
	})
	root := either(ref("game"), listOf(ref("game")))
	root["$schema"], root["title"] = "http://json-schema.org/draft-07/schema#", "A chess variant for fairy"
	root["definitions"] = schema{
		"game":   game,
		"piece":  objectOf(reflect.TypeFor[piece.Type](), 0, schema{"remove": remove}),
		"rule":   schema{"type": "object", "required": []string{"rule"}, "properties": schema{"rule": nameOfRule, "remove": remove}, "allOf": append(settings, true)},
		"moves":  described(either(ref("part"), listOf(ref("part"))), `Betza notation, such as "mRcpR", or a list of parts.`),
		"part":   either(text, objectOf(reflect.TypeFor[part](), 0, schema{"hop": schema{"enum": hopNames[1:]}})),
		"zone":   described(either(text, ranks, objectOf(reflect.TypeFor[board.Zone](), 0, nil)), `Squares such as "d4-e5", or ranks from each side's edge such as [2, -1].`),
		"vector": described(either(ranks, objectOf(reflect.TypeFor[board.Vector](), 0, nil)), "Files and ranks, such as [1, 2]."),
	}
	return treeOf(root).print(w)
}

func ref(name string) schema       { return schema{"$ref": "#/definitions/" + name} }
func listOf(item schema) schema    { return schema{"type": "array", "items": item} }
func either(choices ...any) schema { return schema{"anyOf": choices} }

func described(s schema, description string) schema {
	s = maps.Clone(s)
	s["description"] = description
	return s
}

// objectOf returns the schema of a struct, with some keys added or replaced.
func objectOf(t reflect.Type, depth int, more schema) schema {
	properties := schema{}
	for _, f := range fieldsOf(t) {
		properties[f.key] = schemaOf(f.typ, depth+1)
	}
	maps.Copy(properties, more)
	return schema{"type": "object", "properties": properties, "additionalProperties": false}
}

func schemaOf(t reflect.Type, depth int) schema {
	const deepest = 6 // a type may contain itself
	name := map[reflect.Type]string{reflect.TypeFor[piece.Moves](): "moves", reflect.TypeFor[board.Zone](): "zone", reflect.TypeFor[board.Vector](): "vector"}[t]
	switch kind := jsonType(t); {
	case name != "":
		return ref(name)
	case kind == "" || depth > deepest:
		return schema{}
	case kind == "array":
		return listOf(schemaOf(t.Elem(), depth+1))
	case kind != "object":
		return schema{"type": kind}
	case t.Kind() == reflect.Map:
		return schema{"type": kind, "additionalProperties": schemaOf(t.Elem(), depth+1)}
	}
	s := objectOf(t, depth, nil)
	s["type"] = []string{"object", "null"}
	return s
}

func treeOf(x any) (n node) {
	switch x := x.(type) {
	case schema:
		n.kind = '{'
		for _, key := range slices.Sorted(maps.Keys(x)) {
			n.items = append(n.items, treeOf(x[key]).as(key))
		}
	case []any:
		n.kind = '['
		for _, item := range x {
			n.items = append(n.items, treeOf(item))
		}
	default:
		n = new(encoder).fresh(x)
	}
	return n
}
