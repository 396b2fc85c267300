package engine

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/fairy/fairy/play/internal/digest"
	"github.com/fairy/fairy/play/internal/network"
	"github.com/fairy/fairy/variant"
)

// A Network is what package train has learned of one variant. It never changes, and any number of engines may share it.
type Network struct {
	net *network.Net
}

// ReadNetwork reads a file that package train has written. It refuses one that is damaged, and with an error
// that matches [variant.ErrOtherRules] one that was trained on other rules than v's.
func ReadNetwork(r io.Reader, v *variant.Variant) (*Network, error) {
	if v == nil {
		return nil, variant.ErrNoVariant
	}
	net, err := network.Read(r, v)
	if err != nil {
		return nil, err
	}
	return &Network{net}, nil
}

// LoadNetwork is [ReadNetwork] for the file at a path.
func LoadNetwork(path string, v *variant.Variant) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	n, err := ReadNetwork(file, v)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return n, nil
}

// Check returns an error if n cannot serve a variant. A nil Network, which is none, serves all.
func (n *Network) Check(v *variant.Variant) error {
	switch {
	case n == nil:
		return nil
	case n.net == nil:
		return errors.New("the network did not come from ReadNetwork")
	case n.net.Layout.Variant == v:
		return nil
	}
	return n.net.Header.Check(v.Name(), digest.OfPlay(v))
}

// String names the network by its checksum and its variant, as in "network 5d41402a of Chess".
func (n *Network) String() string {
	if n == nil || n.net == nil {
		return "no network"
	}
	return fmt.Sprintf("network %08x of %s", n.net.Checksum(), n.net.Header.Variant)
}
