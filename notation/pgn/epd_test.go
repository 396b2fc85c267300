package pgn_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fairy/fairy/notation/pgn"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/catalog"
	"github.com/fairy/fairy/variant/varianttest"
)

func TestEPD(t *testing.T) {
	const kings = "k7/8/8/8/8/8/1P6/7K"
	for _, tt := range []struct{ game, line, want string }{
		{"chess", kings + ` w - - bm b3 b4; id "a; \"b\"";noop;`, kings + ` w - - bm b3 b4; id "a; \"b\""; noop;`},
		{"chess", kings + " b - - fmvn 9; c0 x; hmvc 3", kings + ` b - - c0 "x"; hmvc 3; fmvn 9;`},
		{"chess", kings + " w - - 0 1 ;D1 5 ;D2 15", kings + " w - - D1 5; D2 15;"},
		{"3check", kings + " w - - 2+1 hmvc 4;", kings + " w - - 2+1 hmvc 4; fmvn 1;"},
		{"transporter", kings + " w - - t=a1,h8 hmvc 4; bm Ta2;", kings + " w - - t=a1,h8 bm Ta2; hmvc 4; fmvn 1;"},
		{"chess", kings + ` w - - id "open`, "is not closed"},
		{"chess", kings + " w - - bm b3; 7up;", `"7up" is not an opcode`},
		{"chess", kings + " w - - 0 1 hmvc 3;", "hmvc needs one number"},
		{"chess", "8 w - - bm e4;", "bad FEN"},
	} {
		v, _ := catalog.Lookup(tt.game)
		e, err := pgn.ParseEPD(v, tt.line)
		if err != nil {
			if !strings.Contains(err.Error(), tt.want) {
				t.Errorf("%s: %v", tt.line, err)
			}
		} else if text, err := e.MarshalText(); string(text) != tt.want {
			t.Errorf("%s is written %s, %v", tt.line, text, err)
		}
	}
}

func TestReadEPD(t *testing.T) {
	const file = "\uFEFF# tests\r\n\r\n6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8# O-O-O; pv Ra7 h6;\r\nnonsense\r\n"
	var got []variant.Move
	err := pgn.ReadEPD(strings.NewReader(file), chess, func(e pgn.EPD) error {
		best, err := e.Moves("bm")
		line, lineErr := e.Moves("pv")
		got = append(best, line...)
		return errors.Join(err, lineErr)
	})
	if fmt.Sprint(got) != "[a1a8 e1c1 a1a7 h7h6]" || !errors.Is(err, variant.ErrFEN) || !strings.HasPrefix(err.Error(), "4:1: ") {
		t.Errorf("got %v, %v", got, err)
	}
}

func FuzzParseEPD(f *testing.F) {
	f.Add(`k7/8/8/8/8/8/8/7K w - - hmvc 2; id "a\\"; bm Kh2 "";`)
	f.Fuzz(func(t *testing.T, line string) {
		e, err := pgn.ParseEPD(chess, line)
		text, unwritable := e.MarshalText()
		if err != nil || unwritable != nil {
			return
		}
		if again, err := pgn.ParseEPD(chess, string(text)); err != nil || !cmp.Equal(e, again, varianttest.CmpOptions()) {
			t.Errorf("%s is not read back: %v", text, err)
		}
	})
}
