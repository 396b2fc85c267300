package protocol

import (
	"errors"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/variant"
)

// An evaluation is the trained one that a session has been given. Its file may be named before its variant is, so it is
// read for each variant that is played. No search runs while it is of other rules, or damaged.
type evaluation struct {
	evalFile string
	readFor  *variant.Variant
	network  *engine.Network
	misfit   error
}

// setEvalFile names a file, or with "" none. It reports what is wrong with it under any rules.
func (e *evaluation) setEvalFile(path string, v *variant.Variant) error {
	*e = evaluation{evalFile: path}
	if v != nil {
		e.networkFor(v)
	}
	if errors.Is(e.misfit, variant.ErrOtherRules) {
		return nil
	}
	return e.misfit
}

func (e *evaluation) networkFor(v *variant.Variant) *engine.Network {
	if e.evalFile != "" && e.readFor != v {
		e.readFor = v
		e.network, e.misfit = engine.LoadNetwork(e.evalFile, v)
	}
	return e.network
}
