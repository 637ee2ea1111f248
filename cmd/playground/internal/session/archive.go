package session

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"gobantex/grammar"
)

// This file reads and writes zip files.

// The limits on what is dropped. docs/playground.md states them.
const (
	maxFiles = 2000
	maxBytes = 100 << 20
)

var (
	errTooMany  = fmt.Errorf("there are more than %d files", maxFiles)
	errTooLarge = fmt.Errorf("the files have more than %d MB", maxBytes>>20)
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK")) }

// unpack returns the files of a zip. It looks at all names and sizes before it unpacks any.
func unpack(data []byte) ([]File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, fmt.Errorf("it is damaged, or no zip: %w", err)
	}
	var entries []*zip.File
	var size uint64
	for _, entry := range archive.File {
		entry.Name = strings.TrimPrefix(strings.ReplaceAll(grammar.Readable(entry.Name), `\`, "/"), "./") // as some tools write them
		if entry.Name == "" || strings.HasPrefix(entry.Name, "__MACOSX/") || path.Base(entry.Name) == ".DS_Store" {
			continue
		}
		if err := checkName(strings.TrimSuffix(entry.Name, "/")); err != nil {
			return nil, err
		}
		if !strings.HasSuffix(entry.Name, "/") {
			entries = append(entries, entry)
			size += min(entry.UncompressedSize64, maxBytes+1)
		}
	}
	switch {
	case len(entries) > maxFiles:
		return nil, errTooMany
	case size > maxBytes:
		return nil, errTooLarge
	}
	files := make([]File, len(entries))
	for i, entry := range entries {
		files[i].Name = entry.Name
		files[i].Data, err = contentOf(entry)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be unpacked: %w", grammar.Quote(entry.Name), err)
		}
	}
	return files, nil
}

// contentOf fails for a file that is longer than it has said.
func contentOf(entry *zip.File) ([]byte, error) {
	if entry.Flags&1 != 0 {
		return nil, errors.New("it has a password")
	}
	content, err := entry.Open()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(content)
}

func pack(files []File, now time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		method := zip.Deflate
		if strings.Contains(".png .jpg .jpeg .pdf .zip ", strings.ToLower(path.Ext(f.Name))+" ") { // these get no smaller
			method = zip.Store
		}
		content, err := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: method, Modified: now})
		if err == nil {
			_, err = content.Write(f.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
