package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

// haste is won by the first side to move pawns twelve times, of which the untrained evaluation knows nothing.
var haste = func() *variant.Variant {
	var games shelf.Shelf
	must(games.Load("haste.json", strings.NewReader(`{"name": "Haste", "base": "chess", "rules": [{"rule": "script", "name": "haste",
		"says": "A twelfth move of a pawn wins.", "state": [{"counter": "pushes", "max": 12}],
		"clauses": [{"after": "piece == P", "do": ["set(pushes, pushes + 1)"]}, {"win": "pushes >= 12", "reason": "haste"}]}]}`)))
	return must(games.Lookup("Haste"))
}()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func play(t testing.TB, o Options) []byte {
	t.Helper()
	o.Nodes, o.Threads = 20, 1
	if err := Play(t.Context(), haste, &o); err != nil {
		t.Fatal(err)
	}
	return must(os.ReadFile(o.PGN))
}

func gamesOf(file []byte) []string {
	return slices.Sorted(slices.Values(strings.Split(string(file), eventTag)[1:]))
}

func TestANetworkLearnsARuleThatTheEvaluationMisses(t *testing.T) {
	o := must(withDefaults(haste, &Options{Nodes: 20, Threads: 1}))
	untrained, data := must(readOrBegin(haste, "")), new(dataset)
	meet := func(first *engine.Network, seed uint64, games int) (low float64) {
		a := &arena{v: haste, options: o, players: [2]*engine.Network{first}, layout: untrained.Layout, seed: seed}
		a.next = func(n int) (plays, goesOn bool) { return true, n < games }
		scores := must(a.run(t.Context(), func(g *game) error {
			data.add(g.samples)
			return nil
		}))
		_, low, _ = scores.Share()
		return low
	}
	meet(nil, 1, 300)
	learned := newFitter(untrained, o).fit(t.Context(), data, time.Hour, func() {})
	if low := meet(forEngine(learned), 2, 100); low <= 0.5 {
		t.Errorf("its score may be as low as %.2f", low)
	}
}

func TestOnlyANetworkThatWinsIsKept(t *testing.T) {
	file := filepath.Join(t.TempDir(), "haste.net")
	tr := must(newTraining(t.Context(), haste, must(withDefaults(haste, &Options{Nodes: 20, Threads: 1, File: file}))))
	twin := network.New(tr.best.Layout, tr.best.Header)
	twin.Rows[0][0] = 1 // which no output weighs
	untrained := tr.best.Checksum()
	if err := tr.challenge(t.Context(), twin, time.Now().Add(20*time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if saved := must(readOrBegin(haste, file)); saved.Checksum() != untrained || saved.Header.Rounds != 1 || saved.Header.Kept != 0 {
		t.Errorf("the file has %+v", saved.Header)
	}
}

func TestTargetsLeanTowardsTheResult(t *testing.T) {
	g := &game{scores: []engine.Score{0, 0, 0}, result: variant.Win(board.White)}
	got := targetsOf(g, []board.Color{board.White, board.Black, board.Black})
	if diff := cmp.Diff([]float64{0.5 + 0.343/2, 0.5 - 0.49/2, 0.5 - 0.7/2}, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
	g = &game{scores: []engine.Score{-network.Centipawns}}
	if got := targetsOf(g, []board.Color{board.Black}); math.Abs(got[0]-1/(1+math.E)) > 1e-9 {
		t.Errorf("an unfinished game gives %v", got)
	}
}

func TestShardsAndAKilledRunGiveTheGamesOfAWholeOne(t *testing.T) {
	path := func() string { return filepath.Join(t.TempDir(), "games.pgn") }
	whole := play(t, Options{PGN: path(), Games: 7})
	parts := slices.Concat(play(t, Options{PGN: path(), Games: 7, Shard: 1, Shards: 2}), play(t, Options{PGN: path(), Games: 7, Shard: 2, Shards: 2}))
	if diff := cmp.Diff(gamesOf(whole), gamesOf(parts)); diff != "" || len(gamesOf(whole)) != 7 {
		t.Errorf("the shards differ: %s", diff)
	}
	for _, cut := range []int{3, len(whole) / 3, len(whole) / 2, len(whole) - 1, len(whole)} {
		file := path()
		must(0, os.WriteFile(file, whole[:cut], 0o600))
		if diff := cmp.Diff(string(whole), string(play(t, Options{PGN: file, Games: 7}))); diff != "" {
			t.Errorf("after a kill at byte %d: %s", cut, diff)
		}
	}
}

func TestARunGoesOnFromItsFilesAndLearnsFromOthers(t *testing.T) {
	dir := t.TempDir()
	o := Options{File: filepath.Join(dir, "haste.net"), From: []string{filepath.Join(dir, "shard.pgn")}, Nodes: 20, Time: time.Hour}
	play(t, Options{PGN: o.From[0], Games: 4})
	ctx, interrupt := context.WithCancel(t.Context())
	o.Progress = func(work string, _, _ int) {
		if work == "self-play, 10 games" {
			interrupt()
		}
	}
	result, err := Run(ctx, haste, &o)
	if !errors.Is(err, context.Canceled) || result.Network.String() != must(engine.LoadNetwork(o.File, haste)).String() {
		t.Fatalf("an interrupted run gives %+v and %v", result, err)
	}
	o.PGN, o.From, o.Progress = o.File+".pgn", append(o.From, o.From[0]), nil
	again := must(newTraining(t.Context(), haste, must(withDefaults(haste, &o))))
	must(0, again.log.close())
	if own := len(gamesOf(must(os.ReadFile(o.PGN)))); own < 6 || again.data.games != own+4 {
		t.Errorf("it goes on with %d games, and its own file has %d", again.data.games, own)
	}
}

func TestFurtherGamesAreNotIgnoredForLackOfTime(t *testing.T) {
	dir := t.TempDir()
	o := Options{File: filepath.Join(dir, "haste.net"), From: []string{filepath.Join(dir, "shard.pgn")}, Time: time.Minute}
	games := play(t, Options{PGN: o.From[0], Games: 1})
	must(0, os.WriteFile(o.From[0], append([]byte("\uFEFF"), games...), 0o600)) // as some editors save it
	spent := must(readOrBegin(haste, ""))
	spent.Header.Seconds = 120
	must(0, os.WriteFile(o.File, spent.Bytes(), 0o600))
	if _, err := Run(t.Context(), haste, &o); err == nil || !strings.Contains(err.Error(), "leaves no time") {
		t.Errorf("got %v, want to be told that the time is spent", err)
	}
}

func TestAFileOfSomethingElseIsRefusedAndLeftAlone(t *testing.T) {
	chess, file := variant.MustCompile(variant.Orthodox()), filepath.Join(t.TempDir(), "file")
	games, net := play(t, Options{PGN: file, Games: 1}), must(readOrBegin(haste, "")).Bytes()
	for _, tt := range []struct {
		data    []byte
		options Options
		want    string
	}{
		{games, Options{PGN: file}, "other rules"},
		{[]byte("1. e4 e5 *\n"), Options{PGN: file}, "not a game of a training"},
		{games, Options{From: []string{file}}, "other rules"},
		{games, Options{File: file}, "not a network"},
		{net, Options{File: file}, `"Haste"`},
		{nil, Options{Nodes: -1}, "below 0"},
		{nil, Options{Shard: 3, Shards: 2}, "no shard 3 of 2"},
	} {
		must(0, os.WriteFile(file, tt.data, 0o600))
		_, err := Run(t.Context(), chess, &tt.options)
		if err == nil || !strings.Contains(err.Error(), tt.want) || !bytes.Equal(must(os.ReadFile(file)), tt.data) {
			t.Errorf("%+v gives %v, want %s, and the file as it was", tt.options, err, tt.want)
		}
	}
}

func FuzzGames(f *testing.F) {
	games := play(f, Options{PGN: filepath.Join(f.TempDir(), "games.pgn"), Games: 2})
	f.Add(games)
	f.Add(bytes.ReplaceAll(games, []byte("\n"), []byte("\r\n")))
	reader := newSampler(must(readOrBegin(haste, "")).Layout)
	f.Fuzz(func(t *testing.T, file []byte) {
		_, _ = scanGames(t.Context(), bytes.NewReader(file), haste, func(g *game) {
			for _, p := range reader.samplesOf(g).all {
				if !(p.target >= 0 && p.target <= 1) {
					t.Fatalf("a position is worth %v", p.target)
				}
			}
		})
	})
}
