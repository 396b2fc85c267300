package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/code"
)

// Hash returns a hash of all that makes two positions the same for repetition:
// the pieces, the side to move, castling rights, a legal capture en passant,
// and the state of rules. It is the same in every process and on every platform,
// but may change between releases.
func (p *Position) Hash() uint64 {
	if p.lastLongStep.to == board.NoSquare || p.v.rules.turns != nil { // whose long steps are in the state
		return p.hash
	}
	passed, victim := p.EnPassant()
	if victim == board.NoSquare {
		return p.hash
	}
	hash := p.hash ^ key(victimKeys, uint64(victim))
	for s := range passed.All() {
		hash ^= key(passedKeys, uint64(s))
	}
	return hash
}

// The families of keys. A hash is the exclusive or of a key for each fact.
const (
	pieceKeys uint64 = (iota + 1) << 56
	stateKeys
	rightKeys
	victimKeys
	passedKeys

	blackToMove = 0x9d39247e33776d41
)

// key scrambles a fact with the finalizer of SplitMix64.
func key(family, fact uint64) uint64 {
	x := (family | fact) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (v *Variant) pieceKey(pc code.Piece, s board.Square) uint64 {
	return v.keys[pc][s%board.SquareLimit]
}

// stateKey returns the key for a value of p.state[i]. Zero has none, so that an
// empty position hashes to zero.
func (v *Variant) stateKey(i int, value int32) uint64 {
	if value == 0 || i < len(v.rules.slots) && v.rules.slots[i].transient {
		return 0
	}
	if i < len(v.rules.slots) {
		i = v.rules.slots[i].alias
	}
	return key(stateKeys, uint64(i)<<32|uint64(value))
}

// crowdKey returns a further key for the marker in slot i, if any that are alike, among the first n slots, are on
// its square too. Their own keys cancel out.
func (p *Position) crowdKey(i int, square int32, n int) uint64 {
	s, others := &p.v.rules.slots[i], uint64(0)
	for _, j := range s.alike {
		if j < n && p.state[j] == square {
			others++
		}
	}
	if others == 0 || square == 0 {
		return 0
	}
	return key(stateKeys, others<<48|uint64(s.alias)<<32|uint64(square))
}

func (p *Position) rightKey(i int) uint64 {
	return key(rightKeys, uint64(i)<<32|uint64(p.castles[i].king)<<16|uint64(p.castles[i].rook))
}

// freshHash computes p.hash from nothing.
func (p *Position) freshHash() uint64 {
	var hash uint64
	for s, pc := range p.Pieces() {
		hash ^= p.v.pieceKey(pc.code, s)
	}
	for w := range p.v.grid.Words {
		for set := p.obstacles.Word(w); set != 0; set &= set - 1 {
			s := p.v.grid.First(w, set)
			hash ^= p.v.pieceKey(p.cells[s], s)
		}
	}
	for i, value := range p.state {
		hash ^= p.v.stateKey(i, value)
	}
	for i := range p.v.rules.slots {
		hash ^= p.crowdKey(i, p.state[i], i)
	}
	for i := range p.castles {
		if p.rights&(1<<i) != 0 {
			hash ^= p.rightKey(i)
		}
	}
	if p.turn == board.Black {
		hash ^= blackToMove
	}
	return hash
}
