package transporter

import (
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// writeRide puts a hyphen in a ride whose squares a carry en passant has too.
func (t *transporters) writeRide(_ *variant.Position, m variant.Move, legal []variant.Move, text string) string {
	hasTwin := m.Is(t.carry) && !m.Is(variant.EnPassant) && slices.ContainsFunc(legal, func(other variant.Move) bool {
		return other.Is(t.carry) && other.Is(variant.EnPassant) && other.From() == m.From() && other.To() == m.To()
	})
	if !hasTwin {
		return text
	}
	_, rest, _ := board.CutSquare(text)
	return text[:len(text)-len(rest)] + "-" + rest
}

func (t *transporters) read(p *variant.Position, text string) (variant.Reading, bool) {
	if reading, ok := t.readBracket(p, text); ok {
		return reading, true
	}
	_, rest, ok := board.CutSquare(strings.ToLower(text))
	if !ok || !strings.HasPrefix(rest, "-") || !strings.HasSuffix(strings.TrimRight(rest, "+#!?"), t.letter) {
		return variant.Reading{}, false
	}
	return variant.Reading{Text: text, Fits: func(m variant.Move) bool { return !m.Is(variant.EnPassant) }}, true
}

// readBracket reads Nielsen's "Rd7(td7)", which tells where the transporter ends up.
func (t *transporters) readBracket(p *variant.Position, text string) (variant.Reading, bool) {
	move, bracket, _ := strings.Cut(text, "("+t.letter)
	end, rest, ok := board.CutSquare(bracket)
	rest, closed := strings.CutPrefix(rest, ")")
	if !ok || !closed {
		return variant.Reading{}, false
	}
	at := t.squares(p, p.Turn())
	return variant.Reading{Text: move + rest, Implied: t.carry, Fits: func(m variant.Move) bool {
		if m.Is(t.step | t.carry) {
			return m.To() == end
		}
		return slices.Contains(at, end)
	}}, true
}
