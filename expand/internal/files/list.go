package files

import (
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gobantex/grammar"
)

// A Lister is a Reader that can also list folders.
type Lister interface {
	ReadDir(name string) ([]fs.DirEntry, error)
}

// maxListed bounds the entries that one search looks at.
const maxListed = 200_000

// List returns the files that a folder holds at any depth, or that a pattern such as "easy/*.sgf"
// matches, in natural order. It looks under some prefixes in turn, and its names include the one that fits.
func (s *Store) List(pattern string, prefixes []string, wanted func(name string) bool) []string {
	lister, ok := s.reader.(Lister)
	if !ok {
		return nil
	}
	if IsAbsolute(pattern) {
		prefixes = []string{""}
	}
	for _, prefix := range prefixes {
		for _, place := range placesOf(prefix + pattern) {
			if found := s.listAt(lister, place, wanted); len(found) > 0 {
				return found
			}
		}
	}
	return nil
}

// listAt is List for one pattern, in the first folder that has any of its files.
func (s *Store) listAt(lister Lister, pattern string, wanted func(name string) bool) []string {
	folders := s.folders
	if IsAbsolute(pattern) {
		folders = []string{""}
	}
	for _, folder := range folders {
		search := search{lister: lister, folder: folder, wanted: wanted}
		steps := strings.Split(pattern, "/")
		if steps[0] == "" {
			search.follow("/", steps[1:])
		} else {
			search.follow("", steps)
		}
		s.Listed = append(s.Listed, search.asked...)
		if len(search.found) > 0 {
			return search.found
		}
	}
	return nil
}

// NaturalOrder returns what compares two names, so that "problem 2" comes before "problem 10". It is for one goroutine.
func NaturalOrder() func(a, b string) int {
	return collate.New(language.Und, collate.Numeric).CompareString
}

type search struct {
	lister Lister
	folder string
	wanted func(name string) bool
	asked  []string
	found  []string
	listed int
}

// entries returns those of a folder that are not hidden, or none for anything else.
func (s *search) entries(name string) []fs.DirEntry {
	if s.listed > maxListed {
		return nil
	}
	folder := path.Clean(path.Join(s.folder, name))
	s.asked = append(s.asked, folder)
	entries, _ := s.lister.ReadDir(folder)
	s.listed += len(entries)
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") })
	compare := NaturalOrder()
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return compare(a.Name(), b.Name()) })
	return entries
}

// follow goes on from a name by the remaining steps of the pattern.
func (s *search) follow(name string, steps []string) {
	if len(steps) > 0 && !strings.ContainsAny(steps[0], "*?") {
		s.follow(path.Join(name, steps[0]), steps[1:])
		return
	}
	for _, entry := range s.entries(name) {
		inner, rest := path.Join(name, entry.Name()), steps
		if len(steps) > 0 {
			if matches, _ := path.Match(steps[0], entry.Name()); !matches { // a malformed pattern matches nothing
				continue
			}
			rest = steps[1:]
		}
		switch {
		case entry.IsDir() || len(rest) > 0:
			s.follow(inner, rest)
		case s.wanted(inner):
			s.found = append(s.found, inner)
		}
	}
}

// Sources yields the files that were read.
func (s *Store) Sources() iter.Seq[*grammar.Source] {
	return func(yield func(*grammar.Source) bool) {
		for _, name := range s.Inputs {
			if !yield(s.sources[name]) {
				return
			}
		}
	}
}
