package site

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/laws"
	"github.com/fairy/fairy/variant/shelf"
	"github.com/fairy/fairy/variant/specfile"
)

// A verdict is what the workshop shows of a text.
type verdict struct {
	Games   []string `json:"games"`
	Variant string   `json:"variant"` // the one of them that the rest is about
	Faults  []fault  `json:"faults"`  // of all of them
	SVG     string   `json:"svg"`     // "" unless it compiles
	// Spec is the game as a whole file would have it, bases worked in. It is there if the text can be read, even if it does not compile.
	Spec json.RawMessage `json:"spec,omitempty"`
}

type fault struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Text    string `json:"text"`
	Warning bool   `json:"warning"`
}

func (s *Site) check(ctx context.Context, in subject) (*verdict, error) {
	d, err := s.draft(ctx, in)
	if err != nil {
		return nil, err
	}
	out := &verdict{Games: []string{}, Faults: []fault{}}
	out.add("", d.err)
	if d.chosen == nil {
		return out, nil
	}
	out.Variant = d.chosen.Name()
	out.warn("", d.chosen)
	var whole bytes.Buffer
	if spec, err := d.chosen.Spec(); err == nil && specfile.Write(&whole, spec, s.Games.FileOptions()) == nil {
		out.Spec = whole.Bytes()
	}
	if d.err == nil {
		out.describe(ctx, d.compiled)
	}
	out.addOthers(ctx, d)
	return out, nil
}

// add adds the faults of an error, each after some words.
func (out *verdict) add(prefix string, err error) {
	faults := shelf.Faults(err)
	if len(faults) == 0 && err != nil {
		faults = []*shelf.Fault{{Err: err}}
	}
	for _, f := range faults {
		out.Faults = append(out.Faults, fault{Line: f.Line, Column: f.Column, Text: withPrefix(prefix, f.Err.Error())})
	}
}

func (out *verdict) warn(prefix string, g *shelf.Game) {
	for _, f := range g.Warnings() {
		out.Faults = append(out.Faults, fault{Line: f.Line, Column: f.Column, Text: withPrefix(prefix, f.Err.Error()), Warning: true})
	}
}

func withPrefix(prefix, text string) string { return prefix + strings.TrimPrefix(text, prefix) }

// describe adds the picture of a game that compiles, what is doubtful about it, and any example that it fails.
func (out *verdict) describe(ctx context.Context, v *variant.Variant) {
	out.SVG = diagram.SVG(v.Start(), &diagram.Options{Legend: true})
	for _, doubt := range laws.Doubts(v) {
		out.Faults = append(out.Faults, fault{Text: doubt, Warning: true})
	}
	if len(v.Spec().Examples) == 0 {
		return
	}
	if err := laws.Check(ctx, v, &laws.Options{Games: 1, Plies: 1}); err != nil && ctx.Err() == nil {
		out.Faults = append(out.Faults, fault{Text: err.Error(), Warning: true})
	}
}

// addOthers lists a text's games, and adds the faults of those that are not chosen, as far as time allows.
func (out *verdict) addOthers(ctx context.Context, d *draft) {
	const longest = 3 * time.Second
	began, untried := time.Now(), 0
	for _, g := range d.own {
		out.Games = append(out.Games, g.Name())
		if g == d.chosen {
			continue
		}
		prefix := "[" + g.Name() + "] "
		spec, err := g.Spec()
		switch {
		case err != nil:
		case spec.Budget > variant.DefaultBudget || time.Since(began) > longest || ctx.Err() != nil:
			untried++
		default:
			_, err = g.Compile()
		}
		out.add(prefix, err)
		out.warn(prefix, g)
	}
	if untried > 0 {
		text := fmt.Sprintf("%d of the games were read but not compiled, which takes too long; choose one to see all its faults", untried)
		out.Faults = append(out.Faults, fault{Text: text, Warning: true})
	}
}

// laws returns the report of a broken law, or "".
func (s *Site) laws(ctx context.Context, in subject) (string, error) {
	v, err := s.lookup(ctx, in)
	if err != nil {
		return "", err
	}
	err = laws.Check(ctx, v, &laws.Options{Games: 5})
	var broken *laws.Violation
	if errors.As(err, &broken) {
		return broken.Error(), nil
	}
	if err != nil {
		return "", fmt.Errorf("no law was broken in %v, which is the limit here; fairy check has none", longestLaws)
	}
	return "", nil
}
