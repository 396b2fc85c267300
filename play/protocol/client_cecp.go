package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

type cecpDriver struct {
	features map[string]string
	variant  string
	pings    int
}

func (d *cecpDriver) greet(ctx context.Context, c *Client) error {
	p, feature := c.process, regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S+))`)
	d.features = map[string]string{"variants": "normal"}
	p.send("xboard\nprotover 2")
	err := p.await(ctx, func(_, rest string) bool {
		for _, match := range feature.FindAllStringSubmatch(rest, -1) {
			d.features[match[1]] = match[2] + match[3]
			p.send("accepted %s", match[1])
		}
		return d.features["done"] == "1"
	})
	if err != nil {
		return err
	}
	if c.name, d.variant = d.features["myname"], nameAmong(strings.Split(d.features["variants"], ","), c.v); d.variant == "" {
		return errors.New("it does not offer that variant")
	}
	if d.features["memory"] == "1" {
		p.send("memory %d", engine.DefaultTableBytes>>20)
	}
	for _, name := range slices.Sorted(maps.Keys(c.options.Options)) {
		p.send("option %s=%s", name, c.options.Options[name])
	}
	return d.sync(ctx, p)
}

// sync waits until the engine has obeyed all that it was sent, if it can tell.
func (d *cecpDriver) sync(ctx context.Context, p *process) error {
	if d.features["ping"] != "1" {
		return nil
	}
	d.pings++
	p.send("ping %d", d.pings)
	var refusal error
	err := p.await(ctx, func(word, rest string) bool {
		if word == "Illegal" {
			refusal = fmt.Errorf("the engine refuses a legal move: %.60q", rest)
		}
		return word == "pong" && rest == fmt.Sprint(d.pings)
	})
	return cmp.Or(err, refusal)
}

func (d *cecpDriver) begin(p *process, start *variant.Position, limits engine.Limits) {
	p.send("new")
	if d.variant != "normal" {
		p.send("variant %s", d.variant)
	}
	p.send("force\neasy\nnopost")
	if limits.Depth > 0 {
		p.send("sd %d", limits.Depth)
	}
	if clock := clockFor(limits); clock > 0 {
		seconds := int(max(clock/time.Second, 1))
		p.send("level %d %d:%02d %v", limits.MovesToGo, seconds/60, seconds%60, limits.Increment.Seconds())
	} else if limits.Time > 0 {
		p.send("st %d", limits.Time/time.Second)
	}
	switch {
	case start.FEN() == start.Variant().Start().FEN() && d.variant != "courier": // which XBoard sets up without the opening moves
	case d.features["setboard"] == "1":
		p.send("setboard %s", start.FEN())
	default:
		edit(p, start)
	}
}

// clockFor returns the time to put on the engine's clock. As st counts whole seconds, any other
// time for a move becomes a clock with enough for the moves that engines usually plan for.
func clockFor(limits engine.Limits) time.Duration {
	const movesPlanned = 35
	if limits.Time%time.Second != 0 {
		return movesPlanned * limits.Time
	}
	return limits.Clock
}

// edit sets a position up in the old way.
func edit(p *process, start *variant.Position) {
	if start.Turn() == board.Black {
		p.send("black\nforce")
	}
	p.send("edit\n#")
	for _, side := range []board.Color{board.White, board.Black} {
		for s, pc := range start.Pieces() {
			if pc.Color() == side {
				p.send("%s%s", pc.Symbol(), renumber(start.Variant(), s.String(), -1))
			}
		}
		p.send("%c", "c."[side])
	}
}

func (d *cecpDriver) move(ctx context.Context, p *process, g *variant.Game, known int, limits engine.Limits) (m variant.Move, err error) {
	if limits.Nodes > 0 {
		return m, errors.New("CECP cannot limit the nodes")
	}
	if known > 0 && keptTurn(g.PositionWithHistory(), len(g.History())-known) {
		known = -1 // the engine may have gone on with its turn before it was stopped
	}
	if known < 0 {
		d.begin(p, g.Start(), limits)
	}
	for _, text := range spell(g.Start(), g.History(), d.spell)[max(known, 0):] {
		p.send("%s", text)
	}
	if clock := clockFor(limits); clock > 0 {
		p.send("time %d\notim %[1]d", max(clock.Milliseconds()/10, 1))
	}
	if err := d.sync(ctx, p); err != nil {
		return m, err
	}
	p.send("go")
	var word, text string
	if err := p.await(ctx, func(w, rest string) bool { word, text = w, rest; return w == "move" || w == "resign" }); err != nil {
		return m, err
	}
	if p.send("force"); word == "resign" {
		return m, ErrResigned
	}
	if m, err = parseCECP(g.Position(), text); m == variant.NullMove() {
		err = errors.New("the game has no pass")
	}
	return m, illegal(text, err)
}

// keptTurn reports whether the side that moved before the last few moves of p was to move again.
func keptTurn(p *variant.Position, moves int) bool {
	for range moves {
		_ = p.Undo() // there is a move to undo
	}
	return p.LastMover() == p.Turn()
}

func (d *cecpDriver) spell(p *variant.Position, m variant.Move) string {
	text := cecpMove(p, m)
	if d.features["san"] == "1" {
		text, _ = notation.SAN(p, m) // the move is legal
	}
	if d.features["usermove"] == "1" {
		return "usermove " + text
	}
	return text
}
