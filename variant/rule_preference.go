package variant

import "cmp"

// A Preference makes some moves compulsory: if any of them is legal, all the others are illegal.
type Preference struct {
	// Reason is what a player who tries another move is told.
	Reason string

	// On, unless zero, limits the moves to those that have one of these kinds, and If, unless nil,
	// to those for which it is true. It must not ask this position for its moves.
	On Kind
	If func(p *Position, m Move) bool

	// LastResort turns it round: those moves are legal only if no other is.
	LastResort bool
}

type preference struct {
	Preference
	rule *ruleInfo
}

// Preference adds a preference. Each chooses among the moves that earlier ones left.
func (b *Builder) Preference(spec Preference) {
	b.compiler().checkName(b.info().String(), spec.Reason)
	isEmpty := spec.On == 0 && spec.If == nil
	b.info().costs |= asksAll.when(spec.On == 0)
	spec.On = cmp.Or(spec.On, anyKind)
	register(b, &b.rules().prefers, preference{spec, b.info()}, isEmpty)
	b.info().changesPlay = true
}

// Prefer is short for a [Preference] that asks about every move.
func (b *Builder) Prefer(reason string, prefer func(p *Position, m Move) bool) {
	b.Preference(Preference{Reason: reason, If: prefer})
}
