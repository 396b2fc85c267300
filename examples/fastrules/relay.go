package main

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

// relay is Relay Chess, here with pawns that neither take en passant nor lend their long step.
func relay() variant.Spec {
	spec := variant.Orthodox()
	spec.Name = "Relay"
	for i, t := range spec.Pieces {
		if t.Pawn {
			spec.Pieces[i].Moves = piece.MustBetza("fmWfcFifmR2")
		}
	}
	spec.Rules = []variant.Rule{variant.RuleFunc(relayMoves)}
	return spec
}

// relayMoves has a loan for each type of defender, so the core knows the lines that can give check.
func relayMoves(b *variant.Builder) error {
	b.Name("relay")
	b.Describe("A piece other than a king may also move as any piece that defends it by its own moves.")
	for _, pc := range b.Pieces() {
		if t, _ := b.Type(pc); pc.Color() == board.White {
			if t.Pawn {
				t.Moves = piece.MustBetza("fmWfcF")
			}
			d := &defenders{pc, pc.Opposite()}
			b.Lend(variant.Loan{Moves: t.Moves, If: d.defend, Depends: d.appendScreens})
		}
	}
	return nil
}

// defenders are the two sides' pieces of one type.
type defenders [2]variant.Piece

func (d *defenders) defend(p *variant.Position, s board.Square) bool {
	pc := p.At(s)
	return p.AttackedBy(s, d[pc.Color()]) && !p.Variant().IsRoyal(pc)
}

// appendScreens appends the squares that an enemy would have to leave for one of them to defend s.
func (d *defenders) appendScreens(dst []board.Square, p *variant.Position, s board.Square) []board.Square {
	return p.AppendAttackLines(dst, s, d[p.At(s).Color()])
}
