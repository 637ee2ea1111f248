package record

import (
	"cmp"
	"fmt"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
)

var numberWords = map[board.Kind]lang.Word{
	board.FigureKind: lang.FigureNumber, board.DiagramKind: lang.DiagramNumber, board.ProblemKind: lang.ProblemNumber,
}

var pluralWords = map[board.Kind]lang.Word{
	board.FigureKind: lang.Figures, board.DiagramKind: lang.Diagrams, board.ProblemKind: lang.Problems, "": lang.Diagrams,
}

// NumberOf returns the number of a figure. Only the kind "figure" tells its moves.
func NumberOf(l lang.Language, kind board.Kind, moves string) board.Number {
	if kind == "" {
		return board.Number{}
	}
	n := board.Number{Kind: kind, Name: l.Phrase(numberWords[kind], `\the`+kind.Counter()+"{}")}
	if kind == board.FigureKind {
		n.Moves = moves
	}
	return n
}

// CounterOf returns the words by which hyperref and cleveref refer to a kind.
func CounterOf(l lang.Language, kind board.Kind) board.Counter {
	plural := l.Word(pluralWords[kind])
	singular, isPrefix := strings.CutSuffix(l.Word(numberWords[kind]), "#1")
	if !isPrefix {
		singular = plural // such languages have no plural
	}
	return board.Counter{Kind: kind, Singular: strings.TrimRight(singular, "~ "), Plural: plural}
}

// ListTitle is the heading of the list of a kind, or of all.
func ListTitle(l lang.Language, kind board.Kind) string {
	return l.Phrase(lang.ListOf, l.Word(pluralWords[kind]))
}

// MoveRange is such as "(51--100)".
func MoveRange(first, last int) string {
	if first == last {
		return fmt.Sprintf("(%d)", first)
	}
	return fmt.Sprintf("(%d--%d)", first, last)
}

// shownRange is the MoveRange of the numbers that a stretch shows, or empty if it has no moves.
func shownRange(k Stretch, number func(int) int) string {
	last := min(k.Last, k.Line.LastStone())
	if last < k.First {
		return ""
	}
	return MoveRange(number(k.First), number(last))
}

// sideKind is the kind of the variations and solutions that go with a figure.
func sideKind(kind board.Kind) board.Kind {
	if kind == "" {
		return ""
	}
	return board.DiagramKind
}

// labelsOf counts a figure of the series, and returns its labels. The first has the bare name too.
func (s *Series) labelsOf(kind board.Kind) []string {
	if s.Options.Ref == "" {
		return nil
	}
	kind = cmp.Or(kind, board.FigureKind)
	if s.counted == nil {
		s.counted = map[board.Kind]int{}
	}
	s.counted[kind]++
	labels := []string{fmt.Sprintf("%s-%s-%d", s.Options.Ref, kind, s.counted[kind])}
	if len(s.Figures) == 0 {
		labels = append(labels, s.Options.Ref)
	}
	return labels
}
