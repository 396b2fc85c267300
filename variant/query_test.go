package variant_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/varianttest"
)

func TestMovesOfAKind(t *testing.T) {
	p := position(t, chess, "r3k3/1P6/8/3pP3/8/2N5/8/4K2R w K d6")
	var got []string
	buf := p.AppendMovesOf(nil, variant.Capture|variant.Promotion)
	for _, m := range buf {
		got = append(got, m.String())
	}
	slices.Sort(got)
	if diff := cmp.Diff(strings.Fields("b7a8b b7a8n b7a8q b7a8r b7b8b b7b8n b7b8q b7b8r c3d5 e5d6"), got); diff != "" {
		t.Error(diff)
	}
	if allocs := testing.AllocsPerRun(5, func() { buf = p.AppendMovesOf(buf[:0], variant.Capture|variant.Promotion) }); allocs > 0 {
		t.Errorf("it allocates %v times", allocs)
	}
}

func TestWhatAMoveDoes(t *testing.T) {
	for _, tt := range []struct {
		game, fen, move, changes string
		check                    bool
	}{
		{"chess", "5k2/8/8/8/8/8/8/4K2R w K", "O-O", "e1-h1", true},
		{"chess", "8/8/8/R2pP2k/8/8/8/4K3 w - d6", "exd6", "d5 d6 e5", true},
		{"atomic", "k7/8/2pn4/3p4/8/8/8/3R3K w", "Rxd5", "d1 d5 d6", false},
		{"transporter", "8/8/8/8/8/k7/1N6/4K3 w - - 0 1 t=c1,h8", "Tb2", "", true},
	} {
		p := position(t, lookup(t, tt.game), tt.fen)
		if m := move(t, p, tt.move); p.Changes(m) != board.MustSet(tt.changes) || p.GivesCheck(m) != tt.check {
			t.Errorf("%s changes %v, and gives check: %v", tt.move, p.Changes(m), p.GivesCheck(m))
		}
	}
	p, foreign := chess.Start(), move(t, position(t, chess, "k7/8/8/8/8/8/8/KQ6 w"), "Qb7")
	if p.GivesCheck(foreign) || p.Changes(foreign).Len() > 0 || p.FEN() != chess.Start().FEN() {
		t.Error("a move of another position has an effect")
	}
}

func TestAppendAttackers(t *testing.T) {
	p, d5 := position(t, chess, "k7/8/8/3p4/4P3/5B2/3R4/K2Q4 w"), board.MustSquare("d5")
	for lifted, want := range map[string]string{"": "d2 e4", "e4": "d2 f3", "e4 d2 f3": "d1"} {
		if got := p.AppendAttackers(nil, d5, board.White,
			slices.Collect(board.MustSet(lifted).All())...); board.SetOf(got...) != board.MustSet(want) {
			t.Errorf("without {%s} the attackers are %v, want %s", lifted, got, want)
		}
	}
}

func TestPieceQueries(t *testing.T) {
	for i, pc := range chess.Pieces() {
		if chess.Index(pc) != i || chess.IsRoyal(pc) != (pc.Symbol() == "K") || chess.IsPawn(pc) != (pc.Symbol() == "P") {
			t.Errorf("%v is wrong", pc)
		}
	}
	if i := chess.Index(variant.NewPiece(board.White, "X")); i != -1 {
		t.Errorf("a stranger has the index %d", i)
	}
	pawn := variant.NewPiece(board.White, "P")
	changed, _ := chess.Type(pawn)
	changed.Moves[0].Limit, changed.Start.Ranks[0] = 7, 7
	if again, _ := chess.Type(pawn); !cmp.Equal(again, piece.Pawn()) {
		t.Error("changing a type changed the variant")
	}
	if allocs := testing.AllocsPerRun(5, func() { chess.Type(pawn) }); allocs > 3 {
		t.Errorf("Type allocates %v times", allocs)
	}
}

func TestPositionCarriesItsHistory(t *testing.T) {
	g := varianttest.Given(t, chess, "").Play(shuffle(3)...).Game()
	p := g.PositionWithHistory()
	if g.Repetitions() != 4 || p.Repetitions() != 4 || g.Position().Repetitions() != 1 || p.LastMove() != g.LastMove() {
		t.Errorf("the game has %d repetitions, and its position %d", g.Repetitions(), p.Repetitions())
	}
	for _, text := range shuffle(1) {
		p.PlayUnchecked(move(t, p, text))
	}
	if p.Outcome().Reason != variant.FivefoldRepetition || g.Outcome().Decided() {
		t.Errorf("the outcome is %v", p.Outcome())
	}
	for range 6 {
		_ = p.Undo()
	}
	p.PlayUnchecked(move(t, p, "e4"))
	if p.Outcome().Decided() || p.Repetitions() != 1 {
		t.Errorf("on another line the outcome is %v", p.Outcome())
	}
	// The first position differs from its successors by a legal capture en passant.
	g = varianttest.Given(t, chess, "4k3/8/8/8/3p4/8/4P3/4K3 w").Play("e4", "Kd8", "Kd1", "Ke8", "Ke1", "Kd8", "Kd1", "Ke8", "Ke1").Game()
	if n := g.PositionWithHistory().Repetitions(); n != 2 {
		t.Errorf("the position has occurred %d times, want 2", n)
	}
}

func TestCause(t *testing.T) {
	for reason, want := range map[string]variant.Cause{
		variant.Checkmate: variant.ByCheckmate, variant.Stalemate: variant.ByStalemate, variant.InsufficientMaterial: variant.ByMaterial,
		variant.ThreefoldRepetition: variant.ByRepetition,
		variant.SeventyFiveMoves:    variant.ByMoveCount,
		variant.Resignation:         variant.ByResignation, variant.Agreement: variant.ByAgreement,
		variant.TimeForfeit: variant.ByTime, "illegal moves": variant.ByOther,
	} {
		if got := (variant.Outcome{Result: variant.Draw, Reason: reason}).Cause(); got != want {
			t.Errorf("%q is by %v, want %v", reason, got, want)
		}
	}
	const want = "none move count Capture|Promotion Alive disc"
	if got := fmt.Sprint(variant.Outcome{}.Cause(), variant.ByMoveCount, variant.Capture|variant.Promotion, variant.Alive,
		variant.MarkDisc); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestActivity(t *testing.T) {
	wide := variant.Orthodox()
	wide.Board.Files, wide.Setup, wide.Castling = 9, "4k4/9/9/9/9/9/9/4K4", variant.CastlingSpec{}
	for v, fen := range map[*variant.Variant]string{
		chess: "6k1/8/8/8/8/8/P7/KN3R1b w", variant.MustCompile(wide): "6k2/9/9/9/9/9/P8/KN3R1b1 w",
	} {
		var got []string
		p := position(t, v, fen)
		for _, a := range p.AppendThreats(p.AppendActivity(nil, board.White)) {
			if a.Piece.Color() == board.White && !v.IsPawn(a.Piece) {
				got = append(got, fmt.Sprint(a.Piece, a.Square, a.Moves, a.Pressure))
			}
		}
		if diff := cmp.Diff(slices.Repeat([]string{"K a1 1 0", "N b1 3 0", "R f1 12 2"}, 2), got); diff != "" {
			t.Error(fen, diff)
		}
	}
}

func TestActivityTellsOfThreatsAndChecks(t *testing.T) {
	spec := variant.Orthodox()
	spec.Board.Ranks, spec.Setup, spec.Castling = 9, "4k3/8/8/8/8/8/8/8/4K3", variant.CastlingSpec{}
	tall := variant.MustCompile(spec) // which has no masks
	symbols := func(types uint64) (text string) {
		for i, kind := range spec.Pieces {
			text += strings.Repeat(kind.Symbol, int(types>>i&1))
		}
		return text
	}
	for _, tt := range []struct{ fen, square, want string }{
		{"7k/8/2p5/1n1r4/8/2N5/8/K7 w", "c3", "check 0, guarded RN, loose "},
		{"7k/8/8/1n1b4/2P5/8/8/K7 b", "c4", "check 0, guarded , loose BN"},
		{"7k/8/8/8/8/8/8/KR6 w", "b1", "check 3, guarded , loose "},
		{"r6k/7p/8/8/8/8/8/1R5K w", "b1", "check 1, guarded , loose "},
		{"r6k/7p/8/8/8/6B1/8/1R5K w", "b1", "check 2, guarded , loose "},
		{"r6k/7p/8/8/8/6B1/8/1R5K w", "g3", "check 3, guarded , loose "},
		{"8/8/8/7k/8/6P1/8/K7 w", "g3", "check 1, guarded , loose "},
		{"6rk/6pp/8/8/8/8/8/K7 w", "-", "check 3, guarded , loose "}, // a knight in hand, for f7
		{"5r1k/6pp/8/8/8/8/8/K7 w", "-", "check 1, guarded , loose "},
	} {
		for v, fen := range map[*variant.Variant]string{chess: tt.fen, tall: "8/" + tt.fen} {
			got := "nothing"
			knight := v.Pieces()[slices.IndexFunc(v.Pieces(), func(pc variant.Piece) bool { return pc.String() == "N" })]
			for _, a := range position(t, v, fen).AppendThreats(nil, knight) {
				if a.Square.String() == tt.square {
					got = fmt.Sprintf("check %d, guarded %s, loose %s", a.Check, symbols(a.Guarded), symbols(a.Loose))
				}
			}
			if got != tt.want {
				t.Errorf("%s, on %s: %s; want %s", fen, tt.square, got, tt.want)
			}
		}
	}
}

func TestVictims(t *testing.T) {
	for _, tt := range []struct{ game, fen, move, want string }{
		{"chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "p on d5"},
		{"chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e6", ""},
		{"atomic", "k7/8/2pn4/3q4/8/8/8/3R3K w", "Rxd5", "q on d5"},
	} {
		p := position(t, lookup(t, tt.game), tt.fen)
		m, got, n := move(t, p, tt.move), "", 0
		for s, pc := range p.Victims(m) {
			got += fmt.Sprintf("%v on %v", pc, s)
		}
		allocs := testing.AllocsPerRun(1, func() {
			for range p.Victims(m) {
				n++
			}
		})
		if got != tt.want || allocs > 0 {
			t.Errorf("%s takes %q with %v allocations, want %q", tt.move, got, allocs, tt.want)
		}
	}
}

func TestKeysTellPositionsApart(t *testing.T) {
	chess := variant.MustCompile(variant.Orthodox())
	keyOf := func(fen string, ask func(*variant.Position)) string {
		p, err := chess.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		ask(p)
		return string(p.AppendKey(nil))
	}
	nothing, clock := func(*variant.Position) {}, func(p *variant.Position) { p.HalfmoveClock() }
	const placement = "r3k3/8/8/8/3pP3/8/8/4K3"
	seen := map[string]string{}
	for _, fen := range []string{placement + " b", placement + " w", placement + " b q", placement + " b - e3", "n3k3/8/8/8/3pP3/8/8/4K3 b"} {
		if other, ok := seen[keyOf(fen, nothing)]; ok {
			t.Errorf("%s and %s have one key", fen, other)
		}
		seen[keyOf(fen, nothing)] = fen
	}
	if keyOf(placement+" b - - 0 1", nothing) != keyOf(placement+" b - - 7 9", nothing) {
		t.Error("the clocks count, though nobody has asked for them")
	}
	if keyOf(placement+" b - - 0 9", clock) == keyOf(placement+" b - - 7 9", clock) {
		t.Error("the clock does not count, though it was asked for")
	}
}

func TestArrangeIsRearrangeInPlace(t *testing.T) {
	p := variant.MustCompile(variant.Orthodox()).Start()
	at, queen := board.MustSquare("f7"), variant.NewPiece(board.White, "Q")
	put := func(e *variant.Edit) { e.Put(at, queen) }
	want, err := p.Rearrange(board.Black, put)
	if err != nil {
		t.Fatal(err)
	}
	if p.Arrange(board.White, put) {
		t.Error("White is to move, with Black in check")
	}
	if !p.Arrange(board.Black, nil) || p.FEN() != want.FEN() || p.Hash() != want.Hash() {
		t.Errorf("got %v, want %v", p, want)
	}
	if n := testing.AllocsPerRun(10, func() { p.Arrange(board.White, put) }); n > 0 {
		t.Errorf("it allocates %v times", n)
	}
}
