package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fairy/fairy/variant"
)

// when returns a sentence if a condition holds, and otherwise "".
func when(condition bool, format string, args ...any) string {
	if !condition {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// named returns the names of the pieces that have some symbols, as in "rook or queen",
// or if there are none, a fallback.
func named(b *variant.Builder, symbols []string, fallback string) string {
	var names []string
	for _, pc := range b.Pieces() {
		if !slices.Contains(symbols, pc.Symbol()) {
			continue
		}
		t, _ := b.Type(pc)
		if name := cmp.Or(strings.ToLower(t.Name), t.Symbol); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return cmp.Or(strings.Join(names, " or "), fallback)
}

// oneOf returns an error unless a setting is empty or one of its choices.
func oneOf[T ~string](name string, setting T, choices ...T) error {
	if setting == "" || slices.Contains(choices, setting) {
		return nil
	}
	return fmt.Errorf("%s is %.40q, but must be one of %q", name, setting, choices)
}

// verb says in a word what [outcomeFor] gives a side.
func verb(wins, draws bool) string {
	switch {
	case draws:
		return "draws"
	case wins:
		return "wins"
	}
	return "loses"
}
