package protocol_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/protocol"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
)

// TestMain makes the test's program an engine, if its arguments are "mock" and what to do on "go".
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "mock" {
		m.Run()
		return
	}
	if os.Args[2] == "play" {
		_ = protocol.Serve(context.Background(), os.Stdin, os.Stdout, nil)
		return
	}
	answers := map[string]string{"uci": "id name Mock\nuciok", "isready": "readyok", "protover": "feature done=1", "go": os.Args[2]}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch answer := answers[strings.Fields(lines.Text())[0]]; answer {
		case "crash":
			os.Exit(3)
		case "hang":
			time.Sleep(time.Hour)
		default:
			fmt.Println(answer)
		}
	}
}

func start(t *testing.T, behaviour, name string, opts protocol.ClientOptions) (*protocol.Client, *variant.Game) {
	t.Helper()
	v, _ := catalog.Lookup(name)
	client, err := protocol.Start(t.Context(), []string{os.Args[0], "mock", behaviour}, v, &opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client, variant.NewGame(v)
}

func TestClientAndServerPlayOn(t *testing.T) {
	for _, speaks := range []protocol.Protocol{protocol.UCI, protocol.CECP} {
		for _, name := range []string{"transporter", "xiangqi", "marseillais", "duck", "glinski", "minishogi"} {
			client, g := start(t, "play", name, protocol.ClientOptions{Protocol: speaks})
			for i := 0; i < 12 && !g.Outcome().Decided(); i++ {
				m, err := client.Move(t.Context(), g, engine.Limits{Depth: 1})
				if i%3 == 2 {
					m = g.LegalMoves()[0] // so that it must be told of the game again
				}
				if err = errors.Join(err, g.Play(m)); err != nil {
					t.Fatalf("%s by %s, after %v: %v", name, speaks, g.History(), err)
				}
			}
		}
	}
}

func TestClientReportsFaults(t *testing.T) {
	for _, tt := range []struct {
		speaks protocol.Protocol
		answer string
		want   error
	}{
		{protocol.UCI, "crash", protocol.ErrCrashed},
		{protocol.CECP, "crash", protocol.ErrCrashed},
		{protocol.UCI, "hang", protocol.ErrHung},
		{protocol.UCI, "bestmove e2e5", variant.ErrIllegalMove},
		{protocol.UCI, "bestmove 0000", variant.ErrIllegalMove},
		{protocol.CECP, "move @@@@", variant.ErrIllegalMove},
		{protocol.CECP, "resign", protocol.ErrResigned},
	} {
		client, g := start(t, tt.answer, "chess", protocol.ClientOptions{Protocol: tt.speaks, Patience: 2 * time.Second})
		if _, err := client.Move(t.Context(), g, engine.Limits{Time: time.Millisecond}); !errors.Is(err, tt.want) {
			t.Errorf("%s by %s gives %v, want %v", tt.answer, tt.speaks, err, tt.want)
		}
	}
}

func TestClientRefusesAVariantThatIsNotOffered(t *testing.T) {
	v, _ := catalog.Lookup("shogi")
	if _, err := protocol.Start(t.Context(), []string{os.Args[0], "mock", "crash"}, v, nil); err == nil || !strings.Contains(err.Error(), "does not offer") {
		t.Errorf("got %v", err)
	}
}
