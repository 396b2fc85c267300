package variant

import (
	"fmt"

	"github.com/fairy/fairy/board"
)

// A flaw is why a position cannot occur. It is put into words only for those who ask.
type flaw struct {
	kind   flawKind
	side   board.Color
	square board.Square
	rule   *ruleInfo
	err    error // the rule's
}

type flawKind uint8

const (
	noFlaw flawKind = iota
	barredPiece
	noRoyal
	tooManyRoyals
	refusedByRule
	checkOutOfTurn
)

func (p *Position) findFlaw() flaw {
	for s, pc := range p.Pieces() {
		if p.v.types[pc.code].barred.Has(s) {
			return flaw{kind: barredPiece, side: pc.Color(), square: s}
		}
	}
	for _, side := range sides {
		if kind := p.royalFlaw(side); kind != noFlaw {
			return flaw{kind: kind, side: side}
		}
	}
	for _, r := range p.v.rules.validators {
		if err := r.call(p); err != nil {
			return flaw{kind: refusedByRule, rule: r.rule, err: err}
		}
	}
	if !p.checkCanWait() && p.inCheck(p.them()) {
		return flaw{kind: checkOutOfTurn, side: p.them()}
	}
	return flaw{}
}

// royalFlaw holds a side's royal pieces against those of the start position.
func (p *Position) royalFlaw(side board.Color) flawKind {
	v := p.v
	if v.start == nil {
		return noFlaw
	}
	have, most := p.royalCount[side], v.start.royalCount[side]
	if have == 0 && most > 0 {
		// A rule may take the last royal piece, if it ends the game by doing so.
		isRemovable := (!v.freeOf(excusesCheck) || len(v.rules.effects) > 0) && p.Ended()
		if !isRemovable {
			return noRoyal
		}
	}
	// A rule may bring one to a side that starts without.
	if have > most && !v.promotesToRoyal() && !v.rules.putsAnything() && v.rules.vitalRoyals == 0 && (most > 0 || v.freeOf(addsMoves)) {
		return tooManyRoyals
	}
	return noFlaw
}

func (p *Position) explain(f flaw) error {
	v := p.v
	switch f.kind {
	case barredPiece:
		rank := v.Board().OnLevel(f.square, 0).Rank() + 1
		return impossible("%v's %s cannot stand on %v, on rank %d", f.side, v.name(p.cells.At(f.square)), v.nameOf(f.square), rank)
	case noRoyal:
		return impossible("%v has no %s", f.side, v.royalName(f.side))
	case tooManyRoyals:
		have, most := p.royalCount[f.side], v.start.royalCount[f.side]
		return impossible("%v has %d of the royal %s, and starts with %d", f.side, have, v.royalName(f.side), most)
	case refusedByRule:
		return impossible("%s: %w", f.rule.name, f.err)
	case checkOutOfTurn:
		return impossible("%v is in check, but it is %v's turn", f.side, p.turn)
	}
	return nil
}

func (v *Variant) royalName(side board.Color) string {
	name := "royal piece"
	for _, pc := range v.pieces {
		if pc.Color() == side && v.isRoyal(pc.code) {
			name = v.name(pc.code)
		}
	}
	return name
}

func impossible(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrPosition, fmt.Errorf(format, args...))
}
