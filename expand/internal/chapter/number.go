package chapter

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
)

// This file has the names, ranges and labels of numbered figures.

var numberWords = map[page.Kind]lang.Word{
	page.FigureKind: lang.FigureNumber, page.DiagramKind: lang.DiagramNumber, page.ProblemKind: lang.ProblemNumber,
}

// pluralWords has that for all kinds too.
var pluralWords = map[page.Kind]lang.Word{
	page.FigureKind: lang.Figures, page.DiagramKind: lang.Diagrams, page.ProblemKind: lang.Problems, "": lang.Diagrams,
}

// nameOf returns that of the figure which a reference leads to, such as "Dia. 3".
func nameOf(l lang.Language, r page.Reference) page.Parts {
	return wording.Wording{Language: l}.Around(numberWords[r.Kind], r)
}

// citationOf is nameOf for a text about another figure.
func citationOf(l lang.Language, r page.Reference) page.Citation {
	return page.Citation{Label: r.Label, Name: nameOf(l, r)}
}

// referenceTo returns one to a numbered figure, which gets a label if it has none.
func (s *series) referenceTo(f *page.Figure) page.Reference {
	if len(f.Labels) == 0 {
		f.Labels = []string{s.Document.NewLabel()}
	}
	return ReferenceTo(f)
}

// ReferenceTo returns one to a numbered figure that has a label.
func ReferenceTo(f *page.Figure) page.Reference {
	return page.Reference{Kind: f.Number.Kind, Label: f.Labels[0], IsLink: true}
}

// NumberOf returns the number of a figure. Only the kind "figure" tells its moves.
func NumberOf(l lang.Language, kind page.Kind, moves page.Words) page.Number {
	if kind == "" {
		return page.Number{}
	}
	n := page.Number{Kind: kind, Name: nameOf(l, page.Reference{Kind: kind})}
	if kind == page.FigureKind {
		n.Moves = moves
	}
	return n
}

// CounterOf returns the words by which hyperref and cleveref refer to a kind.
func CounterOf(l lang.Language, kind page.Kind) page.Counter {
	plural := l.Word(pluralWords[kind])
	singular, isPrefix := strings.CutSuffix(l.Word(numberWords[kind]), page.Placeholder)
	if !isPrefix {
		singular = plural // such languages have no plural
	}
	singular = strings.TrimRight(singular, string(page.Tie+page.Space))
	return page.Counter{Kind: kind, Singular: page.Words(singular), Plural: page.Words(plural)}
}

// ListOf returns the list of the figures of a kind, or without one of all.
func ListOf(l lang.Language, kind page.Kind) page.ListOfFigures {
	list := page.ListOfFigures{Title: page.Words(l.Phrase(lang.ListOf, l.Word(pluralWords[kind]))), Kinds: page.Kinds()}
	if kind != "" {
		list.Kinds = []page.Kind{kind}
	}
	return list
}

func digits(n int) page.Words { return page.Words(strconv.Itoa(n)) }

// moveRange is such as "(51--100)".
func moveRange(first, last int) page.Words {
	if first == last {
		return "(" + digits(first) + ")"
	}
	return "(" + digits(first) + page.Dash + digits(last) + ")"
}

// shownRange is the range of the numbers that a stretch shows, or empty if it has no moves.
func shownRange(k record.Stretch, number record.Numbers) page.Words {
	last := min(k.Last, k.Line.LastStone())
	if last < k.First {
		return ""
	}
	return moveRange(number(k.First), number(last))
}

// MovesOf gives the range of a board's numbers, or nothing.
func MovesOf(b *board.Board) page.Words {
	var numbers []int
	for _, s := range b.TopStones() {
		if s.Label != nil {
			numbers = append(numbers, s.Number)
		}
	}
	for _, n := range slices.Concat(b.Notes, b.Elsewhere) {
		numbers = append(numbers, n.Move.Number)
	}
	if numbers == nil {
		return ""
	}
	return moveRange(slices.Min(numbers), slices.Max(numbers))
}

// sideKind is the kind of the variations and solutions that go with a figure.
func sideKind(kind page.Kind) page.Kind {
	if kind == "" {
		return ""
	}
	return page.DiagramKind
}

// labelsOf counts a figure of the series, and returns its labels. The first has the bare name too.
func (s *series) labelsOf(kind page.Kind) []string {
	if len(s.options.Labels()) == 0 {
		return nil
	}
	kind = cmp.Or(kind, page.FigureKind)
	s.labelled[kind]++
	own := s.options.Labels()
	labels := []string{fmt.Sprintf("%s-%s-%d", own[0], kind, s.labelled[kind])}
	if len(s.Figures) == 0 {
		labels = append(labels, own...)
	}
	return labels
}
