package piece

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
)

// legs returns an atom's moves under some modifiers, in which each a begins a further leg.
func (r *betzaReader) legs(atom Moves, modifiers spelling) (moves Moves, _ error) {
	parts := strings.Split(modifiers.letters, "a")
	if len(parts) > maxLegs {
		return nil, r.fail(modifiers.offsets[0], "more than the limit of %d legs", maxLegs)
	}
	var then []Path
	limit, at := atom[0].Limit, 0
	for i, part := range parts {
		l := legReader{betzaReader: r, atom: atom, isFirst: i == 0, isLast: i == len(parts)-1}
		if err := l.read(modifiers.slice(at, at+len(part))); err != nil {
			return nil, err
		}
		if l.isFirst {
			moves = l.firstLegs()
		} else {
			leg := l.path(limit)
			leg.Way = cmp.Or(l.toward, usualWay(atom.directions()))
			then = append(then, leg)
		}
		if l.toggles {
			limit = toggled(limit)
		}
		at += len(part) + len("a")
	}
	return moves.each(func(p *Path) { p.Then = then }), nil
}

// toggled returns the range of a ride for that of a leap, and the other way round.
func toggled(limit int) int {
	if limit == 1 {
		return 0
	}
	return 1
}

// A bracketedLeg is one of the legs of a term such as [F?R].
type bracketedLeg struct {
	atom      Moves
	modifiers spelling
	mayEnd    bool // the move may end with it
}

// brackets reads legs up to the closing bracket. Between two stands one of some signs: - if the move
// must go on, and ? if it may. Betza's own t[FR] has no sign, and may.
func (r *betzaReader) brackets(signs string) (moves Moves, _ error) {
	start := r.at
	var legs []bracketedLeg
	for isOpen := true; isOpen; {
		modifiers := r.letters()
		atom, err := r.rangedAtom()
		if err != nil {
			return nil, err
		}
		isOpen = !r.take("]")
		mayEnd := !isOpen || signs == "" || r.take("?")
		if !mayEnd && !r.take("-") {
			return nil, r.fail(r.at, `want "-", "?" or "]" after a leg, as in [F?R]`)
		}
		legs = append(legs, bracketedLeg{atom, modifiers, mayEnd})
	}
	hasChoice := slices.ContainsFunc(legs[:len(legs)-1], func(l bracketedLeg) bool { return l.mayEnd })
	for i, leg := range legs {
		if at := strings.IndexAny(leg.modifiers.letters, useLetters); at >= 0 && hasChoice {
			return nil, r.fail(leg.modifiers.offsets[at],
				"programs differ on such a letter where a leg is optional: write a term for each length, with -")
		}
		if !leg.mayEnd {
			continue
		}
		some, err := r.joinLegs(legs[:i+1])
		if err != nil {
			return nil, err
		}
		moves = append(moves, some...)
		if len(moves) > MaxPaths {
			return nil, r.tooMany(start)
		}
	}
	return moves, nil
}

func (r *betzaReader) joinLegs(legs []bracketedLeg) (moves Moves, _ error) {
	for i, leg := range legs {
		l := legReader{betzaReader: r, atom: leg.atom, isFirst: i == 0, isLast: i == len(legs)-1}
		if err := l.read(leg.modifiers); err != nil {
			return nil, err
		}
		if l.toggles || leg.atom[0].stays() {
			return nil, r.fail(r.at-1,
				"in brackets each leg has a range and a step of its own, so y, O, and g before the last leg mean nothing")
		}
		if l.isFirst {
			moves = l.firstLegs()
			continue
		}
		way, sizes := l.toward, leg.atom.sizes()
		mayGoStraight := leg.atom.directions() == ways && legs[i-1].atom.directions()&oblique == 0
		if r.onHex {
			sizes = leg.atom.hexSizes()
			mayGoStraight = len(sizes) > 1 && legs[i-1].atom.hexDirections()&diagonal == 0
		}
		if way == 0 && mayGoStraight {
			way = Ahead // as K and Q can go straight on
		}
		var longer Moves
		for _, size := range sizes {
			if len(longer) > MaxPaths {
				return nil, r.tooMany(r.at - 1)
			}
			next := l.path(leg.atom[0].Limit)
			next.Step, next.Way = size, way
			longer = append(longer, moves.each(func(p *Path) { p.Then = append(p.Then, next) })...)
		}
		moves = longer
	}
	return moves, nil
}

// sizes returns one step of each size that m's first legs have.
func (m Moves) sizes() (sizes []board.Vector) {
	for _, p := range m {
		if size := sizeOf(p.Step); !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// sizeOf returns the rotation or reflection of a step that has its shorter side first, and neither negative.
func sizeOf(step board.Vector) board.Vector {
	files, ranks := abs(step.Files), abs(step.Ranks)
	return board.Vector{Files: min(files, ranks), Ranks: max(files, ranks)}
}
