package main

import (
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

const maxBodyBytes = 1 << 10

// A state is what a client is told of a game.
type state struct {
	ID string `json:"id"`
	notation.View
}

type service struct{ games *store }

func newHandler(games *store) http.Handler {
	s := service{games}
	mux := http.NewServeMux()
	mux.Handle("POST /games", endpoint(s.create))
	mux.Handle("GET /games/{id}", endpoint(s.state))
	mux.Handle("GET /games/{id}/svg", endpoint(s.svg))
	mux.Handle("GET /games/{id}/pgn", endpoint(s.pgn))
	mux.Handle("POST /games/{id}/moves", endpoint(s.move))
	mux.Handle("POST /games/{id}/resign", endpoint(s.resign))
	return http.MaxBytesHandler(mux, maxBodyBytes)
}

func (s service) create(w http.ResponseWriter, r *http.Request) error {
	v, err := catalog.Lookup(r.Form.Get("variant"))
	if err != nil {
		return err
	}
	g := variant.NewGame(v)
	id, err := s.games.create(g)
	if err != nil {
		return err
	}
	return writeState(w, http.StatusCreated, id, g)
}

func (s service) state(w http.ResponseWriter, r *http.Request) error {
	g, err := s.games.get(r.PathValue("id"))
	if err != nil {
		return err
	}
	return writeState(w, http.StatusOK, r.PathValue("id"), g)
}

func (s service) svg(w http.ResponseWriter, r *http.Request) error {
	g, err := s.games.get(r.PathValue("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	_, err = io.WriteString(w, diagram.SVG(g.Position(), &diagram.Options{LastMove: g.LastMove()}))
	return err
}

func (s service) pgn(w http.ResponseWriter, r *http.Request) error {
	g, err := s.games.get(r.PathValue("id"))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	return pgn.Write(w, pgn.NewRecord(g))
}

func (s service) move(w http.ResponseWriter, r *http.Request) error {
	return s.update(w, r, func(g *variant.Game) error {
		_, err := notation.Play(g, r.Form.Get("move"))
		return err
	})
}

func (s service) resign(w http.ResponseWriter, r *http.Request) error {
	var side board.Color
	if err := side.UnmarshalText([]byte(r.Form.Get("side"))); err != nil {
		return err
	}
	return s.update(w, r, func(g *variant.Game) error { return g.Resign(side) })
}

func (s service) update(w http.ResponseWriter, r *http.Request, change func(*variant.Game) error) error {
	g, err := s.games.update(r.PathValue("id"), change)
	if err != nil {
		return err
	}
	return writeState(w, http.StatusOK, r.PathValue("id"), g)
}

func writeState(w http.ResponseWriter, status int, id string, g *variant.Game) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	return json.NewEncoder(w).Encode(state{id, notation.NewView(g)})
}

// An endpoint is a handler whose error is sent as plain text, with a fitting status.
type endpoint func(http.ResponseWriter, *http.Request) error

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := r.ParseForm()
	if err == nil {
		err = e(w, r)
	}
	switch {
	case errors.Is(err, errStorage):
		log.Print(err) // the details name paths, which are not the client's business
		http.Error(w, errStorage.Error(), http.StatusInternalServerError)
	case errors.Is(err, errNoGame):
		http.Error(w, err.Error(), http.StatusNotFound)
	case errors.Is(err, variant.ErrGameOver):
		http.Error(w, err.Error(), http.StatusConflict)
	case err != nil:
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}
