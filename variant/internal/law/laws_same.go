package law

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// SameAs returns the law that another variant plays each game as the subject does.
func (s *Subject) SameAs(other *variant.Variant, note func(*variant.Position)) Law {
	return Law{
		Name:      "same game",
		Statement: fmt.Sprintf("the other variant, %s, has the same positions, moves and results", other.Name()),
		game:      func(tr Trace) error { return playsAlike(tr, other, note) },
	}
}

// renamed compiles the variant with other names for itself and for its pieces.
func (s *Subject) renamed() (*variant.Variant, error) {
	spec := s.v.Spec()
	spec.Name = "Renamed"
	types := slices.Clone(spec.Pieces)
	for i := range spec.Pieces {
		// Each takes the name of the next, so that one which play goes by is given to another piece too.
		spec.Pieces[i].Name = types[(i+1)%len(types)].Name
	}
	return variant.Compile(spec)
}

// ignoresNames plays a game again in the renamed variant.
func (s *Subject) ignoresNames(tr Trace) error {
	v, err := s.twin()
	if err != nil {
		return fmt.Errorf("with other names it does not compile: %w", err)
	}
	return playsAlike(tr, v, func(*variant.Position) {})
}

// playsAlike plays a game in its own variant and in another, side by side. Both start from its FEN,
// and note is shown each position.
func playsAlike(tr Trace, other *variant.Variant, note func(*variant.Position)) error {
	fen := tr.Start.FEN()
	p, ourErr := tr.Start.Variant().ParseFEN(fen)
	q, theirErr := other.ParseFEN(fen)
	switch {
	case ourErr != nil:
		return nil //nolint:nilerr // the law of FEN reports this
	case errors.Is(theirErr, variant.ErrPosition):
		return nil // a random set-up need not be one that a game reaches, and the other may know that it is not
	case theirErr != nil:
		return fmt.Errorf("the other cannot read the FEN: %w", theirErr)
	}
	ours, theirs := variant.NewGameFrom(p), variant.NewGameFrom(q)
	for i := 0; ; i++ {
		note(p)
		ourMoves, theirMoves := byCoordinates(p), byCoordinates(q)
		if err := standAlike(ours, theirs); err != nil {
			return err
		}
		if here, there := lacking(ourMoves, theirMoves), lacking(theirMoves, ourMoves); len(here)+len(there) > 0 {
			return fmt.Errorf("only this one has the moves %v, and only the other %v", here, there)
		}
		if i == len(tr.Moves) || !slices.Contains(p.LegalMoves(), tr.Moves[i]) { // if the FEN lost state, the law of FEN reports it
			return nil
		}
		m, twin := tr.Moves[i], theirMoves[string(p.AppendCoordinates(nil, tr.Moves[i]))]
		if err := errors.Join(ours.Replay(m), theirs.Replay(twin)); err != nil {
			return err
		}
		p.PlayUnchecked(m)
		q.PlayUnchecked(twin)
	}
}

// standAlike compares two games but for their moves, and for the words that they give as reasons.
func standAlike(ours, theirs *variant.Game) error {
	here, there := ours.Outcome(), theirs.Outcome()
	switch ourFEN, theirFEN := ours.Position().FEN(), theirs.Position().FEN(); {
	case ourFEN != theirFEN:
		return fmt.Errorf("the position is %s, but in the other %s", ourFEN, theirFEN)
	case here.Result != there.Result || here.Score(board.White) != there.Score(board.White):
		return fmt.Errorf("the outcome is %v, but in the other %v", here, there)
	case (len(ours.Claims()) == 0) != (len(theirs.Claims()) == 0):
		return fmt.Errorf("the draws to claim are %q, but in the other %q", ours.Claims(), theirs.Claims())
	}
	return nil
}

func byCoordinates(p *variant.Position) map[string]variant.Move {
	legal := p.LegalMoves()
	moves := make(map[string]variant.Move, len(legal))
	var text []byte
	for _, m := range legal {
		text = p.AppendCoordinates(text[:0], m)
		moves[string(text)] = m
	}
	return moves
}

// lacking returns the coordinates that a has and b has not, in order.
func lacking(a, b map[string]variant.Move) (texts []string) {
	for text := range a {
		if _, ok := b[text]; !ok {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return texts
}
