package pgn

import "strings"

// glyph returns the NAG for a sign of annotation, or 0. A sign that does not say whom
// it favours has White's number, as is the custom.
func glyph(sign string) int {
	switch sign {
	case "!":
		return 1
	case "?":
		return 2
	case "!!", "‼":
		return 3
	case "??", "⁇":
		return 4
	case "!?", "⁉":
		return 5
	case "?!", "⁈":
		return 6
	case "□", "◻", "☐":
		return 7
	case "=":
		return 10
	case "∞", "~":
		return 13
	case "+=", "+/=", "⩲":
		return 14
	case "=+", "=/+", "⩱":
		return 15
	case "+/-", "+/−", "+/–", "±":
		return 16
	case "-/+", "−/+", "–/+", "∓":
		return 17
	case "+-", "+−", "+–":
		return 18
	case "-+", "−+", "–+":
		return 19
	case "+--", "++--":
		return 20
	case "--+", "--++":
		return 21
	case "⨀", "⊙", "ʘ", "☉": // zugzwang
		return 22
	case "○", "◯": // space
		return 26
	case "⟳", "↻", "↑↑": // development
		return 32
	case "↑": // initiative
		return 36
	case "→": // attack
		return 40
	case "=∞", "=/∞", "∞=", "∞/=", "⯹", "©": // compensation
		return 44
	case "⇆", "⇄", "⇔": // counterplay
		return 132
	case "⊕", "⨁": // time trouble
		return 138
	case "∆", "Δ", "△": // with the idea
		return 140
	case "∇", "▽": // aimed against
		return 141
	case "⌓", "≥": // better is
		return 142
	case "≤": // worse is
		return 143
	case "RR": // an editor's note
		return 145
	case "N", "TN": // a novelty
		return 146
	case "⟺", "↔": // file
		return 239
	case "⇗", "↗": // diagonal
		return 240
	case "⊞": // centre
		return 241
	case "⟫", "≫": // king's side
		return 242
	case "⟪", "≪": // queen's side
		return 243
	case "✕": // weak point
		return 244
	case "⊥": // ending
		return 245
	}
	return 0
}

// longestSign is the most bytes in a sign of annotation.
const longestSign = 6

// precedesMove reports whether a NAG's sign is printed before the move that it is about.
func precedesMove(nag int) bool { return 140 <= nag && nag <= 143 }

// cutSign returns the NAG of the sign that text begins with, or 0, and what follows it.
func cutSign(text string) (nag int, rest string) {
	for n := min(len(text), longestSign); n > 0; n-- {
		if nag := glyph(text[:n]); nag > 0 {
			return nag, strings.TrimLeft(text[n:], styleSelectors)
		}
	}
	return 0, text
}

// styleSelectors may follow a sign that is also an emoji.
const styleSelectors = "\uFE0E\uFE0F"

// isSigns reports whether a word is made of signs alone.
func isSigns(word string) bool {
	for nag := 1; nag > 0 && word != ""; {
		nag, word = cutSign(word)
	}
	return word == ""
}

// cutSigns returns a move without the signs of annotation at its end. It leaves those
// that may be a part of the move: letters, = and ~.
func cutSigns(move string) string {
	for n := longestSign; n > 0; n-- {
		trimmed := strings.TrimRight(move, styleSelectors)
		if sign := trimmed[max(0, len(trimmed)-n):]; len(sign) < len(trimmed) && strings.Trim(sign, "=~RTN") != "" && glyph(sign) > 0 {
			move, n = trimmed[:len(trimmed)-len(sign)], longestSign+1
		}
	}
	return move
}

// cutNovelty returns a move without a novelty's sign that touches it.
func cutNovelty(move string) (string, bool) {
	for _, sign := range []string{"TN", "N", "(N)"} {
		if bare, ok := strings.CutSuffix(move, sign); ok && bare != "" && !strings.HasSuffix(bare, "=") {
			return cutSigns(bare), true
		}
	}
	return move, false
}
