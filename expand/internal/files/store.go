// Package files finds and reads the files that a document names, remembers what was
// read, and keeps the reading within limits. It knows nothing of what the files say.
package files

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"unsafe"

	"gobantex/grammar"
)

// A Reader gives access to files by the operating system's paths.
type Reader interface {
	ReadFile(name string) ([]byte, error)
}

// A Store is the files of one document. Each is read once.
type Store struct {
	// Inputs are the paths of the files that were read, in order.
	Inputs []string
	// Listed are the paths of the folders that List has looked for, whether they exist or not.
	Listed []string

	reader  Reader
	folders []string
	// sources holds each file by path, and nil for one that is known to be missing.
	sources map[string]*grammar.Source
	// readings and bytes count what Admit has let through.
	readings, bytes int
	// outsideFolders hold the pictures that NameInTree has moved.
	outsideFolders []string
}

// NewStore returns a store that searches folders in turn. With a nil reader it finds nothing.
func NewStore(reader Reader, folders []string) *Store {
	if len(folders) == 0 {
		folders = []string{""}
	}
	return &Store{reader: reader, folders: folders, sources: map[string]*grammar.Source{}}
}

// Found is the result of a search.
type Found struct {
	// Asked is the name under which TeX will find the file, and Path is where it lies.
	Asked, Path string
	Source      *grammar.Source
	// Failure says why there is no Source.
	Failure string
}

// Find reads the first file that exists among some names, each tried under some prefixes.
func (s *Store) Find(names, prefixes []string) (Found, bool) {
	found := Found{Failure: "there is no such file"}
	for _, prefix := range prefixes {
		for _, name := range names {
			for _, folder := range s.folders {
				if IsAbsolute(name) {
					found.Asked, found.Path = name, path.Clean(name)
				} else {
					found.Asked, found.Path = prefix+name, path.Join(folder, prefix+name)
				}
				s.load(&found)
				if found.Source != nil {
					return found, true
				}
			}
		}
	}
	return found, false
}

// load fills in the Source at a Path, or the Failure.
func (s *Store) load(f *Found) {
	source, tried := s.sources[f.Path]
	if tried || s.reader == nil {
		f.Source = source
		return
	}
	data, err := s.reader.ReadFile(f.Path)
	var failure *fs.PathError
	switch {
	case err == nil:
		f.Source = NewSource(f.Path, data)
		s.sources[f.Path] = f.Source
		s.Inputs = append(s.Inputs, f.Path)
	case errors.Is(err, fs.ErrNotExist):
		s.sources[f.Path] = nil
	case errors.As(err, &failure):
		f.Failure = failure.Err.Error()
	}
}

// NewSource wraps data, which must not change afterwards. Copying it would take
// longer, for prose, than all the rest of the work.
func NewSource(name string, data []byte) *grammar.Source {
	return &grammar.Source{Name: name, Text: unsafe.String(unsafe.SliceData(data), len(data))}
}

// IsAbsolute reports whether a name is absolute to TeX or to the operating system.
func IsAbsolute(name string) bool { return path.IsAbs(name) || filepath.IsAbs(name) }

// TeXNames returns the names that \input{name} tries.
func TeXNames(name string) []string {
	if strings.HasSuffix(name, ".tex") {
		return []string{name}
	}
	return []string{name + ".tex", name}
}
