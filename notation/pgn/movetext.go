package pgn

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/notation"
	"github.com/fairy/fairy/variant"
)

// movetext is the state of a gameReader among the moves.
type movetext struct {
	position *variant.Position
	lines    []*Line // the main line and the open variations
	early    []int   // NAGs that came before their line's first move

	// doubt is whether moves may have gone missing, before the game or inside a
	// comment that was not closed, so that the next move number must be right.
	doubt bool

	// These are kept even when nothing is built, to find the end of the game.
	depth  int
	opened place // of the outermost open variation
	plies  int   // in the main line
}

func (g *gameReader) readMovetext() {
	var last tokenKind
	for {
		t := g.peek()
		if g.beginsAnother(t) {
			g.endWithoutResult(t, last)
			return
		}
		if g.use(); g.isNextTitle(t) {
			g.skipLine()
			continue
		}
		switch last = t.kind; t.kind {
		case badToken:
			g.badToken(t)
		case numberToken:
			g.checkNumber(t)
		case moveToken:
			g.readMove(t)
		case commentToken:
			g.addComment(t.text)
			g.doubt = g.doubt || strings.Contains(t.text, "{")
		case nagToken:
			g.addNAG(t.number)
		case openToken:
			g.openVariation(t.place)
		case closeToken:
			g.closeVariation(t.place)
		case resultToken:
			// Some programs end each variation with a result too.
			if result, at := variant.Result(t.number), t.place; g.depth == 0 || endsOpenVariation(g.peek()) {
				g.endWithResult(result, at)
				return
			}
		}
	}
}

// beginsAnother reports whether t lies beyond a game that lacks its result: at the
// end, at a tag, or at a line that starts again from move 1.
func (g *gameReader) beginsAnother(t *token) bool {
	switch t.kind {
	case endToken, tagToken:
		return true
	case badTagToken:
		if t.breaks > 0 {
			return true
		}
		t.kind = badToken
	case numberToken:
		return t.number == 1 && t.dots < 2 && g.depth == 0 && t.breaks > 0 && g.plies > 0 && g.plies+t.breaks > 2
	}
	return false
}

// isNextTitle reports whether t begins a line of prose between moves and tags.
func (g *gameReader) isNextTitle(t *token) bool {
	return t.breaks > 1 && t.kind == moveToken && g.plies > 0 && g.depth == 0 && !looksLikeMove(t.text) && !isNull(t.text) && g.nextLine() == '['
}

// endsOpenVariation reports whether a result that t follows was the game's, though
// a variation is open.
func endsOpenVariation(t *token) bool {
	return t.kind == endToken || t.kind == tagToken || t.kind == badTagToken || t.breaks > 0 && t.kind == numberToken && t.number == 1
}

func (g *gameReader) checkNumber(t *token) {
	if !g.doubt || !g.replay || t.number == 0 {
		return
	}
	g.doubt = false
	if p := g.position; t.number != p.MoveNumber() || t.dots > 2 && p.Turn() == board.White {
		g.failf(t.place, ErrSyntax, "the number %d is out of place at %v's move %d; is a FEN tag or a comment's } missing?", t.number, p.Turn(), p.MoveNumber())
	}
}

func (g *gameReader) endWithResult(result variant.Result, at place) {
	if g.depth > 0 {
		g.failf(g.opened, ErrSyntax, "a variation is not closed")
	}
	g.terminated = true
	g.settleResult(result, at)
	for !g.pending {
		// Comments belong to this game until a blank line.
		if g.skipBlanks(1); !bytes.ContainsAny(g.ahead(1)[:min(1, len(g.ahead(1)))], "{;") {
			return
		}
		if t := g.peek(); t.kind == commentToken && g.use() {
			g.addComment(t.text)
		}
	}
}

func (g *gameReader) endWithoutResult(next *token, last tokenKind) {
	kind := ErrSyntax
	if next.kind == endToken {
		kind = ErrTruncated
	}
	if g.depth > 0 {
		g.failf(g.opened, kind, "a variation is not closed")
	}
	// People leave results out, so it takes more than that to show that input was
	// cut: a last move number, or a last game that is unlike the one before it.
	hasTags := len(g.record.Tags) > 0
	if next.kind == endToken && (last == numberToken || g.terminated && hasTags && (next.breaks == 0 || last == endToken)) {
		g.failf(next.place, ErrTruncated, "the game that begins on line %d has no result", g.start.line)
	}
	g.terminated = false
	g.settleResult(variant.Undecided, next.place)
}

func (g *gameReader) readMove(t *token) {
	if isMoveTail(t.text) {
		g.addSigns(strings.TrimLeft(t.text, "ep.+#()"))
		return
	}
	if g.depth == 0 {
		g.plies++
	}
	if !g.replay {
		return
	}
	text := t.text
	if bytes.HasPrefix(g.ahead(1), []byte("(")) {
		text += g.attachedBracket(text)
	}
	bare := text
	if !isDigit(text[len(text)-1]) {
		bare = cutSigns(text)
	}
	m, err := variant.NullMove(), error(nil)
	if !isNull(bare) {
		m, err = notation.ParseMove(g.position, bare)
	}
	if err == nil {
		err = play(g.position, m)
	}
	if err != nil {
		if g.atEnd() {
			err = fmt.Errorf("%w (%w)", err, ErrTruncated)
		}
		g.fail(t.place, err)
		return
	}
	line := g.lines[g.depth]
	line.Moves, g.early = append(line.Moves, Node{Move: m, NAGs: g.early}), nil
	g.addSigns(text[len(bare):])
}

// isMoveTail reports whether a word is the rest of the move before it, such as "e.p.".
func isMoveTail(word string) bool {
	if word[0] != 'e' && word[0] != '(' && word[0] != '+' && word[0] != '#' {
		return false
	}
	rest := strings.Trim(cutSigns(word), "()+#.")
	return rest == "" || rest == "ep" || rest == "e.p"
}

// addSigns adds the NAG for each sign of annotation in text.
func (g *gameReader) addSigns(text string) {
	for text != "" {
		n := min(len(text), longestSign)
		for n > 1 && glyph(text[:n]) == 0 {
			n--
		}
		if nag := glyph(text[:n]); nag > 0 {
			g.addNAG(nag)
		}
		text = text[n:]
	}
}

// attachedBracket consumes a bracket that touches a move and is a part of it: a
// promotion, "(ep)", or what a rule knows. Any other is a variation.
func (g *gameReader) attachedBracket(move string) string {
	text := g.lineAhead()
	end := bytes.IndexByte(text, ')') + 1
	inside := strings.Trim(string(text[:end]), "()")
	attached := len(inside) == 1 && 'A' <= inside[0] && inside[0] <= 'Z' || inside == "ep" || inside == "e.p."
	for spelling := range g.position.Variant().Spellings() {
		if !attached && spelling.Read != nil && end > 0 {
			_, attached = spelling.Read(g.position, move+string(text[:end]))
		}
	}
	if !attached {
		return ""
	}
	return string(g.take(len(text) - len(bytes.TrimLeft(text[end:], "+#!?"))))
}

// lastNode returns the last move of the line being read, or nil.
func (g *gameReader) lastNode() *Node {
	if moves := g.lines[g.depth].Moves; len(moves) > 0 {
		return &moves[len(moves)-1]
	}
	return nil
}

func (g *gameReader) addComment(text string) {
	if !g.replay {
		return
	}
	comments := &g.lines[g.depth].Comments
	if node := g.lastNode(); node != nil {
		if comments = &node.Comments; len(node.Variations) > 0 {
			comments = &node.Variations[len(node.Variations)-1].After
		}
	}
	if *comments == nil {
		if len(g.comments) == 0 {
			g.comments = make([]string, 64)
		}
		*comments, g.comments = g.comments[:0:1], g.comments[1:]
	}
	*comments = append(*comments, text)
}

func (g *gameReader) addNAG(nag int) {
	if !g.replay {
		return
	}
	if node := g.lastNode(); node != nil {
		node.NAGs = append(node.NAGs, nag)
	} else {
		g.early = append(g.early, nag)
	}
}

func (g *gameReader) openVariation(at place) {
	if g.depth == 0 {
		g.opened = at
	}
	if g.depth == MaxVariationDepth {
		g.failf(at, ErrTooLarge, "variations are nested deeper than the limit of %d", MaxVariationDepth)
	}
	if g.replay && g.lastNode() == nil {
		g.failf(at, ErrSyntax, "a variation must follow the move that it replaces")
	}
	if g.replay {
		node := g.lastNode()
		node.Variations = append(node.Variations, Line{})
		g.lines = append(g.lines, &node.Variations[len(node.Variations)-1])
		_ = g.position.Undo() // the line has a move
	}
	g.depth++
}

func (g *gameReader) closeVariation(at place) {
	if g.depth == 0 {
		g.failf(at, ErrSyntax, "a stray )")
		return
	}
	if g.depth--; !g.replay {
		return
	}
	for range g.lines[g.depth+1].Moves {
		_ = g.position.Undo() // each was played
	}
	g.lines, g.early = g.lines[:g.depth+1], nil
	g.position.PlayUnchecked(g.lastNode().Move)
}
