// Gorgon is the whole fairy command for a variant with a new piece and a rule that keeps state.
// JSON files can name the rule too.
//
//	go run ./examples/gorgon show Gd3 e6 Gf5
package main

import (
	"github.com/fairy/fairy/play/cli"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

func main() { cli.Main(games()) }

func games() *shelf.Shelf {
	var games shelf.Shelf
	games.AddRule("gaze", variant.RuleFunc(gaze))
	games.Add(gorgonChess())
	return &games
}
