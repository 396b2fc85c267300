package variant

import (
	"math"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/program"
)

// full is what a helper returns, in place of the next index, if it runs out of room.
const full = math.MaxInt

// appendPieces appends the moves of the pieces in word w of a bitset.
//
// Its helpers' loops call nothing, so that they stay in registers. Instead of
// growing the list they give up, and are then run again.
func (p *Position) appendPieces(dst []Move, w int, set uint64) []Move {
	room, n, rest := dst[:cap(dst)], len(dst), set
	if k := p.v.kernel; k != nil {
		swarm := &k.Swarms[p.us()]
		if swarmers := set & p.layout.Classes[p.us()][0] & swarm.Squares; swarmers != 0 {
			n, rest = p.shiftSwarm(room, n, swarm, swarmers), set&^swarmers
		}
		n, rest = p.maskPieces(room, n, rest)
	}
	if rest != 0 {
		n, rest = p.stepPieces(room, n, w, rest)
	}
	if n == full {
		return p.appendPieces(enlarge(dst), w, set)
	}
	for dst = room[:n]; rest != 0; rest &= rest - 1 {
		from := grid.FirstOrdinal(w, rest)
		dst = p.appendExpanded(dst, p.v.origins[p.cells.At(p.v.grid.Square(from))][from], &grid.Set{})
	}
	return dst
}

func enlarge(moves []Move) []Move {
	return slices.Grow(moves, max(2*cap(moves), usualMoves)-len(moves))
}

// stepPieces puts the moves of the pieces in word w of a bitset in room from index
// n on, and returns those that need expansion, which it leaves out.
func (p *Position) stepPieces(room []Move, n, w int, set uint64) (_ int, rest uint64) {
	// The look-ups come first, so that the processor can overlap them.
	var batch [64]*program.Origin
	count := 0
	for v := p.v; set != 0; set &= set - 1 {
		from := grid.FirstOrdinal(w, set)
		if o := &v.origins[p.cells.At(v.grid.Square(from))][from]; o.NeedsExpansion {
			rest |= set & -set
		} else {
			batch[count&63] = o
			count++
		}
	}
	return p.run(room, n, batch[:count]), rest
}

// run runs the programs of some pieces, and puts their moves in room from index n on.
func (p *Position) run(room []Move, n int, origins []*program.Origin) int {
	if p.v.rules.obstacle != 0 {
		return p.runAmongObstacles(room, n, origins)
	}
	for _, o := range origins {
		steps, base := o.Steps, o.Base
		for i := uint(0); i < uint(len(steps)); {
			if uint(n) >= uint(len(room)) {
				return full
			}
			s := steps[i]
			if target := p.cells.At(s.Look()); target == 0 {
				room[n] = Move{base | s.Move()}
				n, i = n+int(s.May()&piece.Move), i+1
			} else if i = uint(s.IfOccupied()); target.Color() != p.turn && s.May()&piece.Capture != 0 {
				room[n] = Move{base | s.Move()&code.ToField | code.Capture}
				n++
			}
		}
	}
	return n
}

// runAmongObstacles is run with one more case, which other games need not pay for.
func (p *Position) runAmongObstacles(room []Move, n int, origins []*program.Origin) int {
	for _, o := range origins {
		for i := 0; i < len(o.Steps); {
			if uint(n) >= uint(len(room)) {
				return full
			}
			s := o.Steps[i]
			if target := p.cells.At(s.Look()); target == 0 {
				room[n] = Move{o.Base | s.Move()}
				n, i = n+int(s.May()&piece.Move), i+1
			} else if !target.IsPiece() {
				i = o.PastObstacle(s, target)
			} else if i = s.IfOccupied(); target.Color() != p.turn && s.May()&piece.Capture != 0 {
				room[n] = Move{o.Base | s.Move()&code.ToField | code.Capture}
				n++
			}
		}
	}
	return n
}

// appendExpanded appends the moves from one origin, with each promotion spelled out,
// and only the first to each square that is not known already.
func (p *Position) appendExpanded(dst []Move, o program.Origin, known *grid.Set) []Move {
	start, room := len(dst), dst[:cap(dst)]
	pc := p.cells.At(o.Base.From())
	o.Base |= code.NewMove(pc, board.NoSquare, board.NoSquare) // a lender's lacks the piece
	end := p.run(room, start, []*program.Origin{&o})
	if end == full {
		return p.appendExpanded(enlarge(dst), o, known)
	}
	dst = room[:start]
	for _, m := range room[start:end] {
		if known.Add(m.To()) {
			dst = append(dst, m)
		}
	}
	promotion := &p.v.types[pc].promotion
	for end = len(dst); start < end; start++ {
		if may, _ := promotion.applies(dst[start].From(), dst[start].To(), true); may {
			for _, m := range dst[start:] {
				dst = p.appendPromoting(dst, m)
			}
			return append(dst[:start], dst[end:]...)
		}
	}
	return dst
}
