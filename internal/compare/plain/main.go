// Plain has the games of examples/fastrules, written in the first way that comes to mind and with
// only what release 1 has. Its one command is like fairy's perft.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"github.com/fairy/fairy/variant"
)

func main() {
	if err := perft(os.Args[min(2, len(os.Args)):]); err != nil {
		log.Fatal(err)
	}
}

func perft(args []string) error {
	flags := flag.NewFlagSet("perft", flag.ExitOnError)
	name, fen := flags.String("variant", "", "benedict, relay or ultima"), flags.String("fen", "", "the position")
	if err := flags.Parse(args); err != nil {
		return err
	}
	depth, err := strconv.Atoi(flags.Arg(0))
	if err != nil {
		return err
	}
	v, err := variant.Compile(map[string]variant.Spec{"benedict": benedict(), "relay": relay(), "ultima": ultima()}[*name])
	if err != nil {
		return err
	}
	p, err := v.ParseFEN(*fen)
	if err != nil {
		return err
	}
	began := time.Now()
	nodes, err := variant.Perft(context.Background(), p, depth, nil)
	seconds := time.Since(began).Seconds()
	fmt.Println(nodes)
	fmt.Fprintf(os.Stderr, "%f s, %f million nodes a second\n", seconds, float64(nodes)/seconds/1e6)
	return err
}
