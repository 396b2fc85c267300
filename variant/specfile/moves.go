package specfile

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// A part is some of a piece's moves: those that Betza notation spells, or else one path.
type part struct {
	Betza                string
	Leap, Step, Turn     board.Vector
	Limit, Skip          int
	Use, Hop             string
	Lame, Initial, Chain bool
	From, Within, Onto   board.Zone
}

// useLetters has the letter of each bit of a piece.Use.
const useLetters = "mce"

var hopNames = []string{"", "cannon", "grasshopper"}

// defaultPart is what a part has if a file does not say.
func defaultPart() part { return part{Limit: 1, Use: "mc"} }

func (d *decoder) moves(n node) (moves piece.Moves) {
	parts := []node{n}
	if n.kind == '[' {
		parts = n.items
	}
	for _, item := range parts {
		if d.paths > maxPaths {
			return nil
		}
		more := d.part(item)
		moves, d.paths = append(moves, more...), d.paths+len(more)
		if len(moves) > piece.MaxPaths {
			d.fail(item.offset, "these moves have more than the limit of %d paths", piece.MaxPaths)
			break
		}
		if d.paths > maxPaths {
			d.fail(item.offset, "the file has more than the limit of %d paths", maxPaths)
		}
	}
	return moves
}

func (d *decoder) part(n node) piece.Moves {
	if n.kind != '{' {
		return d.betza(n)
	}
	p := defaultPart()
	d.into(n, &p)
	if text, ok := n.take("betza"); ok {
		if p.Step != (board.Vector{}) || p.Turn != p.Step || p.Leap != p.Step ||
			p.Limit != 1 || p.Use != "mc" || p.Hop != "" || p.Lame || p.Initial {
			d.fail(n.offset, "with betza there may be only skip, chain, from, within and onto")
		}
		moves := d.betza(text).Skip(p.Skip).From(p.From).Within(p.Within).Onto(p.Onto)
		if p.Chain {
			return moves.Chained()
		}
		return moves
	}
	hop := slices.Index(hopNames, p.Hop)
	_, hasStep := n.take("step")
	_, hasLeap := n.take("leap")
	if hasLeap && (hasStep || p.Turn != board.Vector{}) {
		d.fail(n.offset, "a leap goes in every direction, and so has no step or turn")
	}
	if !hasStep && !hasLeap || hop < 0 || strings.Trim(p.Use, useLetters) != "" {
		d.fail(n.offset, "a move needs betza, or a step or a leap; its use is letters from %q, and its hop one of %q", useLetters,
			hopNames[1:])
		return nil
	}
	path := piece.Path{
		Step: p.Step, Turn: p.Turn, Limit: p.Limit, Skip: p.Skip, Hop: piece.Hop(hop), Lame: p.Lame, Initial: p.Initial, Chain: p.Chain,
		From:   p.From,
		Within: p.Within, Onto: p.Onto,
	}
	for _, letter := range p.Use {
		path.Use |= 1 << strings.IndexRune(useLetters, letter)
	}
	if hasLeap {
		return leaps(path, p.Leap)
	}
	return piece.Moves{path}
}

func (d *decoder) betza(n node) piece.Moves {
	if n.kind != '"' {
		d.want(n, `Betza notation such as "WN", or a list of parts`)
		return nil
	}
	moves, err := d.readMoves(n)
	if bad := (*piece.BetzaError)(nil); errors.As(err, &bad) && !strings.Contains(n.text, `\`) {
		d.fail(n.offset+1+bad.Offset, "%w", err)
	} else if err != nil {
		d.fail(n.offset, "%w", err)
	}
	return moves
}

// partsOf returns a part for each run of paths that share their zones and have a spelling in
// Betza notation, and one for each other path.
func partsOf(tiling board.Tiling, moves piece.Moves) (parts []part) {
	zonesOf := func(p piece.Path) part {
		zones := defaultPart()
		zones.Skip, zones.From, zones.Within, zones.Onto = p.Skip, p.From, p.Within, p.Onto
		zones.Chain = p.Chain
		return zones
	}
	for len(moves) > 0 {
		shared, n := zonesOf(moves[0]), 1
		for n < len(moves) && reflect.DeepEqual(zonesOf(moves[n]), shared) {
			n++
		}
		run := moves[:n]
		moves = moves[n:]
		if text, err := betzaOn(tiling, unshared(run...)); err == nil {
			shared.Betza = text
			parts = append(parts, shared)
			continue
		}
		if slices.ContainsFunc(run, changesLevel) {
			parts = append(parts, solidParts(shared, run)...)
			continue
		}
		for _, path := range run {
			parts = append(parts, spelledOut(tiling, shared, path))
		}
	}
	return parts
}

// unshared returns some paths without what a part says of all that it spells.
func unshared(paths ...piece.Path) piece.Moves {
	moves := piece.Moves(paths).Skip(0).From(board.Zone{}).Within(board.Zone{}).Onto(board.Zone{})
	for i := range moves {
		moves[i].Chain = false
	}
	return moves
}

func spelledOut(tiling board.Tiling, p part, path piece.Path) part {
	if !path.IsSimple() {
		p.Betza = textOn(tiling, unshared(path))
		return p
	}
	p.Step, p.Turn, p.Limit, p.Lame, p.Initial, p.Use = path.Step, path.Turn, path.Limit, path.Lame, path.Initial, ""
	p.Hop = "unknown"
	if int(path.Hop) < len(hopNames) {
		p.Hop = hopNames[path.Hop]
	}
	for i, letter := range useLetters {
		if path.Use>>i&1 != 0 {
			p.Use += string(letter)
		}
	}
	return p
}
