package catalog

import (
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

func conditions() []game {
	return []game{
		{"andernach", "capturers change colour", "", condition("Andernach Chess", rule.Andernach{})},
		{"anticirce", "capturers go home", "", condition("Anticirce", rule.Anticirce{})},
		{"checkless", "only mate may check", "", condition("Checkless Chess", rule.Checkless{})},
		{"circe", "captured pieces go home", "", condition("Circe Chess", rule.Circe{})},
		{"grid", "every move crosses a line", "", condition("Grid Chess", rule.Grid{})},
		{"isardam", "pieces of one type may not attack each other", "", condition("Isardam", rule.Isardam{})},
		{"koeko", "every move ends next to a piece", "", condition("Koeko", rule.Koeko{})},
		{"madrasi", "pieces of one type paralyse each other", "", condition("Madrasi Chess", rule.Madrasi{})},
		{"patrol", "only defended pieces capture", "", condition("Patrol Chess", rule.Patrol{})},
		{"takeandmake", "a capturer goes on as its victim moves", "", condition("Take and Make", rule.TakeAndMake{})},
	}
}

// condition returns orthodox chess under one of the problemists' conditions.
func condition(name string, r variant.Rule) func() variant.Spec {
	return func() variant.Spec { return orthodox(name, r) }
}
