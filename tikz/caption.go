package tikz

import (
	"cmp"
	"slices"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar"
)

// This file writes a figure's number, labels and text. The commands are defined in pages.tex.

// count steps the counter of a figure, and sets its labels.
func (w *writer) count(f *page.Figure) {
	switch n := f.Number; {
	case n.Kind != "":
		w.generated(`\gobanCount{` + n.Kind.Counter() + "}{")
		w.parts(page.Join(page.Space, n.Name, n.Moves.AsParts()))
		w.generated("}{")
		w.parts(f.Title())
		w.generated("}")
	case len(f.Labels) > 0:
		w.generated(`\gobanAnchor`)
	}
	for _, label := range f.Labels {
		w.generated(`\gobanLabel{` + label + "}")
	}
}

func hasComments(f *page.Figure) bool { return len(f.Comments) > 0 }

func hasCommentsBelow(f *page.Figure) bool {
	return hasComments(f) && f.CommentStyle.Position == page.Below
}

func hasTextBelow(f *page.Figure) bool {
	return f.Number.Kind != "" || len(f.Head)+len(f.Title())+len(f.Notes)+len(f.Closing) > 0 || hasCommentsBelow(f)
}

// head writes the lines above a board, in the group that some TeX opens.
func (w *writer) head(f *page.Figure, open string) {
	w.textLines(frame{open + f.CaptionStyle.Font + `\strut`, `}\nointerlineskip\kern.5em`}, f.Head...)
}

// inProportion returns a figure whose text is as large as suits its stones, unless the author has chosen a font.
func (w *writer) inProportion(f *page.Figure) *page.Figure {
	if f.CaptionStyle.Font != page.WideCaption.Font {
		return f
	}
	disc, _ := w.looks.Painter(f.Board, fitScale).StoneWidth()
	sized := *f
	sized.CaptionStyle.Font = `\gobanFontFor{` + disc.String() + "}"
	return &sized
}

// A frame is the TeX around some text.
type frame struct{ before, after string }

// textBelow writes all that stands under a board: its caption and notes, its comments, and its closing line.
// Each arrangement has its own frames for the lines and for the comments.
func (w *writer) textBelow(f *page.Figure, ofLines, ofComments frame) {
	w.textLines(ofLines, f.Lines()...)
	if hasCommentsBelow(f) {
		w.comments(ofComments, f)
	}
	if len(f.Closing) > 0 {
		w.textLines(ofLines, f.Closing)
	}
}

func (w *writer) textLines(around frame, lines ...page.Parts) {
	if len(lines) == 0 {
		return
	}
	w.generated(around.before)
	for _, line := range lines {
		w.parts(line)
		w.generated(`\par`)
	}
	w.generated(around.after)
}

var alignments = map[page.Alignment]string{
	page.Left: `\raggedright`, page.Right: `\raggedleft`, page.Center: `\centering`, page.Justify: `\relax`,
}

func (w *writer) comments(around frame, f *page.Figure) {
	font := cmp.Or(f.CommentStyle.Font, f.CaptionStyle.Font)
	around.before += alignments[f.CommentStyle.Align] + font + `\noindent\strut`
	w.textLines(around, f.Comments)
}

// spaceAboveText parts a board from its text, and one box of text from the next.
const spaceAboveText = `\nointerlineskip\kern0.3em`

// boxOfLines returns the frame of a caption in a grid. One that is too wide breaks at a tie, not inside its range of moves.
func boxOfLines(f *page.Figure, align page.Alignment) frame {
	const breaksAtTies = `\exhyphenpenalty9000\def~{\penalty999\ }`
	box := spaceAboveText + `\hbox{\vtop{\gobanParagraphs\gobanWidth`
	return frame{box + alignments[align] + breaksAtTies + f.CaptionStyle.Font + `\strut`, "}}"}
}

// boxOfComments returns their frame in a grid, below a board of some height. What exceeds their own height
// is kept for the end. Without a height, they follow the row if they would make the figure too tall for a page.
func boxOfComments(f *page.Figure, width string, above scene.Dim) frame {
	if f.CommentStyle.Height == "" {
		return frame{`\gobanComments{` + width + "}{" + above.String() + "}{", `}\box0\relax`}
	}
	const (
		needsOverflow = `\ifdefined\gobanOverflow\else\newbox\gobanOverflow\fi`
		keepsRest     = `\global\setbox\gobanOverflow\vbox{\unvbox\gobanOverflow\ifvoid0 \else\unvbox0\medskip\fi}`
	)
	split := `\vbadness10000 \vfuzz\maxdimen\setbox2\vsplit0 to` + scene.Length(f.CommentStyle.Height).String()
	return frame{
		`\setbox0\vbox{\gobanParagraphs{` + width + "}",
		"}" + needsOverflow + "{" + split + keepsRest + `\vbox{\unvbox2}}`,
	}
}

// mayOverflow reports whether a figure has comments in a box of some height.
func mayOverflow(f *page.Figure) bool {
	return hasComments(f) && f.CommentStyle.Height != "" && f.CommentStyle.Position != page.After
}

// spill writes the comments that were too tall for the boxes of some figures.
func (l *layouter) spill(figures ...*page.Figure) {
	if slices.ContainsFunc(figures, hasComments) {
		l.generated(`\gobanSpill`)
	}
}

// hasFootnote reports whether the author has put one in the text under a board.
func hasFootnote(f *page.Figure) bool {
	for part := range page.Walk(slices.Concat(slices.Concat(f.Lines()...), f.Comments, f.Closing)) {
		written, _ := part.(page.Written)
		words, _ := part.(page.Words)
		if strings.Contains(grammar.Text(written).String()+string(words), `\footnote{`) {
			return true
		}
	}
	return false
}

// afterwards writes the comments that follow all figures.
func (l *layouter) afterwards(figures []*page.Figure) {
	if slices.ContainsFunc(figures, mayOverflow) {
		l.generated(`\par\unvbox\gobanOverflow`)
	}
	for _, f := range figures {
		if hasComments(f) && f.CommentStyle.Position == page.After {
			l.comments(frame{`\par{\parindent0pt`, "}"}, f)
			l.seam(f.Board.Begin)
		}
	}
}
