package varianttest

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/internal/inspect"
)

type core = inspect.Core[*variant.Position, *variant.Edit, variant.Move, variant.Piece, variant.Kind]

// A subject is a variant under test.
type subject struct {
	settings
	v       *variant.Variant
	core    *core
	squares []board.Square
	rare    variant.Kind // the kinds of move that play is steered toward
}

func newSubject(v *variant.Variant, opts []Option) (*subject, error) {
	c, ok := v.Attached(inspect.Key{}).(*core)
	if !ok {
		return nil, variant.ErrNoVariant
	}
	s := &subject{
		settings: settings{plies: defaultPlies}, v: v, core: c, squares: slices.Collect(v.Board().Squares().All()),
		rare: variant.EnPassant | variant.Promotion | variant.Castling,
	}
	for kind, spec := range v.Kinds() {
		if !spec.Square { // which every move may have
			s.rare |= kind
		}
	}
	for _, opt := range opts {
		if opt.apply != nil {
			opt.apply(&s.settings)
		}
	}
	return s, nil
}

// A trace is a game: a start position, which is never played on, and legal moves.
type trace struct {
	start *variant.Position
	moves []variant.Move
}

// after returns the position after the first n moves, or false if one is illegal.
func (tr trace) after(n int) (*variant.Position, bool) {
	p := tr.start.Clone()
	for _, m := range tr.moves[:n] {
		if p.Play(m) != nil {
			return p, false
		}
	}
	return p, true
}

func (tr trace) game() (*variant.Game, error) {
	g := variant.NewGameFrom(tr.start)
	for _, m := range tr.moves {
		if err := g.Replay(m); err != nil {
			return g, fmt.Errorf("a move that was legal is no longer: %w", err)
		}
	}
	return g, nil
}

// readTrace reads a FEN, with "" for the start position, and moves from there.
func readTrace(v *variant.Variant, fen string, moves []string) (tr trace, err error) {
	if tr.start = v.Start(); fen != "" {
		if tr.start, err = v.ParseFEN(fen); err != nil {
			return tr, err
		}
	}
	p := tr.start.Clone()
	for _, text := range moves {
		m, err := notation.ParseMove(p, text)
		if err != nil {
			return tr, err
		}
		p.PlayUnchecked(m)
		tr.moves = append(tr.moves, m)
	}
	return tr, nil
}

// name returns a move's text for a report, whether or not it is legal.
func name(p *variant.Position, m variant.Move) string {
	if text, err := notation.Coordinates(p, m); err == nil {
		return text
	}
	return m.String()
}

func names(p *variant.Position, moves []variant.Move) []string {
	texts := []string{}
	for _, m := range moves {
		texts = append(texts, name(p, m))
	}
	slices.Sort(texts)
	return texts
}

// peek calls visit on p with m played.
func peek(p *variant.Position, m variant.Move, visit func()) {
	p.PlayUnchecked(m)
	visit()
	_ = p.Undo() // there is a move to undo
}
