// Package catalog has known variants, by name.
//
// Names, piece letters, start positions and FEN dialects are Fairy-Stockfish's,
// so positions can move between the two. To make a variant of a variant, take
// its [variant.Variant.Spec] and change it. The games and their limits are listed
// in docs/catalog.md.
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/fairy/fairy/conveyor"
	"github.com/fairy/fairy/transporter"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// ErrUnknown matches the error for a name that is not in the catalog.
var ErrUnknown = errors.New("unknown variant")

// An Entry describes a game of the catalog.
type Entry struct {
	Name    string // for [Lookup]
	Summary string // one line
}

type game struct {
	Entry
	aliases string // with spaces between them
	variant func() *variant.Variant
}

func once(spec func() variant.Spec) func() *variant.Variant {
	return sync.OnceValue(func() *variant.Variant { return variant.MustCompile(spec()) })
}

var games = sync.OnceValue(func() []game {
	return []game{
		{Entry{"chess", "orthodox chess"}, "standard normal orthodox classical fromposition", once(variant.Orthodox)},
		{Entry{"transporter", "a token under the pieces carries them"}, "", transporter.Chess},
		{Entry{"conveyor", "12x12, with fairy pieces and belts that dictate moves"}, "", conveyor.Chess},
		{Entry{"3check", "the third check wins"}, "threecheck", once(threeCheck)},
		{Entry{"amazon", "the queen is also a knight"}, "", once(amazon)},
		{Entry{"antichess", "captures are compulsory; lose everything to win"}, "losing anti", once(antichess)},
		{Entry{"atomic", "captures explode"}, "atom", once(atomic)},
		{Entry{"berolina", "pawns move diagonally and capture straight"}, "", once(berolina)},
		{Entry{"capablanca", "10x8, with an archbishop and a chancellor"}, "", once(capablanca)},
		{Entry{"chancellor", "9x9, with a chancellor"}, "", once(chancellor)},
		{Entry{"chess960", "the first rank is shuffled"}, "fischerandom fischerrandom 960 frc", once(chess960)},
		{Entry{"courier", "the medieval game on 12x8"}, "", once(courier)},
		{Entry{"crazyhouse", "captured pieces can be dropped"}, "zh", once(crazyhouse)},
		{Entry{"extinction", "losing the last piece of any type loses"}, "", once(extinction)},
		{Entry{"gardner", "5x5"}, "gardnermini", once(gardner)},
		{Entry{"gothic", "capablanca with another set-up"}, "", once(gothic)},
		{Entry{"grand", "10x10; pawns promote only to lost pieces"}, "", once(grand)},
		{Entry{"grasshopper", "a rank of grasshoppers behind the pawns"}, "", once(grasshopper)},
		{Entry{"hoppelpoppel", "knights and bishops swap captures"}, "", once(hoppelpoppel)},
		{Entry{"horde", "36 pawns against an army"}, "", once(horde)},
		{Entry{"janus", "10x8, with two archbishops"}, "", once(janus)},
		{Entry{"kingofthehill", "a king in the centre wins"}, "koth", once(kingOfTheHill)},
		{Entry{"knightmate", "the king is a knight, and the knights are men"}, "", once(knightmate)},
		{Entry{"losalamos", "6x6, without bishops"}, "", once(losAlamos)},
		{Entry{"nightrider", "knights ride on in a line"}, "", once(nightrider)},
		{Entry{"omicron", "12x10 with holes, champions and wizards"}, "", once(omicron)},
		{Entry{"racingkings", "no checks; the first king on the last rank wins"}, "", once(racingKings)},
		{Entry{"shako", "10x10, with elephants and cannons"}, "", once(shako)},
		{Entry{"shatranj", "the old Persian game"}, "", once(shatranj)},
		{Entry{"shogi", "Japanese chess"}, "japanese", once(shogi)},
		{Entry{"tencubed", "10x10, with ten types of piece"}, "", once(tenCubed)},
		{Entry{"torpedo", "pawns always have the double step"}, "", once(torpedo)},
		{Entry{"xiangqi", "Chinese chess"}, "chinese iccs", once(xiangqi)},
		{Entry{"marseillais", "two moves a turn, after White's first"}, "", once(marseillais)},
		{Entry{"progressive", "each turn has one more move than the last"}, "scottish", once(progressive)},
		{Entry{"duck", "every move also moves a duck that blocks both sides"}, "", once(duck)},
		{Entry{"amazons", "10x10; queens move and shoot arrows that block"}, "gameoftheamazons", once(amazons)},
		{Entry{"seirawan", "a hawk and an elephant enter behind pieces that leave"}, "s", once(seirawan)},
		{Entry{"glinski", "91 hexagons"}, "glinski'shexagonal hexagonal", once(glinski)},
		{Entry{"mccooey", "91 hexagons, with pawns that capture diagonally"}, "mccooey'shexagonal", once(mcCooey)},
		{Entry{"circe", "captured pieces go home"}, "", once(condition("Circe Chess", rule.Circe{}))},
		{Entry{"anticirce", "capturers go home"}, "", once(condition("Anticirce", rule.Anticirce{}))},
		{Entry{"madrasi", "pieces of one type paralyse each other"}, "", once(condition("Madrasi Chess", rule.Madrasi{}))},
		{Entry{"isardam", "pieces of one type may not attack each other"}, "", once(condition("Isardam", rule.Isardam{}))},
		{Entry{"andernach", "capturers change colour"}, "", once(condition("Andernach Chess", rule.Andernach{}))},
		{Entry{"patrol", "only defended pieces capture"}, "", once(condition("Patrol Chess", rule.Patrol{}))},
		{Entry{"takeandmake", "a capturer goes on as its victim moves"}, "", once(condition("Take and Make", rule.TakeAndMake{}))},
		{Entry{"checkless", "only mate may check"}, "", once(condition("Checkless Chess", rule.Checkless{}))},
		{Entry{"grid", "every move crosses a line"}, "", once(condition("Grid Chess", rule.Grid{}))},
		{Entry{"koeko", "every move ends next to a piece"}, "", once(condition("Koeko", rule.Koeko{}))},
	}
})

// Entries lists the games.
func Entries() []Entry {
	var entries []Entry
	for _, g := range games() {
		entries = append(entries, g.Entry)
	}
	return entries
}

// Lookup returns the game with a name or a usual alias, compiling it on first
// use. Case, spaces, hyphens and a final "chess" do not matter, and a final "960"
// shuffles any game's castling. For an unknown name, the error matches [ErrUnknown] and suggests near ones.
func Lookup(name string) (*variant.Variant, error) {
	key := normalize(name)
	for _, g := range games() {
		if g.Name == key || slices.Contains(strings.Fields(g.aliases), key) {
			return g.variant(), nil
		}
	}
	if plain, ok := strings.CutSuffix(key, "960"); ok && !strings.HasSuffix(plain, "960") {
		if v, err := Lookup(plain); err == nil {
			return v.Shuffled()
		}
	}
	if near := nearest(key); len(near) > 0 {
		return nil, fmt.Errorf("%w %.60q; did you mean %s?", ErrUnknown, name, strings.Join(near, " or "))
	}
	return nil, fmt.Errorf("%w %.60q: the catalog has chess, transporter, conveyor and %d more", ErrUnknown, name, len(games())-3)
}

func normalize(name string) string {
	key := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
	return cmp.Or(strings.TrimSuffix(key, "chess"), key)
}

// nearest returns the names that are a slip or two away from key, or contain it.
func nearest(key string) []string {
	const longest = 40
	if len(key) > longest || key == "" {
		return nil
	}
	var near []string
	for _, g := range games() {
		if slices.ContainsFunc(strings.Fields(g.Name+" "+g.aliases), func(name string) bool {
			return distance(key, name) <= min(2, len(name)/2) || len(key) > 2 && strings.Contains(name, key)
		}) {
			near = append(near, g.Name)
		}
	}
	return near[:min(3, len(near))]
}

// distance returns the number of insertions, deletions and changes between a and b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
