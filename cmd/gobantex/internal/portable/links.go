package portable

import (
	"strconv"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// This file writes references so that pandoc makes links of them, while LaTeX still builds the tree.

// prelude defines \printOrScreen{for LaTeX}{for pandoc}. pandoc does not follow the \let.
const prelude = `\usepackage{graphicx}` + pandoc.Basics + `\providecommand\printOrScreen[2]{#2}\providecommand\printOnly[2]{#1}` +
	`\AtBeginDocument{\expandafter\let\csname printOrScreen\endcsname\printOnly}`

func (c *Converter) either(forLaTeX, forPandoc string) page.TeX {
	if !c.hasPrelude {
		return page.TeX(forLaTeX)
	}
	return page.TeX(`\printOrScreen{` + forLaTeX + "}{" + forPandoc + "}")
}

// anchor returns a place for links. In an EPUB of pandoc 2, that of a \label is not valid.
func anchor(name string) string { return `\hypertarget{` + name + "}{}" }

// link returns some TeX, which for pandoc leads to an anchor.
func (c *Converter) link(name, shown string) page.TeX {
	return c.either(shown, `\hyperlink{`+name+"}{"+shown+"}")
}

// anchorOf names that of a numbered figure, which may have no label.
func (c *Converter) anchorOf(f *page.Figure) string {
	return "goban-" + string(f.Number.Kind) + "-" + strconv.Itoa(c.numbering.At(f)[f.Number.Kind])
}

// reference writes out a number. Its braces keep it from joining a command before it, or a blank after it.
func (c *Converter) reference(r page.Reference) page.TeX {
	number, isKnown := c.numbering.Resolve(r, c.counts)
	target := c.numbering.Target(r, c.counts)
	switch {
	case !isKnown:
		return page.TeX(`\ref{` + r.Label + "}")
	case target != nil && (r.IsLink || r.Label != ""):
		return "{" + c.link(c.anchorOf(target), string(number)) + "}"
	case r.Ahead == 0:
		return page.TeX(number) + "{}"
	}
	return page.TeX(number)
}

// arrow leads to another place, where a page would give its number.
const arrow = string(page.Arrow + page.Tie)

// pageReference leads from a problem to its answer or back, if the edition has both.
func (c *Converter) pageReference(r page.PageReference) page.TeX {
	if !c.labels[r.Label] {
		return onlyOnPaper
	}
	return "{}" + c.either("", `\hyperlink{`+r.Label+"}{"+arrow+string(r.Name)+"}")
}

// citation finds a command with one plain argument, such as \ref{label}.
var citation = grammar.Pattern(`\\([a-zA-Z]*ref)\*?\{([^{}]*)\}`)

// withCitations writes out the author's own references to figures, in the text of a file.
func (c *Converter) withCitations(text []byte) []byte {
	return citation().ReplaceAllFunc(text, func(command []byte) []byte {
		match := citation().FindStringSubmatch(string(command))
		cited := c.numbering.Cite(match[1], match[2])
		if !page.IsCitation(match[1]) || cited == nil {
			return command
		}
		label, _, _ := strings.Cut(match[2], ",")
		return []byte("{" + c.link(strings.TrimSpace(label), source.Text(cited, nil)) + "}")
	})
}

var pageCitation = grammar.Pattern(`\\pageref\*?\{([^{}]*)\}`)

// withPageReferences makes the author's "on page 12" an arrow and the name or number of what stands there, for pandoc.
func (c *Converter) withPageReferences(text []byte) []byte {
	var mended []byte
	done := 0
	for _, found := range pageCitation().FindAllSubmatchIndex(text, -1) {
		before, label := pandoc.WithoutPageWords(string(text[done:found[0]])), string(text[found[2]:found[3]])
		name := `\ref{` + label + "}"
		if c.numbering.Cite("autoref", label) != nil {
			name = `\autoref{` + label + "}" // withCitations writes that out
		}
		mended = append(mended, before...)
		mended = append(mended, c.either(string(text[done+len(before):found[1]]), arrow+name)...)
		done = found[1]
	}
	return append(mended, text[done:]...)
}
