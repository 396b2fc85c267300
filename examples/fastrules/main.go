// Fastrules is the whole fairy command for three games whose rules touch every move, written as
// docs/fast-rules.md teaches.
//
//	go run ./examples/fastrules speed -variant relay
package main

import (
	"github.com/fairy/fairy/play/cli"
	"github.com/fairy/fairy/variant/shelf"
)

func main() {
	var games shelf.Shelf
	games.Add(benedict())
	games.Add(relay())
	games.Add(ultima())
	cli.Main(&games)
}
