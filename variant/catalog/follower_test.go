package catalog_test

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

// contentsOf reads all that a position has through its accessors, numbered as a Change is.
func contentsOf(p *variant.Position) map[variant.Change]int {
	v, all := p.Variant(), map[variant.Change]int{}
	for s, pc := range p.Pieces() {
		all[variant.Change{What: v.Index(pc), Square: s}] = 1
	}
	what := len(v.Pieces())
	for s := range p.Obstacles().All() {
		all[variant.Change{What: what, Square: s}] = 1
	}
	for flag := range v.Flags() {
		what++
		for s := range p.Pieces() {
			if flag.Get(p, s) {
				all[variant.Change{What: what, Square: s}] = 1
			}
		}
	}
	for marker := range v.Markers() {
		what++
		if s := marker.Get(p); s != board.NoSquare {
			all[variant.Change{What: what, Square: s}] = 1
		}
	}
	for counter := range v.Counters() {
		what++
		all[variant.Change{What: what}] = counter.Get(p)
	}
	maps.DeleteFunc(all, func(_ variant.Change, n int) bool { return n == 0 })
	return all
}

func TestAFollowersChangesAddUpToThePosition(t *testing.T) {
	var follower variant.Follower // which each new variant starts afresh
	for name := range strings.FieldsSeq("chess crazyhouse 3check atomic transporter conveyor duck seirawan marseillais alice glinski") {
		v, err := catalog.Lookup(name)
		if err != nil {
			t.Fatal(err)
		}
		p, random, sums := v.Start(), rand.New(rand.NewPCG(1, 2)), map[variant.Change]int{}
		for range 300 {
			if moves := p.LegalMoves(); len(moves) == 0 || random.IntN(8) == 0 {
				_ = p.Undo()
			} else {
				p.PlayUnchecked(moves[random.IntN(len(moves))])
			}
			for _, c := range follower.AppendChanges(nil, p) {
				sums[variant.Change{What: c.What, Square: c.Square}] += c.By
			}
			maps.DeleteFunc(sums, func(_ variant.Change, n int) bool { return n == 0 })
			if want := contentsOf(p); !maps.Equal(want, sums) {
				t.Fatalf("%s, at %v: %s", name, p, cmp.Diff(want, sums))
			}
		}
	}
}
