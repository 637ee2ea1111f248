package pictures

import (
	"cmp"
	"fmt"
	"strings"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
)

// A Subject is a board or a graph, with the name of its file. That has no extension.
type Subject struct {
	Name  string
	Board *board.Board
	// Graph is set if Board is its frame.
	Graph *page.Graph
}

// Of returns the boards of a document, and after them its graphs. Each has its own name, or one from its number.
// No two differ only in case, since some file systems would take them for one.
func Of(document *expand.Result) []Subject {
	var subjects []Subject
	taken, uses := map[string]bool{}, map[string]int{}
	add := func(s Subject) {
		base := s.Name
		for taken[strings.ToLower(s.Name)] {
			uses[base]++
			s.Name = fmt.Sprintf("%s-%d", base, uses[base]+1)
		}
		taken[strings.ToLower(s.Name)] = true
		subjects = append(subjects, s)
	}
	for i, b := range document.Boards {
		add(Subject{Name: cmp.Or(safe(b.Name), fmt.Sprintf("diagram-%03d", i+1)), Board: b})
	}
	for i, graph := range document.Graphs {
		add(Subject{Name: fmt.Sprintf("graph-%03d", i+1), Board: graph.Frame, Graph: graph})
	}
	return subjects
}

// safe puts _ for each byte that is no ASCII letter, digit, dot, underscore or hyphen.
func safe(name string) string {
	bytes := []byte(name)
	for i, c := range bytes {
		isLetter := 'a' <= c|0x20 && c|0x20 <= 'z'
		if !isLetter && !strings.ContainsRune("0123456789._-", rune(c)) {
			bytes[i] = '_'
		}
	}
	return string(bytes)
}
