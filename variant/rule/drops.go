package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// Drops put each piece that a move captures into the captor's pocket, from which
// it can be dropped on an empty square instead of a move, as in "N@f3".
//
// A piece whose symbol is +X comes back as X. None may be dropped where it would
// have to promote, nor a pawn on its first rank. A royal piece is lost for good,
// as is one of a type that the captor's side lacks, or that a side effect destroys.
//
// FEN has the pockets after the pieces, as in "[Qn]". They are also read as a
// further rank, and may be left out when empty. Where pieces promote to +X, as in
// shogi, SFEN is read too.
type Drops struct {
	// Demote, unless empty, is the symbol that a promoted piece comes back as.
	// FEN then marks promoted pieces, as in "Q~".
	Demote string

	// OnePerFile are the symbols of pieces that may not be dropped on a file where
	// their side has one already.
	OnePerFile []string

	// NoMate are the symbols of pieces that may not be dropped to give mate.
	NoMate []string
}

// MaxPocket is the most pieces of one type that a pocket holds.
const MaxPocket = 999

// drops are Drops in one variant.
type drops struct {
	Drops
	kind     variant.Kind
	promoted variant.Flag
	pockets  [2][]pocket
	ranks    int
	sfen     bool // text may be SFEN
}

// A pocket holds one kind of piece.
type pocket struct {
	piece      variant.Piece
	count      variant.Counter
	squares    []board.Square // where it may be dropped
	onePerFile bool
}

type dropsKey struct{}

// Install implements [variant.Rule].
func (r Drops) Install(b *variant.Builder) error {
	b.Name("drops")
	b.Reserve("the pockets")
	b.Need(slices.Concat(r.OnePerFile, r.NoMate)...)
	d := &drops{Drops: r, kind: b.Kind(variant.KindSpec{Name: "drop"}), ranks: b.Board().Ranks}
	for _, pc := range b.Pieces() {
		d.addPocket(b, pc)
		d.sfen = d.sfen || r.Demote == "" && strings.HasPrefix(pc.Symbol(), "+")
	}
	if r.Demote != "" {
		d.promoted = b.Flag(variant.FlagSpec{Name: "promoted", Suffix: "~", OnPromotion: true})
	}
	b.AddMoves(d.addMoves)
	b.Effect(variant.Effect{On: d.kind | variant.Capture, Apply: d.apply, KingSafe: true})
	if len(r.NoMate) > 0 {
		b.Forbid("that piece may not be dropped to give mate", d.mates)
	}
	b.Material(d.material)
	b.SideMaterial(func(*variant.Position, board.Color) variant.Verdict { return variant.Alive }) // it may take what the other has
	b.Dialect(variant.Dialect{Read: d.read, Write: d.write})
	b.Marks(d.marks)
	b.Attach(dropsKey{}, d)
	if r.Demote != "" && d.pocketFor(variant.NewPiece(board.White, r.Demote)) == nil && d.pocketFor(variant.NewPiece(board.Black, r.Demote)) == nil {
		return fmt.Errorf("no piece that can be in a pocket has the symbol %.20q", r.Demote)
	}
	return nil
}

// InPocket returns how many of a piece its side has ready to drop. It is 0 if the
// position's variant has no [Drops].
func InPocket(p *variant.Position, pc variant.Piece) int {
	if d, ok := p.Variant().Attached(dropsKey{}).(*drops); ok && d.pocketFor(pc) != nil {
		return d.pocketFor(pc).count.Get(p)
	}
	return 0
}

func (d *drops) addPocket(b *variant.Builder, pc variant.Piece) {
	t, _ := b.Type(pc)
	if t.Royal || strings.HasPrefix(t.Symbol, "+") {
		return
	}
	g, side := b.Board(), pc.Color()
	squares := g.Squares().Minus(t.Promotion.Zone.On(g, side))
	if t.Pawn {
		squares = squares.Minus(board.Ranks(1).On(g, side))
	}
	d.pockets[side] = append(d.pockets[side], pocket{
		piece:      pc,
		count:      b.Counter(variant.CounterSpec{Name: "pocket", Max: MaxPocket}),
		squares:    slices.Collect(squares.All()),
		onePerFile: slices.Contains(d.OnePerFile, t.Symbol),
	})
}

func (d *drops) pocketFor(pc variant.Piece) *pocket {
	pockets := d.pockets[pc.Color()]
	if i := slices.IndexFunc(pockets, func(k pocket) bool { return k.piece == pc }); i >= 0 {
		return &pockets[i]
	}
	return nil
}

func (d *drops) addMoves(p *variant.Position, list *variant.MoveList) {
	pockets := d.pockets[p.Turn()]
	for i := range pockets {
		k := &pockets[i]
		if k.count.Get(p) == 0 {
			continue
		}
		var taken [board.MaxSize]bool
		if k.onePerFile {
			for s, pc := range p.Pieces() {
				taken[s.File()] = taken[s.File()] || pc == k.piece
			}
		}
		for _, s := range k.squares {
			if !taken[s.File()] {
				list.AddDrop(d.kind, k.piece, s)
			}
		}
	}
}

func (d *drops) apply(e *variant.Edit, m variant.Move) {
	if m.Is(d.kind) {
		d.pocketFor(m.Piece()).count.Add(e, -1)
	}
	if m.Is(variant.Capture) {
		victim := e.Captures()[0]
		symbol := strings.TrimPrefix(victim.Piece.Symbol(), "+")
		if victim.Had(d.promoted) {
			symbol = d.Demote
		}
		if k := d.pocketFor(variant.NewPiece(e.Mover(), symbol)); k != nil {
			k.count.Add(e, 1)
		}
	}
}

func (d *drops) mates(p *variant.Position, m variant.Move) bool {
	if !m.Is(d.kind) || !slices.Contains(d.NoMate, m.Piece().Symbol()) {
		return false
	}
	p.PlayUnchecked(m)
	mate := p.InCheck() && !p.HasMove(nil)
	_ = p.Undo() // there is a move to undo
	return mate
}

// material says that captured pieces return, so that any two may win. With one
// piece in all, the board decides; a piece in a pocket is given the benefit.
func (d *drops) material(p *variant.Position) variant.Verdict {
	pieces := 0
	for _, pockets := range d.pockets {
		for _, k := range pockets {
			if pieces += p.Count(k.piece); pieces > 1 || k.count.Get(p) > 0 {
				return variant.Alive
			}
		}
	}
	for s := range p.Pieces() {
		if d.promoted.Get(p, s) {
			return variant.Alive
		}
	}
	return variant.Abstain
}
