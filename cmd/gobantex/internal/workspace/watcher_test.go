//go:build unix

package workspace

import (
	"errors"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"gobantex/cmd/internal/live"
)

// A watched book is one on disk, of which only the watcher tells.
type watchedBook struct {
	*testing.T
	folder   string
	analyses chan *live.Analysis
}

func newWatchedBook(t *testing.T) watchedBook {
	return watchedBook{t, live.PathOf(t.TempDir()), make(chan *live.Analysis, 1000)}
}

func (b watchedBook) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b watchedBook) write(name, text string) {
	b.must(os.MkdirAll(path.Dir(b.folder+"/"+name), 0o777))
	b.must(os.WriteFile(b.folder+"/"+name, []byte(text), 0o666))
}

func (b watchedBook) follow(name string) {
	w := New(0, func(a *live.Analysis) { b.analyses <- a })
	b.Cleanup(w.Stop)
	w.Follow(b.folder + "/" + name)
}

// expectBoards waits for an analysis with so many. The time is only a bound for a test that fails.
func (b watchedBook) expectBoards(count int) {
	b.Helper()
	for deadline := time.After(time.Minute); ; {
		select {
		case a := <-b.analyses:
			if len(a.Boards) == count {
				return
			}
		case <-deadline:
			b.Fatal("there are never so many boards:", count)
		}
	}
}

const oneBoard, twoGames = `\begin{goban}\end{goban}`, "(;B[aa])(;B[bb])"

func TestChangesAreFollowedThroughSymbolicLinks(t *testing.T) {
	b := newWatchedBook(t)
	b.write("book/a.tex", `\input{one}\sgfkifu{g.sgf}\input{linked/two}`)
	b.write("far/chapter.tex", "")
	b.write("games/g.sgf", "(;B[aa])")
	b.write("parts/two.tex", "")
	for link, target := range map[string]string{"one.tex": "../far/chapter.tex", "g.sgf": b.folder + "/games/g.sgf", "linked": "../parts"} {
		b.must(os.Symlink(target, b.folder+"/book/"+link))
	}
	b.follow("book/a.tex")
	b.expectBoards(1)
	b.write("far/chapter.tex", oneBoard)
	b.expectBoards(2)
	b.write("games/g.sgf", twoGames)
	b.expectBoards(3)
	b.write("parts/two.tex", oneBoard)
	b.expectBoards(4)
}

func TestARecordIsFoundWhoseFoldersAreMadeOneByOne(t *testing.T) {
	for _, name := range []string{"x/y/z/g.sgf", "x/y/z"} {
		b := newWatchedBook(t)
		b.write("a.tex", `\sgfkifu{`+name+"}")
		b.follow("a.tex")
		for _, folder := range []string{"/x", "/x/y", "/x/y/z"} {
			b.expectBoards(0)
			b.must(os.Mkdir(b.folder+folder, 0o777))
		}
		b.write("x/y/z/g.sgf", twoGames)
		b.expectBoards(2)
	}
}

func TestAFailureToWatchIsToldOnce(t *testing.T) {
	w, file := New(0, func(*live.Analysis) {}), live.PathOf(t.TempDir())+"/a.tex"
	w.watcher.stop()
	w.watcher.failure = errors.New("too many open files")
	t.Cleanup(w.Stop)
	var told []string
	w.OnBlindness = func(_ string, reason error) { told = append(told, reason.Error()) }
	for _, text := range []string{"", oneBoard} {
		w.Edit(file, live.Buffer{Text: text})
		w.Settled(t.Context(), file)
	}
	if len(told) != 1 || !strings.Contains(told[0], "not followed: too many open files") {
		t.Errorf("the author is told %q", told)
	}
}
