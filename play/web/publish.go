package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fairy/fairy/notation/diagram"
	"github.com/fairy/fairy/play/internal/site"
	"github.com/fairy/fairy/variant"
	"github.com/fairy/fairy/variant/shelf"
)

// PublishOptions adjust [Publish]. A nil pointer means the defaults.
type PublishOptions struct {
	// Main is the folder of the program that the site is to run, whose main function calls cli.Main with Games. The default is
	// that of the running program.
	Main string
	// Games are those that it gives to cli.Main. Nil is the catalog.
	Games *shelf.Shelf
	// Files are the paths of JSON or ini files of more games.
	Files []string
	// Variant names the game that is shown first, as in [Options].
	Variant string
	// Network and Report, unless empty, are the paths of that game's trained evaluation, and of a playtest's report in HTML.
	Network, Report string
}

// Publish writes the site into a folder, as plain files for any static host and any path. The calls that a server would answer run in the
// browser, where the program is WebAssembly, so it needs the Go toolchain and the program's source. It replaces a site that it has written
// there before, and no other index.html.
func Publish(ctx context.Context, dir string, opts *PublishOptions) error {
	o := cmp.Or(opts, new(PublishOptions))
	if old, err := os.ReadFile(filepath.Join(dir, "index.html")); err == nil && !bytes.Contains(old, []byte(publishedMark)) {
		return fmt.Errorf("%s has an index.html that is not a published site's; choose another folder", dir)
	}
	files, first, err := o.contents()
	if err != nil {
		return err
	}
	program, runtime, err := buildProgram(ctx, o.Main)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // which is a level
	_, _ = packer.Write(program)                                    // a Buffer takes all
	_ = packer.Close()
	files["fairy.wasm.gz"], files["static/wasm_exec.js"] = packed.Bytes(), runtime
	page := frontPage(files["static/index.html"], first, packed.Len(), o.Report != "")
	delete(files, "static/index.html")
	if err := os.MkdirAll(filepath.Join(dir, "static"), 0o777); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := os.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), files[name], 0o666); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "index.html"), page, 0o666)
}

// contents returns the site's files that need no building, by their paths, and its first game.
func (o *PublishOptions) contents() (files map[string][]byte, first *variant.Variant, err error) {
	settings := site.Settings{Variant: o.Variant}
	for _, path := range o.Files {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		settings.Files = append(settings.Files, site.File{Name: filepath.Base(path), Data: data})
	}
	options, err := settings.Options(o.Games)
	if err != nil {
		return nil, nil, err
	}
	settings.Variant = site.New(options).Variant
	first, err = options.Games.Lookup(settings.Variant)
	if err == nil && o.Network != "" {
		settings.Network, err = os.ReadFile(o.Network)
	}
	if err == nil {
		_, err = settings.Options(o.Games) // which checks the network
	}
	files = map[string][]byte{}
	if err == nil && o.Report != "" {
		files["report.html"], err = readReport(o.Report)
	}
	if err != nil {
		return nil, nil, err
	}
	files["site.json"], _ = json.Marshal(settings) // it has only plain values
	names, _ := fs.Glob(site.Files, "static/*")    // they are embedded
	for _, name := range names {
		files[name], _ = site.Files.ReadFile(name)
	}
	return files, first, nil
}

func readReport(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err == nil && !bytes.Contains(data, []byte("<title>Playtest of ")) {
		err = errors.New(path + " is not a playtest's report as a page, which playtest -html writes")
	}
	return data, err
}

// publishedMark is the attribute by which the scripts know that there is no server. It has the size of the program.
const publishedMark = "data-program-bytes"

// frontPage returns a server's page as a published site has it, with a board to show while the program loads.
func frontPage(served []byte, first *variant.Variant, programBytes int, hasReport bool) []byte {
	title := html.EscapeString(first.Name())
	policy := html.EscapeString(securityPolicy("'self' 'wasm-unsafe-eval'"))
	var report string
	if hasReport {
		report = `<a href="report.html">Playtest</a>` + "\n"
	}
	return []byte(strings.NewReplacer(
		`<html lang="en">`, fmt.Sprintf(`<html lang="en" %s="%d">`, publishedMark, programBytes),
		"<title>fairy</title>", `<meta http-equiv="Content-Security-Policy" content="`+policy+`">`+"\n<title>"+title+"</title>",
		`<button id="theme"`, report+`<button id="theme"`,
		`<main id="page">`, `<main id="page" data-page="play"><div class="heading"><div class="title"><h1>`+title+`</h1></div></div>`+
			`<div class="board"><div class="frame">`+diagram.SVG(first.Start(), &diagram.Options{Interactive: true})+`</div></div>`+
			`<div class="panel"><label>Loading the rules and the engine…<progress id="loading"></progress></label></div>`,
	).Replace(string(served)))
}
