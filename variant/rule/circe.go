package rule

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// Circe puts a captured piece back on its home, if that is vacant after the move.
//
// A piece's home depends on the square of the capture. A pawn's is its start on that
// file. That of a royal piece, or one named Queen, Rook, Bishop or Knight, is its nearest
// square in the set-up, of the same colour if there is one. Any other's is the last square of that file.
type Circe struct{}

// Install implements [variant.Rule].
func (Circe) Install(b *variant.Builder) error {
	b.Name("circe")
	b.Describe("A captured piece is put back on its home square, if that is empty.")
	b.Reserve(capturedPieces)
	homes := findHomes(b)
	b.Effect(variant.Effect{On: variant.Capture, Apply: func(e *variant.Edit, _ variant.Move) {
		victim := e.Captures()[0]
		if home := homes.of(e.Position(), victim.Piece, victim.Square); home != board.NoSquare && e.SetDown(victim, home) {
			renewCastling(e, home)
		}
	}})
	anyPieceCanWin(b) // as one that would be reborn with check is immune
	return nil
}
