package tree

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"gobantex/grammar"
)

// This file remembers what a command wrote, so that its next run can tell its own files from the author's work.

// A Command is one that fills a folder with files of its own naming.
type Command string

// The commands. Each has its own list, so both may write to one folder.
const (
	// Export removes the files that it wrote earlier and does not write again.
	Export Command = "export"
	// Render keeps them, since they may be of another document, board or format.
	Render Command = "render"
)

// ListIn returns the path of the list of what the command wrote in a folder.
func (c Command) ListIn(folder string) string {
	return filepath.Join(folder, ".gobantex-"+string(c)+".json")
}

// version is that of the command's folder. Since version 2, the files of an export may hold the source of their boards.
func (c Command) version() int {
	if c == Export {
		return 2
	}
	return 1
}

// A List has the files that a command wrote.
type List []Entry

// An Entry is one file as it was written.
type Entry struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

type storedList struct {
	Version int  `json:"version"`
	Files   List `json:"files"`
}

// Checksum is that of an Entry.
func Checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// ListOf returns that of some files with their data.
func ListOf(files []File) List {
	list := make(List, len(files))
	for i, f := range files {
		list[i] = Entry{Name: f.Name, SHA256: Checksum(f.Data)}
	}
	return list
}

// ParseList reads that of the command, of any version so far.
func (c Command) ParseList(data []byte) (List, error) {
	var stored storedList
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte(grammar.ByteOrderMark)), &stored); err != nil {
		return nil, err
	}
	if stored.Version < 1 || stored.Version > c.version() {
		return nil, fmt.Errorf("it has version %d, and this gobantex reads up to %d", stored.Version, c.version())
	}
	return slices.DeleteFunc(stored.Files, func(e Entry) bool { return !filepath.IsLocal(e.Name) }), nil
}

// FormatList returns the file for one.
func (c Command) FormatList(list List) []byte {
	sorted := slices.SortedFunc(slices.Values(list), func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.SHA256, b.SHA256))
	})
	data, _ := json.MarshalIndent(storedList{Version: c.version(), Files: slices.Compact(sorted)}, "", "  ") // plain data cannot fail
	return append(data, '\n')
}

// Refreshed returns the list of an export after some files are written onto their own sources. read returns a file as it is before.
// One that a co-author has edited keeps its old entry, so that an export from elsewhere still refuses to replace it.
func (last List) Refreshed(files []File, side Side, read func(name string) []byte) List {
	wasWritten := map[Entry]bool{}
	for _, e := range last {
		wasWritten[e] = true
	}
	var next List
	isRenewed := map[string]bool{}
	for _, e := range ListOf(files) {
		if side.Has(e.Name) || wasWritten[Entry{e.Name, Checksum(read(e.Name))}] {
			next, isRenewed[e.Name] = append(next, e), true
		}
	}
	for _, e := range last {
		if !isRenewed[e.Name] && !side.Has(e.Name) {
			next = append(next, e)
		}
	}
	return next
}
