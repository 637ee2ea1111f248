package pgfgo

import (
	"slices"
	"strings"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file follows LaTeX's counters of figures, and lists what they have counted.

// count notes the labels of a figure, and that TeX will step its counter.
func (p *Package) count(c *host.Call, f *page.Figure) {
	p.Book.Number(f)
	kind := f.Number.Kind
	if kind == "" {
		return
	}
	c.Step(kind.Counter())
	if p.options.areForReaders() {
		f.Number.Printed = p.printedValue(c, kind.Counter())
	}
	if !slices.ContainsFunc(p.counters, func(known page.Counter) bool { return known.Kind == kind }) {
		p.counters = append(p.counters, chapter.CounterOf(p.language(c), kind))
	}
}

// printedValue returns what \theCOUNTER prints, or nothing if only TeX knows.
func (p *Package) printedValue(c *host.Call, counter string) page.Words {
	printed, isKnown := p.reader.Macros.TryExpand(grammar.Generated(`\the`+counter, c.At))
	if !isKnown || strings.Contains(printed.String(), `\`) {
		return ""
	}
	return page.Words(printed.Trim().String())
}

// listOfDiagrams carries out \listofdiagrams. A package such as newfloat may have a command of that name, which then stays.
func (p *Package) listOfDiagrams(c *host.Call) {
	kind := compile(p, c, p.reader.Listing, c.LastOptional()).On("")
	p.hasLists = true
	book.EmitWords(c, chapter.ListOf(p.reader.Language(settingsAt(c)), kind))
}

// declaration finds a command that makes a counter, such as \newcounter or \newtheorem, before the name.
var declaration = grammar.Pattern(`(?i)\\\w*(?:new|declare|define)\w*(?:counter|cnt|theorem|thm|float)\w*\*?\s*(?:\[[^\]]*\]\s*)?\{\s*(go[a-z]+)\s*\}`)

// Needs returns what the prelude must define for the document's pages, or nil. A counter is defined
// if a figure or the author's text uses it, and that text does not declare it itself.
func (p *Package) Needs(sources []*grammar.Source) *page.Needs {
	needs := &page.Needs{Lists: p.hasLists, OnlyBoards: p.hasOnlyBoards}
	for _, kind := range page.Kinds() {
		used := slices.IndexFunc(p.counters, func(c page.Counter) bool { return c.Kind == kind })
		mentioned, declared := mentions(sources, kind.Counter())
		switch {
		case declared:
		case used >= 0:
			needs.Counters = append(needs.Counters, p.counters[used])
		case mentioned:
			needs.Counters = append(needs.Counters, chapter.CounterOf(p.reader.Language(p.initial), kind))
		}
	}
	if !p.Book.HasLayouts && !p.hasLists && !p.hasOnlyBoards && needs.Counters == nil {
		return nil
	}
	return needs
}

func mentions(sources []*grammar.Source, counter string) (mentioned, declared bool) {
	for _, source := range sources {
		if !strings.Contains(source.Text, "{"+counter+"}") && !strings.Contains(source.Text, `\the`+counter) {
			continue
		}
		mentioned = true
		for _, match := range declaration().FindAllStringSubmatch(source.Text, -1) {
			declared = declared || match[1] == counter
		}
	}
	return mentioned, declared
}
