package engine

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// Every weight of the evaluation is in hundredths of a pawn, unless it says otherwise.

// scramble64 and scramble32 are odd numbers with mixed bits. The high bits of a product with one serve as a hash.
const scramble64, scramble32 = 0x9e3779b97f4a7c15, 0x9e3779b1

// evaluate returns how well the side to move at a ply stands.
func (s *searcher) evaluate(ply int) int {
	const tempo = 14 // for having the move
	m, p, f := s.model, s.p, &s.frames[ply]
	if own := s.engine.options.Evaluate; own != nil {
		return bounded(bounded(own(p)) + s.noise())
	}
	if f.isSurveyStale && s.affordsSurvey(ply) {
		f.survey, f.isSurveyStale = s.survey(&f.balance), false
	}
	score := m.blend(&f.balance, f.score.plus(f.survey)) + int(f.inHand[board.White]-f.inHand[board.Black])
	for _, advise := range m.advice {
		score += advise(p, board.White) - advise(p, board.Black)
	}
	score = m.scaleDrawish(p, &f.balance, score)
	if f.mover == board.Black {
		score = -score
	}
	score += tempo
	if s.learned != nil {
		score = s.learned.Correct(p, score)
	}
	return bounded(m.fade(score+s.noise(), p.HalfmoveClock()))
}

// affordsSurvey reports whether a ply gets a survey of its own. One costs as much as all the rest
// of a node, so near the horizon the last that was made in the line has to do.
func (s *searcher) affordsSurvey(ply int) bool {
	const leastDepth, pliesNearRoot = 3, 2
	return s.frames[ply].depth >= leastDepth || ply <= pliesNearRoot || !s.model.isOrdinary() || s.model.recycles
}

// fade shrinks a lead that is not used, down to half when the half-move clock allows a claim.
func (m *model) fade(score, clock int) int {
	const grace = 10 // plies
	limit := 2 * m.draws.ClaimMoves
	if clock <= grace || limit <= 0 {
		return score
	}
	return score - score*min(clock, limit)/(2*limit)
}

// noise returns the error that the search's limits, or its level, give the present position.
func (s *searcher) noise() int {
	const hashBits = 24
	most := min(s.budget.Noise, maxEval)
	if most <= 0 {
		return 0
	}
	hash := (s.p.Hash() ^ s.budget.Seed) * scramble64 >> (64 - hashBits)
	return int(hash)%(2*most+1) - most
}

// bounded keeps an evaluation out of the range of forced results.
func bounded(score int) int { return min(max(score, -maxEval), maxEval) }

// blend weighs a pair by the force that is left. Where pieces return, there is no endgame.
func (m *model) blend(b *balance, score pair) int {
	if m.recycles {
		return int(score.early)
	}
	phase := min(int(b.force[board.White]+b.force[board.Black]), m.fullForce)
	return int(score.late) + int(int64(score.early-score.late)*int64(phase)*m.perForce>>perForceBits)
}

// survey returns, for White, what depends on how the pieces stand to one another.
func (s *searcher) survey(b *balance) pair {
	pawns := s.pawns.of(s.model, s.p, b.pawnKey)
	white := s.surveySide(b, board.White, pawns)
	black := s.surveySide(b, board.Black, pawns)
	return pawns.score.plus(white).minus(black)
}

func (s *searcher) surveySide(b *balance, side board.Color, pawns *structure) pair {
	m, king := s.model, b.kings[side&1]
	score := s.activity(b, side, pawns)
	if king == board.NoSquare || m.burden || !m.checks && m.v.IsRoyal(s.p.At(king)) {
		return score // it has no king to keep safe
	}
	return score.plus(pairOf(m.shelter(s.p, king, pawns), m.mopUp(b, side)))
}

// activity scores a side's moves, its nearness to the enemy's king and its attack on that.
func (s *searcher) activity(b *balance, side board.Color, pawns *structure) pair {
	const (
		openFile   = 16
		bishopPair = 30
		near       = 5 // steps from the enemy's king
		sixteenths = quarters * quarters
	)
	m, enemyKing := s.model, b.kings[side.Other()&1]
	var onKing attack
	mobility := 0 // in sixteenths
	early, bishops := 0, 0
	s.activities = s.p.AppendActivity(s.activities[:0], side)
	for _, a := range s.activities {
		pc := m.of(a.Piece)
		if pc.perMove == 0 {
			continue
		}
		mobility += (quarters*a.Moves - pc.usualMoves) * pc.perMove
		if a.Moves == 0 && !m.isOrdinary() && !m.burden {
			mobility -= sixteenths * pc.worth // it counts for nothing while it is stuck
		}
		if a.Pressure > 0 {
			onKing.addPiece(pc.worth, a.Pressure)
		}
		if pc.usesFiles && !pawns.hasPawn(side, a.Square.File()) {
			early += openFile
		}
		if pc.seeksKing && enemyKing != board.NoSquare {
			early += max(0, near-m.distance(a.Square, enemyKing)) * m.nearness
		}
		if pc.isBishopLike {
			bishops++
		}
	}
	if bishops > 1 {
		mobility += sixteenths * bishopPair
	}
	if m.recycles {
		onKing.addPocket(int(b.inHand[side&1]))
	}
	return pairOf(mobility/sixteenths+early, mobility/sixteenths).plus(onKing.score())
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

// scaleDrawish shrinks a lead that is too small to mate with, for a side that has no pawns to add to it.
func (m *model) scaleDrawish(p *variant.Position, b *balance, score int) int {
	const matingLead, fewPieces, divisor = 380, 4, 5 // the lead is more than a minor piece
	leader := board.White
	if score < 0 {
		leader = board.Black
	}
	if !m.hasRules && b.pawns[leader] == 0 && b.force[leader]-b.force[leader.Other()] < matingLead && p.Total(leader) <= fewPieces {
		return score / divisor
	}
	return score
}
