package expand_test

import (
	"context"
	"fmt"
	"strings"
	"testing/fstest"

	"gobantex/expand"
	"gobantex/expand/image"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/tikz"
)

// This is the filter: a document in, and the same with TikZ for its boards out.
func ExampleDocument() {
	text := `Black lives. \begin{goban}[5] \stones[b]{A:D2, D1} \moves{B1} \end{goban}`
	result := expand.Document("life.tex", []byte(text), expand.Options{})
	if grammar.HasErrors(result.Diagnostics) {
		return
	}
	pieces, _ := tikz.Write(result.Main, tikz.Options{Plain: true})
	rewritten := strings.Join(pieces, "")
	fmt.Println(strings.Contains(rewritten, `\begin{tikzpicture}`), strings.Contains(rewritten, `\stones`))
	// Output: true false
}

// Mistakes come back as data, with their places. Other files are read through Options.Files.
func ExampleDocumentContext() {
	disk := fstest.MapFS{"ko.tex": {Data: []byte(`\begin{goban}[sclae = 2] \end{goban}`)}}
	options := expand.Options{Files: disk, Follow: true}
	result, err := expand.DocumentContext(context.Background(), "book.tex", []byte(`\input{ko}`), options)
	if err != nil {
		return // the context was cancelled
	}
	for _, d := range result.Diagnostics {
		fmt.Println(d.At.Position(), d.Code)
	}
	// Output: ko.tex:1:15 unknown-goban-key
}

// Each board can be drawn without TeX, or written as source.
func Example_boards() {
	text := `\begin{goban}[5] \stones[b]{A1, A2, A3} \moves{C3} \end{goban}`
	first := expand.Document("a.tex", []byte(text), expand.Options{Pictures: true}).Boards[0]

	picture, _ := image.NewRenderer().Draw(first)
	fmt.Printf("%.4s\n", picture.SVG())
	fmt.Print(source.Board(first))
	// Output:
	// <svg
	// \begin{goban}[5, notes]
	//   \stones[b]{A1:3}
	//   \moves{C3}
	// \end{goban}
}

// A game record needs no document. Its pages are values, which a program can walk.
func ExampleFigures() {
	record := `(;SZ[9];B[ee];W[cc]C[Too low & slow.];B[gg])`
	result := expand.Figures("game.sgf", []byte(record), "step = 2, kind = figure, comments", expand.Options{})
	if grammar.HasErrors(result.Diagnostics) {
		return
	}

	numbering := page.NumberFigures(result.Main)
	for part := range page.Walk(result.Main.Parts) {
		figure, ok := part.(*page.Figure)
		if ok {
			here := numbering.At(figure)
			fmt.Printf("%s [%s]\n", numbering.PlainText(figure.Lines()[0], here), numbering.PlainText(figure.Comments, here))
		}
	}
	// Output:
	// Figure 1 (1–2) [2: Too low & slow.]
	// Figure 2 (3) []
}
