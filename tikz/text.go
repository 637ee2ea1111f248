package tikz

import (
	"fmt"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/source"
)

// This file spells the blocks and inlines of text. Our own commands in it are defined in pages.tex.

// gap is the space after the name of a figure. A caption that must break does so there.
const gap = `\penalty-9\hskip.6em`

func (w *writer) inline(part page.Part) {
	switch part := part.(type) {
	case page.Text:
		w.quotation(part)
	case page.Words:
		w.generated(string(part))
	case page.Strong:
		w.command(`\textbf`, part.Content)
	case page.Emphasis:
		w.command(`\emph`, part.Content)
	case page.Gap:
		w.generated(gap + `\relax`)
	case page.Verdict:
		w.command(gap+`\mbox`, part.Words.AsParts())
	case page.Break:
		w.generated(source.Break(part))
	case page.Move:
		w.parts(part.Shown)
	case *page.Pointer:
		w.parts(part.Content)
	case page.Citation:
		w.parts(part.Name)
	case page.Lead:
		w.command(`\gobanLead`, part.Spelt())
	case page.Stars:
		w.generated(`\mbox{$` + strings.Repeat(`{\star}`, int(part)) + `$}`)
	case page.Reference:
		w.reference(part)
	case page.PageReference:
		w.pageReference(part)
	case page.Link:
		w.link(part)
	default:
		w.block(part)
	}
}

func (w *writer) block(part page.Part) {
	switch part := part.(type) {
	case page.Chapter:
		w.chapter(part)
	case page.Header:
		w.header(part)
	case page.Heading:
		w.heading(part)
	case page.List:
		w.list(part)
	case page.Paragraph:
		w.parts(part.Content)
		w.generated(`\par`)
	case page.ListOfFigures:
		w.listOfFigures(part)
	}
}

// command writes one with some text for its argument.
func (w *writer) command(name string, argument page.Parts) {
	w.generated(name + "{")
	w.parts(argument)
	w.generated("}")
}

// quotation writes some text of a record. An address is a link if hyperref is loaded.
func (w *writer) quotation(t page.Text) {
	text := source.Text(page.Parts{t}, w.alphabet)
	if t.IsAddress {
		const ifLinks = `\csname @\ifdefined\href firstofone\else gobble\fi\endcsname`
		text = ifLinks + `{\href{` + source.Address(t.Plain) + "}}{" + text + "}"
	}
	w.generated(text)
}

func (w *writer) heading(h page.Heading) {
	if h.IsLarge {
		w.command(`\gobanLargeHeading`, h.Content)
		return
	}
	w.command(`\gobanHeading`, h.Content)
}

func (w *writer) list(l page.List) {
	w.generated(`\begin{` + l.Environment() + "}")
	for _, item := range l.Items {
		w.generated(`\item `)
		w.parts(item)
	}
	w.generated(`\end{` + l.Environment() + "}")
}

func (w *writer) reference(r page.Reference) {
	isAhead := r.Ahead != 0
	r.Ahead -= w.passed[r.Kind]
	switch {
	case r.IsLink && isAhead:
		w.generated(fmt.Sprintf(`\gobanRefAhead{%s}{%s}{%d}`, r.Label, r.Kind.Counter(), r.Ahead))
	case r.IsLink:
		w.generated(`\gobanRef{` + r.Label + "}")
	case r.Label != "":
		w.generated(`\gobanNumber{` + r.Label + "}")
	case r.Ahead != 0:
		w.generated(fmt.Sprintf(`\gobanAhead{%s}{%d}`, r.Kind.Counter(), r.Ahead))
	default:
		w.generated(`\the` + r.Kind.Counter() + "{}")
	}
}

// pageReference is printed once its label is known. So a problem whose answer is never printed refers to nothing.
func (w *writer) pageReference(r page.PageReference) {
	w.generated(`\gobanIfLabel{` + r.Label + "}")
	phrase := r.Phrase.Around(page.TeX(`\pageref{` + r.Label + "}"))
	w.command("", page.Parts{page.Emphasis{Content: phrase}})
}

// link is only its text, unless hyperref is loaded.
func (w *writer) link(l page.Link) {
	w.generated(`\ifdefined\hypertarget`)
	if l.Anchor != "" {
		w.generated(`\hypertarget{` + l.Anchor + "}{}")
	}
	w.command(`\hyperlink{`+l.Target+"}", l.Content)
	w.generated(`\else `)
	w.parts(l.Content)
	w.generated(`\fi{}`)
}

// header keeps its lines on one page, with what follows them.
func (w *writer) header(h page.Header) {
	w.generated(`\par{\centering\interlinepenalty10000 `)
	for i, lines := range h.Groups {
		if i > 0 {
			w.generated(`\par\nobreak\smallskip `)
		}
		w.parts(page.Join(page.TeX(`\par\nobreak `), lines...))
	}
	w.generated(`\par}\nobreak\addvspace{\medskipamount}\csname @afterindentfalse\endcsname\csname @afterheading\endcsname`)
}

// listOfFigures gives way to a \listofdiagrams that a package such as newfloat has defined.
func (w *writer) listOfFigures(list page.ListOfFigures) {
	counters := make([]string, len(list.Kinds))
	for i, kind := range list.Kinds {
		counters[i] = kind.Counter()
	}
	w.generated(`\ifcsname listofdiagrams\endcsname\csname listofdiagrams\expandafter\endcsname\else`)
	w.command(`\gobanList`, list.Title.AsParts())
	w.generated("{" + strings.Join(counters, ",") + `}\fi{}`)
}
