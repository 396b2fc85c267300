//go:build !amd64 || purego

package network

func update(sum *Row, rows []Row, gained, lost []uint16) { updateInGo(sum, rows, gained, lost) }

func weigh(sum, weights *Row) int32 { return weighInGo(sum, weights) }

// Gather makes sum that of some rows.
func Gather(sum *FloatRow, rows []FloatRow, which []uint16) { gatherInGo(sum, rows, which) }

// Scatter adds a step to some rows.
func Scatter(step *FloatRow, rows []FloatRow, which []uint16) { scatterInGo(step, rows, which) }
