package tikz

import (
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar"
	"gobantex/grammar/tex"
	"gobantex/tikz/internal/paint"
)

// A writer keeps its output on the line of the source that it has reached. Text
// that lies ahead in the file is copied at its own line; all other text, from
// macros, loops or ourselves, goes on the current one.
type writer struct {
	Options
	file     *page.File
	alphabet *page.Alphabet
	looks    *scene.LookCache
	fast     paint.Fast
	// own are the definitions of a file that is written alone, once it has a prelude.
	own *Definitions
	// preludePieces are the indexes of the pieces that wait for them.
	preludePieces []int
	// pieces are the finished lines, and out those after them.
	pieces      []string
	out         []byte
	diagnostics []grammar.Diagnostic
	// reached is the offset in the source up to which lines are accounted for.
	reached int
	// spliced says that the output no longer ends as the source does at reached.
	spliced bool
	// seams are the places in out where a line can be cut.
	seams []seam
	// lastBroken is the place of the latest drawings whose line was broken.
	lastBroken grammar.Span
	// flowing counts the figures in the current paragraph.
	flowing int
	// passed are the figures that come before the text which is being written, although they follow it in the source.
	passed page.Counts
	// scaleOfSheets is made for the first one that needs it.
	scaleOfSheets string
	// cutter is set for a file that stays editable. out then holds only the latest drawing.
	cutter *cutter
}

func (w *writer) parts(parts page.Parts) {
	for _, part := range parts {
		switch part := part.(type) {
		case page.Written:
			w.written(grammar.Text(part))
		case page.TeX:
			w.generated(string(part))
		case page.Check:
			w.check(part)
		case *page.Group:
			w.parts(part.Parts)
		case *page.Prelude:
			w.prelude(part)
		case *page.Inclusion:
			w.inclusion(part)
		case page.Picture:
			w.board(part.Board, "")
		case *page.Graph:
			w.graph(part)
		case *page.Animation:
			w.animation(part)
		case *page.Layout:
			w.layout(part)
		case *page.Passage:
			w.passage(part, makeUp{})
		case *page.Sheet:
			w.sheet(part)
		default:
			w.inline(part)
		}
	}
}

func (w *writer) isAhead(span grammar.Span) bool {
	return span.Source == w.file.Source && span.Use == nil && span.Start >= w.reached
}

// advance passes over the source up to an offset, keeping only its line ends.
func (w *writer) advance(offset int) {
	if w.cutter != nil {
		w.reached = offset
		return
	}
	for end := range tex.LineEnds(w.file.Source.Text[w.reached:offset]) {
		w.out = append(append(w.out, '%'), end...)
	}
	w.spliced = w.spliced || offset > w.reached
	w.reached = offset
}

// reach goes on to the line of a span, if that lies ahead.
func (w *writer) reach(span grammar.Span) {
	for span.Use != nil {
		span = span.Use.At
	}
	if w.isAhead(span) {
		w.advance(span.Start)
		w.cutter.noteBoard(span.Start)
	}
}

func (w *writer) atLineStart() bool {
	i := len(w.out)
	for i > 0 && (w.out[i-1] == ' ' || w.out[i-1] == '\t') {
		i--
	}
	return i == 0 || w.out[i-1] == '\n' || w.out[i-1] == '\r'
}

func (w *writer) written(text grammar.Text) {
	for i, span := range text {
		switch {
		case span.Start == span.End:
		case w.cutter != nil:
			w.cutAround(span)
		case w.isAhead(span):
			w.copy(span)
		default:
			w.generated(tex.Flatten(text[i : i+1]))
		}
	}
}

func (w *writer) copy(span grammar.Span) {
	text := span.String()
	w.advance(span.Start)
	if w.spliced {
		startsLine := span.Start == 0 || strings.IndexByte("\r\n", w.file.Source.Text[span.Start-1]) >= 0
		if !startsLine || !w.atLineStart() {
			w.separate(text)
		}
	}
	w.noteProse(text)
	if first, last := tex.LineLength(text), strings.LastIndexByte(text, '\n')+1; len(w.out)+len(text) > pieceSize && first <= last {
		w.out = append(w.out, text[:first]...)
		w.settle()
		w.pieces, text = append(w.pieces, text[first:last]), text[last:]
	}
	w.out = append(w.out, text...)
	w.reached, w.spliced = span.End, false
}

// noteProse is told of the author's text that stays in its place.
func (w *writer) noteProse(text string) {
	if w.flowing > 0 && (strings.Contains(text, `\par`) || strings.Count(text, "\n") > 1) {
		w.flowing = 0
	}
}

// settle moves out, which ends a line or the file, to the pieces.
func (w *writer) settle() {
	w.pieces = append(w.pieces, string(w.shortenLines()))
	w.out, w.seams = w.out[:0], w.seams[:0]
}

// separate keeps next from being read as part of what the output ends with. At
// the start of a line, a blank would be lost and a line end would be a \par.
func (w *writer) separate(next string) {
	if tex.EndsInWord(w.out) || w.atLineStart() && strings.IndexByte(grammar.Blanks, next[0]) >= 0 {
		w.out = append(w.out, tex.AfterWord(next)...)
	} else if next[0] == '$' && len(w.out) > 0 && w.out[len(w.out)-1] == '$' && w.spliced {
		w.out = append(w.out, "{}"...) // two would open a display
	}
}

// generated writes text that holds no line end.
func (w *writer) generated(text string) {
	if text != "" {
		w.separate(text)
		w.out = append(w.out, withStandIns(text, w.alphabet)...)
		w.spliced = true
	}
}

// lines writes commands: one to a line in the plain form, and else all on this one.
func (w *writer) lines(commands ...string) {
	for _, command := range commands {
		if w.Plain && !w.atLineStart() {
			w.out = append(w.out, "%"+w.lineEnd()...)
		}
		w.generated(command)
	}
}

// lineEnd is the file's own.
func (w *writer) lineEnd() string { return firstLineEnd(w.file.Source.Text) }

func firstLineEnd(text string) string {
	for end := range tex.LineEnds(text[:min(len(text), 4096)]) {
		return end
	}
	return "\n"
}

// inclusion writes the name of another file. Where the name also gives that of
// an .aux file or a search path it must stay, so the command that will read the
// file is redefined for one call instead.
func (w *writer) inclusion(r *page.Inclusion) {
	target := ""
	if w.Redirect != nil {
		target = w.Redirect(r)
	}
	if target != "" && w.renameInPlace(r, target) {
		return
	}
	if target != "" {
		w.check(r.Checks)
	}
	reader := "input"
	switch {
	case target == "":
		w.written(r.Before)
		w.written(r.Name)
	case r.Kind == page.Include && (!w.RenameIncludes || setsSearchPath(r)):
		reader = "@input@"
		fallthrough
	case r.Kind == page.Import || r.Kind == page.Parent:
		command, saved := `\csname `+reader+`\endcsname`, `\gobanReal`+strings.ReplaceAll(reader, "@", "A")
		restore := `\expandafter\let` + command + saved
		w.generated(`\expandafter\let\expandafter` + saved + command + `\expandafter\def` + command +
			`{` + restore + `\csname @firstoftwo\endcsname{` + saved + `{` + target + `}}}`)
		w.written(r.Before)
		w.written(r.Name)
		w.written(r.After)
		if r.Kind == page.Include {
			w.generated(restore) // \includeonly may have skipped the call
		}
		return
	default:
		w.written(r.Before)
		if r.Name.Len() > 0 {
			w.generated(strings.TrimSuffix(target, r.Implied))
		}
	}
	w.written(r.After)
}

// setsSearchPath reports whether the name of a file also tells TeX where to look for others.
func setsSearchPath(r *page.Inclusion) bool {
	command := r.Before.String()
	return r.Kind == page.Import || r.Kind == page.Parent || strings.Contains(command, "from") || strings.Contains(command, "subfile")
}
