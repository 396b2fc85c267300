package main

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

func benedict() variant.Spec {
	spec := variant.Orthodox()
	spec.Rules = []variant.Rule{variant.RuleFunc(convert)}
	return spec
}

func convert(b *variant.Builder) error {
	b.Forbid("nothing is captured", func(_ *variant.Position, m variant.Move) bool { return m.Is(variant.Capture) })
	b.Shelter(func(*variant.Position, board.Square) bool { return true })
	b.Effect(variant.Effect{Apply: func(e *variant.Edit, m variant.Move) {
		p := e.Position()
		for s, pc := range p.Pieces() {
			if pc.Color() != e.Mover() && p.Attackers(s, e.Mover()).Has(m.To()) {
				e.Put(s, variant.NewPiece(e.Mover(), pc.Symbol()))
			}
		}
	}})
	b.End(func(p *variant.Position) variant.Outcome {
		if p.Royals(p.Turn()).Len() == 0 {
			return variant.Outcome{Result: variant.Win(p.Turn().Other()), Reason: "the king changed sides"}
		}
		return variant.Outcome{}
	})
	return nil
}
