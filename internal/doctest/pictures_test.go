package doctest

import (
	"flag"
	"strings"
	"testing"

	"github.com/fairy/fairy/conveyor"
	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/transporter"
	"github.com/fairy/fairy/variant"
)

var update = flag.Bool("update", false, "remake the manual's pictures and tables")

func TestPictures(t *testing.T) {
	for _, picture := range []struct {
		file  string
		v     *variant.Variant
		moves string
	}{
		{"transporter.svg", transporter.Chess(), `e4 e5 Nf3 Nf6 d4 Nxe4 dxe5 d5 Bd3 Nc6 h3 Bf5 Be3 Be7 c3 O-O O-O Re8
			Re1 Rd7/T Qc2 Re6/T Nd4 Nxd4 cxd4 Rg6/T Kh2 Qd7 Nd2 Rh5/T`},
		{"conveyor.svg", conveyor.Chess(), "Dc5 Dj8 Dc6 Tf7 Dc7 Zd8 Ci5 Dj7 Tg5"},
	} {
		record, err := pgn.NewReader(strings.NewReader(picture.moves), &pgn.Options{Default: picture.v}).Read()
		if err != nil {
			t.Fatal(err)
		}
		g, err := record.Game()
		if err != nil {
			t.Fatal(err)
		}
		svg := diagram.SVG(g.Position(), &diagram.Options{LastMove: record.Moves[len(record.Moves)-1].Move})
		keepTrue(t, picture.file, svg)
	}
}
