package variant

import (
	"fmt"

	"github.com/fairy/fairy/board"
)

// register adds a callback to a stage, unless it is nil.
func register[T any](b *Builder, stage *[]T, callback T, isNil bool) {
	if isNil {
		b.faultf("a callback is nil")
		return
	}
	*stage = append(*stage, callback)
}

// AddMoves runs add once for each position, to extend the list of candidate
// moves. It sees what the pieces and earlier rules put there, legal or not; the
// core then removes what leaves a royal piece in check. It must not ask this
// position for its moves.
func (b *Builder) AddMoves(add func(p *Position, list *MoveList)) {
	register(b, &b.rules().adders, add, add == nil)
	b.info().changesPlay = true
}

// Forbid makes illegal each move for which forbid is true. It is asked only
// about moves that are otherwise legal, and must not ask this position for its
// moves. A move that any rule forbids is illegal, and a player who tries it is
// told the reason. A forbidden capture still gives check; see [Builder.Disarm].
func (b *Builder) Forbid(reason string, forbid func(p *Position, m Move) bool) {
	b.restrict(&b.rules().forbids, reason, forbid)
}

// Prefer makes moves compulsory: if prefer is true for any legal move, all the
// others are illegal. It must not ask this position for its moves. Each rule
// chooses among the moves that earlier rules left. A player who tries another is
// told the reason.
func (b *Builder) Prefer(reason string, prefer func(p *Position, m Move) bool) {
	b.restrict(&b.rules().prefers, reason, prefer)
}

type restriction struct {
	call   func(*Position, Move) bool
	reason string
	rule   *ruleInfo
}

func (b *Builder) restrict(stage *[]restriction, reason string, call func(*Position, Move) bool) {
	b.compiler().checkName(b.info().String(), reason)
	register(b, stage, restriction{call, reason, b.info()}, call == nil)
	b.info().changesPlay = true
}

// An Effect is something more that a move does.
type Effect struct {
	// On limits the effect to moves that have one of these kinds. Zero means
	// every move, which costs the most.
	On Kind

	// Pieces, unless empty, limits it further to moves of the pieces with these symbols.
	Pieces []string

	// Squares, unless empty, limits it further to moves that start or end on one of
	// these, and to castling on a rank that has one.
	Squares board.Set

	// Apply changes the position, in which the move has been made and the turn
	// has passed.
	Apply func(e *Edit, m Move)

	// KingSafe promises that Apply never changes whether the mover is in check,
	// and never removes a royal piece of the mover's. The core then need not
	// play each such move to see if it is legal. Package varianttest checks this.
	KingSafe bool

	// Last puts the effect after those that are not Last. It suits one that only
	// looks at what the move came to.
	Last bool
}

type effect struct {
	Effect
	scope scope
	rule  *ruleInfo
}

func (e effect) stage() int {
	if e.Last {
		return 1
	}
	return 0
}

// Effect adds a side effect to moves. Effects run in the order of their rules.
// Legality is judged after all of them: a move is illegal if the mover is then
// in check, or has fewer royal pieces than before.
func (b *Builder) Effect(e Effect) {
	register(b, &b.rules().effects, effect{e, b.scope(e.On, e.Pieces, e.Squares), b.info()}, e.Apply == nil)
}

// Imperil puts a royal piece in check whenever imperil is true for its square,
// attacked or not. Every move must then be played to see if it is legal, so use
// [Builder.Threaten] where that will do. It must not ask about check or moves.
func (b *Builder) Imperil(imperil func(p *Position, royal board.Square) bool) {
	register(b, &b.rules().perils, imperil, imperil == nil)
	b.info().changesPlay = true
}

// Disarm keeps a piece from giving check whenever disarm is true for its square,
// as suits one that [Builder.Forbid] keeps from moving. Any rule can disarm a
// piece. It must not ask about check or moves.
func (b *Builder) Disarm(disarm func(p *Position, attacker board.Square) bool) {
	register(b, &b.rules().disarms, disarm, disarm == nil)
	b.info().changesPlay = true
}

// Shelter keeps a royal piece out of check whenever shelter is true for its
// square, whatever attacks it and whatever other rules say. It may ask for
// attackers, but not about check or moves.
func (b *Builder) Shelter(shelter func(p *Position, royal board.Square) bool) {
	register(b, &b.rules().shelters, shelter, shelter == nil)
	b.info().changesPlay = true
}

// Validate refuses each set-up and FEN for which validate returns an error. It
// must accept every position that play can reach.
func (b *Builder) Validate(validate func(p *Position) error) {
	register(b, &b.rules().validators, named[func(*Position) error]{validate, b.info()}, validate == nil)
}

// A Verdict is a rule's view of whether the pieces that are left can still win.
type Verdict uint8

// The verdicts. Of two, the later in this list prevails.
const (
	Abstain Verdict = iota // the rule makes no difference here
	Dead                   // neither side can win
	Alive                  // a side may yet win
)

// String returns the name of the verdict's constant.
func (v Verdict) String() string {
	if v > Alive {
		return fmt.Sprintf("Verdict(%d)", uint8(v))
	}
	return [...]string{"Abstain", "Dead", "Alive"}[v]
}

// Material has a say in draws by insufficient material. If all rules abstain, the
// orthodox view holds: a position is dead if it has only kings that cannot
// check each other, and perhaps one knight-like piece, or bishop-like pieces all
// on one colour. A rule that adds, changes or forbids moves, changes check or
// ends games, and does not call Material, counts as always saying [Alive].
func (b *Builder) Material(judge func(p *Position) Verdict) {
	register(b, &b.rules().materials, judge, judge == nil)
	b.info().judgesMaterial = true
}

// SideMaterial is like [Builder.Material] for [Position.CanWin], which asks about one
// side. If all rules abstain, the side can win if its pieces can be arranged to mate. A
// rule that does not call it says of each side what it says of both.
func (b *Builder) SideMaterial(judge func(p *Position, side board.Color) Verdict) {
	register(b, &b.rules().sideMaterials, judge, judge == nil)
	b.info().judgesSides = true
}

// End gives the game another way to finish. A position for which end returns a
// decided outcome has no legal moves. The first rule to decide prevails. If end
// asks this position for its moves, it gets those it would have if play went on.
func (b *Builder) End(end func(p *Position) Outcome) {
	register(b, &b.rules().ends, end, end == nil)
	b.info().changesPlay = true
}

// NoMoves decides a position that has no legal moves, in place of checkmate and
// stalemate. The first rule to decide prevails; if none does, they stand.
func (b *Builder) NoMoves(decide func(p *Position) Outcome) {
	register(b, &b.rules().noMoves, decide, decide == nil)
	b.info().changesPlay = true
}

// Judge ends a [Game] by its history, which runs from the start position to p
// and must not be changed. It is asked when p has legal moves, before the
// automatic draws, and the first rule to decide prevails. Like those draws, it
// takes no moves from the position: perft and [Game.Replay] go on.
func (b *Builder) Judge(judge func(p *Position, history []Ply) Outcome) {
	register(b, &b.rules().judges, judge, judge == nil)
	b.info().changesPlay = true
}

// A Dialect keeps a rule's state in FEN in a customary form, for state that has
// no key=value field.
type Dialect struct {
	// Read takes the rule's text out of a FEN's fields and sets the state. It
	// runs before any piece is placed, and fields is never empty.
	Read func(e *Edit, fields []string) (rest []string, err error)

	// Write puts the text among the fields, the usual six and any that earlier
	// rules added. It may change the slice.
	Write func(p *Position, fields []string) []string
}

// Dialect adds a dialect of FEN. Dialects write in the order of their rules and
// read in the opposite order.
func (b *Builder) Dialect(d Dialect) {
	register(b, &b.rules().dialects, named[Dialect]{d, b.info()}, d.Read == nil || d.Write == nil)
}

// Marks tells diagrams what to show of the rule. The marks of all rules add up.
func (b *Builder) Marks(marks func(p *Position) []Mark) {
	register(b, &b.rules().marks, marks, marks == nil)
}
