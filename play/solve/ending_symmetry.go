package solve

import (
	"reflect"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// A symmetry is one of the eight reflections and turns of a square, made of these in this order.
type symmetry uint8

const (
	swapsAxes symmetry = 1 << iota
	flipsFiles
	flipsRanks

	symmetries = 8
)

// A symmetrySet has a bit for each symmetry.
type symmetrySet uint8

const (
	identityAlone symmetrySet = 1
	allSymmetries symmetrySet = 1<<symmetries - 1
)

func (set symmetrySet) has(s symmetry) bool { return set>>s&1 != 0 }

// where returns those of a set that pass a test.
func (set symmetrySet) where(holds func(symmetry) bool) symmetrySet {
	for s := symmetry(1); s < symmetries; s++ {
		if set.has(s) && !holds(s) {
			set &^= 1 << s
		}
	}
	return set
}

func (s symmetry) vector(v board.Vector) board.Vector {
	if s&swapsAxes != 0 {
		v.Files, v.Ranks = v.Ranks, v.Files
	}
	if s&flipsFiles != 0 {
		v.Files = -v.Files
	}
	if s&flipsRanks != 0 {
		v.Ranks = -v.Ranks
	}
	return v
}

func (s symmetry) square(g board.Geometry, square board.Square) board.Square {
	v := s.vector(board.Vector{Files: square.File(), Ranks: square.Rank()})
	if s&flipsFiles != 0 {
		v.Files += g.Files - 1
	}
	if s&flipsRanks != 0 {
		v.Ranks += g.Ranks - 1
	}
	return board.At(v.Files, v.Ranks)
}

func (s symmetry) keeps(g board.Geometry, set board.Set) bool {
	for square := range set.All() {
		if !set.Has(s.square(g, square)) {
			return false
		}
	}
	return true
}

// symmetriesOfGame returns those that a variant's board and rules have. Where it cannot tell, there is none.
func symmetriesOfGame(v *variant.Variant) symmetrySet {
	g := v.Board()
	isUnknown := slices.ContainsFunc(v.Descriptions(), func(rule variant.Description) bool { return !rule.Symmetric })
	if isUnknown || g.Tiling != board.SquareTiling || g.Levels > 1 {
		return identityAlone
	}
	return allSymmetries.where(func(s symmetry) bool {
		return (s&swapsAxes == 0 || g.Files == g.Ranks && g.WrapFiles == g.WrapRanks) && s.keeps(g, g.Squares())
	})
}

// symmetriesOfPiece returns those that a piece's moves and zones have, leaving aside what it promotes to.
func symmetriesOfPiece(v *variant.Variant, pc variant.Piece) symmetrySet {
	t, _ := v.Type(pc)
	g := v.Board()
	zones := []board.Zone{t.Start, t.Promotion.Zone, t.Promotion.Optional, t.Promotion.Camp}
	for _, zone := range t.Promotion.Where {
		zones = append(zones, zone)
	}
	for _, path := range t.Moves {
		if !path.IsSimple() {
			return identityAlone
		}
		zones = append(zones, path.From, path.Within, path.Onto)
		if path.Initial && t.Start.IsZero() {
			zones = append(zones, board.Both(board.SetOf(v.Start().AppendSquares(nil, pc)...)))
		}
	}
	return allSymmetries.where(func(s symmetry) bool {
		lacksImage := func(path piece.Path) bool {
			path.Step, path.Turn = s.vector(path.Step), s.vector(path.Turn)
			return !slices.ContainsFunc(t.Moves, func(other piece.Path) bool { return reflect.DeepEqual(path, other) })
		}
		moves := func(z board.Zone) bool { return !s.keeps(g, z.On(g, pc.Color())) }
		return !slices.ContainsFunc(t.Moves, lacksImage) && !slices.ContainsFunc(zones, moves)
	})
}

// A group is a set of symmetries as maps of spots.
type group struct {
	set     symmetrySet
	images  [][]spot   // the identity first
	firsts  []spot     // the least of each set of spots that the maps exchange
	rank    []int      // by spot, its place among those
	copies  []int      // and the size of its set
	toFirst [][][]spot // by spot, the maps that take it to one of the firsts
}

func (w *world) newGroup(set symmetrySet) *group {
	n := len(w.squares)
	g := &group{set: set, rank: make([]int, n), copies: make([]int, n), toFirst: make([][][]spot, n)}
	for s := range symmetry(symmetries) {
		if !set.has(s) {
			continue
		}
		image := make([]spot, n)
		for i, square := range w.squares {
			image[i] = w.spots[s.square(w.v.Board(), square)]
		}
		g.images = append(g.images, image)
	}
	for i := range spot(n) {
		least := slices.MinFunc(g.images, func(a, b []spot) int { return int(a[i]) - int(b[i]) })[i]
		if least == i {
			g.rank[i], g.firsts = len(g.firsts), append(g.firsts, i)
		}
		g.copies[least]++
		g.toFirst[i] = slices.DeleteFunc(slices.Clone(g.images), func(image []spot) bool { return image[i] != least })
	}
	return g
}
