package playtest

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

// A Study gathers games of one variant, for a [Report] that does not depend on their order. Of each
// it keeps only what the fit of the pieces' values needs.
type Study struct {
	v       *variant.Variant
	engine  *engine.Engine
	army    *army
	kinds   []*kindTally
	threads int // for endings; 0 is one for each core

	games    int
	results  map[variant.Result]int
	endings  map[string]int
	start    common // the FEN
	sources  sources
	distinct map[uint64]*summary // by a hash of the moves and the result

	length, choices, leadChanges ratio
	work                         ratio // the moves weighed for each position
	lengths                      map[int]int
	arrivals                     map[board.Square]int
	posts                        map[post]*postTally
	examples                     map[variant.Result]*example
}

// A common is a value that all games have, or "".
type common struct {
	value string
	isSet bool
}

func (c *common) see(value string) {
	if c.isSet && c.value != value {
		value = ""
	}
	c.value, c.isSet = value, true
}

// A post is a piece where a game began with it.
type post struct {
	square board.Square
	piece  variant.Piece
}

type postTally struct{ games, moved int }

// An example is the shortest game that has a result.
type example struct {
	key  uint64
	game *variant.Game
}

// NewStudy returns a study of a variant that has no games yet.
func NewStudy(v *variant.Variant) *Study {
	const tableBytes = 4 << 20
	e := engine.New(v, &engine.Options{TableBytes: tableBytes})
	return &Study{
		v:        v,
		engine:   e,
		army:     newArmy(v, e.Values()),
		kinds:    kindsOf(v),
		results:  map[variant.Result]int{},
		endings:  map[string]int{},
		distinct: map[uint64]*summary{},
		lengths:  map[int]int{},
		arrivals: map[board.Square]int{},
		posts:    map[post]*postTally{},
		examples: map[variant.Result]*example{},
	}
}

// Add adds the main line of a game. One that repeats another counts in every figure, but does not
// narrow its interval. A playtest's round that was added before is ignored, and a game from a
// playtest whose settings differ in more than the seed is refused with [ErrOtherSettings].
func (s *Study) Add(record *pgn.Record) error {
	if record == nil {
		return errors.New("the record is nil")
	}
	g, err := record.Game()
	switch {
	case err != nil:
		return err
	case g.Variant() != s.v:
		return fmt.Errorf("the game is of %v, and the report is on %v", g.Variant(), s.v)
	}
	outcome, key := g.Outcome(), keyOf(g)
	isNew, err := s.sources.see(record.Tags, key)
	if err != nil || !isNew {
		return err
	}
	s.games++
	s.results[outcome.Result]++
	s.endings[cmp.Or(outcome.Reason, unfinished)]++
	s.start.see(g.Start().FEN())
	seen := s.observe(g) // a copy is tallied too
	if s.distinct[key] == nil {
		s.distinct[key] = seen
	}
	s.distinct[key].copies++
	s.keepExample(key, g)
	if score, err := strconv.ParseFloat(record.Tags.Get(skillTag), 64); err == nil && score >= 0 && score <= 1 {
		s.distinct[key].skill[quarters(score)]++
	}
	return nil
}

const unfinished = "unfinished"

// keyOf returns a hash of a game's positions and its score.
func keyOf(g *variant.Game) uint64 {
	text := []byte{byte(g.Outcome().Result), byte(quarters(g.Outcome().Score(board.White)))}
	for _, ply := range g.Plies() {
		text = binary.LittleEndian.AppendUint64(text, ply.Hash)
	}
	digest := fnv.New64a()
	_, _ = digest.Write(text) // it never fails
	return digest.Sum64()
}

// keepExample keeps the shorter game, or of two alike the one with the lesser key, so that their order does not matter.
func (s *Study) keepExample(key uint64, g *variant.Game) {
	result, plies := g.Outcome().Result, len(g.History())
	old := s.examples[result]
	if old == nil || cmp.Or(cmp.Compare(plies, len(old.game.History())), cmp.Compare(key, old.key)) < 0 {
		s.examples[result] = &example{key, g}
	}
}

// observe replays a game, and tallies all that happens in it.
func (s *Study) observe(g *variant.Game) *summary {
	p, history, result := g.Start(), g.History(), g.Outcome().Result
	s.tallyPosts(p, history)
	sum := &summary{result: result, white: g.Outcome().Score(board.White), first: sans(p, history[:min(len(history), 1)]), opener: p.Turn()}
	lead, choices := lead{}, 0
	var moves []variant.Move
	for i, m := range history {
		var weighed int
		moves, weighed, _ = p.AppendMovesWithin(moves[:0], variant.MaxMoves) // it was played from, so it is within that
		s.work.add(weighed, 1)
		choices += len(moves)
		for _, k := range s.kinds {
			k.see(p, moves, m)
		}
		if isCalm(p, history[max(i-1, 0):min(i+2, len(history))], moves) {
			sum.see(s.army.balance(p))
			lead.see(s.engine.Evaluate(p), p.Turn())
		}
		s.arrivals[m.To()]++
		p.PlayUnchecked(m)
	}
	for _, k := range s.kinds {
		k.endGame(len(history))
	}
	s.lengths[len(history)]++
	s.length.add(len(history), 1)
	s.choices.add(choices, len(history))
	s.leadChanges.add(lead.changes, 1)
	return sum
}

// isCalm reports whether no exchange is going on, by the moves played around a position. Where
// every move must capture, no position is in the middle of one more than another.
func isCalm(p *variant.Position, around, legal []variant.Move) bool {
	const fewMoves = 8 // so few may all be captures by chance
	isNoisy := func(m variant.Move) bool { return m.Is(variant.Capture | variant.Promotion) }
	isQuiet := func(m variant.Move) bool { return !isNoisy(m) }
	switch {
	case p.InCheck():
		return false
	case !slices.ContainsFunc(around, isNoisy):
		return true
	}
	return len(legal) > fewMoves && !slices.ContainsFunc(legal, isQuiet)
}

// tallyPosts notes which of the pieces that a game began with moved in it.
func (s *Study) tallyPosts(start *variant.Position, history []variant.Move) {
	var gone, moved board.Set // the squares whose first piece has been captured or shifted, or has made a move
	p := start.Clone()
	for _, m := range history {
		if !m.Piece().IsZero() && m.Piece() == start.At(m.From()) {
			moved = moved.Union(board.SetOf(m.From(), m.CastlingRook()).Minus(gone))
		}
		for square := range p.Victims(m) {
			gone = gone.With(square)
		}
		for _, shift := range s.v.Route(m).Shifts {
			gone = gone.With(shift[0])
		}
		p.PlayUnchecked(m)
	}
	for square, pc := range start.Pieces() {
		at := post{square, pc}
		s.posts[at] = cmp.Or(s.posts[at], new(postTally))
		s.posts[at].games++
		if moved.Has(square) {
			s.posts[at].moved++
		}
	}
}

// A lead follows who is clearly ahead.
type lead struct {
	isHeld  bool
	holder  board.Color
	changes int
}

// see takes the score of the side to move in a calm position.
func (l *lead) see(score engine.Score, turn board.Color) {
	const clearLead = 70 // hundredths of a pawn
	var ahead board.Color
	switch {
	case score >= clearLead:
		ahead = turn
	case score <= -clearLead:
		ahead = turn.Other()
	default:
		return
	}
	if l.isHeld && ahead != l.holder {
		l.changes++
	}
	l.isHeld, l.holder = true, ahead
}
