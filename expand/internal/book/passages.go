package book

import (
	"slices"

	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/output"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the environments that hold boards together with running text.

// An OpenPassage is a pgfgopassage that has not ended. It is a host.Collector.
type OpenPassage struct {
	Book    *Book
	Placing page.Placing
}

// An OpenCommentary is a pgfgocommentary that has not ended. It is a host.Collector.
type OpenCommentary struct {
	Book    *Book
	Placing page.Placing
}

// NextNumber is the number that the next board will have among all.
func (b *Book) NextNumber() int { return len(b.register.boards) + 1 }

// IsFrom reports whether a board has some such number, or a later one.
func (f *Finished) IsFrom(number int) bool { return f.number >= number }

// PlaceInText gives figures to the passage or commentary that a command stands in, and reports whether there is one.
// In a commentary, each has a passage of its own.
func PlaceInText(c *host.Call, figures ...*page.Figure) bool {
	collector, isSure := c.Collector()
	if collector == nil {
		return false
	}
	var placing page.Placing
	switch open := collector.(type) {
	case OpenPassage:
		placing = open.Placing
	case OpenCommentary:
		placing, isSure = open.Placing, false
	}
	for _, f := range figures {
		if isSure {
			Emit(c, f) // the passage is cut here, when it ends
		} else {
			Emit(c, &page.Passage{Placing: placing, Entries: []page.Entry{{Figure: f}}})
		}
	}
	return true
}

// Point emits the sentence that leads to the figures of the open passage.
func (b *Book) Point(c *host.Call, citer chapter.Citer) {
	pointer := &page.Pointer{}
	b.pending.pointers[pointer] = citer
	EmitWords(c, pointer)
}

// End puts the commentary in the text.
func (o OpenCommentary) End(c *host.Call, text []output.Part) {
	o.Book.emitInText(c, page.Chapter{Blocks: partsOf(text)})
}

// End puts the passage in the text.
func (o OpenPassage) End(c *host.Call, text []output.Part) {
	passage := &page.Passage{Placing: o.Placing}
	latest := &passage.Opening
	for _, part := range partsOf(text) {
		figure, isFigure := part.(*page.Figure)
		if !isFigure {
			*latest = append(*latest, part)
			continue
		}
		passage.Entries = append(passage.Entries, page.Entry{Figure: figure})
		latest = &passage.Entries[len(passage.Entries)-1].Text
	}
	passage.Start = startOf(passage.Opening)
	passage.Opening = o.finishText(c, passage.Opening, passage, 0)
	for i, e := range passage.Entries {
		passage.Entries[i].Start = startOf(e.Text)
		passage.Entries[i].Text = o.finishText(c, e.Text, passage, i+1)
	}
	o.Book.emitInText(c, passage)
}

// emitInText leaves out a block that stands in a goban or a layout, which has been reported at its beginning.
func (b *Book) emitInText(c *host.Call, block page.Part) {
	if c.Sink() == nil {
		b.EmitPages(c, block)
	}
}

// finishText completes the text that follows so many figures of a passage.
func (o OpenPassage) finishText(c *host.Call, text page.Parts, passage *page.Passage, passed int) page.Parts {
	waiting := o.Book.pending.pointers
	for part := range page.Walk(text) {
		pointer, _ := part.(*page.Pointer)
		citer, isWaiting := waiting[pointer]
		if isWaiting && c.Spend(len(passage.Entries)) {
			pointer.Content = citer.See(passage.Entries, passed)
			delete(waiting, pointer)
		}
	}
	return withoutLeadingBlanks(text)
}

// startOf returns the empty span after the blanks that a text begins with. It has no Source if that begins with a command of ours.
func startOf(text page.Parts) grammar.Span {
	i := slices.IndexFunc(text, func(part page.Part) bool {
		_, isCheck := part.(page.Check)
		return !isCheck
	})
	if i < 0 {
		return grammar.Span{}
	}
	written, _ := text[i].(page.Written)
	return tex.FromFirstToken(grammar.Text(written)).Slice(0, 0).Place()
}

// withoutLeadingBlanks drops the blanks, comments and empty lines before the first thing that is printed.
func withoutLeadingBlanks(text page.Parts) page.Parts {
	var trimmed page.Parts
	for i, part := range text {
		switch part := part.(type) {
		case page.Check:
			trimmed = append(trimmed, part)
		case page.Written:
			rest := tex.FromFirstToken(grammar.Text(part))
			if rest.Len() > 0 {
				return slices.Concat(trimmed, page.Parts{page.Written(rest)}, text[i+1:])
			}
		default:
			return append(trimmed, text[i:]...)
		}
	}
	return trimmed
}
