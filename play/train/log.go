package train

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/fairy/fairy/internal/exclusive"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/internal/digest"
	"github.com/fairy/fairy/variant"
)

// Games are kept as PGN. Each move that was searched has its score as a comment.
const (
	event    = "Training" // and the name of the tag that has the digest of the rules
	eventTag = `[Event "` + event + `"]`
)

// A gameLog is a file that games are added to. A nil one keeps none.
type gameLog struct {
	file  *exclusive.File
	rules string
}

// openLog opens a file, unless its path is empty, and visits the games that it has. A last one that was cut off is removed.
func openLog(ctx context.Context, path string, v *variant.Variant, visit func(*game)) (*gameLog, error) {
	if path == "" {
		return nil, nil
	}
	file, err := exclusive.Open(path)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() { // a pipe or a device has no games
		return &gameLog{file, digest.OfPlay(v)}, nil
	}
	whole, err := scanGames(ctx, file, v, visit)
	if err == nil {
		_, err = file.Seek(whole, io.SeekStart)
		err = errors.Join(err, file.Truncate(whole))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return &gameLog{file, digest.OfPlay(v)}, nil
}

func (l *gameLog) close() error {
	if l == nil {
		return nil
	}
	return l.file.Close()
}

func (l *gameLog) add(g *game) error {
	if l == nil {
		return nil
	}
	record := &pgn.Record{Start: g.start, Result: g.result, Tags: pgn.Tags{
		{Name: "Event", Value: event}, {Name: "Round", Value: strconv.FormatUint(g.id, 10)}, {Name: event, Value: l.rules},
	}}
	for i, m := range g.moves {
		node := pgn.Node{Move: m}
		if searched := i - (len(g.moves) - len(g.scores)); searched >= 0 {
			node.Comments = []string{g.scores[searched].String()}
		}
		record.Moves = append(record.Moves, node)
	}
	return pgn.Write(l.file, record)
}

func readGames(ctx context.Context, path string, v *variant.Variant, visit func(*game)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	if _, err := scanGames(ctx, file, v, visit); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

var errNotTraining = errors.New("it is not a game of a training")

// scanGames visits a file's games, and returns how many of its bytes are whole ones. Each ends with its second empty line.
func scanGames(ctx context.Context, file io.Reader, v *variant.Variant, visit func(*game)) (whole int64, err error) {
	const longestLine, gapsInAGame = 1 << 16, 2
	var text []byte
	lines, rules := bufio.NewReaderSize(file, longestLine), digest.OfPlay(v)
	for number, gaps := 1, 0; ctx.Err() == nil; {
		line, err := lines.ReadSlice('\n')
		text = append(text, line...)
		begun := strings.Trim(string(text[:min(len(text), 2*len(eventTag))]), "\uFEFF \t\r\n")
		if len(bytes.TrimSpace(line)) == 0 && begun != "" {
			gaps++
		}
		switch {
		case !strings.HasPrefix(begun, eventTag) && !strings.HasPrefix(eventTag, begun), len(text) > pgn.MaxGameBytes:
			return 0, fmt.Errorf("game %d: %w", number, errNotTraining)
		case errors.Is(err, io.EOF):
			return whole, nil
		case err != nil:
			return 0, err
		case gaps == gapsInAGame:
			g, err := parseGame(text, v, rules)
			if err != nil {
				return 0, fmt.Errorf("game %d: %w", number, err)
			}
			visit(g)
			whole, text, number, gaps = whole+int64(len(text)), text[:0], number+1, 0
		}
	}
	return 0, ctx.Err()
}

func parseGame(text []byte, v *variant.Variant, rules string) (*game, error) {
	tags, _ := pgn.NewReader(bytes.NewReader(text), nil).ReadTags() // bad tags are none
	if tags.Get(event) != rules {
		return nil, fmt.Errorf("%w than those of %v as it is now", variant.ErrOtherRules, v)
	}
	lookup := func(string) (*variant.Variant, error) { return v, nil } // which may since have been given another name
	record, err := pgn.NewReader(bytes.NewReader(text), &pgn.Options{Default: v, Lookup: lookup}).Read()
	if err != nil {
		return nil, err
	}
	g := &game{start: record.Start, result: record.Result}
	g.id, err = strconv.ParseUint(tags.Get("Round"), 10, 64)
	if err != nil || record.Start.Variant() != v {
		return nil, errNotTraining
	}
	for _, node := range record.Moves {
		g.moves = append(g.moves, node.Move)
		if len(node.Comments) == 0 && g.scores == nil {
			continue
		}
		score, isScore := parseScore(strings.Join(node.Comments, " "))
		if !isScore {
			return nil, fmt.Errorf("ply %d has no score", len(g.moves))
		}
		g.scores = append(g.scores, score)
	}
	return g, nil
}

// parseScore reads what engine.Score writes. A forced result comes back as a lead that is as good.
func parseScore(text string) (_ engine.Score, isScore bool) {
	const pawn = 100
	number, isForced := strings.CutPrefix(text, "#")
	pawns, err := strconv.ParseFloat(number, 64)
	if isForced {
		pawns = math.Copysign(hopeless/pawn, pawns)
	}
	return engine.Score(math.Round(pawns * pawn)), err == nil && math.Abs(pawns) <= hopeless
}
