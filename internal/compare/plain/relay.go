package main

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
)

func relay() variant.Spec {
	spec := variant.Orthodox()
	for i, t := range spec.Pieces {
		if t.Pawn {
			spec.Pieces[i].Moves = piece.MustBetza("fmWfcFifmR2")
		}
	}
	spec.Rules = []variant.Rule{variant.RuleFunc(relayMoves)}
	return spec
}

var patterns = map[string]piece.Moves{
	"K": piece.King().Moves, "Q": piece.Queen().Moves, "R": piece.Rook().Moves,
	"B": piece.Bishop().Moves, "N": piece.Knight().Moves, "P": piece.MustBetza("fmWfcF"),
}

func relayMoves(b *variant.Builder) error {
	shape, relayed := b.Board(), b.Kind(variant.KindSpec{Name: "relay"})
	b.AddMoves(func(p *variant.Position, list *variant.MoveList) {
		for from, pc := range p.Pieces() {
			if pc.Color() != p.Turn() {
				continue
			}
			targets := borrowed(p, shape, from)
			for _, m := range list.From(from) {
				targets = targets.Minus(board.SetOf(m.To()))
			}
			for to := range targets.All() {
				list.AddMove(relayed, from, to)
			}
		}
	})
	b.Imperil(func(p *variant.Position, king board.Square) bool {
		for s, pc := range p.Pieces() {
			if pc.Color() != p.At(king).Color() && borrowed(p, shape, s).Has(king) {
				return true
			}
		}
		return false
	})
	return nil
}

// borrowed returns where the piece on a square may go as its defenders would.
func borrowed(p *variant.Position, shape board.Geometry, from board.Square) (targets board.Set) {
	side := p.At(from).Color()
	if p.At(from).Symbol() == "K" {
		return targets
	}
	for defender := range p.Attackers(from, side).All() {
		for _, path := range patterns[p.At(defender).Symbol()] {
			step := path.Step.For(side)
			for s := shape.Step(from, step); s != board.NoSquare; s = shape.Step(s, step) {
				pc := p.At(s)
				if pc.IsZero() && path.Use&piece.Move != 0 || !pc.IsZero() && pc.Color() != side && path.Use&piece.Capture != 0 {
					targets = targets.With(s)
				}
				if !pc.IsZero() || path.Limit == 1 {
					break
				}
			}
		}
	}
	return targets
}
