// Package files finds and reads the files that a document names, remembers what was
// read, and keeps the reading within limits. It knows nothing of what the files say.
package files

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"gobantex/expand/internal/memory"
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
	// Ingredients are those of the Inputs that NoteIngredient was told of.
	Ingredients []Ingredient
	// Memory, unless nil, is told of each file, and may give the source of an earlier run for it.
	Memory *memory.Run

	reader  Reader
	folders []string
	// sources holds each file by path, and nil for one that is known to be missing.
	sources map[string]*grammar.Source
	// names has, for each folder that was searched in vain, what namesIn gave.
	names map[string]map[string]string
	// readings and bytes count what Admit has let through.
	readings, bytes int
	// ingredients has the names of the Ingredients.
	ingredients map[string]bool
}

// NewStore returns a store that searches folders in turn. With a nil reader it finds nothing.
func NewStore(reader Reader, folders []string) *Store {
	if len(folders) == 0 {
		folders = []string{""}
	}
	return &Store{
		reader: reader, folders: folders,
		sources: map[string]*grammar.Source{}, names: map[string]map[string]string{}, ingredients: map[string]bool{},
	}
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
			found.Asked = prefix + name
			if IsAbsolute(name) {
				found.Asked = name
			}
			s.search(&found)
			if found.Source != nil {
				return found, true
			}
		}
	}
	return found, false
}

// search looks in each folder for what is Asked.
func (s *Store) search(f *Found) {
	for _, place := range placesOf(f.Asked) {
		for _, folder := range s.folders {
			f.Path = place
			if !IsAbsolute(place) {
				f.Path = path.Join(folder, place)
			}
			s.load(f)
			if f.Source == nil {
				s.loadInAnyCase(f)
			}
			if f.Source != nil {
				return
			}
		}
	}
}

// loadInAnyCase looks for a file whose name differs only in its capitals, as TeX Live does on any system.
func (s *Store) loadInAnyCase(f *Found) {
	folder, name := path.Split(f.Path)
	if other, exists := s.namesIn(folder)[strings.ToLower(name)]; exists && other != name {
		f.Path = folder + other
		s.load(f)
	}
}

// namesIn returns those of the files in a folder, by their lower case.
func (s *Store) namesIn(folder string) map[string]string {
	lister, canList := s.reader.(Lister)
	if names, isKnown := s.names[folder]; isKnown || !canList {
		return names
	}
	entries, _ := lister.ReadDir(path.Clean(folder)) // a folder that is not there has none
	names := make(map[string]string, len(entries))
	for _, entry := range slices.Backward(entries) {
		if !entry.IsDir() {
			names[strings.ToLower(entry.Name())] = entry.Name()
		}
	}
	s.names[folder] = names
	return names
}

// Neighbours returns the TeX files beside one that is missing, by the names that \input takes.
func (s *Store) Neighbours(name string) []string {
	folder, _ := path.Split(name)
	var names []string
	for _, other := range s.namesIn(path.Join(s.folders[0], folder) + "/") {
		if stem, isTeX := strings.CutSuffix(other, ".tex"); isTeX {
			names = append(names, folder+stem)
		}
	}
	return slices.Sorted(slices.Values(names))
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
		f.Source = s.Note(NewSource(f.Path, data))
		s.sources[f.Path] = f.Source
		s.Inputs = append(s.Inputs, f.Path)
	case errors.Is(err, fs.ErrNotExist):
		s.sources[f.Path] = nil
	case errors.As(err, &failure):
		f.Failure = failure.Err.Error()
	}
}

// Note returns the source to use for a text that has been read.
func (s *Store) Note(source *grammar.Source) *grammar.Source {
	if s.Memory == nil {
		return source
	}
	return s.Memory.Read(source)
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
