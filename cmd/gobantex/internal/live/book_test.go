package live

import (
	"os"
	"path/filepath"
	"testing"

	"gobantex/grammar"
)

func TestARunDependsOnWhatItAskedFor(t *testing.T) {
	folder := filepath.ToSlash(t.TempDir())
	if err := os.Mkdir(folder+"/set", 0o777); err != nil {
		t.Fatal(err)
	}
	main := folder + "/a.tex"
	b := book{main: main, pretex: `\def\name{Chapter}`, buffers: map[string]Buffer{main: {Text: `\input{\name}\sgfproblems{set}`}}}
	a := b.analyse(t.Context())
	if len(a.Problems) == 0 || a.Problems[0].Code != grammar.MissingFile {
		t.Errorf("the problems are %v", a.Problems)
	}
	for name, matters := range map[string]bool{"chapter.tex": true, "set/new.sgf": true, "a.log": false} {
		if a.asked.has(folder+"/"+name) != matters {
			t.Errorf("a change of %s counts wrongly", name)
		}
	}
}
