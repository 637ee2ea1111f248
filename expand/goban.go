package expand

import (
	"fmt"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// An openBoard is a goban that has not ended.
type openBoard struct {
	*diagram.Builder
	name string
	// group is its index among the open groups.
	group int
}

func (x *interpreter) beginBoard() {
	at := x.command.Span
	if open := x.sink.board; open != nil && open.group == len(x.groups)-1 {
		x.closeGroups(open.group) // its \end is missing
	}
	patch := x.reader.Board.Compile(x.reader, x.optional())
	x.drop()
	if x.sink.layout != nil {
		x.cut()
	}
	options := patch.On(style.Board{Settings: *x.settings})
	resumed := x.boardToResume(options.Resume)
	if resumed != nil {
		inherited := style.Board{Settings: *x.settings}
		inherited.Goban.Size, inherited.Goban.Captures = resumed.Frame.Size, resumed.Settings.Goban.Captures
		options = patch.On(inherited)
	}
	x.sizeFromRecord(&options)
	x.notesAround = x.settings.Goban.Notes
	x.openGroup("goban", at, true)
	x.settings = &options.Settings
	open := &openBoard{Builder: diagram.New(x.context(), x.report), name: options.Name, group: len(x.groups) - 1}
	if x.reader.Dialect.CountRunsOn() {
		open.Count = x.count
	}
	if resumed != nil {
		open.Resume(resumed, options.Resume)
	}
	x.sink = &sink{outer: x.sink, board: open}
	inner, conditionals := x.sink, len(x.conditionals)
	x.onClose(func() {
		for _, c := range x.conditionals[min(conditionals, len(x.conditionals)):] {
			if c.branch != nil && x.ending.Source != nil {
				x.report(grammar.Syntax.At(c.branch.At, `this conditional has no \fi inside its goban`))
			}
		}
		finished := open.Finish(x.takeEnding())
		x.sink, x.count = inner.outer, open.Count
		x.remember(open.Builder, finished, open.name)
		if layout := x.sink.layout; layout != nil {
			layout.Figures = append(layout.Figures, board.Figure{Before: x.loopVariables(), Board: finished})
		} else {
			x.emit(finished)
		}
	})
}

func (x *interpreter) boardToResume(r style.Resume) *diagram.Builder {
	if r.Name == "" {
		return nil
	}
	earlier := x.named[r.Name]
	switch {
	case earlier == nil && r.Name == dialect.Remembered && x.reader.Dialect == dialect.Old:
	case earlier == nil:
		x.report(grammar.UnknownView.At(r.At, "no earlier board has the name "+grammar.Quote(r.Name)).WithFix(x.suggestName(r.Name)))
	default:
		x.checkRepeatable(earlier, r.Name, r.At)
	}
	return earlier
}

// countPlaced keeps a document within its limit, and reports whether it still is.
func (x *interpreter) countPlaced(n int) bool {
	if x.placed += n; x.placed > maxPlaced {
		x.report(grammar.Limit.At(x.command.Span, fmt.Sprintf("this document has more than %d stones and marks", maxPlaced)))
	}
	return !x.stopped
}
