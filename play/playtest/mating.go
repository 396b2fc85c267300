package playtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/solve"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/prose"
)

// A Mating is what one of White's pieces can do, with its king, against a bare one.
type Mating struct {
	Name string `json:"name"`
	Men  string `json:"men"` // as for [solve.Ending]
	// Won is the share of the positions with White to move that it wins by force, and Longest the most moves that takes.
	Won     float64 `json:"won"`
	Longest int     `json:"longest"`
	// Unknown, unless empty, is why the ending was not worked out.
	Unknown string `json:"unknown,omitempty"`
}

// endingBytes is the most memory for the table of a small playtest's ending, which bounds its time too. Tests make it smaller.
var endingBytes = 1_500_000

// matings works out the ending of each type of piece that is neither royal nor a pawn, if each side starts with one king.
// The more games there are, the larger the tables may be.
func (s *Study) matings(ctx context.Context) (all []Mating) {
	const gamesPerStep, mostSteps = 40, 11
	start := s.v.Start()
	var kings [2]string
	for side := range board.Color(2) {
		royals := slices.Collect(start.Royals(side).All())
		if len(royals) != 1 {
			return nil
		}
		kings[side] = start.At(royals[0]).Symbol()
	}
	opts := &solve.Options{Threads: s.threads, TableBytes: endingBytes * min(1+s.games/gamesPerStep, mostSteps)}
	for _, pc := range s.v.Pieces() {
		if pc.Color() == board.White && !s.v.IsRoyal(pc) && !s.v.IsPawn(pc) && ctx.Err() == nil {
			all = append(all, mating(ctx, s.v, pc, kings, opts))
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return all
}

func mating(ctx context.Context, v *variant.Variant, pc variant.Piece, kings [2]string, opts *solve.Options) Mating {
	m := Mating{Name: v.TypeName(pc), Men: kings[board.White] + pc.Symbol() + "v" + kings[board.Black]}
	table, err := solve.Ending(ctx, v, m.Men, opts)
	switch {
	case errors.Is(err, solve.ErrTooLarge):
		m.Unknown = "too large for this playtest"
	case err != nil:
		m.Unknown = "no table can be made"
	default:
		tally := table.ToMove[board.White]
		m.Won, m.Longest = float64(tally.Wins[board.White])/float64(max(tally.Positions, 1)), tally.Longest[board.White].Length
	}
	return m
}

func (r *Report) matingSection() section {
	const usually = 0.5
	t := table{Heads: []string{"With its king, against a bare one", "Positions won", "Most moves"}}
	var able, unknown []string
	for _, m := range r.Matings {
		if m.Unknown != "" {
			unknown = append(unknown, m.Men)
			continue
		}
		if m.Won > usually {
			able = append(able, "the "+m.Name)
		}
		t.Rows = append(t.Rows, row{Cells: []string{m.Name + " (" + m.Men + ")", shareText(m.Won), strconv.Itoa(m.Longest)}})
	}
	var answers []string
	if len(able) > 0 {
		answers = append(answers, fmt.Sprintf("From most positions, %s.", prose.And(able...)))
	} else if len(t.Rows) > 0 {
		answers = append(answers, "None of these, from most positions.")
	}
	if len(unknown) > 0 {
		answers = append(answers, fmt.Sprintf("The playtest made no table of %s: try the command endgame.", prose.And(unknown...)))
	}
	return section{"Which pieces can force mate alone?", strings.Join(answers, " "), []table{t}}
}

// shareText returns an exact share, which is 0% or 100% only if it is just that.
func shareText(share float64) string {
	const least = 0.1
	if share == 0 || share == 1 {
		return fmt.Sprintf("%.0f%%", 100*share)
	}
	return fmt.Sprintf("%.1f%%", min(max(100*share, least), 100-least))
}
