package search

import (
	"bufio"
	"bytes"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/grammar/sgf"
)

// This file turns paths into jobs.

// A job is a file, or with data a run of games from it.
type job struct {
	file        string
	data        *string
	linesBefore int
	continues   bool
	// walked says that the file was found in a folder, as the files that it reads will be. Its size is then unknown.
	walked bool
	err    error
	done   chan Batch
}

const (
	// batchSize is how much of a large collection one job holds.
	batchSize = 64 << 10
	largeFile = 16 * batchSize
)

func isDocument(name string) bool { return strings.EqualFold(filepath.Ext(name), ".tex") }

func list(paths []string) iter.Seq[job] {
	return func(yield func(job) bool) {
		for _, path := range paths {
			var more bool
			switch info, err := os.Stat(path); {
			case err != nil:
				more = yield(job{err: err})
			case info.IsDir():
				more = listFolder(path, yield)
			case info.Size() >= largeFile && !isDocument(path):
				more = listCollection(path, yield)
			default:
				more = yield(job{file: path})
			}
			if !more {
				return
			}
		}
	}
}

func listFolder(path string, yield func(job) bool) bool {
	more := true
	_ = filepath.WalkDir(path+string(filepath.Separator), func(name string, e fs.DirEntry, err error) error {
		if err == nil && (e.IsDir() || !isDocument(name) && !sgf.HasExtension(name)) {
			return nil
		}
		isRegular := err == nil && e.Type().IsRegular()
		if err == nil && !isRegular { // it may be a link
			var info fs.FileInfo
			info, err = os.Stat(name)
			isRegular = err == nil && info.Mode().IsRegular()
		}
		if err != nil || isRegular {
			more = yield(job{file: name, walked: true, err: err})
		}
		if !more {
			return fs.SkipAll
		}
		return nil
	}) // each error has become a job
	return more
}

func listCollection(name string, yield func(job) bool) bool {
	f, err := os.Open(name)
	if err != nil {
		return yield(job{err: err})
	}
	defer func() { _ = f.Close() }() // it was only read
	scanner := bufio.NewScanner(f)
	scanner.Buffer(make([]byte, 4*batchSize), safefile.MaxSize)
	scanner.Split(sgf.SplitGames(batchSize))
	for lines, first := 0, true; scanner.Scan(); first = false {
		data := scanner.Text()
		if !yield(job{file: name, data: &data, linesBefore: lines, continues: !first}) {
			return false
		}
		lines += bytes.Count(scanner.Bytes(), []byte("\n"))
	}
	return scanner.Err() == nil || yield(job{err: &fs.PathError{Op: "read", Path: name, Err: scanner.Err()}})
}
