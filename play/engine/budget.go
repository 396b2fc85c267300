package engine

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"
)

// A budget is the limits of a search, and how much of them its threads have used.
type budget struct {
	Limits
	ctx        context.Context
	began      time.Time
	soft, hard time.Duration // no new depth begins after the first; zero for no limit
	nodes      atomic.Int64
	stop       atomic.Bool
}

func newBudget(ctx context.Context, limits Limits) *budget {
	b := &budget{Limits: limits, ctx: ctx, began: time.Now(), hard: limits.Time}
	if limits.Clock != 0 {
		const usualMovesLeft, reserve = 26, 15 * time.Millisecond
		left := max(limits.Clock-min(reserve, limits.Clock/8), 1)
		share := left/time.Duration(min(cmp.Or(max(limits.MovesToGo, 0), usualMovesLeft), usualMovesLeft)) + limits.Increment*3/4
		most := max(min(3*share, left*2/3), 1)
		b.soft, b.hard = max(share*2/3, 1), min(most, cmp.Or(limits.Time, most))
	}
	return b
}

// spend counts some nodes, and returns how many a thread may search before it asks again: none if
// it is to stop.
func (b *budget) spend(nodes int64) int64 {
	const batch = 128
	total := b.nodes.Add(nodes)
	if b.Nodes > 0 && total >= b.Nodes || b.hard != 0 && time.Since(b.began) >= b.hard || b.ctx.Err() != nil {
		b.stop.Store(true)
	}
	switch {
	case b.stop.Load():
		return 0
	case b.Nodes > 0:
		return min(batch, b.Nodes-total)
	}
	return batch
}

// allows reports whether another depth is worth starting.
func (b *budget) allows(depth int) bool {
	return depth < maxPly && (b.Depth <= 0 || depth <= b.Depth) && (b.soft == 0 || time.Since(b.began) < b.soft)
}

// isDepthOnly reports whether the search may take as long as its depth needs.
func (b *budget) isDepthOnly() bool { return b.Depth > 0 && b.Nodes <= 0 && b.hard == 0 }
