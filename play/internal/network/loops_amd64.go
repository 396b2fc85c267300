//go:build !purego

package network

import "golang.org/x/sys/cpu"

// The assembly trusts that each number of a row is one of a Layout's, and the rows are all of those.

func update(sum *Row, rows []Row, gained, lost []uint16) {
	if cpu.X86.HasAVX2 {
		updateInVectors(sum, rows, gained, lost)
	} else {
		updateInGo(sum, rows, gained, lost)
	}
}

func weigh(sum, weights *Row) int32 {
	if cpu.X86.HasAVX2 {
		return weighInVectors(sum, weights)
	}
	return weighInGo(sum, weights)
}

// Gather makes sum that of some rows.
func Gather(sum *FloatRow, rows []FloatRow, which []uint16) {
	if cpu.X86.HasAVX2 {
		gatherInVectors(sum, rows, which)
	} else {
		gatherInGo(sum, rows, which)
	}
}

// Scatter adds a step to some rows.
func Scatter(step *FloatRow, rows []FloatRow, which []uint16) {
	if cpu.X86.HasAVX2 {
		scatterInVectors(step, rows, which)
	} else {
		scatterInGo(step, rows, which)
	}
}

//go:noescape
func updateInVectors(sum *Row, rows []Row, gained, lost []uint16)

//go:noescape
func weighInVectors(sum, weights *Row) int32

//go:noescape
func gatherInVectors(sum *FloatRow, rows []FloatRow, which []uint16)

//go:noescape
func scatterInVectors(step *FloatRow, rows []FloatRow, which []uint16)
