package variant

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
)

// A Rule changes a game in a way that the rest of a [Spec] cannot.
//
// [Compile] calls Install once. The rule declares on the [Builder] what state it
// needs and which callbacks to run. The position stores, clones, hashes and
// undoes that state, so a rule has no undo code and keeps nothing of its own:
// its callbacks run on many positions and goroutines at once.
//
// An error that Install returns becomes a fault of the spec, or several faults
// if it came from [errors.Join].
type Rule interface {
	Install(b *Builder) error
}

// RuleFunc makes a function into a [Rule].
type RuleFunc func(b *Builder) error

// Install calls f(b).
func (f RuleFunc) Install(b *Builder) error { return f(b) }

// ruleInfo is what the core remembers of an installed rule.
type ruleInfo struct {
	name       string
	number     int
	explainers []func(*Variant) []Passage

	changesPlay    bool // the orthodox view of material may not hold
	judgesNoMoves  bool // it called Builder.NoMoves
	ends           bool // it called Builder.End, Builder.Judge or Builder.Tiebreak
	shapesTurns    bool // it called Builder.Turns
	symmetric      bool // see Advice.Symmetric
	judgesMaterial bool // it called Builder.Material

	costs     cost       // of its declarations, other than effects
	slowPaths []SlowPath // in its own words, unless nil
}

func (r *ruleInfo) String() string { return fmt.Sprintf("rule %d (%s)", r.number, r.name) }

// named is a callback with the rule to blame for what it does.
type named[F any] struct {
	call F
	rule *ruleInfo
}

// A ruleSet is everything that a variant's rules declared.
type ruleSet struct {
	slots          []slot
	flags          []FlagSpec
	promotionFlags int32 // those that a piece gets by promoting
	kinds          []declaredKind
	stops          []stop
	replacements   map[board.Square][]replacement
	threats        map[string]piece.Moves
	attached       []attachment // few, and quicker searched than hashed
	obstacleName   string
	lentKinds      Kind    // of loans and markers
	terrainSwitch  Counter // zero if there is none

	loans       []lending
	ousters     []func(*Position, board.Square) bool // the conditions of the loans that have Instead
	adders      []func(*Position, *MoveList)
	takings     []taking
	refinements []refinement
	bans        []ban
	prefers     []preference
	effects     []effect
	perils      []func(*Position, board.Square) bool
	perilRules  []*ruleInfo // whose each of those is
	defersCheck bool        // TurnSpec.CheckAtEnd
	disarms     []func(*Position, board.Square) bool
	shelters    []func(*Position, board.Square) bool
	tidies      []func(*Edit)
	validators  []named[func(*Position) error]
	materials   []func(*Position) Verdict
	ends        []func(*Position) Outcome
	noMoves     []func(*Position) Outcome
	judges      []func(*Position, []Ply) Outcome
	claims      []claim
	reasons     []string // of the outcomes that those stages give
	tiebreaks   []func(*Position, Outcome) Outcome
	dialects    []named[Dialect]
	spellings   []Spelling
	marks       []func(*Position) []Mark

	installed   []*ruleInfo
	advice      []Advice
	turns       *TurnSpec  // nil if each has one move
	obstacle    code.Piece // what stands in a cell for one, or zero if there are none
	vitalRoyals int        // see Builder.SpareRoyals; zero if all are
	lateEffects int        // the index of the first that is Last or EndOfTurn
	entangled   bool       // a counter switches the terrain, or some markers are alike
	bansDisarm  bool       // some ban does
	alwaysAlive bool       // some rule changes play, and does not say what material can win
}

func (r *ruleSet) attach(key, value any) {
	r.attached = slices.Insert(r.attached, 0, attachment{key, value})
}

// An attachment is what a rule gave to Builder.Attach. Its key is comparable, so any other can be compared with it.
type attachment struct{ key, value any }

func (r *ruleSet) attachedTo(key any) any {
	for i := range r.attached {
		if r.attached[i].key == key {
			return r.attached[i].value
		}
	}
	return nil
}

func isKey(key any) bool {
	t := reflect.TypeOf(key)
	return t != nil && t.Comparable() && (t.Size() == 0 || reflect.ValueOf(key).Comparable()) // the last allocates
}

// rivalsOf returns the slots of the markers that an exclusive one keeps away from.
func (r *ruleSet) rivalsOf(slot int) (rivals []int) {
	for i, s := range r.slots {
		if i != slot && s.marker.isRival(r.slots[slot].marker) {
			rivals = append(rivals, i)
		}
	}
	return rivals
}
