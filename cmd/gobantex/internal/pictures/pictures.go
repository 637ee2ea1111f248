// Package pictures makes the files of boards that "render" and "export" write without TeX.
package pictures

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"gobantex/cmd/internal/tree"
	"gobantex/expand/image"
	"gobantex/expand/report"
	"gobantex/grammar"
)

// A Format is a kind of file. A picture's is spelt as its extension.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PNG Format = "png"
	SGF Format = "sgf"
	// Sensei is the diagram of Sensei's Library, in a file that ends in .txt.
	Sensei Format = "sensei"
)

// IsText reports whether the format has a board's stones, and not its picture.
func (f Format) IsText() bool { return f == SGF || f == Sensei }

// A Set is boards that are drawn, and wait to be written. All that can be wrong with them is known by then.
type Set struct {
	Diagnostics []grammar.Diagnostic

	format   Format
	dpi      int
	renderer *image.Renderer
	files    []file
	// largest is the most pixels of a PNG.
	largest int
}

// A file has a picture or a record.
type file struct {
	name    string
	picture *image.Picture
	record  string
}

// NewSet returns an empty one. dpi counts only for PNG.
func NewSet(format Format, dpi int) *Set {
	return &Set{format: format, dpi: dpi, renderer: image.NewRenderer()}
}

// Draw returns the picture of a board or a graph, or nil after an error.
func (s *Set) Draw(subject Subject) *image.Picture {
	var picture *image.Picture
	var diagnostics []grammar.Diagnostic
	if subject.Graph != nil {
		picture, diagnostics = s.renderer.DrawGraph(subject.Graph)
	} else {
		picture, diagnostics = s.renderer.Draw(subject.Board)
	}
	s.Diagnostics = append(s.Diagnostics, diagnostics...)
	if picture == nil || s.format != PNG {
		return picture
	}
	if err := picture.CheckSize(s.dpi); err != nil {
		s.Diagnostics = append(s.Diagnostics, grammar.Limit.At(subject.Board.Begin, err.Error()).WithFix("lower --dpi, or the board's scale"))
		return nil
	}
	width, height := picture.Pixels(s.dpi)
	s.largest = max(s.largest, width*height)
	return picture
}

// AddPicture adds a file under a name without its extension, and returns the whole name.
func (s *Set) AddPicture(name string, picture *image.Picture) string {
	name += "." + string(s.format)
	s.files = append(s.files, file{name: name, picture: picture})
	return name
}

// Add adds the file of a board or a graph, and returns its whole name.
func (s *Set) Add(subject Subject) string {
	name := subject.Name
	if !s.format.IsText() {
		return s.AddPicture(name, s.Draw(subject))
	}
	write, extension := report.SGF, ".sgf"
	if s.format == Sensei {
		write, extension = report.Sensei, ".txt"
	}
	record, diagnostics := write(subject.Board)
	s.Diagnostics = append(s.Diagnostics, diagnostics...)
	s.files = append(s.files, file{name: name + extension, record: record})
	return name + extension
}

// Files encodes the files, in the order in which they were added. The diagnostics must hold no error.
func (s *Set) Files() ([]tree.File, error) {
	const mostWorkers, pixelsAtOnce = 4, 8 << 20
	failures := make([]error, max(1, min(runtime.GOMAXPROCS(0), mostWorkers, pixelsAtOnce/max(s.largest, 1))))
	files := make([]tree.File, len(s.files))
	var next atomic.Int64
	var workers sync.WaitGroup
	for worker := range failures {
		workers.Go(func() {
			rasterizer := image.NewRasterizer(s.dpi)
			for i := next.Add(1) - 1; i < int64(len(s.files)) && failures[worker] == nil; i = next.Add(1) - 1 {
				files[i].Name = s.files[i].name
				files[i].Data, failures[worker] = s.encode(s.files[i], rasterizer)
			}
		})
	}
	workers.Wait()
	return files, cmp.Or(failures...)
}

func (s *Set) encode(f file, rasterizer *image.Rasterizer) ([]byte, error) {
	switch s.format {
	case SVG:
		return f.picture.SVG(), nil
	case PNG:
		return rasterizer.PNG(f.picture)
	default:
		return []byte(f.record), nil
	}
}
