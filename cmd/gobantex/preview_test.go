package main

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A previewServer is a run of the command.
type previewServer struct {
	// address is the one that it has printed.
	address string
	stop    func()
}

func (p project) servePreview(arguments ...string) previewServer {
	command := p.command("gobantex", append([]string{"preview"}, arguments...)...)
	output, err := command.StdoutPipe()
	must(p, err)
	must(p, command.Start())
	stop := sync.OnceFunc(func() {
		must(p, command.Process.Kill())
		_ = command.Wait() // it was killed
	})
	p.Cleanup(stop)
	address, err := bufio.NewReader(output).ReadString('\n')
	must(p, err)
	return previewServer{strings.TrimSpace(address), stop}
}

func (p project) startPreview(name string) string { return p.servePreview(name).address }

func TestThePreviewAnswersOnlyItsOwnPage(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", `\begin{goban}\end{goban}`)
	address := p.startPreview("a.tex")
	p.expect(address, "http://127.0.0.1:")
	origin := strings.Join(strings.Split(address, "/")[:3], "/")
	for _, c := range []struct {
		address, host, origin string
		status                int
	}{
		{address, "", "", http.StatusOK},
		{address, "", origin, http.StatusOK},
		{origin + "/", "", "", http.StatusForbidden},
		{origin + "/wrong/", "", "", http.StatusForbidden},
		{address, "other.example", "", http.StatusForbidden},
		{address, "", "http://other.example", http.StatusForbidden},
		{address + "a.tex", "", "", http.StatusNotFound},
	} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, c.address, nil)
		must(t, err)
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		if _, status := p.fetch(request); status != c.status {
			t.Errorf("%v gives %d", c, status)
		}
	}
	p.post(address+"state", `{"version": 0}`)
	if _, status := p.post(address+"click", `{"board": 0, "tool": "black", "names": ["A1"]}`); status == http.StatusOK || p.read("a.tex") != `\begin{goban}\end{goban}` {
		t.Error("a preview without an editor takes an edit")
	}
}

func TestThePreviewFollowsSavesAndShowsTextAsText(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", `\begin{goban}[5, kind = diagram, caption = {<img src=x> \& \emph{so} on}]\stones[b]{A1, B 2}\end{goban}
		\foreach \i in {2, ..., 1000}{\begin{goban}\stone{A1}\end{goban}}`)
	b := p.browse(p.startPreview("a.tex"))
	b.until(`$("img[src]") && $$("figure").length === 1000`)
	p.expect(evaluate[string](b, `$("figure").innerText`), "Dia. 1\n<img src=x> & so on", `a.tex:1: warning: "B 2" is not a coordinate`)
	if fetched := evaluate[int](b, `$$("img[src]").length`); fetched > 20 {
		t.Errorf("%d pictures are fetched for one screen", fetched)
	}
	first := evaluate[string](b, `window.first = $("img").src`)
	p.edit("a.tex", `\stones[b]`, `\stones[blck]`)
	b.until(`$("#problems").innerText.includes("blck")`)
	if evaluate[string](b, `$("img").src`) != first {
		t.Error("an error costs the last good picture")
	}
	p.edit("a.tex", "blck", "w")
	b.until(`$("img").src !== window.first && !$("#problems li")`)
	b.scrollTo(`$("figure:last-child")`)
	b.until(`$("figure:last-child img[src]")`)
}

func TestPickedPointsMakeAListAndStayWithTheirBoard(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", "\\begin{goban}[5, name = mine]\n\\end{goban}")
	b := p.browse(p.startPreview("a.tex"))
	b.allowClipboard()
	b.until(`$("img[src]")`)
	b.wait(`navigator.clipboard.writeText("kept")`)
	b.click(`$("#copy")`)
	if clipboard := b.wait(`navigator.clipboard.readText()`); clipboard != "kept" || evaluate[string](b, `$("#toast").innerText`) != "" {
		t.Errorf("Copy without points leaves %q", clipboard)
	}
	b.drag(0, "B4", "D4")
	b.until(`$("#list").value === "B4, C4, D4" && $("#point").value === "D4"`)
	b.keys(kb.ArrowDown + kb.Enter)
	p.edit("a.tex", `\begin`, "\\begin{goban}\\end{goban}\n\\begin")
	b.until(`$$("figure").length === 2 && $$("figure")[1].querySelectorAll(".picked").length === 4`)
	b.chord(chromedp.ModifierCtrl, 'c')
	b.until(`$("#toast").innerText === "Copied"`)
	p.edit("a.tex", "mine]", `mine]\stones[b]{`+b.wait(`navigator.clipboard.readText()`)+"}")
	p.expect(p.read("a.tex"), "{B4, C4, D4, D3}")
	b.until(`!$(".picked") && $("#list").value === ""`)
}

// manyProblems has two sections of 260 each.
func manyProblems() string {
	const problems = `\foreach \i in {1, ..., 260}{\begin{goban}[19, kind = problem]\stone[b]{D4}\end{goban}}` + "\n"
	return document(dialect, `\section{Life}`+problems+`\section{Death}`+problems)
}

func TestOneGetsAboutInABookOfProblems(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", manyProblems())
	address := p.startPreview("a.tex")
	b := p.browse(address)
	b.allowClipboard()
	problem := func(number int) string { return fmt.Sprintf(`$$("figure")[%d]`, number-1) }
	b.until(`$$("figure").length === 520`)
	b.keys("/problem 41")
	b.until(`$("#matches").value === "1 of 1" && ` + isInView(problem(41)))
	b.keys("2")
	b.until(isInView(problem(412)))

	b.click(problem(412) + `.querySelector(".link")`)
	b.until(`$("#toast").innerText.includes("link")`)
	link := b.wait(`navigator.clipboard.readText()`)
	width := evaluate[float64](b, problem(412)+`.querySelector(".board").offsetWidth`)
	b.click(problem(412) + `.querySelector(".enlarge")`)
	b.until(fmt.Sprint(problem(412), `.querySelector(".board").offsetWidth > `, 1.2*width, " && ", isInView(problem(412))))

	b.do(chromedp.Focus("#outline"))
	b.keys("D")
	b.until(isInView(`$$("h4")[1]`) + ` && history.state?.includes('"index":26')`)
	b.do(chromedp.Reload())
	b.until(`$("h4") && ` + isInView(`$$("h4")[1]`))

	other := b.newTab(link)
	other.until(`$("figure") && ` + isInView(problem(412)))
}

func TestWhatIsWrongIsInViewWhereverOneIs(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", document(dialect+`\input{own}`, `\input{one}`))
	p.write("own.tex", `\newenvironment{diagram}{\begin{goban}}{\end{goban}}`)
	p.write("one.tex", strings.Repeat("\\begin{diagram}\\stone{B 2}\\end{diagram}\n", 21)+"\\begin{diagram}\\stone[b]{A1}\\end{diagram}\n")
	server := p.servePreview("a.tex")
	b := p.browse(server.address)
	const last = `$$("figure")[21]`
	b.until(last)
	b.scrollTo(last)
	p.edit("one.tex", "[b]", "[blck]")
	b.until(`$("#count").innerText === "1 error, 21 warnings" && ` + last + `.matches(".wrong") && $$(".wrong").length === 1`)
	b.until(`$("#problems").innerText.startsWith("one.tex:22: error") && ` + isInView(`$("#problems li")`) + " && scrollY > 500")
	p.edit("one.tex", "[blck]{A1}\\end{diagram}", "{A1}")
	b.until(`$("#problems").innerText.startsWith("one.tex:22: error: this diagram is never closed")`)

	server.stop()
	b.until(`$("#notice").innerText.includes("gobantex preview a.tex") && ` + isInView(`$("#notice")`))
	p.servePreview("--port", server.address[len("http://127.0.0.1:"):strings.LastIndexByte(strings.TrimSuffix(server.address, "/"), '/')], "a.tex")
	b.until(`$("#notice").innerText.includes("new address")`)
}

func TestTheFixturesShowTheirPagesInOrderWithoutAWarning(t *testing.T) {
	t.Parallel()
	p := copyOf(t, "lesson")
	p.write("game.sgf", "(;SZ[9]PB[Ana]PW[Bo];B[ee]SBKV[50]C[The centre.];W[ec]SBKV[60](;B[gd]SBKV[40]C[Slow.])(;B[dc]C[Sharper.]))")
	p.write("review.tex", document(dialect, `\section{Review}\sgfgraph{game}\sgfcommentary{game}`))
	b := p.browse(p.startPreview("lesson.tex"))
	const isDrawn = `$$("figure").length === 3 && $$("img[src]").length === 3`
	b.until(isDrawn)
	b.until(`!$(".problems li") && $("#count").hidden && $("h5").innerText.startsWith("The 3-3")`)

	b = b.newTab(p.startPreview("review.tex"))
	b.until(isDrawn)
	b.until(`!$(".problems li") && $("h4 + figure.graph") && $("p .stone.black")`)
	if text := evaluate[string](b, `$("main").textContent`); !regexp.MustCompile(`(?s)Review.*Ana.*Figure 1.*The centre.*Slow.*Dia\. 1.*Sharper`).MatchString(text) {
		t.Error(text)
	}
}

func TestEveryOneOfManyTabsFollows(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", `\begin{goban}[caption = One]\end{goban}`)
	address := p.startPreview("a.tex")
	tabs := []browser{p.browse(address)}
	for range 7 {
		tabs = append(tabs, tabs[0].newTab(address))
		tabs[len(tabs)-1].until(`$("img[src]")`)
	}
	if held := tabs[0].wait(`navigator.locks.query().then((locks) => String(locks.held.length))`); held != "1" {
		t.Errorf("%s tabs keep a connection", held)
	}
	p.edit("a.tex", "One", "Two")
	for _, tab := range tabs {
		tab.until(`$("figcaption").textContent === "Two"`)
	}
}

func TestThePreviewEditsThroughTheEditor(t *testing.T) {
	t.Parallel()
	e := startEditor(newProject(t), "gobantex")
	e.open("a.tex", "\\def\\p{E5}\n\\begin{goban}[5]\n  \\stones[b]{A1:B2, \\p} % shape\n\\end{goban}\n\\begin{goban}\\end{goban}\n")
	b := e.browse(e.previewOf("a.tex"))
	b.until(`$("img[src]") && !$("#tools").hidden`)

	b.drag(0, "B1", "B1")
	e.await("the item is shown", func() bool {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		return e.shown.Range == textRange{position{2, 13}, position{2, 18}}
	})
	evaluate[string](b, `window.first = $("img").src`)
	b.keys("w")
	b.drag(0, "D1", "D3")
	b.keys("e")
	b.drag(0, "B2", "B2")
	b.drag(0, "E5", "E5")
	b.until(`$("#toast").innerText.includes("E5 comes from the macro") && $("img").src !== window.first`)
	e.expect(e.text("a.tex"), "  \\stones[b]{A1:B2, \\p; B2} % shape\n  \\stones[w]{D1:3}\n\\end{goban}")

	e.tell("gobantex/cursor", e.at("a.tex", `{goban}|\end{goban}`))
	b.until(`$("figure:last-child.current")`)
	evaluate[string](b, `window.first = $("figure:last-child img").src`)
	e.replace("a.tex", `{goban}\end{goban}`, `{goban}\stones{C3, \end{goban}`)
	b.until(`$("figure:last-child img").src !== window.first`)
	if _, err := os.Stat(e.path("a.tex")); err == nil {
		t.Error("a file was written")
	}
}
