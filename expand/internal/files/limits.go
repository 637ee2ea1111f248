package files

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"gobantex/grammar"
)

// The limits on files.
const (
	maxFileSize  = 256 << 20
	maxTotalSize = 1 << 30
	maxDepth     = 100
	maxReadings  = 50_000
)

// Admit counts one reading of a TeX file, asked for at some place. open are the files
// that are being read, innermost first. If the file cannot be read now, it says why.
func (s *Store) Admit(source *grammar.Source, open []*grammar.Source, at grammar.Span) (grammar.Diagnostic, bool) {
	if chain := cycle(source, open); chain != nil {
		return grammar.IncludeCycle.At(at, "this file reads itself: "+strings.Join(chain, " -> ")), false
	}
	s.readings++
	s.bytes += len(source.Text)
	switch {
	case len(source.Text) > maxFileSize || s.bytes > maxTotalSize:
		return grammar.Limit.At(at, "a file may have 256 MB, and a document may read 1 GB in all"), false
	case len(open) > maxDepth || s.readings > maxReadings:
		message := fmt.Sprintf("files may nest %d deep, and a document may read %d", maxDepth, maxReadings)
		return grammar.Limit.At(at, message), false
	case isUTF16(source.Text):
		start := grammar.Span{Source: source}
		return grammar.UnreadableFile.At(start, "this file is in UTF-16, which LaTeX does not read").
			WithFix("save it as UTF-8"), false
	}
	return grammar.Diagnostic{}, true
}

// BytesAdmitted is the size of all readings so far.
func (s *Store) BytesAdmitted() int { return s.bytes }

// cycle returns the names on the way from an open file back to itself, or nil.
func cycle(source *grammar.Source, open []*grammar.Source) []string {
	chain := []string{source.Name}
	for _, outer := range open {
		chain = append(chain, outer.Name)
		// A link gives a file a second path, so the content counts too.
		sameContent := outer.Text == source.Text && path.Base(outer.Name) == path.Base(source.Name)
		if path.Clean(outer.Name) == source.Name || sameContent {
			slices.Reverse(chain)
			return chain
		}
	}
	return nil
}

func isUTF16(text string) bool {
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return true
	}
	if len(text) < 4 {
		return false
	}
	littleEndian := text[0] != 0 && text[1] == 0 && text[3] == 0
	bigEndian := text[1] != 0 && text[0] == 0 && text[2] == 0
	return littleEndian || bigEndian
}
