package network

import (
	"fmt"
	"math"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A thing is whatever stands on a square: a piece, an obstacle, a flag or a marker. Each has a row for every square, and one
// for every place near the viewer's king. A counter has a row for each of its first few values, and counts all up to its own.

const (
	nearRadius = 3
	nearSide   = 2*nearRadius + 1
	nearPlaces = nearSide * nearSide
	mostCount  = 6 // of a counter, beyond which its values look alike
)

// A Layout says which rows a variant's positions have. It never changes.
type Layout struct {
	Variant *variant.Variant
	Sight   Sight
	Rows    int
	// PerThing is how many rows a thing has, of which the first are for the Squares. Things is how many such sets come first.
	PerThing, Squares, Things int

	things   int // of one view
	files    int
	ordinals [board.SquareLimit]uint16
	places   [differences]place // by a square less that of the king
	views    [2]view
}

// A Sight is the symmetries that a network makes use of, so that it learns from one position about its images too.
type Sight struct {
	// Black is how Black's view is turned, to share White's rows: "mirror", "turn", or "" for rows of its own.
	Black string `json:"black"`
	// Flips makes each side see its king on the left half of the board.
	Flips bool `json:"flips"`
}

// A view is how one side sees positions.
type view struct {
	king     variant.Piece // or zero
	kingWhat int
	squares  [2][board.SquareLimit]board.Square // by whether it is flipped
	firsts   []int                              // by Change.What, the first row
	counts   []int                              // likewise for a counter, how many rows it has
	bias     uint16                             // the row that every position has
}

// NewLayout returns the layout of a variant, or an error if it would have too many rows.
func NewLayout(v *variant.Variant, sight Sight) (*Layout, error) {
	g := v.Board()
	l := &Layout{Variant: v, Sight: sight, Squares: g.Squares().Len(), files: g.Files}
	l.PerThing = l.Squares + nearPlaces + firstVictim + 2*len(v.Spec().Pieces)
	twins := twinsOf(v)
	l.things, l.Things = len(twins), len(twins)
	if sight.Black == "" {
		l.Things *= 2
	}
	l.Rows = l.Things * l.PerThing
	for i, s := range slices.Collect(g.Squares().All()) {
		l.ordinals[s] = uint16(i)
		for side := range board.Color(2) {
			seen := s
			if side == board.Black {
				seen = imageOf(g, s, sight.Black)
			}
			l.views[side].squares[0][s], l.views[side].squares[1][s] = seen, flipped(g, seen)
		}
	}
	l.mapPlaces()
	for side := range board.Color(2) {
		l.addView(side, twins)
	}
	if l.Rows > math.MaxUint16 {
		return nil, fmt.Errorf("%v is too large to train: its network would have %d inputs, and the limit is %d", v, l.Rows, math.MaxUint16)
	}
	return l, nil
}

func (l *Layout) addView(side board.Color, twins []int) {
	v, view := l.Variant, &l.views[side]
	view.king = kingOf(v, side)
	view.kingWhat = v.Index(view.king)
	for thing, twin := range twins {
		if side == board.Black && l.Sight.Black == "" {
			thing += len(twins)
		} else if side == board.Black {
			thing = twin
		}
		view.firsts, view.counts = append(view.firsts, thing*l.PerThing), append(view.counts, 0)
	}
	for _, spec := range v.Counters() {
		count := mostCount
		if spec.Max > 0 {
			count = min(spec.Max, mostCount)
		} else if spec.Transient { // it counts moves
			count = 0
		}
		view.firsts, view.counts = append(view.firsts, l.Rows), append(view.counts, count)
		l.Rows += count
	}
	view.bias = uint16(l.Rows)
	l.Rows++
}

// Biases returns the rows that every position has.
func (l *Layout) Biases() []uint16 { return []uint16{l.views[0].bias, l.views[1].bias} }

// twinsOf returns, for each thing, that which is to Black what it is to White.
func twinsOf(v *variant.Variant) (twins []int) {
	for i, pc := range v.Pieces() {
		twin := v.Index(pc.Opposite())
		if twin < 0 {
			twin = i
		}
		twins = append(twins, twin)
	}
	twins = append(twins, len(twins)) // the obstacle
	for range v.Flags() {
		twins = append(twins, len(twins))
	}
	first := len(twins)
	var specs []variant.MarkerSpec
	for _, spec := range v.Markers() {
		self := len(twins)
		twins = append(twins, self)
		for i, other := range specs {
			isPair := other.Name == spec.Name && other.Owner != spec.Owner && !other.Neutral && !spec.Neutral
			if isPair && twins[first+i] == first+i && twins[self] == self {
				twins[first+i], twins[self] = self, first+i
			}
		}
		specs = append(specs, spec)
	}
	return twins
}

// kingOf returns a side's royal or precious piece of which it starts with one, or the zero Piece.
func kingOf(v *variant.Variant, side board.Color) variant.Piece {
	var precious []string
	for _, advice := range v.Advice() {
		precious = append(precious, advice.Precious...)
	}
	start := v.Start()
	for _, pc := range v.Pieces() {
		if pc.Color() == side && start.Count(pc) == 1 && (v.IsRoyal(pc) || slices.Contains(precious, pc.Symbol())) {
			return pc
		}
	}
	return variant.Piece{}
}

// A stance is how a view is placed in one position.
type stance struct {
	layout  *Layout
	view    *view
	squares *[board.SquareLimit]board.Square
	king    board.Square // as it is seen, or if there is none a number far from every square
}

func (l *Layout) stanceOf(side board.Color, king board.Square) stance {
	view := &l.views[side]
	squares := &view.squares[0]
	if king == board.NoSquare {
		return stance{l, view, squares, board.SquareLimit}
	}
	if l.Sight.Flips && 2*squares[king].File() >= l.files {
		squares = &view.squares[1]
	}
	return stance{l, view, squares, squares[king]}
}

// rowsOf returns the rows of a thing on a square, and whether it has 1 or, near the king, 2.
func (from *stance) rowsOf(what int, s board.Square) (own, near uint16, rows int) {
	l, first := from.layout, uint16(from.view.firsts[what])
	seen := from.squares[s%board.SquareLimit]
	place := l.places[(seen-from.king)%differences]
	return first + l.ordinals[seen%board.SquareLimit], first + place.row, 1 + int(place.rows)
}

// A place is where a square lies from a king. It has 1 row if that is near, and otherwise 0.
type place struct{ row, rows uint16 }

// differences is how many values one square less another can have.
const differences = 2 * board.SquareLimit

func (l *Layout) mapPlaces() {
	king := board.At(nearRadius, nearRadius)
	for i := range nearPlaces {
		l.places[(board.At(i%nearSide, i/nearSide)-king)%differences] = place{uint16(l.Squares + i), 1}
	}
}

// appendCounts appends a counter's rows for the values above one, and up to another.
func (v *view) appendCounts(dst []uint16, what, above, upTo int) []uint16 {
	for n := above; n < min(upTo, v.counts[what]); n++ {
		dst = append(dst, uint16(v.firsts[what]+n))
	}
	return dst
}
