package web

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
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
	maxBodyBytes    = 1 << 20
	longestTransfer = 10 * time.Second // of a request, or of an answer
)

// securityPolicy lets the page load only its own files, and run scripts from some sources. The one inline style that it allows is
// that of a playtest's report, as a frame inherits the policy.
func securityPolicy(scripts string) string {
	var report strings.Builder
	_ = new(playtest.Report).WriteHTML(&report) // a Builder takes all
	_, style, _ := strings.Cut(report.String(), "<style>")
	style, _, _ = strings.Cut(style, "</style>")
	digest := sha256.Sum256([]byte(style))
	return "default-src 'none'; script-src " + scripts + "; connect-src 'self'; img-src data:; style-src 'self' 'sha256-" +
		base64.StdEncoding.EncodeToString(digest[:]) + "'; base-uri 'none'; form-action 'none'"
}

// admit sets the headers of every response, and refuses a request that another site has caused.
func (h *handler) admit(w http.ResponseWriter, r *http.Request) bool {
	if r.ContentLength != 0 {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(longestTransfer)) // where the server can
	}
	w.Header().Set("Content-Security-Policy", h.policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-cache")
	host := (&url.URL{Host: r.Host}).Hostname()
	if _, err := netip.ParseAddr(host); err != nil && !strings.EqualFold(host, "localhost") && !h.isListed(host) {
		const refusal = "This server does not go by the name %.80q. List it with -host, or in web.Options.Hosts."
		http.Error(w, fmt.Sprintf(refusal, host), http.StatusForbidden)
		return false
	}
	if text := r.Header.Get("Origin"); text != "" {
		if origin, err := url.Parse(text); err != nil || !h.isOwn(origin, r.Host) {
			http.Error(w, "Requests from other sites are refused. Behind a proxy, list its name and port with -host.", http.StatusForbidden)
			return false
		}
	}
	return true
}

// parseHosts reads names, each with any scheme and port.
func parseHosts(texts []string) (hosts []*url.URL) {
	for _, text := range texts {
		if !strings.Contains(text, "://") {
			text = "//" + text
		}
		if host, err := url.Parse(text); err == nil && host.Hostname() != "" {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

func (h *handler) isListed(name string) bool {
	return slices.ContainsFunc(h.hosts, func(listed *url.URL) bool { return strings.EqualFold(listed.Hostname(), name) })
}

// isOwn reports whether an origin is this server's. Behind a proxy it may differ from the request's
// host, or only have the port, and is then listed.
func (h *handler) isOwn(origin *url.URL, host string) bool {
	port := cmp.Or(origin.Port(), map[string]string{"http": "80", "https": "443"}[origin.Scheme])
	return strings.EqualFold(origin.Host, host) || slices.ContainsFunc(h.hosts, func(listed *url.URL) bool {
		anyPort := listed.Port() == "" && (origin.Port() == "" || strings.EqualFold(origin.Hostname(), host))
		return strings.EqualFold(listed.Hostname(), origin.Hostname()) && (listed.Port() == port || anyPort)
	})
}
