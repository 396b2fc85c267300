package variant

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/code"
)

// A Builder takes a [Rule]'s declarations and callbacks. It may be used only
// while Install runs. Its methods return no errors: a bad argument, or a
// conflict with another rule, becomes a fault that [Compile] reports.
//
// Callbacks must give the same answer for the same position. They may query the
// position they are handed, and may try a move with [Position.PlayUnchecked] if
// they undo it. They must not keep their arguments.
type Builder struct {
	c      *compiler
	rule   *ruleInfo
	faults []error
}

func (b *Builder) faultf(format string, args ...any) {
	fault := fmt.Errorf(format, args...)
	if !slices.ContainsFunc(b.faults, func(known error) bool { return known.Error() == fault.Error() }) {
		b.faults = append(b.faults, fault)
	}
}

func (b *Builder) checkName(name string) {
	if err := checkName(name); err != nil {
		b.faultf("%w", err)
	}
}

// compiler returns where declarations go: nowhere, once Install has returned.
func (b *Builder) compiler() *compiler {
	if b.c == nil {
		return &compiler{v: &Variant{}, claims: map[string]*ruleInfo{}}
	}
	return b.c
}

// info returns the rule being installed, or a stand-in.
func (b *Builder) info() *ruleInfo {
	if b.c == nil {
		return new(ruleInfo)
	}
	return b.rule
}

func (b *Builder) rules() *ruleSet { return &b.compiler().rules }

// Name sets what messages call the rule. The default is its Go type.
func (b *Builder) Name(name string) {
	b.checkName(name)
	b.info().name = name
}

// Board returns the shape of the board.
func (b *Builder) Board() board.Geometry { return b.compiler().shape }

// Pieces returns the pieces of both sides, as [Variant.Pieces] will.
func (b *Builder) Pieces() []Piece { return b.compiler().v.Pieces() }

// Type returns the type of pc, as [Variant.Type] will.
func (b *Builder) Type(pc Piece) (piece.Type, bool) { return b.compiler().v.Type(pc) }

// Bitboard returns those of some squares that the board has.
func (b *Builder) Bitboard(squares board.Set) Bitboard { return b.compiler().v.bitboard(squares) }

// Need makes it a fault if one of the symbols belongs to no piece.
func (b *Builder) Need(symbols ...string) {
	for _, symbol := range symbols {
		if !b.compiler().v.knows(symbol) {
			b.faultf("no piece has the symbol %.20q", symbol)
		}
	}
}

func (b *Builder) needSquares(squares board.Set) {
	if outside := squares.Minus(b.Board().Squares()); outside.Len() > 0 {
		b.faultf("not on the board: %v", b.Board().Names(outside))
	}
}

// Setup yields the pieces of the start position, by rank and then by file.
func (b *Builder) Setup() iter.Seq2[board.Square, Piece] {
	c := b.compiler()
	return func(yield func(board.Square, Piece) bool) {
		for _, s := range c.v.grid.All() {
			if c.setup[s] != 0 && !yield(s, Piece{c.setup[s]}) {
				return
			}
		}
	}
}

// Reserve takes for this rule something that only one rule can decide, such as
// "the value of stalemate". If two rules reserve the same words, [Compile] fails
// and names both. Squares, symbols and FEN keys are reserved by the methods that
// take them.
func (b *Builder) Reserve(what string) {
	claims := b.compiler().claims
	if other := claims[what]; other != nil && other != b.info() {
		b.faultf("conflicts with %v over %s", other, what)
		return
	}
	claims[what] = b.info()
}

// Attach stores a value for [Variant.Attached] to return, which is how a rule's
// package answers questions about positions. As with [context.WithValue], the
// key should be of an unexported, comparable type. The value must never change.
func (b *Builder) Attach(key, value any) {
	if !isKey(key) {
		b.faultf("the key %v is nil or not comparable", key)
		return
	}
	b.Reserve(fmt.Sprintf("the key %#v", key))
	b.rules().attach(key, value)
}

// Attached returns what an earlier rule gave to [Builder.Attach] under key, or nil. It
// lets the rules of one package share state.
func (b *Builder) Attached(key any) any {
	if !isKey(key) {
		return nil
	}
	return b.rules().attachedTo(key)
}

// Castling returns who castles where.
func (b *Builder) Castling() CastlingSpec { return deepCopy(b.compiler().v.spec.Castling) }

// An ObstacleSpec declares that a variant has obstacles.
type ObstacleSpec struct {
	// Screens lets a hopper jump one, as it does a piece.
	Screens bool
	// Name is what players call one, such as "duck". Diagrams draw it by that. The first that a rule gives counts.
	Name string
}

// Obstacles lets the set-up, FEN and [Edit.Obstruct] put obstacles on the board. One
// belongs to neither side, blocks as a hole does, and is * in FEN. Any number of rules
// may call it, and obstacles are screens if one says so.
func (b *Builder) Obstacles(spec ObstacleSpec) {
	rules := b.rules()
	if spec.Name != "" {
		b.checkName(spec.Name)
	}
	rules.obstacleName = cmp.Or(rules.obstacleName, spec.Name)
	rules.obstacle = cmp.Or(rules.obstacle, code.Wall)
	if spec.Screens {
		rules.obstacle = code.Screen
	}
	b.info().changesPlay = true
}

// ObstacleName returns what the variant's obstacles are called, which by default is "obstacle", or "" if it has none.
func (v *Variant) ObstacleName() string {
	if v.rules.obstacle == 0 {
		return ""
	}
	return cmp.Or(v.rules.obstacleName, "obstacle")
}

// Threaten makes the pieces with a symbol give check along further paths, which
// they cannot move or capture by. No stop or replacement affects these.
func (b *Builder) Threaten(symbol string, moves piece.Moves) {
	b.Need(symbol)
	rules := b.rules()
	if rules.threats == nil {
		rules.threats = map[string]piece.Moves{}
	}
	rules.threats[symbol] = piece.Join(rules.threats[symbol], b.borrowed(moves, 0))
	b.info().costs |= threatens
}

// borrowed checks and copies moves that a rule gives to pieces. Only a simple one may capture en passant, and only if that is allowed.
func (b *Builder) borrowed(moves piece.Moves, allowed piece.Use) piece.Moves {
	if err := moves.Validate(b.Board()); err != nil {
		b.faultf("%w", err)
	}
	isOwn := func(p piece.Path) bool {
		return p.Initial || p.Uses()&piece.EnPassant != 0 && (allowed == 0 || !p.IsSimple())
	}
	if slices.ContainsFunc(moves, isOwn) {
		b.faultf("only a piece's own moves can be initial or capture en passant; for a pawn's, give fmWfcF")
	}
	b.info().changesPlay = true
	return piece.Join(moves)
}
