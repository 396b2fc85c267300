package rule

// The reasons that this package's rules give in a [variant.Outcome].
const (
	ReasonBareKing       = "bare king"
	ReasonCheckCount     = "check count reached"
	ReasonExplosion      = "king exploded"
	ReasonExtinction     = "extinction"
	ReasonAllLost        = "all pieces lost"
	ReasonGoal           = "goal reached"
	ReasonBothReached    = "both reached the goal"
	ReasonPerpetualCheck = "perpetual check"
)
