package search_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/cmd/gobantex/internal/search"
	"gobantex/expand/find"
)

func enter(t *testing.T, files fstest.MapFS) {
	t.Helper()
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", files)
	if err != nil {
		t.Fatal(err)
	}
}

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

// outcome has a line for each hit, diagnostic and failure, and the number of games.
// The filter "move" matches the position before its move.
func outcome(t *testing.T, query string, o search.Options, paths ...string) (lines []string, games int) {
	t.Helper()
	q, diagnostics := find.Parse("query", query, find.Options{})
	if q == nil {
		t.Fatal(diagnostics)
	}
	o.Query = q
	o.Render = func(_ *find.Game, m find.Match) string { return fmt.Sprint(" at ", m.Position) }
	for batch := range search.Run(paths, o) {
		games += batch.Games
		for _, hit := range batch.Hits {
			line := fmt.Sprintf("%s:%d game %d %s-%s",
				filepath.ToSlash(hit.File), hit.Line, hit.Game, hit.Black, hit.White)
			for _, m := range hit.Matches {
				line += m.Rendered
			}
			lines = append(lines, line)
		}
		for _, d := range batch.Diagnostics {
			lines = append(lines, fmt.Sprint(d.Code, " ", d.At.Position().Line))
		}
		if batch.Err != nil {
			lines = append(lines, "unreadable")
		}
	}
	return lines, games
}

func TestAFolderIsSearchedInTheOrderOfItsNames(t *testing.T) {
	const board = `\begin{goban}\moves{B1, A1}\end{goban}`
	enter(t, fstest.MapFS{
		"f/a.sgf":     file("(;B[aa])(;PB[Ann]PW[Bo];B[as])"),
		"f/b/c.SGF":   file("(;B[aa];W[as])"),
		"f/d.tex":     file("\\input{e}\n" + board),
		"f/e.tex":     file(board),
		"f/f.tex":     file(`\begin{goban}\moves[nothing]{A1}\end{goban}`),
		"f/notes.txt": file("(;B[as])"),
	})
	got, games := outcome(t, "move to at(A1)", search.Options{}, "f", "missing.sgf", "f/notes.txt")
	want := []string{
		"f/a.sgf:0 game 2 Ann-Bo at 0", "f/b/c.SGF:0 game 1 - at 1",
		"f/d.tex:2 game 1 - at 1", "f/e.tex:1 game 1 - at 1",
		"unknown-key 1", "unreadable", "f/notes.txt:0 game 1 - at 0",
	}
	if !slices.Equal(got, want) || games != 6 {
		t.Errorf("%d games give %q", games, got)
	}
}

func TestOptionsWidenTheSearch(t *testing.T) {
	enter(t, fstest.MapFS{"a.sgf": file("(;B[as](;W[bs];B[cs])(;W[ss]))")})
	for _, c := range []struct {
		query   string
		options search.Options
		want    string
	}{
		{"move to at(A:C1)", search.Options{}, "a.sgf:0 game 1 - at 0"},
		{"move to at(A:C1)", search.Options{All: true}, "a.sgf:0 game 1 - at 0 at 1 at 2"},
		{"move to at(T1)", search.Options{}, ""},
		{"move to at(T1)", search.Options{Variations: true}, "a.sgf:0 game 1 - at 1"},
	} {
		got, _ := outcome(t, c.query, c.options, "a.sgf")
		if strings.Join(got, "") != c.want {
			t.Errorf("%s with %+v gives %q", c.query, c.options, got)
		}
	}
}

func TestAnErrorIsKeptAfterAHundredWarnings(t *testing.T) {
	enter(t, fstest.MapFS{"a.sgf": file(strings.Repeat("(;SZ[9];B[ja])", 101) + "\n(;GM[2])\n(;GM[2])")})
	got, _ := outcome(t, "ko", search.Options{}, "a.sgf")
	if len(got) != 101 || got[100] != "sgf-syntax 2" {
		t.Errorf("there are %d diagnostics, and the last is %s", len(got), got[len(got)-1])
	}
}

func TestALargeCollectionKeepsItsNumbersAndLines(t *testing.T) {
	filler := strings.Repeat("(;C["+strings.Repeat("x", 10_000)+"];B[aa])\n", 120)
	enter(t, fstest.MapFS{"f/a.sgf": file(filler + "(;B[as])\n(;SZ[9];B[ja])\n"), "f/b.sgf": file("(;B[as])")})
	want := []string{"f/a.sgf:0 game 121 - at 0", "sgf-content 122", "f/b.sgf:0 game 1 - at 0"}
	for _, paths := range [][]string{{"f"}, {"f/a.sgf", "f/b.sgf"}} {
		got, games := outcome(t, "move to at(A1)", search.Options{}, paths...)
		if !slices.Equal(got, want) || games != 123 {
			t.Errorf("%q: %d games give %q", paths, games, got)
		}
	}
}
