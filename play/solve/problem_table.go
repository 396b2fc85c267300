package solve

import (
	"bytes"
	"math/bits"
	"sync"

	"github.com/fairy/fairy/variant"
)

// A fact is what has been proved of a position. The zero fact says nothing.
type fact struct {
	least uint16 // the goal takes at least so many turns
	most  uint16 // unless zero, it can be forced within so many
	best  brief  // unless zero, the defence that held
}

// factOf returns the fact that the goal can be forced within some turns, or cannot.
func factOf(isForced bool, turns int) fact {
	if isForced {
		return fact{most: uint16(turns)}
	}
	return fact{least: uint16(turns + 1)}
}

func (f fact) rulesOut(turns int) bool { return turns < int(f.least) }
func (f fact) proves(turns int) bool   { return f.most != 0 && turns >= int(f.most) }

// with returns all that two facts say.
func (f fact) with(later fact) fact {
	f.least = max(f.least, later.least)
	if f.most == 0 || later.most != 0 && later.most < f.most {
		f.most = later.most
	}
	if later.best != 0 {
		f.best = later.best
	}
	return f
}

// A table keeps facts under the whole keys of their positions. A hash only says where to look.
// It starts small and grows as it fills, so that a short problem costs little memory.
type table struct {
	shards [1 << shardBits]shard
}

const (
	shardBits     = 6
	bucketEntries = 8 // which fill a line of the processor's cache
	entryBytes    = 8
	bucketBytes   = bucketEntries * entryBytes
)

// A shard is a part of a table, with a lock of its own.
type shard struct {
	sync.Mutex
	buckets     []bucket
	keys        []byte // keyBytes for each entry: a length, and a key
	keyBytes    int
	used        int
	mostBuckets int
}

type bucket [bucketEntries]entry

type entry struct {
	fact
	tag uint16 // bits of the hash; zero if the entry is free
}

// newTable returns a table of up to some size, for keys that are little longer than a usual one.
func newTable(size, usualKey int) *table {
	const slack, mostKeyBytes = 12, 255
	t := new(table)
	for i := range t.shards {
		s := &t.shards[i]
		s.keyBytes = min(usualKey+slack, mostKeyBytes)
		s.mostBuckets = max(size/len(t.shards)/(bucketBytes+bucketEntries*s.keyBytes), 1)
	}
	return t
}

// locate returns the shard of a hash, and its tag.
func (t *table) locate(hash uint64) (*shard, uint16) {
	return &t.shards[hash%uint64(len(t.shards))], uint16(hash>>shardBits) | 1
}

func (s *shard) bucketOf(hash uint64) int {
	index, _ := bits.Mul64(hash, uint64(len(s.buckets)))
	return int(index)
}

// room returns where an entry's key is kept.
func (s *shard) room(bucket, i int) []byte {
	return s.keys[(bucket*bucketEntries+i)*s.keyBytes:][:s.keyBytes]
}

func (s *shard) holds(bucket, i int, key []byte) bool {
	room := s.room(bucket, i)
	return bytes.Equal(room[1:][:room[0]], key)
}

// find returns what is known of a position. It may use some scratch space for the key.
func (t *table) find(p *variant.Position, key *[]byte) (known fact) {
	hash := p.Hash()
	s, tag := t.locate(hash)
	s.Lock()
	defer s.Unlock()
	if len(s.buckets) == 0 {
		return known
	}
	at := s.bucketOf(hash)
	for i, e := range &s.buckets[at] {
		if e.tag != tag {
			continue
		}
		*key = p.AppendKey((*key)[:0])
		if s.holds(at, i, *key) {
			return e.fact
		}
		known.best = e.best // as good a guess as any, for the same position after other moves
	}
	return known
}

func (t *table) store(p *variant.Position, key *[]byte, f fact) {
	hash := p.Hash()
	*key = p.AppendKey((*key)[:0])
	s, tag := t.locate(hash)
	if len(*key) >= s.keyBytes {
		*key, f = (*key)[:0], fact{best: f.best}
	}
	s.Lock()
	defer s.Unlock()
	s.growIfCrowded()
	at, cheapest := s.bucketOf(hash), 0
	b := &s.buckets[at]
	for i := range b {
		if b[i].tag == tag && s.holds(at, i, *key) {
			b[i].fact = b[i].with(f)
			return
		}
		if b[i].worth() < b[cheapest].worth() {
			cheapest = i
		}
	}
	if b[cheapest].tag == 0 {
		s.used++
	}
	b[cheapest] = entry{f, tag}
	room := s.room(at, cheapest)
	room[0] = byte(copy(room[1:], *key))
}

// worth grows with the work that an entry saves.
func (e *entry) worth() int {
	if e.tag == 0 {
		return -1
	}
	return int(max(e.least, e.most))
}

// growIfCrowded makes a shard that is half full larger, if it may be. It forgets what it had.
func (s *shard) growIfCrowded() {
	const firstBuckets, growth = 16, 8
	if 2*s.used < bucketEntries*len(s.buckets) || len(s.buckets) == s.mostBuckets {
		return
	}
	n := min(max(growth*len(s.buckets), firstBuckets), s.mostBuckets)
	s.buckets, s.keys, s.used = make([]bucket, n), make([]byte, n*bucketEntries*s.keyBytes), 0
}
