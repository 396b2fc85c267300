package variant

import (
	"math/bits"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A survey is what the pieces of both sides reach, from which [Position.AppendThreats] reads.
type survey struct {
	v, terrain *Variant // the game, and the one of its terrains that was last surveyed
	listed     []int    // the ordinals of the pieces to tell of
	pawns      []int    // scratch space
	words      []surveyWord
	walks      *walks // on a board that has no masks
}

// A surveyWord is the part of a survey that is about one word of the board.
type surveyWord struct {
	spans []span // by slot: see walks
	// checks has, by Variant.Index, where a piece would attack the enemy's royal one from. That is
	// taken to be where its twin of the other side attacks from the royal one's square.
	checks []uint64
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

func (s *survey) reset(p *Position) {
	if v := p.Variant(); s.v != v {
		*s = survey{v: v, words: make([]surveyWord, v.grid.Words)}
		for w := range s.words {
			s.words[w] = surveyWord{spans: make([]span, v.grid.Size+len(v.pieces)), checks: make([]uint64, len(v.pieces))}
		}
	}
	if s.terrain != p.v && s.walks != nil {
		s.walks.forget()
	}
	s.terrain, s.listed = p.v, s.listed[:0]
	for w := range s.words {
		s.words[w].sways = [2]sway{}
		clear(s.words[w].checks)
	}
}

func (p *Position) surveyByMasks(s *survey) {
	v, k, word := p.v, p.v.kernel, &s.words[0]
	occupied := p.occupied[0][0] | p.occupied[1][0] | p.obstacles[0]
	royals := [2]int{bits.TrailingZeros64(p.royalsOf(board.White, 0)), bits.TrailingZeros64(p.royalsOf(board.Black, 0))}
	word.sways[0].aroundRoyal, word.sways[1].aroundRoyal = k.Around[royals[0]], k.Around[royals[1]]
	for i, pc := range v.pieces {
		if prey, twin := royals[pc.Color()&1^1], k.Origins[pc.code^1]; prey < len(twin) && twin != nil && !v.isRoyal(pc.code) {
			word.checks[i] = twin[prey].Reach(occupied) & twin[prey].Capture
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
			ordinal := grid.FirstOrdinal(0, set)
			s.listed, word.spans[ordinal] = append(s.listed, ordinal), span{reach & o.Allows(occupied, enemy), reach & o.Capture}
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
		idle &^= s.Sources(word.checks[p.v.Index(Piece{swarm.Piece})])
	}
	return counted, idle
}

func (p *Position) surveyBySteps(s *survey, inHand []Piece) {
	s.follow(p)
	for side := range board.Color(2) {
		p.surveyRoyal(s, side, inHand)
	}
	for side := range board.Color(2) {
		first := len(s.listed)
		p.listOwn(s, side)
		for w := range s.words {
			word := &s.words[w]
			own, spans := word.sways[side], word.spans
			for _, ordinal := range s.listed[first:] {
				own.add(spans[ordinal].attacks, 0)
			}
			word.sways[side] = own
		}
		p.surveyPawns(s, side)
	}
}

// listOwn lists a side's pieces, and sets its pawns apart.
func (p *Position) listOwn(s *survey, side board.Color) {
	s.pawns = s.pawns[:0]
	for w := range s.words {
		for set := p.occupied[side&1].Word(w); set != 0; set &= set - 1 {
			if p.v.traits[p.cells.At(p.v.grid.First(w, set))]&pawn == 0 {
				s.listed = append(s.listed, grid.FirstOrdinal(w, set))
			} else {
				s.pawns = append(s.pawns, grid.FirstOrdinal(w, set))
			}
		}
	}
}

// surveyPawns adds the attacks of the pawns that are set apart to a side's sway, and lists those that threaten something.
func (p *Position) surveyPawns(s *survey, side board.Color) {
	for w := range s.words {
		word := &s.words[w]
		own, targets := word.sways[side&1], p.occupied[side&1^1].Word(w)|word.sways[side&1^1].aroundRoyal
		for _, ordinal := range s.pawns {
			found, pc := word.spans[ordinal], Piece{p.cells.At(p.v.grid.Square(ordinal))}
			own.add(found.attacks, pawn)
			if found.attacks&targets|found.moves&word.checks[p.v.Index(pc)] != 0 && !slices.Contains(s.listed, ordinal) {
				s.listed = append(s.listed, ordinal)
			}
		}
		word.sways[side&1] = own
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
	for i, pc := range v.pieces {
		isThere := p.counts[pc.code] > 0 || slices.Contains(inHand, pc)
		if pc.Color() == side || !isThere || v.origins[pc.code^1] == nil || v.isRoyal(pc.code) {
			continue
		}
		s.walkTwin(p, i, royal)
		for w := range s.words {
			s.words[w].checks[i] = s.words[w].spans[v.grid.Size+i].attacks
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
