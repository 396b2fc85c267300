package doctest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/specfile"
)

// keepTrue fails unless a file of the manual holds some text, or with -update writes that.
func keepTrue(t *testing.T, file, text string) {
	t.Helper()
	name := filepath.Join(root, "docs", file)
	if *update {
		write(t, name, text)
	}
	if read(t, name) != text {
		t.Errorf("%s is out of date; run this test with -update", name)
	}
}

func TestCatalogTable(t *testing.T) {
	const heading = "## The games\n"
	page, _, _ := strings.Cut(read(t, filepath.Join(root, "docs", "catalog.md")), heading)
	page += heading
	family := ""
	for _, entry := range catalog.Entries() {
		if entry.Family != family {
			family = entry.Family
			page += "\n### " + family + "\n\n| name | title | what differs |\n|---|---|---|\n"
		}
		v, _ := catalog.Lookup(entry.Name)
		page += fmt.Sprintf("| %s | %s | %s |\n", entry.Name, v.Name(), entry.Summary)
	}
	keepTrue(t, "catalog.md", page)
	if count := fmt.Sprint(len(catalog.Entries()), " games"); !strings.Contains(read(t, filepath.Join(root, "README.md")), count) {
		t.Errorf("the README does not say %s", count)
	}
}

func TestSchema(t *testing.T) {
	var text strings.Builder
	if err := specfile.WriteSchema(&text, &specfile.Options{Rules: catalog.Rules()}); err != nil {
		t.Fatal(err)
	}
	keepTrue(t, "variant.schema.json", text.String())
}
