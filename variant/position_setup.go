package variant

import (
	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant/internal/mask"
)

// Rearrange returns a new position: p as edit changes it, with turn to begin, no
// capture en passant, and those of p's castling rights whose king and rook are
// in place. If that position cannot occur, the error matches [ErrPosition].
func (p *Position) Rearrange(turn board.Color, edit func(e *Edit)) (*Position, error) {
	if turn > board.Black {
		return nil, impossible("%v is not a side", turn)
	}
	q := p.Clone()
	if err := q.arrange(turn, edit); err != nil {
		return nil, impossible("%w", err)
	}
	if err := q.settle(); err != nil {
		return nil, err
	}
	return q, nil
}

// Arrange is [Position.Rearrange] in place, for going through many positions: it allocates nothing,
// and only reports whether the position can occur. If not, p is good only for being arranged again.
// A rule's callback must not call it on the position that it is handed.
func (p *Position) Arrange(turn board.Color, edit func(e *Edit)) bool {
	err := p.arrange(turn&1, edit)
	p.restart()
	return err == nil && turn <= board.Black && p.findFlaw().kind == noFlaw
}

func (p *Position) arrange(turn board.Color, edit func(e *Edit)) (err error) {
	rights, castles := p.rights, p.castles
	p.turn, p.history = turn, p.history[:0]
	if edit != nil {
		err = p.edit(edit)
	}
	p.turn, p.lastLongStep, p.rights = turn, longStep{}, 0
	for i := 0; rights>>i != 0; i++ {
		if rights&(1<<i) != 0 {
			p.grant(i, castles[i])
		}
	}
	p.beginTurn()
	for _, tidy := range p.v.rules.tidies {
		_ = p.edit(tidy) // it leaves undone what cannot be done
	}
	return err
}

// edit runs a function with an Edit that is of no move.
func (p *Position) edit(change func(e *Edit)) error {
	e := &p.enter().edit
	*e = Edit{p: p, captures: e.captures[:0]}
	change(e)
	e.p = nil
	p.leave()
	return e.err
}

// restart makes a position that has been set up the first of its history.
func (p *Position) restart() {
	p.history, p.journal, p.holders, p.log, p.hash = p.history[:0], p.journal[:0], nil, nil, p.freshHash()
}

// settle makes a position that has been set up ready for play, or says why it cannot occur.
func (p *Position) settle() error {
	p.restart()
	return p.explain(p.findFlaw())
}

func (v *Variant) emptyPosition() *Position {
	p := &Position{v: v, layout: mask.NewLayout(&v.grid)}
	for _, s := range v.rules.slots {
		p.state = append(p.state, s.start)
	}
	if v.terrains != nil {
		p.v = v.terrains[v.rules.terrainSwitch.Get(p)]
	}
	if len(v.rules.flags) > 0 {
		p.state = append(p.state, make([]int32, v.grid.Size)...)
	}
	if v.rules.turns != nil {
		p.state = append(p.state, make([]int32, turnStateSize)...)
	}
	return p
}

// emptied returns a position with p's state, a side to move, and no pieces.
func (p *Position) emptied(turn board.Color) *Position {
	q := p.v.emptyPosition()
	q.v, q.turn, q.number = p.v, turn, p.number
	copy(q.state, p.state[:len(p.v.rules.slots)])
	q.beginTurn()
	return q
}

// presume makes it so that a position that is being set up follows some long steps.
func (p *Position) presume(steps []longStep) {
	if p.v.rules.turns != nil {
		p.storeLongSteps(steps)
	} else if len(steps) > 0 {
		p.lastLongStep = steps[0]
	}
}
