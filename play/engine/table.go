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
	age       uint64  // how many searches it has served
}

// A bucket is the entries among which a position has its place.
type bucket [4]atomic.Uint64

type buckets []bucket

// deepestNear is the depth of the deepest search that keeps to the near part.
const deepestNear = 4

// An entry has these fields, from its lowest bit.
type entry uint64

const (
	scoreBits = 16
	depthBits = 7
	boundBits = 2
	ageBits   = 3
	moveBits  = 12 // one more than its index among the legal moves, whose order depends only on the position

	depthShift = scoreBits
	boundShift = depthShift + depthBits
	ageShift   = boundShift + boundBits
	moveShift  = ageShift + ageBits
	checkShift = moveShift + moveBits // the rest is the low bits of the position's hash

	depthMask = 1<<depthBits - 1
	boundMask = 1<<boundBits - 1
	ageMask   = 1<<ageBits - 1
	moveMask  = 1<<moveBits - 1
)

// noMove is the index of none.
const noMove = -1

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exact
}

func (e entry) depth() int   { return int(e >> depthShift & depthMask) }
func (e entry) bound() bound { return bound(e >> boundShift & boundMask) }
func (e entry) age() uint64  { return uint64(e >> ageShift & ageMask) }
func (e entry) move() int    { return int(e>>moveShift&moveMask) - 1 }

// isOf reports whether the entry is of the position that has a hash, as far as it can tell.
func (e entry) isOf(hash uint64) bool { return uint64(e)>>checkShift == hash<<checkShift>>checkShift }

// score returns the score, with a forced result counted from the root.
func (e entry) score(ply int) int { return shiftForced(int(int16(e)), -ply) }

// shiftForced makes a forced result so many plies quicker. The table counts one from its own position.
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

// refine returns the entry's score if that shows an evaluation to be too high or too low, and otherwise the evaluation.
func (e entry) refine(eval, ply int) int {
	if score := e.score(ply); abs(score) < decisive && e.settles(ply, eval, eval) {
		return score
	}
	return eval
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

func (all buckets) of(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(all))) // which scales the high bits of the hash to an index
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
		if e := entry(b[i].Load()); e.isOf(hash) {
			return e
		}
	}
	return 0
}

func (t *table) store(hash uint64, ply, depth, score, move int, kind bound) {
	t.storeIn(t.near, hash, ply, depth, score, move, kind)
	if depth > deepestNear && t.far != nil {
		t.storeIn(t.far, hash, ply, depth, score, move, kind)
	}
}

// storeIn replaces the position's entry, or else the shallowest and oldest of its bucket.
func (t *table) storeIn(part buckets, hash uint64, ply, depth, score, move int, kind bound) {
	const (
		muchDeeper  = 4 // an entry of this search that is so much deeper gives way only to an exact score
		depthPerAge = 8
	)
	b, victim, least := part.of(hash), 0, infinity
	for i := range b {
		e := entry(b[i].Load())
		searchesAgo := int((t.age - e.age()) & ageMask)
		if e.isOf(hash) {
			isBetter := kind != exact && e.depth() >= depth+muchDeeper && searchesAgo == 0
			if isBetter || depth == 0 && e.depth() > 0 {
				return
			}
			if move == noMove {
				move = e.move()
			}
			victim = i
			break
		}
		if worth := e.depth() - depthPerAge*searchesAgo; worth < least {
			victim, least = i, worth
		}
	}
	if move >= moveMask { // it does not fit
		move = noMove
	}
	b[victim].Store(hash<<checkShift |
		uint64(move+1)<<moveShift |
		t.age&ageMask<<ageShift |
		uint64(kind)<<boundShift |
		uint64(depth&depthMask)<<depthShift |
		uint64(uint16(shiftForced(score, ply))))
}
