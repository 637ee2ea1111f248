package preview

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"gobantex/cmd/internal/live"
	"gobantex/expand"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// A notingEditor remembers the last text that it was to select, or to have after an edit.
// If it has a page, it makes the edit there.
type notingEditor struct {
	text string
	page *visitor
}

func (n *notingEditor) Reveal(_ context.Context, _ *live.Analysis, span grammar.Span) error {
	n.text = span.String()
	return nil
}

func (n *notingEditor) Apply(_ context.Context, _ *live.Analysis, e edit.Edit) error {
	n.text = e.Source.Text
	for _, c := range slices.Backward(e.Changes) {
		n.text = n.text[:c.Start] + c.Text + n.text[c.End:]
	}
	if n.page != nil {
		n.page.write(n.text)
	}
	return nil
}

// A visitor asks a display about one file.
type visitor struct {
	*testing.T
	*Display
	book *live.Book
	path string
}

func openPage(t *testing.T, editor Editor, text string) visitor {
	t.Helper()
	p := visitor{t, NewDisplay(editor), &live.Book{Main: "a.tex", Files: fstest.MapFS{}, Memory: &expand.Memory{}}, "a.tex"}
	p.write(text)
	return p
}

func (p visitor) write(text string) {
	p.book.Buffers = map[string]live.Buffer{p.path: {Text: text}}
	a := p.book.Analyse(p.Context())
	p.book.Memory = a.Memory
	p.Show(a)
}

type reply struct {
	status Status
	text   string
}

func (p visitor) post(question, body string) reply {
	status, text := p.Answer(p.Context(), question, []byte(body))
	return reply{status, string(text)}
}

func ask[Answer any](p visitor, question, body string) (answer Answer) {
	p.Helper()
	response := p.post(question, body)
	err := json.Unmarshal([]byte(response.text), &answer)
	if err != nil {
		p.Fatal(err, response.text)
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
	page := Page("once")
	names, _ := fs.Glob(pageFiles, "page/*.*s") // the pattern is sound
	for _, name := range names {
		text, err := pageFiles.ReadFile(name)
		end := string(text[len(text)-200:])
		if err != nil || !strings.Contains(page, end) || strings.Contains(page, "\nimport ") {
			t.Errorf("the page lacks %s, or has its imports: %v", name, err)
		}
	}
}

func TestABoardComesAsAPNGForPrint(t *testing.T) {
	p := openPage(t, nil, first)
	points := ask[struct{ Width float64 }](p, "picture", "{}").Width
	picture, err := png.DecodeConfig(bytes.NewReader(ask[struct{ Data []byte }](p, "file", `{"format": "png"}`).Data))
	if want := int(math.Ceil(points / 72.27 * 300)); err != nil || picture.Width != want {
		t.Errorf("it has %d pixels across, not %d: %v", picture.Width, want, err)
	}
}

func TestTheStateListsTheProblemsWithTheirBoards(t *testing.T) {
	p := openPage(t, &notingEditor{}, first+"\n\\begin{goban}\\stone{Z9}\\end{goban}\n\\pgfgoset{lang = none}")
	state := ask[shownState](p, "state", "{}")
	want := &shownBook{
		Edition: 1, Title: "a.tex", Editable: true,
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
		if response.status != Answered || editor.text != want {
			t.Errorf("%s gives %s and %s", click, editor.text, response.text)
		}
	}
}

func TestAQuestionThatHasNoAnswerGetsItsStatus(t *testing.T) {
	p := openPage(t, &notingEditor{}, first+`\pgfgoset{nothing}`)
	for _, c := range []struct {
		question, body string
		status         Status
	}{
		{"picture", `{"board": 1}`, NotFound}, {"picture", `{"board": -1}`, NotFound},
		{"picture", `{`, Malformed}, {"click", `{"tool": "black", "names": ["E5"]}`, Refused},
		{"undo", `{}`, Refused}, {"reveal", `{"problem": 1}`, Refused},
	} {
		response := p.post(c.question, c.body)
		if response.status != c.status {
			t.Errorf("%+v gives %d", c, response.status)
		}
	}
}

func TestABoardKeepsItsIDThroughEdits(t *testing.T) {
	for texts, want := range map[[2]string]string{
		{"a b c", "x a b c"}: "[-1 0 1 2]", {"a b c", "a x c"}: "[0 1 2]", {"a b c", "c a"}: "[2 0]",
		{"a b a b", "a x b a x b"}: "[0 -1 1 2 -1 3]", {"", "a"}: "[-1]", {"a a", "a a a"}: "[0 1 -1]",
	} {
		if got := fmt.Sprint(pairs(strings.Fields(texts[0]), strings.Fields(texts[1]))); got != want {
			t.Errorf("%q gives %s", texts, got)
		}
	}
	p := openPage(t, nil, first)
	p.write(turned + "\n" + first)
	if names := ask[pictureAnswer](p, "picture", `{"board": 0}`).Names; len(names[0]) != 3 {
		t.Errorf("after a board was added above, the old id gives %v", names)
	}
}

func TestThePageGetsOnlyTheBlocksThatHaveChanged(t *testing.T) {
	const text = "\\section{One}\n" + first + "\nBlack \\pgfgostone[b]\n\\begin{goban}[caption = Ko, ref = k]\\end{goban}"
	p := openPage(t, nil, text)
	all := p.post("pages", "{}").text
	want := `{"printing":1,"keptBefore":0,"keptAfter":0,"blocks":[{"level":3,"lines":[[{"text":"One"}]]},` +
		`{"figure":{"id":0,"name":"a","columns":3,"rows":2}},{"lines":[[{"text":"Black "},{"text":"","stone":"black"}]]},` +
		`{"figure":{"id":1,"name":"k","columns":9,"rows":9,"caption":[[{"text":"Ko"}]]}}]}` + "\n"
	if all != want {
		t.Error(all)
	}
	p.write(strings.Replace(text, "Black", "White", 1))
	changed := ask[pagesAnswer](p, "pages", `{"printing": 1}`)
	if changed.KeptBefore != 2 || changed.KeptAfter != 1 || len(changed.Blocks) != 1 || changed.Blocks[0].Lines[0][0].Text != "White " {
		t.Errorf("after an edit the page gets %+v", changed)
	}
	if other := ask[pagesAnswer](p, "pages", `{"printing": 7}`); len(other.Blocks) != 4 {
		t.Errorf("a page that has other blocks gets %+v", other)
	}
}

func TestClicksAreUndoneAndRedoneInOrder(t *testing.T) {
	editor := &notingEditor{}
	p := openPage(t, editor, first)
	editor.page = &p
	var texts []string
	for _, click := range []string{`"white", "names": ["B2"]`, `"circle", "names": ["D3"]`} {
		p.post("click", `{"tool": `+click+"}")
		texts = append(texts, editor.text)
	}
	for i, step := range []struct{ question, want string }{{"{}", texts[0]}, {"{}", first}, {"{}", first}, {`{"isRedo": true}`, texts[0]}} {
		if response := p.post("undo", step.question); editor.text != step.want || (response.status == Answered) == (i == 2) {
			t.Errorf("step %d gives %s and %s", i, editor.text, response.text)
		}
	}
	p.write("Typed. " + editor.text)
	if response := p.post("undo", "{}"); !strings.Contains(response.text, "undo it in the editor") {
		t.Errorf("after typing, an undo gives %s and %s", editor.text, response.text)
	}
}

func TestAClickWorksBesideAHalfTypedBoardAndNotOnIt(t *testing.T) {
	const halfTyped = "\\begin{goban}\\stones[b]{A1\n\\end{goban}\n"
	editor := &notingEditor{}
	p := openPage(t, editor, halfTyped+first)
	p.post("click", `{"board": 1, "tool": "cross", "names": ["D3"]}`)
	if editor.text != halfTyped+strings.Replace(first, "C3", "C3, D3", 1) {
		t.Error(editor.text)
	}
	if refusal := p.post("click", `{"board": 0, "tool": "cross", "names": ["D3"]}`).text; !strings.Contains(refusal, "error at a.tex:1: this {") {
		t.Error(refusal)
	}
}

func TestNotesThatTheTextHasAreNotInThePictureToo(t *testing.T) {
	const retaken = `\begin{goban}[5]\stone[w]{A1}\stone[b]{A2}\moves{B1, C3, A1}\end{goban}`
	heightOf := func(text string) float64 { return ask[pictureAnswer](openPage(t, nil, text), "picture", "{}").Height }
	if bare, quoted := heightOf(`\begin{goban}[5]\end{goban}`), heightOf(retaken+`\pgfgomovenotes`); quoted != bare || heightOf(retaken) <= bare {
		t.Errorf("a board is %v high, and %v with notes in the text", bare, quoted)
	}
}
