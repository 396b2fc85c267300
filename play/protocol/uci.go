package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fairy/fairy/internal/names"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

// uci is the Universal Chess Interface.
type uci struct {
	*session
	shuffled  bool
	pondering *engine.Limits // those of the search that ponderhit is to start
}

// uciCommand returns a line from its first command on, as what precedes one is to be ignored.
func uciCommand(word, rest string) (command, args string) {
	known := []string{"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"}
	for word != "" && !slices.Contains(known, word) {
		word, rest = cutWord(rest)
	}
	return word, rest
}

func (u *uci) obey(word, rest string) {
	var err error
	switch command, args := uciCommand(word, rest); command {
	case "uci":
		u.identify()
	case "isready":
		u.prepare()
		u.say("readyok")
	case "setoption":
		err = u.setOption(args)
	case "ucinewgame":
		u.engine.Reset()
	case "position":
		err = u.setPosition(args)
	case "go":
		u.think(strings.Fields(args))
	case "quit":
		u.quitting = true
	case "":
		err = fmt.Errorf("unknown command %.40q", word)
	}
	if err != nil {
		u.say("info string %v", err)
	}
}

func (u *uci) interrupt(word, rest string) bool {
	switch command, _ := uciCommand(word, rest); {
	case command == "isready" && (len(u.waiting) == 0 || u.search.endless):
		u.say("readyok")
		return true
	case command == "ponderhit" && u.pondering != nil:
		u.abandon()
		u.start(*u.pondering, false)
		u.pondering = nil
		return true
	case command == "stop" || command == "quit":
		u.hurry()
	}
	return false
}

func (u *uci) conclude(found outcome) {
	if u.pondering = nil; found.err != nil {
		u.say("info string %v", found.err)
		u.say("bestmove (none)")
		return
	}
	u.report(u.game.Position(), found.Result)
	moves := found.Lines[0].Moves
	u.say("bestmove %s", strings.Join(spell(u.game.Position(), moves[:min(len(moves), 2)], coordinates), " ponder "))
}

func (u *uci) identify() {
	u.say("id name %s", u.name)
	u.say("id author the fairy authors")
	u.say("option name Threads type spin default 1 min 1 max %d", engine.MaxThreads)
	u.say("option name Hash type spin default %d min 1 max %d", engine.DefaultTableBytes>>20, maxMegabytes)
	u.say("option name Clear Hash type button")
	u.say("option name Ponder type check default false")
	u.say("option name MultiPV type spin default 1 min 1 max %d", maxLines)
	u.say("option name Level type spin default 0 min 0 max %d", engine.MaxLevel)
	u.say("option name UCI_Chess960 type check default false")
	choices, current := "", "chess"
	for _, entry := range u.games.Entries() {
		if choices += " var " + entry.Name; names.Key(entry.Name) == names.Key(u.first.Name()) {
			current = entry.Name
		}
	}
	u.say("option name UCI_Variant type combo default %s%s var fischerandom", current, choices)
	u.say("option name VariantPath type string default <empty>")
	u.say("uciok")
}

func (u *uci) setOption(args string) (err error) {
	name, value, _ := strings.Cut(strings.TrimPrefix(args, "name")+" ", " value ")
	name, value = strings.ToLower(strings.Join(strings.Fields(name), " ")), strings.TrimSpace(value)
	switch name {
	case "clear hash":
		u.engine.Reset()
	case "ponder":
	case "uci_chess960":
		u.shuffled = strings.EqualFold(value, "true")
	case "uci_variant":
		u.first, err = u.games.Lookup(value)
		u.game = variant.NewGame(u.first)
	case "variantpath":
		for _, path := range filepath.SplitList(strings.TrimPrefix(value, "<empty>")) {
			_, loadErr := u.games.LoadFile(path)
			err = errors.Join(err, loadErr)
		}
	default:
		err = u.setNumber(name, value)
	}
	if err != nil {
		return fmt.Errorf("option %.40q: %w", name, err)
	}
	return nil
}

// setPosition leaves no game if anything is wrong, so that no other position is searched instead.
func (u *uci) setPosition(args string) (err error) {
	u.game = nil
	words, moves, v := strings.Fields(args), []string(nil), u.first
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	if v == nil {
		return errors.New("there is no game until UCI_Variant is set to one that is known")
	}
	if u.shuffled {
		if v, err = v.Shuffled(); err != nil {
			return err
		}
	}
	p := v.Start()
	if len(words) > 1 && words[0] == "fen" {
		p, err = notation.ParsePosition(v, strings.Join(words[1:], " "))
	} else if !slices.Equal(words, []string{"startpos"}) {
		err = errors.New("position takes startpos, or fen and a FEN")
	}
	g := variant.NewGameFrom(p)
	for i := 0; i < len(moves) && err == nil; i++ {
		m := variant.NullMove()
		if moves[i] != "0000" {
			m, err = notation.ParseMove(g.Position(), moves[i])
		}
		if err == nil {
			err = g.Replay(m)
		}
	}
	if err == nil {
		u.game = g
	}
	return err
}

func (u *uci) think(words []string) {
	if u.game.Variant() == nil {
		u.conclude(outcome{err: errors.New("there is no position, as the last one or its variant was refused")})
		return
	}
	p, side := u.game.Position(), "wb"[u.game.Turn():][:1]
	number := func(name string) int64 {
		if i := slices.Index(words, name); i >= 0 && i+1 < len(words) {
			n, _ := strconv.ParseInt(words[i+1], 10, 40) // anything else counts as the least
			return max(n, 1)
		}
		return 0
	}
	if depth := number("perft"); depth > 0 {
		u.perft(p, int(min(depth, variant.MaxPerftDepth)))
		return
	}
	const mostPlies = 1000
	limits := engine.Limits{
		Depth: int(min(cmp.Or(number("depth"), 2*number("mate")), mostPlies)), Nodes: number("nodes"), Time: time.Duration(number("movetime")) * time.Millisecond,
		Clock: time.Duration(number(side+"time")) * time.Millisecond, Increment: time.Duration(max(number(side+"inc")-1, 0)) * time.Millisecond,
		MovesToGo: int(min(number("movestogo"), mostPlies)), Progress: func(r engine.Result) { u.report(p, r) },
	}
	for i := slices.Index(words, "searchmoves") + 1; i > 0 && i < len(words); i++ {
		if m, err := notation.ParseCoordinates(p, words[i]); err == nil {
			limits.Moves = append(limits.Moves, m)
		}
	}
	endless := slices.Contains(words, "infinite") || limits.Depth == 0 && limits.Nodes == 0 && limits.Time == 0 && limits.Clock == 0
	if slices.Contains(words, "ponder") {
		later := limits
		u.pondering, endless = &later, true
	}
	if endless {
		limits.Time, limits.Clock = 0, 0
	}
	u.start(limits, endless)
}

func (u *uci) perft(p *variant.Position, depth int) {
	branches, _ := variant.Divide(u.ctx, p, depth, nil) // only the context can end it
	var nodes uint64
	for _, b := range branches {
		u.say("%s: %d", coordinates(p, b.Move), b.Nodes)
		nodes += b.Nodes
	}
	u.say("Nodes searched: %d", nodes)
}

func (u *uci) report(p *variant.Position, r engine.Result) {
	for i, line := range r.Lines {
		score := fmt.Sprint("cp ", int(line.Score))
		if line.Score.Mate() != 0 {
			score = fmt.Sprint("mate ", line.Score.Mate())
		}
		u.say("info depth %d multipv %d score %s nodes %d nps %.0f time %d pv %s", r.Depth, i+1, score, r.Nodes,
			float64(r.Nodes)/max(r.Elapsed.Seconds(), 1e-6), r.Elapsed.Milliseconds(), strings.Join(spell(p, line.Moves, coordinates), " "))
	}
}
