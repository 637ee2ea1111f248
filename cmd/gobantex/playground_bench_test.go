//go:build linux

package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// watchPictures notes when a picture of the preview changes, in milliseconds since 1970.
const watchPictures = `Boolean(window.redrawn = [], page.addEventListener("redrawn", () => window.redrawn.push(performance.timeOrigin + performance.now())) ?? true)`

// secondsToPicture presses a key some times, and returns the median time from then to the new picture on a page. press returns its moment.
func secondsToPicture(page browser, press func() (milliseconds float64)) float64 {
	const warmUp, times = 20, 41
	evaluate[bool](page, watchPictures)
	var seconds []float64
	for range warmUp + times {
		evaluate[int](page, "(window.redrawn.length = 0)")
		pressed := press()
		time.Sleep(200 * time.Millisecond) // as between two keystrokes. Asking sooner would take the page's time
		page.until("window.redrawn.length > 0")
		seconds = append(seconds, (evaluate[float64](page, "window.redrawn[0]")-pressed)/1000)
	}
	return slices.Sorted(slices.Values(seconds[warmUp:]))[times/2]
}

// askWorker types in a worker of its own, as typist.press does in the native server, and gives the median of the seconds.
const askWorker = `(async (text, at) => {
	const worker = new Worker("worker.js");
	worker.postMessage({start: undefined});
	const ask = (route, question, files = []) => new Promise((answer) => {
		worker.onmessage = ({data}) => data.reply && answer(JSON.parse(data.reply.text));
		worker.postMessage({question: {route, text: JSON.stringify(question), files}});
	});
	const withTyped = (typed) => [{name: "book.tex", data: new TextEncoder().encode(text.slice(0, at) + typed + text.slice(at))}];
	await ask("open", {main: "book.tex"}, withTyped(""));
	const times = [];
	for (let i = 0; i < 61; i++) {
		const started = performance.now();
		await ask("edit", {file: "book.tex", position: at}, withTyped(i %% 2 ? "0" : ""));
		await ask("picture", {board: (await ask("state", {})).focus});
		times.push(performance.now() - started);
	}
	worker.terminate();
	return String(times.slice(20).sort((a, b) => a - b)[20] / 1000);
})(%s, %d)`

// BenchmarkPlayground turns a mark at A1 into one at A10 and back, in the middle of a document.
func BenchmarkPlayground(testB *testing.B) {
	b, s := newBench(testB), servePlayground(testB)
	for _, count := range []int{1, 60} {
		text := book(dialect, figuresOf(randomGames(12))[60-count:], asGoban("19"))
		pieces := strings.SplitAfter(text, "[19]")
		pieces[count/2] += "\n\\mark[triangle]{A1}"
		text = strings.Join(pieces, "")

		native := newTypist(b, text)
		native.goTo(`\mark[triangle]{A1`, 0, "0")
		native.medians(20)
		server := native.medians(41).picture
		page := b.browse(native.address)
		page.until(`$("figure.current img[src]")`)
		withPage := secondsToPicture(page, func() float64 {
			pressed := time.Now()
			native.tell("textDocument/didChange", native.nextChange())
			return float64(pressed.UnixMicro()) / 1000
		})
		native.tell("exit", "null")
		page.do(chromedp.Navigate("about:blank"))

		p := s.open(testB, "")
		worker, err := strconv.ParseFloat(p.wait(fmt.Sprintf(askWorker, asJSON(text), strings.Index(text, "[triangle]{A1")+len("[triangle]{A1"))), 64)
		must(b, err)
		p.write("book.tex", text)
		p.drop(`$("#editor")`, "book.tex")
		p.preview.until(`$$(".board").length === ` + strconv.Itoa(count))
		p.goToEndOf(`\documentclass`)
		p.chord(chromedp.ModifierCtrl, 'f')
		p.keys("[triangle]{A1\r" + kb.Escape + kb.ArrowRight)
		p.preview.until(`$("figure.current img[src]")`)
		time.Sleep(2 * time.Second) // for the pictures around it
		evaluate[bool](p.browser, `addEventListener("keydown", () => { window.pressed = performance.timeOrigin + performance.now(); }, true) ?? true`)
		hasTyped := false
		own := secondsToPicture(p.preview, func() float64 {
			p.keys(map[bool]string{false: "0", true: kb.Backspace}[hasTyped])
			hasTyped = !hasTyped
			time.Sleep(100 * time.Millisecond)
			return evaluate[float64](p.browser, "window.pressed")
		})
		p.do(chromedp.Navigate("about:blank"))
		b.report(fmt.Sprint(count, "-ms"), 1000*own)
		b.report(fmt.Sprint(count, "-playground/native"), own/withPage)
		b.report(fmt.Sprint(count, "-worker/server"), worker/server)
		b.report(fmt.Sprint(count, "-worker-ms"), 1000*worker)
	}
}
