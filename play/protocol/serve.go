// Package protocol speaks UCI and CECP version 2: as an engine, with [Serve], and to one, with a
// [Client]. As an engine it also speaks USI and UCCI. docs/engine.md lists the commands and options.
package protocol

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

// maxLineBytes is the longest line that is read, in either role.
const maxLineBytes = 1 << 20

const byteOrderMark = "\uFEFF"

// The protocols, by name. USI and UCCI are the offspring of UCI for shogi and xiangqi.
const (
	nameUCI  = "uci"
	nameUSI  = "usi"
	nameUCCI = "ucci"
	nameCECP = "cecp"
)

// ServeOptions adjust [Serve]. A nil pointer means the defaults.
type ServeOptions struct {
	// Name is the engine's. The default is "fairy".
	Name string
	// Games are the variants that it offers. Nil is the catalog.
	Games *shelf.Shelf
	// Variant is what it plays until it is told another. The default is chess, or under USI
	// shogi, and under UCCI xiangqi.
	Variant *variant.Variant
	// Network, unless nil, is its trained evaluation until the option EvalFile names another.
	Network *engine.Network
}

// A dialect is an engine's side of a protocol.
type dialect interface {
	// obey carries out a command while no search is running.
	obey(command, rest string)
	// interrupt is offered each command during a search. One that it declines waits its turn.
	interrupt(command, rest string) (handled bool)
	// conclude acts on the result of a search that was not abandoned.
	conclude(found outcome)
}

// Serve is an engine: it obeys commands until "quit" or the end of the input, where it first
// finishes a search that has a limit. The first command chooses the protocol: "xboard", "usi" or
// "ucci", and otherwise it is UCI.
//
// It returns an error only for input, output or the context. It may leave a goroutine reading in.
func Serve(ctx context.Context, in io.Reader, out io.Writer, opts *ServeOptions) error {
	ctx, cancel := context.WithCancel(ctx)
	s := newSession(ctx, out, cmp.Or(opts, new(ServeOptions)))
	defer func() {
		cancel()
		s.abandon()
	}()
	lines, failure := readLines(ctx, in)
	for !s.quitting && s.failure() == nil && (lines != nil || s.search != nil) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case found := <-s.finished():
			s.finish(found)
		case line, ok := <-lines:
			if ok {
				s.receive(line)
			} else {
				lines = nil // the input has ended
			}
		}
		s.catchUp()
		if lines == nil && s.search != nil && s.search.endless {
			s.search.stop()
		}
	}
	if lines == nil {
		return cmp.Or(s.failure(), *failure)
	}
	return s.failure()
}

// readLines sends the lines of r. Once the channel is closed, the error says why, or is nil at the end of r.
func readLines(ctx context.Context, r io.Reader) (<-chan string, *error) {
	lines, failure := make(chan string), new(error)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(r)
		scanner.Buffer(nil, maxLineBytes)
		for scanner.Scan() {
			select {
			case lines <- strings.TrimSpace(strings.TrimPrefix(scanner.Text(), byteOrderMark)):
			case <-ctx.Done():
				return
			}
		}
		if err := scanner.Err(); err != nil {
			*failure = fmt.Errorf("reading a line of up to %d bytes: %w", maxLineBytes, err)
		}
	}()
	return lines, failure
}

// cutWord returns a line's first word, and the rest.
func cutWord(line string) (word, rest string) {
	if i := strings.IndexAny(line, " \t"); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}

// receive takes a line of input. Unless a running search deals with it, it waits for catchUp.
func (s *session) receive(line string) {
	if line == "" {
		return
	}
	command, rest := cutWord(line)
	if s.dialect == nil {
		s.chooseDialect(command)
	}
	if s.search != nil {
		handled := s.dialect.interrupt(command, rest)
		if handled {
			return
		}
	}
	s.waiting = append(s.waiting, line)
}

// chooseDialect goes by the first command.
func (s *session) chooseDialect(command string) {
	switch command {
	case "xboard", "protover":
		s.dialect = &cecp{session: s}
		s.open("chess")
	case nameUSI:
		s.dialect = &uci{session: s, speaks: nameUSI}
		s.open("shogi")
	case nameUCCI:
		s.dialect = &uci{session: s, speaks: nameUCCI}
		s.open("xiangqi")
	default:
		s.dialect = &uci{session: s, speaks: nameUCI}
		s.open("chess")
	}
}

// catchUp obeys the commands that have waited, until one starts a search. The rest may interrupt that.
func (s *session) catchUp() {
	for len(s.waiting) > 0 && !s.quitting {
		waiting := s.waiting
		s.waiting = nil
		for _, line := range waiting {
			if s.search != nil {
				s.receive(line)
			} else if !s.quitting {
				s.dialect.obey(cutWord(line))
			}
		}
		if s.search != nil {
			return
		}
	}
}
