package engine

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gobantex/cmd/gobantex/internal/process"
	"gobantex/cmd/internal/tree"
)

// mirrorPrefix and the process's number name a mirror, so that builds running at
// once never share one and no run sees another's stale files.
const mirrorPrefix = "gobantex-mirror-"

// A mirror is a folder of rewritten files.
type mirror struct {
	folder string
	// renames map what TeX calls those files back to the author's names, longest first.
	renames []rename
}

type rename struct{ from, to string }

// mirrorIn returns the name of this run's mirror in a folder, and whether TeX can take that on its
// search path and as a file's name.
func mirrorIn(parent, here string) (string, bool) {
	folder := filepath.ToSlash(filepath.Join(parent, mirrorPrefix+process.ID()))
	// A relative name keeps the characters of the working folder off the search path.
	if relative, err := filepath.Rel(here, folder); err == nil && filepath.IsLocal(relative) {
		folder = filepath.ToSlash(relative)
	}
	if !filepath.IsAbs(folder) && !strings.HasPrefix(folder, "../") {
		folder = "./" + folder
	}
	return folder, !strings.ContainsAny(folder[len(filepath.VolumeName(folder)):], `:;,${}~%#^"\`)
}

// newMirror writes one in the build folder, or if TeX cannot take that name in the working folder.
func newMirror(buildFolder string, t *tree.Tree) (*mirror, error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	folder, ok := mirrorIn(buildFolder, here)
	if !ok {
		folder, _ = mirrorIn(".", here)
	}
	pruneMirrors(filepath.Dir(folder))
	m := &mirror{folder: folder}
	physical, _ := filepath.EvalSymlinks(here) // SyncTeX writes this one
	for _, f := range t.Files {
		name := m.folder + "/" + f.Name
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, f.Data, 0o666)); err != nil {
			m.remove()
			return nil, err
		}
		origin := filepath.ToSlash(f.Origin)
		if filepath.IsAbs(origin) {
			m.renames = append(m.renames, rename{filepath.ToSlash(physical) + "/" + name, origin})
		} else if !strings.HasPrefix(origin, "./") && !strings.HasPrefix(origin, "../") {
			origin = "./" + origin
		}
		if filepath.IsAbs(name) && !filepath.IsAbs(origin) {
			origin = filepath.ToSlash(physical) + "/" + origin
		}
		m.renames = append(m.renames, rename{name, origin})
		if short, ok := strings.CutPrefix(name, "./"); ok {
			m.renames = append(m.renames, rename{short, strings.TrimPrefix(origin, "./")})
		}
		if f.Name != strings.TrimPrefix(origin, "./") && strings.HasPrefix(f.Name, "gobantex-") {
			m.renames = append(m.renames, rename{f.Name, origin})
		}
	}
	slices.SortStableFunc(m.renames, func(a, b rename) int { return cmp.Compare(len(b.from), len(a.from)) })
	return m, nil
}

func (m *mirror) remove() { _ = os.RemoveAll(m.folder) } // the next run prunes what stays

// pruneMirrors removes those of runs that were killed.
func pruneMirrors(buildFolder string) {
	entries, _ := os.ReadDir(buildFolder) // a missing folder holds none
	for _, e := range entries {
		digits, isMirror := strings.CutPrefix(e.Name(), mirrorPrefix)
		if _, err := strconv.Atoi(digits); isMirror && err == nil && !process.IsAnotherRun(digits) {
			_ = os.RemoveAll(filepath.Join(buildFolder, e.Name())) // it does no harm if it stays
		}
	}
}

func (m *mirror) replacer() *strings.Replacer {
	var pairs []string
	for _, r := range m.renames {
		pairs = append(pairs, r.from, r.to)
	}
	return strings.NewReplacer(pairs...)
}

// A renamer passes TeX's terminal output on at once, prompts included. It holds
// back only an ending that may be the start of a mirrored name.
type renamer struct {
	to       io.Writer
	renames  []rename
	replacer *strings.Replacer
	held     []byte
}

func (r *renamer) Write(p []byte) (int, error) {
	r.held = append(r.held, p...)
	cut := len(r.held)
	if len(r.renames) > 0 {
		for i := max(bytes.LastIndexByte(r.held, '\n')+1, cut-len(r.renames[0].from)); i < cut; i++ {
			if tail := string(r.held[i:]); slices.ContainsFunc(r.renames, func(n rename) bool { return strings.HasPrefix(n.from, tail) }) {
				cut = i
			}
		}
	}
	// What is held back may begin inside a name that is already complete.
	if cut < len(r.held) && r.replacer.Replace(string(r.held[:cut]))+r.replacer.Replace(string(r.held[cut:])) != r.replacer.Replace(string(r.held)) {
		cut = len(r.held)
	}
	return len(p), r.flush(cut)
}

func (r *renamer) flush(n int) error {
	_, err := io.WriteString(r.to, r.replacer.Replace(string(r.held[:n])))
	r.held = r.held[:copy(r.held, r.held[n:])]
	return err
}
