package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file moves text from the scanner's tape to the output, or drops it.

// emit adds parts to the output.
func (f *frame) emit(parts ...output.Part) { f.out.parts = append(f.out.parts, parts...) }

// write adds the author's text to the output.
func (f *frame) write(text grammar.Text) {
	if len(text) == 0 {
		return
	}
	last := len(f.out.parts) - 1
	if last >= 0 {
		written, ok := f.out.parts[last].(output.Written)
		if ok {
			joined := grammar.Text(written)
			for _, span := range text {
				joined = tex.Append(joined, span)
			}
			f.out.parts[last] = output.Written(joined)
			return
		}
	}
	f.emit(output.Written(slices.Clone(text))) // a copy, since later text is joined to it in place
}

// keepTape writes all that was read.
func (f *frame) keepTape() { f.write(f.in.Take()) }

// keepTapeBefore writes all that was read before the last token, which stays on the tape.
func (f *frame) keepTapeBefore(last tex.Token) { f.write(f.in.TakeBefore(last)) }

// dropTape leaves out of the output what is on the tape, and returns it. From here on the
// output relies on all that was read for it.
func (h *Host) dropTape() grammar.Text { return h.dropTapeAs(output.Quotation) }

// dropTapeAs is dropTape for text that has some role in an export.
func (h *Host) dropTapeAs(role output.Role) grammar.Text {
	h.assumeReadings()
	dropped := h.in.Take()
	h.noteUnit(dropped, role)
	return dropped
}

// replace takes a command, the last token read, out of the output together with all
// that read reads. What read returns is read next, in their place.
func (h *Host) replace(token tex.Token, read func() grammar.Text) {
	h.replaceAs(output.Quotation, token, read)
}

// replaceAs is replace for a command that has some role in an export.
func (h *Host) replaceAs(role output.Role, token tex.Token, read func() grammar.Text) {
	h.keepTapeBefore(token)
	h.lastSetting = grammar.Span{}
	replacement := read()
	h.pushInstead(h.dropTapeAs(role), replacement)
}

// pushInstead has text read in place of some that was dropped.
func (h *Host) pushInstead(dropped, replacement grammar.Text) {
	if h.dialect.Expanded != nil && len(replacement) > 0 {
		h.dialect.Expanded(dropped, replacement)
	}
	if !h.inSink() && len(h.out.assumed)+len(h.out.facts) > 0 {
		h.stateBefore(replacement, h.macros.EffectsOf(dropped)&macro.Depicts != 0)
	}
	if !h.inSink() && h.wouldBeTakenForArgument(dropped, replacement) {
		h.emit(output.TeX(`\relax`))
	}
	h.in.Push(replacement)
}

// wouldBeTakenForArgument reports whether the command before, looking ahead for an optional argument,
// could take the start of a replacement for one. A frame of beamer's does so even with braces.
func (s *scope) wouldBeTakenForArgument(dropped, replacement grammar.Text) bool {
	switch firstByte(replacement) {
	case '[', '*', '<':
		return !s.inArgument()
	case '{':
		return len(s.groups) > 0 && s.top().name == "frame" || strings.HasPrefix(dropped.String(), `\foreach`)
	}
	return false
}

// readName reads {text} and expands it, without complaint if it cannot. It is for
// the arguments of commands that are not the dialect's.
func (h *Host) readName(s *tex.Scanner) (string, bool) {
	text, closed := s.Group()
	expanded, known := h.macros.TryExpand(text)
	return strings.Trim(expanded.String(), grammar.Blanks), closed && known
}

// peekName is readName that leaves the text unread.
func (h *Host) peekName() (string, bool) {
	ahead := *h.in
	return h.readName(&ahead)
}

// readListItem reads one name of an open {a, b}, and takes it off the tape. With
// atCommas false, the list is one name. more is false after the closing brace.
func (f *frame) readListItem(atCommas bool) (item listItem, more bool) {
	if atCommas {
		item.name, more = f.in.Until(",")
	}
	if !more {
		item.name, _ = f.in.Until("}")
	}
	read := f.in.Take()
	item.written = read.Slice(0, read.Len()-1)
	item.separator = read.Slice(read.Len()-1, read.Len())
	return item, more
}

// A listItem is one name in an argument such as that of \usepackage{a, b}.
type listItem struct {
	// name lacks the comments that written has. separator is the comma or brace after it.
	name, written, separator grammar.Text
}

// commaList splits "a, b" into its trimmed items.
func commaList(list string) []string {
	items := strings.Split(list, ",")
	for i := range items {
		items[i] = strings.Trim(items[i], grammar.Blanks)
	}
	return items
}
