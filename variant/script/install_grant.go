package script

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

func (c *compiler) installGrant(cl *clause) {
	loan := variant.Loan{Moves: cl.Moves, Kind: cl.kind}
	if !c.plain {
		loan.Pieces = c.neededPieces(cl.main, &concern{skipsPieceless: true})
	}
	loan.If = func(p *variant.Position, s board.Square) bool { return cl.main.truth(c.pieceEnv(p, s)) }
	loan.Depends = c.dependsOf(c.readerOf(cl.main))
	if cl.Instead {
		loan.Instead = cmp.Or(cl.Reason, fmt.Sprintf("the rule %q gives the piece other moves here", c.rule.Name))
	}
	switch {
	case cl.as != nil:
		c.grantAs(cl, loan)
	case cl.to != nil:
		c.grantSquares(cl, loan)
	case cl.Moves.Validate(c.shape) != nil:
		c.fail(cl.place.field("Moves"), `%w; to grant the moves of one of the game's pieces, write "as": "N"`, cl.Moves.Validate(c.shape))
	default:
		c.b.Lend(loan)
	}
}

// dependsOf returns the [variant.Loan.Depends] of a condition about a piece.
func (c *compiler) dependsOf(read reader) func([]board.Square, *variant.Position, board.Square) []board.Square {
	if c.plain {
		return nil
	}
	return func(dst []board.Square, p *variant.Position, s board.Square) []board.Square {
		return read(dst, c.pieceEnv(p, s))
	}
}

// grantAs lends the moves of each piece that may be meant.
func (c *compiler) grantAs(cl *clause, loan variant.Loan) {
	var models [idLimit]int // for each piece, the one whose moves are the same and are lent
	var meant []int
	for _, symbol := range c.symbols {
		white := c.whiteID(symbol)
		moves := [2]piece.Moves{c.lendable(white), c.lendable(white + 1)}
		switch isMeant := func(id int, _ board.Color) bool { return id>>1 == white>>1 }; {
		case cl.as.sort != aSet && !mayBe(cl.as, isMeant):
		case moves[board.White] == nil:
			models[white], models[white+1], meant = white+1, white+1, append(meant, white+1)
		case moves[board.Black] == nil || reflect.DeepEqual(moves[board.White], moves[board.Black]):
			models[white], models[white+1], meant = white, white, append(meant, white)
		default:
			models[white], models[white+1], meant = white, white+1, append(meant, white, white+1)
		}
	}
	condition, as, holds := c.readerOf(cl.main), c.readerOf(cl.as), cl.main.truth
	loan.If, loan.Depends = nil, c.dependsOf(func(dst []board.Square, x env) []board.Square {
		if !holds(x) {
			return condition(dst, x)
		}
		return as(dst, x)
	})
	for some := range slices.Chunk(meant, 64) {
		var bits [idLimit]uint64
		for id, model := range models {
			if i := slices.Index(some, model); i >= 0 {
				bits[id] = 1 << i
			}
		}
		loan.Among = nil
		for _, id := range some {
			loan.Among = append(loan.Among, c.lendable(id))
		}
		loan.Which = func(p *variant.Position, s board.Square) uint64 {
			return c.movesAs(cl, c.pieceEnv(p, s), &models, &bits)
		}
		c.b.Lend(loan)
	}
	c.noteSlow(cl, "It is asked about each piece in every position.", "")
}

// movesAs returns the bits of the pieces whose moves a clause gives x's piece. One that is to move only
// as its own type has no need of them.
func (c *compiler) movesAs(cl *clause, x env, models *[idLimit]int, bits *[idLimit]uint64) (lent uint64) {
	if !cl.main.truth(x) {
		return 0
	}
	own, hasOthers := models[x.get(pieceSlot)], false
	meet := func(id int) {
		lent, hasOthers = lent|bits[id], hasOthers || id != 0 && models[id] != own
	}
	switch {
	case cl.as.sort != aSet:
		meet(cl.as.value(x))
	case cl.as.sole != nil:
		meet(c.idAt(x.p, cl.as.sole(x)))
	default:
		for model := range c.all(cl.as, x) {
			meet(c.idAt(x.p, model))
		}
	}
	if !hasOthers {
		return 0
	}
	return lent
}

// lendable returns a piece's moves in a form that a loan can have: an initial one is from the piece's start, and no long step.
func (c *compiler) lendable(id int) (moves piece.Moves) {
	t := c.types[id]
	if t == nil {
		return nil
	}
	start := t.Start
	for s, pc := range c.b.Setup() {
		if pc.Symbol() == t.Symbol && t.Start.IsZero() && pc.Color() == board.White {
			start.White = start.White.With(s)
		} else if pc.Symbol() == t.Symbol && t.Start.IsZero() {
			start.Black = start.Black.With(s)
		}
	}
	for _, path := range t.Moves {
		if path.Initial {
			from := board.Zone{White: start.On(c.shape, board.White), Black: start.On(c.shape, board.Black)}
			if !path.From.IsZero() {
				from.White = from.White.Intersect(path.From.On(c.shape, board.White))
				from.Black = from.Black.Intersect(path.From.On(c.shape, board.Black))
			}
			if from.IsZero() {
				continue
			}
			path.Initial, path.From = false, from
		}
		if path.IsSimple() || path.Uses()&piece.EnPassant == 0 {
			moves = append(moves, path)
		}
	}
	return moves
}

// grantSquares lets pieces go to the squares of a set.
func (c *compiler) grantSquares(cl *clause, loan variant.Loan) {
	if cl.Instead {
		c.b.Lend(loan) // of no moves
	}
	var ofPosition, ofPiece []*node
	for _, n := range cl.main.conjuncts() {
		if n.uses&usesAnyMove == 0 && !c.plain {
			ofPosition = append(ofPosition, n)
		} else {
			ofPiece = append(ofPiece, n)
		}
	}
	applies, holds, most := c.joined(ofPosition), c.joined(ofPiece), c.ceilingOf(cl.to)
	c.b.AddMoves(func(p *variant.Position, list *variant.MoveList) {
		if !applies(sideEnv(p, p.Turn())) {
			return
		}
		movers := p.Occupied(p.Turn())
		for from := range movers.All() {
			if x := c.pieceEnv(p, from); holds(x) && most.mayHaveAny(x) {
				c.addGranted(cl, x, list)
			}
		}
	})
	c.noteSlow(cl, "Its squares are worked out for each piece.", "Give moves or as, if they can say it.")
	if c.holdingsOf(cl.to).theirRoyal {
		c.grantChecks(cl, loan.Pieces, most)
	}
}

func (c *compiler) addGranted(cl *clause, x env, list *variant.MoveList) {
	from, kind := board.Square(x.get(fromSlot)), cl.kind
	targets := c.evaluate(cl.to, x)
	if targets == (bitset{}) {
		return
	}
	if cl.TakesOwn {
		kind |= variant.Capture
	}
	known, apart := list.From(from), variant.Castling // such a move to the same square is another
	for k, spec := range x.p.Variant().Kinds() {
		if spec.CoordinateSuffix != "" {
			apart |= k
		}
	}
	for to := range c.members(&targets) {
		isKnown := func(m variant.Move) bool { return m.To() == to && !m.Is(apart) }
		if to != from && !slices.ContainsFunc(known, isKnown) {
			list.AddMove(kind, from, to)
		}
	}
}

// grantChecks makes such moves give check. A piece whose squares have an enemy's royal one is lent a capture
// anywhere, which a ban limits to those squares. So the other rules have their say in the check, as in any.
func (c *compiler) grantChecks(cl *clause, pieces []string, most *ceiling) {
	var anywhere piece.Moves
	seen := map[board.Vector]bool{{}: true}
	for _, a := range c.squares {
		for _, b := range c.squares {
			if step := c.shape.Offset(a, b); !seen[step] {
				seen[step], anywhere = true, append(anywhere, piece.Path{Step: step, Limit: 1, Use: piece.Capture})
			}
		}
	}
	kind, royals := c.declareGrant("granted capture"), c.piecesWith(&c.isRoyal)
	condition, reaches := c.readerOf(cl.main), c.squareReaderOf(cl.to)
	c.b.Lend(variant.Loan{
		Moves: anywhere, Kind: kind, Pieces: pieces,
		If: func(p *variant.Position, s board.Square) bool {
			var buf [8]board.Square
			x := c.pieceEnv(p, s)
			isReached := func(royal board.Square) bool { return most.mayHaveEnemy(x, royal) && cl.to.has(x, royal) }
			return cl.main.truth(x) && slices.ContainsFunc(appendTheirs(buf[:0], x, royals), isReached)
		},
		Depends: c.dependsOf(func(dst []board.Square, x env) []board.Square {
			var buf [8]board.Square
			for _, royal := range appendTheirs(buf[:0], x, royals) {
				if most.mayHaveEnemy(x, royal) {
					dst = condition(reaches(dst, x, royal), x)
				}
			}
			return dst
		}),
	})
	c.b.Ban(variant.Ban{Reason: c.reason(cl), On: kind, Disarms: true, If: func(p *variant.Position, m variant.Move) bool {
		return !cl.to.has(c.pieceEnv(p, m.From()), m.To())
	}})
}

// appendTheirs appends the squares of the other side's among some pieces.
func appendTheirs(dst []board.Square, x env, pieces []variant.Piece) []board.Square {
	for _, pc := range pieces {
		if pc.Color() != x.us() {
			dst = x.p.AppendSquares(dst, pc)
		}
	}
	return dst
}

func (c *compiler) installCheck(cl *clause) {
	holds := func(p *variant.Position, royal board.Square) bool { return cl.main.truth(c.pieceEnv(p, royal)) }
	if cl.Safe != "" {
		c.b.Shelter(holds)
		c.risksRoyals = true
		return
	}
	c.b.Imperil(holds)
	c.noteSlow(cl, "It may put a king in check from anywhere, "+playsAll, "If the danger is a piece's move, grant that.")
}
