package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// A sketching asks for a position to be changed and drawn with no regard to the rules, which a game that is half made could not meet.
type sketching struct {
	subject
	FEN string `json:"fen"` // or "" for the set-up
	// Puts are made in order, and with Mirrors for the other side too.
	Puts    []put `json:"puts"`
	Mirrors bool  `json:"mirrors"`
	// Cuts says that they make and mend holes, and so no obstacles.
	Cuts bool `json:"cuts"`
	// Without is the symbol of a type to take off the board.
	Without string `json:"without"`
	// Size, unless zero, is the files and ranks to make the board. Each side's half keeps to its own edge.
	Size [2]int `json:"size"`

	Zone   string      `json:"zone"` // the name of one to mark
	Arrows [][2]string `json:"arrows"`
}

// A put gives a square what is on another, which is then empty; or else a piece, "*" for a hole or an obstacle, or "" for nothing.
type put struct {
	Square string `json:"square"`
	From   string `json:"from"`
	Piece  string `json:"piece"`
}

// A sketch is the position that comes of that.
type sketch struct {
	FEN     string            `json:"fen"`
	SVG     string            `json:"svg"`
	Cells   map[string]string `json:"cells"`   // what is on each, in words
	Pieces  map[string]string `json:"pieces"`  // and as FEN has it
	Mirrors map[string]string `json:"mirrors"` // of each square
	Palette []held            `json:"palette"`
	Holes   []string          `json:"holes"`
	Zone    [2][]string       `json:"zone"` // White's squares, and Black's
}

const blocked = "*"

func (s *Site) specOf(ctx context.Context, named subject) (variant.Spec, error) {
	d, err := s.draft(ctx, named)
	switch {
	case err != nil:
		return variant.Spec{}, err
	case d.chosen == nil:
		return variant.Spec{}, d.err
	}
	return d.chosen.Spec()
}

// easelFor returns a variant that has a spec's board and types, and starts with them anywhere. Its holes are obstacles, so that
// they have cells to pick.
func easelFor(spec variant.Spec, placement string) (*variant.Variant, error) {
	easel := variant.Spec{Board: spec.Board, Look: spec.Look, Zones: slices.Clone(spec.Zones)}
	if easel.Board.Tiling == board.SquareTiling {
		easel.Board.Holes = board.Set{}
	}
	easel.Zones = slices.DeleteFunc(easel.Zones, func(z variant.NamedZone) bool {
		g := easel.Board
		return z.Zone.Validate(g) != nil || z.Zone.On(g, board.White).Union(z.Zone.On(g, board.Black)).Len() == 0
	})
	for _, t := range spec.Pieces {
		still := piece.Type{Name: t.Name, Symbol: t.Symbol, Aliases: t.Aliases, Only: t.Only, Moves: piece.Stay()}
		easel.Pieces = append(easel.Pieces, still)
	}
	easel.Rules = []variant.Rule{variant.RuleFunc(func(b *variant.Builder) error {
		b.Obstacles(variant.ObstacleSpec{Name: "wall"})
		for _, suffix := range "~!^&%" {
			b.Flag(variant.FlagSpec{Name: "flag", Suffix: string(suffix)})
		}
		return nil
	})}
	easel.Setup = cmp.Or(placement, emptyPlacement(easel.Board))
	return variant.Compile(easel)
}

// emptyPlacement returns the first field of a FEN for a flat board of squares with nothing on it.
func emptyPlacement(g board.Geometry) string {
	var rows []string
	for rank := min(g.Ranks, board.MaxSize) - 1; rank >= 0; rank-- {
		rows = append(rows, fmt.Sprint(g.Files))
	}
	return strings.Join(rows, "/")
}

// cutPlacement parts a FEN into its pieces on the board, and the rest with any pockets.
func cutPlacement(fen string) (placement, rest string) {
	fen = strings.TrimSpace(fen)
	if i := strings.IndexAny(fen, "[ "); i >= 0 {
		return fen[:i], fen[i:]
	}
	return fen, ""
}

func (s *Site) sketch(ctx context.Context, in sketching) (*sketch, error) {
	spec, err := s.specOf(ctx, in.subject)
	if err != nil {
		return nil, err
	}
	placement, rest := cutPlacement(cmp.Or(in.FEN, spec.Setup))
	easel, err := easelFor(spec, placement)
	var faults *variant.SpecError
	if errors.As(err, &faults) {
		return nil, faults.Faults[0] // the page has them all, where it shows the text's
	}
	if err != nil {
		return nil, err
	}
	p := easel.Start()
	holes, obstacles := spec.Board.Holes.Intersect(easel.Board().Squares()), p.Obstacles()
	p, err = p.Rearrange(board.White, func(e *variant.Edit) { in.apply(e, holes) })
	if err == nil && in.Size != [2]int{} {
		p, err = resized(p, spec, in.Size)
	}
	if err != nil {
		return nil, err
	}
	out := drawSketch(p, spec, in)
	for s := range p.Obstacles().All() {
		isObstacle := !holes.Has(s) && obstacles.Has(s) && in.Size == [2]int{} || holes.Len() == 0 && !in.Cuts
		if !isObstacle {
			out.Holes = append(out.Holes, p.Variant().Board().Name(s))
		}
	}
	placement, _ = cutPlacement(p.FEN())
	out.FEN = placement + rest
	return out, nil
}

// apply makes the changes, on a board that has some holes.
func (in *sketching) apply(e *variant.Edit, holes board.Set) {
	p := e.Position()
	g := p.Variant().Board()
	for s := range holes.All() {
		e.Obstruct(s, true)
	}
	for s, pc := range p.Pieces() {
		if pc.Symbol() == in.Without {
			e.Lift(s)
		}
	}
	for _, change := range in.Puts {
		to, _ := g.ParseSquare(change.Square) // a bad one is none, which the edit refuses
		from, _ := g.ParseSquare(change.From)
		var pc variant.Piece
		_ = pc.UnmarshalText([]byte(change.Piece)) // likewise
		if from != board.NoSquare {
			pc = p.At(from)
		}
		place(e, from, to, pc, change.Piece == blocked)
		if in.Mirrors && g.Mirror(to) != to && g.Mirror(to) != from && (pc.IsZero() || p.Variant().Index(pc.Opposite()) >= 0) {
			if from == board.NoSquare || p.At(g.Mirror(from)) == pc.Opposite() {
				place(e, mirrorOf(g, from), g.Mirror(to), pc.Opposite(), change.Piece == blocked)
			}
		}
	}
}

func mirrorOf(g board.Geometry, s board.Square) board.Square {
	if s == board.NoSquare {
		return s
	}
	return g.Mirror(s)
}

func place(e *variant.Edit, from, to board.Square, pc variant.Piece, blocks bool) {
	if from != board.NoSquare {
		e.Lift(from)
	}
	e.Lift(to)
	e.Put(to, pc)
	if blocks {
		e.Obstruct(to, true)
	}
}

// resized returns a position on a board of another size, without what no longer fits.
func resized(p *variant.Position, spec variant.Spec, size [2]int) (*variant.Position, error) {
	old := spec.Board
	if old.Tiling != board.SquareTiling || old.Levels > 1 {
		return nil, errors.New("only a flat board of squares can be resized here")
	}
	spec.Board.Files, spec.Board.Ranks = size[0], size[1]
	if err := (board.Geometry{Files: size[0], Ranks: size[1]}).Validate(); err != nil {
		return nil, err
	}
	easel, err := easelFor(spec, "")
	if err != nil {
		return nil, err
	}
	return easel.Start().Rearrange(board.White, func(e *variant.Edit) {
		for s := range p.Variant().Board().Squares().All() {
			rank, fromEdge := s.Rank(), s.Rank()
			if 2*rank >= old.Ranks {
				rank, fromEdge = rank+size[1]-old.Ranks, old.Ranks-1-rank
			}
			if to := board.At(s.File(), rank); easel.Board().Contains(to) && (size[1] >= old.Ranks || fromEdge < size[1]/2) {
				place(e, board.NoSquare, to, p.At(s), p.Obstructed(s))
			}
		}
	})
}

func drawSketch(p *variant.Position, spec variant.Spec, in sketching) *sketch {
	easel := p.Variant()
	g := easel.Board()
	out := &sketch{Cells: map[string]string{}, Pieces: map[string]string{}, Mirrors: map[string]string{}, Holes: []string{}}
	for s := range g.Squares().All() {
		name := g.Name(s)
		out.Mirrors[name] = g.Name(g.Mirror(s))
		if pc := p.At(s); !pc.IsZero() {
			out.Cells[name], out.Pieces[name] = nameOf(easel, pc), pc.String()
		} else if p.Obstructed(s) {
			out.Cells[name], out.Pieces[name] = "blocked", blocked
		}
	}
	for _, pc := range easel.Pieces() {
		out.Palette = append(out.Palette, held{pc, pc.Color(), nameOf(easel, pc), diagram.PieceSVG(easel, pc, nil)})
	}
	opts := &diagram.Options{Interactive: true}
	for _, z := range spec.Zones {
		for side := board.White; z.Name == in.Zone && side <= board.Black; side++ {
			squares := z.Zone.On(g, side)
			out.Zone[side], opts.Squares = names(g, slices.Collect(squares.All())), opts.Squares.Union(squares)
		}
	}
	for _, arrow := range in.Arrows {
		from, _ := g.ParseSquare(arrow[0])
		to, _ := g.ParseSquare(arrow[1])
		if g.Contains(from) && g.Contains(to) {
			opts.Arrows = append(opts.Arrows, diagram.Arrow{From: from, To: to})
		}
	}
	out.SVG = diagram.SVG(p, opts)
	return out
}

// example returns what a game comes to, as an entry of a file's examples.
func (s *Site) example(ctx context.Context, in state) (map[string]any, error) {
	g, err := s.replay(ctx, in)
	if err != nil {
		return nil, err
	}
	var moves []string
	p := g.Start()
	for _, m := range g.History() {
		moves = append(moves, sanOf(p, m))
		p.PlayUnchecked(m)
	}
	entry := map[string]any{"fen": g.Start().FEN(), "count": len(p.LegalMoves()), "check": p.InCheck()}
	if moves != nil {
		entry["moves"], entry["then"] = strings.Join(moves, " "), p.FEN()
	}
	if outcome := g.Outcome(); outcome.Decided() {
		entry["result"] = outcome.Result
	}
	return entry, nil
}
