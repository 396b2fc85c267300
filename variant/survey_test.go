package variant_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/fairy/fairy/conveyor"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/varianttest"
)

// threatsForgetNothing plays and undoes moves, and now and then compares the threats with those of a copy that has seen no other position.
func threatsForgetNothing(t *rapid.T, p *variant.Position) {
	for range 40 {
		if moves, _, _ := p.AppendMovesWithin(nil, 2000); len(moves) == 0 || rapid.IntRange(0, 4).Draw(t, "undoes") == 4 {
			_ = p.Undo()
		} else {
			p.PlayUnchecked(rapid.SampledFrom(moves).Draw(t, "move"))
		}
		inHand := p.Variant().Pieces()[:rapid.IntRange(0, 2).Draw(t, "in hand")]
		if rapid.Bool().Draw(t, "skips") {
			continue
		}
		if diff := cmp.Diff(p.Clone().AppendThreats(nil, inHand...), p.AppendThreats(nil, inHand...), varianttest.CmpOptions()); diff != "" {
			t.Fatalf("%v: %s", p, diff)
		}
	}
}

func TestThreatsDoNotDependOnEarlierPositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		threatsForgetNothing(t, variant.MustCompile(varianttest.Specs().Draw(t, "spec")).Start())
	})
}

func TestThreatsFollowATerrainAndAnotherGame(t *testing.T) {
	spec := conveyor.Spec(conveyor.Options{Settings: conveyor.Settings{Switchable: true}})
	spec.Rules = append(spec.Rules, variant.RuleFunc(func(b *variant.Builder) error {
		belts := b.State("belts").Counters[0]
		b.Effect(variant.Effect{Pieces: []string{"P", "D"}, Apply: func(e *variant.Edit, _ variant.Move) {
			belts.Set(e, (belts.Get(e.Position())+1)%3)
		}})
		return nil
	}))
	games := []*variant.Variant{variant.MustCompile(spec), lookup(t, "xiangqi"), lookup(t, "shogi"), lookup(t, "duck")}
	p := chess.Start()
	rapid.Check(t, func(t *rapid.T) {
		p.Set(rapid.SampledFrom(games).Draw(t, "game").Start())
		threatsForgetNothing(t, p)
	})
}
