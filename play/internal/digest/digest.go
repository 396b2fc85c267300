// Package digest sums a variant up, so that a file can say which rules it is of.
package digest

import (
	"encoding/json"
	"fmt"
	"hash/fnv"

	"github.com/fairy/fairy/variant"
)

// Of returns 16 hexadecimal digits that stand for some values, and for a variant with its spec. They are stored,
// so what goes into them never changes.
func Of(v *variant.Variant, spec variant.Spec, parts ...any) string {
	_, err := json.Marshal(spec.Rules)
	hasFunctions := err != nil // which JSON cannot hold
	for _, r := range spec.Rules {
		parts = append(parts, r)
	}
	for _, d := range v.Descriptions() {
		parts = append(parts, d.Rule)
		if hasFunctions {
			parts = append(parts, d.Text)
		}
	}
	spec.Rules = nil
	sum := fnv.New64a()
	for _, part := range append(parts, spec) {
		_ = json.NewEncoder(sum).Encode(part) // a rule that is a function counts by its name and description
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// OfPlay is Of without what changes no game: the names of the variant and its pieces, its look and its examples.
func OfPlay(v *variant.Variant) string {
	spec := v.Spec()
	spec.Name, spec.Look, spec.Examples, spec.Budget = "", "", nil, 0
	for i := range spec.Pieces {
		spec.Pieces[i].Name, spec.Pieces[i].Aliases = "", nil
	}
	return Of(v, spec)
}
