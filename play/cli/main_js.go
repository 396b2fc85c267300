package cli

import (
	"errors"

	"github.com/fairy/fairy/play/internal/site"
	"github.com/fairy/fairy/variant/shelf"
)

// Main answers the calls of a published site with some games, or with nil the catalog's. It never returns.
func Main(games *shelf.Shelf) { site.Work(games) }

// In a browser there is nothing to serve or to build with, and net/http would be a quarter of the site.
var errInBrowser = errors.New("that command does not run in a browser")

func (c *call) play() error    { return errInBrowser }
func (c *call) publish() error { return errInBrowser }
