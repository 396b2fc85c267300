package playtest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/fairy/fairy/internal/exclusive"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/play/internal/digest"
	"github.com/fairy/fairy/variant"
)

// event is the Event of a playtest's games, and the name of the tag that has their settings.
const event = "Playtest"

// settingsTag returns all that a game depends on but its round. A digest stands for the variant,
// the start and the values.
func settingsTag(start *variant.Position, o *Options) string {
	v := start.Variant()
	rules := digest.Of(v, v.Spec(), start.FEN(), fmt.Sprint(o.Values))
	tag := fmt.Sprintf("seed=%d nodes=%d plies=%d rules=%s", o.Seed, o.Nodes, o.Plies, rules)
	if len(o.Values) > 0 {
		tag += valuesMark
	}
	if o.Network != nil {
		tag += networkMark + o.Network.String()
	}
	return tag
}

// valuesMark ends the tag of a run that has values of its own for the pieces.
const valuesMark = " with values"

// networkMark comes before the name of a run's trained evaluation.
const networkMark = " with "

// adopt reports whether the run can go on from a file that has a game with some tags, and if so
// takes their settings for its own. Files without a VariantSeal are of a standard variant, or from
// a release that had neither seals nor the valuesMark.
func (r *run) adopt(tags pgn.Tags) bool {
	theirs := tags.Get(event)
	ourSettings, _, _ := strings.Cut(r.tag, "rules=")
	theirSettings, theirRules, _ := strings.Cut(theirs, "rules=")
	v := r.start.Variant()
	isUnsealed := tags.Get("VariantSeal") == "" && !strings.HasSuffix(theirRules, valuesMark)
	isUntrained := r.Network == nil && !strings.Contains(theirRules, networkMark)
	mayDifferInDigest := isUnsealed && isUntrained && theirSettings == ourSettings && len(r.done) == 0
	switch {
	case theirs == r.tag, theirs+valuesMark == r.tag:
	case mayDifferInDigest && v.Origin().Standard && len(r.Values) == 0: // the catalog has corrected the game
	case mayDifferInDigest && !v.Origin().Standard && len(v.Spec().Rules) > 0: // the old digest covered the rules' wording
		r.study.sources.isUnsealed = true
	default:
		return false
	}
	r.tag = theirs
	return true
}

// resume opens the run's file to add to it, and gives the study the games that it has. A last game
// that was cut off as it was written is removed, to be played again.
func (r *run) resume(ctx context.Context) (*exclusive.File, error) {
	file, err := exclusive.Open(r.File)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() { // a pipe or a device has no games
		return file, nil
	}
	whole, err := r.readGames(ctx, file)
	if err == nil {
		_, err = file.Seek(whole, io.SeekStart)
		err = errors.Join(err, file.Truncate(whole))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", r.File, err), file.Close())
	}
	return file, nil
}

// readGames returns how many bytes of a file are whole games. Each ends with its second empty line.
func (r *run) readGames(ctx context.Context, file io.Reader) (whole int64, err error) {
	const longestLine, gapsInAGame = 1 << 16, 2
	var game strings.Builder
	lines := bufio.NewReaderSize(file, longestLine)
	gaps, first := 0, 1 // the game's empty lines so far, and the number of its first line
	for number := 1; ctx.Err() == nil; number++ {
		line, err := lines.ReadSlice('\n')
		isEmpty := len(bytes.TrimSpace(line)) == 0
		if isEmpty && game.Len() == 0 { // between games
			whole += int64(len(line))
			first = number + 1
		} else {
			game.Write(line)
			if isEmpty {
				gaps++
			}
		}
		switch {
		case errors.Is(err, io.EOF) && r.mayBegin(game.String()):
			return whole, nil
		case errors.Is(err, io.EOF), errors.Is(err, bufio.ErrBufferFull), game.Len() > pgn.MaxGameBytes:
			return 0, fmt.Errorf("the game at line %d: %w", first, ErrOtherSettings)
		case err != nil:
			return 0, err
		case gaps == gapsInAGame:
			if err := r.readGame(game.String()); err != nil {
				return 0, fmt.Errorf("the game at line %d: %w", first, err)
			}
			whole += int64(game.Len())
			gaps, first = 0, number+1
			game.Reset()
		}
	}
	return 0, ctx.Err()
}

// mayBegin reports whether some text can be the beginning of one of the run's games.
func (r *run) mayBegin(text string) bool {
	begins := func(text, want string) bool { return strings.HasPrefix(text, want) || strings.HasPrefix(want, text) }
	_, settings, hasTag := strings.Cut(text, "["+event+` "`)
	return begins(text, `[Event "`+event+`"]`) && begins(settings, r.tag) && (hasTag || !strings.Contains(text, "\n\n"))
}

// readGame gives the study a game of the file, unless it is of another shard or was given before.
func (r *run) readGame(text string) error {
	tags, _ := pgn.NewReader(strings.NewReader(text), nil).ReadTags() // bad tags are none
	isOurs := r.adopt(tags)
	if !isOurs {
		return fmt.Errorf("%w: it has %.90q, and these are %q", ErrOtherSettings, tags.Get(event), r.tag)
	}
	record, err := pgn.NewReader(strings.NewReader(text), &pgn.Options{Default: r.start.Variant()}).Read()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrOtherSettings, err)
	}
	round, _ := strconv.Atoi(record.Tags.Get("Round")) // or 0, which no run has
	if !r.has(round) || r.done[round] {
		return nil
	}
	if want := r.startOf(round); record.Start.Variant() != want.Variant() || record.Start.FEN() != want.FEN() {
		return fmt.Errorf("%w: it begins from %#v, and not from %#v", ErrOtherSettings, record.Start, want)
	}
	r.done[round] = true
	return r.study.Add(record)
}
