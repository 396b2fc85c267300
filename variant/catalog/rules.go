package catalog

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// The games in this file change the rules of the orthodox board.

func threeCheck() variant.Spec { return orthodox("Three-check", rule.CheckCount{}) }

func crazyhouse() variant.Spec { return orthodox("Crazyhouse", rule.Drops{Demote: "P"}) }

func atomic() variant.Spec {
	return orthodox("Atomic", rule.Explosions{Harmless: []string{"R", "B", "N"}, HarmlessPairs: []string{"N"}})
}

func kingOfTheHill() variant.Spec {
	hill := board.MustSet("d4-e5")
	return orthodox("King of the Hill", rule.Goal{Zone: board.Zone{White: hill, Black: hill}})
}

func racingKings() variant.Spec {
	finish := board.MustSet("a8-h8")
	spec := orthodox("Racing Kings", rule.NoChecks{}, rule.Goal{Zone: board.Zone{White: finish, Black: finish}, Reply: true})
	spec.RemovePieces("P")
	spec.Setup = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ"
	spec.Castling = variant.CastlingSpec{}
	return spec
}

func horde() variant.Spec {
	spec := orthodox("Horde", rule.Extinction{Together: true})
	spec.Setup = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP"
	pawn := spec.Piece("P")
	pawn.Moves = piece.Join(pawn.Moves, piece.MustBetza("fmR2").From(board.Zone{White: board.MustSet("a1-h1")}))
	return spec
}

func extinction() variant.Spec {
	spec := orthodox("Extinction Chess", rule.Extinction{})
	spec.Piece("K").Royal = false
	return spec
}

func antichess() variant.Spec {
	spec := orthodox("Antichess", rule.CompulsoryCapture{}, rule.Extinction{Together: true, Wins: true},
		rule.Stalemate{Wins: true}, variant.RuleFunc(bishopsApart))
	spec.Piece("K").Royal = false
	spec.Castling = variant.CastlingSpec{}
	return spec
}

// bishopsApart draws a game in which each side has only bishops, which can never
// meet the other's.
func bishopsApart(b *variant.Builder) error {
	b.Name("bishops apart")
	b.Material(func(p *variant.Position) variant.Verdict {
		var seen [2]bool // by the colour of the square and of the piece together
		for s, pc := range p.Pieces() {
			if seen[(s.File()+s.Rank()+int(pc.Color()))%2] = true; pc.Symbol() != "B" || seen[0] && seen[1] {
				return variant.Alive
			}
		}
		return variant.Dead
	})
	return nil
}
