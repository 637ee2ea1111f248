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
		b.report(fmt.Sprint(count, "-playground/server-alone"), own/server)
	}
}
