package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fairy/fairy/variant/catalog"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

type perft struct {
	variant, fen string
	depth        int
	large        bool
}

func (p perft) String() string {
	if p.fen == kiwipete {
		return fmt.Sprintf("perft %d, Kiwipete", p.depth)
	}
	return fmt.Sprintf("perft %d, %s", p.depth, p.variant)
}

func rows(fairy, dir string) ([]row, error) {
	const nodes = "M/s"
	chess := []perft{{"chess", "", 6, false}, {"chess", kiwipete, 5, false}}
	var rows []row
	for _, p := range append(chess, []perft{
		{"capablanca", "", 5, true}, {"grand", "", 4, true}, {"shako", "", 4, true}, {"xiangqi", "", 5, true},
		{"shogi", "", 5, true}, {"nightrider", "", 5, false}, {"crazyhouse", "", 6, false}, {"atomic", "", 6, false},
	}...) {
		peer := *fairySmall
		if p.large {
			peer = *fairyLarge
		}
		if *earlier != "" {
			rows = append(rows, row{p.String(), nodes, "the earlier release", p.ours(fairy, 1), p.ours(*earlier, 1), true, false})
		}
		if peer != "" {
			rows = append(rows, row{p.String(), nodes, "Fairy-Stockfish", p.ours(fairy, 1), p.engine(peer), true, true})
		}
	}
	seeds := []perft{{"transporter", "", 6, false}, {"conveyor", "", 5, true}}
	for i := 0; *earlier != "" && i < len(seeds); i++ {
		rows = append(rows, row{seeds[i].String(), nodes, "the earlier release", seeds[i].ours(fairy, 1), seeds[i].ours(*earlier, 1), true, false})
	}
	if *stockfish != "" {
		for _, p := range chess {
			rows = append(rows, row{p.String(), nodes, "Stockfish", p.ours(fairy, 1), p.engine(*stockfish), true, false})
		}
		for _, p := range seeds {
			rows = append(rows, row{p.String(), nodes, "Stockfish on chess", p.ours(fairy, 1), chess[0].engine(*stockfish), false, false})
		}
	}
	rows = append(rows, row{chess[0].String() + ", two threads", nodes, "one thread", chess[0].ours(fairy, 2), chess[0].ours(fairy, 1), true, false})
	if *pgnExtract != "" && *pgnFile != "" {
		more, err := pgnRows(fairy, dir)
		if err != nil {
			return nil, err
		}
		rows = append(rows, more...)
	}
	rows = append(rows, row{work: "random games, half-moves", unit: "k/s", peerName: "corentings/chess", ours: contestant{work: ourGames}, peer: contestant{work: theirGames}})
	if *fairySmall != "" {
		rows = append(rows, startUpRow(fairy))
	}
	return rows, nil
}

// counted runs a program and returns the millions that the pattern's group finds in its output.
func counted(pattern, input, program string, args ...string) job {
	re := regexp.MustCompile(pattern)
	return func() (float64, error) {
		cmd := exec.Command(program, args...)
		cmd.Stdin = strings.NewReader(input)
		out, err := cmd.Output()
		if err != nil {
			return 0, fmt.Errorf("%s: %w", program, err)
		}
		match := re.FindSubmatch(out)
		if match == nil {
			return 0, fmt.Errorf("%s gave no count", program)
		}
		n, err := strconv.ParseFloat(string(match[1]), 64)
		return n / 1e6, err
	}
}

func (p perft) ours(fairy string, threads int) contestant {
	at := func(depth int) job {
		args := []string{"perft", "-variant", p.variant, "-threads", strconv.Itoa(threads), strconv.Itoa(depth)}
		if p.fen != "" {
			args = append(args, "-fen", p.fen)
		}
		return counted(`(\d+)`, "", fairy, args...)
	}
	return contestant{at(p.depth), at(1)}
}

func (p perft) engine(path string) contestant {
	setUp := "position startpos"
	if p.fen != "" {
		setUp = "position fen " + p.fen
	}
	if p.variant != "chess" {
		setUp = "setoption name UCI_Variant value " + p.variant + "\n" + setUp
	}
	at := func(depth int) job {
		return counted(`Nodes searched: (\d+)`, fmt.Sprintf("%s\ngo perft %d\nquit\n", setUp, depth), path)
	}
	return contestant{at(p.depth), at(1)}
}

// timed runs a program for a known amount of work, with its output thrown away.
func timed(amount float64, program string, args ...string) job {
	return func() (float64, error) { return amount, exec.Command(program, args...).Run() }
}

func pgnRows(fairy, dir string) ([]row, error) {
	games, err := os.ReadFile(*pgnFile)
	if err != nil {
		return nil, err
	}
	games = append(games, '\n')
	games = bytes.Repeat(games, 1+20_000_000/len(games))
	path, megabytes := filepath.Join(dir, "games.pgn"), float64(len(games))/1e6
	reading := func(program string, args ...string) contestant {
		return contestant{timed(megabytes, program, slices.Concat(args, []string{path})...), timed(0, program, append(args, os.DevNull)...)}
	}
	peer := reading(*pgnExtract, "-s")
	return []row{
		{work: "PGN, read and replayed", unit: "MB/s", peerName: "pgn-extract -s", ours: reading(fairy, "pgn", "-final"), peer: peer},
		{work: "PGN, also written again", unit: "MB/s", peerName: "pgn-extract -s", ours: reading(fairy, "pgn"), peer: peer},
	}, os.WriteFile(path, games, 0o600)
}

// startUpRow times whole processes: fairy's slowest game against an engine that only starts.
func startUpRow(fairy string) row {
	slowest := ""
	var longest float64
	for _, entry := range catalog.Entries() {
		show := contestant{work: timed(1, fairy, "show", "-variant", entry.Name)}
		if rate, _, err := (row{ours: show, peer: show}).measure(); err == nil && 1/rate > longest {
			slowest, longest = entry.Name, 1/rate
		}
	}
	return row{
		work: "`fairy show` of the slowest game, " + slowest, unit: "runs/s", peerName: "Fairy-Stockfish's start-up",
		ours: contestant{work: timed(1, fairy, "show", "-variant", slowest)}, peer: contestant{work: timed(1, *fairySmall, "quit")},
	}
}
