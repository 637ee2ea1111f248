package tikz

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file writes a chapter, whose figures wait for the next page while its text runs on. The commands are defined in makeup.tex.

func (w *writer) chapter(chapter page.Chapter) {
	w.generated(`\gobanChapter`)
	blocks := chapter.Blocks
	// awaited is the name of the figure that the next text is about, if that is the first since a figure which may wait.
	var awaited page.Parts
	for {
		i := slices.IndexFunc(blocks, isPassage)
		if i < 0 { // the text cannot be held with the last figure
			w.runningText(blocks, nil)
			break
		}
		text, rest := blocks[:i], blocks[i+1:]
		passage, _ := blocks[i].(*page.Passage)
		how := makeUp{waits: mayWait(passage)}
		how.endsChapter = how.waits && !slices.ContainsFunc(rest, isPassage) && isPlainText(rest)
		titled := len(text)
		if how.waits && !isPrinted(passage.Opening) {
			titled = startOfTitles(text)
		}
		if !isPrinted(text[:titled]) && (!how.waits || !isPrinted(passage.Opening) || openingWaits(passage)) {
			awaited = nil
		}
		w.runningText(text[:titled], awaited)
		w.titles(text[titled:])
		awaited = nil
		if how.waits && len(passage.Entries) == 1 && len(passage.Entries[0].Text) == 0 {
			awaited = nameOfFigure(passage.Entries[0].Figure)
		}
		if !how.waits {
			w.generated(`\gobanLand`)
		}
		w.passage(passage, how)
		if how.endsChapter {
			w.generated(`\gobanLastText`)
			w.parts(rest)
			w.generated(`\gobanEndLastText`)
			break
		}
		blocks = rest
	}
	w.generated(`\gobanEndChapter{}`)
}

// A makeUp is how a passage of a chapter is set.
type makeUp struct{ waits, endsChapter bool }

func isPassage(part page.Part) bool {
	_, is := part.(*page.Passage)
	return is
}

// runningText writes that between two passages. No figure may pass a command that could start a section or a page.
func (w *writer) runningText(text, awaited page.Parts) {
	switch {
	case !isPlainText(text):
		w.generated(`\gobanLand`)
	case awaited != nil:
		w.command(`\gobanAwaited`, awaited)
	}
	w.parts(text)
}

// nameOfFigure is such as "Figure 7 (57--69)". It is nil for a diagram.
func nameOfFigure(f *page.Figure) page.Parts {
	if f.Number.Kind != page.FigureKind {
		return nil
	}
	return page.Join(page.Space, page.Parts{page.Strong{Content: f.Number.Name}}, f.Number.Moves.AsParts())
}

// startOfTitles returns the place of the headings that end some text, or else its length.
func startOfTitles(text page.Parts) int {
	start := len(text)
	for i, part := range slices.Backward(text) {
		heading, isHeading := part.(page.Heading)
		if isHeading && isPlainText(heading.Content) {
			start = i
		} else if isPrinted(page.Parts{part}) {
			break
		}
	}
	return start
}

func (w *writer) titles(text page.Parts) {
	for _, part := range text {
		_, isHeading := part.(page.Heading)
		if isHeading {
			w.command(`\gobanTitle`, page.Parts{part})
		} else {
			w.parts(page.Parts{part})
		}
	}
}

// isPrinted reports whether a text has more than blanks and checks.
func isPrinted(text page.Parts) bool {
	return slices.ContainsFunc(text, func(part page.Part) bool {
		written, isWritten := part.(page.Written)
		if isWritten {
			return grammar.Text(written).Trim().Len() > 0
		}
		return hasText(page.Parts{part})
	})
}

// mayWait reports whether the rows of a passage can be set before their page is known.
func mayWait(p *page.Passage) bool {
	isPlain := func(e page.Entry) bool { return isPlainText(e.Text) && isPlainText(e.Figure.Comments) }
	allArePlain := !slices.ContainsFunc(p.Entries, func(e page.Entry) bool { return !isPlain(e) })
	return p.Float != page.Stays && p.Side != page.OuterSide && len(p.Entries) > 0 && isPlainText(p.Opening) && allArePlain
}

// commandOrEnvironment finds one, with its name in either group.
var commandOrEnvironment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(?:(?:begin|end)\s*\{([^{}]*)\}|([a-zA-Z]+))`)
})

// inlineName matches the commands and environments that do in a box what they do on the page.
var inlineName = sync.OnceValue(func() *regexp.Regexp {
	const (
		fonts   = `text[a-z]+|emph|em|[a-z]{2}(?:series|shape|family)|small|footnotesize|underline|[mfh]box|enquote|color|[lc]?dots|LaTeX|TeX`
		spacing = `par|noindent|(?:small|med)skip|q?quad|hspace|penalty|allowbreak|newline|relax|protect|nobreak(?:space|dash)?|xspace|slash|discretionary|hskip`
		notes   = `footnote|index|label|cite[a-z]*|(?:page|auto|name|eq|[cC])?ref|url|href|hyper(?:link|target|ref)|the[a-z]+`
		lists   = `item|itemize|enumerate|description|quote|quotation`
		signs   = `[a-zA-Z]{1,2}|guille[a-z]+|quot[a-z]+base|times|to|pm|frac|triangle|square|circ|star|ensuremath|char|symbol|pounds|copyright`
	)
	return regexp.MustCompile(`^(?:` + strings.Join([]string{fonts, spacing, notes, lists, signs}, "|") + `)?$`)
})

// isPlainText reports whether a text is short enough for a box, and has nothing that needs the page, as \marginpar and \section do.
func isPlainText(text page.Parts) bool {
	const longest = 20_000 // bytes
	length := 0
	for part := range page.Walk(text) {
		switch part := part.(type) {
		case page.Text:
			length += len(part.Plain)
		case page.Written:
			written := grammar.Text(part).String()
			length += len(written)
			for _, command := range commandOrEnvironment().FindAllStringSubmatch(written, -1) {
				if !inlineName().MatchString(command[1] + command[2]) {
					return false
				}
			}
		case *page.Inclusion, *page.Layout, *page.Sheet, *page.Passage, page.Chapter, page.ListOfFigures:
			return false
		}
	}
	return length <= longest
}
