package web

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/fairy/fairy/play/playtest"
)

// The limits of a request. docs/web.md states them.
const (
	maxBodyBytes     = 1 << 20
	maxPlies         = 4000
	maxPlaytestGames = 2000
	maxPlaytestNodes = 20_000
	longestWait      = 10 * time.Second // for a turn to search
	longestLaws      = time.Minute
	longestPlaytest  = 30 * time.Minute
)

var errBusy = errors.New("the server is busy; try again in a moment")

// securityPolicy lets the page load only its own files. The one inline style that it allows is
// that of a playtest's report, as a frame inherits the policy.
func securityPolicy() string {
	var report strings.Builder
	_ = new(playtest.Report).WriteHTML(&report) // a Builder takes all
	_, style, _ := strings.Cut(report.String(), "<style>")
	style, _, _ = strings.Cut(style, "</style>")
	digest := sha256.Sum256([]byte(style))
	return "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; style-src 'self' 'sha256-" +
		base64.StdEncoding.EncodeToString(digest[:]) + "'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}

// admit sets the headers of every response, and refuses a request that another site has caused.
func (h *handler) admit(w http.ResponseWriter, r *http.Request) bool {
	w.Header().Set("Content-Security-Policy", h.policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-cache")
	host := (&url.URL{Host: r.Host}).Hostname()
	if _, err := netip.ParseAddr(host); err != nil && !strings.EqualFold(host, "localhost") && !h.isListed(host) {
		http.Error(w, fmt.Sprintf("This server does not go by the name %.80q. List it with -host, or in web.Options.Hosts.", host), http.StatusForbidden)
		return false
	}
	if text := r.Header.Get("Origin"); text != "" {
		// Behind a proxy the two may differ, and the public name is then listed.
		origin, err := url.Parse(text)
		if err != nil || !strings.EqualFold(origin.Host, r.Host) && (origin.Port() != "" || !h.isListed(origin.Hostname())) {
			http.Error(w, "Requests from other sites are refused.", http.StatusForbidden)
			return false
		}
	}
	return true
}

func (h *handler) isListed(host string) bool {
	return host != "" && slices.ContainsFunc(h.Hosts, func(listed string) bool { return strings.EqualFold(listed, host) })
}

// awaitTurn waits until a request may do heavy work, after which it must call done.
func (h *handler) awaitTurn(ctx context.Context) (done func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	if h.searches.Acquire(ctx, 1) != nil {
		return nil, errBusy
	}
	return func() { h.searches.Release(1) }, nil
}
