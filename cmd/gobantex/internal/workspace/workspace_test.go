package workspace_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/cmd/gobantex/internal/workspace"
	"gobantex/cmd/internal/live"
)

const chapterText = `\begin{goban}\end{goban} and \begin{goban}\end{goban}`

// workspaceOf returns one with some files on disk, and their folder with a final slash.
func workspaceOf(t *testing.T, texts map[string]string) (*workspace.Workspace, string) {
	t.Helper()
	files, folder := fstest.MapFS{}, live.PathOf(t.TempDir())
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	err := os.CopyFS(folder, files)
	if err != nil {
		t.Fatal(err)
	}
	w := workspace.New(0, func(*live.Analysis) {})
	t.Cleanup(w.Stop)
	return w, folder + "/"
}

func TestAChapterBelongsToTheDocumentThatReadsIt(t *testing.T) {
	w, folder := workspaceOf(t, map[string]string{
		"another.tex":  `\documentclass{book}`,
		"book.tex":     `\documentclass{book}\input{a/b/near}`,
		"far/main.tex": `\documentclass{book}\input{../far}`,
		".git/old.tex": `\documentclass{book}\input{../alone}`,
	})
	w.AddFolder(folder)
	for name, want := range map[string]string{
		"a/b/near.tex": "book.tex", "far.tex": "far/main.tex", "alone.tex": "alone.tex",
	} {
		w.Edit(folder+name, live.Buffer{Text: "% !TeX root = another\n" + chapterText})
		got := w.Main(folder + name)
		if got != folder+want || len(w.Settled(t.Context(), folder+name).Boards) != 2 {
			t.Errorf("the main file of %s is %s", name, got)
		}
	}
}

func TestABookFollowsItsBuffersAndItsFiles(t *testing.T) {
	w, folder := workspaceOf(t, map[string]string{
		"book.tex": `\documentclass{book}\input{part}`, "part.tex": chapterText,
	})
	book, part := folder+"book.tex", folder+"part.tex"
	expectBoards := func(when string, want int) {
		t.Helper()
		got := len(w.Settled(t.Context(), book).Boards)
		if got != want {
			t.Errorf("%s there are %d boards, want %d", when, got, want)
		}
	}
	w.Follow(book)
	expectBoards("on disk", 2)
	w.Edit(part, live.Buffer{Text: strings.Repeat(chapterText, 2)})
	expectBoards("in the buffer", 4)
	w.Close(part)
	w.Close(book)
	expectBoards("after closing", 2)
	err := os.WriteFile(part, nil, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	w.ChangedOnDisk(part)
	expectBoards("after saving", 0)
}

func TestAClosedFileIsForgotten(t *testing.T) {
	w, folder := workspaceOf(t, nil)
	w.Edit(folder+"a.tex", live.Buffer{Text: chapterText})
	w.Close(folder + "a.tex")
	_, isOpen := w.Buffer(folder + "a.tex")
	if isOpen || w.Settled(t.Context(), folder+"a.tex") != nil {
		t.Error("the file is still followed")
	}
}

func TestACursorIsAtTheLastBoardThatStartsBeforeIt(t *testing.T) {
	w, folder := workspaceOf(t, nil)
	const text = "Text " + chapterText + "."
	w.Edit(folder+"a.tex", live.Buffer{Text: text})
	a, second := w.Settled(t.Context(), folder+"a.tex"), strings.LastIndex(text, `\begin`)
	var got []int
	for _, offset := range []int{0, second - 1, second, len(text)} {
		got = append(got, a.BoardAt(a.Cursor(folder+"a.tex", offset)))
	}
	if !slices.Equal(got, []int{0, 0, 1, 1}) || a.BoardAt(a.Cursor(folder+"b.tex", 0)) != -1 {
		t.Errorf("the boards are %v", got)
	}
	if got := a.Boards[1].Extent().String(); got != `\begin{goban}\end{goban}` {
		t.Errorf("the second board is %s", got)
	}
}

func TestTheBoardToShowIsTheOneThatTheLineIsAbout(t *testing.T) {
	const text = "\\begin{goban}\n\\pgfgoanswer{}{}\n\\end{goban}\n\\input{part}\n\\input{empty}\n\\sgfanswers"
	w, folder := workspaceOf(t, map[string]string{"part.tex": chapterText, "empty.tex": ""})
	w.Edit(folder+"a.tex", live.Buffer{Text: text})
	a := w.Settled(t.Context(), folder+"a.tex")
	for place, want := range map[string]int{"{goban}": 0, "{}{}": 3, `\end`: 0, "{part}": 1, "{empty}": 0} {
		if got := a.BoardToShow(a.Cursor(folder+"a.tex", strings.Index(text, place))); got != want {
			t.Errorf("at %s the board is %d", place, got)
		}
	}
}

func TestABufferThatIsNoFileHasTheNameOfItsTab(t *testing.T) {
	if name := live.NameOf(live.PathOfUnsaved("untitled:Untitled-1")); name != "Untitled-1" {
		t.Error(name)
	}
}

func TestACursorInTheIndentationIsAtTheBoardOfItsLine(t *testing.T) {
	w, folder := workspaceOf(t, nil)
	const line = "  \\begin{goban}\\end{goban}\n"
	w.Edit(folder+"a.tex", live.Buffer{Text: line + line})
	a := w.Settled(t.Context(), folder+"a.tex")
	for offset, want := range map[int]int{len(line) - 1: 0, len(line): 1, len(line) + 1: 1} {
		if got := a.BoardAt(a.Cursor(folder+"a.tex", offset)); got != want {
			t.Errorf("at %d is board %d", offset, got)
		}
	}
}
