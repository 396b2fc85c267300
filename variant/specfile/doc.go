// Package specfile reads and writes a [variant.Spec], rules included, as JSON that a person can
// write by hand:
//
//	{
//		"name": "Camel Hill",
//		"base": "kingofthehill",
//		"pieces": [{"symbol": "N", "name": "Camel", "moves": "C"}],
//		"rules": [{"rule": "checkCount", "checks": 5}]
//	}
//
// The keys are the fields of Spec and of each rule. [Options] says which rules and bases there
// are, so a rule from any package can be in a file. docs/files.md describes the format.
package specfile

import "github.com/fairy/fairy/variant"

// Version is the version of the format that [Write] writes. [Read] reads every one up to it.
// Version 1 is a Spec as encoding/json writes it. In 3, Betza's letters on hexagons mean the hexagonal pieces.
const Version = 3

// The limits of a file.
const (
	MaxBytes = 4 << 20
	maxGames = 10_000
	maxRules = 100     // of one game
	maxDepth = 64      // of bases that have bases
	maxPaths = 1 << 18 // in all the moves that the file spells
)

// Options say what a file may name. A nil pointer means no rules and no bases.
type Options struct {
	// Rules are the known rules by name, such as those of catalog.Rules. A rule's settings are
	// its exported fields, and those that a file leaves out are as in this table.
	Rules map[string]variant.Rule

	// Lookup finds a base that is not earlier in the file. catalog.Lookup will do.
	Lookup func(name string) (*variant.Variant, error)

	// Name is given to a game that has none.
	Name string
}
