package rule

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// Alice makes a piece that has moved pass to the same square of the next level, which must be vacant. The
// first level comes after the last. The move must be legal both before and after that.
//
// In castling both pieces pass. A piece that is dropped, or that ends its move where it began, does not.
// What other rules make of the move comes before the passing.
type Alice struct{}

// alice is Alice in one variant.
type alice struct {
	levels    [board.SquareLimit]uint8 // of each square
	royals    [2][]variant.Piece
	next      ray                      // where a piece passes to from each square
	rookFiles [2][2][board.MaxSize]int // where the rook lands, by side, wing and the file where the king does
	exposed   variant.Counter          // 1 after a move that was illegal before the passing, and so 0 in every game

	weighed sync.Once
	simple  bool // see isSimple
}

// Install implements [variant.Rule].
func (Alice) Install(b *variant.Builder) error {
	b.Name("alice")
	g := b.Board()
	if g.Levels < 2 {
		return errors.New("it needs a board of several levels")
	}
	b.Reserve(capturers)
	explain(b, variant.TopicPlay, describeAlice)
	anyPieceCanWin(b)
	a := &alice{exposed: b.Counter(variant.CounterSpec{Name: "check before passing", Max: 1})}
	a.noteCastling(b.Castling())
	for _, pc := range b.Pieces() {
		if t, _ := b.Type(pc); t.Royal {
			a.royals[pc.Color()] = append(a.royals[pc.Color()], pc)
		}
	}
	for s := range g.Squares().All() {
		a.levels[s] = uint8(g.Locate(s).Levels)
		if twin := g.OnLevel(s, (g.Locate(s).Levels+1)%g.Levels); g.Contains(twin) {
			a.next[s] = twin
		}
	}
	b.Effect(variant.Effect{Apply: a.pass, Late: true, Orderly: true, OnlyLanding: true})
	b.Forbid("the same square of the next level must be empty", a.isBlocked)
	b.Forbid("it leaves the king in check on the level where it is made", a.exposesKing)
	return nil
}

func passes(m variant.Move) bool {
	return !m.Piece().IsZero() && m.From() != board.NoSquare && (m.From() != m.To() || m.Is(variant.Castling))
}

func (a *alice) noteCastling(c variant.CastlingSpec) {
	fileOf := func(name string) int {
		s, _ := board.ParseSquare(name + "1") // Compile checks it
		return s.File()
	}
	for _, side := range sides {
		short, long := c.Wings(side)
		for wing, ways := range [2][]variant.Wing{short, long} {
			for _, way := range ways {
				a.rookFiles[side][wing][fileOf(way.King)] = fileOf(way.Rook)
			}
		}
	}
}

// rookLanding returns where a move puts the rook that it castles with.
func (a *alice) rookLanding(m variant.Move) board.Square {
	wing := 0
	if m.CastlingRook().File() < m.From().File() {
		wing = 1
	}
	return board.At(a.rookFiles[m.Piece().Color()][wing][m.To().File()], m.From().Rank())
}

// isBlocked concerns drops too, so that they keep two pieces off the same square of two levels as moves do.
func (a *alice) isBlocked(p *variant.Position, m variant.Move) bool {
	if next := a.next[m.To()%board.SquareLimit]; next != board.NoSquare && isVacant(p, next) && !m.Is(variant.Castling) {
		return false
	}
	isTaken := func(s board.Square) bool { return s == board.NoSquare || s != m.From() && !isVacant(p, s) }
	if m.Piece().IsZero() || m.From() != board.NoSquare && !passes(m) {
		return false
	}
	return isTaken(a.next[m.To()]) || m.Is(variant.Castling) && isTaken(a.next[a.rookLanding(m)])
}

// isSimple reports whether a game has no other rule, and pieces that neither hop nor leave their level. A piece that is
// not royal then screens its king at least as well before the passing as after, and check is no more than an attack.
func (a *alice) isSimple(v *variant.Variant) bool {
	a.weighed.Do(func() {
		spec := v.Spec()
		a.simple = len(spec.Rules) == 1 && spec.Board.Parallel && !slices.ContainsFunc(spec.Pieces, func(t piece.Type) bool {
			return slices.ContainsFunc(t.Moves, func(p piece.Path) bool {
				return !p.IsSimple() || p.Hop != 0 || p.Step.Levels != 0 || p.Turn.Levels != 0
			})
		})
	})
	return a.simple
}

// needsPlaying reports whether only playing a move shows if it is legal before the passing.
func (a *alice) needsPlaying(v *variant.Variant, m variant.Move) bool {
	return passes(m) && (m.Is(variant.Promotion|variant.Castling|variant.EnPassant) || !a.isSimple(v))
}

// anyKingOnLevel reports whether a test holds for a royal piece of the mover's on the level where m is made.
func (a *alice) anyKingOnLevel(p *variant.Position, m variant.Move, holds func(board.Square) bool) bool {
	var buf [8]board.Square
	for _, pc := range a.royals[m.Piece().Color()] {
		for _, king := range p.AppendSquares(buf[:0], pc) {
			if a.levels[king] == a.levels[m.From()] && holds(king) {
				return true
			}
		}
	}
	return false
}

func (a *alice) exposesKing(p *variant.Position, m variant.Move) bool {
	if a.needsPlaying(p.Variant(), m) {
		return a.anyKingOnLevel(p, m, func(board.Square) bool { return true }) && after(p, m, func() bool { return a.exposed.Get(p) > 0 })
	}
	if !p.Variant().IsRoyal(m.Piece()) || !passes(m) {
		return false
	}
	var buf [8]board.Square
	return len(p.AppendAttackers(buf[:0], m.To(), p.Turn().Other(), m.From())) > 0
}

func (a *alice) pass(e *variant.Edit, m variant.Move) {
	if !passes(m) {
		return
	}
	p := e.Position()
	if a.needsPlaying(p.Variant(), m) && a.anyKingOnLevel(p, m, p.CheckedAt) {
		a.exposed.Set(e, 1)
	}
	a.send(e, e.Landing())
	if m.Is(variant.Castling) {
		a.send(e, a.rookLanding(m))
	}
}

func (a *alice) send(e *variant.Edit, from board.Square) {
	if to := a.next[from]; to != board.NoSquare && isVacant(e.Position(), to) {
		e.Move(from, to)
	}
}

func describeAlice(v *variant.Variant) string {
	next := "the other level"
	if levels := v.Board().Levels; levels > 2 {
		next = fmt.Sprintf("the next level, or from %c to A", 'A'+levels-1)
	}
	return prose.Join(
		fmt.Sprintf("A piece that has moved to another square passes at once to the same square of %s. It may make the move only if "+
			"that square is empty.", next),
		prose.If(hasKings(v), "The move must be legal on the level where it is made, and may not leave the side's %s in check on any "+
			"level once the piece has passed.", kingName(v)),
		prose.If(v.Spec().Castling.King != "", "In castling both pieces pass."),
		prose.If(prose.HasEnPassant(v), "A piece that has passed cannot be taken en passant."),
		prose.If(v.Attached(dropsKey{}) != nil, "A piece that is dropped needs that square empty too, but does not pass."))
}
