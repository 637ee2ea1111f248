package session

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"gobantex/cmd/internal/tree"
	"gobantex/expand"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file gives the project back: as its export, or with its records written out.

type exportQuestion struct {
	// AsSource leaves out the drawings and their wrapping.
	AsSource bool `json:"asSource"`
}

// An exportAnswer comes with the zip.
type exportAnswer struct {
	// IsRefresh says that the project was an export already.
	IsRefresh     bool `json:"isRefresh"`
	NeedsLuaLaTeX bool `json:"needsLuaLaTeX"`
	// Warnings are about the export itself, such as a file that is not in it.
	Warnings []string `json:"warnings"`
}

// export does what "gobantex export --records" does in the project's own folder. So the files that the document does not read stay.
func (s *Session) export(_ context.Context, q exportQuestion) (exportAnswer, error) {
	main, side := s.book.Main, s.side()
	document := tree.ReadForExport(main, s.files[main].Data, optionsFor(s.files, main))
	if err := firstError(document.Diagnostics); err != nil && !q.AsSource {
		return exportAnswer{}, fmt.Errorf("first mend the error at %w", err)
	}
	takesAll := func(expand.Ingredient) bool { return true }
	var exported *tree.Tree
	if q.AsSource {
		exported = tree.Source(document, takesAll)
	} else {
		exported = tree.Editable(document, side, takesAll)
	}
	if err := firstError(exported.Diagnostics); err != nil {
		return exportAnswer{}, err
	}
	written := exported.Files
	for i, f := range written {
		if f.Data == nil {
			written[i].Data = s.dataOf(f.Origin)
		}
	}
	files, err := s.after(written, side, !q.AsSource)
	if err != nil {
		return exportAnswer{}, err
	}
	archive, err := pack(files, time.Now())
	s.made = []File{{strings.TrimSuffix(path.Base(main), path.Ext(main)) + ".zip", archive}}

	return s.adviceOn(document), err
}

var unicodePackage = grammar.Pattern(`(?m)^[^%\n]*\\usepackage(?:\[[^\]]*\])?\{[^}]*(?:luatexja|ctex|kotex|fontspec)`)

func (s *Session) adviceOn(document *expand.Result) exportAnswer {
	main := s.dataOf(s.book.Main)
	answer := exportAnswer{IsRefresh: tree.IsExport(main), NeedsLuaLaTeX: unicodePackage().Match(main), Warnings: []string{}}
	if _, hasClass := tex.ClassIn(string(main)); !hasClass {
		answer.Warnings = append(answer.Warnings, `it has no \documentclass, so LaTeX cannot build it by itself`)
	}
	for _, d := range document.Diagnostics {
		if d.Code == grammar.NotExported || d.Code == grammar.MissingFile {
			answer.Warnings = append(answer.Warnings, grammar.Printable(d.Message))
		}
	}
	return answer
}

// side returns the name for the drawings of the main file. Another document in its folder may have the usual one.
func (s *Session) side() tree.Side {
	side := tree.SideOf(s.dataOf(s.book.Main))
	if tree.IsExport(s.dataOf(s.book.Main)) {
		return side
	}
	taken := map[tree.Side]bool{}
	for name, file := range s.files {
		if path.Dir(name) == path.Dir(s.book.Main) && path.Ext(name) == ".tex" {
			taken[tree.Side(tex.SideNameIn(string(file.Data)))] = true
		}
	}
	for n := 2; taken[side]; n++ {
		side = tree.Side(fmt.Sprint(tex.SideName, "-", n))
	}
	return side
}

// dataOf returns that of a file of the project, or nil.
func (s *Session) dataOf(name string) []byte {
	if file := s.files[name]; file != nil {
		return file.Data
	}
	return nil
}

// after returns the project's files as they are with those of an export, which has its names from the main file's folder.
func (s *Session) after(written []tree.File, side tree.Side, hasList bool) ([]File, error) {
	folder := path.Dir(s.book.Main)
	listName := tree.Export.ListIn(folder)
	all := map[string][]byte{}
	for name, file := range s.files {
		if !side.Has(strings.TrimPrefix(name, folder+"/")) && name != listName {
			all[name] = file.Data
		}
	}
	for _, f := range written {
		all[path.Join(folder, f.Name)] = f.Data
	}
	if hasList {
		list, err := s.listAfter(written, side, listName)
		if err != nil {
			return nil, err
		}
		all[listName] = tree.Export.FormatList(list)
	}
	var files []File
	for _, name := range slices.Sorted(maps.Keys(all)) {
		files = append(files, File{name, all[name]})
	}
	return files, nil
}

func (s *Session) listAfter(written []tree.File, side tree.Side, listName string) (tree.List, error) {
	if !tree.IsExport(s.dataOf(s.book.Main)) && s.dataOf(listName) == nil {
		return tree.ListOf(written), nil
	}
	var last tree.List
	if data := s.dataOf(listName); data != nil {
		var err error
		if last, err = tree.Export.ParseList(data); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", listName, err)
		}
	}
	return last.Refreshed(written, side, func(name string) []byte { return s.dataOf(path.Join(path.Dir(listName), name)) }), nil
}

// writeOut does what "--emit source" does for the editor's file, and gives back its new text.
func (s *Session) writeOut(_ context.Context, at place) (struct{}, error) {
	main, data := s.book.Main, s.dataOf(at.File)
	if tree.IsExport(data) {
		return struct{}{}, errors.New("this file is an export's; download the project as source, and open that")
	}
	options := optionsFor(s.files, main)
	options.Follow = true
	text, result := expand.WriteOutChapter(main, at.File, data, options)
	if err := firstError(result.Diagnostics); err != nil {
		return struct{}{}, fmt.Errorf("first mend the error at %w", err)
	}
	if text == string(data) {
		return struct{}{}, errors.New("no command in this file reads a game record")
	}
	s.made = []File{{at.File, []byte(text)}}
	return struct{}{}, nil
}
