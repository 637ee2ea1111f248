package expand

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// searchPath returns the prefixes that TeX tries before a name, in turn.
func (x *interpreter) searchPath() []string {
	var prefixes []string
	for f := x.file; f != nil; f = f.outer {
		if f.importPath != "" && !slices.Contains(prefixes, f.importPath) {
			prefixes = append(prefixes, f.importPath)
		}
	}
	prefixes = append(prefixes, "")
	if m := x.macros.Lookup("input@path"); m != nil && m.Obstacle() == "" {
		prefixes = append(prefixes, x.folderList(m.Body)...)
	}
	return prefixes
}

// folderList reads {a/}{b/}.
func (x *interpreter) folderList(list grammar.Text) []string {
	var folders []string
	s := tex.NewScanner(list)
	for folder, ok := x.groupArgument(&s); ok; folder, ok = x.groupArgument(&s) {
		folders = append(folders, folder)
	}
	return folders
}

// A located file is the result of a search.
type located struct {
	// asked is the name under which TeX will find it.
	asked, path string
	source      *grammar.Source
	failure     string
}

// locate reads the first file that exists among some names under some prefixes.
func (x *interpreter) locate(names, prefixes []string) (located, bool) {
	found := located{failure: "there is no such file"}
	folders := x.Folders
	if len(folders) == 0 {
		folders = []string{""}
	}
	for _, prefix := range prefixes {
		for _, name := range names {
			if !isAbsolute(name) {
				name = prefix + name
			}
			for _, folder := range folders {
				found.asked, found.path = name, path.Join(folder, name)
				if isAbsolute(name) {
					found.path = path.Clean(name)
				}
				if x.load(&found) {
					return found, true
				}
			}
		}
	}
	return found, false
}

func isAbsolute(name string) bool { return path.IsAbs(name) || filepath.IsAbs(name) }

func (x *interpreter) load(f *located) bool {
	var tried bool
	if f.source, tried = x.sources[f.path]; !tried && x.Files != nil {
		data, err := x.Files.ReadFile(f.path)
		if errors.Is(err, fs.ErrNotExist) {
			x.sources[f.path] = nil
		} else if failure := (*fs.PathError)(nil); errors.As(err, &failure) {
			f.failure = failure.Err.Error()
		}
		if err != nil {
			return false
		}
		f.source = &grammar.Source{Name: f.path, Text: borrow(data)}
		x.sources[f.path] = f.source
		x.result.Inputs = append(x.result.Inputs, f.path)
	}
	return f.source != nil
}
