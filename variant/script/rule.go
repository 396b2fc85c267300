package script

import (
	"cmp"
	"errors"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// The limits of one rule.
const (
	maxClauses = 100
	maxText    = 2000      // the bytes of one expression
	maxNodes   = 5000      // the words of all, with each name of Let written out
	maxCost    = 1_000_000 // the steps that all may take for one move, at worst
)

// A Rule is a rule as data. Its faults are each a [variant.Fault], which says where in which text it is.
type Rule struct {
	// Name is what messages call the rule. It tells the scripts of a game apart.
	Name string `identifies:"true"`
	// Says is the rule in words for players.
	Says string
	// State is what the rule remembers. Clauses can name the state of earlier rules too.
	State []State
	// Let gives names to expressions. Each stands for its text wherever it is used.
	Let map[string]string
	// Clauses are what the rule does, in order.
	Clauses []Clause
}

// A State is something that a position remembers, and FEN shows. It has one of the first three fields, for its name.
type State struct {
	// A Counter is a number, a Marker is a square or none, and a Flag is the set of the pieces that bear it.
	Counter, Marker, Flag string
	// Shared makes one counter or marker for both sides. Otherwise each has its own.
	Shared bool
	// Start is where a counter begins, and Max, unless zero, how high it can go. It is never below 0.
	Start, Max int
	// On is where a marker begins. Black's own is on the mirror image of that square.
	On board.Square
	// Suffix follows a flagged piece in FEN. The default is the first of ! ^ & % that no script has taken.
	Suffix string
}

// A Clause is one thing that a rule does. It has one of the fields from Forbid to Score, which
// is its sort and its condition, and those of the others that the sort takes.
type Clause struct {
	// Forbid makes a move illegal. A piece that it would forbid to take the king gives no check, unless StillChecks is set.
	Forbid string
	// Prefer is a truth or a number. Of the moves that are otherwise legal, only the best are.
	Prefer string
	// Grant gives the piece on from more moves, and the checks that go with them: Moves, As or To.
	Grant string
	// Offer adds moves that do only what Do says: one for each square of To, from each of From.
	Offer string
	// Take is a set of further squares on which a move captures.
	Take string
	// After does what Do says once a move is made, and AfterTurn once the last of a turn is.
	After, AfterTurn string
	// Again gives the side that has moved another move.
	Again string
	// Check puts the royal piece on from in check, and Safe keeps it out of check.
	Check, Safe string
	// Win, Lose and Draw end the game. They are tried for the side that moved last, and then for the other.
	Win, Lose, Draw string
	// Score tells engines how well a side stands, in hundredths of a pawn.
	Score string

	// Reason is what a player is told of a move that is refused, or of the end of the game.
	Reason string
	// StillChecks lets a piece give check whatever Forbid says.
	StillChecks bool

	// Moves are granted as they are.
	Moves piece.Moves
	// As grants the moves of a piece, or of each piece on a set of squares.
	As string
	// To and From are sets of squares.
	To, From string
	// Instead takes a piece's own moves away while it has the granted ones.
	Instead bool
	// TakesOwn lets a piece that is granted To capture its own side's there, but for royal ones.
	TakesOwn bool

	// Choose is a set of squares, of which the player names one as part of the move. Do calls it chosen. If the set is
	// empty, or if Optional is set and the player names none, the move is made without Do.
	Choose   string
	Optional bool
	// Onward is a set of squares to one of which the piece must go on. If it is empty, the move is illegal.
	Onward string
	// Do are actions, in order.
	Do []string

	// Name is what players and later clauses call the moves of Offer, Grant, Choose or Onward.
	Name string
	// Symbol is the capital letter that text has before an offered move. The default is the first of Name.
	Symbol string
}

// Install implements [variant.Rule].
func (r Rule) Install(b *variant.Builder) error { return newCompiler(r, b).install() }

// A compiler turns one rule into callbacks for one variant.
type compiler struct {
	*world
	rule Rule
	b    *variant.Builder

	zones []variant.NamedZone

	faults      []error
	nodes, cost int             // so far, toward the limits
	tableWork   int             // likewise
	expanding   map[string]bool // the names of Let that are being written out
	variables   map[string]*variable
	hadFlags    []variant.Flag // those that clauses ask of a victim
	grantKind   variant.Kind   // of the grants that have no name
	slow        []variant.SlowPath

	homes       homes           // nil until a clause asks for one
	castling    *rebornCastling // likewise
	hasChoice   bool
	risksRoyals bool // a side may be left with no royal piece

	// plain makes no promise to the core and takes no short cut, for tests to hold the usual form against.
	plain bool
}

func newCompiler(r Rule, b *variant.Builder) *compiler {
	return &compiler{world: newWorld(b), rule: r, b: b, zones: b.Zones(), expanding: map[string]bool{}, variables: map[string]*variable{}}
}

func (c *compiler) install() error {
	c.b.Name(cmp.Or(c.rule.Name, "script"))
	if c.rule.Name == "" {
		return errors.New("a script needs a name")
	}
	c.declareState()
	c.checkLets()
	clauses := c.readClauses()
	if len(c.faults) > 0 {
		return errors.Join(c.faults...)
	}
	c.explain(clauses)
	c.weighState(clauses)
	for _, cl := range clauses {
		cl.sort.install(c, cl)
	}
	if c.risksRoyals {
		c.endWithoutRoyals()
	}
	c.b.Slow(c.slow...)
	return errors.Join(c.faults...)
}

// explain gives the rule's words for players.
func (c *compiler) explain(clauses []*clause) {
	says := variant.Passage{Topic: variant.TopicEnding, Text: c.rule.Says}
	for _, cl := range clauses {
		if cl.Win+cl.Lose+cl.Draw+cl.Score == "" {
			says.Topic = variant.TopicPlay
		}
	}
	hasHomes := c.homes != nil
	c.b.Explain(func(v *variant.Variant) (passages []variant.Passage) {
		if says.Text != "" {
			passages = append(passages, says)
		}
		if hasHomes {
			passages = append(passages, variant.Passage{Text: describeHomes(v)})
		}
		return passages
	})
	c.checkWords(place{"its sentence", []string{"Says"}}, c.rule.Says)
}
