package law

import (
	"fmt"
	"slices"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// queriesAgree checks the short cuts that engines use.
func (w *walker) queriesAgree(p *variant.Position) error {
	legal := p.LegalMoves()
	for _, kinds := range []variant.Kind{variant.Capture | variant.Promotion, variant.Capture, w.rare} {
		want := slices.DeleteFunc(slices.Clone(legal), func(m variant.Move) bool { return !m.Is(kinds) })
		if got := p.AppendMovesOf(nil, kinds); len(got) != len(want) || len(minus(want, got)) > 0 {
			return fmt.Errorf("the moves of the kinds %v are said to be %v, not %v", kinds, names(p, got), names(p, want))
		}
	}
	checks := slices.DeleteFunc(slices.Clone(legal), func(m variant.Move) bool { return !p.GivesCheck(m) })
	if got := p.AppendChecks(nil); len(got) != len(checks) || len(minus(checks, got)) > 0 {
		return fmt.Errorf("the checks are said to be %v, not %v", names(p, got), names(p, checks))
	}
	before := p.Clone()
	for i, m := range legal {
		if i%(1+len(legal)/8) != 0 && (len(legal) > 200 || !m.Is(variant.Capture|variant.Castling)) {
			continue
		}
		if err := w.takesWhatItSays(p, m); err != nil {
			return err
		}
		var check bool
		var changed board.Set
		peek(p, m, func() {
			check = w.checked(p, before.Turn().Other()).Len() > 0
			for _, s := range w.squares {
				if w.core.Contents(p, s) != w.core.Contents(before, s) {
					changed = changed.With(s)
				}
			}
		})
		if w.v.IsPlain(m) && changed.Minus(board.SetOf(m.From(), m.To())).Len() > 0 && !w.core.HasFlags {
			return fmt.Errorf("%s changes {%v}, though its effects are all said to be StateOnly", Name(p, m), w.board.Names(changed))
		}
		if p.GivesCheck(m) != check || p.Changes(m) != changed {
			return fmt.Errorf("for %s, GivesCheck is %v and Changes {%v}; want %v and {%v}",
				Name(p, m), p.GivesCheck(m), w.board.Names(p.Changes(m)), check, w.board.Names(changed))
		}
	}
	return nil
}
