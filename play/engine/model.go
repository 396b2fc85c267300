package engine

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// A model is what the engine knows of a variant before it searches. It never changes.
type model struct {
	traits
	v          *variant.Variant
	shape      board.Geometry
	draws      variant.DrawSpec
	hasFiles   bool         // pawns keep to their files, unless they capture
	swing      int          // how many times its victim's worth a capture changes the balance by
	nearness   int          // what a step nearer to the enemy's king is worth
	pieces     []pieceModel // by Variant.Index
	advice     []func(*variant.Position, board.Color) int
	fullForce  int                    // the worth of all but kings and pawns at the start
	perForce   int64                  // its reciprocal, times 1<<24
	centrality [board.SquareLimit]int // from 0 in a corner to 100
	neighbors  [board.SquareLimit][]board.Square
	pawnKeys   [2][board.SquareLimit]uint64
}

// A pieceModel is what one side's type of piece is worth.
type pieceModel struct {
	variant.Piece
	kind       piece.Type
	mobility   *mobility
	royal      bool
	isKing     bool // it is royal, or else precious
	isPawn     bool
	usesFiles  bool // it rides along them
	hunts      bool // it is better near the enemy's king
	pairs      bool // it keeps to one colour, so that two are worth more
	worth      int
	force      int                     // its worth, unless it is a king or a pawn
	perMove    int                     // what a move more than usual is worth, in quarters
	usualMoves int                     // likewise in quarters
	gain       int                     // from promoting
	toPromote  [board.SquareLimit]int  // in how many moves it can
	squares    [board.SquareLimit]pair // its worth on each
}

// A pair is a score with many pieces on the board, and one with few.
type pair struct{ early, late int32 }

func (a pair) plus(b pair) pair  { return pair{a.early + b.early, a.late + b.late} }
func (a pair) minus(b pair) pair { return pair{a.early - b.early, a.late - b.late} }
func both(early, late int) pair  { return pair{int32(early), int32(late)} }

func newModel(v *variant.Variant, values map[string]int) *model {
	spec, start := v.Spec(), v.Start()
	m := &model{traits: findTraits(v), v: v, shape: v.Board(), draws: spec.Draws, swing: 1, nearness: 2}
	if m.recycles {
		m.swing, m.nearness = 2, 7
	}
	m.surveyBoard()
	// By the middle of a game about three in five of the pieces are left.
	vacancy := 1 - 0.6*max(float64(start.Total(board.White)+start.Total(board.Black))/float64(m.shape.Squares().Len()), 0.3)
	var precious []string
	for _, advice := range v.Advice() {
		if precious = append(precious, advice.Precious...); advice.Score != nil {
			m.advice = append(m.advice, advice.Score)
		}
	}
	m.pieces = make([]pieceModel, len(v.Pieces()))
	for i, pc := range v.Pieces() {
		p := &m.pieces[i]
		p.kind, _ = v.Type(pc)
		p.Piece, p.royal, p.mobility = pc, p.kind.Royal, newMobility(m.shape, p.kind, pc.Color(), vacancy)
		p.isKing = p.royal || len(precious) <= 2 && slices.Contains(precious, pc.Symbol()) && start.Count(pc) <= 3
		p.worth = m.rawWorth(p.mobility)
	}
	m.addPromotions()
	for i := range m.pieces {
		p := &m.pieces[i]
		p.worth = m.adjustedWorth(p, slices.Contains(precious, p.Symbol()))
		if worth, given := values[p.Symbol()]; given {
			p.worth = min(max(worth, -maxEval), maxEval)
		}
		m.enlist(p)
		m.fullForce += p.force * (start.Count(p.Piece) + held(start, p))
	}
	for i := range m.pieces {
		m.fillSquares(&m.pieces[i])
		m.pieces[i].mobility = nil
	}
	m.perForce = 1 << 24 / int64(max(m.fullForce, 1))
	return m
}

func (m *model) of(pc variant.Piece) *pieceModel { return &m.pieces[m.v.Index(pc)] }

func (m *model) surveyBoard() {
	random := rand.New(rand.NewPCG(1, 2))
	for s := range m.shape.Squares().All() {
		m.neighbors[s] = slices.Collect(m.shape.Neighbors(s).All())
		m.pawnKeys[0][s], m.pawnKeys[1][s] = random.Uint64(), random.Uint64()
		m.centrality[s] = int(100 - 50*m.offCentreFile(s) - 50*math.Abs(2*m.progress(s, board.White)-1))
	}
}

// offCentreFile returns 0 for the middle file and 1 for an outer one.
func (m *model) offCentreFile(s board.Square) float64 {
	last := m.shape.Locate(board.At(m.shape.Files-1, 0)).Files
	return math.Abs(2*float64(m.shape.Locate(s).Files)/float64(max(last, 1)) - 1)
}

// progress returns 0 for a side's own edge and 1 for the far one.
func (m *model) progress(s board.Square, side board.Color) float64 {
	up := float64(m.shape.Locate(s).Ranks) / float64(max(m.shape.Ranks-1, 1)*(1+int(m.shape.Tiling)))
	return [2]float64{up, 1 - up}[side]
}

// rawWorth is a little more than proportional to a piece's moves, as they help one another. The
// scale makes an orthodox knight about 310 and a queen about 970.
func (m *model) rawWorth(mob *mobility) int {
	const slowFactor, compoundFactor = 0.8, 1.14
	worth, coverage := 52*mob.power+1.25*mob.power*mob.power, mob.covers
	if mob.stride < 2 && mob.power > 2 {
		worth *= slowFactor
	}
	if mob.slantsOnly && coverage > 0.9 && mob.stride > 1 {
		worth *= compoundFactor // leaps free a bishop from its colour
	}
	if mob.power > 2 {
		worth *= math.Pow(max(coverage, 0.1), 0.08)
	}
	return int(worth)
}

// addPromotions gives each piece that promotes a little of what it can become.
func (m *model) addPromotions() {
	for i := range m.pieces {
		p := &m.pieces[i]
		promotion := p.kind.Promotion
		zone := promotion.Zone.On(m.shape, p.Color()).Union(promotion.Optional.On(m.shape, p.Color()))
		for j := 0; j < len(m.pieces) && zone.Len() > 0; j++ {
			if to := &m.pieces[j]; to.Color() == p.Color() && !to.royal && (len(promotion.To) == 0 || slices.Contains(promotion.To, to.Symbol())) {
				p.gain = max(p.gain, to.worth-p.worth)
			}
		}
		p.toPromote, p.isPawn = p.mobility.distances(zone), p.kind.Pawn || p.gain > 0 && p.mobility.power < 2.2 && p.mobility.stride < 2
	}
}

// adjustedWorth allows for the rules.
func (m *model) adjustedWorth(p *pieceModel, precious bool) int {
	const leastWorth, kingWorth, burdenWorth = 40, 700, -35
	worth := max(p.worth+p.gain/50, leastWorth)
	if p.isPawn {
		worth = max(worth*3/4, leastWorth) // pawns block one another
	}
	if m.recycles || m.destroys { // then any piece is a weapon, and they differ less
		worth = 950 * worth / (700 + worth)
	}
	switch {
	case m.burden && m.forcedCaptures:
		return burdenWorth
	case m.burden: // the enemy must be left with the means to win
		return burdenWorth - worth/3
	case p.isKing:
		return kingWorth
	case precious:
		return worth * 5 / 4
	}
	return worth
}

func (m *model) enlist(p *pieceModel) {
	if !p.isKing && !p.isPawn {
		p.force = abs(p.worth)
	}
	p.usesFiles = p.worth < 700 && slices.ContainsFunc(p.kind.Moves, func(path piece.Path) bool { return path.Step.Files == 0 && path.Limit != 1 && path.Hop == 0 })
	p.hunts, p.pairs = !m.burden && (!p.mobility.rides || p.worth > 520), p.mobility.slantsOnly && p.mobility.covers < 0.6 && m.isOrdinary()
	m.hasFiles = m.hasFiles || p.isPawn && !m.burden && slices.ContainsFunc(p.kind.Moves, func(path piece.Path) bool { return path.Step.Files == 0 && path.Use == piece.Move })
	// The more moves that a piece has, the less each matters.
	p.perMove, p.usualMoves = int(min(100/max(p.mobility.mean, 1), 18)), int(p.mobility.mean*3.4)
	if !m.isOrdinary() {
		p.perMove = 24
	}
	if p.mobility.mean == 0 || p.force == 0 && m.isOrdinary() {
		p.perMove = 0
	}
}
