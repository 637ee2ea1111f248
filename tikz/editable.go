package tikz

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file writes a file that stays editable: the author's source, with each drawn stretch as the argument
// of a command that compares it with what was drawn. The commands are defined in wrapping.tex.

// A wrapping is the writing of one such file.
type wrapping struct {
	drawings *Drawings
	source   *grammar.Source
	// boards are the offsets where one begins, in order.
	boards []int
	// These are the units of each role.
	anchors, mentions, definitions extents

	out strings.Builder
	// depth is that of the braces of the prose so far.
	depth int
	// holder is the drawing that has left a brace open, or nil. heldAt is the offset of that brace.
	holder *drawing
	heldAt int
}

func writeEditable(file *page.File, options Options) (string, []grammar.Diagnostic) {
	if at, exists := tangleIn(file.Source); exists {
		d := grammar.Limit.At(at, "too much of this file is read again and again")
		return "", []grammar.Diagnostic{d.WithFix("check for braces or brackets that are never closed")}
	}
	stretches, boards := cutFile(file, options)
	if at, exists := unwrappable(file.Source, stretches); exists {
		d := grammar.NotExported.At(at, "this has a brace without a partner, so an export cannot keep its source")
		return "", []grammar.Diagnostic{d.WithFix("balance the braces, also in verbatim text, or export with --emit plain").AsError()}
	}
	// A file that is read twice with one result must give one text.
	fingerprint := sha256.Sum256(fmt.Append(nil, file.Source.Name, stretches))
	if text, isKnown := options.Drawings.files[fingerprint]; isKnown {
		return text, nil
	}
	slices.Sort(boards)
	w := &wrapping{
		drawings: options.Drawings, source: file.Source, boards: boards,
		anchors: unitsOf(file, page.AnchorRole), mentions: unitsOf(file, page.MentionRole), definitions: unitsOf(file, page.DefinitionRole),
	}
	for _, s := range stretches {
		if s.isProse {
			w.prose(s)
		} else {
			w.drawn(s)
		}
	}
	options.Drawings.files[fingerprint] = w.out.String()
	return w.out.String(), nil
}

// prose writes some, and wraps the definitions in it that TeX could not check otherwise.
func (w *wrapping) prose(s stretch) {
	lone := loneBraces(s.text)
	w.depth = max(0, w.depth-len(lone.closers)) + len(lone.openers)
	done := 0
	for _, e := range w.definitions.from(s.start) {
		if e.end > s.end {
			break
		} else if e.start < s.start {
			continue
		}
		d := w.add(extent{e.start, e.start + lengthWithoutBlanks(w.source.Text[e.start:e.end])})
		w.out.WriteString(s.text[done:e.start-s.start] + `\` + tex.WrapsDefinition + "{" + d.id + "}{" + d.source + "}")
		done = e.start - s.start + len(d.source)
	}
	w.out.WriteString(s.text[done:])
}

// add returns the drawing for a piece of the source, without its text.
func (w *wrapping) add(piece extent) *drawing {
	d := w.drawings.add(path.Base(w.source.Name), w.source.Text[piece.start:piece.end])
	d.isAnchor, d.isMention = w.anchors.overlap(piece), w.mentions.overlap(piece)
	return d
}

// drawn writes a stretch in pieces, one for each board, so that TeX can stop at the one that has changed.
// Each piece leads to the next, and the last has the drawing.
func (w *wrapping) drawn(s stretch) {
	text, lone := s.text, loneBraces(s.text)
	isSequel := len(lone.closers) > 0 && w.holder != nil
	pieces := []extent{{s.start, s.start + lengthWithoutBlanks(w.source.Text[s.start:s.end])}}
	if w.holder == nil || isSequel { // or else the holder would take a piece for its end
		pieces = w.piecesOf(s)
	}
	last := pieces[len(pieces)-1]
	text += w.skipping(extent{last.end, s.end})
	if w.holder == nil && lone.areNone() && w.depth > 0 && hasParameter(w.source.Text[s.start:s.end]) {
		w.inPlace(extent{s.start, last.end}, text)
		w.out.WriteString(w.source.Text[last.end:s.end])
		return
	}

	var latest *drawing
	for i, piece := range pieces {
		d := w.add(piece)
		switch {
		case i == 0 && isSequel:
			w.release(d.id, text[:lone.closers[0]])
			text = text[lone.closers[0]+1:]
		case i > 0:
			w.out.WriteString(w.source.Text[pieces[i-1].end:piece.start])
			isSequel = !d.isVerbatim && !latest.isVerbatim
			latest.text = `\gbxSkipLines`
			if isSequel {
				latest.text = `\gbxNext{` + d.id + "}"
			}
		}
		w.wrap(d, isSequel)
		latest = d
	}
	latest.text = text
	if openers := loneBraces(text).openers; len(openers) > 0 {
		w.holder, w.heldAt = latest, openers[0]
	}
	w.out.WriteString(w.source.Text[last.end:s.end])
}

// release closes the brace of the holder, which takes all up to the piece with some id as its argument.
func (w *wrapping) release(id, ending string) {
	before, beginning := w.holder.text[:w.heldAt], w.holder.text[w.heldAt+1:]
	w.holder.text = `\gbxUpTo{` + id + "}{" + before + "}{" + beginning + "}{" + ending + "}"
	w.holder.looksAhead = true
	w.holder = nil
}

func (w *wrapping) wrap(d *drawing, isSequel bool) {
	switch {
	case d.isVerbatim:
		w.out.WriteString(`\` + tex.WrapsRecord + "{" + d.id + "}" + d.source)
	case isSequel:
		w.out.WriteString(`\` + tex.WrapsSequel + "{" + d.id + "}{" + d.source + "}")
	default:
		w.out.WriteString(`\` + tex.Wraps + "{" + d.id + "}{" + d.source + "}")
	}
}

// inPlace writes a piece with its drawing beside it, where TeX will put an argument for the parameter in both.
func (w *wrapping) inPlace(piece extent, drawing string) {
	source := grammar.Span{Source: w.source, Start: piece.start, End: piece.end}
	w.drawings.isUsed = true
	w.out.WriteString(`\` + tex.WrapsInPlace + "{" + tex.Flatten(grammar.Text{source}) + "}{" + drawing + "}{" + source.String() + "}")
}

func hasParameter(source string) bool {
	s := tex.NewScanner(grammar.Whole(&grammar.Source{Text: withoutRecords(source)}))
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind == tex.Param {
			return true
		}
	}
	return false
}

// piecesOf cuts a stretch around its boards, outside all braces. The blanks and comments between them belong to none.
func (w *wrapping) piecesOf(s stretch) []extent {
	text := withoutRecords(w.source.Text[s.start:s.end])
	var pieces []extent
	start, depth := 0, 0
	cut := func(offset int) {
		if length := lengthWithoutBlanks(text[start:offset]); length > 0 {
			pieces = append(pieces, extent{s.start + start, s.start + start + length})
			start = len(text) - tex.FromFirstToken(grammar.Whole(&grammar.Source{Text: text[offset:]})).Len()
		}
	}
	scanner := tex.NewScanner(grammar.Whole(&grammar.Source{Text: text}))
	inGoban := false
	for token := scanner.Next(); token.Kind != tex.EOF; token = scanner.Next() {
		rest := text[token.Start:]
		switch {
		case token.Kind == tex.Open:
			depth++
		case token.Kind == tex.Close:
			depth--
		case token.Kind != tex.Command || depth > 0:
		case scanner.Accept("{goban}") || scanner.Accept("{pgfgosgf}"):
			inGoban = strings.HasPrefix(rest, `\begin`)
			if inGoban {
				cut(token.Start)
			} else {
				cut(scanner.Here().Start)
			}
		case !inGoban && (w.beginsBoard(s.start+token.Start) || strings.HasPrefix(rest, `\end{pgfgo`)):
			cut(token.Start)
		}
	}
	cut(len(text))
	if pieces == nil {
		return []extent{{s.start, s.start}}
	}
	return pieces
}

// beginsBoard reports whether one begins at an offset, after a blank.
func (w *wrapping) beginsBoard(offset int) bool {
	_, isBoard := slices.BinarySearch(w.boards, offset)
	return isBoard && len(strings.TrimRight(w.source.Text[:offset], grammar.Blanks)) < offset
}

// lengthWithoutBlanks is that of some source, less the blanks and comments at its end.
func lengthWithoutBlanks(source string) int {
	length := 0
	s := tex.NewScanner(grammar.Whole(&grammar.Source{Text: withoutRecords(source)}))
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		printed := token.String()
		if token.Kind == tex.Chars {
			printed = strings.TrimRight(printed, grammar.Blanks)
		}
		if token.Kind != tex.Comment && printed != "" {
			length = token.Start + len(printed)
		}
	}
	return length
}

// skipping returns the command that passes over the blanks which end a stretch, and now stand after its wrapping.
func (w *wrapping) skipping(blanks extent) string {
	read := tex.Flatten(grammar.Text{{Source: w.source, Start: blanks.start, End: blanks.end}})
	following := w.source.Text[blanks.end:]
	isMidLine := !strings.ContainsAny(w.source.Text[blanks.start:blanks.end], "\r\n")
	switch {
	case strings.Contains(read, `\par`):
		return `\gbxSkipLines`
	case read == "" || isMidLine && strings.IndexFunc(following, unicode.IsSpace) == 0:
		return ""
	}
	return `\gbxSkip`
}
