package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
	"github.com/fairy/fairy/variant/specfile"
)

// A drawing asks for a piece's moves as a grid shows them, after any stroke on that.
type drawing struct {
	subject
	Symbol string  `json:"symbol"`
	Stroke *stroke `json:"stroke"`
}

// A stroke is a leap or a ride by one step, to move, capture or both.
type stroke struct {
	Step  [2]int `json:"step"`
	Rides bool   `json:"rides"`
	Use   string `json:"use"` // "m", "c" or "mc"
	// Images is in which other directions it is made too: "all", "sides" for left and right, or "".
	Images string `json:"images,omitempty"`
}

// A portrait is what the workshop shows of a piece.
type portrait struct {
	Strokes []stroke        `json:"strokes"`
	Others  int             `json:"others"` // the paths that a grid cannot show, and leaves as they are
	Moves   json.RawMessage `json:"moves"`  // as a file has them
	SVG     string          `json:"svg"`    // "" unless the game compiles
	Words   string          `json:"words"`
}

var uses = map[string]piece.Use{"m": piece.Move, "c": piece.Capture, "mc": piece.Move | piece.Capture}

// strokeOf returns a path as a stroke, if it is no more than that.
func strokeOf(path piece.Path) (_ stroke, isPlain bool) {
	isPlain = path.IsSimple() && path.Turn == board.Vector{} && path.Limit <= 1 && path.Skip == 0 && !path.Lame && path.Hop == 0 &&
		!path.Initial && path.From.IsZero() && path.Within.IsZero() && path.Onto.IsZero() && path.Step.Levels == 0
	s := stroke{Step: [2]int{path.Step.Files, path.Step.Ranks}, Rides: path.Limit == 0}
	for name, use := range uses {
		if path.Use&^piece.EnPassant == use {
			s.Use = name
		}
	}
	return s, isPlain && s.Use != ""
}

// steps returns those of a stroke and its images.
func (s stroke) steps() (all [][2]int) {
	x, y := s.Step[0], s.Step[1]
	images := [][2]int{{x, y}, {-x, y}, {x, -y}, {-x, -y}, {y, x}, {-y, x}, {y, -x}, {-y, -x}}
	for _, step := range images[:map[string]int{"all": 7, "sides": 1}[s.Images]+1] {
		if !slices.Contains(all, step) {
			all = append(all, step)
		}
	}
	return all
}

// on returns some moves with the stroke in place of their plain paths by its steps, or with none there if they have it already.
func (s stroke) on(moves piece.Moves) (drawn piece.Moves) {
	steps, isThere := s.steps(), false
	for _, path := range moves {
		old, isPlain := strokeOf(path)
		isThere = isThere || isPlain && old.Step == s.Step && old.Rides == s.Rides && old.Use == s.Use
		if !isPlain || !slices.Contains(steps, old.Step) {
			drawn = append(drawn, path)
		}
	}
	for i := 0; i < len(steps) && !isThere; i++ {
		path := piece.Path{Step: board.Vector{Files: steps[i][0], Ranks: steps[i][1]}, Limit: 1, Use: uses[s.Use]}
		if s.Rides {
			path.Limit = 0
		}
		drawn = append(drawn, path)
	}
	return drawn
}

func (s *Site) piece(ctx context.Context, in drawing) (*portrait, error) {
	spec, err := s.specOf(ctx, in.subject)
	if err != nil {
		return nil, err
	}
	found := spec.Piece(in.Symbol)
	if found == nil {
		return nil, fmt.Errorf("there is no piece %.4q", in.Symbol)
	}
	t := found.Clone()
	out := &portrait{Strokes: []stroke{}}
	if in.Stroke != nil {
		t.Moves = in.Stroke.on(t.Moves)
	} else if v, err := s.lookup(ctx, in.subject); err == nil {
		pieces := v.Pieces()
		pc := pieces[slices.IndexFunc(pieces, func(pc variant.Piece) bool { return pc.Symbol() == in.Symbol })]
		own, _ := v.Type(pc)
		out.SVG, out.Words = diagram.MovesSVG(v, pc, &diagram.Options{NoCoordinates: true}), prose.Moves(v, own)
	}
	for _, path := range t.Moves {
		if one, isPlain := strokeOf(path); isPlain {
			out.Strokes = append(out.Strokes, one)
		} else {
			out.Others++
		}
	}
	entries, err := entriesOf(spec.Board, t)
	if err != nil {
		return nil, err
	}
	out.Moves = entries[0]["moves"]
	return out, nil
}

// entriesOf returns some types as a file has them.
func entriesOf(g board.Geometry, types ...piece.Type) ([]map[string]json.RawMessage, error) {
	var text bytes.Buffer
	var file struct{ Pieces []map[string]json.RawMessage }
	err := specfile.Write(&text, variant.Spec{Board: g, Pieces: types}, nil)
	if err == nil {
		err = json.Unmarshal(text.Bytes(), &file)
	}
	return file.Pieces, err
}
