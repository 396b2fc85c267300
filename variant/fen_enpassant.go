package variant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
)

func (p *Position) enPassantField() string {
	passed, victim := p.EnPassant()
	if victim == board.NoSquare {
		return "-"
	}
	if !isStraight(p.passedBy(p.lastLongStep), victim, p.turn.Other()) {
		passed = passed.With(victim)
	}
	return strings.ReplaceAll(passed.String(), " ", "")
}

// isStraight reports whether a long step is the orthodox one, which FEN gives by
// the square passed alone.
func isStraight(passed []board.Square, to board.Square, mover board.Color) bool {
	forward := board.Vector{Ranks: 1}.For(mover)
	return len(passed) == 1 && board.At(passed[0].File(), passed[0].Rank()+forward.Ranks) == to
}

// readEnPassant finds the long step that the field describes: by the squares
// passed, with or without the piece's own.
func (p *Position) readEnPassant(text string) error {
	if text == "-" {
		return nil
	}
	v := p.v
	var given board.Set
	for rest := strings.ToLower(text); rest != ""; {
		s, after, ok := board.CutSquare(rest)
		if !ok || !v.grid.Has(s) {
			return fmt.Errorf("%.20q is neither - nor squares of the board", text)
		}
		given, rest = given.With(s), after
	}
	var found []longStep
	possible := false
	v.eachLongStep(p.turn.Other(), func(last longStep, passed []board.Square) {
		squares := board.SetOf(passed...)
		if given != squares && given != squares.With(last.to) {
			return
		}
		possible = true
		vacated := p.cells[last.from] == 0 || len(v.rules.effects) > 0
		if vacated && board.SetOf(p.passedBy(last)...) == squares && !slices.ContainsFunc(found, func(f longStep) bool { return f.to == last.to }) {
			found = append(found, last)
		}
	})
	if !possible {
		return fmt.Errorf("no long step of %v's passes %.20q", p.turn.Other(), text)
	}
	for _, last := range found {
		if len(found) == 1 || given.Len() == 1 && isStraight(p.passedBy(last), last.to, p.turn.Other()) {
			p.lastLongStep = last
			return nil
		}
	}
	if len(found) > 1 {
		return fmt.Errorf("the pieces on %v and %v could both have passed %v; add the right one's square", found[0].to, found[1].to, given)
	}
	return nil
}

func (v *Variant) eachLongStep(side board.Color, visit func(last longStep, passed []board.Square)) {
	for _, pc := range v.pieces {
		if pc.Color() != side {
			continue
		}
		for i, steps := range v.types[pc.code].longSteps {
			for _, l := range steps {
				visit(longStep{v.grid.Square(i), l.To}, l.Passed)
			}
		}
	}
}
