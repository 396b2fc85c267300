package specfile

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/fairy/fairy/internal/names"
	"github.com/fairy/fairy/variant"
)

// ruleNames returns the names in the table, in order.
func (o *Options) ruleNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o.Rules)), func(name string) bool { return o.Rules[name] == nil })
}

// changeRules applies each entry to the first of the base's rules that it means and that no entry has
// changed, or else adds it.
func (d *decoder) changeRules(g *Game, entries []node) {
	if len(entries) == 0 {
		return
	}
	rules, written := slices.Clone(g.spec.Rules), make([]node, len(g.spec.Rules)) // at offset 0 while inherited
	for _, entry := range entries {
		known := d.ruleOf(&entry)
		if known == nil {
			continue
		}
		i, remove, identity := 0, d.removes(&entry), identityOf(known, entry)
		for i < len(rules) && (written[i].offset > 0 || !sameKind(rules[i], known) || identityOf(rules[i], node{}) != identity) {
			i++
		}
		if i == len(rules) {
			rules, written = append(rules, known), append(written, node{})
			if remove {
				d.fail(entry.offset, "the base has no such rule to remove")
			}
		}
		rules[i], written[i] = d.configured(rules[i], entry), entry
		if remove {
			rules, written = slices.Delete(rules, i, i+1), slices.Delete(written, i, i+1)
		}
	}
	g.spec.Rules, g.rules = rules, written
}

// identityOf returns what tells a rule from others of its type, once an entry has changed it. For most it is "".
func identityOf(r variant.Rule, entry node) string {
	settings := settingsOf(r)
	for _, f := range fieldsOf(settings.Type()) {
		if f.identifies {
			given, _ := entry.take(f.key)
			return names.Fold(cmp.Or(given.str(), settings.FieldByIndex(f.index).String()))
		}
	}
	return ""
}

// ruleOf returns the rule that an entry names, or nil, and leaves the entry its settings.
func (d *decoder) ruleOf(entry *node) variant.Rule {
	name, named := entry.take("rule")
	switch {
	case entry.kind == '"':
		name, *entry = *entry, node{kind: '{', offset: entry.offset}
	case !named:
		d.fail(entry.offset, `a rule needs its name, under the key "rule"%s`, d.hintFor(*entry))
		return nil
	case name.kind != '"':
		d.want(name, "a rule's name")
		return nil
	}
	if r := d.Rules[name.str()]; r != nil {
		return r
	}
	known, key := d.ruleNames(), names.Key(name.str())
	if i := slices.IndexFunc(known, func(k string) bool { return names.Key(k) == key }); i >= 0 {
		return d.Rules[known[i]]
	}
	d.fail(name.offset, "unknown rule %.40q%s", name.str(),
		cmp.Or(names.Hint(name.str(), known), "; the rules are "+cmp.Or(strings.Join(known, ", "), "none")))
	return nil
}

// hintFor guesses the rule of an entry that names none, or returns "". It is one whose name is under another key, or
// else the one with the fewest settings that has all of the entry's.
func (d *decoder) hintFor(entry node) (hint string) {
	for _, key := range []string{"name", "type", "kind"} {
		rest := entry
		member, _ := rest.take(key)
		if r := d.Rules[member.str()]; r != nil && hasSettings(r, rest) {
			return fmt.Sprintf(`; did you mean "rule" in place of %q?`, key)
		}
	}
	fewest := 0
	for _, name := range d.ruleNames() {
		r := d.Rules[name]
		count, isReadyMade := len(fieldsOf(settingsOf(r).Type())), identityOf(r, node{}) != ""
		if len(entry.items) > 0 && !isReadyMade && hasSettings(r, entry) && (fewest == 0 || count < fewest) {
			hint, fewest = fmt.Sprintf(`; did you mean "rule": %q?`, name), count
		}
	}
	return hint
}

// hasSettings reports whether each of an entry's keys is a setting of a rule's.
func hasSettings(r variant.Rule, entry node) bool {
	fields := fieldsOf(settingsOf(r).Type())
	if len(entry.items) > len(fields) {
		return false
	}
	for _, f := range fields {
		entry.take(f.key)
	}
	return len(entry.items) == 0
}

// configured returns a copy of a rule with an entry's settings.
func (d *decoder) configured(r variant.Rule, entry node) variant.Rule {
	settings := copyOf(settingsOf(r))
	d.members(entry, settings, "rule", "remove")
	if settings.Type() != reflect.TypeOf(r) {
		settings = settings.Addr()
	}
	r, _ = settings.Interface().(variant.Rule) // it has the type that it had
	return r
}

// settingsOf returns a rule's value, or what it points to.
func settingsOf(r variant.Rule) reflect.Value {
	v := reflect.ValueOf(r)
	switch {
	case v.Kind() != reflect.Pointer:
		return v
	case v.IsNil():
		return reflect.Zero(v.Type().Elem())
	}
	return v.Elem()
}

// sameKind reports whether two rules differ only in settings that a file can hold.
func sameKind(a, b variant.Rule) bool {
	if reflect.TypeOf(a) != reflect.TypeOf(b) {
		return false
	}
	x, y := settingsOf(a), settingsOf(b)
	if x.Kind() == reflect.Func {
		return x == y // the very same function value, as closures that share their code may differ
	}
	return reflect.DeepEqual(withoutSettings(x), withoutSettings(y))
}

// withoutSettings returns what a file cannot say of a value.
func withoutSettings(v reflect.Value) any {
	v = copyOf(v)
	for _, f := range fieldsOf(v.Type()) {
		v.FieldByIndex(f.index).SetZero()
	}
	return v.Interface()
}
