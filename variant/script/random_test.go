package script

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/fairy/fairy/piece"
)

// An Author writes random expressions and rules that have the right types, from the table of words. They
// speak of the pieces K, Q, R, B and N, the squares from b2 to c3, and the state in Memory.
type Author struct {
	*rand.Rand
	allowed uses
	names   []string
	Used    map[string]bool // the forms of the words so far
}

// Memory is the state that an Author speaks of.
var Memory = []State{{Counter: "tally", Max: 3}, {Counter: "clock", Shared: true, Start: 1, Max: 2}, {Marker: "spot"}, {Flag: "odd"}}

func pickOf[T any](a *Author, choices ...T) T { return choices[a.IntN(len(choices))] }

// Question returns an expression of any sort about a move.
func (a *Author) Question() string {
	a.allowed = clauseSorts()[0].allowed
	return a.write(pickOf(a, aTruth, aTruth, aNumber, aSquare, aPiece, aSide, aSet, aSet), 1+a.IntN(3))
}

func (a *Author) literal(of sort) []string {
	return map[sort][]string{
		aNumber: {"1", "2", "3", "-1", "-2", "tally", "clock"}, aSquare: slices.Concat(a.names, a.names, []string{"b2", "c3", "spot"}),
		aPiece: {"K", "Q", "R", "B", "N"}, aSet: {"b2-c3", "odd"}, aCounter: {"tally", "other(tally)", "clock"},
		aMarker: {"spot", "other(spot)"}, aFlag: {"odd"},
	}[of]
}

func (a *Author) write(of sort, depth int) string {
	var words []*word
	for _, name := range append(spokenWords(), strings.Fields("&& && || ! == != < <= > >= + - * / % & & | &^")...) {
		forms := slices.DeleteFunc(slices.Clone(wordsByName()[name]), func(w *word) bool {
			isTooDeep := len(w.params) > 0 && (depth <= 0 && of != anAction || w.params[0] == aName && len(a.names) >= 2)
			needsPockets := w.name == "held" || w.name == "hold"
			return w.gives != of || w.uses&^a.allowed != 0 || isTooDeep || needsPockets || depth <= 0 && slices.Contains(w.params, anAction)
		})
		if i := slices.IndexFunc(forms, func(w *word) bool { return !a.Used[w.form] }); i >= 0 && len(a.Used) > 80 {
			return a.call(forms[i], depth) // as few are left to try
		}
		if len(forms) > 0 {
			words = append(words, pickOf(a, forms...))
		}
	}
	if literals := a.literal(of); len(words) == 0 || len(literals) > 0 && a.IntN(3+2*max(depth, 0)) == 0 {
		return pickOf(a, literals...)
	}
	return a.call(pickOf(a, words...), depth)
}

func (a *Author) call(w *word, depth int) string {
	a.Used[w.form] = true
	defer func(allowed uses, names []string) { a.allowed, a.names = allowed, names }(a.allowed, a.names)
	if w.name == "after" {
		a.allowed = scope{allowed: a.allowed}.oncePlayed().allowed
	}
	name := "s" + strings.Repeat("s", len(a.names))
	var args []string
	for i := range len(w.params) + w.repeats*a.IntN(2) {
		switch param := w.param(i); {
		case param == aName:
			args = append(args, name)
		case param == aSet && w.gives != aTruth && a.IntN(3) == 0:
			args = append(args, "("+a.write(aSquare, depth-1)+" | none)")
		case param == aSet && slices.Contains([]string{"around", "attacked"}, w.name) && a.IntN(2) == 0:
			args = append(args, a.write(aSquare, depth-1))
		case w.name == "ranks" || w.name == "files":
			args = append(args, pickOf(a, "1", "2", "-1", "-2", "tally"))
		case param == aPiece && slices.Contains([]string{"==", "!=", "is", "pieces"}, w.name):
			args = append(args, "if(true, "+a.write(param, depth-1)+", none)") // as they refuse other(...)
		default:
			args = append(args, a.write(param, depth-1))
		}
		if i == 1 && w.params[0] == aName {
			a.names = append(slices.Clip(a.names), name)
		}
	}
	switch isOperator := w.name[0] < 'a' || w.name[0] > 'z'; {
	case len(args) == 0:
		return w.name
	case isOperator && len(args) == 1:
		return fmt.Sprintf("%s(%s)", w.name, args[0])
	case isOperator:
		return fmt.Sprintf("(%s %s %s)", args[0], w.name, args[1])
	}
	return fmt.Sprintf("%s(%s)", w.name, strings.Join(args, ", "))
}

// condition returns one that is often narrow in a way that the compiler looks for.
func (a *Author) condition() string {
	text := a.write(aTruth, 1+a.IntN(2))
	if a.allowed&usesTo == 0 && a.allowed&usesFrom != 0 && a.IntN(2) == 0 { // what the compiler can tell the squares of
		return pickOf(a, "any(around(from) & empty & ranks(3))", "on(step(from, 0, 1), enemies | pawns)", "at(step(from, 1, 0)) == none",
			"count(around(from) & friends) < 3", "!on(mirror(from), attacks(R, from) &^ occupied)", "on(c3, if(piece == N, enemies, empty))")
	}
	if a.allowed&usesTo == 0 {
		return text
	}
	if a.allowed&usesHere != 0 && a.allowed&usesCheck != 0 && a.IntN(3) == 0 {
		return pickOf(a, "givesCheck", "true", "capture")
	}
	narrow := pickOf(a, "true", "true", "capture", "!capture", "piece == N", "!is(piece, K, Q)", "on(to, b2-c3)", "on(from, ranks(2))",
		"(castling || longStep)", "(drop || piece == R)", "rank(to) > 3 + file(from) - file(to)", "count(friends) + count(odd) > 3")
	return narrow + " && " + text
}

func (a *Author) actions() (texts []string) {
	for range 1 + a.IntN(2) {
		texts = append(texts, a.write(anAction, 1+a.IntN(2)))
	}
	if a.allowed&usesHere != 0 && a.IntN(3) == 0 { // what the compiler may promise of
		texts[0] = pickOf(a, "flip(here &^ royals)", "become(here &^ royals, R)", "become(here, "+a.write(aPiece, 1)+")",
			"remove(here &^ royals)", "move(here, step(to, 0, 1))", "move(here, "+a.write(aSquare, 1)+")")
	}
	return texts
}

// Rule returns one of a few clauses.
func (a *Author) Rule() Rule {
	r := Rule{Name: "random", State: Memory}
	for range 1 + a.IntN(3) {
		r.Clauses = append(r.Clauses, a.clause(pickOf(a,
			slices.Concat(clauseSorts(), clauseSorts()[:3], clauseSorts()[5:6], clauseSorts()[5:6])...)))
	}
	return r
}

func (a *Author) clause(s clauseSort) Clause {
	a.allowed = s.allowed
	condition, few := a.condition(), func() string { return "around(b2) & " + a.write(aSet, 1) }
	switch s.field {
	case "Forbid":
		return Clause{Forbid: condition, StillChecks: a.IntN(4) == 0}
	case "Prefer":
		return Clause{Prefer: pickOf(a, condition, a.write(aNumber, 1))}
	case "Grant":
		cl := pickOf(a, Clause{Moves: piece.MustBetza(pickOf(a, "K", "QN"))}, Clause{As: a.write(pickOf(a, aPiece, aSet), 1)},
			Clause{As: pickOf(a, "around(from) & enemies", "at(step(from, 0, 1))")}, Clause{To: "attacks(Q, mirror(from), from) &^ friends"},
			Clause{To: pickOf(a, "attacks(piece, home(piece, from), from) & enemies", "if(check, attacks(N, from) & empty, attacks(R, mirror(from)))")},
			Clause{To: few(), TakesOwn: a.IntN(2) == 0})
		cl.Grant, cl.Instead = condition, a.IntN(2) == 0
		return cl
	case "Offer":
		cl := Clause{Offer: condition, Name: "offer", Symbol: pickOf(a, "X", "Y"), From: pickOf(a, "", "b2-c3 & friends"), To: few()}
		a.allowed = a.allowed&^usesOwnCheck | usesTo
		cl.Do = a.actions()
		return cl
	case "Take":
		return Clause{Take: "around(to) & enemies & " + a.write(aSet, 1) + pickOf(a, "", " &^ royals", " &^ royals")}
	case "After":
		cl := pickOf(a, Clause{}, Clause{}, Clause{}, Clause{Choose: few(), Optional: a.IntN(2) == 0}, Clause{Onward: few()})
		cl.After, cl.Do = condition, a.actions()
		if cl.Choose != "" {
			cl.Do = append(cl.Do, "set(spot, chosen)")
		}
		return cl
	case "AfterTurn":
		return Clause{AfterTurn: condition, Do: a.actions()}
	case "Again":
		return Clause{Again: "capture && " + condition}
	case "Check":
		return Clause{Check: "rank(from) > 1 && " + condition}
	case "Safe":
		return Clause{Safe: condition}
	case "Score":
		return Clause{Score: a.write(aNumber, 2)}
	}
	condition = "any(friends & ranks(4)) && " + condition
	return pickOf(a, Clause{Win: condition}, Clause{Lose: condition}, Clause{Draw: condition})
}
