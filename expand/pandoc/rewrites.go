package pandoc

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file rewrites what no definition in the prelude can mend. All lines of the manuscript keep their numbers.

// finished returns the text of a manuscript as pandoc gets it.
func finished(manuscript []byte, hasBibTeX bool) string {
	text := withBabel(string(WithPlainNames(manuscript)))
	text = withTablesMended(withDefinitionsMended(text))
	text = counterFormat().ReplaceAllStringFunc(text, func(definition string) string {
		found := counterFormat().FindStringSubmatch(definition)
		return `\gobantexSignal{counter}{format:` + found[1] + ":" + strings.ReplaceAll(found[2], `\`, backslash) + "}{}"
	})
	for _, r := range replacements {
		text = replaced(text, r.pattern(), r.template)
	}
	start, end := 0, 0
	begin := beginOfDocument().FindStringSubmatchIndex(text)
	if begin != nil {
		start, end = begin[2], begin[3]
	}
	preamble := text[:start]
	// pandoc drops all of a preamble but its definitions, so what that does to counters is done again.
	var counting []string
	for _, found := range counterCommand().FindAllStringIndex(preamble, -1) {
		line := preamble[strings.LastIndexByte(preamble[:found[0]], '\n')+1 : found[0]]
		if !strings.Contains(line, "%") && strings.Count(line, "{") == strings.Count(line, "}") { // not in a comment or a definition
			counting = append(counting, strings.ReplaceAll(preamble[found[0]:found[1]], "\n", " "))
		}
	}
	body := replaced(strings.Join(counting, "")+text[end:], newCounter(), `\gobantexSignal{counter}{new:$1:$2}{}`)
	text = extrasOfTitle + preamble + prelude(text, hasBibTeX) + text[start:end] + body
	return paragraphEnd().ReplaceAllString(text, "${0}"+glue) // or pandoc would skip a group that follows
}

var paragraphEnd = grammar.Pattern(`\\par\b`)

// extrasOfTitle keeps what KOMA-Script's title has beyond LaTeX's, for \maketitle.
const extrasOfTitle = `\newcommand\gobantexPublishers{}\newcommand\publishers[1]{\def\gobantexPublishers{#1}}` +
	`\newcommand\gobantexDedication{}\newcommand\dedication[1]{\def\gobantexDedication{#1}}` + glue

// nested is the content of a group, which may hold groups in turn, two deep.
const nested = `(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*`

var (
	newCounter = grammar.Pattern(`\\newcounter\s*\{([a-zA-Z]+)\}(?:\s*\[([a-zA-Z]+)\])?`)
	// counterFormat finds how one of LaTeX's prints, as in \renewcommand\thesection{\Roman{section}}.
	counterFormat  = grammar.Pattern(`\\(?:renewcommand\*?|def) *\{?\\the(part|chapter|(?:sub)*section|figure|table|equation)\}? *\{(` + nested + `)\}`)
	counterCommand = grammar.Pattern(`\\newcounter\s*\{[a-zA-Z]+\}(?:\s*\[[a-zA-Z]+\])?|\\gobantexSignal\{counter\}\{` + nested + `\}\{\}|` +
		`\\(?:setcounter|counterwithin|counterwithout|numberwithin|gobantexResetWithin)\{\w+\}\{\w+\}`)
)

// replacements are made in this order.
var replacements = []struct {
	pattern  func() *regexp.Regexp
	template string
}{
	{grammar.Pattern(`\\counterwithin\*`), `\gobantexResetWithin`},
	// The prelude's definitions take no star.
	{grammar.Pattern(`(\\(?:(?:page|name|auto|[cCv])?ref|includegraphics|caption|captionof|hspace|vspace|enlargethispage|counterwithout))\*`), "$1"},
	// A new look for a command that pandoc must know as it is. It would print the TeX of the new one.
	{
		grammar.Pattern(`(\\(?:renewcommand|def|gdef|DeclareRobustCommand|RenewDocumentCommand)\*?[ {]*\\)` +
			`(part|chapter|(?:sub)*section|(?:sub)?paragraph|footnote|item|label|ref|emph|title|author|date)\b`),
		"${1}gobantexUnused$2",
	},
	{grammar.Pattern(`\\(alph|Alph|roman|Roman|arabic)\*`), backslash + "$1*"}, // in the label of a list
	{grammar.Pattern(`\\refstepcounter\s*\{([a-zA-Z]+)\}`), `\stepcounter{$1}\gobantexSignal{counter}{refstep:$1:}{\the$1}`},
	{grammar.Pattern(`\\begin\{equation\}`), `\gobantexSignal{equation}{}{}$0`},
	{grammar.Pattern(`\\newtheorem\*\s*\{([^{}]*)\}\s*\{(` + nested + `)\}`), `\newenvironment{$1}[1][]{\par\textbf{$2.} #1 }{\par}`},
	// pandoc drops the labels of items, and most options of a list.
	{grammar.Pattern(`\\item([ \t]*\[)`), `\gobantexItem$1`},
	{grammar.Pattern(`(\\begin\{enumerate\}(?:\[[^\]]*\])?\s*)\\setcounter\{enum\w+\}\{(\d+)\}`), `\gobantexSignal{list}{after=$2}{}$1`},
	{grammar.Pattern(`\\begin\{enumerate\}([ \t]*\[)`), `\gobantexEnumerate$1`},
	// pandoc would skip a group with which an environment starts.
	{grammar.Pattern(`(\\(?:re)?newenvironment\*?\s*\{[^{}]*\}(?:\s*\[[^\]]*\])*\s*\{)([{#])`), "${1}" + glue + "$2"},
	{grammar.Pattern("\\?`"), "¿"},
	{grammar.Pattern("!`"), "¡"},
	// After a command that it does not know, pandoc would skip a definition on the same line too.
	{
		grammar.Pattern(`([^\n])((?:\\(?:long|global|protected|expandafter) ?)*` +
			`\\(?:(?:re)?new(?:command|environment)|providecommand|DeclareRobustCommand|newtheorem|newif|[ge]?def|let)\b)`),
		"$1" + glue + "$2",
	},
}

// withLinesOf gives a replacement the line ends that it lacks.
func withLinesOf(old, replacement string) string {
	return replacement + strings.Repeat("%\n", max(strings.Count(old, "\n")-strings.Count(replacement, "\n"), 0))
}

// replaced fills in a template for each match.
func replaced(text string, pattern *regexp.Regexp, template string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string {
		return withLinesOf(match, pattern.ReplaceAllString(match, template))
	})
}

// rewriteCalls replaces each match of a pattern, together with the arguments that rewrite reads after it, unless that declines.
func rewriteCalls(text string, start *regexp.Regexp, rewrite func(*tex.Scanner) (string, bool)) string {
	var out strings.Builder
	done := 0
	for _, found := range start.FindAllStringIndex(text, -1) {
		if found[0] < done {
			continue
		}
		s := tex.NewScanner(grammar.Whole(&grammar.Source{Text: text[found[1]:]}))
		replacement, isRewritten := rewrite(&s)
		if !isRewritten {
			continue
		}
		end := len(text) - len(s.Rest())
		out.WriteString(text[done:found[0]] + withLinesOf(text[found[0]:end], replacement))
		done = end
	}
	return out.String() + text[done:]
}

var (
	newBox                 = grammar.Pattern(`\\(?:re)?newtcolorbox\b`)
	newDocumentCommand     = grammar.Pattern(`\\(?:New|Declare|Provide)DocumentCommand\b`)
	newDocumentEnvironment = grammar.Pattern(`\\(?:New|Renew|Declare|Provide)DocumentEnvironment\b`)
	// simpleArguments finds those of xparse that \newcommand can say too. Its groups are a default in brackets, and the mandatory ones.
	simpleArguments = grammar.Pattern(`^\s*(?:\+?O(\{` + nested + `\}))?((?:\s*\+?m)*)\s*$`)
)

// withDefinitionsMended spells those of tcolorbox and xparse as LaTeX's own, which each version of pandoc follows.
func withDefinitionsMended(text string) string {
	text = rewriteCalls(text, newBox(), func(s *tex.Scanner) (string, bool) {
		s.Optional()
		name, _ := s.Group()
		parameters := ""
		for written, has := s.Optional(); has; written, has = s.Optional() {
			parameters += "[" + written.String() + "]"
		}
		options, isWhole := s.Group()
		return `\newenvironment{` + name.String() + "}" + parameters + `{\begin{tcolorbox}[` + options.String() + `]}{\end{tcolorbox}}`, isWhole
	})
	text = rewriteCalls(text, newDocumentCommand(), asDefinition(`\newcommand`))
	return rewriteCalls(text, newDocumentEnvironment(), asDefinition(`\renewenvironment`))
}

// asDefinition returns what rewrites the name and the arguments of one of xparse's.
func asDefinition(command string) func(*tex.Scanner) (string, bool) {
	return func(s *tex.Scanner) (string, bool) {
		name, _ := s.Argument()
		arguments, isWhole := s.Group()
		found := simpleArguments().FindStringSubmatch(arguments.String())
		if !isWhole || found == nil {
			return "", false
		}
		count, usual := strings.Count(found[2], "m"), ""
		if found[1] != "" {
			count, usual = count+1, "["+found[1]+"]"
		}
		return command + "{" + name.String() + "}[" + strconv.Itoa(count) + "]" + usual, true
	}
}

var (
	newColumnType = grammar.Pattern(`\\newcolumntype\s*\{?([a-zA-Z])`)
	beginOfTable  = grammar.Pattern(`\\begin\{(?:tabular[xy*]?|longtable)\}`)
	// repeatedHead finds what a long table repeats on its later pages.
	repeatedHead = grammar.Pattern(`(?s)\\endfirsthead.*?\\endhead`)
	// groupOrLetter goes through the columns of a table.
	groupOrLetter = grammar.Pattern(`\{` + nested + `\}|[a-zA-Z]`)
)

// withTablesMended drops repeated heads, and makes plain columns of the author's own kinds, at which pandoc would give a table up.
func withTablesMended(text string) string {
	text = repeatedHead().ReplaceAllStringFunc(text, func(head string) string {
		return withLinesOf(head, `\endhead `)
	})
	var kinds []string
	for _, found := range newColumnType().FindAllStringSubmatch(text, -1) {
		kinds = append(kinds, found[1])
	}
	if kinds == nil {
		return text
	}
	start := regexp.MustCompile(beginOfTable().String() + `(?:\[\w\])?(?:\{[^{}]*(?:width|cm|mm|pt|in)\})?\{` + nested + `\}`)
	return start.ReplaceAllStringFunc(text, func(head string) string {
		s := tex.NewScanner(grammar.Whole(&grammar.Source{Text: head[strings.IndexByte(head, '}')+1:]}))
		s.Optional()
		columns, _ := s.Group()
		if last, hasWidth := s.Group(); hasWidth {
			columns = last
		}
		return withLinesOf(head, strings.TrimSuffix(head, columns.String()+"}")+plainColumns(columns.String(), kinds)+"}")
	})
}

// plainColumns puts c for each column of some kinds, and drops its argument.
func plainColumns(columns string, kinds []string) string {
	followsOwn := false
	return groupOrLetter().ReplaceAllStringFunc(columns, func(piece string) string {
		isArgument := followsOwn && piece[0] == '{'
		followsOwn = slices.Contains(kinds, piece)
		switch {
		case isArgument:
			return ""
		case followsOwn:
			return "c"
		}
		return piece
	})
}
