// Package safefile writes files so that a reader sees the old content or the new,
// and reads them so that no name can make gobantex wait.
package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"gobantex/cmd/gobantex/internal/heap"
)

// Write replaces a file, unless it already has this content. It follows a link,
// and keeps the permissions. A device or pipe is written to directly.
func Write(name string, pieces ...string) error {
	mode := fs.FileMode(0o666)
	info, err := os.Stat(name)
	switch {
	case err != nil:
		name = throughLinks(name)
	case !info.Mode().IsRegular():
		return os.WriteFile(name, []byte(strings.Join(pieces, "")), mode)
	case holds(name, info.Size(), pieces):
		return nil
	default:
		mode = info.Mode().Perm()
		name, err = filepath.EvalSymlinks(name)
		if err != nil {
			return err
		}
	}
	Sweep(filepath.Dir(name))
	temporary := temporaryIn(filepath.Dir(name))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return about(name, err)
	}
	err = WriteTo(f, pieces)
	if info != nil && err == nil {
		err = f.Chmod(mode)
	}
	err = errors.Join(err, f.Close())
	if err == nil {
		err = os.Rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary) // the error to report is the first
		return about(name, err)
	}
	return nil
}

// throughLinks returns the file that a link names, though that does not exist yet. Any other name stays.
func throughLinks(name string) string {
	const mostLinks = 40 // as in Linux; past it there is a loop
	for range mostLinks {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(name)) // it exists, since the link does
			target = filepath.Join(folder, target)
		}
		name = target
	}
	return name
}

// WriteTo writes pieces of text to an open file.
func WriteTo(f *os.File, pieces []string) error {
	for _, piece := range pieces {
		if _, err := f.WriteString(piece); err != nil {
			return err
		}
	}
	return nil
}

func holds(name string, size int64, pieces []string) bool {
	for _, piece := range pieces {
		size -= int64(len(piece))
	}
	f, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }() // it was only read
	buffer := make([]byte, 64<<10)
	for _, piece := range pieces {
		for piece != "" && size == 0 {
			n, err := io.ReadFull(f, buffer[:min(len(buffer), len(piece))])
			if err != nil || string(buffer[:n]) != piece[:n] {
				return false
			}
			piece = piece[n:]
		}
	}
	return size == 0
}

// about words an error for the file that the user named, not the temporary one.
func about(name string, err error) error {
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

// MaxSize is the largest file that is read.
const MaxSize = 256 << 20

var (
	errTooLarge   = errors.New("it is larger than 256 MB")
	errNotRegular = errors.New("it is not a regular file")
)

// Disk reads the files that a document names. It implements expand.FolderReader.
type Disk struct{}

// ReadFile refuses devices and pipes, which could block or never end.
func (Disk) ReadFile(name string) ([]byte, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: name, Err: errNotRegular}
	}
	return read(name, withoutWaiting)
}

// withoutWaiting opens a regular file with fewer calls to the system than the usual flags do.
const withoutWaiting = os.O_RDONLY | syscall.O_NONBLOCK

// ReadDir lists a folder. It opens nothing else, since a pipe would block.
func (Disk) ReadDir(name string) ([]fs.DirEntry, error) {
	info, err := os.Stat(name)
	if err != nil || !info.IsDir() {
		return nil, err
	}
	return os.ReadDir(name)
}

// ReadStart fills a buffer from a regular file, as far as that goes. It takes fewer
// system calls than Read, which shows in a search through thousands.
func ReadStart(name string, buffer []byte) ([]byte, error) {
	f, err := os.OpenFile(name, withoutWaiting, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	n, err := io.ReadFull(f, buffer)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return buffer[:n], err
}

// Read reads a file that the user named, which may be a pipe.
func Read(name string) ([]byte, error) { return read(name, os.O_RDONLY) }

func read(name string, flags int) ([]byte, error) {
	f, err := os.OpenFile(name, flags, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	return ReadAll(f)
}

// ReadAll reads an open file, up to MaxSize.
func ReadAll(f *os.File) ([]byte, error) {
	buffer := &bytes.Buffer{}
	info, err := f.Stat()
	if err == nil && info.Size() <= MaxSize {
		buffer = bytes.NewBuffer(heap.Buffer(int(info.Size()) + bytes.MinRead))
		_, err = buffer.ReadFrom(io.LimitReader(f, MaxSize+1))
	}
	if err == nil && max(info.Size(), int64(buffer.Len())) > MaxSize {
		err = &fs.PathError{Op: "read", Path: f.Name(), Err: errTooLarge}
	}
	return buffer.Bytes(), err
}
