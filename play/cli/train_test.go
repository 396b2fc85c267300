package cli

import (
	"os"
	"strings"
	"testing"
)

func TestANetworkReachesEachCommandThatSearches(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bad.net", []byte("fairy network 1\n{}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const search = "\nposition startpos\ngo depth 1\n"
	for _, tt := range []struct {
		args, stdin string
		status      int
		says        string
	}{
		{"train -variant gardner -shard 1/2 -games 4 -nodes 20 -pgn part.pgn", "", 0, ""},
		{"train -variant gardner -time 50ms -nodes 20 -out g.net -from part.pgn", "", 0, "g.net"},
		{"train -variant gardner", "", 2, "-out FILE"},
		{"train -time 15 -out g.net", "", 2, "a unit"},
		{"train -time 1s -out g.net", "", 1, "trained on the rules of"},
		{"analyze -variant gardner -net g.net -depth 2", "", 0, ""},
		{"analyze -net g.net -depth 2", "", 1, "trained on the rules of"},
		{"analyze -net bad.net -depth 2", "", 1, "bad.net: the network is damaged"},
		{"playtest -variant gardner -net g.net -games 2 -nodes 20", "", 0, "network "},
		{"match -variant gardner -sprt 0,200 self,nodes=200,net=g.net random", "", 0, "Elo"},
		{"match -games 2 self,net=g.net random", "", 1, "trained on the rules of"},
		{"match -sprt 5,0 self random", "", 1, "Elo0 below Elo1"},
		{"engine", "uci\nsetoption name EvalFile value g.net\nsetoption name UCI_Variant value gardner" + search, 0, "info depth 1"},
		{"engine", "uci\nsetoption name EvalFile value g.net" + search, 0, "trained on the rules of"},
		{"engine", "uci\nsetoption name EvalFile value bad.net\n", 0, "damaged"},
	} {
		stdout, stderr, status := fairy(t, tt.stdin, strings.Fields(tt.args)...)
		if status != tt.status || !strings.Contains(stdout+stderr, tt.says) {
			t.Errorf("%s exits with %d, want %d and %q:\n%s%s", tt.args, status, tt.status, tt.says, stdout, stderr)
		}
	}
}
