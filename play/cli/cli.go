// Package cli is the fairy command, for any program to have with its own games and rules:
//
//	func main() {
//		var games shelf.Shelf
//		games.AddRule("gorgon", Gorgon{})
//		games.Add(gorgonChess())
//		cli.Main(&games)
//	}
//
// Results go to standard output and all else to standard error. The exit status is 1 for bad
// input and 2 for bad usage. docs/command.md describes the commands.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/fairy/fairy/internal/names"
	"github.com/fairy/fairy/variant/shelf"
)

// The exit statuses.
const (
	statusOK       = 0
	statusBadInput = 1
	statusBadUsage = 2
)

// A Command is the fairy command with its surroundings.
type Command struct {
	// Name is what messages call it. The default is "fairy".
	Name string
	// Games are those that it knows without -load, which does not change them. Nil is the catalog.
	Games *shelf.Shelf
	// Stdin may be nil for no input, and Stdout and Stderr to discard the output. If Stderr is a
	// terminal, a line on it shows how far long work has got.
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	ownsProcess bool // it may tune the collector, and catch signals
}

// A subcommand is a row of the usage message.
type subcommand struct {
	name, synopsis string
	purpose        string
	run            func(*call) error
	searches       bool // it keeps an engine's large tables
}

func subcommands() []subcommand {
	return []subcommand{
		{
			"variants", "",
			"Lists the games.", (*call).variants, false,
		},
		{
			"show", "[-variant V] [-fen F] [-json|-svg] [MOVE...]",
			"Shows a position after any moves, with its status and its legal moves.", (*call).show, false,
		},
		{
			"perft", "[-variant V] [-fen F] [-threads N] [-divide] DEPTH",
			"Counts the lines of play of a length.", (*call).perft, false,
		},
		{
			"pgn", "[-variant V] [-final] [-anyway] [FILE...]",
			"Reads games, checks them, and writes them out tidily.", (*call).pgn, false,
		},
		{
			"spec", "[-variant V | -schema]",
			"Prints a game as a JSON file to start from.", (*call).spec, false,
		},
		{
			"check", "[-variant V] [-games N] [-seed S]",
			"Compiles games, and tries the laws of the library on random play.", (*call).check, false,
		},
		{
			"speed", "[-variant V]",
			"Measures how fast a game is, and says what slows it.", (*call).speed, false,
		},
		{
			"rules", "[-variant V] [-html|-markdown]",
			"Prints the rules of a game for a player.", (*call).rules, false,
		},
		{
			"engine", "[-variant V]",
			"Runs as an engine for an interface that speaks UCI, CECP, USI or UCCI.", (*call).engine, true,
		},
		{
			"analyze", "[-variant V] [-fen F] [-depth|-nodes|-time N] [-lines N] [MOVE...]",
			"Searches a position for its best moves.", (*call).analyze, true,
		},
		{
			"match", "[-variant V] [-games N] [-time T|-nodes N|-clock C] ENGINE ENGINE",
			"Referees two engines. Each is self, random or a command, with settings after commas.", (*call).match, true,
		},
		{
			"playtest", "[-variant V] [-games N] [-pgn FILE] [-against W] [-json|-html] [-from FILE...]",
			"Reports whether a game is fair and decisive, and uses its ideas.", (*call).playtest, true,
		},
		{
			"train", "[-variant V] [-time T] [-seed S] -out FILE [-from FILE...]",
			"Learns an evaluation by self-play, for the other commands to take with -net.", (*call).train, true,
		},
		{
			"solve", "[-variant V] [-fen F] [-variations] [-tries] [-set] [-json] STIPULATION",
			"Finds every solution of a problem, such as '#3', 'h#2.5', 's#2', 'h=2' or 'ser-h#8'.", (*call).solve, true,
		},
		{
			"endgame", "[-variant V] [-json] MEN",
			"Works out every position of an ending, such as KBNvK.", (*call).endgame, true,
		},
		{
			"play", "[-variant V] [-addr HOST:PORT] [-open=false]",
			"Serves a board and a workshop to a browser.", (*call).play, true,
		},
		{
			"publish", "[-variant V] [-report FILE] DIR",
			"Writes that site as plain files, for any static host.", (*call).publish, false,
		},
	}
}

func (c *Command) usage() string {
	text := "usage:\n"
	for _, sub := range subcommands() {
		text += strings.TrimRight(fmt.Sprintf("  %s %s %s", c.Name, sub.name, sub.synopsis), " ") + "\n"
	}
	text += "Each takes -load FILE, for the games of a JSON or ini file. "
	return text + fmt.Sprintf("Run \"%s help COMMAND\" for all its flags.\n", c.Name)
}

var (
	errUsage       = errors.New("bad usage")
	errInterrupted = errors.New("interrupted")
	errReported    = errors.New("already reported")
)

// A call is one run of a command.
type call struct {
	*Command
	ctx        context.Context
	sub        subcommand
	args       []string
	flags      *flag.FlagSet
	out        *bufio.Writer
	console    *console
	games      *shelf.Shelf
	loaded     []*shelf.Game   // by -load, with any that are refused
	files      []string        // that -load names
	takesMoves bool            // the arguments are moves
	namesGames bool            // the input says which variant is meant, so several may be loaded
	warned     map[string]bool // the warnings that have been shown
}

// Run runs a command line, without the program's name, and returns the exit status.
func (c Command) Run(ctx context.Context, args ...string) int {
	c.Name = cmp.Or(c.Name, "fairy")
	c.Stdin = cmp.Or(c.Stdin, io.Reader(strings.NewReader("")))
	c.Stdout = cmp.Or(c.Stdout, io.Discard)
	return c.run(ctx, args, &console{w: cmp.Or(c.Stderr, io.Discard), terminal: isTerminal(c.Stderr)})
}

func (c *Command) run(ctx context.Context, args []string, console *console) int {
	if len(args) == 0 {
		console.printf("%s", c.usage())
		return statusBadUsage
	}
	one := &call{
		Command: c, ctx: ctx, args: args[1:], flags: flag.NewFlagSet(c.Name+" "+args[0], flag.ContinueOnError),
		out: bufio.NewWriter(c.Stdout), console: console, games: cmp.Or(c.Games, new(shelf.Shelf)).Clone(), warned: map[string]bool{},
	}
	err := one.dispatch(args[0])
	err = cmp.Or(err, one.out.Flush())
	console.clear()
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return statusOK
	case errors.Is(err, errUsage):
		one.complain(err)
		console.printf("%s", c.usage())
		return statusBadUsage
	case !errors.Is(err, errReported):
		one.complain(err)
	}
	return statusBadInput
}

func (c *call) dispatch(name string) error {
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, name) {
		if len(c.args) == 0 || c.args[0] == "help" || strings.HasPrefix(c.args[0], "-") {
			c.console.printf("%s", c.usage())
			return nil
		}
		name, c.args = c.args[0], []string{"-h"}
	}
	var known []string
	for _, sub := range subcommands() {
		known = append(known, sub.name)
		if sub.name == name {
			c.sub = sub
			if c.ownsProcess && !sub.searches {
				debug.SetGCPercent(400)         // little is live at a time, so the default would collect all the while
				debug.SetMemoryLimit(800 << 20) // but the largest game may keep most of this live
			}
			return sub.run(c)
		}
	}
	return fmt.Errorf("%w: there is no command %q%s", errUsage, name, names.Hint(name, known))
}

// catchSignals makes an interrupt end the call's context, so that it can tidy up. A second kills.
func (c *call) catchSignals() (stop func()) {
	if !c.ownsProcess {
		return func() {}
	}
	const hangUp = syscall.Signal(1) // which not every platform has a name for
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // as by nohup
		signals = append(signals, hangUp)
	}
	c.ctx, stop = signal.NotifyContext(c.ctx, signals...)
	context.AfterFunc(c.ctx, stop)
	return stop
}

// printf writes a result. An error shows when the output is flushed.
func (c *call) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

// complain reports an error. One that begins with its place in a file needs no other prefix.
func (c *call) complain(err error) {
	if faults := shelf.Faults(err); len(faults) > 0 && strings.HasPrefix(err.Error(), faults[0].Error()) {
		for _, f := range faults {
			c.console.println(f.Error())
		}
		return
	}
	for line := range strings.SplitSeq(c.Name+": "+err.Error(), "\n") {
		c.console.println(strings.TrimPrefix(line, "\t"))
	}
}
