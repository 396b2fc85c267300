package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The tests in .ci/browser build a site, and use it.
func TestWhatPublishRefuses(t *testing.T) {
	taken := t.TempDir()
	page := filepath.Join(taken, "index.html")
	if err := os.WriteFile(page, []byte("<p>Mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	refuses := func(dir string, opts *PublishOptions, want string) {
		t.Helper()
		err := Publish(t.Context(), dir, opts)
		_, made := os.Stat(filepath.Join(dir, "static"))
		if err == nil || !strings.Contains(err.Error(), want) || made == nil {
			t.Errorf("%+v gives %v, want %q and nothing written", opts, err, want)
		}
	}
	refuses(taken, nil, "not a published site's")
	refuses(t.TempDir(), &PublishOptions{Variant: "shogy"}, "shogi")
	refuses(t.TempDir(), &PublishOptions{Report: page}, "not a playtest's report")
	refuses(t.TempDir(), &PublishOptions{Network: page}, "not a network")
	refuses(t.TempDir(), &PublishOptions{Main: "../../board"}, "must call cli.Main")
	refuses(t.TempDir(), &PublishOptions{Main: taken}, "needs this program's source")
	t.Setenv("PATH", "")
	refuses(t.TempDir(), nil, "needs Go")
}
