package main

import (
	"bufio"
	"context"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// startPreview returns the address that the command prints.
func (p project) startPreview(name string) string {
	command := p.command("gobantex", "preview", name)
	output, err := command.StdoutPipe()
	must(p, err)
	must(p, command.Start())
	p.Cleanup(func() {
		must(p, command.Process.Kill())
		_ = command.Wait() // it was killed
	})
	address, err := bufio.NewReader(output).ReadString('\n')
	must(p, err)
	return strings.TrimSpace(address)
}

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

// A browser is Chromium with one page.
type browser struct {
	project
	ctx context.Context
}

func (p project) browse(address string) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(need(p, "chromium")),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(2*time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopPage := chromedp.NewContext(ctx)
	p.Cleanup(func() {
		stopPage()
		stopBrowser()
		stopClock()
	})
	b := browser{p, ctx}
	b.do(chromedp.EmulateViewport(900, 700), chromedp.Navigate(address))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b browser, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T]("(($) => "+expression+")(document.querySelector.bind(document))"))
	must(b, err)
	return value
}

func (b browser) until(condition string) {
	b.Helper()
	b.await(condition, func() bool { return evaluate[bool](b, "Boolean("+condition+")") })
}

// mouse acts on a point of the first board, which has five lines and no labels.
func (b browser) mouse(what input.DispatchMouseEventType, name string) {
	box := evaluate[struct{ X, Y, Width float64 }](b, `$(".board").getBoundingClientRect().toJSON()`)
	const margin, step, whole = 8.625, 12.5, 67.25
	x := box.X + box.Width*(margin+step*float64(name[0]-'A'))/whole
	y := box.Y + box.Width*(margin+step*float64('5'-name[1]))/whole
	b.do(chromedp.MouseEvent(what, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (b browser) drag(from, to string) {
	b.mouse("mousePressed", from)
	b.mouse("mouseMoved", to)
	b.mouse("mouseReleased", to)
}

func TestThePreviewFollowsSavesAndBuildsAList(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("a.tex", `\begin{goban}[5, kind = diagram, caption = {<img src=x> \& \emph{so} on}]\stones[b]{A1, B 2}\end{goban}
		\foreach \i in {2, ..., 1000}{\begin{goban}\stone{A1}\end{goban}}`)
	b := p.browse(p.startPreview("a.tex"))
	b.until(`$("img[src]") && document.querySelectorAll("figure").length === 1000`)
	p.expect(evaluate[string](b, `$("figure").innerText`), "Dia. 1 · <img src=x> & so on", `a.tex:1: warning: "B 2" is not a coordinate`)
	if fetched := evaluate[int](b, `document.querySelectorAll("img[src]").length`); fetched > 20 {
		t.Errorf("%d pictures are fetched for one screen", fetched)
	}

	b.drag("B4", "D4")
	b.until(`$("#list").value === "B4, C4, D4" && $("#point").value === "D4"`)
	b.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Enter))
	b.until(`$("#list").value === "B4, C4, D4, D3"`)

	first := evaluate[string](b, `window.first = $("img").src`)
	p.edit("a.tex", `\stones[b]`, `\stones[blck]`)
	b.until(`$("#problems").innerText.includes("blck") && !$("#notice").hidden`)
	if evaluate[string](b, `$("img").src`) != first {
		t.Error("an error costs the last good picture")
	}
	p.edit("a.tex", "blck", "w")
	b.until(`$("img").src !== window.first && $("#notice").hidden`)
	evaluate[bool](b, `!$("figure:last-child").scrollIntoView()`)
	b.until(`$("figure:last-child img[src]")`)
}

func TestThePreviewEditsThroughTheEditor(t *testing.T) {
	t.Parallel()
	e := startEditor(newProject(t), "gobantex", "")
	e.open("a.tex", "\\def\\p{E5}\n\\begin{goban}[5]\n  \\stones[b]{A1:B2, \\p} % shape\n\\end{goban}\n\\begin{goban}\\end{goban}\n")
	b := e.browse(e.previewOf("a.tex"))
	b.until(`$("img[src]") && !$("#tools").hidden`)

	b.drag("B1", "B1")
	e.await("the item is shown", func() bool {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		return e.shown.Range == textRange{position{2, 13}, position{2, 18}}
	})
	evaluate[string](b, `window.first = $("img").src`)
	b.do(chromedp.KeyEvent("w"))
	b.drag("D1", "D3")
	b.do(chromedp.KeyEvent("e"))
	b.drag("B2", "B2")
	b.drag("E5", "E5")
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
