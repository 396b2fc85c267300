package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// A balance is the part of an evaluation that a plain move changes by a few table entries.
type balance struct {
	score   pair // of pieces and squares, for White
	force   [2]int32
	pawns   [2]int32
	inHand  [2]int32        // the worth of each pocket
	kings   [2]board.Square // one of each side's, or none
	pawnKey uint64
}

func held(p *variant.Position, pc *pieceModel) int { return rule.InPocket(p, pc.Piece) }

// add counts a piece on a square, or with a sign of -1 takes it away.
func (m *model) add(b *balance, pc *pieceModel, s board.Square, sign int32) {
	side, worth := pc.Color()&1, pc.squares[s%board.SquareLimit]
	b.score = b.score.plus(pair{sign * worth.early, sign * worth.late})
	if b.force[side] += sign * int32(pc.force); pc.isPawn {
		b.pawns[side] += sign
		b.pawnKey ^= m.pawnKeys[side][s%board.SquareLimit]
	}
	if pc.isKing && sign > 0 {
		b.kings[side] = s
	}
}

func (m *model) balanceOf(p *variant.Position) (b balance) {
	for s, pc := range p.Pieces() {
		m.add(&b, m.of(pc), s, 1)
	}
	m.countPockets(&b, p)
	return b
}

// countPockets values a piece in hand a little above one on the board, as it can go anywhere.
func (m *model) countPockets(b *balance, p *variant.Position) {
	b.inHand = [2]int32{}
	for i := 0; i < len(m.pieces) && (m.pockets || m.recycles); i++ {
		pc := &m.pieces[i]
		if n := held(p, pc); n > 0 && m.recycles {
			b.inHand[pc.Color()&1] += int32(n*pc.worth + pc.worth/6)
		} else if !m.converts {
			b.inHand[pc.Color()&1] += int32(n * pc.worth * 15 / 16) // it is still to be developed
		}
	}
}

// play plays a move, and brings a balance up to date.
func (m *model) play(p *variant.Position, move variant.Move, b *balance) {
	if move == variant.NullMove() {
		p.PlayUnchecked(move)
		return
	}
	if !m.v.IsPlain(move) || move.Is(variant.Capture) && m.of(p.At(move.To())).isKing {
		p.PlayUnchecked(move)
		*b = m.balanceOf(p)
		return
	}
	mover := m.of(move.Piece())
	if move.Is(variant.Capture) {
		m.add(b, m.of(p.At(move.To())), move.To(), -1)
	}
	side, from, to := mover.Color()&1, move.From()%board.SquareLimit, move.To()%board.SquareLimit
	b.score = b.score.plus(mover.squares[to]).minus(mover.squares[from])
	if mover.isPawn {
		b.pawnKey ^= m.pawnKeys[side][from] ^ m.pawnKeys[side][to]
	}
	if mover.isKing {
		b.kings[side] = to
	}
	if p.PlayUnchecked(move); m.recycles && move.Is(variant.Capture) {
		m.countPockets(b, p)
	}
}
