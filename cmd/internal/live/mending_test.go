package live

import (
	"strings"
	"testing"

	"gobantex/grammar"
)

func TestWhatIsLeftOpenIsClosedAtTheEndOfItsText(t *testing.T) {
	// The caret is the place of the error, and what stands in angle brackets is added.
	for _, text := range []string{
		"\\begin{goban}^\\stones[b]{A1, <}>\n\\end{goban}",
		"^\\begin{goban}[label = {at<}]>\n\\moves{A1}\\end{goban}",
		"\\begin{goban}\\moves{A1}^\\marks[ <]>% which]\n\\end{goban}",
		"\\begin{goban}^\\mark[custom = \\]<]>\\moves{A1}\\end{goban}",
		"^\\begin{goban}\\moves{A1<}><\\end{goban}>\n\nText.\\begin{goban}\\end{goban}",
		"^\\begin{goban}\\moves{A1} and [<\\end{goban}>\n\\end{document}",
		"\\begin{goban}\\end{goban}\n^\\pgfgoset{goban = {<}}>\n\nText.",
		"\\begin{goban}^\\moves{a1}\\end{goban}",
	} {
		var typed, want strings.Builder
		offset := 0
		for i, piece := range strings.Split(strings.ReplaceAll(text, ">", "<"), "<") {
			caret := strings.Index(piece, "^")
			if caret >= 0 {
				offset, piece = typed.Len()+caret, strings.Replace(piece, "^", "", 1)
			}
			want.WriteString(piece)
			if i%2 == 0 {
				typed.WriteString(piece)
			}
		}
		m := mending{&grammar.Source{Text: typed.String()}, mend(typed.String(), offset)}
		got := m.text()
		if got != want.String() {
			t.Errorf("%q is mended to %q", &typed, got)
		}
		for i := range typed.Len() {
			if m.back(m.forward(i)) != i || i > 0 && m.text()[m.forward(i)-1] != typed.String()[i-1] {
				t.Errorf("offset %d of %q goes to %d", i, &typed, m.forward(i))
			}
		}
	}
}
