// Package variant defines chess variants and plays them. It has three kinds of reader, and each
// needs only a part.
//
// # To play a game, or to define one
//
//   - A [Spec] is a board, pieces, a set-up and rules, with a [CastlingSpec], a [DrawSpec] and a
//     [ShuffleSpec]. [Orthodox] is the one to start from.
//   - [Compile] checks it and makes a [Variant], which never changes and can be shared.
//   - A [Game] has a history, and is what people play. [NewGame] and [NewGameFrom] begin one.
//   - Its [Outcome] is a [Result] and a reason, of some [Cause].
//   - A [Move] says what it does, with [Move.Is] and its other methods, and to which [Piece].
//     [Position.Victims] has what it takes, and a move of several legs has a [Route].
//   - A [Mark] is something to draw besides the pieces, in a [Shape].
//   - An [Opener] finds the variant of a stored game, by its [Label] and [Origin].
//
// Errors match the Err variables with [errors.Is]. [*SpecError], [*FENError] and
// [*IllegalMoveError] carry the details.
//
// # To write a rule
//
// A [Rule], or a [RuleFunc], makes declarations and adds callbacks on a [Builder].
//
//   - State: a [Counter], a [Marker] or a [Flag]. The position undoes, hashes and stores it.
//   - More moves: a [Kind] of its own, added to a [MoveList]; a [Loan]; a [Refinement].
//   - Fewer moves: a [Ban] or a [Preference].
//   - What a move does: a [Taking], and an [Effect], which works through an [Edit].
//   - Sets of squares that are quick enough for a callback: a [Bitboard].
//   - Turns and obstacles: a [TurnSpec] and an [ObstacleSpec].
//   - The end: [Builder.End], [Builder.NoMoves], [Builder.Judge], and a [Verdict] on material.
//   - Text: a [Spelling] for its moves, a [Dialect] of FEN, a [Passage] for the rules page, and
//     what to say of an [Attempt].
//   - [Advice] for engines.
//
// # To write an engine
//
//   - A [Position] lists, plays and undoes moves without allocating: [Position.AppendMoves],
//     [Position.PlayUnchecked] and [Position.Undo]. [Game.PositionWithHistory], [Variant.Start]
//     and [Variant.ParseFEN] make one.
//   - [Position.AppendMovesOf], [Position.AppendChecks], [Position.GivesCheck] and [Position.Attackers] serve
//     a search, and [Activity] an evaluation. [Variant.Index] numbers the pieces, and [Variant.Counters],
//     [Variant.Markers] and [Variant.Flags] give the state of rules. A [Follower] yields each [Change] to either.
//   - [Position.AppendKey] and [Position.Arrange] serve tables that must be exact.
//   - [Perft] and [Divide] count move sequences, and a [SlowPath] says what slows them.
//
// Each Game and Position belongs to one goroutine at a time.
package variant
