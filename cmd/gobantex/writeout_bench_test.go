//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// commentedGame gives each figure of a random game a comment, and two variations with theirs.
func commentedGame(game string) string {
	moves := strings.Split(strings.TrimSuffix(game, ")"), ";")[2:]
	line := ""
	for i, move := range slices.Backward(moves) {
		if i%(movesPerFigure/2) != movesPerFigure/4 {
			line = ";" + move + line
			continue
		}
		later := moves[i+2 : i+8]
		line = "(;" + move + "C[This is too slow, and lets the other side take the largest point.]" + line + ")" +
			"(;" + strings.Join(later, ";") + "C[This way both groups are settled, and the game is close.])"
	}
	return "(;SZ[19]" + line + ")"
}

// BenchmarkWrittenOut compares a book of 200 figures and 400 variations with its written-out twin.
func BenchmarkWrittenOut(testB *testing.B) {
	needTeX(testB)
	b := newBench(testB)
	var body string
	for i, game := range randomGames(40) {
		b.write(fmt.Sprint(i, ".sgf"), commentedGame(game))
		body += fmt.Sprintf("\\sgfcommentary[step = %d]{%d}\n", movesPerFigure, i)
	}
	b.write("generated.src", document(dialect+`\pgfgoset{profile = book}`, body))
	b.run(b.binary, "generated.src", "--emit", "source", "-o", "typed.src")
	typed := b.read("typed.src")
	if strings.Count(typed, "kind = figure") != 200 || strings.Count(typed, "kind = diagram") != 400 {
		testB.Fatal("the book has not the size that this benchmark is for")
	}
	t := b.seconds(9, b.convert("generated"), pass("pdflatex", "generated"), b.convert("typed"), pass("pdflatex", "typed"))
	b.report("whole/generated", (t[2]+t[3])/(t[0]+t[1]))
	b.report("conversion/generated", t[2]/t[0])
	b.report("pdflatex/generated", t[3]/t[1])
}
