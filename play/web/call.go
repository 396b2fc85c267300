package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/fairy/fairy/play/internal/site"
)

// call answers with JSON, or with an error's text. Work that tells of its progress sends a line of JSON for each piece of
// news, and then one with the answer or the error.
func (h *handler) call(w http.ResponseWriter, r *http.Request, name string) {
	body, isWhole := readBody(w, r)
	if !isWhole {
		return
	}
	write := func(contentType string, value any) {
		allowWriting(w)
		w.Header().Set("Content-Type", contentType)
		_ = json.NewEncoder(w).Encode(value) // if the browser has gone, the context ends
	}
	hasTold := false
	tell := func(key string, value any) {
		hasTold = true
		write("application/x-ndjson", map[string]any{key: value})
		_ = http.NewResponseController(w).Flush()
	}
	answer, err := h.site.Call(r.Context(), name, body, func(news any) { tell("news", news) })
	switch {
	case hasTold && err != nil:
		tell("error", err.Error())
	case hasTold:
		tell("answer", answer)
	case err != nil:
		refuse(w, err)
	default:
		write("application/json", answer)
	}
}

// readBody reads one to its end, as only then does the server notice that a browser has gone.
func readBody(w http.ResponseWriter, r *http.Request) (_ []byte, isWhole bool) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	var tooLarge *http.MaxBytesError
	switch {
	case errors.As(err, &tooLarge):
		http.Error(w, fmt.Sprintf("the request is larger than the limit of %d KiB", maxBodyBytes>>10), http.StatusRequestEntityTooLarge)
	case errors.Is(err, os.ErrDeadlineExceeded):
		http.Error(w, fmt.Sprintf("the request did not arrive whole in %v", longestTransfer), http.StatusRequestTimeout)
	case err != nil:
		refuse(w, fmt.Errorf("%w: %w", site.ErrMalformed, err))
	default:
		_ = http.NewResponseController(w).SetReadDeadline(time.Time{}) // or it would end the request's context
	}
	return body, err == nil
}

// allowWriting bounds the wait for a browser that does not read, where the server can.
func allowWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestTransfer))
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusUnprocessableEntity
	if errors.Is(err, site.ErrBusy) {
		status = http.StatusServiceUnavailable
	} else if errors.Is(err, site.ErrMalformed) {
		status = http.StatusBadRequest
	}
	http.Error(w, err.Error(), status)
}
