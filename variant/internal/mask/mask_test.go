package mask

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/program"
	"github.com/fairy/fairy/variant/internal/trace"
)

var chessboard = grid.New(board.MustSet("a1-h8"))

func origins(pc code.Piece, betza string) []program.Origin {
	tracer := trace.New(board.Geometry{Files: 8, Ranks: 8})
	courses := tracer.Courses(piece.MustBetza(betza), trace.Mover{Start: board.MustSet("a2-h2")})
	var b program.Builder
	var all []program.Origin
	for _, s := range chessboard.All() {
		tracer.MoveTo(s)
		steps, _ := b.Build(s, tracer.Routes(courses), nil)
		all = append(all, program.Origin{Steps: slices.Clone(steps), Base: code.NewMove(pc, s, board.NoSquare)})
	}
	return all
}

func word(squares string) (w uint64) {
	for s := range board.MustSet(squares).All() {
		w |= chessboard.Bit(s)
	}
	return w
}

func TestTargets(t *testing.T) {
	own, enemy := word("d4 d6 b2"), word("b4 f6 e6")
	for betza, want := range map[string]string{"R": "b4 c4 e4-h4 d1-d3 d5", "mBcN": "c3 e5 c5 b6 a7 e3 f2 g1 e6"} {
		row, exact := NewRow(&chessboard, origins(0, betza))
		if got := row[27].Targets(own|enemy, enemy); !exact || got != word(want) {
			t.Errorf("%s on d4 goes to %#x, want %s", betza, got, want)
		}
	}
	if row, exact := NewRow(&chessboard, origins(0, "gQ")); exact || row[27].Stepped != word("d4") {
		t.Error("a hopper is not left to its steps")
	}
}

func TestKernelChoosesASwarm(t *testing.T) {
	pawn, rook, king := code.NewPiece(board.White, "P"), code.NewPiece(board.White, "R"), code.NewPiece(board.Black, "K")
	var table program.Table
	table[pawn], table[rook], table[king] = origins(pawn, "fmWfcFifmR2"), origins(rook, "R"), origins(king, "K")
	var counts [code.PieceLimit]int
	counts[pawn], counts[rook] = 8, 9
	k := New(&chessboard, &table, &counts)
	var reached uint64
	for s := k.Swarms[board.White].Quiets; s != nil; s = s.Next {
		reached |= s.Targets(word("a2 b2 c3")) & s.Unblocked(^word("b3"))
	}
	if k.Swarms[board.White].Piece != pawn || reached != word("a3 a4 c4") {
		t.Errorf("the swarm is %q, and goes to %#x", k.Swarms[board.White].Piece.Symbol(), reached)
	}
	k.AddGuard(king, 63, 0, func(ordinal int) *grid.ClassSets { return &grid.ClassSets{1: 1 << (ordinal - 8)} })
	if g := k.Origins[king][63].Guard; g.Wanted != word("g7-h8") || g.Foes[1] != word("g6-h7") {
		t.Errorf("the king on h8 wants %#x, and fears %#x", g.Wanted, g.Foes[1])
	}
}

// On ranks that wrap, a ray can fall from above the piece, and must not be paired with one that rises below it.
func TestRaysOverAWrappedEdge(t *testing.T) {
	tracer := trace.New(board.Geometry{Files: 8, Ranks: 8, WrapRanks: true})
	courses := tracer.Courses(piece.MustBetza("vR3"), trace.Mover{})
	var b program.Builder
	a1 := board.MustSquare("a1")
	tracer.MoveTo(a1)
	steps, _ := b.Build(a1, tracer.Routes(courses), nil)
	o, exact := newOrigin(&chessboard, program.Origin{Steps: steps})
	if got := o.Targets(word("a1 a3 a7"), word("a3 a7")); !exact || got != word("a2 a3 a8 a7") {
		t.Errorf("goes to %#x; exact is %v", got, exact)
	}
}

func TestHerdStridesIntoTheNextWord(t *testing.T) {
	shape := board.Geometry{Files: 10, Ranks: 10}
	g, tracer := grid.New(shape.Squares()), trace.New(shape)
	courses := tracer.Courses(piece.MustBetza("fmWfcF"), trace.Mover{})
	var b program.Builder
	var all []program.Origin
	for _, s := range g.All() {
		tracer.MoveTo(s)
		steps, _ := b.Build(s, tracer.Routes(courses), nil)
		all = append(all, program.Origin{Steps: slices.Clone(steps), Base: code.NewMove(0, s, board.NoSquare)})
	}
	var enemy grid.Bitset
	enemy.Add(g.Ordinal(board.MustSquare("j7"))) // the first word ends on d7
	h, ok := NewHerd(&g, 0, all)
	var captures []string
	for s := h.Captures; s != nil; s = s.Next {
		for set := s.From & s.Ahead(&enemy); set != 0; set &= set - 1 {
			m := s.Moves[bits.TrailingZeros64(set)]
			captures = append(captures, m.From().String()+m.To().String())
		}
	}
	if !ok || !slices.Equal(captures, []string{"i6j7"}) {
		t.Errorf("a pawn takes on j7 by %v; ok is %v", captures, ok)
	}
}
