package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A structure is what the pawns alone come to.
type structure struct {
	key    uint64
	score  pair      // for White
	files  [2]uint32 // a bit for each that has a pawn
	covers [2]struct {
		king  board.Square // the last that was asked about
		score int16
	}
}

// A pawnCache remembers structures, which few moves change.
type pawnCache [1 << 11]structure

func (c *pawnCache) of(m *model, p *variant.Position, key uint64) *structure {
	s := &c[key%uint64(len(c))]
	if s.key != key {
		*s = m.structureOf(p)
		s.key = key
	}
	return s
}

func (m *model) structureOf(p *variant.Position) (s structure) {
	var buf [64]board.Square
	var ranks [2][board.MaxSize + 2]uint32 // by one more than the file, a bit for each pawn
	pawns := buf[:0]
	for i := range m.pieces {
		if m.pieces[i].isPawn {
			pawns = p.AppendSquares(pawns, m.pieces[i].Piece)
		}
	}
	for _, at := range pawns {
		side := p.At(at).Color() & 1
		ranks[side][at.File()+1] |= 1 << at.Rank()
		s.files[side] |= 1 << at.File()
	}
	for i := 0; i < len(pawns) && m.hasFiles; i++ {
		pc := m.of(p.At(pawns[i]))
		if score := m.pawnTerms(pc, pawns[i], &ranks); pc.Color() == board.White {
			s.score = s.score.plus(score)
		} else {
			s.score = s.score.minus(score)
		}
	}
	return s
}

func (m *model) pawnTerms(pc *pieceModel, at board.Square, ranks *[2][board.MaxSize + 2]uint32) (score pair) {
	doubled, isolated, connected := both(-9, -18), both(-10, -12), both(6, 6)
	side, file := pc.Color()&1, at.File()+1
	own, enemy := &ranks[side], &ranks[side^1]
	here := uint32(1) << at.Rank()
	ahead, behind := ^(here<<1 - 1), here>>1
	if side == board.Black {
		ahead, behind = here-1, here<<1
	}
	switch beside := own[file-1] | own[file+1]; {
	case beside == 0:
		score = isolated
	case beside&(here|behind) != 0:
		score = connected
	}
	if own[file]&ahead != 0 {
		return score.plus(doubled)
	}
	if (enemy[file-1]|enemy[file]|enemy[file+1])&ahead == 0 && !m.recycles { // it is passed
		score = score.plus(both(pc.advance(at)/2, 6+pc.advance(at)))
	}
	return score
}

// pawnCover scores the pawns beside a king, and the files around it that have none.
func (m *model) pawnCover(p *variant.Position, king board.Square, structure *structure) (score int) {
	const guard, bareFile = 10, 14
	side := p.At(king).Color()
	for _, s := range m.neighbors[king] {
		if pc := p.At(s); !pc.IsZero() && pc.Color() == side && m.of(pc).isPawn {
			score += guard
		}
	}
	for file := max(king.File()-1, 0); file <= min(king.File()+1, m.shape.Files-1) && m.hasFiles; file++ {
		score -= bareFile * int(^structure.files[side]>>file&1)
	}
	return score
}
