package varianttest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A law holds of every position, or of every game.
type law struct {
	name      string
	statement string

	// position may play on p if it undoes what it played. It is checked on about
	// so many positions of each chess-sized game.
	position func(p *variant.Position) error
	samples  int

	game func(tr trace) error

	seen *Coverage // unless nil, it notes the moves of the positions that were checked
}

func (s *subject) laws(seen *Coverage) []law {
	w := newWalker(s)
	laws := []law{
		{name: "reference", statement: "the legal moves are those found by walking the descriptors and trying each", position: w.agreesWithReference, samples: 10, seen: seen},
		{name: "duplicates", statement: "no move is listed twice", position: noDuplicates, samples: defaultPlies},
		{name: "safety", statement: "no move leaves the mover's royal pieces in check", position: w.keepsRoyalsSafe, samples: 4},
		{name: "attacks", statement: "attack queries agree with what the pieces can capture", position: w.attacksAgree, samples: 4},
		{name: "queries", statement: "what a position says of a move is what playing it shows", position: w.queriesAgree, samples: 3},
		{name: "promises", statement: "what a rule promises the core is true", position: w.keepsPromises, samples: 8},
		{name: "undo", statement: "undo restores everything", position: s.undoRestores, samples: 10},
		{name: "hash", statement: "the hash that moves keep up equals a fresh one", position: s.hashIsFresh, samples: 20},
		{name: "clones", statement: "a clone is the same position, and independent of it", position: s.clonesAreIndependent, samples: 10},
		{name: "repeatable", statement: "the same moves give the same result twice", game: s.isRepeatable},
		{name: "FEN", statement: "a position's FEN reads back as that position", position: s.fenRoundTrips, samples: 20},
		{name: "spellings", statement: "no two moves share a spelling", position: spellingsDiffer, samples: 6},
		{name: "SAN", statement: "a move's SAN reads back as that move", position: sanRoundTrips, samples: 6},
		{name: "coordinates", statement: "a move's coordinates read back as that move", position: coordinatesRoundTrip, samples: 3},
		{name: "PGN", statement: "a game's PGN reads back as that game", game: pgnRoundTrips},
		{name: "outcome", statement: "the outcome agrees with the list of moves", game: outcomeAgrees},
	}
	if s.core.Turns != nil {
		laws = append(laws, law{name: "turns", statement: "each turn has the moves, and the captures en passant, that it should", game: w.turnsFollow})
	}
	if s.symmetry != 0 {
		laws = append(laws, law{name: "symmetry", statement: "the rules treat the two sides alike", game: s.isSymmetric})
	}
	return laws
}

// minus returns the moves of a that b lacks.
func minus(a, b []variant.Move) []variant.Move {
	known := make(map[variant.Move]bool, len(b))
	for _, m := range b {
		known[m] = true
	}
	return slices.DeleteFunc(slices.Clone(a), func(m variant.Move) bool { return known[m] })
}

// someMoves returns the legal moves, or where there are very many, an even spread of them.
func someMoves(p *variant.Position) []variant.Move {
	const most = 200
	legal := p.LegalMoves()
	if len(legal) <= most {
		return legal
	}
	var some []variant.Move
	for i := int(p.Hash() % 7); i < len(legal); i += 1 + 4*len(legal)/most {
		some = append(some, legal[i])
	}
	return some
}

func (w *walker) agreesWithReference(p *variant.Position) error {
	got, want := p.LegalMoves(), w.legalMoves(p)
	if extra, missing := minus(got, want), minus(want, got); len(extra)+len(missing) > 0 {
		return fmt.Errorf("listed but not legal: %v; legal but not listed: %v", names(p, extra), names(p, missing))
	}
	byTarget := map[board.Square][]variant.Move{}
	for _, m := range want {
		byTarget[m.To()] = append(byTarget[m.To()], m)
	}
	for i := int(p.Hash() % 2); i < len(w.squares); i += 1 + len(want)/50 {
		s := w.squares[i]
		if to := p.AppendMovesTo(nil, s); len(to) != len(byTarget[s]) || len(to) > 0 && len(minus(to, byTarget[s])) > 0 {
			return fmt.Errorf("the moves to %v are said to be %v", s, names(p, to))
		}
	}
	var wantPassed board.Set
	if slices.ContainsFunc(want, func(m variant.Move) bool { return m.Is(variant.EnPassant) }) {
		wantPassed = w.passed(p)
	}
	if passed, _ := p.EnPassant(); passed != wantPassed {
		return fmt.Errorf("the en passant squares are {%v}, want {%v}", passed, wantPassed)
	}
	return nil
}

func noDuplicates(p *variant.Position) error {
	legal := p.LegalMoves()
	seen := make(map[variant.Move]bool, len(legal))
	for _, m := range legal {
		if seen[m] {
			return fmt.Errorf("%s is listed twice", name(p, m))
		}
		seen[m] = true
	}
	return nil
}

func (w *walker) keepsRoyalsSafe(p *variant.Position) error {
	royals := p.Royals(p.Turn()).Len()
	for _, m := range someMoves(p) {
		var safe bool
		if peek(p, m, func() { safe = w.safe(p, royals) }); !safe {
			return fmt.Errorf("%s is legal, but leaves a royal piece of %v's in check or destroys it", name(p, m), p.Turn())
		}
	}
	return nil
}

func (w *walker) attacksAgree(p *variant.Position) error {
	for _, side := range []board.Color{board.White, board.Black} {
		want := map[board.Square]board.Set{}
		w.attacks(p, side, false, func(from, to board.Square, _ variant.Kind) { want[to] = want[to].With(from) })
		for _, s := range w.squares {
			if got := p.Attackers(s, side); (got != want[s] || p.Attacked(s, side) != (got.Len() > 0)) && !p.Obstructed(s) {
				return fmt.Errorf("%v's attackers of %v are {%v}, want {%v}", side, s, got, want[s])
			}
		}
	}
	for _, m := range someMoves(p) {
		if m.Is(variant.Capture) && !m.Is(variant.EnPassant) && !p.Attackers(m.To(), p.Turn()).Has(m.From()) && p.Royals(p.Turn().Other()).Has(m.To()) {
			return fmt.Errorf("%s captures a royal piece that it does not attack; lend the move with a marker, or use Builder.Threaten", name(p, m))
		}
	}
	if got, want := p.Checked(), w.checked(p, p.Turn()); got != want || p.InCheck() != (want.Len() > 0) {
		return fmt.Errorf("the pieces in check are {%v} and InCheck is %v, want {%v}", got, p.InCheck(), want)
	}
	return nil
}

func (w *walker) keepsPromises(p *variant.Position) error {
	royals := p.Royals(p.Turn()).Len()
	var err error
	candidates := w.candidates(p)
	for i := 0; i < len(candidates); i += 1 + len(candidates)/200 {
		m := candidates[i]
		var rules []string
		var without []bool
		w.core.Unpromised(p, m, func(rule string) { rules, without = append(rules, rule), append(without, w.safe(p, royals)) })
		for i, rule := range rules {
			peek(p, m, func() {
				if w.safe(p, royals) != without[i] {
					err = fmt.Errorf("the rule %q calls its effect KingSafe, but after %v the mover's safety depends on it", rule, m)
				}
			})
		}
	}
	if err != nil || p.Outcome().Reason != variant.InsufficientMaterial {
		return err
	}
	for _, m := range someMoves(p) {
		var outcome variant.Outcome
		peek(p, m, func() { outcome = p.Outcome() })
		if _, won := outcome.Result.Winner(); won {
			return fmt.Errorf("the material is said to be insufficient, but %s ends the game %v", name(p, m), outcome)
		}
	}
	return nil
}

// A snapshot is all that can be seen of a position.
type snapshot struct {
	FEN       string
	Hash      uint64
	State     []int32
	Obstacles board.Set
	Moves     []variant.Move
	Outcome   variant.Outcome
}

func (s *subject) snapshot(p *variant.Position) snapshot {
	return snapshot{p.FEN(), p.Hash(), s.core.State(p), p.Obstacles(), p.LegalMoves(), p.Outcome()}
}

// differs returns an error that shows how got differs from want, if it does.
func (want snapshot) differs(got snapshot, format string, args ...any) error {
	if want.FEN == got.FEN && want.Hash == got.Hash && want.Outcome == got.Outcome && want.Obstacles == got.Obstacles &&
		slices.Equal(want.State, got.State) && slices.Equal(want.Moves, got.Moves) {
		return nil
	}
	return fmt.Errorf("%s (-want +got):\n%s", fmt.Sprintf(format, args...), cmp.Diff(want, got, CmpOptions()))
}

func (s *subject) undoRestores(p *variant.Position) error {
	before := s.snapshot(p)
	var moves []variant.Move
	some := someMoves(p)
	for i, m := range some {
		peek(p, m, func() {})
		// A full snapshot is slow, so most moves get a quicker look.
		if moves = p.AppendMoves(moves[:0]); i%8 == 0 || i == len(some)-1 || p.Hash() != before.Hash || !slices.Equal(moves, before.Moves) {
			if err := before.differs(s.snapshot(p), "after %v is played and undone", m); err != nil {
				return err
			}
		}
	}
	if p.InCheck() || len(before.Moves) == 0 {
		return nil
	}
	return errors.Join(p.PlayNull(), p.Undo(), before.differs(s.snapshot(p), "after a null move is played and undone"))
}

func (s *subject) hashIsFresh(p *variant.Position) (err error) {
	for _, m := range someMoves(p) {
		peek(p, m, func() {
			if got, want := p.Hash(), s.core.FreshHash(p); got != want {
				err = fmt.Errorf("after %v the hash is %#x, want %#x", m, got, want)
			}
		})
	}
	return err
}

func (s *subject) clonesAreIndependent(p *variant.Position) error {
	before, clone := s.snapshot(p), p.Clone()
	if err := before.differs(s.snapshot(clone), "the clone is not the same"); err != nil {
		return err
	}
	for i, m := range someMoves(p) {
		if i%8 == 0 || m.Is(s.rare|variant.Capture) {
			p.Clone().PlayUnchecked(m)
		}
	}
	return before.differs(s.snapshot(p), "moves played on clones changed the original")
}

func (s *subject) isRepeatable(tr trace) error {
	first, _ := tr.after(len(tr.moves))
	want := s.snapshot(first)
	second, legal := tr.after(len(tr.moves))
	if !legal {
		return errors.New("a move that was legal the first time is not the second")
	}
	return want.differs(s.snapshot(second), "the second game ends otherwise")
}

func outcomeAgrees(tr trace) error {
	g, p := variant.NewGameFrom(tr.start), tr.start.Clone()
	for i := 0; ; i++ {
		outcome, stuck := g.Outcome(), len(p.LegalMoves()) == 0
		switch {
		case p.HasMove(nil) == stuck:
			return fmt.Errorf("HasMove is %v, but there are %d legal moves", p.HasMove(nil), len(p.LegalMoves()))
		case stuck && (!outcome.Decided() || outcome != p.Outcome()):
			return fmt.Errorf("there is no legal move, but the game's outcome is %v and the position's %v", outcome, p.Outcome())
		case outcome.Decided() != (len(g.LegalMoves()) == 0):
			return fmt.Errorf("the outcome is %v, but the game has %d moves", outcome, len(g.LegalMoves()))
		case outcome.Result > variant.Draw || outcome.Decided() != (outcome.Reason != ""):
			return fmt.Errorf("the outcome %v needs both a result and a reason", outcome)
		case outcome.Reason == variant.Checkmate && (!stuck || !p.InCheck()), outcome.Reason == variant.Stalemate && (!stuck || p.InCheck()):
			return fmt.Errorf("the outcome is %v, but there are %d legal moves and InCheck is %v", outcome, len(p.LegalMoves()), p.InCheck())
		case i == len(tr.moves):
			return nil
		}
		if err := errors.Join(g.Replay(tr.moves[i]), p.Play(tr.moves[i])); err != nil {
			return err
		}
	}
}
