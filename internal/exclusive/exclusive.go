// Package exclusive opens a file that no other run may write at the same time.
package exclusive

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/gofrs/flock"
)

// A File is open to read and write, and locked until it is closed or the process ends.
type File struct {
	*os.File
	lock *flock.Flock
}

// Open opens or creates a file, unless another has it open by this function.
func Open(path string) (*File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	lock := flock.New(path)
	if runtime.GOOS == "windows" { // where a lock would bar our own writes
		lock = flock.New(path + ".lock")
	}
	if locked, err := lock.TryLock(); err != nil {
		return nil, errors.Join(fmt.Errorf("locking %s: %w", path, err), file.Close())
	} else if !locked {
		return nil, errors.Join(fmt.Errorf("%s is in use by another playtest, match or training", path), file.Close())
	}
	return &File{file, lock}, nil
}

// Close closes the file, and then unlocks it.
func (f *File) Close() error { return errors.Join(f.File.Close(), f.lock.Close()) }
