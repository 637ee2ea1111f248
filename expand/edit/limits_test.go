package edit_test

import (
	"go/build"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/edit"
)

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
