package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/attack"
	"github.com/fairy/fairy/variant/internal/grid"
)

// A loanSafety is a kingSafety for the enemy's loans. A plain move can fall to one only along
// a line that is open or that the move opens, whatever the loan's condition looks at.
type loanSafety struct {
	threats []loanThreat
	doubt   doubt          // has all the moves that those of the threats have
	squares []board.Square // scratch space
}

// A loanThreat is such a line, from a piece that has the loan or that one move could give it.
type loanThreat struct {
	loan  *loan
	line  *attack.Line
	from  board.Square
	doubt doubt // the moves that could bring it about
}

// A doubt is the moves that start on one of some squares, and start or end on one of some others. Squares
// share bits on a board of several words, which only adds to the doubt.
type doubt struct{ starts, touches uint64 }

func (d doubt) has(g *grid.Grid, m Move) bool {
	from := g.Bit(m.From())
	return d.starts&from != 0 && d.touches&(from|g.Bit(m.To())) != 0
}

// dropExposedToLoans removes the moves that are safe but for the enemy's loans.
func (p *Position) dropExposedToLoans(moves []Move, s *loanSafety) []Move {
	p.assessLoans(s)
	v, n := p.v, 0
	for _, m := range moves {
		safe := true
		switch {
		case m.Is(Castling):
			safe = p.castlesByTrial(m)
		case v.doesMore.has(m) || v.isRoyal(m.Piece().code):
			safe = p.try(m)
		case s.doubt.has(&v.grid, m):
			safe = !p.meetsLoanThreat(m, s.threats) || !v.freeOf(excusesCheck) && p.try(m)
		}
		if safe {
			moves[n] = m
			n++
		}
	}
	return moves[:n]
}

func (p *Position) assessLoans(s *loanSafety) {
	var buf [4]board.Square
	v, loans := p.v, p.v.loans[p.them()]
	s.threats, s.doubt = s.threats[:0], doubt{}
	for _, royal := range p.appendRoyals(buf[:0], p.us()) {
		for i := range loans {
			t := &loans[i].attacks
			target := &t.Targets[v.grid.Ordinal(royal)]
			for w, sources := range target.Sources {
				for set := sources & p.borrowers(&loans[i], p.them(), w); set != 0; set &= set - 1 {
					for j := target.Chains[grid.FirstOrdinal(w, set)]; j != 0; j = t.Lines[j].Next {
						p.noteLoanThreat(s, &loans[i], &t.Lines[j], v.grid.First(w, set))
					}
				}
			}
		}
	}
}

// noteLoanThreat adds a line if it is a threat.
func (p *Position) noteLoanThreat(s *loanSafety, l *loan, line *attack.Line, from board.Square) {
	d := doubt{everywhere, everywhere}
	n, last := p.cells.Count(l.attacks.Over(line))
	if isOpen := n == 0 || line.Hop != 0 && n <= 2; !isOpen { // any move could give a hopper its screen
		if n > 1 || !p.cells.Holds(last, p.turn) {
			return
		}
		d.starts = p.v.grid.Bit(last)
	}
	if l.depends != nil && !l.holds(p, from) {
		s.squares, d.touches = l.depends(s.squares[:0], p, from), 0
		for _, square := range s.squares {
			d.touches |= p.v.grid.Bit(square)
		}
	}
	if d.touches != 0 {
		s.threats = append(s.threats, loanThreat{l, line, from, d})
		s.doubt = doubt{s.doubt.starts | d.starts, s.doubt.touches | d.touches}
	}
}

// meetsLoanThreat reports whether, after a plain move, one of some threats is open and its loan holds.
func (p *Position) meetsLoanThreat(m Move, threats []loanThreat) (meets bool) {
	isPlayed := false
	for i := 0; i < len(threats) && !meets; i++ {
		t := &threats[i]
		if t.from == m.To() || !t.doubt.has(&p.v.grid, m) {
			continue
		}
		if !isPlayed {
			p.PlayUnchecked(m)
			isPlayed = true
		}
		meets = t.loan.attacks.Open(t.line, &p.cells) && t.loan.holds(p, t.from)
	}
	if isPlayed {
		p.unmake()
	}
	return meets
}
