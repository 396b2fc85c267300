package variant

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A survey is what the pieces of both sides reach, from which [Position.AppendThreats] reads.
type survey struct {
	squares []board.Square // of the pieces that it lists
	words   []surveyWord
}

// A surveyWord is the part of a survey that is about one word of the board.
type surveyWord struct {
	spans []span // by piece listed
	// checks has, by Variant.Index, where a piece would attack the enemy's royal one from. That is
	// taken to be where its twin of the other side attacks from the royal one's square.
	checks []span
	sways  [2]sway
}

// A span is the squares that a piece may go to, and those that it attacks.
type span struct{ moves, attacks uint64 }

// A sway is the squares that one side attacks: at all, with two pieces or more, and with a pawn.
type sway struct {
	once, twice, byPawn uint64
	aroundRoyal         uint64 // its own first royal piece, and the squares beside that
}

func (s *sway) add(attacks uint64, by trait) {
	s.twice |= s.once & attacks
	s.once |= attacks
	s.byPawn |= attacks * uint64(by/pawn&1)
}

func (s *survey) reset(v *Variant) {
	if len(s.words) != v.grid.Words {
		s.words = make([]surveyWord, v.grid.Words)
	}
	s.squares = s.squares[:0]
	for w := range s.words {
		word := &s.words[w]
		word.spans, word.sways = word.spans[:0], [2]sway{}
		word.checks = slices.Grow(word.checks[:0], len(v.pieces))[:len(v.pieces)]
		clear(word.checks)
	}
}

func (p *Position) surveyByMasks(s *survey) {
	s.reset(p.v)
	v, k, word := p.v, p.v.kernel, &s.words[0]
	occupied := p.occupied[0][0] | p.occupied[1][0] | p.obstacles[0]
	royals := [2]int{bits.TrailingZeros64(p.royalsOf(board.White, 0)), bits.TrailingZeros64(p.royalsOf(board.Black, 0))}
	word.sways[0].aroundRoyal, word.sways[1].aroundRoyal = k.Around[royals[0]], k.Around[royals[1]]
	for i, pc := range v.pieces {
		if prey, twin := royals[pc.Color()&1^1], k.Origins[pc.code^1]; prey < len(twin) && twin != nil && !v.isRoyal(pc.code) {
			word.checks[i].attacks = twin[prey].Reach(occupied) & twin[prey].Capture
		}
	}
	for side := range board.Color(2) {
		counted, idle := p.surveySwarm(word, side)
		own, enemy := word.sways[side], p.occupied[side^1][0]
		for set := p.occupied[side][0] &^ idle; set != 0; set &= set - 1 {
			o := p.layout.Origin(k, set)
			reach, at := o.Reach(occupied), v.grid.First(0, set)
			if set&-set&counted == 0 {
				own.add(reach&o.Capture, v.traits[p.cells.At(at)])
			}
			s.squares = append(s.squares, at)
			word.spans = append(word.spans, span{reach & o.Allows(occupied, enemy), reach & o.Capture})
		}
		word.sways[side] = own
	}
}

// surveySwarm adds all at once to a side's sway the attacks of its swarm, if that is of pawns. It returns
// those that it has counted, and those of them that threaten nothing.
func (p *Position) surveySwarm(word *surveyWord, side board.Color) (counted, idle uint64) {
	swarm := &p.v.kernel.Swarms[side&1]
	if p.v.traits[swarm.Piece]&pawn == 0 {
		return 0, 0
	}
	counted = p.classes[0][side&1][0] & swarm.Squares
	idle = counted
	for s := swarm.Captures; s != nil; s = s.Next {
		word.sways[side&1].add(s.Targets(counted), pawn)
		idle &^= s.Sources(p.occupied[side&1^1][0] | word.sways[side&1^1].aroundRoyal)
	}
	for s := swarm.Quiets; s != nil; s = s.Next {
		idle &^= s.Sources(word.checks[p.v.Index(Piece{swarm.Piece})].attacks)
	}
	return counted, idle
}

func (p *Position) surveyBySteps(s *survey, inHand []Piece) {
	s.reset(p.v)
	v := p.v
	for side := range board.Color(2) {
		for w := range v.grid.Words {
			for set := p.occupied[side].Word(w); set != 0; set &= set - 1 {
				s.squares = append(s.squares, v.grid.First(w, set))
			}
		}
	}
	var moves, attacks grid.Bitset
	for _, at := range s.squares {
		pc := p.cells.At(at)
		p.stepSpan(&moves, &attacks, pc, at)
		for w := range s.words {
			word := &s.words[w]
			word.spans = append(word.spans, span{moves.Word(w), attacks.Word(w)})
			word.sways[pc.Color()&1].add(attacks.Word(w), v.traits[pc])
			moves.SetWord(w, 0)
			attacks.SetWord(w, 0)
		}
	}
	for side := range board.Color(2) {
		p.surveyRoyal(s, side, inHand)
	}
}

// surveyRoyal notes the squares around a side's first royal piece, and those from which the enemy's pieces would check it.
func (p *Position) surveyRoyal(s *survey, side board.Color, inHand []Piece) {
	const around = 3 * 3
	v, royal := p.v, p.firstRoyal(side)
	if royal == board.NoSquare {
		return
	}
	for i := range around {
		if near := board.At(royal.File()+i%3-1, royal.Rank()+i/3-1); v.grid.Has(near) {
			ordinal := v.grid.Ordinal(near)
			s.words[ordinal>>6].sways[side&1].aroundRoyal |= 1 << (ordinal & 63)
		}
	}
	var moves, attacks grid.Bitset
	for i, pc := range v.pieces {
		isThere := p.counts[pc.code] > 0 || slices.Contains(inHand, pc)
		if pc.Color() == side || !isThere || v.origins[pc.code^1] == nil || v.isRoyal(pc.code) {
			continue
		}
		p.stepSpan(&moves, &attacks, pc.code^1, royal)
		for w := range s.words {
			s.words[w].checks[i].attacks = attacks.Word(w)
			attacks.SetWord(w, 0)
		}
	}
}

// firstRoyal returns the square of a side's first royal piece, or none.
func (p *Position) firstRoyal(side board.Color) board.Square {
	for w := range p.v.grid.Words {
		if royals := p.royalsOf(side, w); royals != 0 {
			return p.v.grid.First(w, royals)
		}
	}
	return board.NoSquare
}

// stepSpan adds to two sets where a piece may go from a square, and what it attacks.
func (p *Position) stepSpan(moves, attacks *grid.Bitset, pc code.Piece, from board.Square) {
	g := &p.v.grid
	o := &p.v.origins[pc][g.Ordinal(from)]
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
		to := g.Ordinal(step.Square())
		moves.SetWord(to>>6, moves.Word(to>>6)|mayMove<<(to&63))
		attacks.SetWord(to>>6, attacks.Word(to>>6)|mayTake<<(to&63))
	}
}
