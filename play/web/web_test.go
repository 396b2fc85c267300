package web

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func post(ctx context.Context, h http.Handler, name, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequestWithContext(ctx, "POST", "http://localhost/api/"+name, strings.NewReader(body)))
	return w
}

func TestItWorksUnderAnyPrefix(t *testing.T) {
	h, mux := Handler(nil), http.NewServeMux()
	mux.Handle("/kept/", h)
	mux.Handle("/api/static/", h)
	mux.Handle("/cut/", http.StripPrefix("/cut/", h))
	mux.Handle("/", http.StripPrefix("/bare", h))
	server := httptest.NewServer(mux)
	defer server.Close()
	for _, prefix := range []string{"/kept", "/api/static/", "/cut/", "/bare"} {
		page, err := server.Client().Get(server.URL + prefix)
		if err != nil {
			t.Fatal(err)
		}
		_ = page.Body.Close()
		policy := page.Header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %q", policy)
		}
		for _, asked := range [][3]string{{"GET", "static/main.js", "text/javascript"}, {"POST", "api/games", "application/json"}} {
			address, _ := page.Request.URL.Parse(asked[1])
			r, _ := http.NewRequest(asked[0], address.String(), strings.NewReader("{}"))
			got, err := server.Client().Do(r)
			if err != nil {
				t.Fatal(err)
			}
			_ = got.Body.Close()
			if !strings.HasPrefix(got.Header.Get("Content-Type"), asked[2]) {
				t.Errorf("%v: %s, %s", address, got.Status, got.Header.Get("Content-Type"))
			}
		}
	}
}

func TestHostAndOrigin(t *testing.T) {
	h := Handler(&Options{Hosts: []string{"chess.example", "club.example:8443"}})
	for _, tt := range []struct {
		host, origin string
		want         int
	}{
		{"localhost:80", "", 200}, {"[::1]:80", "http://[::1]:80", 200}, {"Chess.Example", "https://chess.example", 200},
		{"127.0.0.1:80", "https://chess.example", 200}, // behind a proxy
		{"chess.example", "https://chess.example:8443", 200}, {"chess.example:8064", "https://chess.example:8443", 403},
		{"club.example:8443", "https://club.example:8443", 200}, {"127.0.0.1:80", "https://club.example:8443", 200},
		{"club.example", "https://club.example:8443", 200}, {"club.example", "https://club.example:9", 403},
		{"other.example", "", 403}, {"other.example", "http://other.example", 403}, {"localhost.other.example", "", 403}, {"", "", 403},
		{"localhost:80", "http://localhost:81", 403}, {"localhost:80", "null", 403}, {"chess.example", "https://other.example", 403},
	} {
		w, r := httptest.NewRecorder(), httptest.NewRequest("POST", "/api/games", strings.NewReader("{}"))
		r.Host = tt.host
		r.Header.Set("Origin", tt.origin)
		h.ServeHTTP(w, r)
		if w.Code != tt.want {
			t.Errorf("%+v: %d %s", tt, w.Code, w.Body)
		}
	}
}

var calls = []struct {
	name, body string
	status     int
	want       string
}{
	{"view", `{"game": {"moves": ["f2f3", "e7e5", "g2g4"]}, "play": "Qh4"}`, 200, `"ending":"Black wins: checkmate."`},
	{"view", `{"game": {"fen": "4r1k1/8/8/8/8/8/4N3/4K3 w"}, "play": "e2c3"}`, 422, "check"},
	{"view", `{"game": {"variant": "antichess", "moves": ["e2e4", "d7d5"]}, "play": "a2a3"}`, 422, "captur"},
	{"view", `{"game": {"moves": ["e2e4", "e2e4"]}}`, 422, "move 2 of 2"},
	{"view", `{"game": {"variant": "shogy"}}`, 422, "shogi"},
	{"view", `{"game": {}, "claim": "fifty moves"}`, 422, "no such draw"},
	{"view", `{"game": {"moves": ["e2e4"]}, "at": -7}`, 200, `"at":0`},
	{"view", `{"game": {"fen": "rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1"}}`, 200, `"variant":"Chess960"`},
	{"view", `{"game": {"moves": [` + strings.Repeat(`"0000",`, 4000) + `"0000"]}}`, 422, "at most 4000"},
	{"view", `{"game": 3}`, 400, "malformed"},
	{"think", `{"game": {"moves": ["f2f3", "e7e5", "g2g4"]}}`, 200, `"san":"Qh4#"`},
	{"think", `{"game": {"result": "1-0", "reason": "resignation"}}`, 422, "over"},
	{"choices", `{"game": {"variant": "transporter", "moves": ["e2e4", "e7e5"]}, "moves": ["e1e2t", "Te1e2"]}`, 200, "transporter step"},
	{"export", `{"variant": "atomic", "moves": ["e2e4"], "result": "1-0", "reason": "resignation"}`, 200, "1. e4 1-0"},
	{"view", `{"game": {"pgn": "[FEN \"k7/8/8/8/8/8/8/KQ6 w\"] *"}}`, 422, "another position"},
	{"games", `{"query": "three check"}`, 200, `"games":[{"name":"3check"`},
	{"import", `{"pgn": ""}`, 422, "no game"},
	{"check", `{"source": "{\n\"base\": \"chees\"}"}`, 200, `"line":2`},
	{"check", `{"source": "{\"base\": \"chess\", \"budget\": 9000000000}"}`, 200, "budget of at most"},
	{"check", `{"source": ""}`, 200, `"svg":""`},
	{"playtest", `{"games": 2001, "nodes": 1}`, 422, "from 1 to 2000 games"},
	{"playtest", `{"variant": "gardner", "games": 2, "nodes": 20}`, 200, `{"done":1,"total":2,`},
	{"analyse", `{"moves": ["f2f3", "e7e5", "g2g4"]}`, 200, `{"news":{"depth":1,"lines":[{"score":"#-1","move":"d8h4","text":"Qh4#"}`},
	{"solve", `{"game": {"moves": ["f2f3", "e7e5", "g2g4"]}, "stipulation": "#1"}`, 200, `{"answer":"1.Qh4#!`},
	{"solve", `{"stipulation": "x"}`, 200, `{"error":"bad stipulation`},
	{"card", `{"variant": "3check"}`, 200, `"title":"Three-check"`},
	{"kit", `{}`, 200, `"name":"Camel"`},
	{"sketch", `{"source": "{\"base\": \"gardner\"}", "puts": [{"square": "a3", "piece": "Q"}], "size": [6, 6]}`, 200, `"fen":"rnbqk1/ppppp1/6/Q5/PPPPP1/RNBQK1"`},
	{"piece", `{"source": "{\"base\": \"gardner\"}", "symbol": "N", "stroke": {"step": [0, 1], "use": "mc", "images": "all"}}`, 200, `"moves":"NW"`},
	{"example", `{"moves": ["f2f3", "e7e5", "g2g4", "d8h4"]}`, 200, `"moves":"f3 e5 g4 Qh4#","result":"0-1"`},
	{"nothing", `{}`, 405, "GET"},
}

func TestCalls(t *testing.T) {
	h := Handler(&Options{ThinkTime: 20 * time.Millisecond})
	for _, tt := range calls {
		if w := post(t.Context(), h, tt.name, tt.body); w.Code != tt.status || !strings.Contains(w.Body.String(), tt.want) {
			t.Errorf("%s %.100s: %d %.300s", tt.name, tt.body, w.Code, w.Body)
		}
	}
	if w := post(t.Context(), h, "check", strings.Repeat(" ", maxBodyBytes+1)); w.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a large body gives %d", w.Code)
	}
}

func FuzzCalls(f *testing.F) {
	for _, tt := range calls {
		f.Add(tt.body)
	}
	h := Handler(nil)
	f.Fuzz(func(t *testing.T, body string) {
		for _, name := range []string{"view", "choices", "import", "export", "check"} {
			if w := post(t.Context(), h, name, body); w.Code >= 500 || w.Code == 200 && !json.Valid(w.Body.Bytes()) {
				t.Errorf("%s: %d %s", name, w.Code, w.Body)
			}
		}
	})
}

// A hasty is a response that meets any deadline for reading at once.
type hasty struct{ http.ResponseWriter }

func (h hasty) SetReadDeadline(time.Time) error {
	return http.NewResponseController(h.ResponseWriter).SetReadDeadline(time.Now())
}

func TestAHalfSentBodyIsGivenUp(t *testing.T) {
	h := Handler(nil)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { h.ServeHTTP(hasty{w}, r) }))
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(30 * time.Second))
	_, _ = io.WriteString(conn, "POST /api/view HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
	if answer, err := io.ReadAll(conn); err != nil || !strings.Contains(string(answer), " 408 ") {
		t.Errorf("got %q, %v", answer, err)
	}
}
