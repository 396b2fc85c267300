package ini

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/fairy/fairy/board"
)

// The largest board of Fairy-Stockfish's.
const (
	theirFiles = 12
	theirRanks = 10
)

// A value is an entry that is being applied. Its methods read what was meant, and warn where
// Fairy-Stockfish would not.
type value struct {
	entry
	section *Section
	*settings
	given map[string]entry // all of the section's
}

func (v *value) warn(format string, args ...any) { v.section.warn(v.line, v.key, format, args...) }

// isGiven reports whether the section itself sets an option.
func (v *value) isGiven(option string) bool { return v.given[option].line > 0 }

// warnIfPadded warns of blanks after a value that Fairy-Stockfish compares whole.
func (v *value) warnIfPadded() {
	if v.padded {
		v.warn("Fairy-Stockfish would misread this, as blanks follow it")
	}
}

// misread warns that Fairy-Stockfish would not read the value as what was meant.
func (v *value) misread(meant any) {
	v.warn("%.40q is read as %v, which Fairy-Stockfish would not; write that", v.value, meant)
}

var truthWords = map[string]string{"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}

// choice returns the one of some words that the value is, in any case and with or without quotes.
func (v *value) choice(choices ...string) string {
	v.warnIfPadded()
	word := strings.ToLower(strings.Trim(v.value, `"'“”`))
	if choices[0] == "false" {
		word = cmp.Or(truthWords[word], word)
	} else if word == "-" && choices[0] == none {
		return none
	}
	if !slices.Contains(choices, word) {
		v.section.refuse(v.line, v.key, "%.40q is not one of %s", v.value, strings.Join(choices, ", "))
		return choices[0]
	}
	if word != v.value && word != choices[0] { // Fairy-Stockfish takes any word that it does not know for the first
		v.misread(word)
	}
	return word
}

func (v *value) boolean() bool  { return v.choice("false", "true") == "true" }
func (v *value) result() string { return v.choice(none, win, loss, draw) }
func (v *value) enclosing() string {
	return v.choice(none, "reversi", "ataxx", "quadwrangle", "snort", "anyside", "top")
}

// cutNumber returns the number that text begins with, or 0, and what follows it.
func cutNumber(text string) (n int, rest string) {
	rest = strings.TrimLeft(strings.TrimLeft(text, "+-"), "0123456789")
	number, _ := strconv.ParseInt(text[:len(text)-len(rest)], 10, 24) // out of range, it gives the nearest in range
	return int(number), rest
}

// wholeNumber matches one with any marks between its thousands, a fraction of zero, and a unit after it.
var wholeNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^["']?([-+]?(?:[1-9]\d{0,2}(?:[,_' \x{A0}\x{202F}]\d{3})+|\d+))(?:\.00?)?["']?(?:\s+[[:alpha:]]+)?$`)
})

func (v *value) number() int {
	parts := wholeNumber().FindStringSubmatch(v.value)
	if parts == nil {
		v.section.refuse(v.line, v.key, "%.40q is not a whole number", v.value)
		return 1
	}
	n, _ := cutNumber(strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, parts[1]))
	if theirs, _ := cutNumber(v.value); theirs != n {
		v.misread(n)
	}
	return n
}

// thousands matches a number with a comma in it, after a colon, as in "p:1,000".
var thousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(:\d+),(\d{3})\b`) })

// list returns the value without quotes, and with blanks for the commas that people put between its items.
func (v *value) list() string {
	plain := strings.ReplaceAll(thousands().ReplaceAllString(strings.Trim(v.value, `"'“”`), "$1$2"), ",", " ")
	if plain != v.value {
		v.misread(strings.Join(strings.Fields(plain), " "))
	}
	return strings.TrimSpace(plain)
}

// rank returns a rank, counted from 0.
func (v *value) rank() int { return v.coordinate(v.number()-1, "a rank from 1 to 26") }

// file returns a file, counted from 0.
func (v *value) file() int {
	const wanted = "a file from a to z, or from 1 to 26"
	if isDigit(v.value[0]) {
		return v.coordinate(v.number()-1, wanted)
	}
	if len(v.value) > 1 {
		v.warn("%.40q is read as %q", v.value, v.value[:1])
	}
	letter := v.value[0]
	if 'A' <= letter && letter <= 'Z' {
		letter = lower(letter)
		v.misread(string(letter))
	}
	return v.coordinate(int(letter)-'a', wanted)
}

func (v *value) coordinate(n int, wanted string) int {
	if n < 0 || n >= board.MaxSize {
		v.section.refuse(v.line, v.key, "%.40q is not %s", v.value, wanted)
		return 0
	}
	return n
}

// size returns a number of files or ranks, given the last.
func (v *value) size(last, most int) int {
	if last >= most {
		v.warn("Fairy-Stockfish would skip this game, as its boards end at %dx%d", theirFiles, theirRanks)
	}
	return last + 1
}

func (v *value) region() (squares board.Set) {
	files, ranks := max(v.files, theirFiles), max(v.ranks, theirRanks)
	for word := range strings.FieldsSeq(v.list()) {
		if corners, err := board.ParseSet(strings.ToLower(word)); err == nil && strings.Contains(word[1:], "-") {
			v.warn("%.40q is read as all the squares between, which Fairy-Stockfish would not; list them", word)
			squares = squares.Union(corners)
			continue
		}
		file := int(lower(word[0])) - 'a'
		rank, rest := cutNumber(word[1:])
		isFile := isLetter(word[0]) && file < files
		isRank := 0 < rank && rank <= ranks && !strings.HasSuffix(word, "*")
		switch {
		case word == "-":
			return squares
		case isFile && word[1:] == "*":
			for rank := range board.MaxSize {
				squares = squares.With(board.At(file, rank))
			}
			continue
		case isRank && word[0] == '*':
			squares = squares.Union(wholeRank(rank - 1))
		case isRank && isFile:
			squares = squares.With(board.At(file, rank-1))
		default:
			v.warn("%.40q and all after it are ignored; write squares as e4, files as e* and ranks as *4", word)
			return squares
		}
		if rest != "" {
			v.warn("%.40q is read as %q", word, strings.TrimSuffix(word, rest))
		}
	}
	return squares
}

// letters returns the kinds that the value lists, and the last of them.
func (v *value) letters() (set kinds, last kind) {
	for _, letter := range []byte(strings.Join(strings.Fields(v.list()), "")) {
		k := v.kindOf(letter)
		if k == anyKind && letter != '*' {
			if letter != '-' {
				v.warn("%q and all after it are ignored, as no piece has that letter", letter)
			}
			break
		}
		set, last = set|1<<k, k
	}
	return set, last
}

// kindsOrAll returns kinds for an option that understands *.
func (v *value) kindsOrAll() kinds {
	set, _ := v.letters()
	return set
}

func (v *value) kinds() kinds {
	set, _ := v.letters()
	if set.has(anyKind) {
		v.warn("* stands for no piece here; list the letters")
	}
	return set
}

func (v *value) kind() kind {
	set, last := v.letters()
	if set&^(1<<last) != 0 {
		v.warn("only the last piece counts")
	}
	return last
}

// pairs reads a list such as "p:g s:g". Use takes what follows a colon, and returns the rest.
func (v *value) pairs(use func(k kind, text string) (rest string, ok bool)) {
	for rest := v.list(); rest != "" && rest != "-"; rest = strings.TrimSpace(rest) {
		k, text, ok := v.kindOf(rest[0]), strings.TrimSpace(rest[1:]), false
		if k != anyKind && len(text) > 1 {
			text, ok = use(k, strings.TrimSpace(text[1:]))
		}
		if !ok {
			v.warn("%.20q and all after it are ignored: it must be the letter of a piece, a colon and a value", rest)
			return
		}
		rest = text
	}
}

// setLetter adds a kind to the game, taking its letter from any other, or with - removes it.
func (v *value) setLetter(k kind) {
	letter, betza := v.value[0], v.value[min(2, len(v.value)):]
	if !isLetter(letter) {
		v.remove(k)
		if letter != '-' {
			v.warn("%.20q is not a letter, so the piece is removed", v.value)
		}
		return
	}
	if v.kindOf(letter) == k && either(v.promotionPieceTypes).has(k) && !v.isGiven("promotionPieceTypes") {
		v.warn("declaring a piece again takes it out of the choices for promotion; list them in promotionPieceTypes")
	}
	v.remove(v.kindOf(letter))
	v.letter[k], v.synonym[k] = upper(letter), 0
	switch {
	case k.isCustom() || k == king && len(v.value) > 1:
		v.setMoves(k, betza)
	case k == king:
		v.warnIfPadded()
		v.betza[k], v.wazirKing = "K", false
	case len(v.value) > 1:
		v.warn("%.40q is ignored; only a custom piece or the king can be given moves", v.value[1:])
	}
}

func (v *value) setMoves(k kind, betza string) {
	if len(betza) > maxBetzaBytes {
		v.section.refuse(v.line, v.key, "the moves are longer than the limit of %d bytes", maxBetzaBytes)
		return
	}
	if len(v.value) < 2 || v.value[1] != ':' {
		v.warn("it should be a letter, a colon and Betza notation; the moves are read as %q", betza)
	}
	for _, t := range terms(betza) {
		if oddity := t.oddity(); oddity != "" {
			v.warn("in %q, %s", t.text, oddity)
		}
	}
	v.betza[k] = betza
	if k == king {
		v.wazirKing = false
	} else if strings.Contains(betza, "e") {
		v.enPassantTypes = [2]kinds{v.enPassantTypes[0] | 1<<k, v.enPassantTypes[1] | 1<<k}
	}
}
