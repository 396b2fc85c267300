package variant

import (
	"slices"

	"github.com/fairy/fairy/board"
)

// Captures returns the pieces that a legal move would take, side effects included. It refuses a move
// that does not fit the board, and takes any other on trust.
func (p *Position) Captures(m Move) ([]Captured, error) {
	if !p.fits(m) {
		return nil, p.verify(m)
	}
	var captures []Captured
	for s, pc := range p.Victims(m) {
		captures = append(captures, Captured{Square: s, Piece: pc})
	}
	if p.v.needsJournal.has(m) && m.Is(p.v.needsEdit) {
		p.PlayUnchecked(m)
		captures = slices.Concat(p.frames[p.depth].edit.captures)
		p.unmake()
	}
	return captures, nil
}

// Changes returns the squares on which a legal move would leave something other
// than stands there now, side effects included. A piece's flags count; markers do not.
func (p *Position) Changes(m Move) (changed board.Set) {
	if !p.fits(m) {
		return changed
	}
	mark := len(p.journal)
	p.PlayUnchecked(m)
	f := p.enter()
	f.contents = append(f.contents[:0], p.contentsOf(m.From()), p.contentsOf(m.To()))
	for _, c := range p.journal[mark:] {
		if flagged := int(c.index) - len(p.v.rules.slots); !c.isState {
			f.contents = append(f.contents, p.contentsOf(board.Square(c.index)))
		} else if flagged >= 0 && int(c.index) < p.v.turnState {
			f.contents = append(f.contents, p.contentsOf(p.v.grid.Square(flagged)))
		}
	}
	p.unmake()
	for _, after := range f.contents {
		if after != p.contentsOf(after.Square) {
			changed = changed.With(after.Square)
		}
	}
	p.leave()
	return changed
}

// contentsOf returns the piece on s with its flags, as a capture would record them.
func (p *Position) contentsOf(s board.Square) Captured {
	if p.Obstructed(s) {
		return Captured{Square: s, flags: obstacleFlag}
	}
	return Captured{s, Piece{p.cells.At(s)}, p.flagsAt(s)}
}

// fits is a quick look at whether m could be a move of p, so that playing and undoing
// a move from another position does p no harm.
func (p *Position) fits(m Move) bool {
	if !p.v.grid.Has(m.To()) {
		return false
	}
	from, to, pc := m.From(), m.To(), m.Piece().code
	switch {
	case m.Is(p.v.routeField) && !p.fitsRoute(m):
		return false
	case pc == 0:
		return m.Is(detached)
	case pc.Color() != p.turn || p.v.types[pc] == nil || m.Is(Promotion) && p.v.types[m.Promotion().code] == nil:
		return false
	case m.Is(detached):
		return p.cells.At(to) == 0
	case p.cells.At(from) != pc:
		return false
	case m.Is(Castling):
		return p.rights>>castlingRight(m)&1 != 0 && p.v.castling.landingOf(castlingRight(m), to) != landing{}
	case m.Is(p.v.routeField):
		return true
	case m.Is(Capture) && !m.Is(EnPassant):
		return p.cells.Holds(to, p.them()) || m.Is(ruleKinds) && from != to && p.cells.Holds(to, p.turn)
	}
	return from == to || p.cells.At(to) == 0
}

// Repetitions returns how often the position has occurred in the moves that p can
// undo, counting this time. See [Game.PositionWithHistory].
func (p *Position) Repetitions() int {
	p.asked |= ofHistory
	return p.repetitions()
}

func (p *Position) repetitions() int {
	n, earlier := 1, p.history
	if p.v.irreversible {
		earlier = earlier[max(0, len(earlier)-int(p.clock)):]
	}
	for i := range earlier {
		if u := &earlier[i]; u.hash == p.hash && (u.lastLongStep == p.lastLongStep || p.hashWith(u.lastLongStep) == p.Hash()) {
			n++
		}
	}
	return n
}

// LastMove returns the move that [Position.Undo] would take back, or the zero Move.
func (p *Position) LastMove() Move {
	p.asked |= ofLastMove
	if len(p.history) == 0 {
		return Move{}
	}
	return p.history[len(p.history)-1].move
}
