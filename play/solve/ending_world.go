package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A world is an ending and all that it can turn into.
type world struct {
	traits
	v       *variant.Variant
	options Options
	squares []board.Square // by spot
	spots   [board.SquareLimit]spot

	men      int // slots
	markers  []variant.Marker
	counters []variant.Counter
	flags    []variant.Flag

	allowed symmetrySet // by the board and the rules
	groups  map[symmetrySet]*group

	mutex   sync.Mutex // for what follows, while parts are being found
	parts   []*part    // the ending's own first
	known   map[material]*part
	bytes   uint64
	isWhole bool // all have been found
}

// An asymmetry is the discovery that a part leads to one with fewer symmetries, which are all that it may then use.
type asymmetry struct{ left symmetrySet }

func (asymmetry) Error() string { return "the ending is less symmetric than it seemed" }

// buildWorld finds and solves the parts of an ending.
func buildWorld(ctx context.Context, v *variant.Variant, men []variant.Piece, o Options) (*world, error) {
	for allowed := symmetriesOfGame(v); ; {
		w, err := newWorld(v, men, o, allowed)
		if err == nil {
			err = w.scout(ctx)
		}
		if err == nil {
			err = w.solve(ctx)
		}
		var less asymmetry
		if !errors.As(err, &less) {
			return w, err
		}
		allowed &= less.left
	}
}

func newWorld(v *variant.Variant, men []variant.Piece, o Options, allowed symmetrySet) (*world, error) {
	w := &world{
		traits: traitsOf(v), v: v, options: o, squares: slices.Collect(v.Board().Squares().All()), men: len(men),
		allowed: allowed, groups: map[symmetrySet]*group{}, known: map[material]*part{},
	}
	for i, s := range w.squares {
		w.spots[s] = spot(i)
	}
	for marker := range v.Markers() {
		w.markers = append(w.markers, marker)
	}
	for counter, spec := range v.Counters() {
		if countsMoves := spec.Transient && spec.Max == 0; !countsMoves {
			w.counters = append(w.counters, counter)
		}
	}
	for flag := range v.Flags() {
		w.flags = append(w.flags, flag)
	}
	switch {
	case v.ObstacleName() != "":
		return nil, fmt.Errorf("%w: any square may hold a %s", ErrState, v.ObstacleName())
	case w.hasLongTurns:
		return nil, fmt.Errorf("%w: a turn may have several moves", ErrState)
	case len(men)+len(w.markers) > mostSlots:
		return nil, fmt.Errorf("%w: it has %d men and %d markers, and the limit is %d in all",
			ErrTooLarge, len(men), len(w.markers), mostSlots)
	}
	start := v.Start()
	first := material{counters: string(w.appendCounters(nil, start))}
	for slot, pc := range men {
		first.slots[slot].piece = pc
	}
	for i, marker := range w.markers {
		first.slots[w.men+i].isMarker = marker.Get(start) != board.NoSquare
	}
	_, err := w.partOf(first)
	return w, err
}

// partOf returns the part of a material, which it adds if it is new.
func (w *world) partOf(m material) (*part, error) {
	const mostParts = 2000
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if t := w.known[m]; t != nil {
		return t, nil
	}
	if w.isWhole {
		return nil, fmt.Errorf("%w: the same move from the same position has had two results", ErrState)
	}
	t := newPart(m, w.groupOf(m))
	w.bytes += t.bytes()
	switch {
	case len(w.parts) == mostParts:
		return nil, fmt.Errorf("%w: its men and counters can become more than %d different things", ErrTooLarge, mostParts)
	case w.bytes > uint64(w.options.TableBytes):
		const mebibyte = 1 << 20
		return nil, fmt.Errorf("%w: with what it can turn into, it needs at least %d MiB, and may have %d",
			ErrTooLarge, (w.bytes+mebibyte-1)/mebibyte, w.options.TableBytes/mebibyte)
	}
	w.parts, w.known[m] = append(w.parts, t), t
	return t, nil
}

// groupOf returns the symmetries that a material's pieces have.
func (w *world) groupOf(m material) *group {
	set := w.allowed
	for _, o := range m.slots {
		if !o.piece.IsZero() {
			set &= symmetriesOfPiece(w.v, o.piece)
		}
	}
	if w.groups[set] == nil {
		w.groups[set] = w.newGroup(set)
	}
	return w.groups[set]
}

// partAt returns the part that was found after so many others, or nil.
func (w *world) partAt(i int) *part {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if i < len(w.parts) {
		return w.parts[i]
	}
	return nil
}

func (t *part) String() string {
	var men []variant.Piece
	for _, o := range t.slots {
		men = append(men, o.piece)
	}
	return nameOf(men)
}
