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
	// HarmlessPairs are those of which two cannot. They matter only to draws by material.
	Harmless      []string
	HarmlessPairs []string `json:",omitempty"`
}

// explosions are Explosions in one variant.
type explosions struct {
	around               [board.SquareLimit][]board.Square
	kings, pawns, others armies
	harmless             [2]armies // alone, and in pairs
	colorBound           armies
	crowned              [2]bool // the side starts with a royal piece
}

// Install implements [variant.Rule].
func (r Explosions) Install(b *variant.Builder) error {
	b.Name("explosions")
	b.Need(slices.Concat(r.Harmless, r.HarmlessPairs)...)
	x := &explosions{
		kings:      pick(b, royal),
		pawns:      pick(b, func(t piece.Type) bool { return t.Pawn }),
		others:     pick(b, commoner),
		colorBound: pick(b, func(t piece.Type) bool { return keepsColor(b.Board(), t) }),
	}
	for i, symbols := range [][]string{r.Harmless, r.HarmlessPairs} {
		x.harmless[i] = pick(b, func(t piece.Type) bool { return slices.Contains(symbols, t.Symbol) })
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
	b.SideMaterial(x.sideMaterial)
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
	if last := p.LastMover(); x.beheaded(p, last.Other()) && !x.beheaded(p, last) {
		return win(last, ReasonExplosion)
	}
	return variant.Outcome{}
}

func (x *explosions) material(p *variant.Position) variant.Verdict {
	white, black := x.sideMaterial(p, board.White), x.sideMaterial(p, board.Black)
	if white == variant.Alive || black == variant.Alive {
		return variant.Alive
	}
	return min(white, black)
}

func (x *explosions) sideMaterial(p *variant.Position, side board.Color) variant.Verdict {
	switch own, enemy := x.others.count(p, side), x.others.count(p, side.Other()); {
	case own == 0 && enemy == 0:
		return variant.Abstain
	case own == 0, enemy == 0 && own <= 2 && x.harmless[own-1].count(p, side) == own, enemy == 1 && x.neverMeet(p):
		return variant.Dead
	default:
		return aliveIf(enemy > 0) // a piece beside its own king is a bomb
	}
}

// neverMeet reports whether each side's pieces are bound to a colour of their own.
func (x *explosions) neverMeet(p *variant.Position) bool {
	var seen [2]bool // by the colour of the square and of the piece together
	for s, pc := range p.Pieces() {
		if !x.kings.has(pc) {
			if seen[(s.File()+s.Rank()+int(pc.Color()))%2] = true; !x.colorBound.has(pc) || seen[0] && seen[1] {
				return false
			}
		}
	}
	return true
}

// keepsColor reports whether a piece stays on squares of one colour for good.
func keepsColor(g board.Geometry, t piece.Type) bool {
	return g.Tiling == board.SquareTiling && !g.WrapFiles && !g.WrapRanks && t.Promotion.Zone.IsZero() && t.Promotion.Optional.IsZero() &&
		!slices.ContainsFunc(t.Moves, func(p piece.Path) bool {
			return (p.Step.Files+p.Step.Ranks)%2 != 0 || (p.Turn.Files+p.Turn.Ranks)%2 != 0
		})
}
