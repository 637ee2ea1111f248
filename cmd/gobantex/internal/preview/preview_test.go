package preview

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// A notingEditor remembers the last text that it was to select, or to have after an edit.
type notingEditor struct{ text string }

func (n *notingEditor) Reveal(_ context.Context, _ *live.Analysis, span grammar.Span) error {
	n.text = span.String()
	return nil
}

func (n *notingEditor) Apply(_ context.Context, _ *live.Analysis, e edit.Edit) error {
	n.text = e.Source.Text
	for _, c := range slices.Backward(e.Changes) {
		n.text = n.text[:c.Start] + c.Text + n.text[c.End:]
	}
	return nil
}

// A visitor asks a server about one file.
type visitor struct {
	*testing.T
	*Server
	workspace *live.Workspace
	path      string
}

func openPage(t *testing.T, editor Editor, text string) visitor {
	t.Helper()
	server, err := Start(editor, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	p := visitor{t, server, live.New(0, server.Show), live.PathOf(t.TempDir()) + "/a.tex"}
	t.Cleanup(p.workspace.Stop)
	p.write(text)
	return p
}

func (p visitor) write(text string) {
	p.workspace.Edit(p.path, live.Buffer{Text: text})
	p.workspace.Settled(p.Context(), p.path)
}

func (p visitor) post(question, body string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	p.http.Handler.ServeHTTP(response, httptest.NewRequest(http.MethodPost, p.URL+question, strings.NewReader(body)))
	return response
}

func ask[Answer any](p visitor, question, body string) (answer Answer) {
	p.Helper()
	response := p.post(question, body)
	err := json.Unmarshal(response.Body.Bytes(), &answer)
	if err != nil {
		p.Fatal(err, response.Body)
	}
	return answer
}

// These are the parts of a state that the page's script reads.
type (
	shownState struct {
		Version, Focus int
		Book           *shownBook
	}
	shownBook struct {
		Edition         int
		Title           string
		Editable, Stale bool
		Boards          []boardJSON
		Problems        []shownProblem
	}
	shownProblem struct {
		Place string
		Board int
	}
)

const (
	first  = `\begin{goban}[5, name = a, partial = B2:D3]\stone[b]{B2}\marks{B2, C3}\end{goban}`
	turned = `\begin{goban}[2, rotate = 90]\stone[b, fill = {color = mine}]{A1}\end{goban}`
)

func TestThePageHoldsItsStyleAndItsScript(t *testing.T) {
	p, response := openPage(t, nil, first), httptest.NewRecorder()
	p.http.Handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, p.URL, nil))
	for _, name := range []string{"page/style.css", "page/script.js"} {
		text, err := pageFiles.ReadFile(name)
		if err != nil || !strings.Contains(response.Body.String(), string(text)) {
			t.Errorf("the page lacks %s: %v", name, err)
		}
	}
	for name, want := range map[string]string{
		"Content-Type": "text/html; charset=utf-8", "X-Frame-Options": "DENY", "Cache-Control": "no-store",
		"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
	} {
		got := response.Header().Get(name)
		if got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestTheStateListsTheBoardsAndTheirProblems(t *testing.T) {
	p := openPage(t, &notingEditor{}, first+"\n\\begin{goban}\\stone{Z9}\\end{goban}\n\\pgfgoset{lang = none}")
	state := ask[shownState](p, "state", "{}")
	want := &shownBook{
		Edition: 1, Title: "a.tex", Editable: true,
		Boards: []boardJSON{
			{Title: "a", Place: "a.tex:1", Columns: 3, Rows: 2},
			{Title: "Board 2", Place: "a.tex:2", Columns: 9, Rows: 9},
		},
		Problems: []shownProblem{{"a.tex:2", 1}, {"a.tex:3", -1}},
	}
	diff := cmp.Diff(want, state.Book)
	if diff != "" || state.Focus != -1 {
		t.Errorf("the focus is %d; -want +got:\n%s", state.Focus, diff)
	}
	_, changed := p.current()
	p.Follow(p.path, len(first)+5)
	select {
	case <-changed:
	default:
		t.Error("a page that waits is not woken")
	}
	later := ask[shownState](p, "state", fmt.Sprintf(`{"version": %d, "edition": 1}`, state.Version))
	if later.Focus != 1 || later.Book != nil || later.Version != state.Version+1 {
		t.Errorf("after the cursor has moved, the state is %+v", later)
	}
}

func TestAnErrorKeepsTheLastGoodPicturesUnlessAnEditorHasAllBoards(t *testing.T) {
	const broken = `\begin{goban}\stone[nothing]{A1}\end{goban}`
	for _, c := range []struct {
		editor  Editor
		text    string
		isStale bool
	}{
		{nil, broken + broken, true}, {nil, first, false},
		{&notingEditor{}, broken, true}, {&notingEditor{}, broken + broken, false},
	} {
		p := openPage(t, c.editor, first+turned)
		p.write(c.text)
		book := ask[shownState](p, "state", "{}").Book
		if book.Stale != c.isStale || book.Edition != 2 || book.Editable != (c.editor != nil) {
			t.Errorf("%+v gives %+v", c, book)
		}
	}
}

func TestAPictureNamesItsPointsAsTheSourceDoes(t *testing.T) {
	p := openPage(t, nil, first+turned)
	type shownPicture struct {
		SVG                                    string
		Width, Height, Left, Top, XStep, YStep float64
		Names                                  [][]string
		Problems                               []shownProblem
	}
	window := ask[shownPicture](p, "picture", `{"board": 0}`)
	// The margin is 8.25pt and half of a frame of 0.75pt, and a step 12.5pt.
	want := shownPicture{window.SVG, 42.25, 29.75, 8.625, 8.625, 12.5, 12.5, nil, []shownProblem{}}
	want.Names = [][]string{{"B3", "C3", "D3"}, {"B2", "C2", "D2"}}
	diff := cmp.Diff(want, window)
	if diff != "" || !strings.HasPrefix(window.SVG, "<svg") {
		t.Errorf("-want +got:\n%s", diff)
	}
	other := ask[shownPicture](p, "picture", `{"board": 1}`)
	got := fmt.Sprint(other.Names, other.Problems)
	if got != "[[B2 B1] [A2 A1]] [{a.tex:1 1}]" {
		t.Errorf("the turned board has %s", got)
	}
}

func TestAClickShowsOrChangesTheSource(t *testing.T) {
	editor := &notingEditor{}
	p := openPage(t, editor, first+turned)
	for click, want := range map[string]string{
		`"board": 0, "names": ["B2"]`:                  "B2",
		`"board": 0, "names": ["C3"]`:                  "C3",
		`"board": 0, "names": ["D3"]`:                  `\begin{goban}`,
		`"board": 0, "names": ["D3"], "tool": "cross"`: strings.Replace(first, "C3", "C3, D3", 1) + turned,
		`"board": 1, "names": ["A1"], "tool": "erase"`: first + `\begin{goban}[2, rotate = 90]\end{goban}`,
	} {
		response := p.post("click", "{"+click+"}")
		if response.Code != http.StatusOK || editor.text != want {
			t.Errorf("%s gives %s and %s", click, editor.text, response.Body)
		}
	}
}

func TestAQuestionThatHasNoAnswerGetsItsStatus(t *testing.T) {
	p := openPage(t, &notingEditor{}, first+`\pgfgoset{nothing}`)
	for _, c := range []struct {
		question, body string
		status         int
	}{
		{"picture", `{"board": 1}`, http.StatusNotFound}, {"picture", `{"board": -1}`, http.StatusNotFound},
		{"picture", `{`, http.StatusBadRequest}, {"click", `{"tool": "black", "names": ["C2"]}`, http.StatusConflict},
	} {
		response := p.post(c.question, c.body)
		if response.Code != c.status {
			t.Errorf("%+v gives %d", c, response.Code)
		}
	}
}
