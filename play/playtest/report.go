package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/play/match"
	"github.com/fairy/fairy/variant"
)

// A Report is what some games say of a variant. It goes to JSON and back, and has nothing that
// depends on the clock.
type Report struct {
	Variant  string `json:"variant"`
	FEN      string `json:"fen"`      // where all the games began, or else the variant's start
	Settings string `json:"settings"` // of the playtest, if all the games are from one
	// Evaluation is what the engine of that playtest judged positions by.
	Evaluation string `json:"evaluation,omitempty"`
	// Notes say how the games differ from those of one whole playtest.
	Notes []string `json:"notes,omitempty"`

	Games      int            `json:"games"`
	Distinct   int            `json:"distinct"`
	White      int            `json:"white"`
	Black      int            `json:"black"`
	Draws      int            `json:"draws"`
	Unfinished int            `json:"unfinished"`
	Endings    map[string]int `json:"endings"`

	Score    match.Estimate  `json:"score"`           // White's share of the points of finished games
	DrawRate match.Estimate  `json:"drawRate"`        // the share of those that were drawn
	Endless  match.Estimate  `json:"endless"`         // the share of games that were unfinished
	Skill    *match.Estimate `json:"skill,omitempty"` // the score of the engine against itself with a quarter of the nodes

	Length      match.Estimate `json:"length"`      // of a game, in plies
	Lengths     map[int]int    `json:"lengths"`     // how many games have each
	Choices     match.Estimate `json:"choices"`     // the legal moves of a position
	LeadChanges match.Estimate `json:"leadChanges"` // in a game

	Pieces     []Worth              `json:"pieces"` // in units of the first; royal ones are left out
	Kinds      []KindUse            `json:"kinds"`
	FirstMoves []FirstMove          `json:"firstMoves"` // the most played first
	Arrivals   map[board.Square]int `json:"arrivals"`   // how many moves ended on each square
	Warnings   []Warning            `json:"warnings"`
	Matings    []Mating             `json:"matings,omitempty"`
	// ShortestWin is the shortest game that a side can win with the other's help, in SAN, if the search got that far.
	ShortestWin string `json:"shortestWin,omitempty"`

	// Levels and Ranks are the board's, if it has several levels. JSON then names squares as [board.Geometry.Name] does.
	Levels int `json:"levels,omitzero"`
	Ranks  int `json:"ranks,omitzero"`

	// Against and Differences are set by [Report.SetAgainst].
	Against     *Report      `json:"against,omitempty"`
	Differences []Difference `json:"differences,omitempty"`

	v *variant.Variant // for pictures; nil after JSON
}

// A Worth is the value of a type of piece. An interval that reaches 99 or -99 has no end there.
type Worth struct {
	Symbol string         `json:"symbol"`
	Name   string         `json:"name"`
	Worth  match.Estimate `json:"worth"`
}

// A KindUse is in how many positions a kind of move was legal, and was played.
type KindUse struct {
	Name      string         `json:"name"`
	Offered   int            `json:"offered"`
	Chosen    int            `json:"chosen"`
	Available match.Estimate `json:"available"` // offered, as a share of all positions
	Uptake    match.Estimate `json:"uptake"`    // chosen, as a share of offered
}

// A FirstMove is how the side that began with a move scored.
type FirstMove struct {
	Move  string         `json:"move"`
	Games int            `json:"games"`
	Score match.Estimate `json:"score"`
}

// Report reports on the games so far. It also searches the start and works out some endings, which takes a few
// seconds. If the context ends first, the report lacks what they find, and comes with the context's error.
func (s *Study) Report(ctx context.Context) (*Report, error) {
	if s.games == 0 {
		return nil, errors.New("there are no games to report on")
	}
	start, err := s.v.ParseFEN(s.start.value)
	if err != nil { // the games began in different positions
		start = s.v.Start()
	}
	r := &Report{
		v:          s.v,
		Variant:    s.v.Name(),
		FEN:        start.FEN(),
		Settings:   s.sources.common(),
		Evaluation: evaluationOf(s.sources.settings),
		Notes:      s.sources.notes(),
		Games:      s.games,
		Distinct:   len(s.distinct),
		White:      s.results[variant.WhiteWins],
		Black:      s.results[variant.BlackWins],
		Draws:      s.results[variant.Draw],
		Unfinished: s.results[variant.Undecided],
		Endings:    maps.Clone(s.endings),
		Lengths:    maps.Clone(s.lengths),
		Arrivals:   maps.Clone(s.arrivals),
		// These are lists in JSON, and not null, even if they stay empty.
		Pieces:     []Worth{},
		Kinds:      []KindUse{},
		FirstMoves: []FirstMove{},
	}
	delete(r.Arrivals, board.NoSquare)
	r.noteLevels(s.v.Board())
	s.reportResults(r)
	s.reportMoves(r)
	for i, worth := range fitValues(s.army, s.distinct) {
		t, _ := s.v.Type(s.army.types[i])
		r.Pieces = append(r.Pieces, Worth{t.Symbol, t.Name, rounded(worth)})
	}
	s.criticize(ctx, r, start)
	r.Matings = s.matings(ctx)
	if ctx.Err() != nil {
		r.Notes = append(r.Notes, "It was interrupted: this is of the games so far, and the start was not searched for a forced win.")
	}
	return r, ctx.Err()
}

// repetition returns how many copies a game has on average, itself included.
func (s *Study) repetition() float64 {
	var all tally
	for _, game := range s.distinct {
		all.add(copiesAt(0, game.copies))
	}
	return all.repetition()
}

func (s *Study) reportResults(r *Report) {
	var white, stronger tally
	for _, game := range s.distinct {
		stronger.add(game.skill)
		if game.result != variant.Undecided {
			white.add(copiesAt(game.white, game.copies))
		}
	}
	r.Score, r.DrawRate = rounded(white.score()), rounded(shareOf(white.draws(), white.games(), white.repetition()))
	r.Endless = rounded(shareOf(r.Unfinished, r.Games, s.repetition()))
	if skill := rounded(stronger.score()); stronger.games() > 0 {
		r.Skill = &skill
	}
}

// firstMoves returns the scores of the side that began with each move.
func (s *Study) firstMoves() map[string]*tally {
	tallies := map[string]*tally{}
	for _, game := range s.distinct {
		if game.first != "" && game.result != variant.Undecided {
			tallies[game.first] = cmp.Or(tallies[game.first], new(tally))
			score := game.white
			if game.opener == board.Black {
				score = 1 - score
			}
			tallies[game.first].add(copiesAt(score, game.copies))
		}
	}
	return tallies
}

func (s *Study) reportMoves(r *Report) {
	repetition := s.repetition()
	r.Length, r.Choices = rounded(s.length.estimate(repetition)), rounded(s.choices.estimate(repetition))
	r.LeadChanges = rounded(s.leadChanges.estimate(repetition))
	for _, k := range s.kinds {
		if k.ofRule || k.uptake.y > 0 {
			available, uptake := rounded(k.available.share(repetition)), rounded(k.uptake.share(repetition))
			use := KindUse{Name: k.name, Offered: int(k.uptake.y), Chosen: int(k.uptake.x), Available: available, Uptake: uptake}
			r.Kinds = append(r.Kinds, use)
		}
	}
	for move, counts := range s.firstMoves() {
		r.FirstMoves = append(r.FirstMoves, FirstMove{move, counts.games(), rounded(counts.score())})
	}
	slices.SortFunc(r.FirstMoves, func(a, b FirstMove) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Move, b.Move)) })
}

// Values returns the values of v's pieces for engine.Options or [Options], in hundredths of the
// unit. It leaves out those of which the games say too little. It is an error if the report is not
// of a variant with v's name and its pieces.
func (r *Report) Values(v *variant.Variant) (map[string]int, error) {
	switch {
	case v == nil:
		return nil, variant.ErrNoVariant
	case r.Variant != v.Name():
		return nil, fmt.Errorf("the report is of %.60q, and the game is %v", r.Variant, v)
	}
	values, types := map[string]int{}, v.Spec().Pieces
	for _, pc := range r.Pieces {
		if !slices.ContainsFunc(types, func(t piece.Type) bool { return t.Symbol == pc.Symbol && t.Name == pc.Name }) {
			return nil, fmt.Errorf("the report has the piece %.40q as %.4q, and %v now has not", pc.Name, pc.Symbol, v)
		}
		if isKnown(pc.Worth) {
			values[pc.Symbol] = int(math.Round(100 * pc.Worth.Value))
		}
	}
	return values, nil
}

func isKnown(worth match.Estimate) bool {
	return worth.Low > -unknownWorth && worth.High < unknownWorth
}

// sans returns the text of some moves from a position, which it leaves as it was.
func sans(p *variant.Position, moves []variant.Move) string {
	var texts []string
	p = p.Clone()
	for _, m := range moves {
		text, _ := notation.SAN(p, m) // it fails only for a null move
		texts = append(texts, cmp.Or(text, "--"))
		p.PlayUnchecked(m)
	}
	return strings.Join(texts, " ")
}
