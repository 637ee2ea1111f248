package tree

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
)

// A Destination is a folder that a command brings up to date, without losing any of the author's work.
type Destination struct {
	Folder  string
	Command Command
	// Force allows it to replace files that the command did not write, or that were edited since.
	Force bool
	// Inputs are the paths of files that are never removed.
	Inputs []string
}

// Write writes all the files, or refuses before it writes any.
func (d Destination) Write(files []File) error {
	last, err := readManifest(d.Command.ManifestIn(d.Folder))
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
	return d.replace(changed, last, entriesOf(files))
}

func (d Destination) path(name string) string { return filepath.Join(d.Folder, name) }

// compare returns the files that need writing, and the names of those that this would replace,
// though the command did not write them as they are.
func (d Destination) compare(files []File, last manifest) (changed []File, edited []string, err error) {
	namesByChecksum := map[string][]string{}
	for _, e := range last.Files {
		namesByChecksum[e.SHA256] = append(namesByChecksum[e.SHA256], e.Name)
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
		case !d.isAmong(f.Name, namesByChecksum[checksum(old)]):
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

// replace writes the changed files and the next manifest, in an order that lets the next run go on if this one is killed.
func (d Destination) replace(changed []File, last manifest, next []entry) error {
	if err := os.MkdirAll(d.Folder, 0o777); err != nil {
		return err
	}
	manifestPath := d.Command.ManifestIn(d.Folder)
	d.sweep(slices.Concat(last.Files, next))
	// Until all is written, both the old files and the new ones count as ours.
	if err := updateManifest(manifestPath, func(entry) bool { return false }, next); err != nil {
		return err
	}
	if err := writeFiles(d.Folder, changed); err != nil {
		return err
	}
	written := map[string]bool{}
	for _, e := range next {
		written[e.Name] = true
	}
	if d.Command == Export {
		if err := d.removeStale(last, written); err != nil {
			return err
		}
	}
	isOutdated := func(e entry) bool { return d.Command == Export || written[e.Name] }
	return updateManifest(manifestPath, isOutdated, next)
}

// sweep removes temporary files from every folder in which a killed run may have been writing.
func (d Destination) sweep(entries []entry) {
	safefile.Sweep(d.Folder)
	for _, e := range entries {
		safefile.Sweep(filepath.Dir(d.path(e.Name)))
	}
}

// removeStale removes the files of the last run that are untouched and no longer needed, under this name or another.
func (d Destination) removeStale(last manifest, written map[string]bool) error {
	needed := slices.Concat(statAll(d.Folder, slices.Collect(maps.Keys(written))), statAll("", d.Inputs))
	for _, e := range last.Files {
		if written[e.Name] || includes(needed, d.path(e.Name)) {
			continue
		}
		old, err := safefile.Disk{}.ReadFile(d.path(e.Name))
		if err != nil || checksum(old) != e.SHA256 {
			continue
		}
		if err := os.Remove(d.path(e.Name)); err != nil {
			return err
		}
	}
	return nil
}

// writeFiles writes several at once, since most of the time goes in waiting for the file system.
func writeFiles(folder string, files []File) error {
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
