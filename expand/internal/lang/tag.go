package lang

import (
	"cmp"
	"slices"
	"strings"
)

// otherTags has babel's names of some languages for which there are no built-in words, each followed by its tag.
const otherTags = `basque eu bulgarian bg catalan ca croatian hr czech cs danish da dutch nl estonian et finnish fi greek el
	hungarian hu magyar hu indonesian id latvian lv lithuanian lt norsk nb norwegian nb polish pl romanian ro russian ru serbian sr
	slovak sk slovene sl swedish sv thai th turkish tr ukrainian uk vietnamese vi`

// Tag returns what HTML calls the language that a document names. code is that of its words, or empty.
func Tag(name string, code Code) string {
	if columnOf(code) >= 0 {
		return string(code)
	}
	table := strings.Fields(otherTags)
	i := slices.Index(table, name)
	if i >= 0 {
		return table[i|1]
	}
	const shortest, longest = 2, 3
	isTag := shortest <= len(code) && len(code) <= longest && strings.Trim(string(code), "abcdefghijklmnopqrstuvwxyz") == ""
	if !isTag {
		code = ""
	}
	return cmp.Or(string(code), "en")
}
