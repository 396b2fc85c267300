package engine

import (
	"cmp"
	"math"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// A mobility is what a piece's descriptor comes to on a board that is partly filled at random.
type mobility struct {
	moves      [board.SquareLimit]float64 // how many it can expect on each square
	mean       float64                    // over the squares that it can stand on
	power      float64                    // the same, weighted by what each move is good for
	covers     float64                    // the share of the board that it can get to
	next       [board.SquareLimit][]board.Square
	stride     int // the longest of its steps, or more for a rider
	rides      bool
	slantsOnly bool // it rides, and only on one colour
}

func newMobility(g board.Geometry, t piece.Type, side board.Color, vacancy float64) *mobility {
	// Captures count twice what plain moves do, and forward moves more than backward ones.
	const captureShare, forwardBonus = 2.0 / 3, 0.25
	m, live := &mobility{slantsOnly: true}, 0.0
	var courses []course
	for _, path := range t.Moves {
		if !path.Initial {
			courses = append(courses, newCourse(g, path, side))
			m.note(g, path)
		}
	}
	var chances [board.SquareLimit][2]float64 // of moving to a square, and of capturing there
	for from := range g.Squares().All() {
		for _, c := range courses {
			c.walk(g, from, vacancy, func(to board.Square, chance float64) {
				if chances[to] == [2]float64{} {
					m.next[from] = append(m.next[from], to)
				}
				for use := range chances[to] {
					chances[to][use] = max(chances[to][use], chance*float64(c.Use>>use&1), math.SmallestNonzeroFloat64)
				}
			})
		}
		for _, to := range m.next[from] {
			forward := float64(cmp.Compare(g.Offset(from, to).For(side).Ranks, 0))
			m.moves[from] += max(chances[to][0], chances[to][1])
			m.power += (chances[to][0]*(1-captureShare) + chances[to][1]*captureShare) * (1 + forwardBonus*forward)
			chances[to] = [2]float64{}
		}
		if m.mean += m.moves[from]; len(m.next[from]) > 0 {
			live++
		}
	}
	m.mean, m.power, m.slantsOnly = m.mean/max(live, 1), m.power/max(live, 1), m.slantsOnly && m.rides
	m.covers = m.coverage(g)
	return m
}

func (m *mobility) note(g board.Geometry, path piece.Path) {
	length := max(abs(path.Step.Files), abs(path.Step.Ranks))
	if g.Tiling == board.HexTiling {
		length = (length + 1) / 2
	}
	if path.Limit != 1 {
		m.rides, length = true, 2*length
		m.slantsOnly = m.slantsOnly && (path.Step.Files+path.Step.Ranks)%2 == 0 && g.Tiling == board.SquareTiling
	}
	m.stride = max(m.stride, length)
}

// A course is a path for one side, with its zones placed.
type course struct {
	piece.Path
	from, within, onto board.Set
}

func newCourse(g board.Geometry, path piece.Path, side board.Color) course {
	place := func(z board.Zone) board.Set {
		if z.IsZero() {
			return g.Squares()
		}
		return z.On(g, side)
	}
	path.Step, path.Turn = path.Step.For(side), cmp.Or(path.Turn, path.Step).For(side)
	return course{path, place(path.From), place(path.Within), place(path.Onto)}
}

// walk visits each square where the path can end, with the chance that the way there is open.
func (c *course) walk(g board.Geometry, from board.Square, vacancy float64, visit func(board.Square, float64)) {
	open, screened := 1.0, 0.0 // the chances of no piece on the way, and of a way to hop
	if !c.from.Has(from) || !c.within.Has(from) {
		return
	}
	for n, s := 1, g.Step(from, c.Step); n <= cmp.Or(c.Limit, board.MaxSize) && s != from && c.within.Has(s); n, s = n+1, g.Step(s, c.Turn) {
		if c.Lame {
			open *= math.Pow(vacancy, float64(max(abs(c.Step.Files), abs(c.Step.Ranks))-1))
		}
		if chance := [2]float64{open, screened}[min(c.Hop, 1)]; n > c.Skip && c.onto.Has(s) && chance > 0 {
			visit(s, chance)
		}
		if screened *= vacancy; c.Hop != piece.CannonHop {
			screened = 0
		}
		open, screened = open*vacancy, screened+open*(1-vacancy)
	}
}

// distances returns in how many moves a piece gets from each square to a zone, or 0 if it cannot.
func (m *mobility) distances(zone board.Set) (moves [board.SquareLimit]int) {
	for n, grew := 1, true; grew; n++ {
		grew = false
		for from, targets := range m.next {
			for _, to := range targets {
				if moves[from] == 0 && (zone.Has(to) || moves[to] > 0 && moves[to] < n) {
					moves[from], grew = n, true
				}
			}
		}
	}
	return moves
}

// coverage returns the share of the board that a piece can get to from where it has most moves.
func (m *mobility) coverage(g board.Geometry) float64 {
	var seen [board.SquareLimit]bool
	queue := []board.Square{board.NoSquare}
	for s, moves := range m.moves {
		if moves > m.moves[queue[0]] {
			queue[0] = board.Square(s)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, to := range m.next[queue[i]] {
			if !seen[to] {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return float64(len(queue)-1) / float64(g.Squares().Len())
}
