package starter

import (
	"slices"

	"gobantex/expand"
	"gobantex/grammar"
)

// Survey tells what a file holds. The record has no name yet. It is of no use if the diagnostics have an error.
func Survey(file string, data []byte) (Record, []grammar.Diagnostic) {
	games, diagnostics := expand.Contents(file, data, expand.ContentsOptions{Character: true})
	record := Record{Games: games}
	if len(games) > 1 && !grammar.HasErrors(diagnostics) {
		trees, _ := expand.Contents(file, data, expand.ContentsOptions{Character: true, Whole: true})
		if len(trees) == 1 {
			record.whole = &trees[0]
		}
	}
	return record, diagnostics
}

// Draft returns the document for some sources, and what read makes of it. It takes less of a tree that is past the limit.
func Draft(sources []Source, options Options, read func(Document) *expand.Result) (Document, *expand.Result) {
	depths := []int{64, 32, 24, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1}
	for {
		document := Write(sources, options)
		result := read(document)
		isTooLarge := slices.ContainsFunc(result.Diagnostics, func(d grammar.Diagnostic) bool { return d.Code == grammar.Limit })
		if !isTooLarge || !document.hasTree || len(depths) == 0 {
			return document, result
		}
		options.depth, depths = depths[0], depths[1:]
	}
}
