package tikz

import (
	"regexp"
	"strings"
	"testing"
)

// makeUpOf returns the commands of some kinds that a source leads to after its word MARK, which follows the definitions.
func makeUpOf(t *testing.T, source, kinds string) string {
	t.Helper()
	_, body, _ := strings.Cut(mustRewrite(t, source), "MARK")
	var names []string
	for _, match := range regexp.MustCompile(`\\goban(`+kinds+`)\b`).FindAllStringSubmatch(body, -1) {
		names = append(names, match[1])
	}
	return strings.Join(names, " ")
}

func TestOnlyPlainTextLetsAFigureWait(t *testing.T) {
	const figure = `\begin{goban}[3, kind = figure]\end{goban}`
	for text, want := range map[string]string{
		figure + `Some \emph{words}.` + figure:                               "WaitingPassage Awaited WaitingPassage LastRow",
		figure + `\section{New}` + figure + `\newpage`:                       "WaitingPassage Land WaitingPassage Land",
		`\pgfgoheading{New} ` + figure:                                       "Title WaitingPassage LastRow",
		`\begin{pgfgopassage}` + figure + `\marginpar{x}\end{pgfgopassage}`:  "Land Passage",
		`\begin{pgfgopassage}[side = outer]` + figure + `\end{pgfgopassage}`: "Land Passage",
	} {
		got := makeUpOf(t, `\pgfgostone[b] MARK\begin{pgfgocommentary}`+text+`\end{pgfgocommentary}`, "WaitingPassage|Passage|Awaited|Land|Title|LastRow")
		if got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestASheetKeepsAnswersTogetherAndAlike(t *testing.T) {
	problem := func(text string) string {
		return `\begin{goban}[3]\pgfgoanswer{}{Yes.}\pgfgofailure{}{` + text + `}\end{goban}`
	}
	sheets := func(problems string) string {
		return `\pgfgostone[b] MARK\begin{pgfgolayout}` + problems + `\end{pgfgolayout}\sgfanswers`
	}
	const kinds = "Centred|Together"
	one, two := makeUpOf(t, sheets(problem("No.")), kinds), makeUpOf(t, sheets(problem("No.")+problem("No.")), kinds)
	if one != "Centred Centred Together" || two != "Together Together" {
		t.Errorf("one problem gives %s, and two give %s", one, two)
	}
	for text, want := range map[string]int{"No.": 0, strings.Repeat("Not so. ", 20): 2} {
		got := strings.Count(mustRewrite(t, sheets(problem(text))), `\raggedright\small`)
		if got != want {
			t.Errorf("with %q, %d comments are flush left", text, got)
		}
	}
}

func TestTheNotesOfABoardThatFillsThePageGrowWithIt(t *testing.T) {
	for command, want := range map[string]bool{
		`\sgfkifu{a.sgf}`: true, `\sgfdiagrams[layout = {columns = 1, fit}]{a.sgf}`: true,
		`\sgfkifu[per page = 4]{a.sgf}`: false, `\sgfkifu[caption = {font = \tiny}]{a.sgf}`: false,
	} {
		if (makeUpOf(t, `\pgfgostone[b] MARK`+command, "FontFor") != "") != want {
			t.Errorf("%s: the font does not follow the stones, or should not", command)
		}
	}
}
