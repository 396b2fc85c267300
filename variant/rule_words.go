package variant

import (
	"strings"

	"github.com/fairy/fairy/board"
)

// A Passage is a paragraph that a rule has for players.
type Passage struct {
	Topic Topic
	// Text is plain sentences. If it is empty, nothing is shown.
	Text string
	// Goal has squares that win, for the diagram of the set-up to mark.
	Goal board.Set
	// Repetitions, unless zero, says that the rule decides every game in which a position occurs
	// so often, so that the draws which need as many never come.
	Repetitions int
}

// A Topic says where a [Passage] goes among the rules of a game.
type Topic uint8

// The topics. All but the first are about the end of the game.
const (
	TopicPlay       Topic = iota // how the game is played
	TopicEnding                  // a further way for it to end
	TopicCheckmate               // what comes of a mate, in place of the usual words
	TopicStalemate               // likewise of a stalemate
	TopicRepetition              // a repetition that is no draw
	TopicClock                   // what else bears on the count of moves toward a draw, if the game has one
	TopicMaterial                // the draw for want of pieces, if the game has one, in place of the usual words
	TopicTiebreak                // who wins a drawn game
)

// Describe says what the rule does, in a paragraph for players. It suits words that depend on
// nothing, and are not about the end of the game: for others there is [Builder.Explain].
func (b *Builder) Describe(text string) {
	b.checkName(text)
	b.Explain(func(*Variant) []Passage { return []Passage{{Text: text}} })
}

// Explain adds to the rule's words for players. It is asked only when they are wanted, and is
// given the compiled variant, so that it can name pieces and squares and allow for other rules.
// Each setting that changes play should change the words. Package prose helps to write them.
func (b *Builder) Explain(explain func(v *Variant) []Passage) {
	register(b, &b.info().explainers, explain, explain == nil)
}

// A Description is what a rule says of itself.
type Description struct {
	Rule string // see [Builder.Name]
	// Passages are from [Builder.Describe] and [Builder.Explain], and Text is their words. There may be none.
	Passages []Passage
	Text     string
	// NoMoves reports whether the rule may overrule checkmate or stalemate: see [Builder.NoMoves].
	NoMoves bool
	// Ends reports whether it may decide a game in another way, so that a search must ask for [Position.Outcome]
	// even where there are moves.
	Ends bool
	// Turns reports whether it may give a turn several moves.
	Turns bool
	// Symmetric reports whether it has promised [Advice.Symmetric].
	Symmetric bool
}

// Descriptions returns that of each of the variant's rules, in order.
func (v *Variant) Descriptions() (all []Description) {
	for _, r := range v.rules.installed {
		d := Description{Rule: r.name, NoMoves: r.judgesNoMoves, Ends: r.ends, Turns: r.shapesTurns, Symmetric: r.symmetric}
		for _, explain := range r.explainers {
			d.Passages = append(d.Passages, explain(v)...)
		}
		for _, passage := range d.Passages {
			d.Text = strings.TrimSpace(d.Text + " " + passage.Text)
		}
		all = append(all, d)
	}
	return all
}

// TypeName returns the name of pc's type, or its symbol if it has none. Unlike [Variant.Type] it copies nothing.
func (v *Variant) TypeName(pc Piece) string { return v.name(pc.code) }
