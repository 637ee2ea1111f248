package tree

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"gobantex/cmd/gobantex/internal/safefile"
)

// This file remembers what a command wrote, so that its next run can tell its own files from the author's work.

// A Command is one that fills a folder with files of its own naming.
type Command string

// The commands. Each has its own manifest, so both may write to one folder.
const (
	// Export removes the files that it wrote earlier and does not write again.
	Export Command = "export"
	// Render keeps them, since they may be of another document, board or format.
	Render Command = "render"
)

// ManifestIn returns the path of the list of what the command wrote in a folder.
func (c Command) ManifestIn(folder string) string {
	return filepath.Join(folder, ".gobantex-"+string(c)+".json")
}

const manifestVersion = 1

// A manifest lists the files that a command wrote.
type manifest struct {
	Version int     `json:"version"`
	Files   []entry `json:"files"`
}

// An entry is one file as it was written.
type entry struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func entriesOf(files []File) []entry {
	entries := make([]entry, len(files))
	for i, f := range files {
		entries[i] = entry{Name: f.Name, SHA256: checksum(f.Data)}
	}
	return entries
}

// readManifest returns one of Version 0 if there is no such file, or after an error.
func readManifest(name string) (manifest, error) {
	var m manifest
	data, err := safefile.Disk{}.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	if err == nil && m.Version != manifestVersion {
		err = fmt.Errorf("it has version %d, and this gobantex reads %d", m.Version, manifestVersion)
	}
	if err != nil {
		return manifest{}, fmt.Errorf("cannot read %s: %w", name, err)
	}
	m.Files = slices.DeleteFunc(m.Files, func(e entry) bool { return !filepath.IsLocal(e.Name) })
	return m, nil
}

// updateManifest drops some entries and adds others. It reads the file anew, since another run may have added its own.
func updateManifest(name string, drop func(entry) bool, add []entry) error {
	unlock := safefile.LockFolder(filepath.Dir(name))
	defer unlock()
	old, _ := readManifest(name) // only a forced run gets here with a damaged one
	entries := append(slices.DeleteFunc(old.Files, drop), add...)
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.SHA256, b.SHA256))
	})
	data, _ := json.MarshalIndent(manifest{Version: manifestVersion, Files: slices.Compact(entries)}, "", "  ") // plain data cannot fail
	return safefile.Write(name, string(data), "\n")
}
