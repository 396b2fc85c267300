package ini

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A right is a king and a rook of the start position that may castle.
type right struct {
	side       board.Color
	king, rook board.Square
}

// wing returns 0 for short castling and 1 for long.
func (r right) wing() int {
	if r.rook > r.king {
		return 0
	}
	return 1
}

func (g *game) castlingSquare(side board.Color, file int) board.Square {
	return board.At(file, [2]int{g.castlingRank, g.ranks - 1 - g.castlingRank}[side])
}

// onCastlingRank returns, by file, where a side has one of some kinds there.
func (g *game) onCastlingRank(side board.Color, set kinds) (squares []board.Square) {
	for file := range g.files {
		if s := g.castlingSquare(side, file); g.men[s].kind != anyKind && g.men[s].side == side && set.has(g.men[s].kind) {
			squares = append(squares, s)
		}
	}
	return squares
}

// startRights returns the rights that startFen gives. Any that lack their pieces are dropped.
func (g *game) startRights() (rights []right) {
	for _, letter := range []byte(g.rights) {
		r := right{side: sideOf(letter)}
		kings, rooks := g.onCastlingRank(r.side, 1<<g.castlingKing[r.side]), g.onCastlingRank(r.side, g.castlingRooks[r.side])
		if r.king = g.castlingSquare(r.side, g.castlingKingFile); len(kings) == 1 || len(kings) > 1 && g.chess960 {
			r.king = kings[0]
		}
		if letter|0x20 == 'k' {
			slices.Reverse(rooks)
		}
		i := slices.IndexFunc(rooks, func(s board.Square) bool {
			switch letter | 0x20 {
			case 'k':
				return s.File() <= g.castlingRookFile[0]
			case 'q':
				return s.File() >= g.castlingRookFile[1]
			}
			return isLetter(letter) && s.File() == int(letter|0x20-'a') && (!g.gating || g.gatesAreRights(r.side, r.king))
		})
		if i >= 0 && g.castling && slices.Contains(kings, r.king) {
			r.rook = rooks[i]
			rights = append(slices.DeleteFunc(rights, func(old right) bool { return old.side == r.side && old.wing() == r.wing() }), r)
		}
	}
	return rights
}

// gatesAreRights reports whether, with gating, a file letter can give a right to castle.
func (g *game) gatesAreRights(side board.Color, king board.Square) bool {
	idle := g.seirawanGating && !g.capturesToHand && !slices.ContainsFunc(g.hand, func(m man) bool { return m.side == side })
	return idle || strings.Contains(g.rights, string("Aa"[side]+byte(king.File())))
}

// castlingSpec returns how the game castles, and the castling field of its set-up.
func (g *game) castlingSpec() (c variant.CastlingSpec, field string) {
	rights := g.startRights()
	for _, r := range rights {
		if g.chess960 && !g.hasGates() {
			field += string("Aa"[r.side] + byte(r.rook.File()))
		} else {
			field += "KQkq"[2*int(r.side)+r.wing():][:1]
		}
	}
	if g.hasGates() {
		field += string(slices.DeleteFunc([]byte(g.rights), func(letter byte) bool {
			return !isLetter(letter) || int(letter|0x20-'a') >= g.files || strings.IndexByte("KQkq", letter) >= 0
		}))
	}
	k := g.castlingKing[board.White]
	if len(rights) > 0 {
		k = g.castlingKing[rights[0].side]
	}
	rooks := g.symbols(g.castlingRooks[0] | g.castlingRooks[1])
	if (g.castling || g.drops && g.castlingDroppedPiece) && g.letter[k] != 0 && len(rooks) > 0 && g.castlingRank < g.ranks && (g.wing(0) != variant.Wing{} || g.wing(1) != variant.Wing{}) {
		c = variant.CastlingSpec{King: g.symbol(form{kind: k}), Rooks: rooks, Short: g.wing(0), Long: g.wing(1), Home: g.castlingHome(rights), Shuffled: g.chess960}
	}
	g.refuseIf(g.castling && k == anyKind && strings.ContainsAny(g.rights, "KQkq"), "castlingKingPiece", "it must name a piece, or castling be false")
	for _, r := range rights {
		g.checkRight(r, c, k)
	}
	return c, cmp.Or(field, "-")
}

// wing returns where castling ends, or the zero Wing if that is off the board.
func (g *game) wing(wing int) variant.Wing {
	king := g.castlingFile[wing]
	rook := king + 2*wing - 1
	if min(king, rook) < 0 || max(king, rook) >= g.files {
		return variant.Wing{}
	}
	return variant.Wing{King: string(rune('a' + king)), Rook: string(rune('a' + rook))}
}

// firstKing returns the king that a CastlingSpec with no Home would take.
func (g *game) firstKing(side board.Color) board.Square {
	for s := range g.squares.All() {
		if m, ok := g.men[s]; ok && m.side == side && m.form == (form{kind: g.castlingKing[side]}) {
			return s
		}
	}
	return board.NoSquare
}

func (g *game) castlingHome(rights []right) board.Square {
	for _, r := range rights {
		if r.king != g.firstKing(r.side) {
			return g.castlingSquare(board.White, r.king.File())
		}
	}
	home := g.castlingSquare(board.White, g.castlingKingFile)
	if len(rights) == 0 && g.squares.Has(home) && (g.castlingDroppedPiece || g.firstKing(board.White).Rank() != home.Rank()) {
		return home
	}
	return board.NoSquare
}

// checkRight refuses the section unless a right is the one that a CastlingSpec comes to.
func (g *game) checkRight(r right, c variant.CastlingSpec, k kind) {
	rooks := g.onCastlingRank(r.side, g.castlingRooks[0]|g.castlingRooks[1])
	outermost := [2]board.Square{rooks[len(rooks)-1], rooks[0]}[r.wing()]
	g.refuseIf(g.wing(r.wing()) == variant.Wing{}, [2]string{"castlingKingsideFile", "castlingQueensideFile"}[r.wing()]+" startFen", "castling would end off the board")
	g.refuseIf(g.castlingKing[r.side] != k, "castlingKingPiece", "the two sides must castle with one kind of piece")
	g.refuseIf(k != king && slices.Contains(g.live[r.side], form{kind: king}), "castlingKingPiece", "a side that has a king cannot castle with another piece")
	g.refuseIf(r.rook != outermost && (!g.chess960 || g.hasGates()), "castlingRook startFen", "castling with a rook that has another beyond it needs chess960 = true")
	g.refuseIf(c.Home != board.NoSquare && c.Home.File() != r.king.File(), "castlingKingFile startFen", "with several kings, both sides must castle from one file")
}
