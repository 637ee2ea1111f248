//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

// These tests use the playground in Chromium.

// A playground is its folder on a static server, below the server's root.
type playground struct {
	project
	address string

	mutex sync.Mutex
	// asked are the paths of all requests so far.
	asked []string
}

// servePlayground builds the playground, unless PLAYGROUND names a folder that has it.
func servePlayground(t testing.TB) *playground {
	need(t, "chromium")
	s := &playground{project: project{t, os.Getenv("PLAYGROUND")}}
	if s.dir == "" {
		need(t, "xz")
		source := project{t, root + "/cmd/playground"}
		if !exists(source.path("node_modules")) {
			lacking(t, `"npm ci" in cmd/playground`)
		}
		s.dir = t.TempDir()
		source.run("node", "build.mjs", s.dir)
	}
	files := http.StripPrefix("/go/", http.FileServerFS(os.DirFS(s.dir)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.asked = append(s.asked, r.Method+" "+r.URL.RequestURI())
		s.mutex.Unlock()
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.address = server.URL + "/go/"
	return s
}

// A guest is a browser with the playground. Its own expressions are about the outer page.
type guest struct {
	browser
	preview browser
}

func (s *playground) open(t testing.TB, link string) guest {
	b := newProject(t).browse(s.address + link)
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.path("downloads")})
	must(t, err)
	b.allowClipboard()
	p := guest{b, browser{b.project, b.ctx, `document.querySelector("iframe").contentDocument`}}
	p.until(`$("#loading").hidden`)
	p.preview.until(`$(".board img[src]")`)
	return p
}

const sourceText = `$$(".cm-line").map((line) => line.textContent).join("\n")`

func (p guest) untilSource(text string) {
	p.Helper()
	p.until(fmt.Sprintf("%s.includes(%q)", sourceText, text))
}

func (p guest) untilTold(text string) {
	p.Helper()
	p.until(fmt.Sprintf(`!$("#message").hidden && $("#message").textContent.includes(%q)`, text))
}

// goToEndOf puts the cursor at the end of the line that has a text.
func (p guest) goToEndOf(text string) {
	p.Helper()
	p.click(fmt.Sprintf(`$$(".cm-line").find((line) => line.textContent.includes(%q))`, text))
	p.keys(kb.End)
}

func (p guest) toFront() {
	_, err := chromedp.Call(p.ctx, cdppage.BringToFront, struct{}{})
	must(p, err)
}

// drop drags some files of the test's folder onto an element.
func (p guest) drop(element string, names ...string) {
	p.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, DragOperationsMask: 1}
	for _, name := range names {
		data.Files = append(data.Files, p.path(name))
	}
	at := p.settle(element)
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: at.X, Y: at.Y, Data: data})
		must(p, err)
	}
}

// takeDownload waits for a file, and moves it out of the way of the next.
func (p guest) takeDownload(name string) string {
	p.Helper()
	p.await("the download of "+name, func() bool {
		info, err := os.Stat(p.path("downloads/" + name))
		return err == nil && info.Size() > 0
	})
	must(p, os.Rename(p.path("downloads/"+name), p.path(name)))
	return name
}

func (p guest) downloadProject(name string) map[string]string {
	p.Helper()
	p.click(`$("#show-downloads")`)
	p.click(`$("#export")`)
	return p.filesIn(p.takeDownload(name))
}

func (p project) writeZip(name string, files map[string]string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, inner := range slices.Sorted(maps.Keys(files)) {
		content, err := archive.Create(inner)
		must(p, err)
		_, err = content.Write([]byte(files[inner]))
		must(p, err)
	}
	must(p, archive.Close())
	p.write(name, packed.String())
}

// linkOf makes one as the manual says.
func linkOf(t testing.TB, content string) string {
	var packed bytes.Buffer
	deflater := zlib.NewWriter(&packed)
	_, err := deflater.Write([]byte(content))
	must(t, err)
	must(t, deflater.Close())
	return "#v1=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func linkToText(t testing.TB, text string) string {
	return linkOf(t, `{"main": "a.tex", "files": [{"name": "a.tex", "text": `+asJSON(text)+`}]}`)
}

func TestThePlayground(t *testing.T) {
	needTeX(t, "geometry.sty")
	s := servePlayground(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T, *playground)
	}{
		{"first load", testFirstLoad}, {"typing and clicking", testTypingAndClicking}, {"keyboard", testKeyboardAlone},
		{"sharing", testSharing}, {"saved work", testSavedWork}, {"records", testDroppedRecords}, {"project", testDroppedProject},
		{"namesake", testDroppedNamesake}, {"bad input", testBadInput}, {"stopping", testStopping},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, s) })
	}
	for _, request := range s.asked {
		name, isOwn := strings.CutPrefix(request, "GET /go/")
		if !isOwn || !exists(s.path(name)) {
			t.Errorf("the page has asked for %s", request)
		}
	}
}

func testFirstLoad(t *testing.T, s *playground) {
	s.open(t, "")
	s.mutex.Lock()
	defer s.mutex.Unlock()
	size := 0
	for _, request := range s.asked {
		name := strings.TrimPrefix(request, "GET /go/")
		if name == "" {
			name = "index.html"
		}
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		_, err := zipper.Write([]byte(s.read(name)))
		must(t, err)
		must(t, zipper.Close())
		size += packed.Len()
	}
	t.Logf("the first load has %d bytes zipped", size)
	if size >= 4_500_000 {
		t.Errorf("that is too much, in %v", s.asked)
	}
}

func testTypingAndClicking(t *testing.T, s *playground) {
	p := s.open(t, "")
	p.preview.drag(0, "E4", "E4")
	p.untilSource(`\moves{F6, G6, E4}`)
	p.chord(chromedp.ModifierCtrl, 'z')
	p.untilSource(`\moves{F6, G6}`)

	p.goToEndOf(`\mark[`)
	p.keys("\r" + `\stones[w]{B2 -| C3, H 8`)
	p.untilSource(`\stones[w]{B2 -| C3, H 8}`)
	p.until(`$(".cm-lintRange-warning")?.textContent === "H 8"`)
	p.chord(chromedp.ModifierCtrl, '.')
	p.untilSource(`{B2 -| C3, H8}`)
	p.until(`$$("#points li").map((point) => point.textContent).join() === "B2,C2,C3,H8"`)

	p.keys(kb.End + `\territ`)
	p.until(`$(".cm-tooltip-autocomplete")?.textContent.includes("territory")`)
	p.keys(kb.Escape + strings.Repeat(kb.Backspace, len(`\territ`)))

	// The picture is that of the command line, and so are the files.
	p.until(`!` + sourceText + `.includes("\\t")`)
	p.write("main.tex", evaluate[string](p.browser, sourceText))
	for _, format := range []string{"svg", "png"} {
		p.run("gobantex", "render", "--format", format, "-o", format, "main.tex")
	}
	rendered := project{t, p.path("svg")}.read("diagram-001.svg")
	p.preview.until(fmt.Sprintf(`decodeURIComponent($(".board img").src).endsWith(%s)`, asJSON(rendered[len(rendered)-1000:])))
	for _, format := range []string{"svg", "png"} {
		p.preview.click(`$('.save[value="` + format + `"]')`)
		if name := p.takeDownload("main-1." + format); p.read(name) != p.read(format+"/diagram-001."+format) {
			t.Errorf("%s differs from that of render", name)
		}
	}

	p.do(chromedp.Reload())
	p.untilSource(`{B2 -| C3, H8}`)
	p.preview.until(`$(".board img[src]")`)
}

func testKeyboardAlone(t *testing.T, s *playground) {
	p := s.open(t, "")
	p.keys("\t\r\t\t\t\r") // the third example
	p.untilSource(`\moves{B2 -| E5}`)
	p.preview.until(`$$(".board").length === 4 && $(".board img[src]")`)
	p.await("Tab reaches a board", func() bool {
		p.keys("\t")
		return evaluate[bool](p.preview, `page.activeElement.matches(".board")`)
	})
	p.keys("b" + kb.ArrowDown + kb.ArrowRight + "\r")
	p.until(`/\\stones?\[b\]\{B7\}/.test(` + sourceText + `)`)
}

func testSharing(t *testing.T, s *playground) {
	p := s.open(t, "")
	p.goToEndOf("and watch the board.")
	p.keys(" Shared words.")
	p.click(`$("#share")`)
	p.click(`$('#sharing [value="copy"]')`)
	p.untilTold("copied")
	link, isHere := strings.CutPrefix(p.wait("navigator.clipboard.readText()"), s.address)
	if !isHere || !strings.HasPrefix(link, "#v1=") {
		t.Fatalf("the link is %s", link)
	}

	other := s.open(t, link)
	other.untilSource("Shared words.")
	other.goToEndOf("Shared words.")
	other.keys(" Mine.")
	other.preview.until(`$("main").textContent.includes("Mine.")`)
	stored := linkToText(t, document(dialect, `Stored. \begin{goban}\end{goban}`))
	for _, isNewPage := range []bool{false, true} {
		if isNewPage {
			other.do(chromedp.Navigate("about:blank"))
		}
		evaluate[bool](other.browser, fmt.Sprintf("Boolean(setTimeout(() => location.assign(%q)))", s.address+stored))
		other.until(`$("#replacing")?.open`)
		other.keys("\r") // the button that has the keyboard keeps the work
		other.until(`!$("#replacing").open`)
		other.untilSource("Mine.")
	}
	evaluate[string](other.browser, fmt.Sprintf("(location.hash = %q)", stored))
	other.click(`$('#replacing[open] [value="replace"]')`)
	other.preview.until(`$("main").textContent.includes("Stored.")`)
}

// testSavedWork stores work as the manual describes it.
func testSavedWork(t *testing.T, s *playground) {
	p := s.open(t, "")
	inDatabase := func(request string) string {
		return p.wait(`new Promise((done) => { indexedDB.open("gobantex-playground").onsuccess = ({target}) => {
			const transaction = target.result.transaction("work", "readwrite"), table = transaction.objectStore("work");
			const file = (name, text) => ({name, data: new TextEncoder().encode(text)}), request = ` + request + `;
			transaction.oncomplete = () => done(JSON.stringify(request.result));
		}})`)
	}
	inDatabase(`table.put([file("a.tex", "\\input{b}"), file("b.tex", "Old.")], "base x")`)
	inDatabase(`table.put({version: 1, slot: "x", savedAt: 1, main: "a.tex", current: "b.tex", origin: "files", isUnsaved: true,
		edited: [file("b.tex", "New. \\begin{goban}\\end{goban}")]}, "work x")`)
	inDatabase(`table.put({version: 2}, "work later")`)
	p.do(chromedp.Reload())
	p.untilSource("New.")
	p.untilTold("later version")
	p.preview.until(`$(".place").textContent === "b.tex:1"`)
	p.expect(inDatabase(`table.get("work later")`), `"version":2`)

	// Two tabs go separate ways, and neither loses its work.
	second := guest{browser: p.newTab(s.address)}
	for i, tab := range []guest{second, p} {
		tab.toFront()
		tab.goToEndOf("New.")
		tab.keys(fmt.Sprint(" Tab ", i))
	}
	for i, tab := range []guest{second, p} {
		tab.toFront()
		tab.do(chromedp.Reload())
		tab.untilSource(fmt.Sprint("} Tab ", i))
	}
	p.click(`$("#show-examples")`)
	p.click(`$("#examples:popover-open #other-work button")`)
	p.click(`$('#replacing[open] [value="replace"]')`)
	p.untilSource("Tab 0")
}

func testDroppedRecords(t *testing.T, s *playground) {
	p := s.open(t, "")
	p.write("review.sgf", project{t, fixtures}.read("book/games/review.sgf"))
	p.run("gobantex", "new", "review.sgf")
	p.run("gobantex", "new", "--editable", "-o", "typed/review.tex", "review.sgf")
	p.drop(`$("iframe")`, "review.sgf")
	p.preview.until(`$("main").textContent.includes("every move touches two fights")`)
	if got := evaluate[string](p.browser, sourceText); got != p.read("review.tex") {
		t.Errorf("the document is\n%s", got)
	}

	// The pages on paper have all their pictures, also those that were never on the screen.
	evaluate[bool](p.preview, `Boolean(page.defaultView.print = () => { page.title = "lacking " + $$(".board img:not([src])").length; })`)
	p.click(`$("#show-downloads")`)
	p.click(`$("#print")`)
	p.preview.until(`page.title === "lacking 0"`)
	for _, media := range []string{"print", "screen"} {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media})
		must(t, err)
		p.preview.until(`$(".board img").getBoundingClientRect().x === $(".board").getBoundingClientRect().x`)
	}

	p.click(`$("#write-out")`)
	p.untilTold("you can edit")
	p.click(`$("#show-downloads")`)
	p.click(`$("#source")`)
	if got := p.filesIn(p.takeDownload("review.zip"))["review.tex"]; got != p.read("typed/review.tex") {
		t.Errorf("written out, it is\n%s", got)
	}

	p.wait(`navigator.clipboard.writeText("$$B A corner\n$$ -------\n$$ | . . . .\n$$ | . X 1 .\n$$ | . O . .\n")`)
	paste := func(choice string) {
		p.goToEndOf(`\begin{document}`)
		_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
		must(t, err)
		p.click(`$('#replacing[open] [value="` + choice + `"]')`)
	}
	paste("join")
	p.untilSource(`\moves{C18}`)
	paste("replace")
	p.untilSource("{pasted.txt}")
	p.preview.until(`$("main").textContent.includes("Black to play") && $(".board img[src]")`)
	p.drop(`$("#editor")`, "review.sgf")
	p.click(`$('#replacing[open] [value="join"]')`)
	p.until(`$$("#file option").map((file) => file.value).join() === "pasted.tex,pasted.txt,review.sgf"`)
}

// testDroppedNamesake drops a file with the name of one that has edits.
func testDroppedNamesake(t *testing.T, s *playground) {
	p := s.open(t, linkToText(t, document(dialect, `Old. \begin{goban}\end{goban}`)))
	p.goToEndOf("Old.")
	p.keys(" Mine.")
	p.write("a.tex", document(dialect, `Dropped. \begin{goban}\end{goban}`))
	p.write("b.tex", "Other.")

	p.drop(`$("#editor")`, "a.tex", "b.tex")
	p.until(`$("#replacing").open && !$("#replaced").hidden && $("#replaced").textContent.includes("replace your a.tex, with")`)
	p.keys("\r") // the button that has the keyboard keeps the work
	p.until(`!$("#replacing").open`)
	p.untilSource("Mine.")

	p.drop(`$("#editor")`, "a.tex")
	p.click(`$('#replacing[open] .danger[value="join"]')`)
	p.untilSource("Dropped.")

	p.drop(`$("#editor")`, "a.tex", "b.tex") // one is the same by now, and one is new
	p.until(`$("#replacing").open && $("#replaced").hidden && $('#replacing [value="join"]').textContent === "Add to the project"`)
}

func testDroppedProject(t *testing.T, s *playground) {
	p, source, exported := s.open(t, ""), copyOf(t, "book"), newProject(t)
	source.run("gobantex", "export", "--records", "-o", exported.dir, "book.tex")
	p.writeZip("project.zip", source.files())
	p.drop(`$("#editor")`, "project.zip")
	p.preview.until(`$("main").textContent.includes("The ladder")`)
	if difference := cmp.Diff(exported.files(), p.downloadProject("book.zip")); difference != "" {
		t.Fatal(difference)
	}

	// On Overleaf a co-author changes a board and adds a file. Here another board gets a click.
	exported.edit("chapters/capturing.tex", `\moves{E4}`, `\moves{E4, G3}`)
	exported.write("notes.txt", "Not read.")
	p.writeZip("project.zip", exported.files())
	p.drop(`$("#editor")`, "project.zip")
	p.untilSource("gobantex-drawings")
	p.until(`$("#loading").hidden`)
	p.preview.click(`$('#tools [value="square"]')`)
	p.preview.scrollTo(`$$(".board")[0]`)
	p.preview.drag(0, "D5", "D5")
	p.untilSource(`\marks[square]{D5}`)
	refreshed := p.downloadProject("book.zip")
	exported.edit("chapters/capturing.tex", "{E4}\n", "{E4}\n    \\marks[square]{D5}\n")
	exported.run("gobantex", "export", "-o", ".", "book.tex")
	if difference := cmp.Diff(exported.files(), refreshed); difference != "" {
		t.Fatal(difference)
	}

	built := newProject(t)
	for name, text := range refreshed {
		built.write(name, text)
	}
	built.run("pdflatex", "-halt-on-error", "book.tex")
	built.expect(built.run("pdftotext", "book.pdf", "-"), "White wins by 8.5")
}

func testBadInput(t *testing.T, s *playground) {
	const markup = `<img src=x onerror=document.title=1>`
	p := s.open(t, linkToText(t, document(dialect, markup+`\begin{goban}[caption = {`+markup+`}]\stones{`+markup+`}\end{goban}`)))
	p.preview.until(fmt.Sprintf(`$("figcaption").textContent.includes("onerror") && $("figure .problems").textContent.includes(%q)`, markup))

	many := map[string]string{}
	for i := range 2001 {
		many[fmt.Sprint(i, ".tex")] = ""
	}
	for reason, files := range map[string]map[string]string{
		"leaves the project": {"a.tex": "", "../" + markup: ""}, "more than 2000 files": many, "more than 100 MB": {"a.tex": strings.Repeat("%", 101<<20)},
	} {
		p.writeZip("bad.zip", files)
		p.drop(`$("#editor")`, "bad.zip")
		p.untilTold(reason)
	}
	for link, reason := range map[string]string{
		"#v2=abc": "version 2", "#v1=abc": "damaged", linkToText(t, strings.Repeat(" ", 2<<20)): "too long",
	} {
		evaluate[string](p.browser, `($("#message span").textContent = "")`)
		evaluate[string](p.browser, fmt.Sprintf("(location.hash = %q)", link))
		p.untilTold(reason)
	}
	p.untilSource(markup)
	if evaluate[int](p.browser, `$$("img[onerror]").length`)+evaluate[int](p.preview, `$$("img[onerror]").length`) > 0 {
		t.Error("the text has become an element")
	}
}

func testStopping(t *testing.T, s *playground) {
	p := s.open(t, "")
	const endless = `\foreach \i in {1,...,9000} {\foreach \k in {1,...,9000} {\begin{goban}[19]\moves{A1:T19}\end{goban}}}`
	evaluate[string](p.browser, fmt.Sprintf("(location.hash = %q)", linkToText(t, document(dialect, endless+"\n"+`Short.\begin{goban}\end{goban}`))))
	p.click(`$("#slow:not([hidden]) button")`)
	p.untilTold("stopped")
	p.goToEndOf(`\foreach`)
	p.chord(chromedp.ModifierCtrl, '/')
	p.preview.until(`$("main").textContent.includes("Short.") && $$(".board img[src]").length === 1`)
}

func TestTheExamplesOfThePlaygroundAreSound(t *testing.T) {
	examples, err := filepath.Glob(root + "/cmd/playground/examples/*.tex")
	if err != nil || len(examples) == 0 {
		t.Fatal("there are none", err)
	}
	if output := (project{t, "."}).run("gobantex", append([]string{"check", "--strict", "--proofread"}, examples...)...); output != "" {
		t.Error(output)
	}
}

// TestTheREADMEsPictureOfThePlayground redraws that with -update.
func TestTheREADMEsPictureOfThePlayground(t *testing.T) {
	if !*update {
		t.Skip("it only redraws, with -update")
	}
	p := servePlayground(t).open(t, "")
	p.do(chromedp.EmulateViewport(1280, 690))
	p.preview.drag(0, "E4", "E4")
	p.untilSource("E4}")
	p.until(`$$("#points li").length === 3`)
	must(t, os.WriteFile(root+"/docs/pictures/playground.png", []byte(project{t, ""}.read(p.keepScreen())), 0o666))
}
