package engine

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/grammar"
)

// This file finds the folders in which TeX looks for the author's files. kpsewhich is asked
// only if the search path has some of its syntax, or the author has a tree of their own.

// searchVariable returns the one that holds a program's search path.
func searchVariable(program string) (name, value string) {
	for _, name := range []string{"TEXINPUTS." + program, "TEXINPUTS_" + program} {
		if value := os.Getenv(name); value != "" {
			return name, value
		}
	}
	return "TEXINPUTS", os.Getenv("TEXINPUTS")
}

// A Search is where TeX looks for a document's files, short of the trees that come with it.
// It is an expand.FolderReader.
type Search struct {
	safefile.Disk
	Folders []string
	// home are those of them that lie in TEXMFHOME.
	home map[string]bool
}

// NewSearch returns that of a program such as "pdflatex".
func NewSearch(program string) Search {
	s := Search{home: map[string]bool{}}
	_, value := searchVariable(program)
	entries := filepath.SplitList(value)
	usesDefaults := value == "" || slices.Contains(entries, "")
	for i, entry := range entries {
		entries[i] = cmp.Or(filepath.ToSlash(entry), ".")
	}
	s.Folders = entries
	if strings.ContainsAny(value, "~${!;") || strings.Contains(value, "//") {
		s.Folders = expandPath(program, entries)
	}
	s.Folders = append(s.Folders, ".")
	if usesDefaults && hasHomeTree() {
		for _, folder := range expandPath(program, []string{"$TEXMFHOME/tex/{" + program + ",latex,generic,}//"}) {
			if !slices.Contains(s.Folders, folder) {
				s.Folders, s.home[folder] = append(s.Folders, folder), true
			}
		}
	}
	return s
}

func hasHomeTree() bool {
	home, _ := os.UserHomeDir() // without one there is no tree either
	return os.Getenv("TEXMFHOME") != "" || slices.ContainsFunc([]string{"texmf", "Library/texmf"}, func(name string) bool {
		_, err := os.Stat(filepath.Join(home, name, "tex"))
		return err == nil
	})
}

// expandPath returns the folders that some entries of a search path stand for.
func expandPath(program string, entries []string) []string {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	output, err := exec.CommandContext(ctx, "kpsewhich", "-progname="+program, "-expand-path="+strings.Join(entries, string(filepath.ListSeparator))).Output()
	folders := filepath.SplitList(strings.TrimSpace(string(output)))
	if err != nil { // a document can be checked on a machine without TeX
		folders = nil
		for _, entry := range entries {
			folders = append(folders, withSubfolders(entry)...)
		}
	}
	return slices.DeleteFunc(folders, func(folder string) bool { return strings.Contains(folder, mirrorPrefix) })
}

// withSubfolders reads an entry that may end in "//".
func withSubfolders(entry string) []string {
	root, isTree := strings.CutSuffix(entry, "//")
	folders := []string{root}
	if !isTree {
		return folders
	}
	entries, _ := os.ReadDir(root) // TeX passes over what it cannot read, too
	for _, e := range entries {
		if e.IsDir() && !strings.HasPrefix(e.Name(), ".") {
			folders = append(folders, withSubfolders(root+"/"+e.Name()+"//")...)
		}
	}
	return folders
}

var published = grammar.Pattern(`(?i)docstrip|Public\s+(%\s*)?License|\bLPPL\b`)

// ReadFile passes over the published packages in TEXMFHOME that have nothing to do with boards. They are TeX's own business.
func (s Search) ReadFile(name string) ([]byte, error) {
	data, err := s.Disk.ReadFile(name)
	const header = 3000
	if err == nil && s.home[path.Dir(name)] && published().Match(data[:min(len(data), header)]) &&
		!bytes.Contains(data, []byte("pgf-go")) && !bytes.Contains(data, []byte("goban")) {
		return nil, fs.ErrNotExist
	}
	return data, err
}

// installed remembers what kpsewhich has said of each name, since an editor asks at each change.
var installed sync.Map

// IsInstalled reports whether a file that \input asks for comes with TeX.
func IsInstalled(name string) bool {
	if _, isKnown := installed.Load(name); !isKnown {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		found, _ := exec.CommandContext(ctx, "kpsewhich", "--", name).Output() // it fails for a missing file, as it does without TeX
		installed.Store(name, len(found) > 0 || strings.TrimSuffix(name, ".tex") == "glyphtounicode")
	}
	answer, _ := installed.Load(name)
	return answer == true
}
