package variant

// An interference is a set of ways in which rules have a say in which moves are legal.
type interference uint16

const (
	addsMoves    interference = 1 << iota // Builder.AddMoves, Builder.Lend or Builder.Refine
	refinesMoves                          // Builder.Refine
	lendsMoves                            // MarkerSpec.Lends
	triesMoves                            // an effect that is not KingSafe, or Builder.Imperil
	excusesCheck                          // Builder.Disarm, Builder.Shelter, Ban.Disarms or TurnSpec.CheckAtEnd
	forbidsMoves                          // Builder.Ban
	prefersMoves                          // Builder.Preference
	endsGames                             // Builder.End
	makesLoans                            // Builder.Lend
	bansChecks                            // Ban.Checks
	takesRoutes                           // a path whose way is not plain, or Builder.Take
)

// freeOf reports whether no rule interferes in any of some ways.
func (v *Variant) freeOf(ways interference) bool { return v.interference&ways == 0 }

// A listing is a way to list a side's safe moves.
type listing uint8

const (
	// testedListing lists every candidate and then tests those in doubt. It suits any game.
	testedListing listing = iota
	// unguardedListing tests nothing, for a kernel and a side that has no royal type.
	unguardedListing
	// maskedListing lists only safe moves, where a kernel's masks show every check and pin.
	maskedListing
	// maskedListingWithExtras then adds what markers and loans lend, and rules add.
	maskedListingWithExtras
)

// A plan is the listings and short cuts that a variant can take. Only choosePlan weighs what rules
// allow, so a new mechanism says there which of them it rules out.
type plan struct {
	listings [2]listing // for each side; a masked one holds while it has at most one royal piece

	dropsIllegal bool // a safe move may be illegal all the same; see Position.dropIllegal
	byTarget     bool // a move of a piece that masks show to be aimed at a square is legal if it is safe
	byKind       bool // whether a move is legal does not depend on the moves of other kinds
	byCapture    bool // masks can list some moves alone, such as the captures, as only the pieces have any
	byPiece      bool // a piece's own move is a candidate as it stands, and can be judged alone, with no look ahead
	anyMoveWill  bool // a move of a piece that is on no line to its king is legal
	checksLast   bool // a ban on checks may look far ahead, so a search for one move tries others first
	plainCheck   bool // check is an attack by a piece or a marker, and nothing else
	maskedCheck  bool // and masks show it

	maskedAttacks bool // masks show all that Position.Attacked asks about
}

func (v *Variant) choosePlan() plan {
	const (
		altersSafety = triesMoves | excusesCheck
		offersMoves  = addsMoves | lendsMoves | takesRoutes
		takesMoves   = forbidsMoves | prefersMoves
	)
	hasKernel := v.kernel != nil
	isExact := hasKernel && v.kernel.Exact
	p := plan{
		dropsIllegal: !v.freeOf(takesMoves|makesLoans|takesRoutes) || v.mayDecline,
		byTarget:     hasKernel && v.freeOf(offersMoves|takesMoves|endsGames),
		byKind:       v.freeOf(prefersMoves) && !v.mayDecline,
		byCapture:    hasKernel && v.freeOf(offersMoves),
		anyMoveWill:  hasKernel && v.freeOf(offersMoves|altersSafety|forbidsMoves|endsGames),
		byPiece:      hasKernel && v.freeOf(refinesMoves|takesRoutes|prefersMoves|bansChecks) && !v.mayDecline && len(v.rules.ousters) == 0,
		checksLast:   !v.freeOf(bansChecks),
		plainCheck:   v.freeOf(altersSafety | makesLoans),
		maskedCheck:  isExact && v.freeOf(altersSafety|makesLoans|lendsMoves),

		maskedAttacks: isExact && v.freeOf(lendsMoves),
	}
	for _, side := range sides {
		switch {
		case !v.freeOf(takesRoutes), len(v.rules.ousters) > 0, v.castling.stepped:
		case hasKernel && !v.hasRoyalType[side]:
			p.listings[side] = unguardedListing
		case isExact && v.freeOf(altersSafety|offersMoves):
			p.listings[side] = maskedListing
		case isExact && v.freeOf(altersSafety|refinesMoves):
			p.listings[side] = maskedListingWithExtras
		}
	}
	return p
}
