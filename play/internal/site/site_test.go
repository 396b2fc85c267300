package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/rule"
	"github.com/fairy/fairy/variant/shelf"
)

// do makes a call, and returns its answer as JSON.
func do(ctx context.Context, s *Site, name, body string) ([]byte, error) {
	answer, err := s.Call(ctx, name, []byte(body), func(any) {})
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}

func ask[Out any](t testing.TB, s *Site, name string, in any) (out Out) {
	t.Helper()
	body, _ := json.Marshal(in)
	answer, err := do(t.Context(), s, name, string(body))
	if err == nil {
		err = json.Unmarshal(answer, &out)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return out
}

func TestASearchEndsWithItsRequest(t *testing.T) {
	h := New(Options{ThinkTime: time.Hour, Searches: 1})
	for range 2 { // the second needs the turn that the first had
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		if _, err := do(ctx, h, "think", `{}`); err != nil {
			t.Error(err)
		}
		cancel()
	}
	if !h.searches.TryAcquire(1) {
		t.Fatal("a turn was not given back")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := do(ctx, h, "think", `{}`); !errors.Is(err, ErrBusy) {
		t.Errorf("with no turn to be had: %v", err)
	}
}

func TestAProgramsOwnRule(t *testing.T) {
	var games shelf.Shelf
	spec := variant.Orthodox()
	spec.Name, spec.Rules = "No Edge", []variant.Rule{variant.RuleFunc(func(b *variant.Builder) error {
		b.Describe("Nothing goes to the a-file.")
		b.Forbid("the a-file is closed", func(_ *variant.Position, m variant.Move) bool { return m.To().File() == 0 })
		return nil
	})}
	games.Add(spec)
	h := New(Options{Games: &games})
	if _, err := do(t.Context(), h, "view", `{"play": "b1a3"}`); !strings.Contains(fmt.Sprint(err), "the a-file is closed") {
		t.Errorf("an illegal try gives %v", err)
	}
	if rules := ask[rulesPage](t, h, "rules", subject{Variant: "no-edge"}).Rules; !slices.Contains(rules, "Nothing goes to the a-file.") {
		t.Errorf("the rules are %q", rules)
	}
}

func randomGame(name string, plies int, seed uint64) state {
	v, _ := catalog.Lookup(name)
	g, random := newGame(subject{Variant: name}, v.Start(), false), rand.New(rand.NewPCG(seed, 2))
	for moves := g.LegalMoves(); len(moves) > 0 && len(g.Moves) < plies; moves = g.LegalMoves() {
		_ = g.add(moves[random.IntN(len(moves))])
	}
	return g.state
}

// A pickable is the part of a view that names no square in a typed field, and so reads back on any board.
type pickable struct {
	Shown    struct{ Variant, FEN string }
	SVG      string
	Held     []held
	Gestures []gesture
}

// checkGestures checks that the page has something to pick for each step of each gesture, and that few share a path.
func checkGestures(t *testing.T, got pickable) {
	t.Helper()
	isMissing := func(pick string) bool {
		isHeld := slices.ContainsFunc(got.Held, func(h held) bool { return pocketPick(h.Piece) == pick })
		return !isHeld && !strings.Contains(got.SVG, `data-cell="`+pick+`"`)
	}
	sharing := map[string]int{}
	for _, g := range got.Gestures {
		picks := slices.Concat(g.Paths...)
		if len(picks) == 0 && !g.Button && !g.Pass || slices.ContainsFunc(picks, isMissing) {
			t.Errorf("%s: %+v cannot be picked in %s", got.Shown.Variant, g, got.Shown.FEN)
		}
		path := strings.Join(picks, " ")
		sharing[path]++
		if path != "" && sharing[path] == 16 {
			t.Errorf("%s: too many moves share %s in %s", got.Shown.Variant, path, got.Shown.FEN)
		}
	}
}

func TestEveryMoveOfEveryGameCanBePicked(t *testing.T) {
	h := New(Options{})
	for i, entry := range catalog.Entries() {
		if testing.Short() && i%10 != 0 {
			continue
		}
		played := randomGame(entry.Name, 40, 1)
		for _, at := range []int{0, len(played.Moves) * 2 / 3} {
			got := ask[pickable](t, h, "view", viewing{Game: played, At: &at})
			if !slices.ContainsFunc(got.Gestures, func(g gesture) bool { return g.Move == played.Moves[at] }) {
				t.Errorf("%s: %s is not offered in %s", entry.Name, played.Moves[at], got.Shown.FEN)
			}
			checkGestures(t, got)
		}
		v, _ := catalog.Lookup(entry.Name)
		back := ask[imported](t, h, "import", importing{PGN: []byte(ask[string](t, h, "export", played))})
		ask[pickable](t, h, "view", viewing{Game: back.Game})
		if diff := cmp.Diff(played.Moves, back.Game.Moves); diff != "" || (back.Game.FEN != "") != (v.Starts() > 1) {
			t.Errorf("%s, through PGN: %s %s", entry.Name, back.Game.FEN, diff)
		}
	}
}

func TestANewGameIsShuffledOnce(t *testing.T) {
	h, starts := New(Options{}), map[string]bool{}
	for range 8 {
		first := ask[view](t, h, "view", viewing{Game: state{subject: subject{Variant: "chess960"}}})
		if again := ask[view](t, h, "view", viewing{Game: first.Game}); again.Shown.FEN != first.Shown.FEN {
			t.Errorf("the game began as %s, and reloads as %s", first.Shown.FEN, again.Shown.FEN)
		}
		starts[first.Shown.FEN] = true
	}
	if len(starts) < 2 {
		t.Errorf("eight new games all begin in %v", starts)
	}
}

func TestRecordsOpenUnderTheirOwnRules(t *testing.T) {
	const source = `{"name": "Crazyhouse", "base": "crazyhouse", "rules": ["explosions"]}`
	h, atomic := New(Options{}), subject{Variant: "atomic"}
	moves := []string{"e2e4", "d7d5", "e4d5"}
	for _, played := range []subject{{Source: source}, {Variant: "chess"}, {Variant: "crazyhouse"}} {
		game := state{subject: played, Moves: moves}
		back := ask[imported](t, h, "import", importing{atomic, []byte(ask[string](t, h, "export", game))})
		want, got := ask[view](t, h, "view", viewing{Game: game}), ask[view](t, h, "view", viewing{Game: back.Game})
		if got.Shown.FEN != want.Shown.FEN {
			t.Errorf("%v comes back as %s, want %s", played, got.Shown.FEN, want.Shown.FEN)
		}
	}
	if back := ask[imported](t, h, "import", importing{atomic, []byte("1. e4 d5")}); !strings.Contains(back.Note, "read as Atomic") {
		t.Errorf("the note on bare moves is %q", back.Note)
	}
}

func TestALinkDoesNotOpenUnderEditedRules(t *testing.T) {
	serving := func(rules ...variant.Rule) *Site {
		var games shelf.Shelf
		spec := variant.Orthodox()
		spec.Name, spec.Rules = "Mine", rules
		games.Add(spec)
		return New(Options{Games: &games})
	}
	link := ask[view](t, serving(), "view", viewing{Game: state{Moves: []string{"e2e4", "d7d5", "e4d5"}}}).Game
	if _, err := serving().replay(t.Context(), link); err != nil {
		t.Error(err)
	}
	if _, err := serving(rule.Explosions{}).replay(t.Context(), link); !errors.Is(err, variant.ErrOtherRules) {
		t.Errorf("under other rules: %v", err)
	}
}

func BenchmarkMoveAtPly300(b *testing.B) {
	h, played := New(Options{}), state{}
	for seed := uint64(0); len(played.Moves) <= 300; seed++ {
		played = randomGame("conveyor", 301, seed)
	}
	in := viewing{Game: played, action: action{Play: played.Moves[300]}}
	in.Game.Moves = played.Moves[:300]
	for b.Loop() {
		ask[json.RawMessage](b, h, "view", in)
	}
}

func TestEveryCallTakesItsTurn(t *testing.T) {
	h := New(Options{Searches: 1})
	if !h.searches.TryAcquire(1) || !h.chores.TryAcquire(1) {
		t.Fatal("there is no turn")
	}
	for name := range h.calls {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		if _, err := do(ctx, h, name, `{}`); !errors.Is(err, ErrBusy) {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
	}
}

func TestTheBoardGivesOnlyAReasonThatTheRecordHas(t *testing.T) {
	h := New(Options{})
	for text, want := range map[string]string{
		"1. e4 1-0": "White wins: the record does not say why.",
		"[Termination \"resignation\"]\n\n1. e4 1-0": "White wins: resignation.",
	} {
		opened := ask[imported](t, h, "import", importing{PGN: []byte(text)})
		if got := ask[struct{ Ending string }](t, h, "view", viewing{Game: opened.Game}).Ending; got != want {
			t.Errorf("%q ends %q, want %q", text, got, want)
		}
	}
}
