package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

func (c *call) perft() error {
	position := c.positionFlags()
	threads := c.flags.Int("threads", 1, "the `number` of threads")
	divide := c.flags.Bool("divide", false, "print the count for each first move, before the total")
	operands, err := c.parse()
	if err != nil {
		return err
	}
	if len(operands) != 1 {
		return fmt.Errorf("%w: perft takes one depth", errUsage)
	}
	depth, err := strconv.Atoi(operands[0])
	if err != nil || depth < 0 || depth > variant.MaxPerftDepth {
		return fmt.Errorf("%w: the depth %q is not a number from 0 to %d", errUsage, operands[0], variant.MaxPerftDepth)
	}
	if *threads < 1 {
		return fmt.Errorf("%w: -threads must be at least 1", errUsage)
	}
	p, err := position()
	if err != nil {
		return err
	}
	opts := &variant.PerftOptions{Threads: *threads, Progress: func(done, total int) {
		c.console.progress("perft %d: %d%%", depth, 100*done/total)
	}}
	count := variant.Perft
	if *divide && depth > 0 {
		count = c.divide
	}
	began := time.Now()
	nodes, err := count(c.ctx, p, depth, opts)
	if err != nil {
		return err
	}
	seconds := max(time.Since(began).Seconds(), 1e-9)
	c.console.printf("%.3f s, %.1f million nodes a second\n", seconds, float64(nodes)/seconds/1e6)
	c.printf("%d\n", nodes)
	return nil
}

// divide prints the count for each first move, and returns their sum.
func (c *call) divide(ctx context.Context, p *variant.Position, depth int, opts *variant.PerftOptions) (nodes uint64, err error) {
	branches, err := variant.Divide(ctx, p, depth, opts)
	if err != nil {
		return 0, err
	}
	var lines []string
	for _, b := range branches {
		text, err := notation.Coordinates(p, b.Move)
		if err != nil {
			return 0, err
		}
		lines, nodes = append(lines, fmt.Sprintf("%s: %d\n", text, b.Nodes)), nodes+b.Nodes
	}
	slices.Sort(lines)
	c.printf("%s", strings.Join(lines, ""))
	return nodes, nil
}
