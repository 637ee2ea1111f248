package expand_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
	"gobantex/grammar"
)

const commentedGame = `\begin{pgfgosgf}{g}(;SZ[5];B[aa];W[bb]C[Slow, 50% "so".](;B[cc];W[dd]TR[aa]C[End.])(;B[ee]C[Better.])(;B[ea]C[Or so.]))\end{pgfgosgf}` + "\n"

func writtenOut(t *testing.T, text string) string {
	t.Helper()
	written, result := expand.WriteOut("<stdin>", []byte(text), expand.Options{})
	if len(result.Diagnostics) > 0 {
		t.Fatal(result.Diagnostics[0].Format(false))
	}
	return written
}

func TestACommentaryIsWrittenAsAnAuthorWould(t *testing.T) {
	const want = `\begin{pgfgocommentary}[room = 5, goban = {5, captures = keep}]

\begin{goban}[kind = figure, name = f1, ref = f1]
  \moves{A5, B4}
\end{goban}

\pgfgomove{2}~Slow, 50\% “so”.

\begin{goban}[kind = figure, name = f3, ref = f3, resume = {to = last}]
  \moves{C3, D2}
  \marks[triangle]{A5}
\end{goban}

\begin{pgfgopassage}
  \pgfgomove{3}~\pgfgosee

  \begin{goban}[kind = diagram, ref = m3, resume = {to = 2}, partial = moves]
    \moves[from = 1]{E1}
  \end{goban}
  \pgfgoname Better.

  \begin{goban}[kind = diagram, ref = m3-b, resume = {to = 2}, partial = moves]
    \moves[from = 1]{E5}
  \end{goban}
  \pgfgoname Or so.
\end{pgfgopassage}

\pgfgomove{4}~End.

\end{pgfgocommentary}
`
	text := commentedGame + `\sgfcommentary[step = 2]{g}` + "\n"
	diff := cmp.Diff(want, writtenOut(t, text))
	if diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	withCRLF := strings.NewReplacer("\n", "\r\n")
	if writtenOut(t, withCRLF.Replace(text)) != withCRLF.Replace(want) {
		t.Error("a file's own line ends are not kept")
	}
	if writtenOut(t, want) != want {
		t.Error("a document without records is changed")
	}
}

func TestNamesKeepClearOfOthers(t *testing.T) {
	written := writtenOut(t, commentedGame+`\label{m3}\sgfcommentary{g}\sgfcommentary{g}`)
	for _, want := range []string{"ref = g2-m3,", "ref = g3-m3,"} {
		if strings.Count(written, want) != 1 {
			t.Errorf("%s is not once in\n%s", want, written)
		}
	}
}

func TestARecordOnATypedBoardBecomesCommands(t *testing.T) {
	const record = `\begin{pgfgosgf}{g}(;SZ[9]AB[ai];W[cg];B[df]TR[ai])\end{pgfgosgf}`
	got := writtenOut(t, record+"\\begin{goban}\n  \\sgf{g}\n  \\mark{E5}\n\\end{goban}")
	const want = "\\begin{goban}\n  \\stones[b]{A1}\n  \\moves[w]{C3, D4}\n  \\marks[triangle]{A1}\n  \\mark{E5}\n\\end{goban}"
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestWhatCannotBeWrittenOutKeepsItsRecord(t *testing.T) {
	const environment = `\newenvironment{game}{\sgfdiagrams{g}}{}\begin{game}\end{game}`
	written, result := expand.WriteOut("a.tex", []byte(commentedGame+environment+`\sgfinfo{g}{SZ}`), expand.Options{})
	if len(result.Diagnostics) != 1 || result.Diagnostics[0].Code != grammar.NotWrittenOut || written != commentedGame+environment+"5" {
		t.Errorf("got %s and %v", written, result.Diagnostics)
	}
}
