package solve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/variant"
)

// A reference solves by the definitions, with no table and no short cut.
type reference struct {
	stipulation
	p               *variant.Position
	starter, victim board.Color
	path            []variant.Move
	lines           []string
}

// end reports whether the game is over, and whether as asked.
func (r *reference) end() (isOver, isGoal bool) {
	outcome, isStuck := r.p.Outcome(), len(r.p.LegalMoves()) == 0
	if r.goal == win {
		isGoal = outcome.Result == variant.Win(r.victim.Other())
	} else {
		isGoal = isStuck && !r.p.Ended() && r.p.Turn() == r.victim && r.p.InCheck() == (r.goal == mate)
	}
	return isStuck || isFinal(outcome), isGoal
}

func (r *reference) after(m variant.Move, turns int, visit func(turns int)) {
	mover := r.p.Turn()
	r.p.PlayUnchecked(m)
	r.path = append(r.path, m)
	if r.p.Turn() != mover {
		turns--
	}
	visit(turns)
	r.path = r.path[:len(r.path)-1]
	_ = r.p.Undo()
}

func (r *reference) forces(turns int) bool {
	if isOver, isGoal := r.end(); isOver || turns == 0 {
		return isGoal
	}
	isAttack := r.p.Turn() == r.starter
	for _, m := range r.p.LegalMoves() {
		var isForced bool
		r.after(m, turns, func(turns int) { isForced = r.forces(turns) })
		if isForced == isAttack {
			return isAttack
		}
	}
	return !isAttack
}

func (r *reference) helps(turns int) {
	if isOver, isGoal := r.end(); isOver || turns == 0 {
		if isGoal {
			r.lines = append(r.lines, fmt.Sprint(r.path))
		}
		return
	}
	for _, m := range r.p.LegalMoves() {
		r.after(m, turns, r.helps)
	}
}

func (r *reference) runsOn(turns int) {
	isOver, isGoal := r.end()
	isStalemate := isOver && !r.p.Ended() && !r.p.HasMove(nil) && !r.p.InCheck()
	if r.p.Turn() == r.starter && !isOver {
		for _, m := range r.p.LegalMoves() {
			r.after(m, turns, r.runsOn)
		}
		return
	}
	switch {
	case isGoal && r.path[len(r.path)-1] != variant.NullMove():
		r.lines = append(r.lines, fmt.Sprint(r.path))
	case isOver:
	case r.kind == help:
		r.helps(1)
	case r.kind == self && r.forces(1):
		r.lines = append(r.lines, fmt.Sprint(r.path))
	}
	mayPass := r.p.Turn() != r.starter && !r.p.InCheck() && (!isOver || isStalemate && (!isGoal || r.goal != win))
	if turns > 0 && mayPass {
		r.after(variant.NullMove(), 0, func(int) { r.runsOn(turns) })
	}
}

func referenceLines(p *variant.Position, s stipulation) []string {
	r := &reference{stipulation: s, p: p.Clone(), starter: p.Turn(), victim: p.Turn().Other()}
	if s.kind == self || s.kind == help && !s.half {
		r.victim = r.starter
	}
	switch {
	case s.series:
		r.runsOn(s.moves)
	case s.half:
		r.helps(2*s.moves + 1)
	case s.kind == help:
		r.helps(2 * s.moves)
	default:
		for _, m := range p.LegalMoves() {
			r.after(m, 2*s.moves, func(turns int) {
				if r.forces(turns) {
					r.lines = append(r.lines, fmt.Sprint(r.path))
				}
			})
		}
	}
	return slices.Sorted(slices.Values(r.lines))
}

const small = `"base": "gardner", "setup": "rnk1q/1pp2/5/2PP1/Q1KNR"`

// changedGames are small, and have the rules that a short cut or a table could be wrong about.
func changedGames() map[string]*variant.Variant {
	games := map[string]*variant.Variant{"dobutsu": game("dobutsu"), "minishogi": game("minishogi")}
	for name, rules := range map[string]string{
		"plain":      "",
		"circe":      `{"rule": "circe"}`,
		"madrasi":    `{"rule": "madrasi"}`,
		"checks":     `{"rule": "checkCount", "checks": 2}`,
		"repetition": `{"rule": "repetition", "repetitions": 2}`,
		"turns":      `{"rule": "turns", "black": 2}`,
		"script":     `{"rule": "script", "name": "x", "says": "X.", "clauses": [{"after": "capture && !is(piece, K) && !is(victim, P)", "do": ["become(here, victim)"]}]}`,
	} {
		games[name] = game(fmt.Sprintf(`{"name": "changed", %s, "rules": [%s]}`, small, rules))
	}
	games["last move"] = withRule(games["plain"], func(b *variant.Builder) {
		b.Forbid("the same type has just moved", func(p *variant.Position, m variant.Move) bool {
			return p.LastMove().Piece() == m.Piece().Opposite()
		})
	})
	games["clock"] = withRule(games["plain"], func(b *variant.Builder) {
		b.Forbid("it is too soon to capture", func(p *variant.Position, m variant.Move) bool {
			return m.Is(variant.Capture) && p.HalfmoveClock()%3 == 0
		})
	})
	return games
}

func TestProblemsAgreeWithTheDefinitions(t *testing.T) {
	stipulations := []string{"#2", "#3", "mate2", "=2", "s#2", "h#1.5", "h#2", "h=1.5", "hmate1", "ser-#3", "ser-=2", "ser-h#3", "ser-s#2"}
	for name, v := range changedGames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random, solved := rand.New(rand.NewPCG(1, 2)), 0
			for tried := 0; tried < 3*len(stipulations); {
				p := nearEnd(v, 1+random.IntN(4), random)
				if p == nil || len(p.LegalMoves()) > 14 {
					continue
				}
				text := stipulations[tried%len(stipulations)]
				tried++
				if name == "turns" && slices.Contains([]string{"#3", "h#2", "ser-#3", "ser-h#3"}, text) {
					continue // they have too many plies
				}
				var got []string
				for _, line := range must(Problem(t.Context(), p, text, &Options{Threads: 2})).Solutions {
					got = append(got, fmt.Sprint(line.Moves))
				}
				slices.Sort(got)
				expect(t, fmt.Sprint(text, " of ", p), referenceLines(p, must(parseStipulation(text))), got)
				solved += min(len(got), 1)
			}
			if solved < 3 {
				t.Errorf("only %d problems have a solution", solved)
			}
		})
	}
}
