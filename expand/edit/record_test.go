package edit_test

import (
	"go/build"
	"slices"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/edit"
	"gobantex/expand/index"
)

func TestARecordIsWrittenOutAsCommands(t *testing.T) {
	const record = "\\begin{pgfgosgf}{g}(;SZ[9]AB[ai];W[cg];B[df]TR[ai])\\end{pgfgosgf}\n"
	text := record + goban("[9]\n  \\sgf{g}\n  \\mark{E5}\n")
	result := expanded("a.tex", text)
	i := slices.IndexFunc(result.Index.Commands, func(c *index.Command) bool { return c.Name == "sgf" })
	written, ok := edit.WriteOutRecord(result, expanded, result.Index.Commands[i])
	text = applied(text, written)
	if !ok || strings.Contains(text, `\sgf{`) || strings.Count(text, "E5") != 1 {
		t.Fatalf("the source becomes\n%s", text)
	}
	for _, want := range []string{"\n  \\stones[b]{A1}\n", "{C3, D4}\n", "\n  \\marks[triangle]{A1}\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
}

func TestACancelledClickChangesNothing(t *testing.T) {
	cancelled := func(string, string) *expand.Result { return nil }
	result := expanded("a.tex", goban(`\stones[b]{A1}`))
	changes, err := edit.Click(result, cancelled, 0, edit.Black, []board.Point{{Column: 2, Row: 2}})
	if err == nil || changes.Changes != nil {
		t.Errorf("the click gives %v and %v", changes, err)
	}
}

func TestThePackageTouchesNoFileAndNoProcess(t *testing.T) {
	own, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range own.Imports {
		if path == "os" || strings.HasPrefix(path, "os/") || strings.HasPrefix(path, "gobantex/cmd") {
			t.Errorf("it imports %s", path)
		}
	}
}
