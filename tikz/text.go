package tikz

import (
	"fmt"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/source"
)

// This file spells the blocks and inlines of text. Our own commands in it are defined in pages.tex.

// A pen takes what a speller spells: the writer of a file, or a ruler that only measures.
type pen interface {
	generated(text string)
	// key takes a label, which is not printed.
	key(name string)
	parts(page.Parts)
}

// A speller turns text into TeX.
type speller struct {
	pen
	alphabet *page.Alphabet
}

// gap is the space after the name of a figure.
const gap = `\hskip.6em`

func (s speller) part(part page.Part) {
	switch part := part.(type) {
	case page.Text:
		s.generated(source.Text(page.Parts{part}, s.alphabet))
	case page.Words:
		s.generated(string(part))
	case page.Strong:
		s.command(`\textbf`, part.Content)
	case page.Emphasis:
		s.command(`\emph`, part.Content)
	case page.Gap:
		s.generated(gap + `\relax`)
	case page.Verdict:
		s.command(gap+`\mbox`, part.Words.AsParts())
	case page.Break:
		s.generated(source.Break(part))
	case page.Move:
		s.parts(part.Shown)
	case page.Reference:
		s.reference(part)
	case page.PageReference:
		s.pageReference(part)
	case page.Link:
		s.link(part)
	default:
		s.block(part)
	}
}

func (s speller) block(part page.Part) {
	switch part := part.(type) {
	case page.Chapter:
		s.generated(`\par\begingroup\gobanProse`)
		s.parts(part.Blocks)
		s.generated(`\endgroup{}`)
	case page.Header:
		s.header(part)
	case page.Heading:
		s.command(`\gobanHeading`, part.Content)
	case page.Paragraph:
		s.parts(part.Content)
		s.generated(`\par`)
	case page.Passage:
		s.parts(page.Parts{part.Text, part.Diagrams})
	case page.ListOfFigures:
		s.listOfFigures(part)
	}
}

// command writes one with some text for its argument.
func (s speller) command(name string, argument page.Parts) {
	s.generated(name + "{")
	s.parts(argument)
	s.generated("}")
}

// keyed writes a command with a label for its argument.
func (s speller) keyed(name, label string) {
	s.generated(name + "{")
	s.key(label)
	s.generated("}")
}

func (s speller) reference(r page.Reference) {
	switch {
	case r.Label != "":
		s.keyed(`\gobanNumber`, r.Label)
	case r.Ahead > 0:
		s.generated(fmt.Sprintf(`\gobanAhead{%s}{%d}`, r.Kind.Counter(), r.Ahead))
	default:
		s.generated(`\the` + r.Kind.Counter() + "{}")
	}
}

// pageReference is printed once its label is known. So a problem whose answer is never printed refers to nothing.
func (s speller) pageReference(r page.PageReference) {
	s.keyed(`\gobanIfLabel`, r.Label)
	phrase := r.Phrase.Around(page.TeX(`\pageref{` + r.Label + "}"))
	s.command("", page.Parts{page.Emphasis{Content: phrase}})
}

// link is only its text, unless hyperref is loaded.
func (s speller) link(l page.Link) {
	s.generated(`\ifdefined\hypertarget`)
	if l.Anchor != "" {
		s.generated(`\hypertarget{` + l.Anchor + "}{}")
	}
	s.command(`\hyperlink{`+l.Target+"}", l.Content)
	s.generated(`\else `)
	s.parts(l.Content)
	s.generated(`\fi{}`)
}

// header keeps its lines on one page, with what follows them.
func (s speller) header(h page.Header) {
	s.generated(`\par{\centering\interlinepenalty10000 `)
	for i, lines := range h.Groups {
		if i > 0 {
			s.generated(`\par\nobreak\smallskip `)
		}
		s.parts(page.Join(page.TeX(`\par\nobreak `), lines...))
	}
	s.generated(`\par}\nobreak\addvspace{\medskipamount}`)
}

// listOfFigures gives way to a \listofdiagrams that a package such as newfloat has defined.
func (s speller) listOfFigures(list page.ListOfFigures) {
	counters := make([]string, len(list.Kinds))
	for i, kind := range list.Kinds {
		counters[i] = kind.Counter()
	}
	s.generated(`\ifcsname listofdiagrams\endcsname\csname listofdiagrams\expandafter\endcsname\else`)
	s.command(`\gobanList`, list.Title.AsParts())
	s.generated("{" + strings.Join(counters, ",") + `}\fi{}`)
}
