// Package web serves a board on which any variant can be played in a browser, with a page of rules
// for each, and a workshop in which to write and playtest one.
//
//	var games shelf.Shelf
//	games.Add(spec)
//	http.Handle("/chess/", web.Handler(&web.Options{Games: &games, Variant: spec.Name}))
//
// The server keeps no game and touches no file: a game is in the page's address. [Publish] writes the same site
// as static files. docs/web.md describes the pages and their limits.
package web

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/site"
	"github.com/fairy/fairy/variant/shelf"
)

// Options adjust a [Handler]. A nil pointer means the defaults.
type Options struct {
	// Games are those on offer, with the rules that the workshop knows. Nil is the catalog.
	Games *shelf.Shelf
	// Variant names the game that is shown first. The default is the first that Games adds to the
	// catalog, or else chess.
	Variant string
	// Network, unless nil, is a trained evaluation, which the engine uses in the games that it is of.
	Network *engine.Network
	// Hosts are the names under which the server is reached, such as "chess.example.org" or
	// "chess.example.org:8443". IP addresses and localhost need not be listed. Any other is refused, so
	// that a page from elsewhere cannot pose as this one.
	Hosts []string
	// ThinkTime is the longest that the engine thinks about a move. The default is a second.
	ThinkTime time.Duration
	// Searches is how many requests may search at once, and how many may do other work, while the rest wait. A playtest, of
	// which one runs at a time, has as many threads besides. The default is one for each core.
	Searches int
}

type handler struct {
	site   *site.Site
	policy string // the Content-Security-Policy
	hosts  []*url.URL
}

// Handler returns the pages and all that they ask for. It works under any prefix that ends in a
// slash, whether or not that is stripped.
func Handler(opts *Options) http.Handler {
	o := cmp.Or(opts, new(Options))
	settings := site.Options{Games: o.Games, Variant: o.Variant, Network: o.Network, ThinkTime: o.ThinkTime, Searches: o.Searches}
	return &handler{
		site:   site.New(settings),
		policy: securityPolicy("'self'") + "; frame-ancestors 'none'",
		hosts:  parseHosts(o.Hosts),
	}
}

// ServeHTTP goes by the end of the path alone, as it cannot know the prefix.
func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !h.admit(w, r) {
		return
	}
	dir, name := path.Split("/" + r.URL.Path)
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	switch {
	case strings.HasSuffix(dir, "/api/") && h.site.Has(name):
		if allow(w, r.Method == http.MethodPost, "POST") {
			h.call(w, r, name)
		}
	case !allow(w, isRead, "GET, HEAD"):
	case r.URL.Path == "" && lacksSlash(r):
		requested, _, _ := strings.Cut(r.RequestURI, "?")
		w.Header().Set("Location", "./"+path.Base(requested)+"/")
		w.WriteHeader(http.StatusFound)
	case name == "":
		serveFile(w, r, "index.html")
	case strings.HasSuffix(dir, "/static/"):
		serveFile(w, r, name)
	default:
		http.NotFound(w, r)
	}
}

// lacksSlash reports whether the browser asked for a path against which relative ones would go astray.
func lacksSlash(r *http.Request) bool {
	requested, _, _ := strings.Cut(r.RequestURI, "?")
	return requested != "" && !strings.HasSuffix(requested, "/")
}

func allow(w http.ResponseWriter, ok bool, methods string) bool {
	if !ok {
		w.Header().Set("Allow", methods)
		http.Error(w, "This address takes "+methods+".", http.StatusMethodNotAllowed)
	}
	return ok
}

func serveFile(w http.ResponseWriter, r *http.Request, name string) {
	data, err := site.Files.ReadFile("static/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	// The system's own table of types may be wrong, and a browser then refuses the script.
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
	w.Header().Set("Content-Type", types[path.Ext(name)]+"; charset=utf-8")
	_, _ = w.Write(data) // if the browser has gone, nobody is left to tell
}
