package variant

import (
	"fmt"
	"hash/crc32"
)

// Seal returns a short text that stands for the game's positions, and for its result on the board.
// Store it with the moves, for [Game.CheckSeal]. It is "" if the variant is [Origin.Standard].
func (g *Game) Seal() string {
	if g.Variant().origin.Standard {
		return ""
	}
	return g.sealOf(g.History()).String()
}

// CheckSeal holds a game that has been replayed against the seal that was stored with it. The error
// matches [ErrOtherRules] if the same moves have led to other positions, or to another result.
//
// Later moves do not disturb a seal. If the sealed moves themselves were edited it shows nothing,
// but that the variant was not a standard one.
func (g *Game) CheckSeal(text string) error {
	if text == "" {
		return nil
	}
	var stored seal
	_, err := fmt.Sscanf(text, sealFormat, &stored.plies, &stored.targets, &stored.play)
	if err != nil || stored.plies < 0 {
		return fmt.Errorf("%w: the seal %.40q is damaged", ErrOtherRules, text)
	}
	moves, v := g.History(), g.Variant()
	switch fresh := g.sealOf(moves[:min(stored.plies, len(moves))]); {
	case fresh == stored:
		return nil
	case fresh.plies == stored.plies && fresh.targets == stored.targets:
		return fmt.Errorf("%w: in %s as it is here, its moves lead to other positions or another result", ErrOtherRules, v.Name())
	case v.origin.Standard:
		return fmt.Errorf("%w: it is not a game of the standard %s", ErrOtherRules, v.Name())
	}
	return nil
}

// A seal has two digests of a game's first moves. They are stored, so what goes into them never changes.
type seal struct {
	plies   int
	targets uint32 // of what the moves' text says under any rules
	play    uint32 // of each FEN, and the result
}

const sealFormat = "%d:%08x:%08x"

func (s seal) String() string { return fmt.Sprintf(sealFormat, s.plies, s.targets, s.play) }

func (g *Game) sealOf(moves []Move) seal {
	s, p := seal{plies: len(moves)}, g.Start()
	add := func(digest *uint32, text string) { *digest = crc32.Update(*digest, crc32.IEEETable, []byte(text+"\n")) }
	add(&s.play, p.FEN())
	for _, m := range moves {
		files := m.To().File() - m.From().File()
		if looksLikeCastling := p.v.IsRoyal(m.Piece()) && files*files > 1; looksLikeCastling || m.Is(Castling) {
			add(&s.targets, "O-O")
		} else {
			add(&s.targets, m.To().String())
		}
		p.PlayUnchecked(m)
		add(&s.play, p.FEN())
	}
	outcome := p.Outcome()
	add(&s.play, outcome.Result.String())
	if _, isAhead := outcome.Ahead.Winner(); isAhead {
		add(&s.play, outcome.Ahead.String())
	}
	return s
}
