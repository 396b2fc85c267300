package variant

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// gameJSON is a Game as JSON has it.
type gameJSON struct {
	Variant string   `json:"variant"`
	Start   string   `json:"start"`
	Moves   []string `json:"moves"`
	Result  Result   `json:"result"`
	Reason  string   `json:"reason,omitempty"`
}

// MarshalJSON implements [json.Marshaler], with the variant's name, the first FEN,
// the moves in coordinates, and the outcome. It fails for the zero Game.
func (g Game) MarshalJSON() ([]byte, error) {
	if g.now == nil {
		return nil, ErrNoVariant
	}
	outcome, p := g.Clone().Outcome(), g.Start() // a copy of a Game shares its scratch space
	out := gameJSON{g.Variant().Name(), p.FEN(), []string{}, outcome.Result, outcome.Reason}
	for _, m := range g.History() {
		out.Moves = append(out.Moves, string(p.AppendCoordinates(nil, m)))
		p.PlayUnchecked(m)
	}
	return json.Marshal(out)
}

// UnmarshalJSON implements [json.Unmarshaler]. JSON names a variant and does not
// define it, so for any game but orthodox chess g must be a game of that variant
// already, as from [NewGame]. See also [UnmarshalGame].
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return ErrNoVariant
	}
	if string(data) == "null" {
		return nil
	}
	read, err := UnmarshalGame(data, func(name string) (*Variant, error) {
		switch {
		case g.now != nil && g.Variant().Name() == name:
			return g.Variant(), nil
		case g.now == nil && name == Orthodox().Name:
			return Compile(Orthodox())
		}
		return nil, fmt.Errorf("the game is of %.60q: read it into a NewGame of that variant, or with UnmarshalGame", name)
	})
	if err == nil {
		*g = *read
	}
	return err
}

// UnmarshalGame reads a game from JSON, and checks its moves and its outcome. It
// finds the variant by its name with a function such as catalog.Lookup.
func UnmarshalGame(data []byte, lookup func(name string) (*Variant, error)) (*Game, error) {
	var in gameJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return nil, err
	}
	if lookup == nil || in.Variant == "" {
		return nil, errors.New(`a game needs a "variant", and a way to look it up`)
	}
	v, err := lookup(in.Variant)
	if err != nil {
		return nil, err
	}
	start := v.Start()
	if in.Start != "" || !start.valid() {
		if start, err = v.ParseFEN(in.Start); err != nil {
			return nil, err
		}
	}
	g := NewGameFrom(start)
	for i, text := range in.Moves {
		if err := g.replayCoordinates(text); err != nil {
			return nil, fmt.Errorf("move %d of %d: %w", i+1, len(in.Moves), err)
		}
	}
	if want := (Outcome{in.Result, in.Reason}); want.Decided() && want != g.Outcome() {
		if err := g.Adjudicate(want); err != nil {
			return nil, fmt.Errorf("the outcome is given as %q, but %w", want, err)
		}
	}
	return g, nil
}

func (g *Game) replayCoordinates(text string) error {
	var buf []byte
	spelled := func(m Move) bool {
		buf = g.now.AppendCoordinates(buf[:0], m)
		return string(buf) == text
	}
	if spelled(NullMove()) {
		return g.Replay(NullMove())
	}
	i := slices.IndexFunc(g.moves(), spelled)
	if i < 0 {
		return fmt.Errorf("%w %.40q in %v", ErrIllegalMove, text, g.now)
	}
	return g.Replay(g.moves()[i])
}
