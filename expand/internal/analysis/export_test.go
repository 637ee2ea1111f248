package analysis

import (
	"slices"
	"strings"

	"gobantex/grammar/sgf"
)

// IsEngineLine reports whether a node's comment says that the program itself wrote the variation that starts there.
func IsEngineLine(n *sgf.Node) bool {
	return slices.ContainsFunc(analyzeSGFReports(commentOf(n)), func(text string) bool {
		return strings.HasPrefix(text, "A variation of move ")
	})
}
