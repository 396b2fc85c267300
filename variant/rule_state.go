package variant

import (
	"iter"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
)

// Limits on the state of a variant's rules.
const (
	maxSlots = 256         // counters and markers together
	maxCount = 999_999_999 // the value of a counter
)

// A slot is a counter or a marker: one entry of Position.state.
type slot struct {
	name, key           string
	rule                *ruleInfo
	start, max          int32
	transient, optional bool
	alias               int          // the first slot that is alike, whose keys it has in the hash
	alike               []int        // all the others that are
	marker              *MarkerSpec  // nil for a counter
	counter             *CounterSpec // as it was declared; nil for a marker
	shared              bool         // a later rule has found it by Builder.State
}

// declare returns one more than the index of a new slot, or 0 if there is no room.
func (b *Builder) declare(s slot) int32 {
	rules := b.rules()
	b.checkName(s.name)
	if len(rules.slots) == maxSlots {
		b.faultf("more than the limit of %d counters and markers", maxSlots)
		return 0
	}
	if len(s.key) > 16 || strings.ContainsFunc(s.key, func(r rune) bool { return r < 'a' || r > 'z' }) {
		b.faultf("the FEN key %.20q must be up to 16 lower-case letters", s.key)
	}
	if s.key != "" {
		b.Reserve("the FEN key " + s.key + "=")
	}
	s.rule, s.alias = b.info(), len(rules.slots)
	for i, other := range rules.slots {
		if s.marker.isAlike(other.marker) {
			s.alias, s.alike = min(s.alias, i), append(s.alike, i)
			rules.slots[i].alike, rules.entangled = append(other.alike, len(rules.slots)), true
		}
	}
	rules.slots = append(rules.slots, s)
	return int32(len(rules.slots))
}

// read returns the slot that a handle refers to, or 0 if p has no such slot.
func (p *Position) read(handle int32) int32 {
	if uint(handle-1) >= uint(len(p.state)) {
		return 0
	}
	return p.state[handle-1]
}

// A CounterSpec declares a [Counter].
type CounterSpec struct {
	// Name is what messages call the counter.
	Name string

	// Key puts the counter in FEN as key=value, after the usual six fields, where
	// it must then be. Counters and markers of one rule may share a key; their
	// values are listed in order, with commas. Without a key, the rule needs a
	// [Dialect].
	Key string

	// Start is the value in the start position, and Max the largest value. A
	// zero Max means 999,999,999.
	Start, Max int

	// Transient leaves the counter out of the hash, so that positions repeat
	// whatever its value, as they do whatever the half-move clock's.
	Transient bool

	// Optional lets FEN leave the key out while every counter that has it is at its Start.
	Optional bool
}

// A Counter is a number, never negative, that is part of every position.
type Counter struct {
	handle int32
}

// Counter declares a counter.
func (b *Builder) Counter(spec CounterSpec) Counter {
	declared := spec
	if spec.Max == 0 {
		spec.Max = maxCount
	}
	if spec.Start < 0 || spec.Start > spec.Max || spec.Max > maxCount {
		b.faultf("the counter %q needs 0 <= Start <= Max <= %d", spec.Name, maxCount)
	}
	return Counter{
		b.declare(slot{
			name: spec.Name, key: spec.Key, start: int32(spec.Start), max: int32(spec.Max), transient: spec.Transient,
			optional: spec.Optional, counter: &declared,
		}),
	}
}

// Get returns the counter's value in p.
func (c Counter) Get(p *Position) int { return int(p.read(c.handle)) }

// Set gives the counter the value n, or the nearest from 0 to its maximum.
func (c Counter) Set(e *Edit, n int) {
	if s := e.slot(c.handle); s != nil && s.marker == nil {
		e.p.setState(int(c.handle-1), int32(max(0, min(n, int(s.max)))))
	}
}

// Add changes the counter by n, as far as [Counter.Set] allows.
func (c Counter) Add(e *Edit, n int) {
	if e.p != nil {
		c.Set(e, c.Get(e.p)+min(n, maxCount))
	}
}

// A MarkerSpec declares a [Marker].
type MarkerSpec struct {
	// Name is what messages call the marker. A pair, one for each side, should
	// have the same name.
	Name string

	// Key puts the marker's square in FEN, as [CounterSpec.Key] does a counter.
	Key string

	// Optional lets FEN leave the key out while every marker that has it is at its Start.
	Optional bool
	// Owner is the side that the marker belongs to.
	Owner board.Color
	// Neutral makes it belong to both sides, whatever the Owner.
	Neutral bool

	// Start is the marker's square in the start position, or [board.NoSquare].
	Start board.Square

	// Lends are moves that a piece of the owner's has, and attacks with, while
	// it stands on the marker. Those that it has anyway are not listed twice.
	// [Builder.Stop] applies to them, and [Builder.Replace] does not.
	Lends piece.Moves

	// Kind is the kind that lent moves have.
	Kind Kind

	// Exclusive keeps lent moves from ending on, or attacking, the square of another
	// exclusive marker that has an owner in common. Those with the same owners are taken to
	// be alike: swapping two changes neither the hash nor the FEN.
	Exclusive bool
}

func (m *MarkerSpec) serves(side board.Color) bool { return m != nil && (m.Neutral || m.Owner == side) }

func (m *MarkerSpec) isRival(other *MarkerSpec) bool {
	return m != nil && other != nil && m.Exclusive && other.Exclusive && (m.Neutral || other.serves(m.Owner))
}

func (m *MarkerSpec) isAlike(other *MarkerSpec) bool {
	return m.isRival(other) && m.Neutral == other.Neutral
}

// A Marker is a square, or none, that is part of every position. It shares the
// square with any piece or marker, and blocks nothing.
type Marker struct {
	handle int32
}

// Marker declares a marker.
func (b *Builder) Marker(spec MarkerSpec) Marker {
	if spec.Start != board.NoSquare && !b.Board().Contains(spec.Start) {
		whose := spec.Owner.String() + "'s"
		if spec.Neutral {
			whose = "the neutral"
		}
		b.faultf("%s %s starts on %v, which is not on the board", whose, spec.Name, b.Board().Name(spec.Start))
	}
	if spec.Owner > board.Black {
		b.faultf("the owner of the marker %q must be White or Black", spec.Name)
	}
	if len(spec.Lends) > 0 {
		spec.Lends, spec.Kind = b.borrowed(spec.Lends, 0), spec.Kind.ofRules()
		b.rules().lentKinds |= spec.Kind
	}
	return Marker{b.declare(slot{name: spec.Name, key: spec.Key, start: int32(spec.Start), optional: spec.Optional, marker: &spec})}
}

// Get returns the marker's square in p.
func (m Marker) Get(p *Position) board.Square { return board.Square(p.read(m.handle)) }

// Set puts the marker on a square, or takes it off the board with [board.NoSquare].
func (m Marker) Set(e *Edit, to board.Square) {
	if s := e.slot(m.handle); s != nil && s.marker != nil && (to == board.NoSquare || e.onBoard(to)) {
		e.p.setState(int(m.handle-1), int32(to))
	}
}

// IsShared reports whether a later rule of v has found the marker by [Builder.State], and so may put it anywhere.
func (m Marker) IsShared(v *Variant) bool {
	return uint(m.handle-1) < uint(len(v.rules.slots)) && v.rules.slots[m.handle-1].shared
}

// A FlagSpec declares a [Flag].
type FlagSpec struct {
	// Name is what messages call the flag.
	Name string

	// Suffix follows a flagged piece in FEN. It is one of ~ ! ^ & and %.
	Suffix string

	// OnPromotion gives the flag to every piece that promotes.
	OnPromotion bool
}

const flagSuffixes = "~!^&%"

// A Flag is a bit that each piece on the board has, and takes along as it moves
// and promotes.
type Flag struct {
	bit int32
}

// Flag declares a flag.
func (b *Builder) Flag(spec FlagSpec) Flag {
	rules := b.rules()
	b.Reserve("the FEN suffix " + spec.Suffix)
	if len(spec.Suffix) != 1 || !strings.Contains(flagSuffixes, spec.Suffix) {
		b.faultf("the suffix %.20q of the flag %q must be one character of %q", spec.Suffix, spec.Name, flagSuffixes)
		return Flag{}
	}
	if slices.ContainsFunc(rules.flags, func(f FlagSpec) bool { return f.Suffix == spec.Suffix }) {
		b.faultf("two flags have the suffix %q", spec.Suffix)
		return Flag{}
	}
	rules.flags = append(rules.flags, spec)
	b.info().costs |= flagsPieces
	f := Flag{1 << (len(rules.flags) - 1)}
	if spec.OnPromotion {
		rules.promotionFlags |= f.bit
	}
	return f
}

// Get reports whether there is a piece on s that has the flag. There is none on
// [board.NoSquare].
func (f Flag) Get(p *Position, s board.Square) bool {
	return p.v.grid.Has(s) && p.flagsAt(s)&f.bit != 0
}

// Set gives the flag to the piece on s, if there is one, or takes it away.
func (f Flag) Set(e *Edit, s board.Square, on bool) {
	if !e.onBoard(s) || !e.p.cells[s].IsPiece() {
		return
	}
	flags := e.p.flagsAt(s) &^ f.bit
	if on {
		flags |= f.bit
	}
	e.p.setFlags(s, flags)
}

// A State is all that was declared under one name, in order.
type State struct {
	Counters []Counter
	Markers  [2][]Marker // by owner; a neutral one is under both
	Flags    []Flag
	Kinds    Kind
}

// State returns what this rule and earlier ones have declared under a name, so that one rule can
// read and change another's state.
func (b *Builder) State(name string) (state State) {
	rules := b.rules()
	for i, s := range rules.slots {
		if s.name != name {
			continue
		}
		rules.slots[i].shared = s.shared || s.rule != b.info()
		if s.marker == nil {
			state.Counters = append(state.Counters, Counter{int32(i + 1)})
		}
		for _, side := range sides {
			if s.marker.serves(side) {
				state.Markers[side] = append(state.Markers[side], Marker{int32(i + 1)})
			}
		}
	}
	for i, f := range rules.flags {
		if f.Name == name {
			state.Flags = append(state.Flags, Flag{1 << i})
		}
	}
	for _, k := range rules.kinds {
		if k.Name == name {
			state.Kinds |= k.kind
		}
	}
	return state
}

// Counters yields the counters that the variant's rules declared, in order.
func (v *Variant) Counters() iter.Seq2[Counter, CounterSpec] {
	return func(yield func(Counter, CounterSpec) bool) {
		for i, s := range v.rules.slots {
			if s.marker == nil && !yield(Counter{int32(i + 1)}, *s.counter) {
				return
			}
		}
	}
}

// Markers yields the markers that the variant's rules declared, in order.
func (v *Variant) Markers() iter.Seq2[Marker, MarkerSpec] {
	return func(yield func(Marker, MarkerSpec) bool) {
		for i, s := range v.rules.slots {
			if s.marker != nil && !yield(Marker{int32(i + 1)}, deepCopy(*s.marker)) {
				return
			}
		}
	}
}

// Flags yields the flags that the variant's rules declared, in order.
func (v *Variant) Flags() iter.Seq2[Flag, FlagSpec] {
	return func(yield func(Flag, FlagSpec) bool) {
		for i, spec := range v.rules.flags {
			if !yield(Flag{1 << i}, spec) {
				return
			}
		}
	}
}
