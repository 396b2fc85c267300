package variant

import (
	"iter"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant/internal/attack"
	"github.com/fairy/fairy/variant/internal/code"
	"github.com/fairy/fairy/variant/internal/grid"
	"github.com/fairy/fairy/variant/internal/legs"
	"github.com/fairy/fairy/variant/internal/mask"
	"github.com/fairy/fairy/variant/internal/program"
	"github.com/fairy/fairy/variant/internal/vector"
)

// A Variant is a compiled [Spec]. It never changes, and any number of
// goroutines may share it.
type Variant struct {
	spec     Spec // what it was compiled from
	origin   Origin
	title    string                   // see Spec.Name
	shuffled func() (*Variant, error) // see Shuffled
	start    *Position                // never played on; nil until Compile has read the set-up
	grid     grid.Grid                // the squares, numbered

	pieces  []Piece                                     // of both sides, in the order of the spec
	types   [code.PieceLimit]*pieceType                 // nil if the variant lacks the piece
	traits  [code.PieceLimit]trait                      // what play asks of a piece most often
	typeBit [code.PieceLimit]attack.Types               // the piece's type, as attack tables know it
	places  [code.PieceLimit]uint8                      // one more than its index in pieces, or 0
	class   [code.PieceLimit]uint8                      // its place in a grid.ClassSets
	keys    [code.PieceLimit]*[board.SquareLimit]uint64 // its key on each square, for the hash

	origins   program.Table                     // what each piece can do from each square
	kernel    *mask.Kernel                      // the same as masks; nil on a board of more than 64 squares
	lanes     *vector.Table                     // the same for vectors, if there is no kernel and the board is small enough
	vectors   bool                              // the processor has them
	herds     [2][grid.MaxWords][]mask.Herd     // without a kernel, by side, word and class
	attacks   [2]attack.Table                   // each side's captures, turned round
	enPassant [2]attack.Table                   // likewise its captures en passant
	guards    [code.PieceLimit][]grid.ClassSets // for a royal piece, by ordinal and word, the foes of all the squares that it may want

	legs                   legs.Table       // the moves that are more than a plain way to a square
	legged                 [2][]code.Piece  // each side's pieces that have some of their own
	legAttacks, legThreats [2]*attack.Table // what those take, and what only gives check so; nil for nothing
	views                  [2]legs.View     // what each side makes of a cell
	routeField             Kind             // the bits of a move that hold the number of its route; none if all are direct
	unshifted              Kind             // the moves whose piece does not simply go from one square to another

	lenders [2][]lender // each side's markers that lend moves
	loans   [2][]loan   // each side's view of the rules' loans

	mayDecline     bool    // some piece can both move and capture en passant from one square to another
	lendsEnPassant bool    // a loan captures so
	hasRoyalType   [2]bool // the side has a type that is royal
	turnState      int     // where the state of a turn begins in Position.state
	irreversible   bool    // no position can recur once the half-move clock has been reset

	terrains []*Variant // with a Terrain.Switch, a copy for each value; callers know only the first
	terrain  int        // the value that these tables are for

	castling castlingTable // who castles where
	shuffle  shuffleTable  // which pieces change places for a new game
	material materialTable // which pieces can mate
	rules    ruleSet       // all that the rules declared

	interference  interference // the ways in which rules keep short cuts from applying
	plan          plan         // the short cuts that are left
	needsJournal  moveFilter   // the moves that do more than carry one piece to a square
	needsEdit     Kind         // those of them that may do more than carry its flags too
	doesMore      moveFilter   // those of them that do more to the board
	needsTrial    moveFilter   // those that rules may make unsafe, whose legality is found by playing them
	blasts        *[64]uint64  // by ordinal, what such a move can clear; nil unless that is all that they do
	loneEffect    *loneEffect  // what spares some of them all the same, or nil
	mayShield     moveFilter   // those that rules may make safe, and never unsafe
	altersAttacks moveFilter   // those whose checks do not all come from their piece, or from lines that it leaves
}

type trait uint8

const (
	royal trait = 1 << iota
	pawn
)

// A pieceType is a piece.Type as one side has it.
type pieceType struct {
	*piece.Type
	start     board.Set            // where it has its initial moves
	promotion promotion            // where it promotes, and to what
	longSteps [][]program.LongStep // by ordinal; nil if the piece has none
	barred    board.Set            // where no game can bring the piece
}

// Name returns the variant's name. See [Spec.Name].
func (v *Variant) Name() string { return v.title }

// MarshalText implements [encoding.TextMarshaler], with the name.
func (v *Variant) MarshalText() ([]byte, error) { return []byte(v.Name()), nil }

// String returns the variant's name.
func (v *Variant) String() string { return v.Name() }

// Spec returns a copy of the spec that v was compiled from.
func (v *Variant) Spec() Spec { return deepCopy(v.spec) }

// Shuffled returns the same game with [CastlingSpec.Shuffled] set, its king's rank shuffled, and
// "960" after its name, compiled on first use. If v has that already, or no castling, it returns v.
func (v *Variant) Shuffled() (*Variant, error) {
	return v.shuffled()
}

// Board returns the shape of the board.
func (v *Variant) Board() board.Geometry { return v.spec.Board }

// Pieces returns the pieces of both sides, in the order of the spec's types.
func (v *Variant) Pieces() []Piece {
	return slices.Clone(v.pieces)
}

// Index returns the place of pc in [Variant.Pieces], or -1 if the variant has no
// such piece. It suits the rows of an engine's tables.
func (v *Variant) Index(pc Piece) int {
	return int(v.places[pc.code]) - 1
}

// IsRoyal reports whether pc is a royal piece of the variant's.
func (v *Variant) IsRoyal(pc Piece) bool { return v.isRoyal(pc.code) }

func (v *Variant) isRoyal(pc code.Piece) bool { return v.traits[pc]&royal != 0 }

// IsPawn reports whether pc is a pawn of the variant's. See [piece.Type.Pawn].
func (v *Variant) IsPawn(pc Piece) bool { return v.traits[pc.code]&pawn != 0 }

// Type returns a copy of the type of pc, or false if the variant has no such piece.
// [Variant.IsRoyal] and [Variant.IsPawn] copy nothing.
func (v *Variant) Type(pc Piece) (piece.Type, bool) {
	if v.types[pc.code] == nil {
		return piece.Type{}, false
	}
	return v.types[pc.code].Clone(), true
}

// Kinds yields the kinds of move that the variant's rules declared, in order.
func (v *Variant) Kinds() iter.Seq2[Kind, KindSpec] {
	return func(yield func(Kind, KindSpec) bool) {
		for i := range v.rules.kinds {
			if k := &v.rules.kinds[i]; !yield(k.kind, k.KindSpec) {
				return
			}
		}
	}
}

// RulesOf returns the names of the rules that m owes its kinds to. It is empty
// for a move that the piece makes by its own powers.
func (v *Variant) RulesOf(m Move) []string {
	var names []string
	for _, k := range v.rules.kinds {
		if m.Is(k.kind) && !slices.Contains(names, k.rule.name) {
			names = append(names, k.rule.name)
		}
	}
	return names
}

// Spellings yields the rules' callbacks for move text, for package notation.
func (v *Variant) Spellings() iter.Seq[Spelling] {
	return func(yield func(Spelling) bool) {
		for i := range v.rules.spellings {
			if !yield(v.rules.spellings[i]) {
				return
			}
		}
	}
}

// Attached returns the value that a rule gave to [Builder.Attach] under key, or nil.
func (v *Variant) Attached(key any) any {
	return v.rules.attachedTo(key)
}

// name returns the name of a piece's type, for messages.
func (v *Variant) name(pc code.Piece) string {
	if t := v.types[pc]; t != nil && t.Name != "" {
		return t.Name
	}
	return Piece{pc}.Symbol()
}

// A lender is the tables of a marker that lends moves, or of a loan.
type lender struct {
	slot       int              // a marker's place in Position.state
	origins    []program.Origin // by ordinal, for any piece
	attacks    attack.Table
	legAttacks *attack.Table            // nil if its legs take nothing
	enPassant  *attack.Table            // nil if it takes nothing so
	gains      *[code.PieceLimit]uint64 // for a kernel and a marker, where each piece may lack some of the moves
	kind       Kind                     // of the moves
	excluded   []int                    // the slots of the markers that they keep away from
}
