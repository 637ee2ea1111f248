package tikz

import (
	"cmp"
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/tikz/internal/paint"
)

// A layouter sets figures in rows, or in the paragraph. It writes LaTeX's own
// commands only, since the plain form has no macros. Widths that depend on
// \linewidth are left to TeX, in the local macros below.
type layouter struct {
	*writer
	grid board.LayoutGrid
	// hasOverflow says that comments were cut to a height.
	hasOverflow bool
}

const (
	cellWidth = `\gobanCell`
	fitScale  = `\gobanFit`
	// maxFlowing bounds the figures of one paragraph, which TeX holds in memory at once.
	maxFlowing = 60
)

func (w *writer) layout(layout *board.Layout) {
	if len(layout.Figures) == 0 {
		return
	}
	l := &layouter{writer: w, grid: layout.Grid}
	at := layout.Figures[0].Board.Begin
	w.reach(at)
	w.seam(at)
	if l.grid.Columns > 0 {
		w.generated(`\par\begingroup`)
		w.generated(`\edef` + cellWidth + "{" + l.cellWidth(layout.Figures).String() + "}")
	}
	perPage := cmp.Or(l.grid.PerFrame, l.grid.PerPage, len(layout.Figures))
	for i, page := range slices.Collect(slices.Chunk(layout.Figures, perPage)) {
		if l.grid.PerFrame > 0 {
			w.generated(`\only<+>{`)
		} else if i > 0 {
			w.generated(`\par\newpage`)
		}
		if l.grid.Columns > 0 {
			l.rows(page)
		} else {
			l.flow(page)
		}
		if l.grid.PerFrame > 0 {
			w.generated("}")
		}
	}
	if l.grid.Columns > 0 {
		w.generated(`\endgroup`)
	}
	l.afterwards(layout.Figures)
	w.generated("{}")
	w.seam(at)
}

func (l *layouter) cellWidth(figures []board.Figure) paint.Dim {
	if n := float64(l.grid.Columns); l.grid.Width != "" {
		return paint.Length(l.grid.Width).Minus(paint.Length(l.grid.ColumnSep).Times(n - 1)).Times(1 / n)
	}
	// Each distinct width gets its own assignment: nested maxima would double in size.
	var seen []string
	l.generated(`\def` + cellWidth + "{0pt}")
	for _, f := range figures {
		column, side := l.widths(f, "")
		if total := column.Plus(side); !slices.Contains(seen, total.String()) {
			seen = append(seen, total.String())
			l.generated(`\edef` + cellWidth + "{" + paint.Max(total, paint.Length(cellWidth)).String() + "}")
		}
	}
	return paint.Length(cellWidth)
}

// hasSideComments holds even if there are none to show, to keep a series in line.
func hasSideComments(f board.Figure) bool {
	return f.CommentStyle.Position == "left" || f.CommentStyle.Position == "right"
}

func hasTextBelow(f board.Figure) bool {
	return len(f.Caption)+len(f.Closing) > 0 || len(f.Comments) > 0 && f.CommentStyle.Position == "below"
}

func (l *layouter) hasFixedCells() bool { return l.grid.Columns > 0 && l.grid.Width != "" }

// widths returns that of a figure's board and caption, and what comments add at its side.
func (l *layouter) widths(f board.Figure, fit string) (column, side paint.Dim) {
	column = l.looks.Painter(f.Board, fit).Width()
	least, style := paint.Length(f.CaptionStyle.MinWidth), f.CommentStyle
	if len(f.Comments) > 0 && style.Position == "below" && style.Width != "" {
		least = paint.Length(style.Width)
	}
	if l.hasFixedCells() {
		least = paint.Min(least, paint.Length(cellWidth))
	}
	if hasTextBelow(f) {
		column = paint.Max(column, least)
	}
	switch {
	case !hasSideComments(f):
	case style.Width != "":
		side = paint.Length(style.Width).Plus(paint.Length(style.Sep))
	case l.hasFixedCells():
		side = paint.Max(paint.Length(cellWidth).Minus(column), least.Times(0.5).Plus(paint.Length(style.Sep)))
	default:
		side = column.Plus(paint.Length(style.Sep))
	}
	return column, side
}

func (l *layouter) flow(figures []board.Figure) {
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
			l.generated(`\nobreak\hskip0pt plus\linewidth\penalty0\hskip` + paint.Length(l.grid.ColumnSep).String() + ` plus-\linewidth`)
		}
		l.generated(`\ifvmode\noindent\fi`)
		l.inEachVersion(f, func(f board.Figure) { l.figure(f, "", whole, l.grid.RowSep) })
	}
	// The author's own space may be a line break too.
	l.generated(`\nobreak\hskip0pt plus\linewidth\penalty0\hskip0pt plus-\linewidth`)
}

func (l *layouter) alone(f board.Figure) {
	l.generated(`\par\noindent\hbox to\linewidth{\hss`)
	l.figure(f, l.fit(f), whole, "")
	l.generated(`\hss}\par\vskip` + paint.Length(l.grid.RowSep).String())
	l.flowing = 0
}

func (l *layouter) rows(figures []board.Figure) {
	for len(figures) > 0 {
		if figures[0].Alone {
			l.alone(figures[0])
			figures = figures[1:]
			continue
		}
		n := min(l.grid.Columns, len(figures))
		if i := slices.IndexFunc(figures[:n], func(f board.Figure) bool { return f.Alone }); i >= 0 {
			n = i
		}
		l.generated(`\noindent`)
		if row := figures[:n]; l.grid.AlignCaptions && slices.ContainsFunc(row, hasTextBelow) {
			l.generated(`\vtop{`)
			l.row(row, pictureOnly)
			l.generated(`\nointerlineskip`)
			l.row(row, textOnly)
			l.generated("}")
		} else {
			l.row(row, whole)
		}
		l.generated(`\par\vskip` + paint.Length(l.grid.RowSep).String() + `\relax`)
		l.seam(figures[0].Board.Begin)
		figures = figures[n:]
	}
}

// A portion is how much of a figure to set.
type portion uint8

const (
	whole portion = iota
	pictureOnly
	textOnly
)

func (l *layouter) row(figures []board.Figure, part portion) {
	l.generated(`\hbox to\linewidth{\hss`)
	for i := range l.grid.Columns {
		if i > 0 {
			l.generated(`\kern` + paint.Length(l.grid.ColumnSep).String())
		}
		l.generated(`\hbox to` + cellWidth + "{")
		if l.grid.HAlign != "left" {
			l.generated(`\hss`)
		}
		if i < len(figures) {
			l.inEachVersion(figures[i], func(f board.Figure) { l.figure(f, l.fit(f), part, "") })
		}
		if l.grid.HAlign != "right" {
			l.generated(`\hss`)
		}
		l.generated("}")
	}
	l.generated(`\hss}`)
}

// inEachVersion has TeX choose among whole figures, since the versions of a board may differ in size.
func (l *layouter) inEachVersion(f board.Figure, write func(board.Figure)) {
	outer := f.Board
	if outer.Versions == nil {
		write(f)
		return
	}
	l.choose(outer.Versions, func(version *board.Board) {
		whole := *version
		whole.Environment, whole.Traces = outer.Environment, slices.Concat(version.Traces, outer.Traces)
		f.Board = &whole
		write(f)
	})
}

// fit has TeX compute the scale of a board, and returns the macro that holds it.
// A series keeps the scale of its first board, unless a later one is wider.
func (l *layouter) fit(f board.Figure) string {
	if !l.grid.Fit {
		return ""
	}
	painter, room := l.looks.Painter(f.Board, ""), paint.Length(cellWidth)
	if style := f.CommentStyle; hasSideComments(f) {
		room = room.Minus(paint.Length(style.Sep))
		if style.Width == "" {
			room = room.Times(0.5)
		}
		room = room.Minus(paint.Length(style.Width))
	}
	frame := painter.FrameWidth()
	l.generated(fmt.Sprintf(`\edef%s{\the\dimexpr 1pt*\dimexpr %s\relax/\dimexpr %s\relax\relax}`, fitScale, room.Minus(frame), painter.Width().Minus(frame)))
	if !f.Follows {
		l.generated(`\global\let\gobanSeries` + fitScale)
	}
	l.generated(`\edef` + fitScale + `{\csname strip@pt\endcsname\dimexpr ` + paint.Min(paint.Length(fitScale), paint.Length(`\gobanSeries`)).String() + `\relax}`)
	return fitScale
}

// figure writes one box, whose top or bottom is level with that of its neighbours.
func (l *layouter) figure(f board.Figure, fit string, part portion, spaceBelow string) {
	column, side := l.widths(f, fit)
	top := l.grid.VAlign == "top" || part == textOnly
	if top {
		l.generated(`\raise\ht\strutbox\vtop{\kern0pt`)
	} else {
		l.generated(`\vbox{`)
	}
	l.generated(`\edef\gobanWidth{` + column.String() + `}\hbox{`)
	comments := func(position string) {
		if !hasSideComments(f) || f.CommentStyle.Position != position {
			return
		}
		sep := paint.Length(f.CommentStyle.Sep)
		l.generated(`\hbox to` + side.String() + map[string]string{"left": "{", "right": `{\hss`}[position])
		if part != textOnly && len(f.Comments) > 0 {
			l.generated(`\vtop{\kern0pt`)
			l.comments(f, side.Minus(sep).String())
			l.generated("}")
		}
		l.generated(map[string]string{"left": `\hss}`, "right": "}"}[position])
	}
	comments("left")
	l.generated(`\vtop{\kern0pt`)
	if part != textOnly {
		l.picture(f, fit)
	}
	if part != pictureOnly {
		l.textBelow(f)
	}
	l.generated("}")
	comments("right")
	l.generated(`}\kern` + paint.Length(spaceBelow).String() + "}")
	l.seam(f.Board.Begin)
}

func (l *layouter) picture(f board.Figure, fit string) {
	if hasTextBelow(f) {
		l.generated(`\hbox to\gobanWidth{\hss`)
	} else {
		l.generated(`\hbox{`)
	}
	l.parts(f.Before)
	l.board(f.Board, fit)
	if hasTextBelow(f) {
		l.generated(`\hss`)
	}
	l.generated("}")
}

func (l *layouter) textBelow(f board.Figure) {
	caption := func(lines ...[]board.Part) {
		// A caption that is too wide breaks at a tie, not inside its range of moves.
		l.generated(`\nointerlineskip\kern0.3em\hbox{\parbox[t]{\gobanWidth}{\centering\exhyphenpenalty9000\def~{\penalty999\ }` + f.CaptionStyle.Font + `\strut`)
		for _, line := range lines {
			l.parts(line)
			l.generated(`\par`)
		}
		l.generated("}}")
	}
	if len(f.Caption) > 0 {
		caption(f.Caption...)
	}
	if len(f.Comments) > 0 && f.CommentStyle.Position == "below" {
		l.generated(`\nointerlineskip\kern0.3em`)
		l.comments(f, `\gobanWidth`)
	}
	if len(f.Closing) > 0 {
		caption(f.Closing)
	}
}

var alignments = map[string]string{"left": `\raggedright`, "right": `\raggedleft`, "center": `\centering`, "justify": `\relax`}

func (l *layouter) commentText(f board.Figure) {
	l.generated(alignments[f.CommentStyle.Align] + cmp.Or(f.CommentStyle.Font, f.CaptionStyle.Font) + `\noindent\strut`)
	l.parts(f.Comments)
	l.generated(`\par`)
}

// comments writes them in a vertical box. What exceeds its height is kept for the end.
func (l *layouter) comments(f board.Figure, width string) {
	l.generated(`\setbox0\vbox{\hsize` + width + `\csname @parboxrestore\endcsname`)
	l.commentText(f)
	l.generated("}")
	if height := f.CommentStyle.Height; height != "" {
		l.hasOverflow = true
		l.generated(`\ifdefined\gobanOverflow\else\newbox\gobanOverflow\fi{\vbadness10000 \vfuzz\maxdimen\setbox2\vsplit0 to` + paint.Length(height).String() +
			`\global\setbox\gobanOverflow\vbox{\unvbox\gobanOverflow\ifvoid0 \else\unvbox0\medskip\fi}\vbox{\unvbox2}}`)
	} else {
		l.generated(`\box0\relax`)
	}
}

// afterwards writes the comments that follow all figures.
func (l *layouter) afterwards(figures []board.Figure) {
	if l.hasOverflow {
		l.generated(`\par\unvbox\gobanOverflow`)
	}
	for _, f := range figures {
		if len(f.Comments) > 0 && f.CommentStyle.Position == "after" {
			l.generated(`\par{\parindent0pt`)
			l.commentText(f)
			l.generated("}")
			l.seam(f.Board.Begin)
		}
	}
}
