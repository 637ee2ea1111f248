package portable

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gobantex/expand/board"
)

// This file does what TeX otherwise does for the figures: it counts them, and resolves the references to them.

type numbering struct {
	// counts is by the name of the counter.
	counts map[string]int
	labels map[string]target
}

// A target is the number of a figure, alone and with its word.
type target struct{ number, name string }

func newNumbering() numbering {
	return numbering{counts: map[string]int{}, labels: map[string]target{}}
}

// count steps the counter of a figure, and returns its name, such as "Figure~3".
func (n numbering) count(f board.Figure) string {
	if f.Number.Kind == "" {
		return ""
	}
	n.counts[f.Number.Kind.Counter()]++
	name := n.plainTeX(f.Number.Name)
	for _, label := range f.Labels {
		n.labels[label] = target{strconv.Itoa(n.counts[f.Number.Kind.Counter()]), name}
	}
	return name
}

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

var (
	counterValue = pattern(`\\the(go(?:figure|diagram|problem))\b\s*|\\gobanAhead\{(\w+)\}\{(\d+)\}`)
	reference    = pattern(`\\(ref|autoref|cref|Cref|nameref|gobanNumber)\*?\{([^{}]*)\}`)
)

// plainTeX takes our own commands out of generated text, and writes out the counters of figures.
func (n numbering) plainTeX(text string) string {
	return withPlainCommands(counterValue().ReplaceAllStringFunc(text, func(command string) string {
		match := counterValue().FindStringSubmatch(command)
		ahead, _ := strconv.Atoi(match[3]) // none is 0
		return strconv.Itoa(n.counts[match[1]+match[2]] + ahead)
	}))
}

// withReferences writes out the references to figures in the text of a file.
func (n numbering) withReferences(text []byte) []byte {
	return reference().ReplaceAllFunc(text, func(command []byte) []byte {
		match := reference().FindStringSubmatch(string(command))
		var printed []string
		for label := range strings.SplitSeq(match[2], ",") {
			t, isFigure := n.labels[strings.TrimSpace(label)]
			switch {
			case !isFigure:
				return []byte(strings.Replace(match[0], `\gobanNumber`, `\ref`, 1))
			case match[1] == "ref" || match[1] == "gobanNumber":
				printed = append(printed, t.number)
			default:
				printed = append(printed, t.name)
			}
		}
		return []byte("{" + strings.Join(printed, ", ") + "}")
	})
}
