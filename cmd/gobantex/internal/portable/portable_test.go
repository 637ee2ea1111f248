package portable

import (
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/expand"
	"gobantex/grammar/tex"
	"gobantex/tikz"
)

// exported returns the plain LaTeX of a document.
func exported(text string) string {
	document := expand.Document("a.tex", []byte(text), expand.Options{Pictures: true})
	file, converter := Convert(document, pictures.NewSet(pictures.SVG, 0))
	pieces, _ := tikz.Write(file, tikz.Options{})
	return string(converter.Resolve([]byte(strings.Join(pieces, ""))))
}

func TestNotesAreInThePictureOrInTheText(t *testing.T) {
	const ko = `\begin{goban}\moves{A2, A1, B1, C3, A1}\end{goban}`
	for source, inText := range map[string]bool{ko: false, ko + `\pgfgomovenotes`: true} {
		text := exported(source)
		hangsBelow := strings.Contains(text, `\raisebox{-`)
		if strings.Contains(text, "5~at~2") != inText || hangsBelow == inText {
			t.Errorf("%s becomes %s", source, text)
		}
	}
}

func TestFiguresAreNumberedAsTeXWould(t *testing.T) {
	const record = `\begin{pgfgosgf}{g}(;SZ[3]PB[A](;B[aa]C[Right.])(;B[bb]C[Side.])(;B[cc]C[More.]))\end{pgfgosgf}`
	const diagram = `\begin{goban}[2, kind = diagram, ref = d]\end{goban}`
	for body, want := range map[string]string{
		diagram + `\sgfcommentary[lead = none]{g}`: "Dia. 1 Black: A Figure 1 (1) Right. See Dias. 2 and 3. " +
			"Dia. 2 instead of Black 1 Side. Dia. 3 instead of Black 1 More.",
		`\ref{d} \Cref{d} ` + diagram + `\listofdiagrams`: "1 Dia. 1 Dia. 1",
		`\sgfproblems{g}\sgfproblems{g}\sgfanswers[solutions = {wrong = 0}]`: "Problem 1 Black to play " +
			"Problem 2 Black to play Problem 1 Correct answer Problem 2 Correct answer",
		`\sgfdiagrams[kind = figure, variation = 2, comments = {true, number = \thegofigure.}]{g}`: "Figure 1 (1) 1.Side.",
	} {
		text := exported(record + body)
		got := tex.Plain(strings.ReplaceAll(text, `\addvspace`, `\vspace`))
		if got != want {
			t.Errorf("%s prints\n%s, want\n%s", body, got, want)
		}
		if strings.Contains(text, `\goban`) || strings.Contains(text, `\pageref`) {
			t.Errorf("%s becomes %s", body, text)
		}
	}
}

func TestOtherReferencesStay(t *testing.T) {
	const body = `\ref{section} \pageref{d} \href{d}{x}`
	text := exported(`\begin{goban}[2, kind = diagram, ref = d]\end{goban}` + body)
	if !strings.Contains(text, body) {
		t.Errorf("got %s", text)
	}
}

func TestADescriptionIsInTheDocumentsEncoding(t *testing.T) {
	const preamble = `\usepackage[latin1]{inputenc}\pgfgodefinelanguage{xx}{white = Wei\ss}\pgfgoset{lang = xx}`
	text := exported(preamble + `\begin{goban}\moves{A1, B2}\end{goban}`)
	if !strings.Contains(text, "Wei\xdf 2: B2") {
		t.Errorf("got %q", text)
	}
}
