// Package printable keeps text from elsewhere from acting on a terminal or
// breaking a document.
package printable

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns text with each character that is not for showing, line breaks and
// changes of writing direction included, replaced by its Go escape.
func Line(text string) string {
	var line strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) {
			line.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			line.WriteRune(r)
		}
	}
	return line.String()
}

// Wrap returns text as by [Line], broken between words into lines of up to 100 columns that
// begin with an indent. For no words it returns "".
func Wrap(text, indent string) string {
	const width = 100
	var b strings.Builder
	column := 0
	for word := range strings.FieldsSeq(Line(text)) {
		switch size := utf8.RuneCountInString(word); {
		case column == 0:
			b.WriteString(indent)
			column = len(indent) + size
		case column+1+size > width:
			b.WriteString("\n" + indent)
			column = len(indent) + size
		default:
			b.WriteString(" ")
			column += 1 + size
		}
		b.WriteString(word)
	}
	return b.String() + strings.Repeat("\n", min(column, 1))
}
