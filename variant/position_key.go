package variant

import (
	"encoding/binary"
)

// A memory is a set of things that a position knows of its past.
type memory uint8

const (
	ofClocks memory = 1 << iota
	ofLastMove
	ofHistory
)

// AppendKey appends bytes that stand for the position exactly, where two may share a [Position.Hash].
// It suits a table of results that must be proofs. Keys are not for storage.
//
// A rule may make play depend on the clocks, the last move or the history. Once anyone has asked p for one
// of those, its keys have that too. So a search may store a result under the key that p has after the search,
// and trust it wherever that key turns up again, from the same start.
func (p *Position) AppendKey(dst []byte) []byte {
	dst = append(dst, byte(p.turn)|byte(p.asked)<<1|p.rights<<4)
	for w := range p.v.grid.Words {
		occupied := p.occupied[0].Word(w) | p.occupied[1].Word(w) | p.obstacles.Word(w)
		dst = binary.LittleEndian.AppendUint64(dst, occupied)
		for ; occupied != 0; occupied &= occupied - 1 {
			dst = append(dst, byte(p.cells.At(p.v.grid.First(w, occupied))))
		}
	}
	dst = appendNumbers(dst, uint64(p.lastLongStep.from), uint64(p.lastLongStep.to))
	for i := 0; p.rights>>i != 0; i++ {
		if p.rights&(1<<i) != 0 {
			dst = appendNumbers(dst, uint64(p.castles[i].king), uint64(p.castles[i].rook))
		}
	}
	for i, value := range p.state {
		if value != 0 {
			dst = appendNumbers(dst, uint64(i)+1, uint64(uint32(value)))
		}
	}
	if p.asked == 0 && p.v.rules.turns == nil {
		return dst
	}
	return p.appendPast(append(dst, 0))
}

func (p *Position) appendPast(dst []byte) []byte {
	if p.asked&(ofClocks|ofHistory) != 0 {
		dst = appendNumbers(dst, uint64(p.clock), uint64(p.number))
	} else if turns := p.v.rules.turns; turns != nil && (turns.Growth != 0 || turns.First != 0) {
		dst = binary.AppendUvarint(dst, uint64(p.number))
	}
	var moves []undo
	if p.asked&ofHistory != 0 {
		moves = p.history
	} else if p.asked&ofLastMove != 0 {
		moves = p.history[max(len(p.history)-1, 0):]
	}
	for i := range moves {
		dst = binary.LittleEndian.AppendUint64(dst, uint64(moves[i].move.bits))
	}
	return dst
}

func appendNumbers(dst []byte, a, b uint64) []byte {
	return binary.AppendUvarint(binary.AppendUvarint(dst, a), b)
}
