package network

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/fairy/fairy/play/internal/digest"
	"github.com/fairy/fairy/variant"
)

// A file is a line with the magic words and the version, a line of JSON for the Header, the weights, and a CRC-32 of all that.
// Numbers are little-endian.
const (
	magic   = "fairy network "
	version = "1"
)

// A Header is what a file says of its network.
type Header struct {
	Variant string   `json:"variant"`
	Rules   []string `json:"rules"`
	Digest  string   `json:"digest"`
	Sight   Sight    `json:"sight"`
	// These say how far its training has got.
	Seconds float64 `json:"seconds"`
	Rounds  int     `json:"rounds"`
	Kept    int     `json:"kept"`
	// Score is that against the untrained evaluation, with its interval, from so many games.
	Score [3]float64 `json:"score"`
	Games int        `json:"games"`
}

// NewHeader returns that of a network that has not been trained.
func NewHeader(v *variant.Variant, sight Sight) Header {
	h := Header{Variant: v.Name(), Rules: []string{}, Digest: digest.OfPlay(v), Sight: sight}
	for _, rule := range v.Descriptions() {
		h.Rules = append(h.Rules, rule.Rule)
	}
	return h
}

type otherRules struct{ trainedOn, given string }

func (otherRules) Unwrap() error { return variant.ErrOtherRules }

func (e otherRules) Error() string {
	if e.trainedOn == e.given {
		return fmt.Sprintf("the network was trained on %.60q before a change of its rules", e.given)
	}
	return fmt.Sprintf("the network was trained on the rules of %.60q, and not on those of %.60q", e.trainedOn, e.given)
}

// Check returns an error unless the header is of the variant that has a name and a digest.
func (h *Header) Check(name, digest string) error {
	if h.Digest != digest {
		return otherRules{h.Variant, name}
	}
	return nil
}

func (n *Net) weights() []any { return []any{&n.Base, &n.Output, n.Rows} }

func (n *Net) appendWeights(dst []byte) []byte {
	for _, weights := range n.weights() {
		dst, _ = binary.Append(dst, binary.LittleEndian, weights) // they are of fixed sizes
	}
	return dst
}

// Checksum returns one of the weights alone.
func (n *Net) Checksum() uint32 { return crc32.ChecksumIEEE(n.appendWeights(nil)) }

// Bytes returns the network's file.
func (n *Net) Bytes() []byte {
	header, _ := json.Marshal(n.Header) // it has only plain values
	data := n.appendWeights(fmt.Appendf(nil, "%s%s\n%s\n", magic, version, header))
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

var errDamaged = errors.New("the network is damaged: it was cut short or changed, as by being copied as text")

// Read reads the file of a variant's network.
func Read(r io.Reader, v *variant.Variant) (*Net, error) {
	const mostBytes = 9 << 20 // which is more than the most rows take
	data, err := io.ReadAll(io.LimitReader(r, mostBytes))
	if err != nil {
		return nil, err
	}
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	written, isNetwork := bytes.CutPrefix(bytes.TrimSpace(first), []byte(magic))
	switch end := len(data) - crc32.Size; {
	case !isNetwork:
		return nil, errors.New("the file is not a network of this library's, as its train command writes")
	case string(written) != version:
		return nil, fmt.Errorf("the network is of version %.10q, and this release reads %s", written, version)
	case len(rest) < crc32.Size || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return nil, errDamaged
	}
	line, weights, _ := bytes.Cut(rest[:len(rest)-crc32.Size], []byte("\n"))
	var header Header
	if json.Unmarshal(line, &header) != nil {
		return nil, errDamaged
	}
	if err := header.Check(v.Name(), digest.OfPlay(v)); err != nil {
		return nil, err
	}
	layout, err := NewLayout(v, header.Sight)
	if err != nil {
		return nil, err
	}
	n := New(layout, header)
	return n, n.setWeights(weights)
}

func (n *Net) setWeights(data []byte) error {
	for _, weights := range n.weights() {
		size, err := binary.Decode(data, binary.LittleEndian, weights)
		if err != nil {
			return errDamaged
		}
		data = data[size:]
	}
	isTooLarge := func(weight int16) bool { return weight > MostOutput || weight < -MostOutput }
	if len(data) > 0 || slices.ContainsFunc(slices.Concat(n.Output[0][:], n.Output[1][:]), isTooLarge) {
		return errDamaged
	}
	return nil
}
