package lsp

import (
	"strings"
	"testing"

	"gobantex/cmd/internal/assist"
	"gobantex/cmd/internal/live"
	"gobantex/expand"
	"gobantex/expand/index"
	"gobantex/grammar"
)

func TestACommandReachesFromItsNameToItsLastBrace(t *testing.T) {
	const written = `\stones[b]{A1, B2}`
	source := &grammar.Source{Name: "a.tex", Text: "   " + written + "   "}
	spanOf := func(text string) grammar.Span {
		start := strings.Index(source.Text, text)
		return grammar.Span{Source: source, Start: start, End: start + len(text)}
	}
	command := &index.Command{At: spanOf(`\stones`), Arguments: []grammar.Text{{spanOf("A1, B2")}}}
	whole := spanOf(written)
	for offset := range len(source.Text) {
		at := spot{Spot: &assist.Spot{Caret: live.Cursor{Focus: expand.Focus{Path: source.Name, Offset: offset}}}}
		want := whole.Start <= offset && offset <= whole.End
		if at.isOn(command) != want {
			t.Errorf("after %q, being on the command should be %t", source.Text[:offset], want)
		}
	}
}
