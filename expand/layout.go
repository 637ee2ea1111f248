package expand

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// loopVariables returns definitions of those in scope, for code that leaves its loop's group.
func (x *interpreter) loopVariables() []board.Part {
	var parts []board.Part
	for _, m := range x.macros.LoopVariables() {
		parts = append(parts, board.TeX(`\def\`+m.Name+"{"+tex.Flatten(m.Body)+"}"))
	}
	return parts
}

func (x *interpreter) beginLayout() {
	at := x.command.Span
	layout := &board.Layout{Grid: x.layoutGrid(x.reader.Layout.Compile(x.reader, x.optional()))}
	if x.drop(); x.isStrict() {
		x.report(grammar.LayoutContent.At(at, "a pgfgolayout cannot stand inside a goban or another layout"))
	}
	x.openGroup("pgfgolayout", at, true)
	x.sink = &sink{outer: x.sink, layout: layout}
	inner := x.sink
	x.onClose(func() {
		layout.End = x.takeEnding()
		x.sink = inner.outer
		x.emit(layout)
	})
}

func (x *interpreter) layoutGrid(options style.Patch[board.LayoutGrid]) board.LayoutGrid {
	grid := options.On(x.settings.Layout)
	if grid.Fit && (grid.Columns == 0 || grid.Width == "") {
		x.report(grammar.BadValue.At(x.command.Span, "fit needs cells of a known width").
			WithFix("give a number of columns, and a width other than natural"))
	}
	return grid
}
