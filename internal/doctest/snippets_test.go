package doctest

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../.."
	module = "github.com/fairy/fairy"
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func pages(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	return append(names, filepath.Join(root, "README.md"))
}

// A Go block is a whole program, declarations, or statements. It sees the
// functions of the blocks above it. A text block after it is part of its output.
var block = regexp.MustCompile("(?s)(<!-- fails -->\n)?```go\n(.*?)```\n(?:\n```text\n(.*?)```)?")

func TestSnippets(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds many programs")
	}
	dir := outsideModule(t)
	for _, page := range pages(t) {
		known := map[string]string{}
		for i, match := range block.FindAllStringSubmatch(read(t, page), -1) {
			name := fmt.Sprint(strings.TrimSuffix(filepath.Base(page), ".md"), i+1)
			write(t, filepath.Join(dir, name, "snippet_test.go"), testFile(t, match[2], known))
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				cmd := exec.Command("go", "test", "-v", "-vet=off", "./"+name)
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "RAPID_SEED=1", "GOWORK=off")
				out, err := cmd.CombinedOutput()
				if wantFailure := match[1] != ""; (err != nil) != wantFailure {
					t.Fatalf("the error is %v:\n%s", err, out)
				}
				if !strings.Contains(unindent(string(out)), unindent(match[3])) {
					t.Errorf("the output lacks\n%s\nIt is\n%s", match[3], out)
				}
			})
		}
	}
}

func unindent(text string) string { return regexp.MustCompile(`(?m)^\s+`).ReplaceAllString(text, "") }

// outsideModule makes a module that depends on this one as the README says to.
func outsideModule(t *testing.T) string {
	t.Helper()
	checkout, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	goMod := strings.Replace(read(t, filepath.Join(root, "go.mod")), module, "snippets", 1)
	write(t, filepath.Join(dir, "go.mod"), fmt.Sprintf("%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", goMod, module, checkout))
	write(t, filepath.Join(dir, "go.sum"), read(t, filepath.Join(root, "go.sum")))
	return dir
}

// testFile makes a block into a test file, and adds its functions to known.
func testFile(t *testing.T, code string, known map[string]string) string {
	t.Helper()
	if strings.HasPrefix(code, "package main") {
		return strings.Replace(code, "import (", `import ("testing"`, 1) + "func TestMain(*testing.M) { main() }\n"
	}
	if !strings.HasPrefix(code, "func ") {
		code = "func TestSnippet(*testing.T) {\n" + code + "}\n"
	}
	source := "package snippet\n" + code
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatalf("%v in\n%s", err, code)
	}
	maps.DeleteFunc(known, func(name, _ string) bool { return strings.HasPrefix(name, "Test") })
	for _, decl := range file.Decls {
		known[decl.(*ast.FuncDecl).Name.Name] = source[decl.Pos()-1 : decl.End()-1]
	}
	body := strings.Join(slices.Sorted(maps.Values(known)), "\n")
	var imports bytes.Buffer
	for _, pkg := range strings.Fields(`context encoding/json time net/http errors fmt io log os strings testing pgregory.net/rapid
		/board /piece /variant /variant/rule
		/variant/catalog /variant/varianttest /transporter /conveyor /notation /notation/pgn /notation/diagram /notation/rulebook
		/variant/specfile /variant/ini /variant/shelf /variant/laws /variant/prose /variant/script
		/play/cli /play/engine /play/match /play/protocol /play/playtest /play/solve /play/train /play/web`) {
		if regexp.MustCompile(`\b` + path.Base(pkg) + `\.[A-Z]`).MatchString(body) {
			if pkg[0] == '/' {
				pkg = module + pkg
			}
			fmt.Fprintf(&imports, "import %q\n", pkg)
		}
	}
	return "package snippet\n" + imports.String() + body + "\n"
}

func TestLinks(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#]+)`)
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(block.ReplaceAllString(read(t, page), ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
