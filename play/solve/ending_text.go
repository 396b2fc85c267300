package solve

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/internal/printable"
	"github.com/fairy/fairy/variant"
)

// WriteText writes who wins how often, and each side's longest win with its position and line.
func (t *Table) WriteText(w io.Writer) error {
	if w == nil || t.world == nil {
		return errNotMade
	}
	var b strings.Builder
	b.WriteString(printable.Wrap(fmt.Sprintf("%s in %v", t.Men, t.world.v), ""))
	for turn, tally := range t.ToMove {
		share := func(n int64) string { return percent(n, tally.Positions) }
		fmt.Fprintf(&b, "%v to move, %d positions: White wins %s, Black wins %s, and %s are drawn.\n", board.Color(turn), tally.Positions,
			share(tally.Wins[board.White]), share(tally.Wins[board.Black]), share(tally.draws()))
	}
	for side := range board.Color(2) {
		longest := t.ToMove[side].Longest[side]
		if longest.FEN == "" {
			fmt.Fprintf(&b, "\n%v, to move, never wins by force.\n", side)
			continue
		}
		fmt.Fprintf(&b, "\n%v, to move, needs up to %s, as from %s\n", side, printable.Count(longest.Length, "move"), longest.FEN)
		b.WriteString(printable.Wrap(t.textOf(longest), "  "))
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func (t Tally) draws() int64 { return t.Positions - t.Wins[board.White] - t.Wins[board.Black] }

// percent returns a share, which is 0% or 100% only if it is just that.
func percent(n, of int64) string {
	const least = 0.01
	switch n {
	case 0:
		return "0%"
	case of:
		return "100%"
	}
	return fmt.Sprintf("%.2f%%", min(max(100*float64(n)/float64(of), least), 100-least))
}

func (t *Table) start(win Win) *variant.Position {
	p, _ := t.world.v.ParseFEN(win.FEN) // the position wrote it
	return p
}

func (t *Table) textOf(win Win) string {
	p := t.start(win)
	return writer{p: p, turn: int(p.Turn())}.moves(win.Moves)
}

type tableJSON struct {
	Variant string    `json:"variant"`
	Men     string    `json:"men"`
	Longest int       `json:"longest"`
	White   tallyJSON `json:"whiteToMove"`
	Black   tallyJSON `json:"blackToMove"`
}

type tallyJSON struct {
	Positions    int64    `json:"positions"`
	White        int64    `json:"white"`
	Black        int64    `json:"black"`
	Draws        int64    `json:"draws"`
	WhiteLongest *winJSON `json:"whiteLongest,omitempty"`
	BlackLongest *winJSON `json:"blackLongest,omitempty"`
}

type winJSON struct {
	FEN    string   `json:"fen"`
	Length int      `json:"length"`
	Moves  []string `json:"moves"`
	Text   string   `json:"text"`
}

// MarshalJSON implements [json.Marshaler], with the tallies. Moves are in coordinates.
func (t *Table) MarshalJSON() ([]byte, error) {
	if t.world == nil {
		return nil, errNotMade
	}
	return json.Marshal(tableJSON{
		Variant: t.world.v.Name(), Men: t.Men, Longest: t.ToMove[board.White].Longest[board.White].Length,
		White: t.tallyJSON(t.ToMove[board.White]), Black: t.tallyJSON(t.ToMove[board.Black]),
	})
}

func (t *Table) tallyJSON(tally Tally) tallyJSON {
	return tallyJSON{
		Positions: tally.Positions, White: tally.Wins[board.White], Black: tally.Wins[board.Black], Draws: tally.draws(),
		WhiteLongest: t.winJSON(tally.Longest[board.White]), BlackLongest: t.winJSON(tally.Longest[board.Black]),
	}
}

func (t *Table) winJSON(win Win) *winJSON {
	if win.FEN == "" {
		return nil
	}
	moves := append([]string{}, linesJSON(t.start(win), []Line{{Moves: win.Moves}})[0].Moves...)
	return &winJSON{FEN: win.FEN, Length: win.Length, Moves: moves, Text: t.textOf(win)}
}
