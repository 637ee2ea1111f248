//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"
)

// A typist adds a mark to the first board of a book and takes it off again, with the preview open.
type typist struct {
	*editor
	address string
	// version is the buffer's, and state what the page has.
	version int
	state   struct{ Version, Edition int }
}

func newTypist(b bench, figures int) *typist {
	t := &typist{editor: startEditor(b.project, b.binary, ""), version: 1}
	t.open("book.tex", book(dialect, figuresOf(randomGames(figures/figuresPerGame)), asGoban("19")))
	t.address = t.previewOf("book.tex")
	return t
}

// press returns the seconds until the diagnostics, and until the picture.
func (t *typist) press() (diagnostics, picture float64) {
	t.version++
	change := `{"range": {"start": {"line": 3, "character": 17}, "end": {"line": 3, "character": 17}}, "text": "\\mark{A1}"}`
	if t.version%2 == 1 {
		change = `{"range": {"start": {"line": 3, "character": 17}, "end": {"line": 3, "character": 26}}, "text": ""}`
	}
	t.catchUp(-1)
	started := time.Now()
	t.tell("textDocument/didChange", fmt.Sprintf(`{"textDocument": {"uri": %q, "version": %d}, "contentChanges": [%s]}`, t.uri("book.tex"), t.version, change))
	t.await("the diagnostics", func() bool {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		return t.history[len(t.history)-1] == t.version
	})
	diagnostics = time.Since(started).Seconds()
	t.catchUp(t.state.Version)
	t.post(t.address+"picture", `{"board": 0}`)
	return diagnostics, time.Since(started).Seconds()
}

// catchUp asks for the state, as the page does.
func (t *typist) catchUp(version int) {
	var answer struct {
		Version int
		Book    *struct{ Edition int }
	}
	text, _ := t.post(t.address+"state", fmt.Sprintf(`{"version": %d, "edition": %d}`, version, t.state.Edition))
	must(t, json.Unmarshal([]byte(text), &answer))
	t.state.Version = answer.Version
	if answer.Book != nil {
		t.state.Edition = answer.Book.Edition
	}
}

// medians presses a key some times.
func (t *typist) medians(times int) (diagnostics, picture float64) {
	var untilDiagnostics, untilPicture []float64
	for range times {
		d, p := t.press()
		untilDiagnostics, untilPicture = append(untilDiagnostics, d), append(untilPicture, p)
	}
	slices.Sort(untilDiagnostics)
	slices.Sort(untilPicture)
	return untilDiagnostics[times/2], untilPicture[times/2]
}

func (t *typist) megabytes() float64 {
	status, err := os.ReadFile(fmt.Sprint("/proc/", t.server.Process.Pid, "/status"))
	must(t, err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(t, err)
	return kilobytes * 1024 / 1e6
}

func BenchmarkTyping(testB *testing.B) {
	needTeX(testB)
	b := newBench(testB)
	t := newTypist(b, 200)
	b.write("book.src", t.text("book.tex"))
	onePass := b.seconds(5, b.convert("book"), pass("pdflatex", "book"))[1]
	diagnostics, picture := t.medians(200)
	b.report("diagnostics/pass", diagnostics/onePass)
	b.report("picture/pass", picture/onePass)
	largeDiagnostics, largePicture := newTypist(b, 2000).medians(21)
	b.report("diagnostics-2000/200", largeDiagnostics/diagnostics)
	b.report("picture-2000/200", largePicture/picture)
	if testing.Short() {
		return
	}
	b.report("MB-after-200", t.megabytes())
	t.medians(4800)
	b.report("MB-after-5000", t.megabytes())
}
