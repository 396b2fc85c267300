package catalog

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// The games in this file have longer turns, obstacles or hexagons.

func marseillais() variant.Spec {
	return orthodox("Marseillais Chess", rule.Turns{White: 2, Black: 2, First: 1, ChainEnPassant: true})
}

func progressive() variant.Spec { return orthodox("Progressive Chess", rule.Turns{Growth: 1}) }

// commonKing returns chess in which the king may be left in check, and its capture wins.
func commonKing(name string, rules ...variant.Rule) variant.Spec {
	spec := orthodox(name, append([]variant.Rule{rule.Extinction{Pieces: []string{"K"}}}, rules...)...)
	spec.Piece("K").Royal = false
	spec.Piece("P").Promotion.To = []string{"Q", "R", "B", "N"}
	return spec
}

func duck() variant.Spec {
	return commonKing("Duck Chess", rule.Walls{Single: true}, rule.Stalemate{Wins: true})
}

// boardGame returns a game that has no kings, and is lost by the side that cannot move.
func boardGame(name string, files, ranks int, setup string, pc piece.Type, rules ...variant.Rule) variant.Spec {
	spec := resized(name, files, ranks, setup)
	spec.Pieces, spec.Rules, spec.Draws.Material = []piece.Type{pc}, append([]variant.Rule{rule.Stalemate{}}, rules...), false
	return spec
}

func amazons() variant.Spec {
	spec := boardGame("Game of the Amazons", 10, 10, "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3", custom("Amazon", "Q", "mQ"), rule.Walls{Where: rule.WallShot})
	spec.Draws = variant.DrawSpec{} // every move fills a square
	return spec
}

func seirawan() variant.Spec {
	spec := orthodox("Seirawan Chess", rule.Gating{})
	spec.Pieces = append(spec.Pieces, custom("Elephant", "E", "RN"), custom("Hawk", "H", "BN"))
	spec.Setup += "[EHeh] w KQBCDFGkqbcdfg"
	return spec
}

// hexagonal returns chess on 91 hexagons, with pawns that capture by a step and its mirror
// image, and have a double step from where they are set up.
func hexagonal(name, setup string, capture board.Vector) variant.Spec {
	spec := resized(name, 0, 0, setup)
	spec.Board = board.Hexagon(6)
	rook, bishop, push := piece.HexRider(1, 0), piece.HexRider(1, 1), piece.Step(board.Vector{Ranks: 2}).MoveOnly()
	captures := piece.Join(piece.Step(capture), piece.Step(board.Vector{Files: -capture.Files, Ranks: capture.Ranks}))
	for symbol, moves := range map[string]piece.Moves{
		"K": piece.KingSteps(board.HexTiling), "Q": piece.Join(rook, bishop), "R": rook, "B": bishop, "N": piece.HexLeaper(2, 1),
		"P": piece.Join(push, push.Limit(2).Initial(), captures.CaptureOnly().EnPassant()),
	} {
		spec.Piece(symbol).Moves = moves
	}
	spec.Piece("P").Start = board.Zone{}
	return spec
}

func glinski() variant.Spec {
	return hexagonal("Glinski's Hexagonal Chess", "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1", board.Vector{Files: 1, Ranks: 1})
}

func mcCooey() variant.Spec {
	spec := hexagonal("McCooey's Hexagonal Chess", "b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2", board.Vector{Files: 1, Ranks: 3})
	spec.Piece("P").Start = board.Zone{White: board.MustSet("c1 d2 e3 g3 h2 i1"), Black: board.MustSet("c8 d8 e8 g8 h8 i8")}
	return spec
}

// condition returns orthodox chess under one of the problemists' conditions.
func condition(name string, r variant.Rule) func() variant.Spec {
	return func() variant.Spec { return orthodox(name, r) }
}
