package rule

import (
	"errors"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// Walls make each move also put an obstacle on a vacant square, as in "e4,d5".
type Walls struct {
	// Where limits the square. The default is any.
	Where WallSite
	// Zone, unless zero, limits it further.
	Zone board.Zone
	// Single removes the obstacles that were there before, so that there is one, which
	// must move: the duck of Duck Chess.
	Single bool
	// Instead makes a wall a move of its own, written as if the side's first piece stayed put.
	Instead bool
	// NoShield keeps a wall from answering a check, or making a move legal that would expose the king.
	NoShield bool
	// Screens lets hoppers jump obstacles.
	Screens bool
}

// A WallSite says where a wall may go.
type WallSite string

// The sites.
const (
	WallShot    WallSite = "shot"    // where the piece could move next, as an amazon's arrow
	WallVacated WallSite = "vacated" // on the square that the piece left
	WallEdge    WallSite = "edge"    // on the rim, or orthogonally beside another obstacle
)

// walls are Walls in one variant.
type walls struct {
	Walls
	kind  variant.Kind
	edges []*ray
	zoned bool // Zone limits the sites
	sites [2][]board.Square
	zones [2]squareSet // the same
}

// Install implements [variant.Rule].
func (r Walls) Install(b *variant.Builder) error {
	b.Name("walls")
	b.Obstacles(variant.ObstacleSpec{Screens: r.Screens})
	w := &walls{Walls: r, zoned: !r.Zone.IsZero()}
	for side, zone := range zoneOrAll(b, r.Zone) {
		w.sites[side], w.zones[side] = slices.Collect(zone.All()), newSquareSet(zone)
	}
	if r.Where == WallEdge {
		for _, step := range orthogonals(b.Board()) {
			w.edges = append(w.edges, newRay(b.Board(), step))
		}
	}
	w.kind = b.Kind(variant.KindSpec{Name: "wall", Square: true, SANSuffix: ",", CoordinateSuffix: ","})
	refinement := variant.Refinement{Vary: w.vary}
	if r.Instead {
		refinement.On = w.kind
		b.AddMoves(func(p *variant.Position, list *variant.MoveList) {
			s := firstOwn(p)
			list.AddMove(w.kind, s, s)
		})
	}
	b.Refine(refinement)
	b.Effect(variant.Effect{On: w.kind, Apply: w.build, OnlyFills: !r.Single})
	if r.NoShield {
		b.Ban(variant.Ban{Reason: "a wall does not shield the king", On: w.kind, If: func(p *variant.Position, m variant.Move) bool {
			return exposesKing(p, m.WithValue(w.kind, 0))
		}})
	}
	site := map[WallSite]string{
		"": "a vacant square", WallShot: "a square that the piece could now move to", WallVacated: "the square that the piece left",
		WallEdge: "a vacant square on the rim or beside another",
	}[r.Where]
	b.Describe(sentences(
		when(!r.Instead, "Every move also puts an obstacle on %s.", site), when(r.Instead, "Instead of moving, a player may put an obstacle on %s.", site),
		when(r.Single, "The one before is removed."), "An obstacle blocks both sides, and cannot be captured."))
	return errors.Join(oneOf("Where", r.Where, WallShot, WallVacated, WallEdge), r.Zone.Validate(b.Board()))
}

func (w *walls) vary(p *variant.Position, m variant.Move, list *variant.MoveList) {
	m = m.WithValue(w.kind, 0)
	sites, isPlain := w.sites[p.Turn()], p.Variant().IsPlain(m)
	if w.Where == "" && isPlain {
		list.AddSquares(m, w.kind, sites)
		return
	}
	if w.Where == WallVacated && isPlain && m.From() != m.To() && w.zones[p.Turn()].has(m.From()) {
		list.Add(m.WithValue(w.kind, int(m.From())))
		return
	}
	var buf [128]board.Square
	zone, chosen := &w.zones[p.Turn()], buf[:0]
	switch w.Where {
	case WallVacated:
		chosen = append(chosen, m.From())
	case WallEdge:
		chosen = w.appendEdge(chosen, p)
	case "":
		chosen = append(chosen, sites...)
	}
	if !isPlain || w.Where == WallShot {
		p.PlayUnchecked(m)
		if w.Where == WallShot {
			chosen = p.AppendReach(chosen, m.Piece(), m.To(), piece.Move)
		} else {
			chosen = slices.DeleteFunc(chosen, func(s board.Square) bool { return !isVacant(p, s) })
		}
		_ = p.Undo() // there is a move to undo
	}
	if w.zoned {
		chosen = slices.DeleteFunc(chosen, func(s board.Square) bool { return !zone.has(s) })
	}
	list.AddSquares(m, w.kind, chosen)
}

// appendEdge appends the mover's sites that have the rim or an obstacle beside them.
func (w *walls) appendEdge(dst []board.Square, p *variant.Position) []board.Square {
	for _, s := range w.sites[p.Turn()] {
		if slices.ContainsFunc(w.edges, func(way *ray) bool { return way[s] == board.NoSquare || p.Obstructed(way[s]) }) {
			dst = append(dst, s)
		}
	}
	return dst
}

func (w *walls) build(e *variant.Edit, m variant.Move) {
	if w.Single {
		for s := range e.Position().Obstacles().All() {
			e.Obstruct(s, false)
		}
	}
	e.Obstruct(m.Square(w.kind), true)
}
