// Package solve gives exact answers about any variant that compiles: every solution of a problem,
// and the result of every position of an ending.
//
//	result, err := solve.Problem(ctx, position, "h#2", nil)
//	table, err := solve.Ending(ctx, v, "KBNvK", nil)
//
// Both leave aside the draws by repetition, the count of moves and material, as problemists do.
// docs/solving.md has the stipulations, the limits and the methods.
package solve
