package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
)

// A problem has no rights to castle. Black begins help play of whole moves, and White any other.
type problem struct {
	variant, stipulation, placement string
}

// problems are random positions of 7 to 12 men, each with the least length that took Popeye over a second.
var problems = []problem{
	{"chess", "#6", "1K6/1Q5N/4P3/4P2k/P7/7r/3P3b/5r2"},
	{"chess", "#5", "1Bk5/3b4/2p5/3R4/4R3/4K3/8/8"},
	{"chess", "#7", "5Kr1/8/1B1p2b1/8/3N4/3n4/P7/6Nk"},
	{"chess", "#6", "B2R4/k7/8/1K6/p1r5/4p3/8/8"},
	{"andernach", "#6", "6Q1/K2p4/b7/8/1b6/B2k3P/7P/8"},
	{"anticirce", "#6", "8/4k3/8/4r3/1P3R2/3P2K1/4B3/8"},
	{"circe", "#6", "8/2b5/R7/2p5/8/4b1k1/8/b2K4"},
	{"koeko", "#7", "6N1/8/2P4k/8/1n3pnK/3R4/1P6/8"},
	{"madrasi", "#6", "B7/8/4P1k1/3P4/4K3/P7/5N2/8"},
	{"chess", "h#3", "1r6/2r5/5B2/8/8/1P6/1kB2K2/8"},
	{"chess", "h#3.5", "4B3/1k6/8/p7/2p3N1/3n2K1/8/8"},
	{"chess", "h#3", "8/3N2K1/N1r2r2/1P6/7p/P7/4k3/8"},
	{"chess", "h#3", "6B1/8/6n1/4k1N1/7r/8/3K4/3B4"},
	{"andernach", "h#3.5", "1N6/3K4/6k1/3B2N1/8/5p2/8/2N5"},
	{"anticirce", "h#2.5", "r7/nk1Nr3/8/7K/1B2n3/8/8/4Rn2"},
	{"circe", "h#3", "8/3N4/8/8/2K1b3/4Bn2/2k5/6n1"},
	{"koeko", "h#3", "5q2/2k3b1/7p/2B5/8/4R1P1/8/2K3n1"},
	{"madrasi", "h#3", "8/7K/7R/6N1/4k3/8/1p1R3p/8"},
	{"chess", "s#4", "3K4/1N5P/4RB2/8/5k2/8/8/3B4"},
	{"chess", "s#6", "1r6/8/1Q1B4/4p2P/R2Kn3/5k2/8/4B3"},
	{"chess", "s#6", "8/3BK3/PkP1N3/8/8/7r/8/6N1"},
	{"chess", "s#5", "8/8/5N2/2K5/2B2BB1/N3P2P/6k1/5rb1"},
	{"andernach", "s#7", "7k/5p1r/1N6/B2N4/P2R2b1/7K/1p6/8"},
	{"anticirce", "s#4", "5R1B/4K3/1R6/3r4/8/6PB/8/4k3"},
	{"circe", "s#7", "3B2q1/2R4p/2R2n2/8/1b3KB1/4b3/1B1k4/8"},
	{"koeko", "s#5", "7R/5Bk1/KR6/1N6/4Q3/8/8/8"},
	{"madrasi", "s#7", "4B3/3P1q2/3PQ3/8/K2kq3/8/1r5n/5N1B"},
}

var popeyeConditions = map[string]string{
	"andernach": "AndernachChess", "anticirce": "Anticirce", "circe": "Circe", "koeko": "KoeKo", "madrasi": "Madrasi",
}

// problemRows has a row for each problem. Its amount is one more than the solutions, so that it is never 0.
func problemRows(fairy string) (rows []row) {
	if *popeye == "" {
		return nil
	}
	for _, p := range problems {
		rows = append(rows, row{work: p.stipulation + " in " + p.variant, unit: "solutions/s", peer: "Popeye", inMean: true,
			trials: func() ([]trial, error) { return []trial{{counting(p.by(fairy)), counting(p.byPopeye), true}}, nil }})
	}
	return rows
}

func (p problem) by(fairy string) func() (float64, error) {
	return func() (float64, error) {
		turn := " w"
		if strings.HasPrefix(p.stipulation, "h") && !strings.HasSuffix(p.stipulation, ".5") {
			turn = " b"
		}
		cmd := exec.Command(fairy, "solve", "-threads", "1", "-json", "-variant", p.variant, "-fen", p.placement+turn, p.stipulation)
		out, err := cmd.Output()
		if err != nil {
			return 0, err
		}
		var result struct{ Solutions []any }
		err = json.Unmarshal(out, &result)
		return float64(len(result.Solutions) + 1), err
	}
}

func (p problem) byPopeye() (float64, error) {
	placement := strings.NewReplacer("N", "S", "n", "s").Replace(p.placement)
	input := fmt.Sprintf("begin\noption noboard\nforsyth %s\nstipulation %s\n", placement, p.stipulation)
	if condition := popeyeConditions[p.variant]; condition != "" {
		input += "condition " + condition
	}
	cmd := exec.Command(*popeye, "-maxmem", "256M")
	cmd.Stdin = strings.NewReader(input + "\nend\n")
	out, err := cmd.Output()
	return float64(len(regexp.MustCompile(`(?m)^ +1\.`).FindAll(out, -1)) + 1), err
}
