package variant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
)

// A castlingTable is a CastlingSpec on a board.
type castlingTable struct {
	king      [2]code.Piece           // the piece that castles, for each side
	isRook    [code.PieceLimit]bool   // those that it castles with
	setup     [4]castle               // zero where the side cannot castle that way
	landings  [4][]landing            // where the two may end up
	home      [board.SquareLimit]bool // squares on which a right may depend
	kingLands [board.SquareLimit]bool // squares on which a king may end up

	// stepped is set on hexagons, and where a right has several landings. A position then
	// keeps no paths, and each way is looked at square by square.
	stepped bool
}

// A landing is where castling puts the king and the rook.
type landing struct {
	castle
	ontoRook bool // it is written as king takes rook
}

// landingOf returns the landing of right i that puts the king on a square, or the zero landing.
func (t *castlingTable) landingOf(i int, king board.Square) landing {
	for _, l := range t.landings[i&3] {
		if l.king == king {
			return l
		}
	}
	return landing{}
}

func (c *compiler) defineCastling() {
	spec, t := c.v.spec.Castling, &c.v.castling
	if spec.Short == (Wing{}) && spec.Long == (Wing{}) && len(spec.More) == 0 || !c.checkWays() {
		return
	}
	if spec.Home != board.NoSquare && !c.shape.Contains(spec.Home) {
		c.faultf("Castling", "the home %v is not on the board", c.shape.Name(spec.Home))
		return
	}
	if len(spec.Rooks) == 0 {
		c.faultf("Castling", "Rooks is empty; or do without castling, which is null in a file")
	}
	for _, symbol := range append([]string{spec.King}, spec.Rooks...) {
		if !c.v.knows(symbol) {
			c.faultf("Castling", "no piece has the symbol %.20q; or do without castling, which is null in a file", symbol)
		}
	}
	for _, side := range sides {
		t.king[side] = NewPiece(side, spec.King).code
		for _, symbol := range spec.Rooks {
			t.isRook[NewPiece(side, symbol).code] = c.v.knows(symbol)
		}
	}
	t.stepped = c.shape.Tiling == board.HexTiling
	for _, side := range sides {
		short, long := c.v.Wings(side)
		c.defineRight(side, 0, short)
		c.defineRight(side, 1, long)
	}
}

// checkWays reports the faults of the ways to castle, and whether there are none.
func (c *compiler) checkWays() bool {
	spec, known := c.v.spec.Castling, len(c.faults)
	if spec.Shuffled && c.shape.Tiling == board.HexTiling {
		c.faultf("Castling", "it cannot be shuffled on hexagons")
	}
	c.checkWing(spec.Short)
	c.checkWing(spec.Long)
	for _, way := range spec.More {
		c.checkWing(way.Short)
		c.checkWing(way.Long)
		if way.Short == (Wing{}) && way.Long == (Wing{}) {
			c.faultf("Castling", "each way in More needs a Short or a Long")
		}
		if slices.ContainsFunc(way.Only, func(side board.Color) bool { return side > board.Black }) {
			c.faultf("Castling", "Only may hold White and Black, not %v", way.Only)
		}
	}
	return len(c.faults) == known
}

func (c *compiler) checkWing(w Wing) {
	isFile := func(text string) bool {
		file := fileNamed(text)
		return file >= 0 && file < c.shape.Files && (c.shape.Tiling != board.HexTiling || file != code.SkippedFile)
	}
	if w != (Wing{}) && (!isFile(w.King) || !isFile(w.Rook) || fileNamed(w.King) == fileNamed(w.Rook)) {
		c.faultf("Castling", "%.20q and %.20q must be two files of the board; or do without castling, which is null in a file",
			w.King, w.Rook)
	}
}

// fileNamed returns the number of a file such as "g", or -1.
func fileNamed(text string) int {
	s, err := board.ParseSquare(text + "1")
	if err != nil || len(text) != 1 {
		return -1
	}
	return s.File()
}

// defineRight finds the king and the rook that castle on a wing, and where each way puts them.
func (c *compiler) defineRight(side board.Color, wing int, ways []Wing) {
	v, t := c.v, &c.v.castling
	kings := slices.Collect(c.setupOf(t.king[side]).All())
	if home := v.spec.Castling.Home; home != board.NoSquare {
		kings = []board.Square{[2]board.Square{home, c.shape.Mirror(home)}[side]}
	}
	if t.king[side] == 0 || len(kings) == 0 || len(ways) == 0 {
		return
	}
	i, king := 2*int(side)+wing, kings[0]
	for _, w := range ways {
		to := castle{v.grid.OnRank(side, king, fileNamed(w.King)), v.grid.OnRank(side, king, fileNamed(w.Rook))}
		if err := c.checkLanding(i, king, to); err != nil {
			c.faultf("Castling", "%v's castling to the %s-file %w", side, w.King, err)
			return
		}
		t.landings[i], t.kingLands[to.king] = append(t.landings[i], landing{castle: to}), true
	}
	rook, corner := v.outermostRook(&c.setup, side, king, wing)
	t.setup[i] = castle{king, cmp.Or(rook, corner)}
	t.stepped = t.stepped || len(ways) > 1
	t.home[king], t.home[t.setup[i].rook] = true, t.setup[i].rook != board.NoSquare
	for file := 0; v.spec.Castling.Shuffled && file < c.shape.Files; file++ {
		t.home[board.At(file, king.Rank())] = true
	}
}

// checkLanding says why right i, whose king starts on a square, cannot have one more landing.
func (c *compiler) checkLanding(i int, king board.Square, to castle) error {
	t, outline := &c.v.castling, c.shape
	outline.Holes = board.Set{}
	offCentre := outline.Locate(king).Files - outline.Locate(board.At(outline.Files-1, 0)).Files/2
	switch {
	case !outline.Contains(to.king) || !outline.Contains(to.rook):
		return errors.New("ends off the board")
	case outline.Tiling == board.HexTiling && max(offCentre, -offCentre) > code.MaxClimb:
		return fmt.Errorf("starts on %v, but on hexagons the king must be within %d files of the middle", king, code.MaxClimb)
	case t.landingOf(i, to.king) != landing{}:
		return errors.New("is given twice")
	case len(t.landings[i]) > 0 && c.v.spec.Castling.Shuffled:
		return errors.New("is a second way on its wing, which shuffled castling cannot have")
	}
	return nil
}

func (v *Variant) compileShuffled() (*Variant, error) {
	if v.spec.Castling.Shuffled || v.castling.king == [2]code.Piece{} {
		return v, nil
	}
	spec := v.spec
	spec.Name, spec.Castling.Shuffled = v.title+"960", true
	if spec.Shuffle.Zone.IsZero() {
		spec.Shuffle.Zone = board.Ranks(max(spec.Board.Locate(v.castlingHome(board.White)).Ranks, 0) + 1)
	}
	shuffled, err := Compile(spec)
	if err != nil { // its pieces have too many orders to number, or none; a FEN may still have any
		spec.Shuffle = v.spec.Shuffle
		shuffled, err = Compile(spec)
	}
	if err != nil {
		return nil, err
	}
	shuffled.origin = v.origin
	if v.origin.Replaces != nil {
		shuffled.origin.Replaces, err = v.origin.Replaces.Shuffled()
	}
	return shuffled, err
}
