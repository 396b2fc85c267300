package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// call makes a function into a handler that takes JSON, and answers with JSON or with an error's text.
// The calls are the page's own, and may change in any release.
func call[In, Out any](f func(context.Context, In) (Out, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var in In
		if !decode(w, r, &in) {
			return
		}
		out, err := f(r.Context(), in)
		if err != nil {
			refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(out) // if the browser has gone, nobody is left to tell
	})
}

// decode reads a body to its end, as only then does the server notice that a browser has gone.
func decode(w http.ResponseWriter, r *http.Request, in any) bool {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if tooLarge := (*http.MaxBytesError)(nil); errors.As(err, &tooLarge) {
		http.Error(w, fmt.Sprintf("the request is larger than the limit of %d KiB", maxBodyBytes>>10), http.StatusRequestEntityTooLarge)
		return false
	}
	if err == nil {
		err = json.Unmarshal(body, in)
	}
	if err != nil {
		http.Error(w, "the request is malformed: "+err.Error(), http.StatusBadRequest)
	}
	return err == nil
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusUnprocessableEntity
	if errors.Is(err, errBusy) {
		status = http.StatusServiceUnavailable
	}
	http.Error(w, err.Error(), status)
}
