//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A typist adds some text to a book and takes it out again, with the preview open.
type typist struct {
	*editor
	address string
	// version is the buffer's, and state and printing are what the page has.
	version  int
	state    struct{ Version, Edition, Focus int }
	printing int
	// at is where the text goes.
	at       position
	typed    string
	hasTyped bool
}

func newTypist(b bench, text string) *typist {
	t := &typist{editor: startEditor(b.project, b.binary), version: 1}
	t.open("book.tex", text)
	t.address = t.previewOf("book.tex")
	return t
}

// goTo chooses the place after a marker, the one that lies some share of the way through all such.
func (t *typist) goTo(marker string, share float64, typed string) {
	if t.hasTyped {
		t.press()
	}
	pieces := strings.SplitAfter(t.text("book.tex"), marker)
	passed := 1 + int(share*float64(len(pieces)-2))
	t.at, t.typed = positionIn(t.text("book.tex"), len(strings.Join(pieces[:passed], ""))), typed
}

// waits are the seconds from a keystroke to its diagnostics, to those and the picture at the cursor, and to all of the pages too.
type waits struct{ diagnostics, picture, pages float64 }

// nextChange returns the message for the next keystroke.
func (t *typist) nextChange() string {
	change := textEdit{textRange{t.at, t.at}, t.typed}
	if t.hasTyped {
		change.Range.End.Character, change.NewText = t.at.Character+len(t.typed), ""
	}
	t.version++
	t.hasTyped = !t.hasTyped
	return fmt.Sprintf(`{"textDocument": {"uri": %q, "version": %d}, "contentChanges": [{"range": %s, "text": %s}]}`,
		t.uri("book.tex"), t.version, asJSON(change.Range), asJSON(change.NewText))
}

func (t *typist) press() waits {
	change := t.nextChange()
	t.catchUp(-1)
	started := time.Now()
	t.tell("textDocument/didChange", change)
	t.await("the diagnostics", func() bool {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		return t.history[len(t.history)-1] == t.version
	})
	var w waits
	w.diagnostics = time.Since(started).Seconds()
	t.catchUp(t.state.Version)
	if answer, _ := t.post(t.address+"picture", fmt.Sprintf(`{"board": %d}`, t.state.Focus)); !strings.Contains(answer, "<svg") {
		t.Fatal(answer)
	}
	w.picture = time.Since(started).Seconds()
	var pages struct{ Printing int }
	if answer, status := t.post(t.address+"pages", fmt.Sprintf(`{"printing": %d}`, t.printing)); status != http.StatusNotFound { // the last release has none
		must(t, json.Unmarshal([]byte(answer), &pages))
	}
	t.printing, w.pages = pages.Printing, time.Since(started).Seconds()
	return w
}

// catchUp asks for the state, as the page does.
func (t *typist) catchUp(version int) {
	var answer struct {
		Version, Focus int
		Book           *struct{ Edition int }
	}
	text, _ := t.post(t.address+"state", fmt.Sprintf(`{"version": %d, "edition": %d}`, version, t.state.Edition))
	must(t, json.Unmarshal([]byte(text), &answer))
	t.state.Version, t.state.Focus = answer.Version, answer.Focus
	if answer.Book != nil {
		t.state.Edition = answer.Book.Edition
	}
}

// medians presses a key some times.
func (t *typist) medians(times int) waits {
	var diagnostics, picture, pages []float64
	for range times {
		w := t.press()
		diagnostics, picture, pages = append(diagnostics, w.diagnostics), append(picture, w.picture), append(pages, w.pages)
	}
	median := func(seconds []float64) float64 { return slices.Sorted(slices.Values(seconds))[times/2] }
	return waits{median(diagnostics), median(picture), median(pages)}
}

func (t *typist) megabytes() float64 {
	status, err := os.ReadFile(fmt.Sprint("/proc/", t.server.Process.Pid, "/status"))
	must(t, err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(t, err)
	return kilobytes * 1024 / 1e6
}

// A typedBook is one for the benchmark. typed goes after one of its markers.
type typedBook struct{ name, text, marker, typed string }

// typedBooks returns those of 200 and 2,000 figures, and of 1,000 problems with two answers each: typed, and in ten records.
func typedBooks(b bench) []typedBook {
	const look = dialect + `\pgfgoset{profile = book}`
	problems, recorded := cornerProblems(1000), ""
	for i, set := range slices.Collect(slices.Chunk(problems, 100)) {
		b.write(fmt.Sprint(i, ".sgf"), problemRecords(set))
		recorded += fmt.Sprintf("\\section{Set}\n\\sgfproblems[corner = top left]{%d.sgf}\n", i)
	}
	recorded = document(look, recorded+`\sgfanswers`)
	b.write("recorded.tex", recorded)
	b.run(b.binary, "--emit", "source", "recorded.tex", "-o", "typed.tex")
	figures := func(count int) string {
		return book(dialect, figuresOf(randomGames(count/figuresPerGame)), asGoban("19"))
	}
	return []typedBook{
		{"200", figures(200), "[19]", `\mark{A1}`}, {"2000", figures(2000), "[19]", `\mark{A1}`},
		{"typed", b.read("typed.tex"), `\pgfgoanswer{`, `\mark{A19}`}, {"recorded", recorded, "{Set}", " Words."},
	}
}

func BenchmarkTyping(testB *testing.B) {
	needTeX(testB)
	b := newBench(testB)
	books := typedBooks(b)
	b.write("book.src", books[0].text)
	b.seconds(1, b.convert("book"))
	for _, book := range books {
		t := newTypist(b, book.text)
		for i, place := range []string{"start", "middle", "end"} {
			onePass := b.seconds(3, pass("pdflatex", "book"))[0]
			t.goTo(book.marker, float64(i)/2, book.typed)
			w := t.medians(41)
			b.report(book.name+"-"+place+"/pass", w.picture/onePass)
			if place == "middle" {
				b.report(book.name+"-diagnostics/pass", w.diagnostics/onePass)
				b.report(book.name+"-pages/pass", w.pages/onePass)
			}
		}
		t.tell("exit", "null")
	}
}

// BenchmarkTypingAllDay edits another board after each ten keystrokes, in the book of 2,000 figures.
func BenchmarkTypingAllDay(testB *testing.B) {
	b := newBench(testB)
	book := typedBooks(b)[1]
	t := newTypist(b, book.text)
	var megabytes []float64
	const places = 500
	for i := range places {
		t.goTo(book.marker, float64(i*193%places)/places, book.typed)
		t.medians(10)
		megabytes = append(megabytes, t.megabytes())
	}
	b.report("most-MB-in-first-1000", slices.Max(megabytes[:places/5]))
	b.report("most-MB-in-last-1000", slices.Max(megabytes[places-places/5:]))
}
