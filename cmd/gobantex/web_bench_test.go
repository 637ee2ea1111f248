//go:build linux

package main

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// BenchmarkWeb measures the web edition: its sizes, and our own part of its time.
func BenchmarkWeb(testB *testing.B) {
	needTeX(testB)
	b := newBench(testB)
	b.run(b.binary, "new", "-o", "commentary.tex", shared(b, "sgf/commented/cho-chikun*")[0])
	b.run(b.binary, "export", "--emit", "html", "-o", "commentary", "commentary.tex")
	page := b.read("commentary/index.html")
	b.report("script-KB", float64(len(b.read("commentary/gobantex.js")))/1000)
	b.report("commentary-boards", float64(strings.Count(page, `class="board"`)))
	b.report("commentary-KB", float64(len(page+b.read("commentary/gobantex.js")+b.read("commentary/gobantex.css")))/1000)

	b.write("book.src", book(dialect, figuresOf(randomGames(40)), asGoban("19")))
	b.seconds(1, b.convert("book"))
	export := func(form string) job { return job{{b.binary, "export", "--emit", form, "-o", form, "book.src"}} }
	t := b.seconds(9, pass("pdflatex", "book"), export("html"))
	b.report("with-pandoc/pass", t[1]/t[0])

	// From its second run on, this pandoc only repeats what the real one has said.
	b.write("replay/pandoc", "#!/bin/sh\nsaid="+b.path("said")+"\n"+
		`[ -e $said ] || { `+need(b, "pandoc")+` "$@" >$said; cp log.json $said.json; }`+"\ncp $said.json log.json; cat $said\n")
	must(b, os.Chmod(b.path("replay/pandoc"), 0o777))
	testB.Setenv("PATH", b.path("replay")+":"+os.Getenv("PATH"))
	b.seconds(1, export("html"))
	t = b.seconds(9, pass("pdflatex", "book"), export("html"), export("epub"))
	b.report("html/pass", t[1]/t[0])
	b.report("epub/pass", t[2]/t[0])
}

// scrolling goes down a page at 2,400 pixels a second, and gives the milliseconds of each frame.
const scrolling = `new Promise((resolve) => {
	const times = [];
	let last;
	const frame = (now) => {
		if (last) times.push(now - last);
		last = now;
		scrollBy(0, 40);
		times.length < 600 ? requestAnimationFrame(frame) : resolve(times.join(" "));
	};
	requestAnimationFrame(frame);
})`

// BenchmarkScrolling compares the frames of a page of 500 problems with those of one of plain text, on a phone's screen and a desktop's.
func BenchmarkScrolling(testB *testing.B) {
	b := newBench(testB)
	need(b, "pandoc")
	b.write("p.sgf", problemRecords(cornerProblems(500)))
	b.write("problems.tex", document(dialect, `\sgfproblems{p.sgf}\sgfanswers`))
	b.write("text.tex", document(dialect, strings.Repeat("The shape in the corner is settled, and Black turns to the side.\n\n", 2000)))
	for _, name := range []string{"problems", "text"} {
		b.run(b.binary, "export", "--emit", "html", "-o", "site/"+name, name+".tex")
	}
	address := b.serve("site").address
	tab := b.browse(address)
	frames := func(name string) []float64 {
		tab.do(chromedp.Navigate(address + name + "/"))
		var times []float64
		for field := range strings.FieldsSeq(tab.wait(scrolling)) {
			took, err := strconv.ParseFloat(field, 64)
			must(b, err)
			times = append(times, took)
		}
		slices.Sort(times)
		return times
	}
	for screen, width := range map[string]int64{"phone": 375, "desktop": 1280} {
		tab.do(chromedp.EmulateViewport(width, 800))
		text, problems := frames("text"), frames("problems")
		b.report(screen+"-median/text", problems[len(problems)/2]/text[len(text)/2])
		b.report(screen+"-99th/text", problems[len(problems)*99/100]/text[len(text)*99/100])
	}
}
