//go:build linux

package main

import (
	"path/filepath"
	"slices"
	"testing"
)

// released is the commit of the last release.
const released = "c4b3dec"

// withRelease returns the same bench with a build of the last release.
func (b bench) withRelease() bench {
	project{b.b, root}.run("git", "archive", "--prefix=release/", "-o", b.path("release.tar"), released)
	b.run("tar", "-xf", "release.tar")
	b.run("go", "build", "-C", "release", "-o", b.path("bin/release"), "./cmd/gobantex")
	b.binary = b.path("bin/release")
	return b
}

// BenchmarkAgainstRelease reports the time of each workload over that with the last release.
func BenchmarkAgainstRelease(testB *testing.B) {
	needTeX(testB)
	now := newBench(testB)
	then := now.withRelease()
	records := shared(testB, "sgf/games/*/*.sgf")
	folders := slices.Repeat([]string{filepath.Dir(filepath.Dir(records[0]))}, 10)
	now.write("book.src", book(dialect, figuresOf(randomGames(40)), asGoban("19")))
	now.write("one.src", document(dialect, `\begin{goban}\stones[b]{A1:E6; C6 |- E3}\end{goban}`))
	now.write("prose.src", prose(50))
	now.write("records.src", gamesBook(records))
	for _, w := range []struct {
		name      string
		rounds    int
		arguments []string
	}{
		{"book-go", 101, []string{"book.src"}},
		{"filter-start", 301, []string{"one.src"}},
		{"filter-prose", 41, []string{"prose.src"}},
		{"records", 31, []string{"records.src"}},
		{"find", 31, append([]string{"find", "not previous2 (. atari) sort next2 5 100 (atari+)"}, folders...)},
	} {
		t := now.seconds(w.rounds, job{append(step{now.binary}, w.arguments...)}, job{append(step{then.binary}, w.arguments...)})
		now.report(w.name, t[0]/t[1])
	}
	now.report("typing", typingRatio(now, then))
	now.run(now.binary, "book.src", "-o", "now.tex")
	now.run(then.binary, "book.src", "-o", "then.tex")
	t := now.seconds(31, pass("pdflatex", "now"), pass("pdflatex", "then"))
	now.report("book-pdflatex", t[0]/t[1])
}

// typingRatio compares the median times from a keystroke to its picture. The two servers take turns.
func typingRatio(now, then bench) float64 {
	const figures, presses = 200, 201
	var seconds [2][]float64
	text := book(dialect, figuresOf(randomGames(figures/figuresPerGame)), asGoban("19"))
	typists := [2]*typist{newTypist(now, text), newTypist(then, text)}
	for _, t := range typists {
		t.goTo("[19]", 0, `\mark{A1}`)
	}
	for range presses {
		for i, t := range typists {
			untilPicture := t.press().picture
			seconds[i] = append(seconds[i], untilPicture)
		}
	}
	slices.Sort(seconds[0])
	slices.Sort(seconds[1])
	return seconds[0][presses/2] / seconds[1][presses/2]
}
