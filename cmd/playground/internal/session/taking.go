package session

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"gobantex/cmd/internal/starter"
	"gobantex/cmd/internal/tree"
	"gobantex/expand"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
	"gobantex/grammar/tex"
)

// This file makes a project of what is dropped or pasted. The open one stays as it is.

type takeQuestion struct {
	// Kind is that of the document for some records, or empty to let them decide.
	Kind string `json:"kind"`
}

// A takeAnswer comes with the files of the new project.
type takeAnswer struct {
	// Main is empty if the files are records that the open project lacks, and are to join it.
	Main string `json:"main"`
	// IsDraft says that the main file was written for some records. Notes tell what it leaves out.
	IsDraft bool     `json:"isDraft"`
	Notes   []string `json:"notes"`
}

func (s *Session) take(_ context.Context, q takeQuestion) (takeAnswer, error) {
	files, err := unpacked(s.given)
	if err != nil {
		return takeAnswer{}, err
	}
	answer := takeAnswer{Main: mainAmong(files), Notes: []string{}}
	if answer.Main != "" {
		s.made = files
		return answer, nil
	}
	s.made = s.asMissing(files)
	if s.made != nil {
		return answer, nil
	}
	records := slices.DeleteFunc(files, func(f File) bool { return !expand.IsRecord(f.Name, f.Data) })
	if len(records) == 0 {
		return answer, errors.New("there is no LaTeX document, game record or diagram in that")
	}
	return s.draft(records, q.Kind)
}

// unpacked returns some files with the content of each zip in its place.
func unpacked(given []File) ([]File, error) {
	var files []File
	size := 0
	for _, f := range given {
		inner := []File{f}
		if isZip(f.Data) && !sgf.HasExtension(f.Name) || strings.EqualFold(path.Ext(f.Name), ".zip") {
			var err error
			if inner, err = unpack(f.Data); err != nil {
				return nil, fmt.Errorf("%s is refused: %w", grammar.Printable(f.Name), err)
			}
		}
		for _, one := range inner {
			files, size = append(files, one), size+len(one.Data)
		}
		if len(files) > maxFiles {
			return nil, errTooMany
		} else if size > maxBytes {
			return nil, errTooLarge
		}
	}
	_, err := folderOf(files)
	return files, err
}

// mainAmong returns the name of the TeX file that is most like a main one, or nothing if there is none.
func mainAmong(files []File) string {
	best, bestMarks := "", []bool(nil)
	for _, f := range files {
		if !strings.EqualFold(path.Ext(f.Name), ".tex") || strings.Contains(f.Name, tex.SideName) {
			continue
		}
		class, hasClass := tex.ClassIn(string(f.Data))
		isWhole := hasClass && class.Name != "subfiles" && class.Name != "standalone"
		marks := []bool{
			hasClass, isWhole, tree.IsExport(f.Data), !strings.Contains(f.Name, "/"),
			path.Base(f.Name) == "main.tex", bytes.Contains(f.Data, []byte(`\include`)), bytes.Contains(f.Data, []byte("pgf-go")),
		}
		if best == "" || outranks(marks, bestMarks) {
			best, bestMarks = f.Name, marks
		}
	}
	return best
}

// outranks reports whether some marks have the first one that some others do not share.
func outranks(marks, others []bool) bool {
	for i, mark := range marks {
		if mark != others[i] {
			return mark
		}
	}
	return false
}

// asMissing returns those of some files that the open project names and lacks, under its names for them.
func (s *Session) asMissing(files []File) []File {
	if s.analysis == nil || s.analysis.Result == nil {
		return nil
	}
	var found []File
	for _, f := range files {
		for _, missing := range s.analysis.Missing {
			name := path.Join(path.Dir(s.book.Main), expand.NameInTree(missing))
			if path.Base(name)+".sgf" == path.Base(f.Name) {
				name += ".sgf"
			}
			if path.Base(name) == path.Base(f.Name) && s.files[name] == nil {
				found = append(found, File{name, f.Data})
				break
			}
		}
	}
	return found
}

// draft does what "gobantex new" does.
func (s *Session) draft(records []File, kind string) (takeAnswer, error) {
	records = renamedForTeX(records)
	folder, err := folderOf(records)
	if err != nil {
		return takeAnswer{}, err
	}
	var sources []starter.Source
	var names []string
	for _, f := range records {
		record, diagnostics := starter.Survey(f.Name, f.Data)
		if err := firstError(diagnostics); err != nil {
			return takeAnswer{}, err
		}
		record.Name = f.Name
		sources, names = append(sources, starter.Source{Name: f.Name, Records: []starter.Record{record}}), append(names, f.Name)
	}
	answer := takeAnswer{Main: starter.FileName(names), IsDraft: true, Notes: []string{}}
	document, result := starter.Draft(sources, starter.Options{Kind: kind, LacksFlags: true}, func(d starter.Document) *expand.Result {
		options := optionsFor(folder, answer.Main)
		options.Engine = d.Engine
		return expand.Document(answer.Main, []byte(d.Text), options)
	})
	if err := firstError(result.Diagnostics); err != nil {
		return takeAnswer{}, err
	}
	for _, note := range document.Notes {
		answer.Notes = append(answer.Notes, grammar.Printable(note))
	}
	s.made = append([]File{{answer.Main, []byte(document.Text)}}, records...)
	return answer, nil
}

type importAnswer struct {
	Source string `json:"source"`
}

// importRecord does what "gobantex import" does with the given file.
func (s *Session) importRecord(context.Context, struct{}) (importAnswer, error) {
	if len(s.given) != 1 {
		return importAnswer{}, errors.New("that takes one record")
	}
	figure, diagnostics := expand.Record(s.given[0].Name, s.given[0].Data, expand.RecordOptions{First: 1, Last: -1, Game: 1})
	if err := firstError(diagnostics); err != nil {
		return importAnswer{}, err
	}
	return importAnswer{source.Board(figure)}, nil
}

var unfitForTeX = grammar.Pattern(`[{}%#*?~^$&"\\]+| {2,}`)

// renamedForTeX returns some records in the order of their names, and under names that TeX can take, of which no two are the same.
func renamedForTeX(records []File) []File {
	compare := expand.RecordOrder()
	slices.SortStableFunc(records, func(a, b File) int { return compare(a.Name, b.Name) })
	isTaken := map[string]bool{}
	for i, f := range records {
		name := unfitForTeX().ReplaceAllString(f.Name, "-")
		records[i].Name = name
		for n := 2; isTaken[records[i].Name]; n++ {
			records[i].Name = fmt.Sprint(strings.TrimSuffix(name, path.Ext(name)), "-", n, path.Ext(name))
		}
		isTaken[records[i].Name] = true
	}
	return records
}
