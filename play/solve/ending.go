package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// The errors of [Ending] match these.
var (
	ErrMen      = errors.New("bad men")
	ErrTooLarge = errors.New("the ending is too large")
	ErrState    = errors.New("the ending has state that a table cannot index")
)

// A Table has the result of every position of an ending, and of all those that it can turn into.
// Any number of goroutines may share it.
type Table struct {
	// Men are those of the ending, as in "KQvKR".
	Men string
	// ToMove is for the positions with White to move, and for those with Black.
	ToMove [2]Tally

	world *world
}

// A Tally counts the legal positions in which one side is to move. Its arrays are by the side that wins.
type Tally struct {
	Positions int64
	Wins      [2]int64
	Longest   [2]Win
}

// A Win is a position that a side wins by force. The zero Win is none.
type Win struct {
	FEN string
	// Length is how many moves the winner needs.
	Length int
	// Moves are a line of best play.
	Moves []variant.Move
}

// Ending builds the table of some men, such as "KBNvK": White's, a v, and Black's. They may stand anywhere, and so may the markers
// that the variant starts with. A man whose moves are all within zones is counted only there. Counters are as at the start, and
// nobody may castle. Play that goes on for ever is a draw, whatever the variant says of repetition.
//
// Four men fit on 8x8, and three on 26x26. What needs more memory than the options allow is refused at once with [ErrTooLarge].
func Ending(ctx context.Context, v *variant.Variant, men string, opts *Options) (*Table, error) {
	if v == nil {
		return nil, variant.ErrNoVariant
	}
	o, err := withDefaults(opts, usualEndingBytes)
	if err != nil {
		return nil, err
	}
	pieces, err := parseMen(v, men)
	if err != nil {
		return nil, err
	}
	w, err := buildWorld(ctx, v, pieces, o)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", nameOf(pieces), err)
	}
	t := &Table{Men: nameOf(pieces), world: w}
	for side := range t.ToMove {
		t.ToMove[side] = w.tally(board.Color(side))
	}
	if t.ToMove[board.White].Positions+t.ToMove[board.Black].Positions == 0 {
		return nil, fmt.Errorf("%w: %s: %w", ErrMen, t.Men, w.whyNoPosition())
	}
	return t, nil
}

// Probe returns the result of a position with best play, and for a win a line of that. It is an error if the table lacks the position.
func (t *Table) Probe(p *variant.Position) (variant.Result, []variant.Move, error) {
	if t.world == nil || p == nil || p.Variant() != t.world.v {
		return variant.Undecided, nil, errors.New("the position is not of the table's variant")
	}
	r := newReader(t.world)
	r.p = p.Clone()
	at, isKnown := r.find()
	var found value
	if isKnown {
		found = r.evaluate(&at, mostPlies)
	}
	if !isKnown || r.err != nil {
		return variant.Undecided, nil, fmt.Errorf("the table of %s lacks the position", t.Men)
	}
	if !found.isWin() {
		return variant.Draw, nil, nil
	}
	return variant.Win(found.winner()), r.bestLine(at, found), nil
}

// tally counts the positions of the first part that have a side to move.
func (w *world) tally(turn board.Color) (t Tally) {
	root := w.parts[0]
	isAstray := w.strayTest(root)
	var longest [2]value
	var where [2]uint64
	for index := uint64(turn) * root.perSide; index < uint64(turn+1)*root.perSide; index += root.perFirst {
		copies := int64(root.group.copies[root.placeOf(index).squares[0]])
		for i := index; i < index+root.perFirst; i++ {
			found := root.value(i)
			if found == impossible || isAstray(i) {
				continue
			}
			t.Positions += copies
			if side := found.winner(); found.isWin() {
				t.Wins[side] += copies
				if found > longest[side] {
					longest[side], where[side] = found, i
				}
			}
		}
	}
	t.Positions /= root.orders()
	for side, found := range longest {
		t.Wins[side] /= root.orders()
		if found.isWin() {
			r, at := newReader(w), root.placeOf(where[side])
			r.arrange(&at)
			t.Longest[side] = Win{FEN: r.p.FEN(), Length: found.moves(turn), Moves: r.bestLine(at, found)}
		}
	}
	return t
}

// strayTest returns a function that reports whether a position of a part has a man outside its confines.
func (w *world) strayTest(t *part) func(index uint64) bool {
	var confined []int // slots
	var zones [mostSlots]board.Set
	for _, slot := range t.filled[:t.men] {
		zones[slot] = confinesOf(w.v, t.slots[slot].piece)
		if zones[slot] != w.v.Board().Squares() {
			confined = append(confined, slot)
		}
	}
	return func(index uint64) bool {
		return slices.ContainsFunc(confined, func(slot int) bool { return !zones[slot].Has(w.squares[t.placeOf(index).squares[slot]]) })
	}
}

// bestLine returns the moves by which the reader's position, which is won, comes to its end. It plays them.
func (r *reader) bestLine(at place, found value) (line []variant.Move) {
	for ; found.plies() > 0; found = won(found.winner(), found.plies()-1) {
		moves := r.p.LegalMoves()
		i := slices.IndexFunc(moves, func(m variant.Move) bool { return r.valueAfter(&at, m, mostPlies).next() == found })
		if i < 0 {
			break
		}
		line = append(line, moves[i])
		r.p.PlayUnchecked(moves[i])
		at = r.locate(&at)
	}
	return line
}

// whyNoPosition says what the variant has against some positions of the first part.
func (w *world) whyNoPosition() (err error) {
	r, root := newReader(w), w.parts[0]
	for try := uint64(0); try < root.perSide && err == nil; try++ {
		const stride = 1_000_003 // a prime, so that the tries are scattered
		at := root.placeOf(try * stride % root.perSide)
		if at.isApart() {
			r.arrange(&at)
			_, err = r.p.Rearrange(at.turn, nil)
		}
	}
	if err == nil {
		err = errors.New("they have no legal position")
	}
	return err
}
