package protocol

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/fairy/fairy/internal/names"
	"github.com/fairy/fairy/variant"
)

func (u *uci) identify() {
	u.say("id name %s", u.name)
	u.say("id author the fairy authors")
	for _, option := range u.numbers() {
		u.offer(option.name, "spin", option.usual, fmt.Sprintf(" min %d max %d", option.least, option.most))
	}
	u.offer("Ponder", "check", false, "")
	choices, current := "", "chess"
	for _, entry := range u.games.Entries() {
		choices += " var " + entry.Name
		if u.first != nil && names.Key(entry.Name) == names.Key(u.first.Name()) {
			current = entry.Name
		}
	}
	u.offer("UCI_Variant", "combo", current, choices+" var fischerandom")
	u.offer("VariantPath", "string", "<empty>", "")
	u.offer("EvalFile", "string", "<empty>", "")
	u.sayUnder(nameUCI, "option name UCI_Chess960 type check default false")
	u.sayUnder(nameUCI, "option name Clear Hash type button")
	u.sayUnder(nameUSI, "option name Clear_Hash type button")
	u.sayUnder(nameUCCI, "option newgame type button")
	u.sayUnder(nameUCCI, "option usemillisec type check default true")
	u.say("%sok", u.speaks)
}

// offer announces an option, given its name in UCI. Those of the other two have no spaces.
func (u *uci) offer(name, kind string, usual any, choices string) {
	if u.speaks == nameUCCI {
		u.say("option %s type %s%s default %v", strings.Replace(optionKey(name), "hash", "hashsize", 1), kind, choices, usual)
		return
	}
	if u.speaks == nameUSI {
		name = strings.NewReplacer(" ", "_", "UCI_", "USI_", "Hash", "USI_Hash", "Ponder", "USI_Ponder").Replace(name)
	}
	u.say("option name %s type %s default %v%s", name, kind, usual, choices)
}

func (u *uci) setOption(args string) (err error) {
	name, value, _ := strings.Cut(strings.TrimPrefix(args, "name")+" ", " value ")
	if u.speaks == nameUCCI {
		name, value = cutWord(args)
	}
	value = strings.TrimSpace(value)
	switch optionKey(name) {
	case "clearhash", "newgame":
		u.resetEngine()
	case "ponder": // the interface decides when to ponder
	case "usemillisec":
		u.inSeconds = strings.EqualFold(value, "false")
	case "chess960":
		u.shuffled = strings.EqualFold(value, "true")
	case "variant":
		err = u.setVariant(value)
	case "evalfile":
		err = u.setEvalFile(strings.TrimPrefix(value, "<empty>"), u.first)
	case "variantpath":
		for _, path := range filepath.SplitList(strings.TrimPrefix(value, "<empty>")) {
			_, loadErr := u.games.LoadFile(path)
			err = errors.Join(err, loadErr)
		}
	default:
		err = u.setNumber(name, value)
	}
	// UCCI's interfaces set options that were not offered, and give 0 to leave one to the engine.
	if err == nil || u.speaks == nameUCCI && (errors.Is(err, errNoOption) || value == "0") {
		return nil
	}
	return fmt.Errorf("option %.40q: %w", strings.TrimSpace(name), err)
}

// setVariant leaves no variant and no game if the name is unknown, so that no other is played instead.
func (u *uci) setVariant(name string) error {
	u.first, u.game = nil, nil
	v, err := u.games.Lookup(name)
	if err != nil {
		return err
	}
	u.first, u.game = v, variant.NewGame(v)
	return nil
}
