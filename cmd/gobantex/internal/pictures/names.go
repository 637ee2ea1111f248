package pictures

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobantex/expand"
	"gobantex/expand/board"
)

// Of returns the boards of a document, and after them its graphs.
func Of(document *expand.Result) []*board.Board {
	return slices.Concat(document.Boards, document.Graphs)
}

// Names returns a file name for each board, without its extension: the board's own, or one from its number.
// No two differ only in case, since some file systems would take them for one.
func Names(boards []*board.Board) []string {
	names := make([]string, len(boards))
	taken, uses := map[string]bool{}, map[string]int{}
	graphs := 0
	for i, b := range boards {
		base := cmp.Or(safe(b.Name), fmt.Sprintf("diagram-%03d", i+1))
		if b.Graph != nil {
			graphs++
			base = fmt.Sprintf("graph-%03d", graphs)
		}
		names[i] = base
		for taken[strings.ToLower(names[i])] {
			uses[base]++
			names[i] = fmt.Sprintf("%s-%d", base, uses[base]+1)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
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
