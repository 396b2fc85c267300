package variant

import (
	"math"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// walks tells which of a survey's spans still hold. A search surveys positions that are much alike, so
// a piece's steps are walked again only if a square that they looked at has changed.
//
// Each span has a slot. That of a piece on the board is its square's ordinal. After those, each of the
// variant's pieces has one for its twin on the square of the enemy's royal piece.
type walks struct {
	cells   mailbox
	stale   []uint64       // a set of slots
	lookers []uint64       // for each ordinal, the set of slots that have looked at it since it last changed
	royals  []board.Square // by Variant.Index, where its twin stood

	moves, attacks grid.Bitset // scratch space, which is empty between walks
}

func newWalks(v *Variant) *walks {
	words := (v.grid.Size+len(v.pieces))/64 + 1
	return &walks{
		cells: newMailbox(v), stale: make([]uint64, words),
		lookers: make([]uint64, v.grid.Size*words), royals: make([]board.Square, len(v.pieces)),
	}
}

func (ws *walks) forget() {
	for w := range ws.stale {
		ws.stale[w] = math.MaxUint64
	}
}

// follow brings the spans of the pieces on the board up to date.
func (s *survey) follow(p *Position) {
	if s.walks == nil {
		s.walks = newWalks(p.v)
	}
	g, ws := &p.v.grid, s.walks
	for _, change := range ws.cells.follow(p) {
		ordinal := g.Ordinal(change.square)
		lookers := ws.lookers[ordinal*len(ws.stale):][:len(ws.stale)]
		for w := range lookers {
			ws.stale[w] |= lookers[w]
			lookers[w] = 0
		}
		ws.stale[ordinal>>6] |= 1 << (ordinal & 63)
	}
	for w := range s.words {
		for set := ws.stale[w] & (p.occupied[0].Word(w) | p.occupied[1].Word(w)); set != 0; set &= set - 1 {
			at := g.First(w, set)
			s.walk(p, grid.FirstOrdinal(w, set), p.cells.At(at), at)
		}
	}
}

// walkTwin brings up to date the span of the ith piece's twin on a square.
func (s *survey) walkTwin(p *Position, i int, royal board.Square) {
	ws, slot := s.walks, p.v.grid.Size+i
	if ws.royals[i] != royal || ws.stale[slot>>6]>>(slot&63)&1 != 0 {
		ws.royals[i] = royal
		s.walk(p, slot, p.v.pieces[i].code^1, royal)
	}
}

// walk finds a slot's span: where a piece may go from a square, and what it attacks.
func (s *survey) walk(p *Position, slot int, pc code.Piece, from board.Square) {
	g, ws := &p.v.grid, s.walks
	o := &p.v.origins[pc][g.Ordinal(from)]
	lookers, words, bit := ws.lookers[slot>>6:], len(ws.stale), uint64(1)<<(slot&63)
	moves, attacks := &ws.moves, &ws.attacks
	for next := 0; next < len(o.Steps); {
		step := o.Steps[next]
		mayMove, mayTake := uint64(step.May()&piece.Move), uint64(step.May()/piece.Capture&1)
		switch there := p.cells.At(step.Look()); {
		case there == 0:
			next++
		case there.IsPiece():
			next, mayMove = step.IfOccupied(), mayTake&uint64(there.Color()^pc.Color())
		default:
			next, mayMove, mayTake = o.PastObstacle(step, there), 0, 0
		}
		lookers[g.Ordinal(step.Look())*words] |= bit
		to := g.Ordinal(step.Square())
		moves.SetWord(to>>6, moves.Word(to>>6)|mayMove<<(to&63))
		attacks.SetWord(to>>6, attacks.Word(to>>6)|mayTake<<(to&63))
	}
	for w := range s.words {
		s.words[w].spans[slot] = span{moves.Word(w), attacks.Word(w)}
		moves.SetWord(w, 0)
		attacks.SetWord(w, 0)
	}
	ws.stale[slot>>6] &^= bit
}
