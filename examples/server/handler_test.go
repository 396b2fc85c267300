package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

func send(h http.Handler, method, path, form string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

// call sends a request that must succeed, and returns the state in the answer.
func call(t *testing.T, h http.Handler, method, path, form string) (s state) {
	t.Helper()
	w := send(h, method, path, form)
	if err := json.Unmarshal(w.Body.Bytes(), &s); err != nil {
		t.Fatalf("%s %s %s: %d %s", method, path, form, w.Code, w.Body)
	}
	return s
}

func TestEveryVariantOutlastsARestart(t *testing.T) {
	for _, entry := range catalog.Entries() {
		t.Run(entry.Name, func(t *testing.T) {
			dir := t.TempDir()
			restart := func() http.Handler { return newHandler(&store{dir: dir}) }
			start := call(t, restart(), "POST", "/games", "variant="+entry.Name)
			game := "/games/" + start.ID
			moved := call(t, restart(), "POST", game+"/moves", "move="+url.QueryEscape(start.Moves[0].Move))
			call(t, restart(), "POST", game+"/resign", "side=white")

			want := moved
			want.Result, want.Reason = variant.BlackWins, variant.Resignation
			if got := call(t, restart(), "GET", game, ""); !reflect.DeepEqual(got, want) || got.FEN == start.FEN {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestAnswers(t *testing.T) {
	games := &store{dir: t.TempDir()}
	h := newHandler(games)
	game := "/games/" + call(t, h, "POST", "/games", "variant=chess").ID
	damaged := strings.Repeat("A", 26)
	if err := os.WriteFile(games.path(damaged), []byte("1. e5 *"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		method, path, form string
		status             int
		body               string
	}{
		{"POST", "/games", "variant=shogy", 400, "did you mean shogi?"},
		{"POST", game + "/moves", "move=Nd2", 400, "no Knight can reach d2"},
		{"POST", game + "/moves", "move=<b>", 400, "malformed move"},
		{"POST", game + "/moves", "move=" + strings.Repeat("e", maxBodyBytes), 400, "too large"},
		{"POST", game + "/resign", "side=red", 400, "red"},
		{"POST", game + "/moves", "move=e2-e4", 200, `"Nf6"`},
		{"GET", game + "/svg", "", 200, "<svg"},
		{"POST", game + "/resign", "side=black", 200, "resignation"},
		{"POST", game + "/moves", "move=e5", 409, "the game is over"},
		{"GET", game + "/pgn", "", 200, "1. e4 1-0"},
		{"GET", "/games/" + strings.Repeat("B", 26), "", 404, "no such game"},
		{"GET", "/games/x%2F..%2F" + damaged, "", 404, "no such game"},
		{"GET", "/games/" + damaged, "", 500, "storage failed"},
	} {
		w := send(h, step.method, step.path, step.form)
		if w.Code != step.status || !strings.Contains(w.Body.String(), step.body) {
			t.Errorf("%+v: got %d %s", step, w.Code, w.Body)
		}
		if kind := w.Header().Get("Content-Type"); w.Code >= 400 && !strings.HasPrefix(kind, "text/plain") {
			t.Errorf("%+v: the error is sent as %s", step, kind)
		}
	}
}

func TestOneOfRacingMovesIsPlayed(t *testing.T) {
	h := newHandler(&store{dir: t.TempDir()})
	start := call(t, h, "POST", "/games", "variant=chess")
	played := make(chan string, len(start.Moves))
	var wg sync.WaitGroup
	for _, move := range start.Moves {
		wg.Add(1)
		go func() {
			defer wg.Done()
			if send(h, "POST", "/games/"+start.ID+"/moves", "move="+move.Move).Code == http.StatusOK {
				played <- move.Move
			}
		}()
	}
	wg.Wait()
	if len(played) != 1 {
		t.Errorf("%d of White's first moves were played, want 1", len(played))
	}
}
