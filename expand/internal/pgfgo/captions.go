package pgfgo

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file gives boards their captions and numbers, and lists them.

// figureOf returns a finished goban with its caption, number and label.
func (p *Package) figureOf(c *host.Call, f *book.Finished) *page.Figure {
	own := *f.Builder.Settings
	goban := &own.Goban
	figure := &page.Figure{Board: f.Board, CaptionStyle: page.CaptionStyle{Font: `\small`, MinWidth: "5em"}}
	if goban.Kind != "" {
		figure.Number = chapter.NumberOf(p.language(c), goban.Kind, chapter.MovesOf(f.Board))
		p.count(c, goban.Kind)
	}
	if goban.Ref != "" {
		figure.Labels = []string{goban.Ref}
	}
	if goban.Caption.Trim().Len() == 0 {
		return figure
	}
	laying := wording.Laying{Swapped: goban.SwapColors, Turn: goban.Turn, Size: goban.Size, UseI: goban.UseI}
	caption, obstacle := asShown(goban.Caption, laying, p.language(c).Code)
	if obstacle != "" {
		f.Builder.Hint(grammar.LostReference.At(goban.Caption.Place(), "the board is turned or swapped, but its caption says "+grammar.Quote(obstacle)))
	}
	// The caption is text beside the board, and what it draws has no caption itself.
	own.SwapsText = goban.SwapColors
	goban.Caption, goban.Numbering, goban.Width = nil, style.Numbering{}, ""
	figure.Caption = p.Book.ReadCaption(c, f, caption, settings{&own})
	return figure
}

// argumentsOfCommand finds a command with its options and its first argument.
var argumentsOfCommand = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\([a-zA-Z]+)\*?\s*(?:\[[^\]]*\])?(?:\{[^{}]*\})?`)
})

var printsItsArgument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:emph|text(?:bf|it|sc|sl|sf|rm|tt|up|md|normal)|[mfh]box|underline|footnote|enquote|MakeUppercase)$`)
})

// asShown makes a caption follow its board. It leaves alone the arguments that are no printed text, such as those of \ref and \color.
// obstacle is a word that cannot follow, if there is one.
func asShown(text grammar.Text, laying wording.Laying, code lang.Code) (shown grammar.Text, obstacle string) {
	if !laying.Swapped && laying.Turn == (points.Symmetry{}) {
		return text, ""
	}
	printed := argumentsOfCommand().ReplaceAllStringFunc(text.String(), func(command string) string {
		if printsItsArgument().MatchString(argumentsOfCommand().FindStringSubmatch(command)[1]) {
			return command
		}
		return strings.Repeat(" ", len(command))
	})
	var swapped grammar.Text
	done := 0
	rewording := laying.Reword(printed, code)
	for _, swap := range rewording.Changes {
		swapped = slices.Concat(swapped, text.Slice(done, swap.Start), grammar.Generated(swap.Other, text.Place()))
		done = swap.End
	}
	return slices.Concat(swapped, text.Slice(done, text.Len())), cmp.Or(rewording.AgainstTurn, rewording.AgainstSwap)
}

// count notes that TeX will step the counter of a kind.
func (p *Package) count(c *host.Call, kind page.Kind) {
	if kind == "" {
		return
	}
	c.Step(kind.Counter())
	if !slices.ContainsFunc(p.counters, func(known page.Counter) bool { return known.Kind == kind }) {
		p.counters = append(p.counters, chapter.CounterOf(p.language(c), kind))
	}
}

// listOfDiagrams carries out \listofdiagrams. A package such as newfloat may have a command of that name, which then stays.
func (p *Package) listOfDiagrams(c *host.Call) {
	kind := compile(p, c, p.reader.Listing, c.LastOptional()).On("")
	p.hasLists = true
	book.EmitWords(c, chapter.ListOf(p.reader.Language(settingsAt(c)), kind))
}

// declaration finds a command that makes a counter, such as \newcounter or \newtheorem, before the name.
var declaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\\\w*(?:new|declare|define)\w*(?:counter|cnt|theorem|thm|float)\w*\*?\s*(?:\[[^\]]*\]\s*)?\{\s*(go[a-z]+)\s*\}`)
})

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
