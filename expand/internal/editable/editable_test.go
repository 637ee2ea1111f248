package editable_test

import (
	"strings"
	"testing"

	"gobantex/expand"
)

func TestEachBoardIsWrittenFromTheNearestOne(t *testing.T) {
	const game = `(;SZ[5]AB[ea:eb];B[aa](;W[bb];B[cc])(;W[dd]C[Side.];AE[aa]C[Gone.];B[ee]))`
	const problem = `(;SZ[5]AB[aa]AW[ba]PL[W](;W[ab]C[Correct.])(;W[ca]C[Wrong. Too slow.]))`
	for _, c := range []struct {
		record, command string
		want            []string
	}{
		{game, `\sgfdiagrams[step = 2, variations]{r}`, []string{"name = f1", "resume = {f1, to = 1}", "resume = f1,", `\moves{C3}`}},
		{game, `\sgfcommentary{r}`, []string{"ref = m2, resume = {to = 1}", "ref = m2-b", `\remove{A5}`, "caption = {continued}"}},
		{game, `\sgfcommentary[lead = words, white name = Bo]{r}`, []string{`\textbf{Bo~2:}`, "caption = {instead of Bo~2}"}},
		{game, `\sgfcommentary[lead = words, goban = {swap colors, rotate = 180}]{r}`, []string{`\moves[w]{E1, D2, C3}`, `\textbf{\pgfgomove[words]{2}:}`}},
		{problem, `\sgfproblems[stars = 2]{r}`, []string{"stars = 2", `\moves[w]{} % white to play`, `\pgfgoanswer{\moves{A4}}{}`, `\pgfgofailure{\moves{C5}}`}},
		{problem, `\sgfproblem{r}`, []string{"name = p1", "resume = p1"}},
	} {
		text := `\begin{pgfgosgf}{r}` + c.record + `\end{pgfgosgf}` + c.command
		written, result := expand.WriteOut("<stdin>", []byte(text), expand.Options{})
		for _, want := range c.want {
			if !strings.Contains(written, want) || len(result.Diagnostics) > 0 {
				t.Errorf("%s lacks %s, or has the diagnostics %v:\n%s", c.command, want, result.Diagnostics, written)
			}
		}
	}
}
