package variant

import (
	"maps"
	"slices"
)

// A plyLog has a Ply for the start of a position's history and for each move since.
// It is brought up to date only when asked for, so that play pays nothing for it.
type plyLog struct {
	plies       []Ply
	occurrences map[uint64]int32 // by hash
}

func (l *plyLog) clone() *plyLog {
	if l == nil {
		return nil
	}
	return &plyLog{slices.Clone(l.plies), maps.Clone(l.occurrences)}
}

func (l *plyLog) truncate(n int) {
	for _, ply := range slices.Backward(l.plies[n:]) {
		l.occurrences[ply.Hash]--
		if ply.Occurrences == 1 {
			delete(l.occurrences, ply.Hash)
		}
	}
	l.plies = l.plies[:n]
}

// plies returns the positions that p can undo to, and p itself. The slice is only lent.
func (p *Position) plies() []Ply {
	known := len(p.history)
	for known > 0 && !p.history[known-1].logged {
		known--
	}
	// To look at the positions that the log lacks, p goes back to the first of them.
	first := known + 1
	if p.log == nil {
		p.log, first = &plyLog{occurrences: map[uint64]int32{}}, 0
	}
	f := p.enter()
	for f.moves = f.moves[:0]; len(p.history) > first; p.unmake() {
		f.moves = append(f.moves, p.history[len(p.history)-1].move)
	}
	p.log.truncate(first)
	if len(p.history) == first {
		p.logPly()
	}
	for _, m := range slices.Backward(f.moves) {
		p.PlayUnchecked(m)
		p.logPly()
	}
	p.leave()
	return slices.Clip(p.log.plies)
}

// occurrences returns how often the present position has occurred. A short way back is quicker
// to search than to log.
func (p *Position) occurrences() int {
	const short = 200
	if len(p.history) <= short || p.v.irreversible && p.clock <= short {
		return p.repetitions()
	}
	plies := p.plies()
	return plies[len(plies)-1].Occurrences
}

// logPly adds the present position to the log.
func (p *Position) logPly() {
	ply := Ply{Turn: p.turn, Check: p.inCheck(p.turn), Hash: p.Hash()}
	if n := len(p.history); n > 0 {
		ply.Move, p.history[n-1].logged = p.history[n-1].move, true
	}
	p.log.occurrences[ply.Hash]++
	ply.Occurrences = int(p.log.occurrences[ply.Hash])
	p.log.plies = append(p.log.plies, ply)
}
