package tikz

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/scene"
	"gobantex/grammar"
)

// This file writes a figure's number, labels and text. The commands are defined in pages.tex.

// count steps the counter of a figure, and sets its labels.
func (l *layouter) count(f board.Figure) {
	switch n := f.Number; {
	case n.Kind != "":
		l.generated(`\gobanCount{` + n.Kind.Counter() + "}{" + strings.TrimSpace(n.Name+" "+n.Moves) + "}{")
		if len(f.Caption) > 0 {
			l.parts(f.Caption[0])
		}
		l.generated("}")
	case len(f.Labels) > 0:
		l.generated(`\gobanAnchor`)
	}
	for _, label := range f.Labels {
		l.generated(`\gobanLabel{` + label + "}")
	}
}

// captionOf returns the lines of a caption, with the number before the first.
func captionOf(f board.Figure) [][]board.Part {
	if f.Number.Kind == "" {
		return f.Caption
	}
	first := []board.Part{board.TeX(strings.TrimSpace(`\textbf{` + f.Number.Name + "} " + f.Number.Moves))}
	if len(f.Caption) == 0 {
		return [][]board.Part{first}
	}
	if len(f.Caption[0]) > 0 {
		first = append(append(first, board.TeX(`\hskip.6em\relax`)), f.Caption[0]...)
	}
	return append([][]board.Part{first}, f.Caption[1:]...)
}

func hasTextBelow(f board.Figure) bool {
	return f.Number.Kind != "" || len(f.Caption)+len(f.Closing) > 0 || hasCommentsBelow(f)
}

func hasCommentsBelow(f board.Figure) bool {
	return len(f.Comments) > 0 && f.CommentStyle.Position == "below"
}

func (l *layouter) textLines(lines ...[]board.Part) {
	for _, line := range lines {
		l.parts(line)
		l.generated(`\par`)
	}
}

// textBelow writes it in the vertical box of a figure, below a board of some height.
func (l *layouter) textBelow(f board.Figure, boardHeight scene.Dim) {
	align := "center"
	if l.fillsCell(f) {
		align = l.grid.HAlign
	}
	caption := func(lines ...[]board.Part) {
		// A caption that is too wide breaks at a tie, not inside its range of moves.
		l.generated(`\nointerlineskip\kern0.3em\hbox{\vtop{\gobanParagraphs\gobanWidth` + alignments[align] +
			`\exhyphenpenalty9000\def~{\penalty999\ }` + f.CaptionStyle.Font + `\strut`)
		l.textLines(lines...)
		l.generated("}}")
	}
	if lines := captionOf(f); len(lines) > 0 {
		caption(lines...)
	}
	if hasCommentsBelow(f) {
		l.generated(`\nointerlineskip\kern0.3em`)
		l.comments(f, `\gobanWidth`, boardHeight)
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
// Without a height, they follow the row if they would make the figure too tall for a page.
func (l *layouter) comments(f board.Figure, width string, above scene.Dim) {
	height := f.CommentStyle.Height
	if height == "" {
		l.generated(`\gobanComments{` + width + "}{" + above.String() + "}{")
		l.commentText(f)
		l.generated(`}\box0\relax`)
		return
	}
	l.hasOverflow = true
	l.generated(`\setbox0\vbox{\gobanParagraphs{` + width + "}")
	l.commentText(f)
	l.generated(`}\ifdefined\gobanOverflow\else\newbox\gobanOverflow\fi{\vbadness10000 \vfuzz\maxdimen\setbox2\vsplit0 to` + scene.Length(height).String() +
		`\global\setbox\gobanOverflow\vbox{\unvbox\gobanOverflow\ifvoid0 \else\unvbox0\medskip\fi}\vbox{\unvbox2}}`)
}

// spill writes the comments that were too tall for the boxes of some figures.
func (l *layouter) spill(figures ...board.Figure) {
	if slices.ContainsFunc(figures, hasComments) {
		l.generated(`\gobanSpill`)
	}
}

func hasFootnote(f board.Figure) bool {
	return slices.ContainsFunc(slices.Concat(f.Caption...), func(part board.Part) bool {
		return strings.Contains(sourceOf(part), `\footnote{`)
	})
}

// sourceOf returns the TeX of a part that is text. A stone counts as a short word.
func sourceOf(part board.Part) string {
	switch part := part.(type) {
	case board.TeX:
		return string(part)
	case board.Written:
		return grammar.Text(part).String()
	case *board.Board:
		return "ooo"
	}
	return ""
}

func hasComments(f board.Figure) bool { return len(f.Comments) > 0 }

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

// A textSize estimates a text, for planning a page: the lines that it has at least,
// and the characters that may wrap to more.
type textSize struct{ lines, characters int }

func (s textSize) max(other textSize) textSize {
	return textSize{max(s.lines, other.lines), max(s.characters, other.characters)}
}

func (s textSize) arguments() string {
	return fmt.Sprintf("{%d}{%d}", s.lines, min(s.characters, 5000))
}

var textCommand = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(?:gobanIfLabel|gobanNumber|pageref|label)\{[^}]*\}|\\[a-zA-Z]+|[{}]`)
})

func sizeBelow(f board.Figure) textSize {
	lines := slices.Clone(captionOf(f))
	if f.Board.PrintsLegend() {
		lines = append(lines, f.Board.Legend.Text())
	}
	if hasCommentsBelow(f) {
		lines = append(lines, f.Comments)
	}
	if len(f.Closing) > 0 {
		lines = append(lines, f.Closing)
	}
	var size textSize
	for _, line := range lines {
		var text strings.Builder
		for _, part := range line {
			text.WriteString(sourceOf(part))
		}
		for paragraph := range strings.SplitSeq(strings.ReplaceAll(text.String(), `\par{}`, `\endgraf`), `\endgraf`) {
			const firstLine = 12 // characters that fit any cell
			size.lines++
			size.characters += max(0, len(textCommand().ReplaceAllString(paragraph, ""))-firstLine)
		}
	}
	return size
}
