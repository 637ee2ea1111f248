package expand

import (
	"fmt"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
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

// cut ends the piece of the author's code that is being collected in a board or layout.
func (x *interpreter) cut() {
	code := x.sink.parts
	if len(code) == 0 || !x.isStrict() {
		return
	}
	blank, inert, draws := classify(code)
	switch {
	case blank:
	case x.sink.board != nil:
		x.sink.board.Code(&board.Code{Parts: code, Draws: draws}, inert)
	case !inert:
		x.report(grammar.LayoutContent.At(firstPlace(code, x.command.Span), `pgfgolayout holds only gobans, \sgfdiagrams and \sgfproblem`).
			WithFix("move this out of the layout"))
	}
	x.sink.parts = nil
}

// cutInert is cut for code that only other code needs.
func (x *interpreter) cutInert() {
	if x.sink.board != nil {
		x.sink.board.Code(&board.Code{Parts: x.sink.parts}, true)
	}
	x.sink.parts = nil
}

func firstPlace(parts []board.Part, otherwise grammar.Span) grammar.Span {
	for _, part := range parts {
		if text, ok := part.(board.Written); ok {
			s := tex.NewScanner(grammar.Text(text))
			for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
				if token.Kind == tex.Command || token.Kind == tex.Chars && strings.Trim(token.String(), grammar.Blanks) != "" {
					return grammar.Text{token.Span}.Trim().Place()
				}
			}
		}
	}
	return otherwise
}

const pathCommands = " draw fill filldraw path node coordinate shade shadedraw pic pattern "

// classify tells whether code is only blanks and comments, whether it does
// nothing by itself, and whether it is whole TikZ paths.
func classify(code []board.Part) (blank, inert, draws bool) {
	blank, inert, draws = true, true, true
	depth, inPath := 0, false
	for _, part := range code {
		text, isWritten := part.(board.Written)
		if !isWritten {
			generated, _ := part.(board.TeX)
			blank, draws = false, draws && inPath
			inert = inert && generated == `\begin{`+plainEnvironment+`}`
			continue
		}
		s := tex.NewScanner(grammar.Text(text))
		for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
			switch rest := strings.Trim(token.String(), grammar.Blanks+";"); {
			case token.Kind == tex.Comment:
			case token.Kind == tex.Chars:
				if semicolon := strings.LastIndexByte(token.String(), ';'); semicolon >= 0 && depth == 0 && inPath {
					inPath, rest = false, strings.Trim(token.String()[semicolon+1:], grammar.Blanks)
				}
				if rest != "" {
					blank, inert, draws = false, false, draws && inPath
				}
			case token.Kind == tex.Command && !inPath:
				inPath = strings.Contains(pathCommands, " "+token.Name()+" ")
				blank, draws = false, draws && inPath
				inert = inert && (strings.Contains(" begingroup endgroup relax par ignorespaces unskip ", " "+token.Name()+" ") ||
					token.Name() == "end" && s.Accept("{"+plainEnvironment+"}"))
			default:
				depth += strings.Count(rest, "{") - strings.Count(rest, "}")
				blank, draws = false, draws && inPath
				inert = inert && (token.Kind == tex.Open || token.Kind == tex.Close)
			}
		}
	}
	return blank, inert, draws && !inPath
}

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
