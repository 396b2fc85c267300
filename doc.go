// Package fairy is a library for chess variants. A variant is data: a board,
// pieces, a set-up and a list of rules. This package has no API of its own.
//
// To play, take a game from [github.com/fairy/fairy/variant/catalog], and
// read moves with [github.com/fairy/fairy/notation].
//
// To define a game, change the Spec that variant.Orthodox returns, and compile it:
//   - [github.com/fairy/fairy/board] has squares and board shapes,
//   - [github.com/fairy/fairy/piece] has movement and ready-made pieces,
//   - [github.com/fairy/fairy/variant] has specs, positions, games and the
//     interface for rules,
//   - [github.com/fairy/fairy/variant/rule],
//     [github.com/fairy/fairy/transporter] and
//     [github.com/fairy/fairy/conveyor] have ready-made rules.
//
// To keep it in a file, use [github.com/fairy/fairy/variant/specfile]. To load files,
// Fairy-Stockfish's too, use [github.com/fairy/fairy/variant/shelf].
//
// To test it, use [github.com/fairy/fairy/variant/varianttest].
//
// Records and pictures are in [github.com/fairy/fairy/notation/pgn] and
// [github.com/fairy/fairy/notation/diagram]. The manual is in docs/.
package fairy
