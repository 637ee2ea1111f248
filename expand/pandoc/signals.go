package pandoc

import (
	_ "embed"
	"slices"
	"strings"
)

// This file has pandoc hand some things through instead of converting them, since its versions
// lose them or disagree. Each arrives as an element with an id such as "gobantex:counter:chapter".

// A Signal says what such an element stands for. The rest of its id is its argument.
type Signal string

// The signals. Those without a comment have no argument.
const (
	// Mark has the number that AddMark was given.
	Mark Signal = "mark"
	// Picture has the name of an asset, a colon and the options of \includegraphics.
	Picture Signal = "picture"
	// Caption has "figure", "table" or nothing, and holds the text.
	Caption Signal = "caption"
	// Citing has a command such as "pageref", a colon and the labels.
	Citing Signal = "citing"
	// Cite has the keys of a typed bibliography and holds the note. BibliographyItem has a key.
	Cite             Signal = "cite"
	BibliographyItem Signal = "bibitem"
	// IndexEntry has the argument of \index.
	IndexEntry Signal = "index"
	// Counter has an action, a name and a value, between colons. The action is new, set, add, step, or a command such as arabic.
	Counter Signal = "counter"
	// Matter has "front", "main", "back" or "appendix".
	Matter Signal = "matter"
	// Equation stands before a formula that has a number.
	Equation          Signal = "equation"
	Title             Signal = "title"
	Index             Signal = "printindex"
	BibliographyTitle Signal = "bibliography"
)

const signalPrefix = "gobantex:"

// Glue stands before each signal, and is to be dropped. Without it, one that starts a paragraph would end it too.
const Glue = "\u2063"

func signal(kind Signal, argument, content string) string {
	return Glue + `\hypertarget{` + signalPrefix + string(kind) + ":" + argument + "}{" + content + "}"
}

// SignalOf reads the id of an element. The signal is empty if it is none.
func SignalOf(id string) (kind Signal, argument string) {
	rest, isOurs := strings.CutPrefix(id, signalPrefix)
	if !isOurs {
		return "", ""
	}
	name, argument, _ := strings.Cut(rest, ":")
	return Signal(name), argument
}

//go:embed prelude.tex
var preludeFile string

// prelude returns the definitions that go before the document's text, on one line.
func prelude(text string, hasBibTeX bool) string {
	definitions := []string{`\newcommand\gobantexSignal[3]{` + signal("#1", "#2", "#3") + "}"}
	for line := range strings.Lines(preludeFile) {
		if !strings.HasPrefix(line, "%") {
			definitions = append(definitions, strings.TrimSpace(line))
		}
	}
	definitions = append(definitions, Basics)
	if !hasBibTeX {
		definitions = append(definitions, `\renewcommand\cite[2][]{\gobantexSignal{cite}{#2}{#1}}`)
	}
	counters := []string{"chapter", "section", "subsection", "gofigure", "godiagram", "goproblem"}
	for _, found := range newCounter().FindAllStringSubmatch(text, -1) {
		counters = append(counters, found[1])
	}
	for _, name := range counters {
		definitions = append(definitions, `\providecommand\the`+name+`{\gobantexSignal{counter}{the:`+name+":}{}}")
	}
	return strings.Join(definitions, "")
}

var (
	newCounter = pattern(`\\newcounter\s*\{([a-zA-Z]+)\}(?:\s*\[([a-zA-Z]+)\])?`)
	setCounter = pattern(command(`\\setcounter\s*\{[a-zA-Z]+\}\s*\{\d+\}`))
	equation   = pattern(`\\begin\{equation\}`)
	// starred finds the forms with a star that the prelude's definitions would not take.
	starred = pattern(`(\\(?:(?:page|name|auto|[cCv])?ref|includegraphics|caption|captionof|hspace|vspace))\*`)
	// redefinition finds a new look for a command that pandoc must know as it is. It would print the TeX of the new one.
	redefinition = pattern(`(\\(?:renewcommand|def|gdef|DeclareRobustCommand|RenewDocumentCommand)\*?[ {]*\\)` +
		`(part|chapter|(?:sub)*section|(?:sub)?paragraph|footnote|item|label|ref|emph|title|author|date)\b`)
)

// finished returns the text of a manuscript as pandoc gets it. All its lines keep their numbers.
func finished(manuscript []byte, hasBibTeX bool) string {
	text := string(WithPlainNames(manuscript))
	text = starred().ReplaceAllString(text, "$1")
	text = redefinition().ReplaceAllString(text, "${1}gobantexUnused$2")
	text = equation().ReplaceAllString(text, `\gobantexSignal{equation}{}{}$0`)
	start, end := 0, 0
	begin := beginOfDocument().FindStringSubmatchIndex(text)
	if begin != nil {
		start, end = begin[2], begin[3]
	}
	preamble := text[:start]
	// pandoc drops all of a preamble but its definitions, so what that does to counters is done again.
	counting := newCounter().FindAllString(preamble, -1)
	for _, found := range setCounter().FindAllStringSubmatch(preamble, -1) {
		counting = append(counting, found[1])
	}
	again := strings.ReplaceAll(strings.Join(counting, ""), "\n", " ")
	body := newCounter().ReplaceAllString(again+text[end:], `\gobantexSignal{counter}{new:$1:$2}{}`)
	return strings.Join(slices.Concat([]string{preamble, prelude(text, hasBibTeX), text[start:end], body}), "")
}

var (
	partCommand    = pattern(command(`\\part\b`))
	chapterCommand = pattern(command(`\\chapter\b`))
)

// topLevel returns the level of pandoc's h1: -1 for a part, 0 for a chapter and 1 for a section.
func topLevel(text string) int {
	begin := beginOfDocument().FindStringIndex(text)
	if begin != nil {
		text = text[begin[1]:]
	}
	switch {
	case strings.Contains(text, `\part`) && partCommand().MatchString(text):
		return -1
	case strings.Contains(text, `\chapter`) && chapterCommand().MatchString(text):
		return 0
	}
	return 1
}
