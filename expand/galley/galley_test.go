package galley_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
	"gobantex/expand/galley"
	"gobantex/grammar"
)

const game = `\begin{pgfgosgf}{g}(;SZ[5]AB[aa]C[Black to play.];B[cc](;W[dd]C[Wrong.])(;W[bb]C[Correct & 50%.]))\end{pgfgosgf}`

// diagram is an environment such as books have, which keeps its caption in a macro.
const diagram = `\makeatletter\newenvironment{diagram}[1]{\def\my@caption{#1}\begin{center}\begin{goban}}
	{\end{goban}\\*\small\my@caption\end{center}}\makeatother`

func blocksOf(t *testing.T, text string) []galley.Block {
	t.Helper()
	disk := fstest.MapFS{"more.tex": {Data: []byte(`\begin{goban}[kind = diagram, ref = far]\end{goban}`)}}
	result := expand.Document("a.tex", []byte(game+text), expand.Options{Files: disk, Follow: true, Pictures: true})
	if grammar.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	boards := result.Boards
	for _, graph := range result.Graphs {
		boards = append(boards, graph.Frame)
	}
	return galley.Of(result.Main, boards)
}

func captioned(options string) string { return `\begin{goban}[5, ` + options + `]\end{goban}` }

func TestCaptionsArePlainText(t *testing.T) {
	for text, want := range map[string][]string{
		captioned(`caption = {M\"uller plays \S 2, Gro\ss{} resigns}`):                                   {"Müller plays §2, Groß resigns"},
		captioned(`caption = {$9\times 9$}`) + captioned(""):                                             {"9×9", ""},
		captioned(`caption = {\pgfgostone[w, number = 2], \pgfgostone[b]\footnote{\pgfgostone[b] too}}`): {"○2, ●"},
		captioned(`kind = diagram, name = v, caption = {\pgfgoview{v}{A1:B2} \thegodiagram}`):            {"Dia. 1 · ▦ 1"},
		captioned(`caption = {\ref{far}, \autoref{far}, \cref*{far, x}, \pageref{far}, \ref{none}}`) +
			captioned("kind = diagram, ref = x") + captioned("kind = figure") + `\input{more}`: {
			"2, Dia. 2, Dia. 2, Dia. 1, ??, ??", "Dia. 1", "Figure 1", "Dia. 2",
		},
		`\begin{goban}[kind = figure, caption = Ko]\moves{A2, A1, B1}\end{goban}`: {"Figure 1 (1–3) · Ko"},
		`\sgfcommentary{g}`:                        {"Figure 1 (1–2)", "Dia. 1 · instead of White 2"},
		`\sgfproblem[links, solutions = false]{g}`: {"Black to play"},
		`\sgfproblems{g}\sgfproblems{g}\sgfanswers[solutions = {wrong = 0}]`: {
			"Problem 1 · Black to play", "Problem 2 · Black to play", "Problem 1 Correct answer", "Problem 2 Correct answer",
		},
		`\begin{pgfgosgf}{k}(;SZ[3]FG[1:a_b];B[ab];W[aa];B[ba];W[];B[aa])\end{pgfgosgf}\sgfdiagrams{k}`: {
			"a_b (1–5) · 4: pass, 5 at 2",
		},
		captioned(`caption = {Sh\=usaku \textcolor{red}{here}, \parbox{3cm}{Ko}}`):                     {"Shūsaku here, Ko"},
		`\pgfgoset{lang = fr}` + captioned("kind = problem"):                                           {"Problème 1"},
		`\begin{figure}[ht]\centering` + captioned("") + `\caption[Short]{A \emph{ko}}\end{figure}`:    {"A ko"},
		`\begin{figure}\caption{Above}` + captioned("") + `\end{figure}` + captioned(""):               {"Above", ""},
		captioned("") + `\captionof{figure}{Beside}`:                                                   {"Beside"},
		`\begin{center}` + captioned("") + captioned("") + `\\ Both\end{center}`:                       {"", ""},
		diagram + `\begin{diagram}{One \pgfgostone[b]}\end{diagram}\begin{diagram}{Two.}\end{diagram}`: {"One ●", "Two."},
	} {
		var got []string
		for _, b := range blocksOf(t, text) {
			if b.Figure != nil {
				got = append(got, b.Figure.Summary())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the captions %q, want %q", text, got, want)
		}
	}
}

// summaryOf writes a heading after its level, a figure in brackets, strong text in stars and emphasis between underscores.
func summaryOf(b galley.Block) string {
	if b.Figure != nil {
		return "[" + b.Figure.Summary() + strings.TrimSuffix(" | "+summaryOf(galley.Block{Lines: b.Figure.Comments}), " | ") + "]"
	}
	var lines []string
	for _, line := range b.Lines {
		text := ""
		for _, run := range line {
			signs := map[[2]bool]string{{true, false}: "*", {false, true}: "_"}[[2]bool{run.IsStrong, run.IsEmphasised}]
			text += signs + galley.Line{run}.String() + signs
		}
		lines = append(lines, text)
	}
	if b.Level > 0 {
		return fmt.Sprint(b.Level, " ", lines[0])
	}
	return strings.Join(lines, " / ")
}

func TestTheBlocksAreThoseOfThePagesInOrder(t *testing.T) {
	const preamble = `\documentclass{book}\usepackage[T1]{fontenc}\newcommand\me{Cho}\newcommand{\term}[1]{x}\title{Ko}\begin{document}`
	for text, want := range map[string][]string{
		preamble + "\\chapter*[a]{One}\\label{x} \\me{} plays\n\\emph{here}.\n  \nA \\term{ko}\\\\ \\textbf{fight}\\end{document} Notes": {
			"1 Ko", "2 One", "Cho plays _here_.", "A ko / *fight*",
		},
		`Before \pgfgograph{50, 60}{} between ` + captioned("") + ` after`:                                        {"Before", "[]", "between", "[]", "after"},
		`\item[Sente] The lead~\cite[p. 2]{go}. \multicolumn{2}{c}{All}`:                                          {"• *Sente* The lead [go]. All"},
		`A\footnote{` + captioned("caption = Hidden") + `} B`:                                                     {"A B", "[]"},
		`\begin{frame}[t]{Slide}\begin{itemize}\item<2-> One\item Two\end{itemize}\end{frame}`:                    {"4 Slide", "• One / • Two"},
		`\begin{tikzpicture}\draw (0,0);\end{tikzpicture}\iffalse No\fi\setcounter{x}{2}\def\a{\a\a}\a\def\b#1{}`: nil,
		`\begin{goban}[5]\moves{A1}\pgfgocomment{Low \pgfgomove{1}.}\end{goban}`:                                  {"[ | Low ●1.]"},
		`\sgfcommentary[header = false]{g}`: {
			"Black to play.", "[Figure 1 (1–2)]", "○2 Wrong. _See Dia. 1._", "[Dia. 1 · instead of White 2]", "*Dia. 1* Correct & 50%.",
		},
	} {
		var got []string
		for _, b := range blocksOf(t, text) {
			got = append(got, summaryOf(b))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: -want +got:\n%s", text, diff)
		}
	}
}
