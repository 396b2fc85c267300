package rule_test

import (
	"testing"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/piece"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/rule"
)

// The problemists' conditions.

const homeWords = " The home depends on the square of the capture. For a Pawn it is the starting square on that file. For a King, Queen, " +
	"Rook, Bishop or Knight it is where such a piece of its side begins the game: of several such squares, the nearest that has the " +
	"colour of the capture's."

// withAnyPiece is the material of a game that any piece but a king may win.
var withAnyPiece = map[string]prospect{loneKnight: white, blacksKnight: black}

func TestCirce(t *testing.T) {
	game, fairy := chess(rule.Circe{}), adding(piece.Wazir(), chess(rule.Circe{}))
	scenes{
		"a pawn, on its file":       {game: game, fen: "7k/8/8/2p5/8/8/8/K1R5 w", play: "Rxc5", is: "7k/2p5/8/2R5/8/8/8/K7 b - - 0 1"},
		"White's":                   {game: game, fen: "5r1k/8/8/5P2/8/8/8/K7 b", play: "Rxf5", is: "7k/8/8/5r2/8/8/5P2/K7 w - - 0 2"},
		"en passant":                {game: game, fen: "7k/8/8/2pP4/8/8/8/K7 w - c6", play: "dxc6", is: "7k/2p5/2P5/8/8/8/8/K7 b - - 0 1"},
		"a knight on a dark square": {game: game, fen: "7k/8/8/6n1/8/8/8/K5R1 w", play: "Rxg5", is: "1n5k/8/8/6R1/8/8/8/K7 b - - 0 1"},
		"and on a light one":        {game: game, fen: "7k/8/8/1n6/8/8/8/KR6 w", play: "Rxb5", is: "6nk/8/8/1R6/8/8/8/K7 b - - 0 1"},
		"a queen, of any colour":    {game: game, fen: "7k/8/8/1q6/8/8/8/KR6 w", play: "Rxb5", is: "3q3k/8/8/1R6/8/8/8/K7 b - - 0 1"},
		"the nearer of one colour": {game: setUp("1n3n1k/8/8/8/8/8/8/K7", uncastled(rule.Circe{})), fen: "7k/8/8/4n3/8/8/8/K3R3 w",
			play: "Rxe5", is: "5n1k/8/8/4R3/8/8/8/K7 b - - 0 1"},
		"the rearmost pawn's square": {game: setUp("7k/2p5/2p5/8/8/8/8/K7", unzoned(uncastled(rule.Circe{}))),
			fen:  "7k/8/8/2p5/8/8/8/K1R5 w",
			play: "Rxc5", is: "7k/2p5/8/2R5/8/8/8/K7 b - - 0 1"},
		"a pawn's start on a file that had none": {game: setUp("7k/p7/8/8/8/8/8/K7", uncastled(rule.Circe{})),
			fen: "7k/8/8/2p5/8/8/8/K1R5 w", play: "Rxc5", is: "7k/2p5/8/2R5/8/8/8/K7 b - - 0 1"},
		"a fairy piece": {game: fairy, fen: "7k/8/8/2w5/8/8/8/K1R5 w", play: "Rxc5", is: "7k/8/8/2R5/8/8/8/K1w5 b - - 0 1"},
		"White's too":   {game: fairy, fen: "2r4k/8/8/2W5/8/8/8/K7 b", play: "Rxc5", is: "2W4k/8/8/2r5/8/8/8/K7 w - - 0 2"},
		"one that is in the set-up": {game: moving("N", "W", chess(rule.Circe{})), fen: "7k/8/8/2n5/8/8/8/K1R5 w", play: "Rxc5",
			is: "7k/8/8/2R5/8/8/8/K1n5 b - - 0 1"},
		"one that the set-up lacks": {game: setUp(loneRook, uncastled(rule.Circe{})), fen: "7k/8/8/2n5/8/8/8/K1R5 w", play: "Rxc5",
			is: "7k/8/8/2R5/8/8/8/K1n5 b - - 0 1"},
		"a pawn that is set up outside its zone": {game: setUp("7k/8/2p5/8/8/8/8/K7", uncastled(rule.Circe{})),
			fen:  "7k/8/8/2p5/8/8/8/K1R5 w",
			play: "Rxc5", is: "7k/8/2p5/2R5/8/8/8/K7 b - - 0 1"},
		"no room":           {game: game, fen: "7k/2n5/8/2p5/8/8/8/K1R5 w", play: "Rxc5", is: "7k/2n5/8/2R5/8/8/8/K7 b - - 0 1"},
		"reborn with check": {game: game, fen: "7k/8/8/1q6/8/8/8/1R1K4 w", refuses: "Rxb5"},
	}.run(t)
	prospects(t, game, withAnyPiece)
	prospects(t, game, map[string]prospect{bareKings: drawn})
	const back = "A captured piece is put back at once on its home, if that is empty after the move; otherwise it is lost. " +
		"Whether the move was legal is judged after that."
	wordings{
		{game, says{Play: back + " A piece that comes home counts as unmoved for castling." + homeWords}},
		{adding(piece.Wazir(), uncastled(rule.Circe{})), says{Play: back + homeWords + " For a Wazir it is the far end of that file."}},
		{setUp("mw3/5/5/5/MW3", kingless(rule.Circe{})), says{Play: back + " The home depends on the square of the capture. " +
			"For a Man, Wazir or Bishop it is the far end of that file."}},
	}.run(t, "circe")
}

// unzoned has pawns start wherever the set-up has them.
func unzoned(spec variant.Spec) variant.Spec {
	spec.Piece("P").Start = board.Zone{}
	return spec
}

func TestRebornPiecesCastle(t *testing.T) {
	const rook = "4k3/8/8/8/7r/8/8/K6R w -"
	shortOnly := chess(rule.Circe{})
	shortOnly.Castling.Long = variant.Wing{}
	circe, anticirce := chess(rule.Circe{}), chess(rule.Anticirce{})
	scenes{
		"with a king at home": {game: circe, fen: rook, play: "Rxh4", is: "4k2r/8/8/8/7R/8/8/K7 b k - 0 1"},
		"not with one that has come back": {game: circe, fen: rook, play: "Kb1 Ke7 Ka1 Ke8 Rxh4",
			is: "4k2r/8/8/8/7R/8/8/K7 b - - 0 3 moved=1,1"},
		"White's mark alone": {game: circe, fen: "4k3/8/8/8/8/8/8/4K3 w - - 0 1 moved=1,0", is: "4k3/8/8/8/8/8/8/4K3 w - - 0 1 moved=1,0"},
		"Black's alone":      {game: circe, fen: "4k3/8/8/8/8/8/8/4K3 w - - 0 1 moved=0,1", is: "4k3/8/8/8/8/8/8/4K3 w - - 0 1 moved=0,1"},
		"a shuffled king that steps aside has moved": {game: shuffled(rule.Circe{}), fen: "1k6/8/8/8/7r/8/K7/7R b -", play: "Kc8 Rxh4",
			refuses: "O-O"},
		"on the one wing that there is": {game: shortOnly, fen: rook, play: "Rxh4", allows: "O-O"},
		"with two such rules":           {game: chess(rule.Circe{}, rule.Andernach{}), fen: rook, play: "Rxh4", allows: "O-O"},
		"with no castling there is no mark": {game: uncastled(rule.Circe{}), fen: rook, play: "Kb1 Ke7 Ka1 Ke8",
			is: "4k3/8/8/8/7r/8/8/K6R w - - 4 3"},
		"as FEN may say": {game: circe, fen: rook + " - 0 1 moved=0,1", play: "Rxh4", refuses: "O-O"},
		"White's": {game: circe, play: "e3 e6 Ke2 a6 Ke1",
			is: "rnbqkbnr/1ppp1ppp/p3p3/8/8/4P3/PPPP1PPP/RNBQKBNR b kq - 1 3 moved=1,0"},
		"a right says better":  {game: circe, fen: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 moved=1,0", is: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"},
		"a pass is no move":    {game: chess(rule.Pass{}, rule.Circe{}), fen: rook, play: "Kb1 pass Rxh4", allows: "O-O"},
		"a rook that captures": {game: anticirce, fen: "k7/8/8/7n/8/8/7R/4K3 w -", play: "Rxh5", is: "k7/8/8/8/8/8/8/4K2R b K - 0 1"},
		"a king that captures is unmoved again": {game: anticirce, fen: "k7/8/8/8/8/8/1n6/K7 w -", play: "Kxb2",
			is: "k7/8/8/8/8/8/8/4K3 b - - 0 1"},
		"but not in Circe": {game: circe, fen: "k7/8/8/8/8/8/8/3Kn3 w -", play: "Kxe1", is: "kn6/8/8/8/8/8/8/4K3 b - - 0 1 moved=1,1"},
		"a rook that changes sides": {game: chess(rule.Andernach{}), fen: "4k2n/8/8/8/8/8/8/K6R w -", play: "Rxh8",
			is: "4k2r/8/8/8/8/8/8/K7 b k - 0 1"},
		"from any file of a shuffled game": {game: shuffled(rule.Circe{}), fen: "1k6/8/8/8/7r/8/K7/7R w -", play: "Rxh4", allows: "O-O"},
	}.run(t)
	faults{{circe, rook + " - 0 1 moved=2,0", `"moved=2,0" is not like moved=1,0`}}.run(t)
}

func TestAnticirce(t *testing.T) {
	game := uncastled(rule.Anticirce{})
	scenes{
		"the capturer goes home": {game: game, fen: "7k/8/8/3n4/8/8/3R4/K7 w", play: "Rxd5", is: "7k/8/8/8/8/8/8/K6R b - - 0 1"},
		"which must be free": {game: game, fen: "7k/8/8/3n4/8/8/3R4/K6N w",
			why: map[string]string{"Rxd5": "a capturer goes back to its home square, which is not free"}},
		"of obstacles too":      {game: uncastled(rule.Obstacles{}, rule.Anticirce{}), fen: "7k/8/8/3n4/8/8/3R4/K6* w", refuses: "Rxd5"},
		"the square it leaves":  {game: game, fen: "k7/8/8/7n/8/8/8/K6R w", play: "Rxh5", is: "k7/8/8/8/8/8/8/K6R b - - 0 1"},
		"the one it takes on":   {game: game, fen: "k7/8/8/7R/8/8/8/K6n w", play: "Rxh1", is: "k7/8/8/8/8/8/8/K6R b - - 0 1"},
		"a pawn promotes first": {game: game, fen: "1n6/P7/7k/8/8/8/8/K7 w", play: "axb8=Q", is: "8/8/7k/8/8/8/8/K2Q4 b - - 0 1"},
		"check":                 {game: game, fen: "k6Q/8/8/8/8/8/8/K7 b", check: "yes"},
		"none without a home":   {game: game, fen: "k6Q/8/8/8/8/8/8/3K4 b", check: "no"},
	}.run(t)
	wordings{{game, says{Play: "A piece that captures goes at once to its home, after any promotion. It may capture only if that square " +
		"is empty, or is the one that it leaves or captures on, and gives check only if it could so " +
		"capture." + homeWords}}}.run(t, "anticirce")
}

func TestAndernach(t *testing.T) {
	game, uneven := chess(rule.Andernach{}), adding(whiteOnly(piece.Wazir()), uncastled(rule.Andernach{}))
	scenes{
		"a capturer":       {game: game, fen: "7k/8/8/3n4/8/8/3R4/K7 w", play: "Rxd5", is: "7k/8/8/3r4/8/8/8/K7 b - - 0 1"},
		"after promoting":  {game: game, fen: "1n5k/P7/8/8/8/8/8/K7 w", play: "axb8=R", is: "1r5k/8/8/8/8/8/8/K7 b - - 0 1"},
		"not a king":       {game: game, fen: "7k/8/8/8/8/8/n7/K7 w", play: "Kxa2", is: "7k/8/8/8/8/8/K7/8 b - - 0 1"},
		"not with no twin": {game: uneven, fen: "7k/8/8/8/8/n7/W7/K7 w", play: "Wxa3", is: "7k/8/8/8/8/W7/8/K7 b - - 0 1"},
		"nor where none may stand": {game: moving("P", "W", chess(rule.Andernach{})), fen: "7k/8/8/8/8/8/2P5/K1n5 w", play: "c2c1",
			is: "7k/8/8/8/8/8/8/K1P5 b - - 0 1"},
	}.run(t)
	prospects(t, game, map[string]prospect{bareKings: drawn, loneKnight: drawn, loneRook: both})
	prospects(t, uneven, map[string]prospect{bareKings: drawn, loneKnight: both})
	const changes = "A piece that captures changes sides at once, after any promotion. This does not apply to a King."
	wordings{
		{game, says{Play: changes + " A Rook that changes sides on a square from which its new side castles counts as unmoved."}},
		{uneven, says{Play: changes + " A piece whose type the other side lacks stays as it is."}},
	}.run(t, "andernach")
}

func TestMadrasi(t *testing.T) {
	game := chess(rule.Madrasi{})
	scenes{
		"paralysed": {game: game, fen: "3r3k/8/8/8/8/8/3R4/K7 w", moves: "Ka2 Kb1 Kb2",
			why: map[string]string{"Rxd8": "the piece is paralysed by an enemy of its own type"}},
		"not by another type": {game: game, fen: "3q3k/8/8/8/8/8/3R4/K7 w", allows: "Rxd8+"},
		"no check":            {game: game, fen: "r6k/R7/8/8/8/8/8/K2r3R w", check: "no"},
		"it answers a check":  {game: game, fen: "7k/8/8/8/8/8/6R1/K2r4 w", allows: "Rd2", refuses: "Re2"},
	}.run(t)
	prospects(t, game, orthodox)
	wordings{{game, says{Play: "A piece that an enemy piece of its own type attacks is paralysed: it cannot move, capture or give check, " +
		"though it still paralyses. This does not apply to a King."}}}.run(t, "madrasi")
}

func TestIsardam(t *testing.T) {
	const clash = "it leaves a piece attacked by its own type"
	game := chess(rule.Isardam{})
	scenes{
		"by the mover": {game: game, fen: "3r3k/8/8/8/8/8/2R5/K7 w", allows: "Re2", why: map[string]string{"Rd2": clash}},
		"by a capture": {game: game, fen: "3r3k/8/8/8/8/8/1nRn4/K7 w", allows: "Rxb2", refuses: "Rxd2"},
		"by opening a line": {game: game, fen: "3r3k/8/8/3N4/8/8/3R4/K7 w", play: "Kb1 Kh7", goes: "d5:", allows: "Rd3",
			why: map[string]string{"Nc3": clash}},
		"in the first move too":   {game: game, fen: "3r3k/8/8/3N4/8/8/3R4/K7 w", goes: "d5:"},
		"a line to a lame leaper": {game: moving("N", "nN", chess(rule.Isardam{})), fen: "7k/8/8/8/2n5/1R6/1N6/K7 w", goes: "b3:"},
		"by promotion":            {game: game, fen: "7r/P7/7k/8/8/8/8/K7 w", allows: "a8=Q", refuses: "a8=R"},
		"a set-up must be ended":  {game: game, fen: "7k/8/8/8/8/1n6/8/N6K w", moves: "Nc2 Nxb3"},
		"check":                   {game: game, fen: "7k/8/8/8/8/8/8/K2r4 w", check: "yes"},
		"none if it would clash":  {game: game, fen: "R7/7k/8/8/8/8/8/K2r4 w", check: "no"},
		"or open a line":          {game: game, fen: "7k/8/7b/8/8/8/K2r4/2B5 w", check: "no"},
		"kings are exempt":        {game: game, fen: "8/8/8/8/8/2k5/8/K7 w", moves: "Ka2 Kb1"},
	}.run(t)
	prospects(t, game, withAnyPiece)
	const words = "No move may leave a piece of either side attacked by an enemy piece of its own type."
	wordings{
		{kingless(rule.Isardam{}), says{Play: words}},
		{game, says{Play: words + " This does not apply to a King. " +
			"A piece gives check only if it could capture the King without breaking this rule."}},
	}.run(t, "isardam")
}

func TestPatrol(t *testing.T) {
	game := chess(rule.Patrol{})
	scenes{
		"defended": {game: game, fen: "7k/8/8/1n6/8/8/8/KR6 w", allows: "Rxb5"},
		"not defended": {game: game, fen: "7k/8/8/2n5/8/8/8/K1R5 w", allows: "Rc4",
			why: map[string]string{"Rxc5": "a piece can capture only while its own side defends it"}},
		"check":    {game: game, fen: "1k6/8/8/8/8/8/8/KR6 b", check: "yes"},
		"no check": {game: game, fen: "2k5/8/8/8/8/8/8/K1R5 b", check: "no"},
	}.run(t)
	prospects(t, game, withAnyPiece)
	wordings{{game, says{Play: "A piece can capture or give check only while one of its own side defends it."}}}.run(t, "patrol")
}

func TestTakeAndMake(t *testing.T) {
	game := chess(rule.TakeAndMake{})
	scenes{
		"as the victim": {game: game, fen: "7k/8/8/3n4/8/8/3R4/K7 w", play: "Rxd5-b6", is: "7k/8/1R6/8/8/8/8/K7 b - - 0 1"},
		"and no other way": {game: game, fen: "7k/8/8/3p4/8/8/3R4/K7 w", allows: "Rxd5-d4", why: map[string]string{
			"Rxd5-d6": "the second step must go to an empty square, as the captured piece would move",
			"d2e3":    "the Rook on d2 cannot reach e3",
		}},
		"nowhere to go": {game: game, fen: "7k/8/8/3pn3/3P4/1B6/8/K7 w", why: map[string]string{
			"b3d5": "a capturer must go on as the captured piece would move, and this one would have nowhere to go",
			"b3e5": "the Bishop on b3 cannot reach e5", "b3d4": "the Bishop on b3 cannot reach d4",
		}},
		"a pawn's first rank": {game: game, fen: "7k/8/8/8/8/3r4/2P5/K7 w", allows: "cxd3-d2",
			why: map[string]string{"cxd3-d1": "a pawn may not end on its first rank"}},
		"a pawn's other ranks": {game: game, fen: "7k/8/8/8/8/3r4/2P5/K7 w",
			why: map[string]string{"cxd3-e4": "the second step must go to an empty square, as the captured piece would move"}},
		"before a rebirth": {game: chess(rule.TakeAndMake{}, rule.Circe{}), fen: "8/8/8/8/8/7k/6B1/K7 b", play: "Kxg2-f1", is: "8/8/8/8/8/8/8/K4k2 w - - 0 2"},
		"or after it": {game: chess(rule.Circe{}, rule.TakeAndMake{}), fen: "8/8/8/8/8/7k/6B1/K7 b", allows: "Kxg2-h1",
			why: map[string]string{"Kxg2-f1": "the second step must go to an empty square, as the captured piece would move"}},
		"is open to others":     {game: game, fen: "7k/8/8/8/8/3r4/2B5/K7 w", allows: "Bxd3-d1"},
		"promotion at the end":  {game: game, fen: "8/7k/8/8/8/3r4/2P5/K7 w", play: "c2d3n-d8", is: "3N4/7k/8/8/8/8/8/K7 b - - 0 1"},
		"and not along the way": {game: game, fen: "n7/1P6/8/8/8/8/2k5/K7 w", moves: "Ka2 b8=Q b8=R b8=B b8=N bxa8-b6 bxa8-c7"},
	}.run(t)
	prospects(t, game, withAnyPiece)
	faults{{game: chess(rule.TakeAndMake{}, rule.Anticirce{}), words: "where a capture ends"}}.run(t)
	const words = "A piece that captures must go on at once, as the same move, with a move that the captured piece could have made from " +
		"there without capturing. If there is none, it may not capture."
	wordings{
		{kingless(rule.TakeAndMake{}), says{Play: words}},
		{game, says{Play: words + " A Pawn promotes only where this ends, and may not end on its first rank. " +
			"A piece gives check whether or not it could go on."}},
	}.run(t, "take and make")
}

func TestCheckless(t *testing.T) {
	game := chess(rule.Checkless{})
	scenes{
		"only mate": {game: game, fen: "7k/8/6K1/8/8/8/8/R7 w", allows: "Ra8# Ra7",
			why: map[string]string{"Rh1": "a check must be mate"}},
		"a reply that checks does not count": {game: game, fen: "7k/8/6K1/8/8/8/1R6/5r2 w", refuses: "Rb8"},
		"so this mates":                      {game: game, fen: "7k/3n4/6K1/8/8/8/8/4R3 w", play: "Re8", ends: "1-0 (checkmate)"},
	}.run(t)
	prospects(t, game, withAnyPiece)
	wordings{{game, says{Play: "A move that gives check is illegal unless it mates. " +
		"In judging that, a reply that gives check counts only if it mates too."}}}.run(t, "checkless")
}

func TestGrid(t *testing.T) {
	game, wide := chess(rule.Grid{}), chess(rule.Grid{Files: 4, Ranks: 1})
	scenes{
		"two by two": {game: game, fen: "7k/8/8/8/8/8/1K6/8 w", goes: "b2: a3 b3 c3 c2 c1",
			why: map[string]string{"Ka1": "a move must cross a line of the grid"}},
		"four by one":             {game: wide, fen: "7k/8/8/8/8/8/3K4/8 w", goes: "d2: c1 d1 e1 e2 c3 d3 e3"},
		"one by three":            {game: chess(rule.Grid{Files: 1, Ranks: 3}), fen: "7k/8/8/8/8/K7/8/8 w", goes: "a3: a4 b2 b3 b4"},
		"no check within a block": {game: game, fen: "7k/8/8/8/8/8/1K6/q7 w", check: "no"},
		"a drop is free":          {game: chess(rule.Drops{}, rule.Grid{}), fen: "7k/8/8/8/8/8/1K6/8[N] w", allows: "N@a1"},
	}.run(t)
	prospects(t, game, withAnyPiece)
	faults{
		{game: chess(rule.Grid{Files: -1}), words: "a block cannot be -1x2"}, {game: chess(rule.Grid{Ranks: -1}),
			words: "a block cannot be 2x-1"},
	}.run(t)
	wordings{{wide, says{Play: "Starting from a1, lines cut the board into blocks of four files by one rank. A piece must end its move " +
		"in another block than it began in, and so gives no check within its own."}}}.run(t, "grid")
}

func TestKoeko(t *testing.T) {
	game := chess(rule.Koeko{})
	scenes{
		"next to a piece": {game: game, fen: "7k/8/8/8/8/8/8/K2R4 w", moves: "Rb1",
			why: map[string]string{"Rd2": "a move must end next to a piece"}},
		"not one taken en passant": {game: game, fen: "7k/8/8/2pP4/8/8/8/K7 w - c6", moves: "d6"},
		"castling":                 {game: game, fen: "k7/8/8/8/8/8/8/4K2R w K", allows: "O-O"},
		"check":                    {game: game, fen: "r6k/8/8/8/8/8/8/KN6 w", check: "yes"},
		"no check":                 {game: game, fen: "r6k/8/8/8/8/8/3P4/K2R4 w", check: "no"},
	}.run(t)
	wordings{{game, says{Play: "A piece must end its move next to another piece, of either side and in any direction. " +
		"It gives check only if capturing would leave it so."}}}.run(t, "koeko")
}
