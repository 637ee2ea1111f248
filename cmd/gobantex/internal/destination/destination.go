// Package destination brings the folder of "export" or "render" up to date.
package destination

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/internal/tree"
)

// A Destination is a folder that a command brings up to date, without losing any of the author's work.
type Destination struct {
	Folder  string
	Command tree.Command
	// Force allows it to replace files that the command did not write, or that were edited since.
	Force bool
	// Inputs are the paths of files that are never removed.
	Inputs []string
	// InPlace says that the folder is an export that is made anew from its own files. Those may be replaced, and none is removed.
	InPlace bool
	// Side has the drawings of such an export, which are replaced whatever they hold.
	Side tree.Side
}

// Write writes all the files, or refuses before it writes any.
func (d Destination) Write(files []tree.File) error {
	last, err := d.readList()
	if err != nil && !d.Force {
		return fmt.Errorf("%w\nadd --force to %s over it", err, d.Command)
	}
	changed, edited, err := d.compare(files, last)
	if err != nil {
		return err
	}
	if len(edited) > 0 && !d.Force {
		return d.refuseToReplace(edited)
	}
	if !d.InPlace {
		return d.replace(changed, last, tree.ListOf(files))
	}
	return d.replace(changed, last, last.Refreshed(files, d.Side, func(name string) []byte {
		data, _ := safefile.Disk{}.ReadFile(d.path(name)) // compare has reported a failure
		return data
	}))
}

func (d Destination) path(name string) string { return filepath.Join(d.Folder, name) }

// compare returns the files that need writing, and the names of those that this would replace,
// though the command did not write them as they are.
func (d Destination) compare(files []tree.File, last tree.List) (changed []tree.File, edited []string, err error) {
	namesByChecksum := map[string][]string{}
	for _, e := range last {
		namesByChecksum[e.SHA256] = append(namesByChecksum[e.SHA256], e.Name)
	}
	var sources []fs.FileInfo
	if d.InPlace {
		sources = statAll("", d.Inputs)
	}
	for _, f := range files {
		old, err := safefile.Disk{}.ReadFile(d.path(f.Name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case errors.Is(err, fs.ErrPermission) && d.Force:
		case err != nil:
			return nil, nil, fmt.Errorf("nothing is written: %w", err)
		case bytes.Equal(old, f.Data):
			continue
		case d.InPlace && (d.Side.Has(f.Name) || includes(sources, d.path(f.Name))):
		case !d.isAmong(f.Name, namesByChecksum[tree.Checksum(old)]):
			edited = append(edited, f.Name)
		}
		changed = append(changed, f)
	}
	return changed, edited, nil
}

// isAmong reports whether a file has one of some names. Where case is ignored, "Joseki" is also a name of "joseki".
func (d Destination) isAmong(name string, names []string) bool {
	return slices.Contains(names, name) || includes(statAll(d.Folder, names), d.path(name))
}

// statAll returns those of some files in a folder that exist.
func statAll(folder string, names []string) []fs.FileInfo {
	var infos []fs.FileInfo
	for _, name := range names {
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil {
			infos = append(infos, info)
		}
	}
	return infos
}

func includes(files []fs.FileInfo, path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(files, func(other fs.FileInfo) bool { return os.SameFile(info, other) })
}

func (d Destination) refuseToReplace(edited []string) error {
	const mostNamed = 10
	var paths []string
	for _, name := range edited[:min(len(edited), mostNamed)] {
		paths = append(paths, d.path(name))
	}
	list := strings.Join(paths, ", ")
	if len(edited) > mostNamed {
		list += fmt.Sprintf(" and %d more", len(edited)-mostNamed)
	}
	return fmt.Errorf("nothing is written, since that would replace what no %s wrote, or what was edited since: %s\n"+
		"move those files away, or add --force", d.Command, list)
}

// replace writes the changed files and the next list, in an order that lets the next run go on if this one is killed.
func (d Destination) replace(changed []tree.File, last tree.List, next tree.List) error {
	if err := os.MkdirAll(d.Folder, 0o777); err != nil {
		return err
	}
	d.sweep(slices.Concat(last, next))
	// Until all is written, both the old files and the new ones count as ours.
	if err := d.updateList(func(tree.Entry) bool { return false }, next); err != nil {
		return err
	}
	if err := writeFiles(d.Folder, changed); err != nil {
		return err
	}
	written := map[string]bool{}
	for _, e := range next {
		written[e.Name] = true
	}
	if d.Command == tree.Export {
		if err := d.removeStale(last, written); err != nil {
			return err
		}
	}
	isOutdated := func(e tree.Entry) bool { return d.Command == tree.Export || written[e.Name] }
	return d.updateList(isOutdated, next)
}

// sweep removes temporary files from every folder in which a killed run may have been writing.
func (d Destination) sweep(entries tree.List) {
	safefile.Sweep(d.Folder)
	for _, e := range entries {
		safefile.Sweep(filepath.Dir(d.path(e.Name)))
	}
}

// removeStale removes the files of the last run that are untouched and no longer needed, under this name or another.
func (d Destination) removeStale(last tree.List, written map[string]bool) error {
	needed := slices.Concat(statAll(d.Folder, slices.Collect(maps.Keys(written))), statAll("", d.Inputs))
	for _, e := range last {
		if written[e.Name] || includes(needed, d.path(e.Name)) {
			continue
		}
		old, err := safefile.Disk{}.ReadFile(d.path(e.Name))
		if err != nil || tree.Checksum(old) != e.SHA256 {
			continue
		}
		if err := os.Remove(d.path(e.Name)); err != nil {
			return err
		}
	}
	return nil
}

// writeFiles writes several at once, since most of the time goes in waiting for the file system.
func writeFiles(folder string, files []tree.File) error {
	const workers = 4
	var failures [workers]error
	var writing sync.WaitGroup
	for worker := range workers {
		writing.Go(func() {
			for i := worker; i < len(files) && failures[worker] == nil; i += workers {
				failures[worker] = writeFile(filepath.Join(folder, files[i].Name), files[i].Data)
			}
		})
	}
	writing.Wait()
	return cmp.Or(failures[:]...)
}

func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return safefile.Write(name, string(data))
}
