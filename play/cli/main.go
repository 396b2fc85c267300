//go:build !js

package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/fairy/fairy/variant/shelf"
)

// Main runs the command line of the process with some games, or with nil the catalog's, and exits.
// In a site that the command publish has written, it answers the pages' calls instead.
func Main(games *shelf.Shelf) {
	command := Command{
		Name:        strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"),
		Games:       games,
		Stdin:       os.Stdin,
		Stdout:      os.Stdout,
		Stderr:      os.Stderr,
		ownsProcess: true,
	}
	os.Exit(command.Run(context.Background(), os.Args[1:]...))
}
