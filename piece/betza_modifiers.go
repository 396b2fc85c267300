package piece

import (
	"fmt"
	"slices"
	"strings"
)

// A spelling is some modifiers, and where each is in the text.
type spelling struct {
	letters string
	offsets []int
}

func (s spelling) slice(from, to int) spelling {
	return spelling{s.letters[from:to], s.offsets[from:to]}
}

func (s spelling) plus(t spelling) spelling {
	return spelling{s.letters + t.letters, slices.Concat(s.offsets, t.offsets)}
}

// letters reads the small letters that come next.
func (r *betzaReader) letters() (s spelling) {
	start := r.at
	s.letters = r.run('a', 'z')
	for i := range len(s.letters) {
		s.offsets = append(s.offsets, start+i)
	}
	return s
}

// modifiers reads those before an atom, and returns each spelling that their groups stand for.
func (r *betzaReader) modifiers() ([]spelling, error) {
	all := []spelling{r.letters()}
	for rest := r.text[r.at:]; len(rest) > 1 && rest[0] == '(' && 'a' <= rest[1] && rest[1] <= 'z'; rest = r.text[r.at:] {
		start := r.at
		r.take("(")
		group := r.letters()
		if !r.take(")") {
			return nil, r.fail(r.at, `want ")" after a group of modifiers, as in (af)2`)
		}
		most, isGiven := r.number()
		if !isGiven {
			most = 1
		}
		if most < 1 || most >= maxLegs {
			return nil, r.fail(start, "a group may come from 1 to %d times", maxLegs-1)
		}
		if len(all)*(most+1) > MaxPaths {
			return nil, r.tooMany(start)
		}
		var longer []spelling
		after := r.letters()
		for _, s := range all {
			for range most + 1 {
				longer, s = append(longer, s.plus(after)), s.plus(group)
			}
		}
		all = longer
	}
	return all, nil
}

// A legReader reads the modifiers of one leg.
type legReader struct {
	*betzaReader
	atom            Moves
	isFirst, isLast bool

	leg     Path       // but for its step and range
	toward  Directions // zero if no letter gives one
	toggles bool       // the next leg rides if this one leaps, and leaps if it rides
}

// directions returns all that the atom has.
func (m Moves) directions() (all Directions) {
	for _, p := range m {
		all |= directionOf(p.Step)
	}
	return all
}

func (l *legReader) read(s spelling) error {
	for rest := s.letters; rest != ""; {
		offset, letter := s.offsets[len(s.letters)-len(rest)], rest[0]
		if strings.IndexByte(directionLetters, letter) >= 0 {
			d, after, reason := l.cutDirections(rest)
			if reason != "" {
				return l.fail(offset, "%s", reason)
			}
			l.toward, rest = l.toward|d, after
			continue
		}
		rest = rest[1:]
		if letter != 'j' && strings.IndexByte(rest, letter) >= 0 {
			return l.fail(offset, "the modifier %q is given twice", letter)
		}
		if reason := l.apply(letter); reason != "" {
			return l.fail(offset, "the modifier %q %s", letter, reason)
		}
	}
	switch use := &l.leg.Use; {
	case *use&OnlyRoyal != 0 && *use&CaptureOwn == 0:
		*use |= Capture
	case *use&arrivals != 0:
	case l.isLast && !l.atom[0].stays():
		*use |= Move | Capture
	default:
		*use |= Move
	}
	return nil
}

func (l *legReader) cutDirections(letters string) (d Directions, rest, reason string) {
	all := l.atom.directions()
	switch {
	case !l.isFirst:
		all = ways
	case l.onHex:
		return l.cutHexDirections(letters)
	case all == ways:
		return cutCompoundDirections(letters, l.atom)
	}
	d, rest = cutDirections(letters, all)
	if d == 0 {
		reason = fmt.Sprintf("%q names no direction of this atom; those that do are %s", letters[0], directionsOf(all))
	}
	return d, rest, reason
}

// directionsOf lists the letters that name some of an atom's directions.
func directionsOf(all Directions) string {
	switch all {
	case 0:
		return "none"
	case orthogonal:
		return "f b l r v s"
	}
	return "f b l r v s, and pairs such as fl and fh"
}

// useLetters has the letter of each bit of a [Use].
const useLetters = "mcedpukt"

// apply sets what a letter that is no direction stands for, or says why not.
func (l *legReader) apply(letter byte) (reason string) {
	leg := &l.leg
	switch letter {
	case 'm', 'c', 'e', 'd', 'u', 'k', 't':
		leg.Use |= 1 << strings.IndexByte(useLetters, letter)
	case 'i':
		leg.Initial, leg.Matches = l.isFirst, !l.isFirst
	case 'n':
		leg.Lame = true
	case 'j':
		leg.Jump++
	case 'o':
		leg.Wraps = true
	case 'z', 'q':
		if leg.Veer != 0 {
			return "is a second way to turn"
		}
		leg.Veer, leg.Zigzag = usualVeer(l.atom.directions()), letter == 'z'
	case 'y':
		if l.isLast {
			return "needs a further leg, as in yafsF"
		}
		leg.Use, l.toggles = leg.Use|Move, true
	case 'p', 'g':
		return l.hop(letter)
	default:
		return "is not supported; those that are, besides directions, are m c e d k t u i n p g j o z q y a"
	}
	return ""
}

func (l *legReader) hop(letter byte) (reason string) {
	switch {
	case !l.isLast:
		l.leg.Use, l.toggles = l.leg.Use|Mount, l.toggles || letter == 'g'
	case l.leg.Hop != 0:
		return "is a second way to hop"
	case letter == 'g':
		l.leg.Hop = GrasshopperHop
	default:
		l.leg.Hop = CannonHop
	}
	return ""
}

// isFourfold reports whether an atom that has some directions has only four.
func isFourfold(all Directions) bool { return all == orthogonal || all == diagonal }

// usualVeer returns the least turn from one of an atom's steps to another.
func usualVeer(all Directions) Directions {
	if isFourfold(all) {
		return Sideways & ways
	}
	return Aslant
}

// usualWay returns where a later leg of an atom leads if nothing says.
func usualWay(all Directions) Directions {
	if isFourfold(all) {
		return Ahead | Sideways&ways
	}
	return ways &^ Back
}

// path returns the leg that has been read, with a range.
func (l *legReader) path(limit int) Path {
	leg := l.leg
	leg.Limit = limit
	if leg.Veer != 0 {
		leg.Limit = asRide(limit)
	}
	return leg
}

// firstLegs returns the leg that has been read, in each of its directions.
func (l *legReader) firstLegs() Moves {
	moves := l.atom
	if l.toward != 0 && l.onHex {
		moves = slices.DeleteFunc(Join(moves), func(p Path) bool { return hexDirectionOf(p.Step)&l.toward == 0 })
	} else if l.toward != 0 {
		moves = moves.Toward(l.toward)
	}
	return moves.each(func(p *Path) {
		step := p.Step
		*p = l.path(p.Limit)
		p.Step = step
	})
}
