// Compare times fairy against its peers and prints the table of docs/performance.md.
//
// Each figure is the median of runs that alternate with the peer's, less the time
// that each program takes to start. A row whose peer is not given is left out.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

var (
	stockfish  = flag.String("stockfish", "", "the `path` of Stockfish")
	fairySmall = flag.String("fairy-stockfish", "", "the `path` of Fairy-Stockfish, built for 8x8")
	fairyLarge = flag.String("fairy-stockfish-large", "", "the `path` of Fairy-Stockfish, built for large boards")
	earlier    = flag.String("earlier", "", "the `path` of the fairy command of an earlier release")
	pgnExtract = flag.String("pgn-extract", "", "the `path` of pgn-extract")
	pgnFile    = flag.String("pgn", "", "the `path` of orthodox games, which are repeated to 20 MB")
	runs       = flag.Int("runs", 7, "the `number` of runs of each program")
	only       = flag.String("only", "", "a `regexp` for the rows to run")
)

func main() {
	flag.Parse()
	if err := compare(); err != nil {
		log.Fatal(err)
	}
}

func compare() error {
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return fmt.Errorf("-only: %w", err)
	}
	if *runs < 1 {
		return fmt.Errorf("-runs is %d, but must be at least 1", *runs)
	}
	dir, err := os.MkdirTemp("", "compare")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	fairy := filepath.Join(dir, "fairy.exe")
	if out, err := exec.Command("go", "build", "-o", fairy, "github.com/fairy/fairy/cmd/fairy").CombinedOutput(); err != nil {
		return fmt.Errorf("building fairy: %w\n%s", err, out)
	}
	all, err := rows(fairy, dir)
	if err != nil {
		return err
	}
	fmt.Println("| work | fairy | peer | peer's figure | ratio |\n|---|--:|---|--:|--:|")
	var logSum, n float64
	for _, r := range all {
		if !wanted.MatchString(r.work + " " + r.peerName) {
			continue
		}
		ours, theirs, err := r.measure()
		if err != nil {
			return fmt.Errorf("%s: %w", r.work, err)
		}
		fmt.Printf("| %s | %.1f %s | %s | %.1f %[3]s | %.2[6]fx |\n", r.work, ours, r.unit, r.peerName, theirs, ours/theirs)
		if r.inMean {
			logSum, n = logSum+math.Log(ours/theirs), n+1
		}
	}
	if n > 0 {
		fmt.Printf("| geometric mean of the %.0f perfts | | Fairy-Stockfish | | %.2fx |\n", n, math.Exp(logSum/n))
	}
	return nil
}

// A job does some work and returns how much.
type job func() (amount float64, err error)

// A contestant is a job, and one that only starts the same program, or nil.
type contestant struct {
	work, startUp job
}

// A row compares two rates.
type row struct {
	work, unit, peerName string
	ours, peer           contestant
	sameAmount           bool // the two must agree on how much work there was
	inMean               bool
}

func (r row) measure() (ours, theirs float64, err error) {
	jobs := []job{r.ours.work, r.peer.work, r.ours.startUp, r.peer.startUp}
	amounts, times := make([]float64, len(jobs)), make([][]float64, len(jobs))
	for range *runs {
		for i, run := range jobs {
			began := time.Now()
			if run != nil {
				if amounts[i], err = run(); err != nil {
					return 0, 0, err
				}
			}
			times[i] = append(times[i], time.Since(began).Seconds())
		}
	}
	if r.sameAmount && amounts[0] != amounts[1] {
		return 0, 0, fmt.Errorf("fairy counts %f, and the peer %f", amounts[0], amounts[1])
	}
	rate := func(i int) float64 { return amounts[i] / (median(times[i]) - median(times[i+2])) }
	return rate(0), rate(1), nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
