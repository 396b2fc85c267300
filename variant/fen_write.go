package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fairy/fairy/board"
)

// FEN returns the position as text, which [Variant.ParseFEN] reads back.
func (p *Position) FEN() string {
	if !p.valid() {
		return ""
	}
	rules := &p.v.rules
	fields := []string{
		p.placement(), "wb"[p.turn : p.turn+1], p.castlingField(), p.enPassantField(),
		strconv.Itoa(int(p.clock)), strconv.Itoa(int(p.number)),
	}
	for i, s := range rules.slots {
		if s.key != "" && !slices.ContainsFunc(rules.slots[:i], func(t slot) bool { return t.key == s.key }) {
			fields = append(fields, p.keyedField(s.key))
		}
	}
	for _, d := range rules.dialects {
		fields = d.call.Write(p, fields)
	}
	return strings.Join(fields, " ")
}

func (p *Position) placement() string {
	var text []byte
	g := &p.v.spec.Board
	for rank := g.Ranks - 1; rank >= 0; rank-- {
		empty := 0
		endRun := func() {
			if empty > 0 {
				text, empty = strconv.AppendInt(text, int64(empty), 10), 0
			}
		}
		for file := range g.Files {
			switch s := board.At(file, rank); {
			case !p.v.grid.Has(s):
				endRun()
				text = append(text, '*')
			case p.cells[s] == 0:
				empty++
			default:
				endRun()
				text = append(text, p.At(s).String()...)
				for i, flag := range p.v.rules.flags {
					if p.flagsAt(s)&(1<<i) != 0 {
						text = append(text, flag.Suffix...)
					}
				}
			}
		}
		endRun()
		text = append(text, '/')
	}
	return string(text[:len(text)-1])
}

func (p *Position) keyedField(key string) string {
	var values []string
	for _, i := range p.v.slotsWithKey(key) {
		if p.v.rules.slots[i].marker != nil {
			values = append(values, board.Square(p.state[i]).String())
		} else {
			values = append(values, strconv.Itoa(int(p.state[i])))
		}
	}
	return key + "=" + strings.Join(values, ",")
}
