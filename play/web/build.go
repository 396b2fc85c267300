package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

const module = "github.com/fairy/fairy"

// buildFlags make the program small. Inlining would add a fifth to it, so only what a search spends its time in has that.
func buildFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-pgo=off", "-ldflags=-s -w", "-gcflags=all=-l", "-gcflags=math/bits="}
	for name := range strings.FieldsSeq("board variant variant/internal/code variant/internal/grid variant/internal/mask play/engine") {
		flags = append(flags, "-gcflags="+module+"/"+name+"=")
	}
	return flags
}

// buildProgram compiles a main package to WebAssembly, and returns that with the script that this Go needs to run it.
func buildProgram(ctx context.Context, mainDir string) (program, script []byte, err error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, nil, errors.New("publishing compiles this program for the browser, and so needs Go, which is not on the PATH: " +
			"install it from https://go.dev/dl")
	}
	dir, target := mainDir, "."
	if mainDir == "" {
		dir, target = ownSource()
	}
	run := func(args ...string) (string, error) {
		var out, complaints bytes.Buffer
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &out, &complaints
		if err := cmd.Run(); err != nil {
			return "", errors.Join(ctx.Err(), fmt.Errorf("publishing needs this program's source, so try it in the program's own folder: "+
				"go %s: %w\n%s", args[0], err, strings.TrimSpace(complaints.String())))
		}
		return strings.TrimSpace(out.String()), nil
	}
	imports, err := run("list", "-deps", target)
	if err != nil {
		return nil, nil, err
	}
	if !slices.Contains(strings.Fields(imports), module+"/play/cli") {
		return nil, nil, errors.New("the program that a site runs must call cli.Main; name one that does in PublishOptions.Main")
	}
	scratch, err := os.MkdirTemp("", "fairy")
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "fairy.wasm")
	if _, err := run(slices.Concat([]string{"build", "-o", path}, buildFlags(), []string{target})...); err != nil {
		return nil, nil, err
	}
	root, err := run("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	program, err = os.ReadFile(path)
	if err == nil {
		script, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	}
	return program, script, err
}

// ownSource returns where to build the running program, and its package there: in the folder that it was compiled from,
// if it knows that, and otherwise in the present one.
func ownSource() (dir, target string) {
	var callers [64]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if _, err := os.Stat(frame.File); err == nil && filepath.IsAbs(frame.File) && frame.Function == "main.main" {
			return filepath.Dir(frame.File), "."
		}
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Path != "command-line-arguments" {
		return "", info.Path
	}
	return "", "."
}
