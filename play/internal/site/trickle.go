package site

import (
	"context"
	"io"
)

// A trickle gives its text a little at a time, and fails once the context is done, so that whatever
// works on the text stops too.
type trickle struct {
	ctx context.Context
	io.Reader
}

func (t trickle) Read(p []byte) (int, error) {
	const most = 256
	if err := context.Cause(t.ctx); err != nil {
		return 0, err
	}
	return t.Reader.Read(p[:min(len(p), most)])
}
