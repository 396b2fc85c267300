package specfile

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A node is a JSON value, as it was read or is to be written.
type node struct {
	kind  byte // '{', '[', '"', or 0 for a number, true, false or null
	text  string
	items []node // of an array or object
	key   string // of a member of an object

	offset, keyOffset int // in the file
}

// str returns the value of a string.
func (n node) str() (s string) {
	_ = json.Unmarshal([]byte(n.text), &s) // anything else is ""
	return s
}

func (n node) isNull() bool { return n.text == "null" }

// take removes the member with a key, in any case, and returns it.
func (n *node) take(key string) (node, bool) {
	i := slices.IndexFunc(n.items, func(member node) bool { return strings.EqualFold(member.key, key) })
	if i < 0 {
		return node{}, false
	}
	member := n.items[i]
	n.items = slices.Delete(slices.Clone(n.items), i, i+1)
	return member, true
}

// child returns the item that has an index, or the member that has a key.
func (n node) child(step string) (node, bool) {
	if i, err := strconv.Atoi(step); err == nil && n.kind == '[' && i >= 0 && i < len(n.items) {
		return n.items[i], true
	}
	return n.take(step)
}

// offsetInString returns where in the file a byte of a string's value is.
func (n node) offsetInString(index int) int {
	at := 1 // past the quote
	for index > 0 && at < len(n.text)-1 {
		size := 1
		switch {
		case strings.HasPrefix(n.text[at:], `\u`):
			size = len(`\u0000`)
			index -= len(node{text: `"` + n.text[at:at+size] + `"`}.str()) - 1
		case n.text[at] == '\\':
			size = len(`\n`)
		}
		at, index = at+size, index-1
	}
	return n.offset + at
}

// leniencies match a comment, and a comma that ends a list. Each also matches a string, so as
// not to look inside one.
var leniencies = sync.OnceValue(func() []*regexp.Regexp {
	const quoted = `"(?:[^"\\\n]|\\.)*"?|`
	return []*regexp.Regexp{regexp.MustCompile(quoted + `//.*|/\*(?s:.*?)(?:\*/|$)|\x{A0}`), regexp.MustCompile(quoted + `,\s*[}\]]`)}
})

// strict returns text with blanks for what people write, and JSON does not allow.
func strict(text string) string {
	for _, pattern := range leniencies() {
		text = pattern.ReplaceAllStringFunc(text, func(match string) string {
			switch {
			case match[0] == '"', strings.HasPrefix(match, "/*") && !strings.HasSuffix(match[2:], "*/"):
				return match
			case match[0] == ',':
				return " " + match[1:]
			}
			return strings.Repeat(" ", len(match))
		})
	}
	return text
}

// parse returns the one value that the file holds.
func (s *source) parse() (root node, ok bool) {
	text := strict(s.text)
	for offset, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[offset:], "\uFFFD") {
			s.fail(offset, "the text is not UTF-8; save it as that")
			return root, false
		}
	}
	var bad *json.SyntaxError
	if errors.As(json.Unmarshal([]byte(text), new(json.RawMessage)), &bad) {
		offset := max(int(bad.Offset)-1, 0)
		r, _ := utf8.DecodeRuneInString(text[offset:])
		switch body := strings.TrimSpace(text); {
		case strings.ContainsRune("“”„‘’'", r):
			s.fail(offset, `JSON needs straight double quotes, not %c`, r)
		case strings.HasPrefix(body, `"`) && r == ':':
			s.fail(strings.Index(text, body), "the opening brace is missing: a game is in { }")
		case strings.ContainsRune(`"{[`, r) && !mayGoOn(text[:offset+1]) && mayGoOn(text[:offset]+","+string(r)):
			s.fail(offset, "a comma is missing before this")
		default:
			s.fail(offset, "%w", bad)
		}
		return root, false
	}
	p := parser{s, text, json.NewDecoder(strings.NewReader(text))}
	p.tokens.UseNumber()
	return p.value(), true
}

// mayGoOn reports whether text is the start of some JSON.
func mayGoOn(text string) bool {
	return errors.Is(json.NewDecoder(strings.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

// A parser makes a tree of text that is known to be JSON.
type parser struct {
	source *source
	text   string
	tokens *json.Decoder
}

// next returns a token, and where it starts.
func (p parser) next() (json.Token, int) {
	offset := len(p.text) - len(strings.TrimLeft(p.text[p.tokens.InputOffset():], " \t\n,:"))
	token, _ := p.tokens.Token() // the text is valid
	return token, offset
}

func (p parser) value() node {
	_, offset := p.next()
	n := node{offset: offset}
	if first := p.text[offset]; first == '{' || first == '[' || first == '"' {
		n.kind = first
	}
	if n.kind == '{' || n.kind == '[' {
		n.items = p.items(n.kind == '{')
	}
	n.text = p.text[offset:p.tokens.InputOffset()]
	return n
}

func (p parser) items(keyed bool) (items []node) {
	seen := map[string]bool{}
	for p.tokens.More() {
		key, offset := "", 0
		if keyed {
			var token json.Token
			token, offset = p.next()
			key, _ = token.(string)
			if seen[key] {
				p.source.fail(offset, "the key %.40q is given twice", key)
			}
			seen[key] = true
		}
		item := p.value()
		item.key, item.keyOffset = key, offset
		items = append(items, item)
	}
	p.next()
	return items
}
