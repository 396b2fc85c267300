package notation_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/transporter"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/varianttest"
)

func TestView(t *testing.T) {
	view := notation.NewView(varianttest.Given(t, transporter.Chess(), "k7/8/8/8/8/8/7r/K6r w - - 100 70 t=h8,h8").Game())
	data, err := json.Marshal(view)
	const want = `{"variant":"Transporter Chess","fen":"k7/8/8/8/8/8/7r/K6r w - - 100 70 t=h8,h8","turn":"White","check":true,` +
		`"result":"0-1","reason":"checkmate","claims":[],"pieces":{"a1":"K","a8":"k","h1":"r","h2":"r"},"moves":[]}`
	if string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
	view = notation.NewView(variant.NewGame(transporter.Chess()))
	step := notation.MoveView{
		Move: "Te1d1", SAN: "Td1", FEN: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 1 1 t=d1,e8",
		From: board.MustSquare("e1"), To: board.MustSquare("d1"), Kinds: []string{"transporter step"},
	}
	var read notation.View
	if data, err = json.Marshal(view); err != nil || json.Unmarshal(data, &read) != nil || !cmp.Equal(read, view) || !cmp.Equal(view.Moves[0], step) {
		t.Errorf("got %s, %v", data, err)
	}
}
