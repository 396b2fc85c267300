package engine

import (
	"math"
	"slices"

	"github.com/fairy/fairy/piece"
)

// rawWorth is a little more than proportional to a piece's moves, as they help one another. The
// scale makes an orthodox knight about 310 and a queen about 970.
func rawWorth(mob *mobility) int {
	const (
		linear, quadratic = 52, 1.25
		pawnLike          = 2    // the power up to which range does not matter
		slowFactor        = 0.8  // for a piece that only steps
		compoundFactor    = 1.14 // for a bishop that leaps free from its colour
		passingFactor     = 1.25 // for a piece that can capture and get away
		everywhere        = 0.9  // of the board
		leastCoverage     = 0.1
		coverageExponent  = 0.08 // by which a piece that keeps to half of the board loses a twentieth
	)
	worth := linear*mob.power + quadratic*mob.power*mob.power
	if mob.isStepper() && mob.power > pawnLike {
		worth *= slowFactor
	}
	if mob.ridesOneColor && mob.covers > everywhere && !mob.isStepper() {
		worth *= compoundFactor
	}
	if mob.takesInPassing && mob.power > pawnLike {
		worth *= passingFactor
	}
	if mob.power > pawnLike {
		worth *= math.Pow(max(mob.covers, leastCoverage), coverageExponent)
	}
	return int(worth)
}

// notePromotion finds what a piece can gain by promoting, how far off that is, and whether it is like a pawn.
func (m *model) notePromotion(p *pieceModel) {
	const mostPawnPower = 2.2
	promotion := p.kind.Promotion
	zone := promotion.Zone.On(m.shape, p.Color()).Union(promotion.Optional.On(m.shape, p.Color()))
	zone = zone.Union(promotion.Camp.On(m.shape, p.Color()))
	best := zone // where the best choice is open
	for i := range m.pieces {
		to, open := &m.pieces[i], zone
		if where, isKept := promotion.Where[to.Symbol()]; isKept {
			open = zone.Intersect(where.On(m.shape, p.Color()))
		}
		isListed := len(promotion.To) == 0 || slices.Contains(promotion.To, to.Symbol())
		if open.Len() > 0 && to.Color() == p.Color() && !to.royal && isListed && to.worth-p.worth > p.gain {
			p.gain, best = to.worth-p.worth, open
		}
	}
	p.toPromote = p.mobility.distances(best)
	p.isPawn = p.kind.Pawn || p.gain > 0 && p.mobility.power < mostPawnPower && p.mobility.isStepper()
}

// adjustedWorth allows for promotion and the rules.
func (m *model) adjustedWorth(p *pieceModel, precious bool) int {
	const (
		leastWorth, kingWorth, burdenWorth = 40, 700, -35
		gainDivisor                        = 50       // for the part of its promotion that a piece has from the start
		ceiling, halfway                   = 950, 700 // flattened worths near the first, and reach half of it at the second
	)
	worth := max(p.worth+p.gain/gainDivisor, leastWorth)
	if p.isPawn {
		worth = max(worth*3/4, leastWorth) // a quarter goes, as pawns block one another
	}
	if m.recycles || m.destroys { // then any piece is a weapon, and they differ less
		worth = ceiling * worth / (halfway + worth)
	}
	switch {
	case m.burden && m.forcedCaptures:
		return burdenWorth
	case m.burden: // a strong piece is worse, as the enemy must be left with the means to win
		return burdenWorth - worth/3
	case p.isKing:
		return kingWorth
	case precious: // a quarter more
		return worth * 5 / 4
	}
	return worth
}

// assignRoles says which terms of the evaluation apply to a piece, once it has its worth.
func (m *model) assignRoles(p *pieceModel) {
	const (
		aboveRook  = 520
		belowQueen = 700
		oneColor   = 0.6 // of the board, with some slack
	)
	ridesFile := func(path piece.Path) bool {
		return path.IsSimple() && path.Step.Files == 0 && path.Limit != 1 && path.Hop == 0
	}
	pushes := func(path piece.Path) bool { return path.IsSimple() && path.Step.Files == 0 && path.Use == piece.Move }
	if !p.isKing && !p.isPawn {
		p.force = abs(p.worth)
	}
	p.usesFiles = p.worth < belowQueen && slices.ContainsFunc(p.kind.Moves, ridesFile)
	p.seeksKing = !m.burden && (!p.mobility.rides || p.worth > aboveRook)
	p.isBishopLike = p.mobility.ridesOneColor && p.mobility.covers < oneColor && m.isOrdinary()
	if p.isPawn && !m.burden && !m.shape.IsSolid() && slices.ContainsFunc(p.kind.Moves, pushes) {
		m.hasFiles = !m.shape.WrapRanks
	}
	m.weighMoves(p)
}

// weighMoves says what a piece's moves are worth. The more that it has, the less each matters.
func (m *model) weighMoves(p *pieceModel) {
	const ( // in quarters
		forAll      = 100
		mostPerMove = 18
		oddPerMove  = 24  // where the game is not ordinary, and moves are much of what counts
		usualShare  = 3.4 // of each move of its mean
	)
	p.usualMoves = int(p.mobility.mean * usualShare)
	switch {
	case p.mobility.mean == 0, p.kind.Pawn:
	case !m.isOrdinary():
		p.perMove = oddPerMove
	case p.force > 0:
		p.perMove = int(min(forAll/max(p.mobility.mean, 1), mostPerMove))
	}
}
