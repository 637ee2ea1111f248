//go:build linux

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// This file has what can go wrong between the server and a real editor.

func TestTheExtensionInCodeServer(t *testing.T) {
	address := startCodeServer(t)
	for name, job := range map[string]func(project, string){
		"building": buildAProblem, "typing": typeWithCompletion, "following": followTheCursor, "panel": keepOnePanel,
		"saving": saveFromThePreview,
	} {
		t.Run(name, func(t *testing.T) { job(newProject(t), address) })
	}
}

// buildAProblem uses only clicks and keys.
func buildAProblem(p project, address string) {
	p.write("a.tex", document(dialect, `\begin{goban}[9]\end{goban}`))
	w := openWindow(p, address)
	w.open("a.tex")
	w.openPreview()
	click := func(names ...string) {
		for _, name := range names {
			w.preview.drag(0, name, name)
		}
	}
	click("E5") // the first tool selects \begin{goban}
	w.until(`$(".selected-text")`)
	w.keys("b")
	w.preview.drag(0, "A3", "D3")
	click("E2", "E1")
	w.keys("w")
	w.preview.drag(0, "A2", "D2")
	click("D1", "G7")
	w.chord(chromedp.ModifierCtrl, 'z')
	w.keys("l")
	click("A1", "C1")
	w.keys("t")
	click("D1")
	w.keys("m")
	click("B1")
	built := document(dialect, `\begin{goban}[9]
  \stones[b]{A:D3, E2, E1}
  \stones[w]{A:D2, D1}
  \moves{B1}
  \marks[sequence = {format = alph}]{A1, C1}
  \marks[triangle]{D1}
\end{goban}`)
	w.expectText(built)
	w.chord(chromedp.ModifierCtrl, 'z')
	w.expectText(strings.Replace(built, "  \\moves{B1}\n", "", 1))
	w.chord(chromedp.ModifierCtrl, 'y')
	w.expectText(built)
}

func typeWithCompletion(p project, address string) {
	const board = "\\begin{goban}[9]\n\\stones[b]{C3}\n\\moves[w]{D4}\n\\end{goban}"
	p.write("a.tex", document(`\usepackage{own}`, board))
	p.write("own.sty", "\\RequirePackage{pgf-go}\n\\pgfgoset{nothing}")
	w := openWindow(p, address)
	w.open("own.sty")
	w.until(`$('[id="status.editor.mode"]').innerText.includes("latex-package")`)
	w.until(hasErrors(1))
	w.goTo(2, len(`\pgfgoset{nothing}`)+1)
	w.keys(strings.Repeat(kb.Backspace, len(`\pgfgoset{nothing}`)) + `\pgfgosetp`) // faster than the server
	w.until(suggestion + `=== "pgfgosetplayer"`)
	w.keys(kb.Escape + strings.Repeat(kb.Backspace, len(`\pgfgosetp`)))

	w.open("a.tex")
	w.goTo(3, len(`\begin{goban}[9`)+1)
	slowly := func(keys string) {
		for _, key := range keys {
			w.chord(0, key)
			w.do(chromedp.Sleep(typingPause))
		}
	}
	slowly(", prof")
	w.until(suggestion + `=== "profile"`)
	slowly("\t = bo")
	w.until(suggestion + `=== "book"`)
	slowly("\t, sc")
	w.until(suggestion + `=== "scale"`)
	slowly("\t = 2," + kb.Enter)
	completed := document(`\usepackage{own}`, strings.Replace(board, "[9]", "[9, profile = book, scale = 2,\n    ]", 1))
	w.expectText(completed)

	w.until(hasErrors(0))
	w.goTo(5, len(`\stones[b`)+1)
	w.keys(kb.Delete)
	w.until(hasErrors(1))
	w.keys(kb.F8)
	w.until(`$(".marker-widget").innerText.replace(/\s/g, " ").includes("this [ is never closed")`)
	w.keys(kb.Escape)
	w.chord(chromedp.ModifierCtrl, 'z')
	w.until(hasErrors(0))

	w.goTo(5, len(`\ston`)+1)
	w.keys(kb.Delete)
	// The editor asks for the fixes of a new diagnostic by itself, and that cancels a request by key. The bulb shows that it is done.
	w.until(`$(".squiggly-hint") && $(".lightBulbWidget")?.offsetWidth`)
	w.chord(chromedp.ModifierCtrl, '.')
	w.until(`$(".action-widget .monaco-list-row.focused").innerText.includes("Write \\stones")`)
	w.keys(kb.Enter)
	w.until(`!$(".squiggly-hint")`)
	w.expectText(completed)
}

// writeBook makes one with two chapters of twelve boards each.
func writeBook(p project) {
	p.write("book.tex", document(dialect, "\\input{one}\n\\input{two}"))
	for _, name := range []string{"one", "two"} {
		text := ""
		for i := range 12 {
			text += fmt.Sprintf("\\begin{goban}[13, name = %s%d]\n  \\stones[b]{C3}\n\\end{goban}\n", name, i+1)
		}
		p.write(name+".tex", text)
	}
}

// showsWhole is the condition that the board with a name is the cursor's, and all in view.
func showsWhole(name string) string {
	return fmt.Sprintf(`$(".current .name").textContent === %q && $(".current img[src]") && %s`, name, isInView(`$(".current")`))
}

func followTheCursor(p project, address string) {
	writeBook(p)
	w := openWindow(p, address)
	w.open("one.tex")
	w.openPreview()
	w.goTo(20, 1)
	w.preview.until(showsWhole("one7"))
	w.preview.scrollTo(`$("figure")`)
	w.keys(kb.ArrowRight)
	w.preview.until(showsWhole("one7"))

	w.open("book.tex")
	w.goTo(4, 3)
	w.preview.until(showsWhole("two1"))
	w.open("one.tex")
	w.click(`$(".tab.active .codicon-close")`)
	w.preview.until(showsWhole("two1"))
	w.open("one.tex")
	w.preview.until(showsWhole("one7"))

	// A click on a board of a file that is not open.
	w.preview.scrollTo(`$$("figure")[22]`)
	w.preview.click(`$('[title^="White"]')`)
	w.preview.drag(22, "D4", "D4")
	w.until(hasTab("two.tex") + ` && $$(".view-line").some((line) => line.innerText.includes("[w]{D4}"))`)
	w.until(hasTab("Preview"))
	w.preview.until(`page.hasFocus()`)
}

func saveFromThePreview(p project, address string) {
	p.write(".vscode/settings.json", `{"files.autoSave": "off"}`)
	p.write("a.tex", document(dialect, `\begin{goban}[9]\stones[b]{A1}\end{goban}`))
	w := openWindow(p, address)
	w.open("a.tex")
	w.openPreview()
	w.preview.click(`$('[title^="Black"]')`)
	w.preview.drag(0, "C3", "C3")
	w.until(`$(".tab.dirty")`)
	w.chord(chromedp.ModifierCtrl, 's')
	w.expectText(document(dialect, `\begin{goban}[9]\stones[b]{A1, C3}\end{goban}`))
}

func keepOnePanel(p project, address string) {
	writeBook(p)
	p.write("other.tex", document(dialect, `\begin{goban}[name = other]\end{goban}`))
	const hasOnePanel = `$$(".tab").filter((tab) => tab.innerText.trim() === "Preview").length === 1`
	w := openWindow(p, address)
	w.open("one.tex")
	w.openPreview()
	w.open("other.tex")
	w.preview.until(showsWhole("other"))
	w.openPreview()
	w.until(hasOnePanel)

	evaluate[bool](w.browser, `page.isOld = true`)
	w.command("Developer: Reload Window")
	w.until(`!page.isOld`)
	w.preview.until(showsWhole("other"))
	w.until(hasOnePanel)

	evaluate[bool](w.preview, `page.isOld = true`)
	w.command("gobantex: Restart the Server")
	w.preview.until(`!page.isOld && ` + showsWhole("other"))
	w.until(hasOnePanel)

	w.open("other.tex")
	w.command("File: New Untitled Text File")
	w.click(`$('[id="status.editor.mode"]')`)
	w.take("LaTeX", "LaTeX")
	w.preview.until(`$("#title").innerText === "Untitled-1"`)
}
