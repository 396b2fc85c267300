package engine

import (
	"math/bits"
	"sync/atomic"
)

// A table remembers what searches have found of positions. An entry is one word, so threads
// share it without locks.
//
// A large one has a part that fits in the processor's cache. Shallow searches use only that, as
// waiting for memory would cost them more than it saves.
type table struct {
	near, far buckets // far is nil in a small table
	age       uint64
}

type buckets [][4]atomic.Uint64

// deepestNear is the depth of the deepest search that keeps to the near part.
const deepestNear = 4

// An entry has, from its lowest bit: score:16 depth:7 bound:2 age:3 move:12 check:24. The move is
// one more than its index among the legal ones, whose order depends only on the position.
type entry uint64

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

const checkShift, noMove = 40, -1

func (e entry) depth() int   { return int(e >> 16 & 127) }
func (e entry) bound() bound { return bound(e >> 23 & 3) }
func (e entry) age() uint64  { return uint64(e >> 25 & 7) }
func (e entry) move() int    { return int(e>>28&0xfff) - 1 }

// score returns the score, with a forced result counted from the root.
func (e entry) score(ply int) int { return shiftForced(int(int16(e)), -ply) }

func shiftForced(score, plies int) int {
	switch {
	case score > decisive:
		return score + plies
	case score < -decisive:
		return score - plies
	}
	return score
}

// settles reports whether the entry's score decides a window.
func (e entry) settles(ply, alpha, beta int) bool {
	score := e.score(ply)
	return e.bound() == exact || e.bound() == atLeast && score >= beta || e.bound() == atMost && score <= alpha
}

func newTable(bytes int) table {
	const bucketBytes, nearBytes, largestWhole = 32, 512 << 10, 4 << 20
	all := make(buckets, max(bytes/bucketBytes, 1))
	if bytes <= largestWhole {
		return table{near: all}
	}
	clear(all) // so that the system hands over its pages now, and not on the clock
	return table{near: all[:nearBytes/bucketBytes], far: all[nearBytes/bucketBytes:]}
}

func (t *table) clear() {
	clear(t.near)
	clear(t.far)
	t.age = 0
}

func (all buckets) of(hash uint64) *[4]atomic.Uint64 {
	i, _ := bits.Mul64(hash, uint64(len(all)))
	return &all[i]
}

// find returns a position's entry for a search of some depth, or zero.
func (t *table) find(hash uint64, depth int) entry {
	if depth > deepestNear && t.far != nil {
		if e := t.far.find(hash); e != 0 {
			return e
		}
	}
	return t.near.find(hash)
}

func (all buckets) find(hash uint64) entry {
	b := all.of(hash)
	for i := range b {
		if e := b[i].Load(); e>>checkShift == hash<<checkShift>>checkShift {
			return entry(e)
		}
	}
	return 0
}

func (t *table) store(hash uint64, ply, depth, score, move int, kind bound) {
	if t.storeIn(t.near, hash, ply, depth, score, move, kind); depth > deepestNear && t.far != nil {
		t.storeIn(t.far, hash, ply, depth, score, move, kind)
	}
}

// storeIn replaces the position's entry, or else the shallowest and oldest of its bucket.
func (t *table) storeIn(part buckets, hash uint64, ply, depth, score, move int, kind bound) {
	b, victim, least := part.of(hash), 0, infinity
	for i := range b {
		e := entry(b[i].Load())
		if uint64(e)>>checkShift == hash<<checkShift>>checkShift {
			if victim = i; kind != exact && e.depth() > depth+3 && e.age() == t.age&7 {
				return
			}
			if move == noMove {
				move = e.move()
			}
			break
		}
		if worth := e.depth() - 8*int((t.age-e.age())&7); worth < least {
			victim, least = i, worth
		}
	}
	if move >= 0xfff {
		move = noMove
	}
	b[victim].Store(hash<<checkShift | uint64(move+1)<<28 | t.age&7<<25 | uint64(kind)<<23 | uint64(depth&127)<<16 | uint64(uint16(shiftForced(score, ply))))
}
