package tree

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// This file remembers what an export wrote, so that the next one can tell its own files from the author's work.

// ManifestName is that of the list in an exported folder.
const ManifestName = ".gobantex-export.json"

const manifestVersion = 1

// A Manifest lists the files of an export.
type Manifest struct {
	Version int     `json:"version"`
	Files   []Entry `json:"files"`
}

// An Entry is one file as it was written.
type Entry struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

func entryOf(name string, data []byte) Entry {
	sum := sha256.Sum256(data)
	return Entry{Name: name, SHA256: hex.EncodeToString(sum[:])}
}

// ManifestOf lists some files, whose Data must all be there.
func ManifestOf(files []File) Manifest {
	m := Manifest{Version: manifestVersion}
	for _, f := range files {
		m.Files = append(m.Files, entryOf(f.Name, f.Data))
	}
	return m
}

// ReadManifest returns that of a folder. Its Version is 0 if there is none.
func ReadManifest(folder string) (Manifest, error) {
	var m Manifest
	name := filepath.Join(folder, ManifestName)
	data, err := os.ReadFile(name)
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
		return Manifest{}, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return m, nil
}

func (m Manifest) String() string {
	data, _ := json.MarshalIndent(m, "", "  ") // plain data cannot fail
	return string(data) + "\n"
}

// Changes is what an export would do to the files that its folder has already.
type Changes struct {
	// Edited would be replaced, though no export wrote them as they are.
	Edited []File
	// Stale were written by an export, are untouched, and are no longer part of the document.
	Stale []string
}

// Compare looks at a folder that m describes, and into which files are to be written.
func (m Manifest) Compare(folder string, files []File) Changes {
	var changes Changes
	wanted := map[string]bool{}
	for _, f := range files {
		wanted[f.Name] = true
		old, err := os.ReadFile(filepath.Join(folder, f.Name)) // one that cannot be read is not lost unnoticed: writing fails too
		if err == nil && !bytes.Equal(old, f.Data) && !slices.Contains(m.Files, entryOf(f.Name, old)) {
			changes.Edited = append(changes.Edited, File{Name: f.Name, Data: old})
		}
	}
	for _, e := range m.Files {
		if wanted[e.Name] || !filepath.IsLocal(e.Name) {
			continue
		}
		old, err := os.ReadFile(filepath.Join(folder, e.Name))
		if err == nil && entryOf(e.Name, old) == e {
			changes.Stale = append(changes.Stale, e.Name)
		}
	}
	return changes
}

// IsUnlistedExport reports whether a folder holds an export from a release that wrote no
// manifest. One of its files then has our prelude.
func IsUnlistedExport(folder string, files []File) bool {
	return slices.ContainsFunc(files, func(f File) bool {
		old, _ := os.ReadFile(filepath.Join(folder, f.Name)) // a missing file is no sign of it
		return bytes.Contains(old, []byte(`{This use of \gobanName\space was not rewritten}`))
	})
}
