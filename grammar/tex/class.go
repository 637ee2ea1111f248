package tex

import (
	"strings"

	"gobantex/grammar"
)

// A Class is what a file says in \documentclass[Options]{Name}.
type Class struct{ Name, Options string }

var classArguments = grammar.Pattern(`^\s*(?:\[\s*([^\]]*?)\s*\])?\s*\{\s*([^}\s]*)`)

// ClassIn returns the first class of a text that stands in no comment, and whether there is one. It follows no macro.
func ClassIn(text string) (Class, bool) {
	const reach = 4000 // bytes, for the arguments
	isComment := false
	for {
		before, after, found := strings.Cut(text, `\documentclass`)
		if !found {
			return Class{}, false
		}
		if last := strings.LastIndexAny(before, "%\n"); last >= 0 {
			isComment = before[last] == '%'
		}
		if match := classArguments().FindStringSubmatch(after[:min(len(after), reach)]); match != nil && !isComment {
			return Class{Name: match[2], Options: match[1]}, true
		}
		text = after
	}
}
