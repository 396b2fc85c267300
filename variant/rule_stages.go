package variant

import (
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
	b.info().costs |= addsByCallback
	b.info().changesPlay = true
}

// A Refinement replaces each of some candidate moves by any number of variations.
type Refinement struct {
	// On, Pieces and Squares say which moves are replaced, as for an [Effect].
	On      Kind
	Pieces  []string
	Squares board.Set

	// Vary says what takes the place of the moves: those that it returns, and those that it adds to the list.
	// It may change the slice and play a move to look, and must not ask this position for its moves.
	// Where there are many, it is called for some at a time.
	Vary func(p *Position, moves []Move, list *MoveList) (kept []Move)
}

type refinement struct {
	Refinement
	scope       scope
	concernsAll bool
}

// Refine adds a refinement. They run after every [Builder.AddMoves], in the order of
// their rules, and the core then removes what leaves a royal piece in check.
func (b *Builder) Refine(r Refinement) {
	concerned := b.scope(r.On, r.Pieces, r.Squares)
	register(b, &b.rules().refinements, refinement{r, concerned, concerned.isAll()}, r.Vary == nil)
	b.info().costs |= refinesAll.when(concerned.isAll())
	b.info().changesPlay = true
}

// Imperil puts a royal piece in check whenever imperil is true for its square,
// attacked or not. Every move must then be played to see if it is legal, so use
// [Builder.Threaten] or [Builder.Lend] where that will do. It must not ask about check or moves,
// but within [Position.WouldHave].
func (b *Builder) Imperil(imperil func(p *Position, royal board.Square) bool) {
	register(b, &b.rules().perils, imperil, imperil == nil)
	b.rules().perilRules = append(b.rules().perilRules, b.info())
	b.info().costs |= imperils
	b.info().changesPlay = true
}

// Disarm keeps a piece from giving check whenever disarm is true for its square,
// as suits one that [Builder.Forbid] keeps from moving. Any rule can disarm a
// piece. It must not ask about check or moves.
func (b *Builder) Disarm(disarm func(p *Position, attacker board.Square) bool) {
	register(b, &b.rules().disarms, disarm, disarm == nil)
	b.info().costs |= excuses
	b.info().changesPlay = true
}

// Shelter keeps a royal piece out of check whenever shelter is true for its
// square, whatever attacks it and whatever other rules say. It may ask for
// attackers, but not about check or moves.
func (b *Builder) Shelter(shelter func(p *Position, royal board.Square) bool) {
	register(b, &b.rules().shelters, shelter, shelter == nil)
	b.info().costs |= excuses
	b.info().changesPlay = true
}

// SpareRoyals lets a side have any number of royal pieces, and destroy its own or castle past
// attacks while it has more than vital of them. [Builder.Shelter] can keep the spare ones out of check.
func (b *Builder) SpareRoyals(vital int) {
	b.Reserve("the number of royal pieces")
	if vital < 1 {
		b.faultf("at least one royal piece must be vital, not %d", vital)
	}
	b.rules().vitalRoyals = vital
}

// Tidy runs after [Position.Rearrange] has changed the board, to bring the rule's state into line.
func (b *Builder) Tidy(tidy func(e *Edit)) { register(b, &b.rules().tidies, tidy, tidy == nil) }

// Validate refuses each set-up and FEN for which validate returns an error. It
// must accept every position that play can reach.
func (b *Builder) Validate(validate func(p *Position) error) {
	register(b, &b.rules().validators, named[func(*Position) error]{validate, b.info()}, validate == nil)
}

// End gives the game another way to finish. A position for which end returns a
// decided outcome has no legal moves. The first rule to decide prevails. If end
// asks this position for its moves, it gets those it would have if play went on.
//
// Here and in [Builder.NoMoves] and [Builder.Judge], list the reasons that the callback gives,
// so that no record can claim one falsely.
func (b *Builder) End(end func(p *Position) Outcome, reasons ...string) {
	register(b, &b.rules().ends, end, end == nil)
	b.info().ends = true
	b.endsFor(reasons...)
}

func (b *Builder) endsFor(reasons ...string) {
	rules := b.rules()
	rules.reasons = append(rules.reasons, reasons...)
	b.info().changesPlay = true
}

// NoMoves decides a position that has no legal moves, in place of checkmate and
// stalemate. The first rule to decide prevails; if none does, they stand. But if any
// gives the reason [Waiting], the game goes on.
func (b *Builder) NoMoves(decide func(p *Position) Outcome, reasons ...string) {
	register(b, &b.rules().noMoves, decide, decide == nil)
	b.info().judgesNoMoves = true
	b.endsFor(reasons...)
}

// Judge ends a [Game] by its history, which runs from the start position to p
// and must not be changed. It is asked when p has legal moves, before the
// automatic draws, and the first rule to decide prevails. Like those draws, it
// takes no moves from the position: perft and [Game.Replay] go on.
func (b *Builder) Judge(judge func(p *Position, history []Ply) Outcome, reasons ...string) {
	register(b, &b.rules().judges, judge, judge == nil)
	b.info().ends = true
	b.endsFor(reasons...)
}

type claim struct {
	reason  string
	applies func(*Position) bool
}

// Claim lets a player claim a draw, for a reason, in each position for which applies is true.
func (b *Builder) Claim(reason string, applies func(p *Position) bool) {
	b.checkName(reason)
	register(b, &b.rules().claims, claim{reason, applies}, applies == nil)
	rules := b.rules()
	rules.reasons = append(rules.reasons, reason)
}

// Tiebreak is asked about each draw, whether the rules bring it about, or a claim, an agreement
// or a fallen flag. It may return another outcome. The first rule to name a winner prevails.
func (b *Builder) Tiebreak(decide func(p *Position, drawn Outcome) Outcome) {
	register(b, &b.rules().tiebreaks, decide, decide == nil)
	b.info().changesPlay, b.info().ends = true, true
}

// A Dialect keeps a rule's state in FEN in a customary form, for state that has
// no key=value field.
type Dialect struct {
	// Read takes the rule's text out of a FEN's fields and sets the state. It
	// runs before any piece is placed, and fields is never empty.
	Read func(e *Edit, fields []string) (rest []string, err error)

	// Finish, unless nil, runs once the pieces are placed and the usual fields read. It is
	// given the fields that Read was.
	Finish func(e *Edit, fields []string) error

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
