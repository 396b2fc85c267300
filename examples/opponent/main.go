// Opponent plays any game of the catalog against you, in a terminal. You are White,
// and the game is Transporter Chess unless -variant names another.
package main

import (
	"flag"
	"log"
	"os"
	"time"

	"github.com/fairy/fairy/variant/catalog"
)

func main() {
	name := flag.String("variant", "transporter", "the `name` of a game in the catalog")
	think := flag.Duration("think", time.Second, "the computer's `time` for a move")
	level := flag.Int("level", 0, "a `level` from 1 for a beginner to 8 (default: full strength)")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; name a game with -variant", flag.Arg(0))
	}
	if *think <= 0 {
		log.Fatal("-think must be positive")
	}
	v, err := catalog.Lookup(*name)
	if err != nil {
		log.Fatal(err)
	}
	if err := newTerminal(os.Stdout, v, *level, *think).run(os.Stdin); err != nil {
		log.Fatal(err)
	}
}
