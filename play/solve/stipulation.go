package solve

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// ErrStipulation matches the error for text that is no stipulation.
var ErrStipulation = errors.New("bad stipulation")

// mostMoves is the greatest length of a stipulation.
const mostMoves = 1000

// A play is who wants what.
type play string

const (
	direct play = ""  // the side that begins forces the goal
	help   play = "h" // both sides work toward it
	self   play = "s" // the side that begins forces the other to reach it
)

// A goal is what is to become of the victim.
type goal string

const (
	win       goal = "#" // it loses, in any way that the variant has
	mate      goal = "mate"
	stalemate goal = "="
)

// A stipulation is what a problem asks for.
type stipulation struct {
	series bool // the side that begins makes its moves in a row
	kind   play
	goal   goal
	moves  int
	half   bool // of help play: the side that reaches the goal begins, with a move more
}

func parseStipulation(text string) (stipulation, error) {
	const longest = 40
	plain := strings.NewReplacer("–", "-", "‑", "-", "‡", "#", "≠", "#", "½", ".5", ",", ".").Replace(text[:min(len(text), longest)])
	plain = strings.ToLower(strings.Join(strings.Fields(plain), ""))
	parts := regexp.MustCompile(`^(ser[-.]?)?([hs]?)-?(#|=|mate)(\d+)(\.5)?$`).FindStringSubmatch(plain)
	if parts == nil || len(text) > longest {
		return stipulation{}, fmt.Errorf("%w: %.40q is not like #3, h#2.5, s#2, h=2, ser-h#8 or ser-#5", ErrStipulation, text)
	}
	s := stipulation{series: parts[1] != "", kind: play(parts[2]), goal: goal(parts[3]), half: parts[5] != ""}
	s.moves, _ = strconv.Atoi(parts[4]) // too many digits give the greatest int
	switch {
	case s.half && (s.kind != help || s.series):
		return s, fmt.Errorf("%w: %q has half a move, as only help play can", ErrStipulation, text)
	case s.moves > mostMoves || s.moves == 0 && !s.half:
		return s, fmt.Errorf("%w: the length of %q is not from 1 to %d", ErrStipulation, text, mostMoves)
	}
	return s, nil
}

func (s stipulation) String() string {
	text := string(s.kind) + string(s.goal) + strconv.Itoa(s.moves)
	if s.series {
		text = "ser-" + text
	}
	if s.half {
		text += ".5"
	}
	return text
}

// isForced reports whether a solution is a key, and not a whole line.
func (s stipulation) isForced() bool { return !s.series && s.kind != help }

// starterIsVictim reports whether the goal befalls the side that begins.
func (s stipulation) starterIsVictim() bool { return s.kind == self || s.kind == help && !s.half }

// shortest returns the shortest stipulation of the same kind.
func (s stipulation) shortest() stipulation {
	s.moves = 1
	if s.half {
		s.moves = 0
	}
	return s
}
