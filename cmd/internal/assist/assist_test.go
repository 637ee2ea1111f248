package assist

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/cmd/internal/live"
	"gobantex/expand"
)

// spotIn returns that of the ¦ in a text.
func spotIn(t *testing.T, text string) *Spot {
	before, after, _ := strings.Cut(text, "¦")
	book := live.Book{
		Main: "a.tex", Buffers: map[string]live.Buffer{"a.tex": {Text: before + after}},
		Files: fstest.MapFS{"games/one.sgf": {Data: []byte("(;B[xx")}}, Memory: &expand.Memory{},
	}
	return SpotAt(t.Context(), book.Analyse(t.Context()), "a.tex", len(before))
}

func TestWhatFitsAtTheCursor(t *testing.T) {
	for text, want := range map[string]struct {
		choice, replaced string
		kind             Kind
	}{
		`\begin{goban} \sto¦ \end{goban}`:       {"stones", "sto", Command},
		`\begin{goban}[9, par¦tia]\end{goban}`:  {"partial", "partia", Key},
		`\begin{goban}[profile = ¦]\end{goban}`: {"book", "", Value},
		`\sgfdiagrams{ga¦}`:                     {"games/one.sgf", "ga", File},
	} {
		choices, replaced := spotIn(t, text).Choices()
		isWanted := func(c Choice) bool { return c.Text == want.choice && c.Kind == want.kind }
		if !slices.ContainsFunc(choices, isWanted) || replaced.String() != want.replaced {
			t.Errorf("%s has %d choices in the place of %q", text, len(choices), replaced)
		}
	}
}

func TestAListHasItsPointsInOrder(t *testing.T) {
	for text, want := range map[string]string{
		`\moves{D4, A1 -|¦ B2}`: "D4 [A1] [B1] [B2]", `\stones{C:A1, ¦ D4}`: "C1 B1 A1 D4", `\def\x{A2:3}\stones{A1, \x¦}`: "A1 [A2] [A3]",
		`\foreach \k in {1, 2} {\stones{A\k, \ifnum\k=2 B¦5\fi}}`: "A2 [B5]",
	} {
		var names []string
		for _, p := range spotIn(t, `\begin{goban}`+text+`\end{goban}`).List().Points {
			if p.IsInItem {
				p.Name = "[" + p.Name + "]"
			}
			names = append(names, p.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s has %s", text, got)
		}
	}
	if spotIn(t, `\begin{goban}\sto¦nes{A1}\end{goban}`).List() != nil {
		t.Error("a command's name is taken for its list")
	}
}

func TestAProblemInARecordIsAlsoShownAtItsCommand(t *testing.T) {
	at := spotIn(t, `\sgfdiagrams{games/one.sgf}¦`)
	places := PlacesOf(at.Analysis, at.Problems[0])
	if len(places) != 2 || places[0].Source.Name != "games/one.sgf" || places[1].String() != `\sgfdiagrams` {
		t.Errorf("it is shown at %v", places)
	}
}
