package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// survey returns, for White, what depends on how the pieces stand to one another.
func (s *searcher) survey(b *balance) pair {
	pawns := s.pawns.of(s.model, s.p, b.pawnKey)
	if s.learned != nil {
		s.activities = s.scout.Activities(s.p)
	} else {
		s.activities = s.p.AppendActivity(s.p.AppendActivity(s.activities[:0], board.White), board.Black)
	}
	var efforts [2]effort
	for i := range s.activities {
		if a := &s.activities[i]; a.Square != board.NoSquare {
			efforts[a.Piece.Color()&1].add(s.model, a, b, pawns)
		}
	}
	white := s.surveySide(b, board.White, &efforts[board.White], pawns)
	black := s.surveySide(b, board.Black, &efforts[board.Black], pawns)
	return pawns.score.plus(white).minus(black)
}

func (s *searcher) surveySide(b *balance, side board.Color, e *effort, pawns *structure) pair {
	m, king := s.model, b.kings[side&1]
	if m.recycles {
		e.onKing.addPocket(int(b.inHand[side&1]))
	}
	score := e.score()
	if king == board.NoSquare || m.burden || !m.checks && m.v.IsRoyal(s.p.At(king)) {
		return score // it has no king to keep safe
	}
	return score.plus(pairOf(m.shelter(s.p, king, pawns), m.mopUp(b, side)))
}

// An effort is a side's moves, its nearness to the enemy's king and its attack on that.
type effort struct {
	mobility int // in sixteenths
	early    int // what counts only while there are many pieces
	bishops  int
	onKing   attack
}

const sixteenths = quarters * quarters

func (e *effort) add(m *model, a *variant.Activity, b *balance, pawns *structure) {
	const (
		openFile = 16
		near     = 5 // steps from the enemy's king
	)
	pc, side := m.of(a.Piece), a.Piece.Color()
	if pc.perMove == 0 {
		return
	}
	e.mobility += (quarters*a.Moves - pc.usualMoves) * pc.perMove
	if a.Moves == 0 && !m.isOrdinary() && !m.burden {
		e.mobility -= sixteenths * pc.worth // it counts for nothing while it is stuck
	}
	if a.Pressure > 0 {
		e.onKing.addPiece(pc.worth, a.Pressure)
	}
	if pc.usesFiles && !pawns.hasPawn(side, a.Square.File()) {
		e.early += openFile
	}
	if enemyKing := b.kings[side.Other()&1]; pc.seeksKing && enemyKing != board.NoSquare {
		e.early += max(0, near-m.distance(a.Square, enemyKing)) * m.nearness
	}
	if pc.isBishopLike {
		e.bishops++
	}
}

func (e *effort) score() pair {
	const bishopPair = 30
	mobility := e.mobility
	if e.bishops > 1 {
		mobility += sixteenths * bishopPair
	}
	return pairOf(mobility/sixteenths+e.early, mobility/sixteenths).plus(e.onKing.score())
}

// An attack is what bears on a king.
type attack struct {
	danger    int // in points of its own, of which a minor piece brings about four
	attackers int
}

// addPiece counts a piece that attacks some of the squares around the king.
func (a *attack) addPiece(worth, squares int) {
	const perPiece, mostSquares, worthPerPoint, mostWorth = 2, 3, 300, 900
	a.danger += perPiece + min(squares, mostSquares) + min(worth, mostWorth)/worthPerPoint
	a.attackers++
}

// addPocket counts pieces in hand as one attacker or two, whose danger grows with those on the board.
func (a *attack) addPocket(worth int) {
	const worthPerPoint, mostWorth, mostAttackers, worthOfSecond = 100, 1200, 3, 200
	a.danger += min(worth, mostWorth) / worthPerPoint * min(a.attackers+1, mostAttackers) / 2
	a.attackers += 1 + min(worth/worthOfSecond, 1)
}

// score grows with the square of the danger while there are many pieces, as attackers help one another.
func (a *attack) score() pair {
	const mostAttackers, divisor, most = 4, 9, 700
	return pairOf(min(a.danger*a.danger*min(a.attackers, mostAttackers)/divisor, most), a.danger)
}

// distance counts a king's steps.
func (m *model) distance(a, b board.Square) int {
	files, ranks, levels := m.apart(a, b)
	return max(files, ranks, levels)
}

// shelter scores the pawns around a king, and where pieces are dropped all that is around it.
func (m *model) shelter(p *variant.Position, king board.Square, pawns *structure) int {
	const guard, gap = 10, -12
	if m.destroys {
		return 0 // a neighbour is then a danger, and the rule says so
	}
	side := p.At(king).Color() & 1
	cover := &pawns.covers[side]
	if cover.king != king {
		cover.king, cover.score = king, int16(m.pawnCover(p, king, pawns))
	}
	score := int(cover.score)
	if !m.recycles {
		return score
	}
	for _, s := range m.neighbors[king] {
		if pc := p.At(s); pc.IsZero() {
			score += gap
		} else if pc.Color() == side && !m.of(pc).isPawn {
			score += guard
		}
	}
	return score
}

// mopUp drives a king that has no defenders left to the edge, and brings the other near.
func (m *model) mopUp(b *balance, side board.Color) int {
	const (
		mostDefence = 350 // a minor piece
		leastLead   = 250
		inCorner    = 150 // which falls to nothing in the centre
		perStep     = 5   // between the kings, along files and ranks
	)
	king, prey, defence := b.kings[side], b.kings[side.Other()], b.force[side.Other()]
	if prey == board.NoSquare || defence > mostDefence || b.force[side] < defence+leastLead {
		return 0
	}
	files, ranks, levels := m.apart(prey, king)
	steps := files + ranks + levels
	return inCorner - inCorner*m.centrality[prey]/fullCentrality - perStep*steps
}
