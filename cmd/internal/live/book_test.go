package live

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"gobantex/grammar"
)

func TestARunDependsOnWhatItAskedFor(t *testing.T) {
	const main = "a.tex"
	b := Book{
		Main: main, Pretex: `\def\name{Chapter}`, Files: fstest.MapFS{"set": {Mode: fs.ModeDir}}, IsInstalled: func(string) bool { return false },
		Buffers: map[string]Buffer{main: {Text: `\input{\name}\sgfproblems{set}`}},
	}
	a := b.Analyse(t.Context())
	if len(a.Problems) == 0 || a.Problems[0].Code != grammar.MissingFile {
		t.Errorf("the problems are %v", a.Problems)
	}
	for name, matters := range map[string]bool{"chapter.tex": true, "set/new.sgf": true, "a.log": false} {
		if a.Asked.Has(name) != matters {
			t.Errorf("a change of %s counts wrongly", name)
		}
	}
}
