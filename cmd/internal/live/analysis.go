package live

import (
	"context"
	"path"
	"sync"
	"sync/atomic"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/galley"
	"gobantex/expand/image"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// An Analysis is a book at one moment. It does not change.
type Analysis struct {
	Main string
	// Problems are those of the text as it is.
	Problems []grammar.Diagnostic
	// Result may be that of a mended text, so its spans must go through Place before they are shown.
	// It is nil if the book has been closed.
	*expand.Result
	// Asked is what the run has looked for.
	Asked *AskedFiles

	// book is what the Result comes of, and so has the mended text. buffers are the author's.
	book    Book
	buffers map[string]Buffer
	mending *mending

	// These are worked out when they are first called.
	extents func() extents
	galley  func() []galley.Block

	drawing  sync.Mutex
	renderer *image.Renderer
	// focused is the latest that At has made.
	focused atomic.Pointer[Analysis]
}

// withResult returns the analysis with one. Its graphs become boards, since an editor shows both alike.
func (a *Analysis) withResult(b Book, result *expand.Result) *Analysis {
	if result == nil {
		return nil
	}
	for _, graph := range result.Graphs {
		result.Boards = append(result.Boards, graph.Frame)
	}
	b.Memory = result.Memory
	next := &Analysis{Main: a.Main, Problems: a.Problems, Result: result, book: b, buffers: a.buffers, mending: a.mending, Asked: a.Asked}
	next.extents = sync.OnceValue(next.findExtents)
	next.galley = sync.OnceValue(func() []galley.Block { return galley.Of(result.Main, result.Boards) })
	return next
}

// At returns the analysis with all commands around a cursor in its Index, or nil if that is cancelled. It has the same boards.
func (a *Analysis) At(ctx context.Context, c Cursor) *Analysis {
	if a.HasWholeIndex() {
		return a
	}
	if latest := a.focused.Load(); latest != nil && latest.book.focus == c.Focus {
		return latest
	}
	b := a.book
	b.focus = c.Focus
	focused := a.withResult(b, b.expand(ctx, nil))
	a.focused.Store(focused)
	return focused
}

// Galley returns the book as blocks.
func (a *Analysis) Galley() []galley.Block { return a.galley() }

// Captions returns those of the boards, each on one line.
func (a *Analysis) Captions() map[*board.Board]string {
	captions := map[*board.Board]string{}
	for _, block := range a.Galley() {
		if block.Figure != nil {
			captions[block.Figure.Board] = block.Figure.Summary()
		}
	}
	return captions
}

// IsOurs reports whether the book has anything to do with boards.
func (a *Analysis) IsOurs() bool {
	return a.Result != nil && (a.Index.IsLoaded || len(a.Index.Commands) > 0)
}

// Buffer returns that of a file, if it was open.
func (a *Analysis) Buffer(path string) (Buffer, bool) {
	buffer, isOpen := a.buffers[path]
	return buffer, isOpen
}

// Neighbours returns the files under the main file's folder.
func (a *Analysis) Neighbours() []string { return FilesIn(a.book.Files, path.Dir(a.Main)) }

// Draw returns the picture of a board, or nil if it cannot have one, and what is left out of it.
func (a *Analysis) Draw(b *board.Board) (*image.Picture, []grammar.Diagnostic) {
	a.drawing.Lock()
	defer a.drawing.Unlock()
	if a.renderer == nil {
		a.renderer = image.NewRenderer()
	}
	graph := a.GraphIn(b)
	if graph != nil {
		return a.renderer.DrawGraph(graph)
	}
	return a.renderer.Draw(b)
}

// GraphIn returns the graph whose frame a board is, or nil.
func (a *Analysis) GraphIn(b *board.Board) *page.Graph {
	for _, graph := range a.Graphs {
		if graph.Frame == b {
			return graph
		}
	}
	return nil
}

// With expands the book again, with another text in one file of the Result. It returns nil if that is cancelled.
func (a *Analysis) With(ctx context.Context, path, text string) *expand.Result {
	b := a.book.with(path, text)
	next := a.withResult(b, b.expand(ctx, nil))
	if next == nil {
		return nil
	}
	return next.Result
}

// ForFiles returns the analysis with boards that have their descriptions, and with no Index. It returns nil if that is cancelled.
func (a *Analysis) ForFiles(ctx context.Context) *Analysis {
	b := a.book
	b.isForFiles, b.Memory = true, nil
	return a.withResult(b, b.expand(ctx, nil))
}

// WrittenOut returns the changes that free each command of the book of its game record. It returns nil if that is cancelled.
func (a *Analysis) WrittenOut(ctx context.Context) []source.Change {
	b := a.book
	b.writesOut, b.Memory = true, nil
	result := b.expand(ctx, nil)
	if result == nil {
		return nil
	}
	return result.WrittenOut
}
