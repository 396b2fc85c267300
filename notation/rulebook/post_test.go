package rulebook_test

import (
	"html"
	"strings"
	"testing"

	"github.com/fairy/fairy/notation/rulebook"
	"github.com/fairy/fairy/transporter"
	"github.com/fairy/fairy/variant"
)

func TestAPostHasAllOfTheBookAndKeepsNamesAsText(t *testing.T) {
	spec := transporter.Chess().Spec()
	spec.Name, spec.Pieces[1].Name = "1. <script>[a](b)", "*Queen* & <i>"
	v := variant.MustCompile(spec)
	book, page, markdown := rulebook.New(v), rulebook.HTML(v), rulebook.Markdown(v)
	texts := append(append([]string{book.Title, book.Board}, book.Rules...), book.Endings...)
	for _, entry := range book.Pieces {
		texts = append(texts, entry.Name, entry.Text)
	}
	for _, text := range texts {
		if !strings.Contains(page, html.EscapeString(text)) || !strings.Contains(strings.ReplaceAll(markdown, `\`, ""), text) {
			t.Errorf("the page or the Markdown lacks %q", text)
		}
	}
	if strings.Contains(page, "<script") || strings.Contains(page, "<i>") || strings.Count(page, "<svg") != 1+len(book.Pieces) {
		t.Errorf("the page is\n%s", page)
	}
	for _, want := range []string{`# 1\. \<script\>\[a\](b)`, `### \*Queen\* \& \<i\> (Q)`} {
		if !strings.Contains(markdown, want+"\n") {
			t.Errorf("the Markdown lacks %s:\n%s", want, markdown)
		}
	}
}
