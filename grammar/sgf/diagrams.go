package sgf

import (
	"slices"
	"strings"

	"gobantex/grammar"
)

// This file finds the diagrams in a text: those of Sensei's Library, and printed boards.

// DrawsBoard reports whether a file holds a Sensei's diagram or a printed board. TeX's $$ makes none.
func DrawsBoard(data string) bool {
	source := decode("", data, "", func(grammar.Diagnostic) {})
	span := grammar.Span{Source: source, End: len(source.Text)}
	hasPoints := func(run []grammar.Span) bool {
		return !isFormula(run) && slices.ContainsFunc(run, func(line grammar.Span) bool { return classify(line).kind == rowLine })
	}
	return slices.ContainsFunc(senseiRuns(span), hasPoints) || len(printedBoards(span)) > 0
}

func hasDiagram(span grammar.Span) bool {
	return len(senseiRuns(span)) > 0 || len(printedBoards(span)) > 0
}

// diagramLine returns what follows the $$ of a line, and whether it has one.
func diagramLine(line grammar.Span) (grammar.Span, bool) {
	content, ok := strings.CutPrefix(strings.TrimPrefix(line.String(), "[go]"), "$$")
	line.Start = line.End - len(content)
	return line.Slice(0, len(strings.TrimSuffix(content, "[/go]"))), ok
}

// senseiRuns returns each run of lines that start with $$, without that.
func senseiRuns(span grammar.Span) [][]grammar.Span {
	var runs [][]grammar.Span
	inRun := false
	for line := range lines(span) {
		content, ok := diagramLine(line)
		if ok && inRun {
			runs[len(runs)-1] = append(runs[len(runs)-1], content)
		} else if ok {
			runs = append(runs, []grammar.Span{content})
		}
		inRun = ok
	}
	return runs
}

// isFormula reports whether a run is TeX's displayed maths, or one end of it: no line of it can be a row.
func isFormula(run []grammar.Span) bool {
	for i, line := range run {
		text := line.String()
		mayBeRow := text != "" && !strings.Contains(text, "$$") && (i > 0 || startsWithRow(run))
		if mayBeRow {
			return false
		}
	}
	return true
}

// readDiagrams yields one game for each, in the order of the text.
func readDiagrams(span grammar.Span, report func(grammar.Diagnostic), yield func(*Game) bool) {
	runs, printed := senseiRuns(span), printedBoards(span)
	drawn := slices.DeleteFunc(slices.Clone(runs), isFormula)
	if len(drawn)+len(printed) > 0 {
		runs = drawn
	}
	if len(runs)+len(printed) == 0 {
		report(grammar.SGFSyntax.At(span.Slice(0, 0), "this holds no diagram: no line starts with $$"))
	}
	for len(runs)+len(printed) > 0 {
		d := diagram{report: report}
		game := &Game{Source: span.Source, Nodes: 1}
		if len(printed) == 0 || len(runs) > 0 && runs[0][0].Start < printed[0].extent.Start {
			game.Root, game.Nodes = d.read(runs[0]), len(runs[0])
			runs = runs[1:]
		} else {
			game.Root = d.readPrinted(printed[0])
			printed = printed[1:]
		}
		if game.Root != nil && !yield(game) {
			return
		}
	}
}
