package latexmkrc

import (
	"os"
	"strings"
	"testing"
)

func read(t *testing.T, name string) string {
	data, err := os.ReadFile("../../../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestUpgradeReplacesOurLinesAndKeepsTheRest(t *testing.T) {
	sample := read(t, "latexmkrc.sample")
	lines := Lines(sample)
	first, second := read(t, "fixtures/stored/latexmkrc-version-1"), read(t, "fixtures/stored/latexmkrc-version-2")
	pasted := "    " + strings.ReplaceAll(strings.TrimSpace(Lines(second)), "\n", "\n    ")
	onWindows := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	for name, c := range map[string]struct{ stored, want string }{
		"first":   {first, strings.Replace(first, version1, lines, 1)},
		"second":  {second + "$pdf_mode = 4;\n", sample + "$pdf_mode = 4;\n"},
		"pasted":  {"$mine = 1;\n" + pasted, "$mine = 1;\n" + lines},
		"Windows": {onWindows(second), onWindows(sample)},
	} {
		got, ok := Upgrade(c.stored, lines)
		if !ok || got != c.want || Has(c.stored, lines) || !Has(got, lines) {
			t.Errorf("%s becomes\n%s", name, got)
		}
	}
	for _, edited := range []string{
		strings.Replace(first, "run pdflatex", "run pdflatex -shell-escape", 1),
		strings.Replace(first, "$pdflatex", "# $pdflatex", 1),
		strings.Replace(second, "||= 1", "||= 4", 1),
	} {
		if got, ok := Upgrade(edited, lines); ok || got != edited {
			t.Errorf("an edit is lost in\n%s", got)
		}
	}
}
