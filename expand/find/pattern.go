package find

import (
	"path/filepath"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/shape"
	"gobantex/grammar"
	"gobantex/grammar/query"
)

// Options gives a query its shapes.
type Options struct {
	// Files and Folders are as in expand.Options. They serve the filter "shape".
	Files   expand.FileReader
	Folders []string
	// Pattern, if set, is a shape that must appear at each match. The query may then be empty.
	Pattern *grammar.Source
	// NoFlip and NoFlipColor keep Pattern to its own orientation, and to its own colours.
	NoFlip, NoFlipColor bool
}

// shapeOf reads that of a filter when the query is checked, and only recalls it afterwards.
func (q *Query) shapeOf(f *query.Shape, o Options, report func(grammar.Diagnostic)) *shape.Shape {
	if known, ok := q.shapes[f]; ok {
		return known
	}
	reader := shape.Reader{Report: report, BoardsOf: func(source *grammar.Source, report func(grammar.Diagnostic)) []*board.Board {
		folders := append([]string{filepath.Dir(source.Name)}, o.Folders...)
		result := expand.Document(source.Name, []byte(source.Text), expand.Options{Files: o.Files, Folders: folders, History: true})
		for _, d := range result.Diagnostics {
			report(d)
		}
		return result.Boards
	}}
	if f == q.pattern {
		q.shapes[f] = reader.Read(o.Pattern)
		return q.shapes[f]
	}
	found, _ := files.NewStore(o.Files, o.Folders).Find([]string{string(f.File)}, []string{""})
	q.shapes[f] = reader.ReadFound(found, string(f.File), f.Place(q.text))
	return q.shapes[f]
}
