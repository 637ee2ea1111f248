package chapter

import (
	"slices"

	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
)

// This file words references to several figures.

var severalWords = map[page.Kind]lang.Word{
	page.FigureKind: lang.FigureNumbers, page.DiagramKind: lang.DiagramNumbers, page.ProblemKind: lang.ProblemNumbers,
}

// A Citer has the words for that. It keeps them, since a reference may be settled where another language holds.
type Citer struct {
	one, several           map[page.Kind]page.Words
	comma, pair, upTo, see page.Words
}

// NewCiter returns that of a language.
func NewCiter(l lang.Language) Citer {
	words := wording.Wording{Language: l}.Words
	c := Citer{comma: words(lang.Comma), pair: words(lang.Pair), upTo: words(lang.Range), see: words(lang.See)}
	c.one, c.several = map[page.Kind]page.Words{}, map[page.Kind]page.Words{}
	for _, kind := range page.Kinds() {
		c.one[kind], c.several[kind] = words(numberWords[kind]), words(severalWords[kind])
	}
	return c
}

// A Cited is a figure that the text refers to. Index grows by one from each figure of its kind to the next.
type Cited struct {
	page.Reference
	Index int
}

// Cite is such as "Figure 2 and Dias. 3--5".
func (c Citer) Cite(all []Cited) page.Parts {
	var kinds []page.Parts
	for len(all) > 0 {
		kind, count := all[0].Kind, 1
		for count < len(all) && all[count].Kind == kind {
			count++
		}
		phrase := c.several[kind]
		if count == 1 {
			phrase = c.one[kind]
		}
		kinds = append(kinds, phrase.Around(c.listed(c.inRanges(all[:count]))...))
		all = all[count:]
	}
	return c.listed(kinds)
}

// inRanges returns the numbers of some figures. Three or more that follow one another are one range.
func (c Citer) inRanges(all []Cited) []page.Parts {
	var numbers []page.Parts
	for len(all) > 0 {
		run := 1
		for run < len(all) && all[run].Index == all[0].Index+run {
			run++
		}
		number := page.Parts{all[0].Reference}
		if run > 2 {
			number = c.upTo.AroundTwo(number, page.Parts{all[run-1].Reference})
		} else {
			run = 1
		}
		numbers, all = append(numbers, number), all[run:]
	}
	return numbers
}

// listed is such as "1, 4 and 6".
func (c Citer) listed(items []page.Parts) page.Parts {
	last := len(items) - 1
	if last < 1 {
		return slices.Concat(items...)
	}
	return c.pair.AroundTwo(page.Join(c.comma, items[:last]...), items[last])
}

// See returns the sentence that leads to the numbered figures of a passage, or nothing. It stands after so many of them.
func (c Citer) See(entries []page.Entry, passed int) page.Parts {
	before, counts := page.Counts{}, page.Counts{}
	for _, e := range entries[:passed] {
		before[e.Figure.Number.Kind]++
	}
	var all []Cited
	for _, e := range entries {
		kind := e.Figure.Number.Kind
		counts[kind]++
		if kind != "" {
			all = append(all, Cited{page.Reference{Kind: kind, Ahead: counts[kind] - before[kind]}, counts[kind]})
		}
	}
	if all == nil {
		return nil
	}
	return page.Parts{page.Emphasis{Content: c.see.Around(c.Cite(all)...)}}
}
