package protocol

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

type uciDriver struct{}

func (d *uciDriver) greet(ctx context.Context, c *Client) error {
	p := c.process
	offered, err := d.identify(ctx, c)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(c.options.Options)) {
		p.send("setoption name %s value %s", name, c.options.Options[name])
	}
	if len(c.options.Options) > 0 { // one such as VariantPath may have added games
		if offered, err = d.identify(ctx, c); err != nil {
			return err
		}
	}
	shuffled := c.v.Spec().Castling.Shuffled
	switch name := nameAmong(offered, c.v); {
	case name != "":
		p.send("setoption name UCI_Variant value %s", name)
	case nameAmong([]string{"chess", "chess960"}, c.v) == "":
		return errors.New("it does not offer that variant")
	}
	if shuffled {
		p.send("setoption name UCI_Chess960 value true")
	}
	return d.sync(ctx, p)
}

// identify returns the variants that the engine offers.
func (*uciDriver) identify(ctx context.Context, c *Client) (offered []string, err error) {
	c.process.send("uci")
	refused := false
	err = c.process.await(ctx, func(word, rest string) bool {
		if name, ok := strings.CutPrefix(rest, "name "); ok && word == "id" {
			c.name = name
		} else if strings.HasPrefix(rest, "name UCI_Variant ") {
			offered = strings.Split(rest, " var ")[1:]
		}
		refused = word == "Error" || word == "Illegal"
		return word == "uciok" || refused
	})
	if refused {
		err = errors.New("it does not speak that")
	}
	return offered, err
}

func (*uciDriver) sync(ctx context.Context, p *process) error {
	p.send("isready")
	return p.await(ctx, func(word, _ string) bool { return word == "readyok" })
}

func (d *uciDriver) move(ctx context.Context, p *process, g *variant.Game, known int, limits engine.Limits) (variant.Move, error) {
	if known < 0 {
		p.send("ucinewgame")
		if err := d.sync(ctx, p); err != nil {
			return variant.Move{}, err
		}
	}
	position := "fen " + g.Start().FEN()
	if moves := spell(g.Start(), g.History(), coordinates); len(moves) > 0 {
		position += " moves " + strings.Join(moves, " ")
	}
	p.send("position %s", position)
	command := "go"
	clock, increment := max(limits.Clock.Milliseconds(), min(int64(limits.Clock), 1)), limits.Increment.Milliseconds()
	for i, n := range []int64{int64(limits.Depth), limits.Nodes, limits.Time.Milliseconds(), clock, clock, increment, increment, int64(limits.MovesToGo)} {
		if n > 0 {
			command += fmt.Sprintf(" %s %d", []string{"depth", "nodes", "movetime", "wtime", "btime", "winc", "binc", "movestogo"}[i], n)
		}
	}
	p.send("%s", command)
	var text string
	if err := p.await(ctx, func(word, rest string) bool { text, _ = cutWord(rest); return word == "bestmove" }); err != nil {
		return variant.Move{}, err
	}
	m, err := notation.ParseMove(g.Position(), text)
	return m, illegal(text, err)
}
