package playtest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fairy/fairy/notation/pgn"
)

// sources are where a study's games come from.
type sources struct {
	runs       map[string]map[int]uint64 // by settings and round, the key of each playtest's game
	settings   string                    // of the first of those
	others     int                       // games that are from no playtest
	twice      int                       // rounds that were given again
	isUnsealed bool                      // a run has gone on from games whose rules cannot be checked
}

// see reports whether a game is one more, and not one that was given before.
func (s *sources) see(tags pgn.Tags, key uint64) (isNew bool, err error) {
	settings := tags.Get(event)
	round, _ := strconv.Atoi(tags.Get("Round")) // or 0, which no run has
	if settings == "" || round < 1 {
		s.others++
		return true, nil
	}
	if s.runs == nil {
		s.runs, s.settings = map[string]map[int]uint64{}, settings
	}
	if withoutSeed(settings) != withoutSeed(s.settings) {
		return false, fmt.Errorf("%w: some games have %.90q, and others %.90q", ErrOtherSettings, s.settings, settings)
	}
	if s.runs[settings] == nil {
		s.runs[settings] = map[int]uint64{}
	}
	if s.runs[settings][round] == key {
		s.twice++
		return false, nil
	}
	s.runs[settings][round] = key
	return true, nil
}

func withoutSeed(settings string) string {
	_, rest, _ := strings.Cut(settings, " ")
	return rest
}

// common returns the settings, if all the games are from one playtest.
func (s *sources) common() string {
	if len(s.runs) != 1 || s.others > 0 {
		return ""
	}
	return s.settings
}

// evaluationOf returns the evaluation that a playtest's settings name, or "" for no playtest.
func evaluationOf(settings string) string {
	if settings == "" {
		return ""
	}
	if _, network, isTrained := strings.Cut(strings.Replace(settings, valuesMark, "", 1), networkMark); isTrained {
		return network
	}
	return "the untrained evaluation"
}

// notes say how the games differ from those of one whole playtest.
func (s *sources) notes() (notes []string) {
	if s.isUnsealed {
		notes = append(notes, "The file is from a release that did not record its rules. Its games are legal under these; "+
			"if you have changed the rules or the values since, begin another file.")
	}
	if len(s.runs) > 1 {
		notes = append(notes, fmt.Sprintf("The games are from playtests with %d different seeds.", len(s.runs)))
	}
	if len(s.runs) > 0 && s.others > 0 {
		notes = append(notes, fmt.Sprintf("Games from no playtest are pooled with a playtest's: %d of them.", s.others))
	}
	if s.twice > 0 {
		notes = append(notes, fmt.Sprintf("Rounds that were given twice, as by shards that overlap, count once: %d of them.", s.twice))
	}
	for _, settings := range slices.Sorted(maps.Keys(s.runs)) {
		rounds := slices.Sorted(maps.Keys(s.runs[settings]))
		if last := rounds[len(rounds)-1]; last > len(rounds) {
			gap := 1
			for rounds[gap-1] == gap {
				gap++
			}
			seed, _, _ := strings.Cut(settings, " ")
			notes = append(notes, fmt.Sprintf("A shard or its end is missing: rounds 1 to %d of %.30s lack %d, from round %d on.",
				last, seed, last-len(rounds), gap))
		}
	}
	return notes
}
