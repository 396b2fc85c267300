package variant

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
)

// Refusals returns the moves that the pieces and rules offer here but that are
// illegal, each with its reason: check, or a rule that forbids it or demands
// another. It is meant for explaining a mistake to a player.
func (p *Position) Refusals() []*IllegalMoveError {
	if !p.valid() {
		return nil
	}
	f := p.enter()
	defer p.leave()
	var refusals []*IllegalMoveError
	ended := p.ended()
	p.assess(&f.safety)
	moves, _ := p.appendCandidates(nil, f)
	moves = slices.DeleteFunc(moves, func(m Move) bool {
		var reason string
		switch {
		case ended.Decided():
			reason = fmt.Sprintf("the game is over (%s)", ended.Reason)
		case p.safe(m, &f.safety) && (p.v.freeOf(makesLoans) || len(p.dropExposed([]Move{m}, &f.loans)) > 0):
			return false
		case m.Is(Castling):
			reason = "the king cannot castle out of, through or into check"
		default:
			reason = "it leaves the king in check"
			if p.losesRoyal(m) {
				reason = "it destroys the mover's own king"
			}
		}
		refusals = append(refusals, &IllegalMoveError{Move: m, Reason: reason})
		return true
	})
	p.restrict(moves, func(m Move, reason string, rule *ruleInfo) {
		refusals = append(refusals, &IllegalMoveError{Move: m, Reason: fmt.Sprintf("%s (the rule %q)", reason, rule.name), Rule: rule.name})
	})
	return refusals
}

func (p *Position) losesRoyal(m Move) bool {
	side := p.turn
	before := p.royalCount[side]
	p.PlayUnchecked(m)
	defer p.unmake()
	return !p.keepsRoyals(side, before)
}

// verify returns nil if m is legal, and otherwise why it is not.
func (p *Position) verify(m Move) error {
	if !p.valid() {
		return ErrNoVariant
	}
	if p.HasMove(func(legal Move) bool { return legal == m }) {
		return nil
	}
	for _, refusal := range p.Refusals() {
		if refusal.Move == m {
			return refusal
		}
	}
	reason, pc := "it is not a move of this position", m.Piece()
	switch {
	case pc.IsZero() || m.From() == board.NoSquare:
	case pc.Color() != p.turn:
		reason = fmt.Sprintf("it is %v's turn", p.turn)
	case p.At(m.From()) != pc:
		reason = fmt.Sprintf("%v has no %s on %v", p.turn, p.v.name(pc.code), m.From())
	default:
		reason = fmt.Sprintf("the %s on %v cannot go to %v that way", p.v.name(pc.code), m.From(), m.To())
	}
	return &IllegalMoveError{Move: m, Reason: reason}
}
