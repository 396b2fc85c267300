package rule

import (
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// Explosions are the rule of atomic chess. A capture destroys the capturer too,
// and every piece but a pawn on the squares around it. A side may not blow up
// its own royal piece, and wins by blowing up the enemy's last, even from check.
// Royal pieces that touch are not in check, as nothing could take either.
type Explosions struct {
	// Harmless are the symbols of pieces that cannot, alone, beat a bare king.
	// It matters only to draws by material.
	Harmless []string
}

// explosions are Explosions in one variant.
type explosions struct {
	around                         [board.SquareLimit][]board.Square
	kings, pawns, others, harmless armies
	crowned                        [2]bool // the side starts with a royal piece
}

// Install implements [variant.Rule].
func (r Explosions) Install(b *variant.Builder) error {
	b.Name("explosions")
	b.Need(r.Harmless...)
	x := &explosions{
		kings:    pick(b, royal),
		pawns:    pick(b, func(t piece.Type) bool { return t.Pawn }),
		others:   pick(b, commoner),
		harmless: pick(b, func(t piece.Type) bool { return slices.Contains(r.Harmless, t.Symbol) }),
	}
	for s := range b.Board().Squares().All() {
		x.around[s] = slices.Collect(b.Board().Neighbors(s).All())
	}
	for side, kings := range x.kings.inSetup(b) {
		x.crowned[side] = len(kings) > 0
	}
	b.Effect(variant.Effect{On: variant.Capture, Apply: x.explode})
	b.Shelter(x.shelter)
	b.End(x.end)
	b.Material(x.material)
	return nil
}

func (x *explosions) explode(e *variant.Edit, m variant.Move) {
	e.Capture(m.To())
	for _, s := range x.around[m.To()] {
		if pc := e.Position().At(s); !pc.IsZero() && !x.pawns.has(pc) {
			e.Capture(s)
		}
	}
}

func (x *explosions) beheaded(p *variant.Position, side board.Color) bool {
	return x.crowned[side] && x.kings.count(p, side) == 0
}

func (x *explosions) shelter(p *variant.Position, king board.Square) bool {
	enemy := p.At(king).Color().Other()
	return x.beheaded(p, enemy) || slices.ContainsFunc(x.around[king], func(s board.Square) bool {
		return slices.Contains(x.kings[enemy], p.At(s))
	})
}

func (x *explosions) end(p *variant.Position) variant.Outcome {
	if x.beheaded(p, p.Turn()) && !x.beheaded(p, p.Turn().Other()) {
		return win(p.Turn().Other(), ReasonExplosion)
	}
	return variant.Outcome{}
}

func (x *explosions) material(p *variant.Position) variant.Verdict {
	white, black := x.others.count(p, board.White), x.others.count(p, board.Black)
	switch {
	case white > 0 && black > 0:
		return variant.Alive // a piece beside its own king is a bomb
	case white+black == 1 && x.harmless.count(p, board.White)+x.harmless.count(p, board.Black) == 1:
		return variant.Dead
	}
	return variant.Abstain
}
