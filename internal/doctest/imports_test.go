package doctest

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

var layers = [][]string{
	{"", "/internal/printable", "/internal/exclusive", "/internal/names", "/internal/textfile", "/internal/seeded", "/internal/doctest"},
	{"/board"},
	{"/piece", "/internal/squarejson"},
	{"/internal/route"},
	{"/variant/internal/inspect", "/variant/internal/code"},
	{"/variant/internal/grid"},
	{"/variant/internal/legs"},
	{"/variant/internal/trace"},
	{"/variant/internal/program", "/variant/internal/attack"},
	{"/variant/internal/mask"},
	{"/variant/internal/vector"},
	{"/variant"},
	{"/variant/prose"},
	{"/variant/script"},
	{"/variant/rule", "/transporter", "/conveyor", "/notation", "/variant/specfile"},
	{"/variant/catalog", "/variant/ini", "/notation/pgn", "/notation/diagram"},
	{"/variant/internal/law", "/variant/shelf", "/notation/rulebook"},
	{"/variant/varianttest", "/variant/laws"},
	{"/play/internal/digest"},
	{"/play/internal/network"},
	{"/play/engine", "/play/solve"},
	{"/play/protocol", "/play/internal/sample"},
	{"/play/match"},
	{"/play/playtest", "/play/train"},
	{"/play/internal/site"},
	{"/play/web"},
	{"/play/cli"},
}

// layer puts commands and examples above the rest.
func layer(pkg string) int {
	for i, names := range layers {
		if slices.Contains(names, strings.TrimPrefix(pkg, module)) {
			return i
		}
	}
	return len(layers)
}

// list returns a field of go list for each package of the module.
func list(t *testing.T, field string) map[string][]string {
	t.Helper()
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, module+"/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		packages[words[0]] = words[1:]
	}
	if len(packages[module+"/notation"]) == 0 {
		t.Fatalf("go list found too little:\n%s", out)
	}
	return packages
}

func TestImportsRunOneWay(t *testing.T) {
	for pkg, imports := range list(t, "Imports") {
		for _, imported := range imports {
			own := strings.HasPrefix(imported, module)
			switch name := strings.TrimPrefix(pkg, module); {
			case imported == "unsafe" || imported == "C", own && layer(imported) >= layer(pkg):
				t.Errorf("%s imports %s", pkg, imported)
			case own && strings.Contains(imported, "/internal/") &&
				slices.Contains([]string{"/variant/rule", "/transporter", "/conveyor"}, name),
				own && strings.Contains(imported, "/variant/internal/") && name == "/variant/script":
				t.Errorf("%s imports %s, which a stranger's rule could not", pkg, imported)
			case own && strings.HasPrefix(name, "/notation") &&
				slices.Contains([]string{"/transporter", "/conveyor"}, strings.TrimPrefix(imported, module)):
				t.Errorf("%s knows the game %s", pkg, imported)
			}
		}
	}
}

func TestOtherModulesStayOutOfTheCore(t *testing.T) {
	allowed := map[string][]string{
		"/internal/textfile":    {"golang.org/x/text"},
		"/internal/exclusive":   {"github.com/gofrs/flock", "golang.org/x/sys"},
		"/variant/specfile":     {"golang.org/x/text"},
		"/variant/catalog":      {"golang.org/x/text"},
		"/variant/ini":          {"golang.org/x/text"},
		"/variant/shelf":        {"golang.org/x/text"},
		"/notation/pgn":         {"golang.org/x/text"},
		"/variant/internal/law": {"golang.org/x/text"},
		"/variant/laws":         {"golang.org/x/text"},
		"/variant/varianttest":  {"golang.org/x/text", "pgregory.net/rapid", "github.com/google/go-cmp"},
	}
	for pkg, deps := range list(t, "Deps") {
		for _, dep := range deps {
			host, _, _ := strings.Cut(dep, "/")
			isAllowed := slices.ContainsFunc(allowed[strings.TrimPrefix(pkg, module)],
				func(prefix string) bool { return strings.HasPrefix(dep, prefix) })
			if layer(pkg) < len(layers) && !strings.Contains(pkg, "/play/") && strings.Contains(host, ".") &&
				!strings.HasPrefix(dep, module) && !isAllowed {
				t.Errorf("%s links %s", pkg, dep)
			}
		}
	}
}
