package tikz

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
)

// A layouter sets figures in rows, or in the paragraph. Widths that depend on
// \linewidth are left to TeX, in the local macros below.
type layouter struct {
	*writer
	grid page.Grid
	// followers has, by its first board, the other figures of each series.
	followers map[*board.Board][]*page.Figure
}

const (
	cellWidth = `\gobanCell`
	fitScale  = `\gobanFit`
	// endOfFullLine is \par, even in a class that keeps the end of each paragraph free.
	endOfFullLine = `{\parfillskip0pt\par}`
	// maxFlowing bounds the figures of one paragraph, which TeX holds in memory at once.
	maxFlowing = 60
)

func (w *writer) layout(layout *page.Layout) {
	if len(layout.Figures) == 0 {
		return
	}
	l := &layouter{writer: w, grid: layout.Grid}
	at := layout.Figures[0].Board.Begin
	w.reach(at)
	w.seam(at)
	l.byGrid(layout)
	w.generated("{}")
	w.seam(at)
}

func (l *layouter) byGrid(layout *page.Layout) {
	w := l.writer
	l.noteSeries(layout.Figures)
	if slices.ContainsFunc(layout.Figures, hasFootnote) {
		w.generated(`\gobanHoldNotes`)
		defer w.generated(`\gobanReleaseNotes`)
	}
	if slices.ContainsFunc(layout.Figures, hasComments) {
		w.generated(`\gobanMaySpill`)
	}
	if l.grid.PerFrame > 0 {
		w.generated(`\gobanInFrame`)
	}
	if l.grid.Columns > 0 {
		w.generated(`\par\begingroup`)
		w.generated(`\edef` + cellWidth + "{" + l.cellWidth(layout.Figures).String() + "}")
	}
	if l.fitsHeight() {
		l.planRows(layout.Figures)
	}
	perPage := cmp.Or(l.grid.PerFrame, l.grid.PerPage, len(layout.Figures))
	for i, onePage := range slices.Collect(slices.Chunk(layout.Figures, perPage)) {
		if l.grid.PerFrame > 0 {
			w.generated(`\only<+>{`)
		} else if i > 0 {
			w.generated(`\par\newpage`)
		}
		if l.grid.Columns > 0 {
			l.rows(onePage)
		} else {
			l.flow(onePage)
		}
		if l.grid.PerFrame > 0 {
			w.generated("}")
		}
	}
	if l.grid.Columns > 0 {
		w.generated(`\endgroup`)
	}
	l.afterwards(layout.Figures)
}

func (l *layouter) cellWidth(figures []*page.Figure) scene.Dim {
	if n := float64(l.grid.Columns); l.grid.Width != "" {
		return scene.Length(l.grid.Width).Minus(scene.Length(l.grid.ColumnSep).Times(n - 1)).Times(1 / n)
	}
	// Each distinct width gets its own assignment: nested maxima would double in size.
	var seen []string
	l.generated(`\def` + cellWidth + "{0pt}")
	for _, f := range figures {
		column, side := l.widths(f, "")
		if total := column.Plus(side); !slices.Contains(seen, total.String()) {
			seen = append(seen, total.String())
			l.generated(`\edef` + cellWidth + "{" + scene.Max(total, scene.Length(cellWidth)).String() + "}")
		}
	}
	return scene.Length(cellWidth)
}

// hasSideComments holds even if there are none to show, to keep a series in line.
func hasSideComments(f *page.Figure) bool {
	return f.CommentStyle.Position == page.OnLeft || f.CommentStyle.Position == page.OnRight
}

func (l *layouter) hasFixedCells() bool { return l.grid.Columns > 0 && l.grid.Width != "" }

// fillsCell reports whether the text of a figure is as wide as its cell.
func (l *layouter) fillsCell(f *page.Figure) bool {
	return l.hasFixedCells() && hasTextBelow(f) && !hasSideComments(f) && (!hasCommentsBelow(f) || f.CommentStyle.Width == "")
}

// widths returns that of a figure's board and caption, and what comments add at its side.
func (l *layouter) widths(f *page.Figure, fit string) (column, side scene.Dim) {
	column = l.looks.Painter(f.Board, fit).Width()
	if f.Board.IsSized() {
		column = l.sizedWidth(f.Board)
	}
	if l.fillsCell(f) {
		return scene.Max(column, scene.Length(cellWidth)), scene.Dim{}
	}
	least, style := scene.Length(f.CaptionStyle.MinWidth), f.CommentStyle
	if len(f.Comments) > 0 && style.Position == page.Below && style.Width != "" {
		least = scene.Length(style.Width)
	}
	if l.hasFixedCells() {
		least = scene.Min(least, scene.Length(cellWidth))
	}
	if hasTextBelow(f) {
		column = scene.Max(column, least)
	}
	switch {
	case !hasSideComments(f):
	case style.Width != "":
		side = scene.Length(style.Width).Plus(scene.Length(style.Sep))
	case l.hasFixedCells():
		side = scene.Max(scene.Length(cellWidth).Minus(column), least.Times(0.5).Plus(scene.Length(style.Sep)))
	default:
		side = column.Plus(scene.Length(style.Sep))
	}
	return column, side
}

// naturalPart returns a length without its stretch and shrink.
func naturalPart(source string) scene.Dim {
	return scene.Length(source[:len(source)-len(stretchOf(source))])
}

func stretchOf(source string) string {
	for i := range source {
		if i > 0 && (strings.HasPrefix(source[i:], "plus") || strings.HasPrefix(source[i:], "minus")) {
			return source[len(strings.TrimRight(source[:i], " ")):]
		}
	}
	return ""
}

// glue is TeX for a length that may stretch and shrink.
func glue(source string) string {
	if stretch := stretchOf(source); stretch != "" {
		return naturalPart(source).String() + " " + strings.TrimSpace(stretch) + " "
	}
	return scene.Length(source).String()
}

func (l *layouter) flow(figures []*page.Figure) {
	for i, f := range figures {
		l.flowing++
		switch {
		case f.Alone:
			l.alone(f)
			continue
		case l.flowing > maxFlowing && !f.Follows || l.flowing > 2*maxFlowing:
			l.generated(`\par`)
			l.flowing = 1
		case i > 0 && !figures[i-1].Alone:
			// The two stretches cancel, unless the line breaks between them.
			// A page may break below each line, which after a heading LaTeX would forbid.
			l.generated(`\ifhmode\vadjust{\penalty0}\nobreak\hskip0pt plus\linewidth\penalty0\hskip` +
				scene.Length(l.grid.ColumnSep).String() + ` plus-\linewidth\fi`)
		}
		fit := ""
		if l.scaleAsSheets(f) {
			fit = fitScale
		}
		l.generated(`\ifvmode\noindent\fi`)
		l.inEachVersion(f, func(f *page.Figure) { l.figure(f, fit, whole, l.grid.RowSep) })
		l.spill(f)
	}
	// The author's own space may be a line break too.
	l.generated(`\ifhmode\vadjust{\penalty0}\nobreak\hskip0pt plus\linewidth\penalty0\hskip0pt plus-\linewidth\fi`)
}

func (l *layouter) alone(f *page.Figure) {
	l.generated(`\par\noindent\hbox to\linewidth{\hss`)
	l.figure(f, l.fit(f), whole, "")
	l.generated(`\hss}` + endOfFullLine + `\vskip` + glue(l.grid.RowSep))
	l.spill(f)
	l.flowing = 0
}

// inRows cuts figures into the rows of a grid.
func (l *layouter) inRows(figures []*page.Figure) [][]*page.Figure {
	var rows [][]*page.Figure
	for len(figures) > 0 {
		n := min(l.grid.Columns, len(figures))
		i := slices.IndexFunc(figures[:n], func(f *page.Figure) bool { return f.Alone })
		if i >= 0 {
			n = max(i, 1)
		}
		rows, figures = append(rows, figures[:n]), figures[n:]
	}
	return rows
}

func (l *layouter) rows(figures []*page.Figure) {
	for _, row := range l.inRows(figures) {
		if row[0].Alone {
			l.alone(row[0])
			continue
		}
		l.generated(`\noindent`)
		if l.grid.AlignCaptions && slices.ContainsFunc(row, hasTextBelow) {
			l.generated(`\vtop{`)
			l.row(row, pictureOnly)
			l.generated(`\nointerlineskip`)
			l.row(row, textOnly)
			l.generated("}")
		} else {
			l.row(row, whole)
		}
		l.generated(endOfFullLine + `\vskip` + glue(l.grid.RowSep) + `\relax`)
		l.spill(row...)
		l.seam(row[0].Board.Begin)
	}
}

// A portion is how much of a figure to set.
type portion uint8

const (
	whole portion = iota
	pictureOnly
	textOnly
)

func (l *layouter) row(figures []*page.Figure, part portion) {
	l.generated(`\hbox to\linewidth{\hss`)
	for i := range l.grid.Columns {
		if i > 0 {
			l.generated(`\kern` + scene.Length(l.grid.ColumnSep).String())
		}
		l.generated(`\hbox to` + cellWidth + "{")
		if l.grid.HAlign != page.Left {
			l.generated(`\hss`)
		}
		if i < len(figures) {
			l.inEachVersion(figures[i], func(f *page.Figure) { l.figure(f, l.fit(f), part, "") })
		}
		if l.grid.HAlign != page.Right {
			l.generated(`\hss`)
		}
		l.generated("}")
	}
	l.generated(`\hss}`)
}

// inEachVersion has TeX choose among whole figures, since the versions of a board may differ in size.
func (w *writer) inEachVersion(f *page.Figure, write func(*page.Figure)) {
	outer := f.Board
	if outer.Versions == nil {
		write(f)
		return
	}
	w.choose(outer.Versions, func(version *board.Board) {
		whole := *version
		whole.IsPage = outer.IsPage
		whole.Environment, whole.Traces = outer.Environment, slices.Concat(version.Traces, outer.Traces)
		shown := *f
		shown.Board = &whole
		write(&shown)
	})
}

// figure writes one box, whose top or bottom is level with that of its neighbours.
func (l *layouter) figure(f *page.Figure, fit string, part portion, spaceBelow string) {
	column, side := l.widths(f, fit)
	top := l.grid.VAlign == page.Top || part == textOnly
	if top {
		l.generated(`\raise\ht\strutbox\vtop{\kern0pt`)
	} else {
		l.generated(`\vbox{`)
	}
	l.generated(`\edef\gobanWidth{` + column.String() + `}\hbox{`)
	if f.CommentStyle.Position == page.OnLeft {
		l.sideComments(frame{"{", `\hss}`}, f, side, part)
	}
	l.generated(`\vtop{\kern0pt`)
	if part != pictureOnly {
		l.count(f)
	}
	if l.fillsLine(f) {
		f = l.inProportion(f)
	}
	if part != textOnly {
		l.head(f, `\vbox{\gobanParagraphs\gobanWidth\centering`)
		l.picture(f, fit)
	}
	if part != pictureOnly {
		l.boxedText(f, fit)
	}
	l.generated("}")
	if f.CommentStyle.Position == page.OnRight {
		l.sideComments(frame{`{\hss`, "}"}, f, side, part)
	}
	l.generated(`}\kern` + naturalPart(spaceBelow).String() + "}")
	l.seam(f.Board.Begin)
}

// sideComments writes them in a box of some width, which includes their distance from the board.
func (l *layouter) sideComments(box frame, f *page.Figure, width scene.Dim, part portion) {
	l.generated(`\hbox to` + width.String() + box.before)
	if part != textOnly && hasComments(f) {
		room := width.Minus(scene.Length(f.CommentStyle.Sep))
		l.generated(`\vtop{\kern0pt`)
		l.comments(boxOfComments(f, room.String(), scene.Dim{}), f)
		l.generated("}")
	}
	l.generated(box.after)
}

// boxedText writes the text under a board that is drawn to fit some scale.
func (l *layouter) boxedText(f *page.Figure, fit string) {
	align := page.Center
	if l.fillsCell(f) {
		align = l.grid.HAlign
	}
	var ofComments frame
	if hasCommentsBelow(f) {
		boardHeight := l.looks.Painter(f.Board, fit).Height()
		ofComments = boxOfComments(f, `\gobanWidth`, boardHeight)
		ofComments.before = spaceAboveText + ofComments.before
	}
	l.textBelow(f, boxOfLines(f, align), ofComments)
}

func (l *layouter) picture(f *page.Figure, fit string) {
	before, after := `\hbox to\gobanWidth{\hss`, `\hss}`
	switch {
	case !hasTextBelow(f):
		before, after = `\hbox{`, "}"
	case l.fillsCell(f) && l.grid.HAlign == page.Left:
		before = `\hbox to\gobanWidth{`
	case l.fillsCell(f) && l.grid.HAlign == page.Right:
		after = "}"
	}
	l.generated(before)
	l.parts(f.Before)
	l.board(f.Board, fit)
	l.generated(after)
}
