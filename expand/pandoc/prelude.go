package pandoc

import (
	_ "embed"
	"slices"
	"strings"
	"unicode/utf8"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has the definitions that teach pandoc what it does not know, or must not do itself.

//go:embed prelude.tex
var preludeFile string

// prelude returns the definitions that go before the document's text, on one line.
func prelude(text string, hasBibTeX bool) string {
	definitions := []string{glue + `\newcommand\gobantexSignal[3]{` + signal("#1", "#2", "#3") + "}"}
	for line := range strings.Lines(preludeFile) {
		if !strings.HasPrefix(line, "%") {
			definitions = append(definitions, strings.TrimSpace(line))
		}
	}
	definitions = append(definitions, Basics, idleDefinitions())
	if !hasBibTeX {
		definitions = append(definitions, `\renewcommand\cite[2][]{\gobantexSignal{cite}{#2}{#1}}`)
	}
	for _, command := range slices.Compact(slices.Sorted(slices.Values(symbolCommand().FindAllString(text, -1)))) {
		if symbol := tex.Plain(command); len(symbol) > 1 && utf8.RuneCountInString(symbol) == 1 { // pandoc 2 knows few of these
			definitions = append(definitions, `\providecommand`+command+"{"+symbol+"}")
		}
	}
	counters := strings.Fields("part chapter section subsection subsubsection figure table equation gofigure godiagram goproblem")
	for _, found := range newCounter().FindAllStringSubmatch(text, -1) {
		counters = append(counters, found[1])
	}
	for _, name := range counters {
		definitions = append(definitions, `\providecommand\the`+name+`{\gobantexSignal{counter}{the:`+name+":}{}}")
	}
	return strings.Join(definitions, "")
}

var symbolCommand = grammar.Pattern(`\\(?:text|guil)[a-z]+`)

// idleCommands only say how a page looks, by their arguments: none, an optional one, or so many. They are defined
// as nothing, since pandoc would skip each together with any group, bracket or number that follows it.
var idleCommands = []struct{ parameters, names string }{
	{"", `tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge selectfont normalfont rmfamily sffamily ttfamily
		mdseries upshape normalcolor singlespacing onehalfspacing doublespacing centering raggedright raggedleft raggedbottom flushbottom
		sloppy fussy frenchspacing noindent indent leavevmode ignorespaces unskip relax protect null strut nobreak allowbreak goodbreak
		tableofcontents phantomsection newblock makeatletter makeatother FloatBarrier balance restoregeometry onecolumn pause begingroup endgroup`},
	{"[1][]", "pagebreak nopagebreak nolinebreak"},
	{"[1]", `vspace addvspace pagestyle thispagestyle pagenumbering markright enlargethispage needspace Needspace newgeometry linespread setstretch
		fontfamily fontseries fontshape phantom hphantom vphantom hypersetup tikzset bibliographystyle hyphenation cline
		newlength graphicspath selectlanguage includeonly UseHook stretch`},
	{"[2]", "markboth fontsize setlength addtolength settowidth addtocontents colorlet"},
	{"[2][]", "color pagecolor rowcolor cellcolor captionsetup fancyhf fancyhead fancyfoot"},
	{"[3]", "addcontentsline definecolor"},
	{"[3][]", "rule pdfbookmark"},
}

func idleDefinitions() string {
	var definitions strings.Builder
	for _, kind := range idleCommands {
		for name := range strings.FieldsSeq(kind.names) {
			definitions.WriteString(`\renewcommand\` + name + kind.parameters + "{}")
		}
	}
	for name := range strings.FieldsSeq("smallskip medskip bigskip vfill vfil hfill hfil hrulefill dotfill quad qquad enspace") {
		definitions.WriteString(`\renewcommand\` + name + "{ }")
	}
	for name := range strings.FieldsSeq("newpage clearpage cleardoublepage columnbreak smallbreak medbreak bigbreak endgraf") {
		definitions.WriteString(`\renewcommand\` + name + `{\par}`)
	}
	return definitions.String()
}
