package live

import (
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"gobantex/expand"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file finds places in an analysis: those of spans in the author's files, and the board at a cursor.

// PathOf returns the absolute name of a file, with slashes.
func PathOf(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	return filepath.ToSlash(name)
}

const unsavedPrefix = ".gobantex-unsaved-"

// PathOfUnsaved returns one in the working folder, for a buffer that is no file and has some address.
func PathOfUnsaved(address string) string {
	return PathOf(unsavedPrefix + url.QueryEscape(address) + ".tex")
}

// AddressOfUnsaved undoes PathOfUnsaved. It returns false for the path of a file.
func AddressOfUnsaved(name string) (string, bool) {
	escaped, isUnsaved := strings.CutPrefix(path.Base(name), unsavedPrefix)
	address, _ := url.QueryUnescape(strings.TrimSuffix(escaped, ".tex")) // it was escaped here
	return address, isUnsaved
}

// NameOf returns what an editor's tab calls a file or a buffer.
func NameOf(file string) string {
	if address, isUnsaved := AddressOfUnsaved(file); isUnsaved {
		_, file, _ = strings.Cut(address, ":")
	}
	return path.Base(file)
}

// Place returns where a span stands in the author's files. It has no Source if that is nowhere.
func (a *Analysis) Place(span grammar.Span) grammar.Span {
	span = a.Result.Place(span).Written()
	if span.Source == nil || span.Source.Name == "" {
		return grammar.Span{}
	}
	if m := a.mending; m != nil && span.Source.Name == m.source.Name && len(span.Source.Text) > len(m.source.Text) {
		span.Source, span.Start, span.End = m.source, m.back(span.Start), m.back(span.End)
	}
	return span
}

// A Cursor is a place in a file of the Result.
type Cursor struct {
	expand.Focus
	result *expand.Result
}

// Cursor returns that for an offset into the author's text.
func (a *Analysis) Cursor(path string, offset int) Cursor {
	if m := a.mending; m != nil && m.source.Name == path {
		offset = m.forward(offset)
	}
	return Cursor{expand.Focus{Path: path, Offset: offset}, a.Result}
}

// Touches reports whether the cursor is in a span, or at one of its ends.
func (c Cursor) Touches(span grammar.Span) bool {
	span.Use = nil
	span = c.result.Place(span)
	return span.Source != nil && span.Start <= c.Offset && c.Offset <= span.End && span.Source.Name == c.Path
}

// Extent returns the source of the board with an index, in the files of the Result.
func (a *Analysis) Extent(board int) grammar.Span { return a.extents().all[board] }

type extents struct {
	all []grammar.Span
	// byFile has the indices of each file's boards, in the order of their places.
	byFile map[string][]int
}

func (a *Analysis) findExtents() extents {
	found := extents{all: make([]grammar.Span, len(a.Boards)), byFile: map[string][]int{}}
	for i, b := range a.Boards {
		found.all[i] = a.Result.Place(b.Extent())
		if source := found.all[i].Source; source != nil {
			found.byFile[source.Name] = append(found.byFile[source.Name], i)
		}
	}
	for _, boards := range found.byFile {
		slices.SortFunc(boards, func(i, j int) int { return cmp.Or(found.all[i].Start-found.all[j].Start, i-j) })
	}
	return found
}

// BoardAt returns the index of the board that a cursor is in, or else of the last one before it in
// its file, or else of the first after it. It returns -1 if the file has none.
func (a *Analysis) BoardAt(c Cursor) int {
	all, boards := a.extents().all, a.extents().byFile[c.Path]
	if len(boards) == 0 {
		return -1
	}
	c.Offset = pastIndentation(all[boards[0]].Source.Text, c.Offset)
	last := max(0, sort.Search(len(boards), func(i int) bool { return all[boards[i]].Start > c.Offset })-1)
	found := all[boards[last]]
	isOnItsLine := !strings.ContainsAny(found.Source.Text[min(found.Start, c.Offset):min(c.Offset, len(found.Source.Text))], "\r\n")
	// An answer stands in its problem, and counts only on its own line. Of the boards of one command, the first counts.
	const mostAnswers = 50
	for i := last - 1; i >= max(0, last-mostAnswers) && !isOnItsLine; i-- {
		if all[boards[i]].End > found.End {
			found = all[boards[i]]
			break
		}
	}
	return boards[sort.Search(len(boards), func(i int) bool { return all[boards[i]].Start >= found.Start })]
}

// pastIndentation returns where the text of a line begins, for an offset before that.
func pastIndentation(text string, offset int) int {
	start := strings.LastIndexAny(text[:min(offset, len(text))], "\r\n") + 1
	return max(offset, len(text)-len(strings.TrimLeft(text[start:], " \t")))
}

// BoardToShow is BoardAt, except that on the line of an \input it gives the first board of that file.
func (a *Analysis) BoardToShow(c Cursor) int {
	if file := inclusionAt(a.Result.Main.Parts, c); file != nil {
		for part := range page.Walk(file.Parts) {
			picture, isPicture := part.(page.Picture)
			if !isPicture {
				continue
			}
			if i := slices.Index(a.Boards, picture.Board); i >= 0 {
				return i
			}
		}
	}
	return a.BoardAt(c)
}

// inclusionAt returns the file that is read on the cursor's line, or nil.
func inclusionAt(parts page.Parts, c Cursor) *page.File {
	for _, part := range parts {
		inclusion, isInclusion := part.(*page.Inclusion)
		if !isInclusion || inclusion.File == nil {
			continue
		}
		at := inclusion.Before.Place().Outermost()
		if at.Source != nil && at.Source.Name == c.Path && at.Source.Line(at.Start) == at.Source.Line(c.Offset) {
			return inclusion.File
		}
		if file := inclusionAt(inclusion.File.Parts, c); file != nil {
			return file
		}
	}
	return nil
}
