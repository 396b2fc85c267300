package variant

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fairy/fairy/board"
)

// MaxFENBytes is the longest FEN that can be read.
const MaxFENBytes = 8 << 10

// ParseFEN reads a position. The error is a [*FENError].
//
// Fields may be missing from the end of the usual six, and spaces, quotes and
// dashes may be as they come from a web page or its address. Castling rights without
// their king and rook are dropped, as is an en passant square without its pawn. If file
// letters give rights that only [Variant.Shuffled] has, the error matches [ErrShuffled].
func (v *Variant) ParseFEN(fen string) (*Position, error) {
	if v == nil || v.start == nil {
		return nil, ErrNoVariant
	}
	return v.parseFEN(fen)
}

// splitFields cuts a FEN into fields, less the debris of copying and pasting.
func splitFields(fen string) []string {
	fields := strings.FieldsFunc(fen, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("\"“”\uFEFF\u200B", r)
	})
	if len(fields) == 1 {
		fields = strings.Fields(fromURL(fields[0]))
	}
	for i, field := range fields {
		if field == "–" || field == "—" || field == "−" {
			fields[i] = "-"
		}
	}
	return fields
}

// fromURL undoes the ways in which addresses hold a FEN's spaces.
func fromURL(text string) string {
	spaced := func(space string) bool {
		return slices.ContainsFunc([]string{"w", "b", "r"}, func(side string) bool {
			return strings.Contains(text, space+side+space+"-") || space != "+" && strings.Contains(text, space+side) ||
				strings.Contains(text, space+side+space) && strings.Contains(text, space+"-"+space)
		})
	}
	switch {
	case spaced("_"):
		text = strings.ReplaceAll(text, "_", " ")
	case spaced("+"): // which may also begin a piece, so it takes more to tell
		text = strings.ReplaceAll(text, "+", " ")
	case !spaced("%20"):
		return text
	}
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// parseFEN reads a position, or before v.start is set, the spec's Setup.
func (v *Variant) parseFEN(fen string) (*Position, error) {
	if len(fen) > MaxFENBytes {
		return nil, &FENError{"length", fmt.Errorf("longer than the limit of %d bytes", MaxFENBytes)}
	}
	p := v.emptyPosition()
	fields, err := p.readRuleState(splitFields(fen))
	if err != nil {
		return nil, err
	}
	readers := []struct {
		name string
		read func(string) error
	}{
		{"placement", p.readPieces},
		{"side to move", p.readTurn},
		{"castling", p.readCastling},
		{"en passant", p.readEnPassant},
		{"half-move clock", func(text string) error { return readClock(text, &p.clock) }},
		{"move number", func(text string) error { return readClock(text, &p.number) }},
	}
	if len(fields) == 4 && strings.Trim(fields[2]+fields[3], "0123456789") == "" {
		fields = slices.Insert(fields, 2, "-", "-") // shogi's FENs often have only the clocks
	}
	for i, field := range fields {
		if i == len(readers) {
			return nil, &FENError{"after the move number", fmt.Errorf("%s has no use for %.20q", v.Name(), field)}
		}
		if err := readers[i].read(field); err != nil {
			return nil, &FENError{readers[i].name, err}
		}
	}
	if v.start == nil && len(fields) < 3 {
		for i, c := range v.castling.setup {
			p.grant(i, c)
		}
	}
	p.number = max(p.number, 1)
	if err := p.settle(); err != nil {
		return nil, &FENError{"position", err}
	}
	return p, nil
}

func (p *Position) readTurn(text string) error {
	if strings.EqualFold(text, "r") {
		text = "w" // where the first player is Red
	}
	return p.turn.UnmarshalText([]byte(text))
}

func readClock(text string, clock *int32) error {
	n, err := readNumber(text, MaxClock)
	*clock = n
	return err
}

func readNumber(text string, most int32) (int32, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil || int32(n) > most {
		return 0, fmt.Errorf("%.20q is not a number from 0 to %d", text, most)
	}
	return int32(n), nil
}

// readRuleState reads key=value fields and dialects, and returns the usual fields.
func (p *Position) readRuleState(fields []string) ([]string, error) {
	v := p.v
	errEmpty := &FENError{"placement", errors.New("it is missing")}
	e := &Edit{p: p}
	defer func() { e.p = nil }()
	for _, d := range slices.Backward(v.rules.dialects) {
		if len(fields) == 0 {
			return nil, errEmpty
		}
		var err error
		if fields, err = d.call.Read(e, fields); errors.Join(err, e.err) != nil {
			return nil, &FENError{d.rule.name, errors.Join(err, e.err)}
		}
	}
	var usual, seen []string
	for i, field := range fields {
		key, values, keyed := strings.Cut(field, "=")
		if !keyed || i == 0 {
			usual = append(usual, field)
			continue
		}
		where := fmt.Sprintf("field %.24q", field)
		if key = strings.ToLower(key); slices.Contains(seen, key) {
			return nil, &FENError{where, errors.New("the key is given twice")}
		}
		seen = append(seen, key)
		if err := p.readSlots(key, strings.Split(values, ",")); err != nil {
			return nil, &FENError{where, err}
		}
	}
	if len(usual) == 0 {
		return nil, errEmpty
	}
	for _, s := range v.rules.slots {
		if s.key != "" && v.start != nil && !slices.Contains(seen, s.key) {
			return nil, &FENError{s.rule.name, fmt.Errorf("a field like %s must follow the usual six", v.start.keyedField(s.key))}
		}
	}
	return usual, nil
}

// readSlots reads the values of the counters and markers that share a key.
func (p *Position) readSlots(key string, values []string) error {
	v := p.v
	indices := v.slotsWithKey(key)
	if len(indices) == 0 {
		return fmt.Errorf("%s has no such key", v.Name())
	}
	if len(values) != len(indices) {
		return fmt.Errorf("want %d values, as in %s", len(indices), v.emptyPosition().keyedField(key))
	}
	for n, i := range indices {
		var value int32
		var err error
		if s := v.rules.slots[i]; s.marker == nil {
			value, err = readNumber(values[n], s.max)
		} else {
			var square board.Square
			if err = square.UnmarshalText([]byte(values[n])); square != board.NoSquare && !v.grid.Has(square) {
				err = fmt.Errorf("%v is not on the board", square)
			}
			value = int32(square)
		}
		if err != nil {
			return err
		}
		p.setState(i, value)
	}
	return nil
}

func (v *Variant) slotsWithKey(key string) []int {
	var indices []int
	for i, s := range v.rules.slots {
		if s.key == key && key != "" {
			indices = append(indices, i)
		}
	}
	return indices
}
