package network

import "math"

// These are the inner loops in Go. With AVX2 they have twins in assembly, which give the very same numbers.

// A FloatRow is a Row while it is being fitted.
type FloatRow [Width]float32

func updateInGo(sum *Row, rows []Row, gained, lost []uint16) {
	for _, r := range gained {
		for i, weight := range &rows[r] {
			sum[i] += weight
		}
	}
	for _, r := range lost {
		for i, weight := range &rows[r] {
			sum[i] -= weight
		}
	}
}

func weighInGo(sum, weights *Row) (total int32) {
	for i, x := range sum {
		x = min(max(x, 0), RowUnit)
		total += int32(x*weights[i]) * int32(x)
	}
	return total
}

func gatherInGo(sum *FloatRow, rows []FloatRow, which []uint16) {
	*sum = FloatRow{}
	for _, r := range which {
		for i, weight := range &rows[r] {
			sum[i] += weight
		}
	}
}

func scatterInGo(step *FloatRow, rows []FloatRow, which []uint16) {
	for _, r := range which {
		for i, x := range step {
			rows[r][i] += x
		}
	}
}

// Activate clips a sum, and returns what it adds to the output.
func Activate(sum, weights *FloatRow) (output float32) {
	for i, x := range sum {
		x = math.Float32frombits(uint32(min(max(int32(math.Float32bits(x)), 0), oneAsBits))) // which takes no branch
		sum[i] = x
		output += x * x * weights[i]
	}
	return output
}

// oneAsBits is the float32 1. Positive floats are in the order of their bits, and negative ones below 0.
const oneAsBits = 0x3f800000

// Derive is Activate backwards, for an output by which the loss has a slope. It adds to the slopes of the weights,
// and turns the clipped sum into its own slopes.
func Derive(sum, weights, slopes *FloatRow, slope float32) {
	for i, x := range sum {
		slopes[i] += slope * x * x
		isInside := uint32((int32(math.Float32bits(x)) - oneAsBits) >> 31)
		sum[i] = math.Float32frombits(math.Float32bits(2*slope*x*weights[i]) & isInside)
	}
}
