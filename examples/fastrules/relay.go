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
	for _, white := range b.Pieces() {
		if white.Color() != board.White {
			continue
		}
		t, _ := b.Type(white)
		if t.Pawn {
			t.Moves = piece.MustBetza("fmWfcF")
		}
		defenders := [2]variant.Piece{white, white.Opposite()}
		b.Lend(variant.Loan{Moves: t.Moves, If: func(p *variant.Position, s board.Square) bool {
			pc := p.At(s)
			return !p.Variant().IsRoyal(pc) && p.AttackedBy(s, defenders[pc.Color()])
		}})
	}
	return nil
}
