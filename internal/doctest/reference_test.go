package doctest

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/laws"
	"github.com/fairy/fairy/variant/script"
	"github.com/fairy/fairy/variant/specfile"
)

// cell makes text fit for a cell of a table.
func cell(text string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "|", `\|`)
}

func TestWords(t *testing.T) {
	page := `# The words

These are all that an expression of a [script](scripts.md) can use, besides whole numbers, symbols such as ` + "`N`, `+P` and `Q'`" + `, squares
such as ` + "`d4`, rectangles such as `d4-e5`" + `, and the rule's own names. A form shows the sort of each argument. Within one, each T is
the same sort, as is each K, and what is in [ ]... may be repeated. A truth is a condition.

Operators bind in this order, from the tightest: ` + "`! -`; `* / % & &^`; `+ - |`; `== != < <= > >=`; `&&`; `||`.\n"
	topic := ""
	for _, w := range script.Words() {
		if w.Topic != topic {
			topic = w.Topic
			page += "\n## " + topic + "\n\n| form | gives | meaning |\n|---|---|---|\n"
		}
		page += fmt.Sprintf("| `%s` | %s | %s |\n", cell(w.Form), w.Gives, cell(w.Means))
	}
	keepTrue(t, "words.md", page)
}

// declarationOf returns a type's comment and its fields, from the source of its package.
func declarationOf(t *testing.T, typ reflect.Type) (comment string, fields []*ast.Field) {
	t.Helper()
	names, _ := filepath.Glob(filepath.Join(root, strings.TrimPrefix(typ.PkgPath(), module), "*.go"))
	for _, name := range names {
		text := read(t, name)
		if !strings.Contains(text, "\ntype "+typ.Name()+" struct") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.TYPE && d.Specs[0].(*ast.TypeSpec).Name.Name == typ.Name() {
				return d.Doc.Text(), d.Specs[0].(*ast.TypeSpec).Type.(*ast.StructType).Fields.List
			}
		}
	}
	t.Fatalf("%v is not in its package's source", typ)
	return "", nil
}

// valueOf returns what a file has for a setting.
func valueOf(f reflect.StructField) string {
	if choices := strings.Fields(f.Tag.Get("choices")); len(choices) > 0 {
		return "`" + strings.Join(choices, "`, `") + "`"
	}
	return strings.NewReplacer(
		"[][]", "lists of ", "[]", "list of ", "map[string]", "by symbol: ", "board.Zone", "zone", "board.Set", "squares",
		"board.Square", "square", "board.Color", "side", "board.Vector", "vector", "piece.Moves", "moves", "conveyor.Route",
		"lists of squares",
		"bool", "true or false", "float64", "number", "int", "number", "string", "text",
	).Replace(f.Type.String())
}

func TestReadyMadeRules(t *testing.T) {
	page := "# Ready-made rules\n\nEach can be named among the `rules` of a [file](files.md), with any of its settings. In Go it is " +
		"the type " +
		"of that name in\npackage `rule`, and its keys are the fields. A setting that is left out has the usual value. What none of " +
		"them says, " +
		"a [script](scripts.md) may.\n"
	unlink := func(text string) string { return regexp.MustCompile(`\[([\w.]+)\]`).ReplaceAllString(text, "`$1`") }
	rules := catalog.Rules()
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		typ := reflect.TypeOf(rules[name])
		if typ == reflect.TypeFor[script.Rule]() || !token.IsExported(typ.Name()) {
			continue
		}
		comment, fields := declarationOf(t, typ)
		page += "\n## " + name + "\n\n" + unlink(comment)
		if len(fields) > 0 {
			page += "\n| setting | value | meaning |\n|---|---|---|\n"
		}
		for _, field := range fields {
			var keys []string
			for _, name := range field.Names {
				keys = append(keys, "`"+strings.ToLower(name.Name[:1])+name.Name[1:]+"`")
			}
			f, _ := typ.FieldByName(field.Names[0].Name)
			page += fmt.Sprintf("| %s | %s | %s |\n", strings.Join(keys, ", "), valueOf(f),
				cell(unlink(field.Doc.Text()+field.Comment.Text())))
		}
	}
	keepTrue(t, "ready-rules.md", page)
}

func TestGamesInTheManualKeepTheirExamples(t *testing.T) {
	tried := 0
	for _, page := range pages(t) {
		for _, match := range regexp.MustCompile("(?s)```json\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			if !strings.Contains(match[1], `"examples"`) {
				continue
			}
			games, err := specfile.Read(strings.NewReader(match[1]), &specfile.Options{Rules: catalog.Rules(), Lookup: catalog.Lookup})
			if err != nil {
				t.Fatalf("%s: %v", page, err)
			}
			v, err := games[0].Compile()
			if err == nil {
				err = laws.Check(t.Context(), v, &laws.Options{Games: 1, Plies: 2})
			}
			if err != nil {
				t.Errorf("%s: %s: %v", page, games[0].Name(), err)
			}
			tried++
		}
	}
	if tried == 0 {
		t.Error("no game has examples")
	}
}

// An explanation is what the workshop says of a rule or a part of a game, and of its settings.
type explanation struct {
	Says     string            `json:"says"`
	Settings map[string]string `json:"settings"`
	Order    string            `json:"order"` // of its own keys, with spaces between
}

// explain returns a type's comments, and those of the structs within it, without the marks of links.
func explain(t *testing.T, typ reflect.Type) explanation {
	t.Helper()
	plain := func(text string) string {
		text = regexp.MustCompile(`\[(?:\w+\.)*(\w+)\]`).ReplaceAllString(text, "$1")
		return strings.Join(strings.Fields(text), " ")
	}
	comment, fields := declarationOf(t, typ)
	first, _, _ := strings.Cut(comment, "\n\n")
	e := explanation{Says: plain(first), Settings: map[string]string{}}
	for _, field := range fields {
		for _, name := range field.Names {
			f, _ := typ.FieldByName(name.Name)
			inner := f.Type
			if inner.Kind() == reflect.Slice {
				inner = inner.Elem()
			}
			isForm := inner.Kind() == reflect.Struct && !slices.Contains([]string{"piece.Path", "script.Clause"}, inner.String()) &&
				inner.PkgPath() != module+"/board"
			if isForm && f.IsExported() {
				inside := explain(t, inner).Settings
				maps.Copy(inside, e.Settings)
				e.Settings = inside
			}
			key := strings.ToLower(name.Name[:1]) + name.Name[1:]
			e.Order = strings.TrimSpace(e.Order + " " + key)
			if text := plain(field.Doc.Text() + field.Comment.Text()); text != "" && f.IsExported() {
				e.Settings[key] = text
			}
		}
	}
	return e
}

func TestTheWorkshopsExplanations(t *testing.T) {
	all := map[string]explanation{}
	for name, value := range map[string]any{
		"board": board.Geometry{}, "piece": piece.Type{}, "castling": variant.CastlingSpec{}, "draws": variant.DrawSpec{},
		"shuffle": variant.ShuffleSpec{}, "clause": script.Clause{}, "script": script.Rule{},
	} {
		all[name] = explain(t, reflect.TypeOf(value))
	}
	for name, r := range catalog.Rules() {
		ready, isScript := r.(script.Rule)
		switch typ := reflect.TypeOf(r); {
		case name == "script":
		case isScript:
			all[name] = explanation{ready.Says, all["script"].Settings, all["script"].Order}
		case token.IsExported(typ.Name()):
			all[name] = explain(t, typ)
		default:
			all[name] = explanation{} // a name that only old files have, which is not offered
		}
	}
	text, _ := json.MarshalIndent(all, "", "\t")
	keepTrue(t, "../play/internal/site/explanations.json", string(text)+"\n")
}
