package site

import (
	"bytes"
	"cmp"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant/shelf"
)

// Settings are what a published site adds to its program. They are its file site.json.
type Settings struct {
	Variant string `json:"variant"`
	Files   []File `json:"files,omitempty"`
	Network []byte `json:"network,omitempty"`
}

// A File is one of games.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Options returns those of a site with these settings and a program's games.
func (s *Settings) Options(games *shelf.Shelf) (Options, error) {
	o := Options{Games: cmp.Or(games, new(shelf.Shelf)).Clone(), Variant: s.Variant}
	for _, file := range s.Files {
		if _, err := o.Games.Load(file.Name, bytes.NewReader(file.Data)); err != nil {
			return o, err
		}
	}
	if s.Network == nil {
		return o, nil
	}
	v, err := o.Games.Lookup(s.Variant)
	if err == nil {
		o.Network, err = engine.ReadNetwork(bytes.NewReader(s.Network), v)
	}
	return o, err
}
