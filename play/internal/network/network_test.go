package network

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/fairy/fairy/internal/seeded"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func lookup(t testing.TB, name string) *variant.Variant {
	t.Helper()
	v, err := catalog.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func randomNet(t testing.TB, v *variant.Variant) *Net {
	t.Helper()
	sight, random := SightOf(v), rand.New(rand.NewPCG(1, 2))
	layout, err := NewLayout(v, sight)
	if err != nil {
		t.Fatal(err)
	}
	n := New(layout, NewHeader(v, sight))
	for i := range Width {
		for row := range n.Rows {
			n.Rows[row][i] = int16(random.IntN(61) - 29)
		}
		n.Output[0][i], n.Output[1][i] = int16(random.IntN(255)-MostOutput), int16(random.IntN(255)-MostOutput)
	}
	return n
}

func scoreOf(t *testing.T, n *Net, fen string) int {
	t.Helper()
	p, err := n.Layout.Variant.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return NewAccumulator(n).Correct(p, NewScout(p.Variant()).Activities(p), 0)
}

// formula is the package's own description of an evaluation, in floats and from nothing.
func formula(n *Net, p *variant.Position, base int) float64 {
	all, middle := n.Layout.AppendRows(nil, p, NewScout(p.Variant()).Activities(p))
	output := 0.0
	for i, rows := range [][]uint16{all[:middle], all[middle:]} {
		for unit, weight := range n.Output[i] {
			sum := 0.0
			for _, row := range rows {
				sum += float64(n.Rows[row][unit]) / RowUnit
			}
			output += math.Pow(min(max(sum, 0), 1), 2) * float64(weight) / OutputUnit
		}
	}
	return float64(base) + Centipawns*output
}

func TestSumsThatAreKeptUpAreThoseMadeAnew(t *testing.T) {
	for name := range strings.FieldsSeq("chess crazyhouse 3check atomic transporter conveyor duck shogi horde alice glinski") {
		v, random := lookup(t, name), rand.New(rand.NewPCG(3, 4))
		n, p := randomNet(t, v), v.Start()
		kept := NewAccumulator(n)
		for range 400 {
			if moves := p.LegalMoves(); len(moves) == 0 || random.IntN(5) == 0 {
				_ = p.Undo()
			} else {
				p.PlayUnchecked(moves[random.IntN(len(moves))])
			}
			if random.IntN(3) == 0 {
				continue // as a search does not evaluate every position
			}
			if got, want := kept.Correct(p, NewScout(v).Activities(p), 17), formula(n, p, 17); math.Abs(float64(got)-want) > 1 {
				t.Fatalf("%s: %v is worth %d, want %.1f", name, p, got, want)
			}
		}
	}
}

func TestTheStateOfRulesIsSeenAndImagesLookAlike(t *testing.T) {
	for _, tt := range []struct {
		game, one, other string
		areAlike         bool
	}{
		{"chess", "4k3/8/8/8/8/2N5/1P6/6K1 w", "6k1/1p6/2n5/8/8/8/8/4K3 b", true},
		{"chess", "4k3/8/8/8/8/2N5/1P6/6K1 w", "3k4/8/8/8/8/5N2/6P1/1K6 w", true},
		{"chess", "4k3/8/8/8/8/2N5/1P6/6K1 w", "4k3/8/8/8/8/2N5/1P6/6K1 b", false},
		{"crazyhouse", "4k3/8/8/8/8/8/8/4K3[N] w", "4k3/8/8/8/8/8/8/4K3[NN] w", false},
		{"3check", "4k3/8/8/8/8/8/P7/4K3 w - - 3+3 0 1", "4k3/8/8/8/8/8/P7/4K3 w - - 2+3 0 1", false},
		{"transporter", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 t=a2,e8", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 t=e1,e8", false},
		{"transporter", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 t=a2,e8", "4k3/p7/8/8/8/8/8/4K3 b - - 0 1 t=e1,a7", true},
	} {
		n := randomNet(t, lookup(t, tt.game))
		biases := n.Layout.Biases()
		n.Rows[biases[1]] = n.Rows[biases[0]] // by which alone it tells the sides apart
		if one, other := scoreOf(t, n, tt.one), scoreOf(t, n, tt.other); (one == other) != tt.areAlike {
			t.Errorf("%s: %s is worth %d, and %s %d", tt.game, tt.one, one, tt.other, other)
		}
	}
	if got := SightOf(lookup(t, "horde")).Black; got != "" {
		t.Errorf("the two armies of horde are taken to be alike, by %s", got)
	}
}

func TestEachLoopAgreesWithItsTwin(t *testing.T) {
	const count = 8
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		which := rapid.SliceOf(rapid.Uint16Range(0, count-1))
		gained, lost := which.Draw(t, "gained"), which.Draw(t, "lost")
		rows, floats, weights := make([]Row, count), make([]FloatRow, count), new(Row)
		for i := range Width {
			for r := range count {
				rows[r][i], floats[r][i] = int16(random.Uint32())>>random.IntN(9), float32(random.NormFloat64())
			}
			weights[i] = int16(random.IntN(255) - MostOutput)
		}
		sum, sumInGo, gathered, gatheredInGo, floatsInGo := rows[0], rows[0], floats[0], floats[1], slices.Clone(floats)
		update(&sum, rows, gained, lost)
		updateInGo(&sumInGo, rows, gained, lost)
		Gather(&gathered, floats, gained)
		gatherInGo(&gatheredInGo, floatsInGo, gained)
		Scatter(&gathered, floats, lost)
		scatterInGo(&gatheredInGo, floatsInGo, lost)
		if sum != sumInGo || weigh(&sum, weights) != weighInGo(&sum, weights) || gathered != gatheredInGo || !slices.Equal(floats, floatsInGo) {
			t.Fatal("the twins differ")
		}
	})
}

func TestDeriveGivesTheSlopesOfActivate(t *testing.T) {
	sum, weights := FloatRow{-0.5, 0.25, 2}, FloatRow{1, 4, 3}
	var slopes FloatRow
	output := Activate(&sum, &weights)
	Derive(&sum, &weights, &slopes, 10)
	if output != 3.25 || sum != (FloatRow{0, 20, 0}) || slopes != (FloatRow{0, 0.625, 10}) {
		t.Errorf("the output is %v, and its slopes %v by the sums and %v by the weights", output, sum[:3], slopes[:3])
	}
}

func TestAFileOpensOnlyWholeAndUnderItsRules(t *testing.T) {
	v := lookup(t, "gardner")
	n := randomNet(t, v)
	file := n.Bytes()
	changed := func(change func(*variant.Spec)) *variant.Variant {
		spec := v.Spec()
		change(&spec)
		return variant.MustCompile(spec)
	}
	read, err := Read(bytes.NewReader(file), changed(func(s *variant.Spec) { s.Name = "Renamed" }))
	if err != nil || !cmp.Equal(n.weights(), read.weights()) || !cmp.Equal(n.Header, read.Header) {
		t.Fatalf("it does not come back: %v", err)
	}
	for _, other := range []*variant.Variant{lookup(t, "chess"), changed(func(s *variant.Spec) { s.Pieces[1].Moves = s.Pieces[2].Moves })} {
		if _, err := Read(bytes.NewReader(file), other); !errors.Is(err, variant.ErrOtherRules) {
			t.Errorf("for %v it gives %v", other, err)
		}
	}
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 1
	for _, tt := range []struct {
		data []byte
		want string
	}{
		{nil, "not a network"},
		{[]byte("[Event \"?\"]\n"), "not a network"},
		{[]byte("fairy network 2\n"), `version "2"`},
		{[]byte("fairy network 1"), "damaged"},
		{file[:len(file)-1], "damaged"},
		{flipped, "damaged"},
		{bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n")), "damaged"},
	} {
		if _, err := Read(bytes.NewReader(tt.data), v); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.20q gives %v, want %s", tt.data, err, tt.want)
		}
	}
}

// FuzzRead changes a file's header and weights under a true checksum, which a changed file would never have.
func FuzzRead(f *testing.F) {
	v := lookup(f, "gardner")
	layout := randomNet(f, v).Layout
	f.Add("mirror", true, int16(5), 0)
	f.Add("?", false, int16(-200), 3)
	f.Fuzz(func(t *testing.T, black string, flips bool, weight int16, missing int) {
		n := New(layout, NewHeader(v, Sight{black, flips}))
		n.Output[0][0], n.Rows = weight, n.Rows[min(max(missing, 0), layout.Rows):]
		if read, err := Read(bytes.NewReader(n.Bytes()), v); err == nil {
			if got := NewAccumulator(read).Correct(v.Start(), nil, 9); got != 9 {
				t.Errorf("rows of zeros turn 9 into %d", got)
			}
		}
	})
}
