package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

const firstRelease = "727393a"

// outsideCounts are from the start, and from where seeded random play has got to after 16 and 32 plies.
var outsideCounts = [][]perft{
	{
		{"benedict", chessPositions[0].fen, 4},
		{"benedict", "r2k1bNR/pPpbqpPQ/n3p3/N2p3P/3P4/1P2P3/P1P2PPp/R1B1KBNR w KQ - 3 9", 4},
		{"benedict", "r1b2k1r/p2pn3/nqp5/1p2Pp1p/PP1p1PpB/B5Pn/2PKP2P/RN2QBR1 w - - 2 17", 4},
	},
	{
		{"relay", chessPositions[0].fen, 3},
		{"relay", "rnb1kbnN/pp2pp1p/1p4P1/1p2q2P/P1p5/5PP1/6PR/RNBQKBN1 w Qq - 0 9", 3},
		{"relay", "rn1q1r1k/pbp2bp1/2p1Pp2/PpP1P1pp/3P4/5P1N/R3P3/1NBQ1KBR w - - 1 17", 3},
	},
	{
		{"ultima", "clxwkxli/pppppppp/8/8/8/8/PPPPPPPP/ILXKWXLC w - - 0 1", 3},
		{"ultima", "clxwkxli/p1pP1p2/4p1p1/3p1p2/2p5/1P2P3/2P2PPP/PLXKWXLC w - - 0 9", 3},
		{"ultima", "3lkxli/pp1pwppp/2Pp4/8/P2P1c2/1L6/PPxPWPP1/1I1K1XLC w - - 4 17", 3},
	},
}

// outsideRows times the games of examples/fastrules against package plain on release 1.
func outsideRows(dir string) (rows []row) {
	taught, plain := filepath.Join(dir, "taught.exe"), filepath.Join(dir, "plain.exe")
	prepare := sync.OnceValue(func() error {
		return errors.Join(build("../..", "./examples/fastrules", taught), buildPlain(filepath.Join(dir, "release"), plain))
	})
	for _, counts := range outsideCounts {
		rows = append(rows, row{counts[0].variant, nodeRate, "written plainly on release 1", func() (trials []trial, _ error) {
			for _, p := range counts {
				trials = append(trials, trial{p.by(taught), p.by(plain), true})
			}
			return trials, prepare()
		}, false})
	}
	return rows
}

// buildPlain builds package plain within a clone of release 1.
func buildPlain(clone, program string) error {
	for _, args := range [][]string{{"clone", "-q", "../..", clone}, {"-C", clone, "checkout", "-q", firstRelease}} {
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("git: %w\n%s", err, out)
		}
	}
	if err := os.CopyFS(filepath.Join(clone, "plain"), os.DirFS("plain")); err != nil {
		return err
	}
	return build(clone, "./plain", program)
}
