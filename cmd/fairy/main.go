// Fairy shows, checks, plays and judges chess variants: those of the catalog, and those of any
// file that it is given. Run "fairy help" for its commands, which package cli implements.
package main

import "github.com/fairy/fairy/play/cli"

func main() { cli.Main(nil) }
