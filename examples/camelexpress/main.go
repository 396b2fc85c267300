// Camelexpress is the fairy command for a variant with a new piece, transporters and a belt.
package main

import (
	"github.com/fairy/fairy/conveyor"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/play/cli"
	"github.com/fairy/fairy/transporter"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

func camelExpress() variant.Spec {
	spec := variant.Orthodox()
	spec.Name = "Camel Express"
	spec.Pieces = append(spec.Pieces, piece.Type{Name: "Camel", Symbol: "C", Moves: piece.Leaper(1, 3)})
	spec.Setup = "rcbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBNR"
	spec.Rules = append(spec.Rules, transporter.Rule(), conveyor.Rule(conveyor.Belt("a4", "b4", "c4")))
	return spec
}

func main() {
	var games shelf.Shelf
	games.Add(camelExpress())
	cli.Main(&games) // the whole fairy command, for your game
}
