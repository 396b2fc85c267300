// Package network is a small neural network that corrects the engine's evaluation.
//
// Each side has its own view of a position, which turns every piece, marker, flag and counter into rows of weights.
// Their sum, clipped and squared, is weighed once for the side to move and once for the other. A move changes few rows, so
// the sums are kept up to date rather than made anew.
package network

// Width is the number of weights in a row.
const Width = 64

// The units of the weights, which are whole numbers so that every processor gets the same sums.
const (
	RowUnit    = 255 // which is also where a sum is clipped
	OutputUnit = 64
	BaseUnit   = 1024
	// MostOutput keeps the product of a clipped sum and an output's weight within 16 bits.
	MostOutput = 127
	// Centipawns is what an output of 1 is worth, and the score at which the odds of winning are e to 1.
	Centipawns = 250
)

// A Row is the weights of one input.
type Row [Width]int16

// A Net is a trained network.
type Net struct {
	Header Header
	Layout *Layout
	Rows   []Row
	Output [2]Row // for the side to move, and for the other
	Base   int32  // how much the engine's own evaluation counts
}

// New returns a network that changes no evaluation.
func New(layout *Layout, header Header) *Net {
	return &Net{Header: header, Layout: layout, Rows: make([]Row, layout.Rows), Base: BaseUnit}
}

// IsBlank reports whether it changes no evaluation, as one from New.
func (n *Net) IsBlank() bool { return n.Base == BaseUnit && n.Output == [2]Row{} }
