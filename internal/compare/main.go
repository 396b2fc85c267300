// Compare times fairy against its peers and prints the tables of docs/performance.md.
//
// Each figure is the median of runs that alternate with the peer's, less the time that a program
// takes to start. A row whose peer is not given is left out.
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
	"strings"
	"time"
)

var (
	stockfish  = flag.String("stockfish", "", "the `path` of Stockfish")
	fairySmall = flag.String("fairy-stockfish", "", "the `path` of Fairy-Stockfish, built for 8x8")
	fairyLarge = flag.String("fairy-stockfish-large", "", "the `path` of Fairy-Stockfish, built for large boards and all games")
	buildFlags = flag.String("build", "-pgo=off", "the `flags` of go build; those who import fairy have no profile")
	pgnExtract = flag.String("pgn-extract", "", "the `path` of pgn-extract")
	pgnFile    = flag.String("pgn", "", "the `path` of orthodox games, which are repeated to 20 MB")
	popeye     = flag.String("popeye", "", "the `path` of Popeye")
	runs       = flag.Int("runs", 5, "the `number` of runs of each program")
	only       = flag.String("only", "", "a `regexp` for the rows to run, matched against their work and peer")
	where      = flag.String("where", "", "profile this `game` of the catalog, and compare nothing")
)

func main() {
	flag.Parse()
	if err := compare(); err != nil {
		log.Fatal(err)
	}
}

func compare() error {
	if *where != "" {
		return whereTimeGoes(*where)
	}
	wanted, err := regexp.Compile(*only)
	if err != nil || *runs < 1 {
		return fmt.Errorf("-only must be a regexp, and -runs at least 1: %w", err)
	}
	dir, err := os.MkdirTemp("", "compare")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	fairy := filepath.Join(dir, "fairy.exe")
	if err := build(fairy); err != nil {
		return err
	}
	fmt.Println("| work | fairy | peer | ratio | in its worst position |\n|---|--:|---|--:|--:|")
	for _, group := range [][]row{chessRows(fairy), gameRows(fairy), mechanismRows(fairy), textRows(fairy, dir), problemRows(fairy)} {
		var ratios []float64
		for _, r := range group {
			if !wanted.MatchString(r.work + " " + r.peer) {
				continue
			}
			rate, ratio, least, err := r.measure()
			if err != nil {
				return fmt.Errorf("%s: %w", r.work, err)
			}
			fmt.Printf("| %s | %s %s | %s | %sx | %sx |\n", r.work, round(rate), r.unit, r.peer, round(ratio), round(least))
			if r.inMean {
				ratios = append(ratios, ratio)
			}
		}
		if len(ratios) > 1 {
			fmt.Printf("| geometric mean of %d; the least is %sx | | %s | %sx | |\n", len(ratios), round(slices.Min(ratios)), group[0].peer,
				round(mean(ratios)))
		}
	}
	return nil
}

// build builds the command.
func build(program string) error {
	args := slices.Concat([]string{"build", "-C", "../..", "-o", program}, strings.Fields(*buildFlags), []string{"./cmd/fairy"})
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("building the command: %w\n%s", err, out)
	}
	return nil
}

// round keeps two digits, as the noise allows no more.
func round(x float64) string {
	unit := math.Pow(10, math.Floor(math.Log10(x))-1)
	return fmt.Sprintf("%.*f", max(0, int(math.Round(-math.Log10(unit)))), math.Round(x/unit)*unit)
}

// A job does some work, and returns how much and in how many seconds.
type job func() (amount, seconds float64, err error)

// A trial is the same work for fairy and for a peer.
type trial struct {
	ours, theirs job
	sameAmount   bool // the two must agree on how much work there was
}

// A row is the geometric mean of some trials, which are made only if it is run.
type row struct {
	work, unit, peer string
	trials           func() ([]trial, error)
	inMean           bool
}

func (r row) measure() (rate, ratio, least float64, err error) {
	trials, err := r.trials()
	if err != nil {
		return 0, 0, 0, err
	}
	var rates, ratios []float64
	for _, t := range trials {
		var ours, against []float64
		for range *runs {
			amount, seconds, err := t.ours()
			if err != nil {
				return 0, 0, 0, err
			}
			peerAmount, peerSeconds, err := t.theirs()
			if err != nil {
				return 0, 0, 0, err
			}
			if t.sameAmount && amount != peerAmount {
				return 0, 0, 0, fmt.Errorf("fairy counts %f, and the peer %f", amount, peerAmount)
			}
			ours, against = append(ours, amount/seconds), append(against, amount/seconds/(peerAmount/peerSeconds))
		}
		rates, ratios = append(rates, median(ours)), append(ratios, median(against))
	}
	return mean(rates), mean(ratios), slices.Min(ratios), nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func mean(values []float64) float64 {
	sum := 0.0
	for _, x := range values {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(values)))
}

// timed returns the job of running a function for a known amount of work.
func timed(amount float64, work func() error) job {
	return func() (float64, float64, error) {
		began := time.Now()
		err := work()
		return amount, time.Since(began).Seconds(), err
	}
}
