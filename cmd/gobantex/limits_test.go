//go:build linux

package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"strings"
	"testing"
)

// claimsToBeHuge returns a PNG file of one pixel whose header promises 30,000 each way.
func claimsToBeHuge(t *testing.T) string {
	var file bytes.Buffer
	must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))))
	header := file.Bytes()[12:33] // the chunk's name, its fields and its checksum
	binary.BigEndian.PutUint32(header[4:], 30_000)
	binary.BigEndian.PutUint32(header[8:], 30_000)
	binary.BigEndian.PutUint32(header[17:], crc32.ChecksumIEEE(header[:17]))
	return file.String()
}

// Each case has a file "in", and perhaps a document that reads it.
func TestEachKindOfInputHasALimit(t *testing.T) {
	need(t, "sh") // before the large inputs are made
	const (
		boardFile = "% gobantex board, version 1\n"
		search    = "find --pattern in game.sgf"
		filter    = "a.tex -o out.tex"
	)
	bomb := ";B[]KT[][][" + packed(t, strings.Repeat(" ", 3<<20)) + "]"
	longGame := "(" + strings.Repeat(";B[];W[]", 50_000) + ")"
	for name, c := range map[string]struct{ in, document, arguments, want string }{
		"GIB":            {in: "\\HS\n\\HE\n\\GS\nINI 0 1 0 &4\n" + strings.Repeat("SKI 0 3\n", 2_000_000), arguments: "list in", want: "200000 nodes"},
		"NGF":            {in: "A\n13\nb 4D\na 9D\n\n0\n0\n6\n20210409\n5\nWhite wins\n2\n" + strings.Repeat("PMACWAAAA\n", 2_000_000), arguments: "list in", want: "200000 nodes"},
		"UGF":            {in: "[Header]\nSize=9\n[Data]\n" + strings.Repeat("YA,B1,2,0\n", 2_000_000), arguments: "list in", want: "200000 nodes"},
		"paths":          {in: strings.Repeat("(;B[](;W[])", 40_000) + strings.Repeat(")", 40_000), arguments: "list --variations in", want: "16 MB"},
		"a wide shape":   {in: "$$\n$$" + strings.Repeat(" X", 100_000) + "\n", arguments: search, want: "in:"},
		"a tall shape":   {in: "$$\n" + strings.Repeat("$$ X X\n", 100_000), arguments: search, want: "in:"},
		"a long shape":   {in: longGame, arguments: search, want: "in:"},
		"a large shape":  {in: strings.Repeat("$$\n", 1_000_000), arguments: search, want: "1 MB"},
		"a looped shape": {in: `\begin{goban}\def\a{\stone[b]{A1}\a}\a\end{goban}`, arguments: search, want: "[limit]"},
		"analysis":       {in: "(" + strings.Repeat(bomb, 20_000) + ")", document: `\sgfgraph{in}`, arguments: filter, want: "[limit]"},
		"an animation":   {in: longGame, document: `\usepackage{animate}\sgfanimation{in}`, arguments: filter, want: "[limit]"},
		"slides":         {in: longGame, document: `\documentclass{beamer}\begin{goban}\sgf[overlay]{in}\end{goban}`, arguments: filter, want: "[limit]"},
		"a graph":        {in: longGame, document: `\foreach \i in {1,...,9999}{\sgfgraph{in}}`, arguments: filter, want: "[limit]"},
		"a picture": {
			in: claimsToBeHuge(t), document: `\begin{goban}\stone[b, image = {file = in.png}]{A1}\end{goban}`,
			arguments: "render --strict --format png a.tex", want: "million pixels",
		},
		"a board file": {
			in: boardFile + `\begin{goban}[name = x]\pgfgoimport{in}\end{goban}\pgfgoimport{in}`, document: `\pgfgoimport{in}`,
			arguments: filter, want: "error",
		},
		"versions": {
			document:  `\newif\ifa\newif\ifb\newif\ifc\foreach \i in {1,...,9999}{\begin{goban}[99]\ifa\fi\ifb\fi\ifc\stones{*}\fi\end{goban}}`,
			arguments: filter, want: "[limit]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			for _, ending := range []string{"", ".png", ".pgfgo"} {
				p.write("in"+ending, c.in)
			}
			p.write("a.tex", c.document)
			p.write("game.sgf", "(;B[aa])")
			output, status := p.capped(c.arguments)
			isRefusal := status == 1 || status == 2 && !strings.Contains(output, "goroutine")
			if !isRefusal || !strings.Contains(output, c.want) || exists(p.path("out.tex")) {
				t.Errorf("status %d:\n%s", status, output[max(0, len(output)-600):])
			}
		})
	}
}
