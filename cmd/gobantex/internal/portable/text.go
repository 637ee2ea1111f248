package portable

import (
	"slices"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file turns the text of pages into plain LaTeX, with the numbers of figures written out.

// onlyOnPaper stands for what has no sense without pages.
const onlyOnPaper = page.TeX("{}")

var breaks = [...]page.TeX{
	page.NewLine: ` \par\noindent `, page.NewParagraph: ` \par `, page.SpacedParagraph: ` \par{}`,
}

// text converts a block or an inline that holds no board of its own.
func (c *Converter) text(part page.Part) page.Parts {
	switch part := part.(type) {
	case page.Text:
		return quotation(part)
	case page.Words:
		return page.Parts{c.source(string(part))}
	case page.Strong:
		return page.Parts{page.Strong{Content: c.parts(part.Content)}}
	case page.Emphasis:
		return page.Parts{page.Emphasis{Content: c.parts(part.Content)}}
	case page.Link:
		part.Content = c.parts(part.Content)
		return page.Parts{part}
	case page.Gap:
		return page.Parts{page.Space}
	case page.Verdict:
		return c.between(` \mbox{`, part.Words.AsParts(), "}")
	case page.Break:
		return page.Parts{breaks[part]}
	case page.Move:
		return c.parts(part.Shown)
	case *page.Pointer:
		return c.parts(part.Linked())
	case page.Citation:
		return c.parts(part.Name)
	case page.List:
		name := page.TeX("{" + part.Environment() + "}")
		return c.between(`\begin`+name+`\item `, page.Join(page.TeX(`\item `), part.Items...), `\end`+name)
	case page.Lead:
		return c.parts(part.Spelt())
	case page.Stars:
		return page.Parts{page.TeX("$" + strings.Repeat(`\star`, int(part)) + "$")}
	case page.Reference:
		return page.Parts{c.reference(part)}
	case page.PageReference:
		return page.Parts{c.pageReference(part)}
	case page.ListOfFigures:
		return page.Parts{onlyOnPaper}
	case page.Chapter:
		return c.between(`\par{}{}`, part.Blocks, `\par{}`)
	case page.Header:
		return c.header(part)
	case page.Heading:
		return c.between(`\par\textbf{`, part.Content, "}")
	case page.Paragraph:
		return c.between("", part.Content, `\par`)
	}
	return nil
}

// quotation converts some text of a record.
func quotation(t page.Text) page.Parts {
	if !t.IsAddress {
		return page.Parts{t}
	}
	return page.Parts{page.TeX(`\href{` + source.Address(t.Plain) + "}{"), page.Text{Plain: t.Plain}, page.TeX("}")}
}

// between converts some parts, and puts TeX around them.
func (c *Converter) between(before page.TeX, parts page.Parts, after page.TeX) page.Parts {
	return slices.Concat(page.Parts{before}, c.parts(parts), page.Parts{after})
}

func (c *Converter) header(h page.Header) page.Parts {
	groups := make([]page.Parts, len(h.Groups))
	for i, lines := range h.Groups {
		groups[i] = page.Join(page.TeX(`\par{}`), lines...)
	}
	text := page.Join(page.TeX(`\par{}\smallskip `), groups...)
	return c.between(`\par{\centering{}`, text, `\par}{}\addvspace{\medskipamount}`)
}

// counterValue finds \thegofigure and its kin.
var counterValue = grammar.Pattern(`\\thego(figure|diagram|problem)\b\s*`)

// source converts TeX that stands for the author's macros, loops and keys.
func (c *Converter) source(text string) page.TeX {
	if !strings.Contains(text, `\`) {
		return page.TeX(text)
	}
	return page.TeX(pandoc.Readable(counterValue().ReplaceAllStringFunc(text, func(command string) string {
		kind := page.Kind(counterValue().FindStringSubmatch(command)[1])
		number, _ := c.numbering.Resolve(page.Reference{Kind: kind}, c.counts)
		return string(number)
	})))
}
