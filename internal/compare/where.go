package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/pprof"
	"time"

	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

// whereTimeGoes writes a processor profile of perft in a game's positions, which get a second each, to
// NAME.pprof. It prints how many moves a position has at the last ply, and what each such position costs.
func whereTimeGoes(name string) error {
	v, err := catalog.Lookup(name)
	if err != nil {
		return err
	}
	counts := positions(name, v, 3e5)
	file, err := os.Create(name + ".pprof")
	if err != nil {
		return err
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return errors.Join(err, file.Close())
	}
	var moves, costs []float64
	for _, count := range counts {
		p, _ := v.ParseFEN(count.fen) // the variant wrote it
		listings, _ := variant.Perft(context.Background(), p, count.depth-1, nil)
		var nodes, rounds uint64
		began := time.Now()
		for ; time.Since(began) < time.Second; rounds++ {
			nodes, _ = variant.Perft(context.Background(), p, count.depth, nil)
		}
		moves = append(moves, float64(nodes)/float64(listings))
		costs = append(costs, float64(time.Since(began).Nanoseconds())/float64(rounds*listings))
	}
	pprof.StopCPUProfile()
	fmt.Printf("%s: %s moves in a position, and %s ns for it\n", name, round(mean(moves)), round(mean(costs)))
	return file.Close()
}
