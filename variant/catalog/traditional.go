package catalog

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// The games in this file are the ancestors and cousins of chess.

// medieval gives a spec the rules of shatranj, with promotion to the ferz.
func medieval(spec variant.Spec, ferz string) variant.Spec {
	noDoubleStep(&spec)
	spec.Piece("P").Promotion.To = []string{ferz}
	spec.Rules = []variant.Rule{rule.Stalemate{}, rule.BareKing{}}
	return spec
}

func shatranj() variant.Spec {
	spec := resized("Shatranj", 8, 8, "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR")
	*spec.Piece("Q") = piece.Ferz().As("Q")
	*spec.Piece("B") = piece.Alfil().As("B")
	return medieval(spec, "Q")
}

func courier() variant.Spec {
	spec := resized("Courier Chess", 12, 8, "rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR",
		piece.Alfil(), piece.Ferz(), piece.Man(), piece.Wazir())
	spec.RemovePieces("Q")
	return medieval(spec, "F")
}

func xiangqi() variant.Spec {
	palace := board.Zone{White: board.MustSet("d1-f3"), Black: board.MustSet("d8-f10")}
	home, abroad := board.Ranks(1, 2, 3, 4, 5), board.Ranks(6, 7, 8, 9, 10)
	step := piece.Leaper(0, 1)
	draws := variant.Orthodox().Draws
	draws.Material = false
	return variant.Spec{
		Name:  "Xiangqi",
		Board: board.Geometry{Files: 9, Ranks: 10},
		Pieces: []piece.Type{
			{Name: "King", Symbol: "K", Moves: step.Within(palace), Royal: true},
			{Name: "Advisor", Symbol: "A", Moves: piece.Leaper(1, 1).Within(palace)},
			{Name: "Elephant", Symbol: "B", Aliases: []string{"E"}, Moves: piece.Leaper(2, 2).Lame().Within(home)},
			{Name: "Horse", Symbol: "N", Aliases: []string{"H"}, Moves: piece.Leaper(1, 2).Lame()},
			custom("Chariot", "R", "R"),
			piece.Cannon(),
			{Name: "Soldier", Symbol: "P", Moves: piece.Join(step.Toward(piece.Forward), step.Toward(piece.Sideways).From(abroad))},
		},
		Setup: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR",
		Draws: draws,
		Rules: []variant.Rule{rule.FacingKings{}, rule.Stalemate{}, rule.PerpetualCheck{}},
	}
}

func shogi() variant.Spec {
	const gold = "WfF"
	spec := variant.Spec{
		Name:   "Shogi",
		Board:  board.Geometry{Files: 9, Ranks: 9},
		Pieces: []piece.Type{piece.King(), custom("Gold general", "G", gold)},
		Setup:  "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL",
		Draws:  variant.DrawSpec{Repetitions: 4},
		Rules: []variant.Rule{
			rule.Drops{OnePerFile: []string{"P"}, NoMate: []string{"P"}},
			rule.Stalemate{}, rule.PerpetualCheck{Repetitions: 4},
		},
	}
	// add takes the ranks on which the unpromoted piece would be stuck.
	add := func(t piece.Type, promotedName, promotedMoves string, stuck ...int) {
		promoted := custom(promotedName, "+"+t.Symbol, promotedMoves)
		t.Promotion = piece.Promotion{Zone: board.Ranks(stuck...), Optional: board.Ranks(7, 8, 9), Leaving: true, To: []string{promoted.Symbol}}
		spec.Pieces = append(spec.Pieces, t, promoted)
	}
	add(custom("Knight", "N", "ffN"), "Promoted knight", gold, 8, 9)
	add(custom("Lance", "L", "fR"), "Promoted lance", gold, 9)
	add(custom("Pawn", "P", "fW"), "Tokin", gold, 9)
	add(custom("Silver general", "S", "FfW"), "Promoted silver", gold)
	add(piece.Rook(), "Dragon", "RF")
	add(piece.Bishop(), "Horse", "BW")
	spec.Piece("+R").Aliases, spec.Piece("+B").Aliases = []string{"D"}, []string{"H"}
	return spec
}
