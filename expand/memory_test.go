package expand_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/txtar"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/index"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file holds the quick way of an editor to the plain run, which is its one meaning.

// A session is a book that is being edited. Its first file is the main one.
type session struct {
	testing.TB
	files  archive
	memory *expand.Memory
}

func newSession(t testing.TB, main string, others archive) *session {
	return &session{t, append(archive{{Name: "main.tex", Data: []byte(main)}}, others...), &expand.Memory{}}
}

func (s *session) expand(memory *expand.Memory, focus expand.Focus) *expand.Result {
	options := expand.Options{Files: s.files, Follow: true, Proofread: true, Pictures: true, Index: true, Memory: memory, Focus: focus}
	return expand.Document("main.tex", s.files[0].Data, options)
}

func (s *session) write(file int, text string) {
	s.files = slices.Clone(s.files)
	s.files[file].Data = []byte(text)
}

// An outcome is all of a result that an editor shows.
type outcome struct {
	Diagnostics []grammar.Diagnostic
	Boards      []*board.Board
	Pages       []string
	Names       map[string]bool
	Inputs      []string
}

func outcomeOf(r *expand.Result) outcome {
	numbering := page.NumberFigures(r.Main)
	o := outcome{r.Diagnostics, r.Boards, numbering.PlainLines(r.Main.Parts, page.Counts{}), map[string]bool{}, r.Inputs}
	for _, name := range r.Index.Names {
		o.Names[fmt.Sprint(name.Kind, name.Name, name.Defines, placeOf(name.At.Place()), placeOf(r.Place(name.Target)))] = true
	}
	for part := range page.Walk(r.Main.Parts) {
		if f, isFigure := part.(*page.Figure); isFigure {
			o.Pages = append(o.Pages, fmt.Sprint(slices.Index(r.Boards, f.Board), f.Labels, numbering.At(f)))
		}
	}
	return o
}

// placeOf tells where a span stands, through all its macro calls. A text of another length is another version of the file.
func placeOf(s grammar.Span) string {
	if s.Source == nil {
		return ""
	}
	place := fmt.Sprint(s.Source.Name, "/", len(s.Source.Text), ":", s.Start, "-", s.End)
	if s.Use != nil {
		place += " in " + s.Use.Name + " at " + placeOf(s.Use.At)
	}
	return place
}

// check expands the book in both ways, and returns the result of the quick one.
func (s *session) check(what string) *expand.Result {
	s.Helper()
	quick := s.expand(s.memory, expand.Focus{})
	s.memory = quick.Memory
	asShown := cmp.Options{
		cmp.Transformer("place", func(s grammar.Span) string { return placeOf(quick.Place(s)) }),
		cmp.Transformer("origin", func(o board.Origin) string { return placeOf(quick.Place(o.Span())) }),
		cmpopts.IgnoreFields(board.Stone{}, "Style", "Label"),
		cmpopts.IgnoreFields(board.Board{}, "Versions", "ImageFiles", "Legend", "Slides"),
		cmpopts.IgnoreFields(board.Code{}, "Content"),
		cmpopts.IgnoreTypes([]check.Fact{}), // they are for TeX
		cmpopts.EquateEmpty(),
	}
	want, got := outcomeOf(s.expand(nil, expand.Focus{})), outcomeOf(quick)
	diff := cmp.Diff(want.Diagnostics, got.Diagnostics, cmp.Transformer("place", placeOf)) + cmp.Diff(want, got, asShown)
	for i := 0; diff == "" && i < len(want.Boards); i++ {
		diff = cmp.Diff(looksOf(want.Boards[i]), looksOf(got.Boards[i]))
	}
	if diff != "" {
		s.Fatalf("%s: -plain +quick:\n%s\nin\n%s", what, diff, s.files[0].Data)
	}
	return quick
}

// looksOf tells the style of each stone and the legend, which would take cmp long.
func looksOf(b *board.Board) []string {
	looks := []string{fmt.Sprint(b.PrintsLegend(), len(b.Slides), b.Versions != nil, new(page.Numbering).PlainText(page.OfLegend(b.Legend), nil))}
	for _, stone := range b.TopStones() {
		looks = append(looks, fmt.Sprint(*stone.Style, stone.Label))
	}
	return looks
}

// snippets are what an author might type anywhere.
var snippets = []string{
	"x", " ", "\n", "\n\n", "%", "{", "}", "[", "]", ",", "1", "B2, ", `\`, `\mark{A1}`, `\stones[w]{C3, B 2}`, `\moves{D4, D4, pass}`,
	`\begin{goban}[5]\moves{A1, B1}\end{goban}`, `\begin{goban}[name = a, kind = figure]\moves{C3, C4, D3}\end{goban}`, `\end{goban}`, `\begin{goban}`,
	`\pgfgoset{goban = {7, captures}}`, `\pgfgoset{profile = book}`, `\def\corner{C1}`, `\section{More}`, `\small`, `\selectlanguage{french}`,
	`\pgfgomovenotes`, `\pgfgomove{2}`, `\pgfgoprisoners{b}`, `\sgfanswers`, `\hintstrue`, `\ifdefined\teacher`, `\fi`, `\stepcounter{gofigure}`,
	`\pgfgodefineprofile{own}{goban = {scale = 2}}`, `\AtBeginEnvironment{goban}{\def\corner{D1}}`, `\makeatletter`,
}

// mutated returns a text after one edit.
func mutated(random *rand.Rand, text string) string {
	at := random.IntN(len(text) + 1)
	lines := strings.SplitAfter(text, "\n")
	line, other := random.IntN(len(lines)), random.IntN(len(lines))
	snippet := snippets[random.IntN(len(snippets))]
	switch random.IntN(8) {
	case 0:
		return text[:at] + snippet + text[at:]
	case 1:
		return text[:at] + text[min(len(text), at+1+random.IntN(3)):]
	case 2:
		lines = slices.Insert(lines, line, snippet+"\n")
	case 3:
		lines = slices.Delete(lines, line, line+1)
	case 4:
		lines = slices.Insert(lines, line, lines[other])
	case 5:
		lines[line], lines[other] = lines[other], lines[line]
	default: // another point or number
		if digit := strings.IndexAny(text[at:], "12345"); digit >= 0 {
			return text[:at+digit] + fmt.Sprint(1+random.IntN(5)) + text[at+digit+1:]
		}
	}
	return strings.Join(lines, "")
}

// editAtRandom makes some edits in the first files, and mostly takes back those that bring errors.
func (s *session) editAtRandom(seed, files, edits int) {
	random := rand.New(rand.NewPCG(uint64(seed), 26))
	hadErrors := grammar.HasErrors(s.check("at first").Diagnostics)
	for edit := range edits {
		file := random.IntN(files) * random.IntN(2)
		before := string(s.files[file].Data)
		s.write(file, mutated(random, before))
		what := fmt.Sprint("seed ", seed, ", edit ", edit, " of ", s.files[file].Name)
		hasErrors := grammar.HasErrors(s.check(what).Diagnostics)
		if hasErrors && !hadErrors || random.IntN(6) == 0 {
			s.write(file, before)
			s.check(what + ", undone")
		}
	}
}

const editedBook = `\documentclass{book}
\usepackage{pgf-go}
\input{setup}
\begin{document}
\section{One}
\begin{goban}[5, name = a, kind = figure, ref = first, caption = {After \pgfgomove{1}}]
\stones[b]{\corner, B 2}
\moves{C3, C4, D4, C3}
\end{goban}
\pgfgomovenotes
\begin{goban}[resume = {a, to = 2}, kind = diagram, partial = A1:C3]\moves{E5}\end{goban}
\begin{goban}[resume = {to = 3}, kind = figure, profile = own]\moves{A5, B5}\end{goban}
\begin{diagram}{A note}
\stones[w]{A2, B1}\stones[b]{A1}
\ifhints\marks[triangle]{A2}\fi
\end{diagram}
\problem{B2, B 3}{C2}
\problem{D2}{C4}
\foreach \i in {1, 2, 3}{\begin{goban}[5]\stone[b]{A\i}\foreach \k in {2, 3}{\mark{B\k}}\end{goban}}
{\pgfgoset{goban = {7, captures}}
\begin{goban}\stone[w]{A1}\moves{A2, C3, B1}\end{goban}
\pgfgoprisoners{b}
}
\input{chapter}
\begin{pgfgosgf}{h}
(;SZ[5]PB[One]PB[Two];B[aa];W[bb]C[Low.]
(;B[cc];W[aa])(;B[dd]C[Or 3.]))
\end{pgfgosgf}
\begin{goban}[sgf size = h]\sgf[to = 2]{h}\mark{E1}\end{goban}
\sgfcommentary[ref = h]{h}
\sgfdiagrams[step = 2, name = d, kind = figure]{game.sgf}
\pgfgomovenotes
\begin{goban}[resume = {to = 3}, kind = diagram]\moves{E1}\end{goban}
\sgfproblems{game.sgf}
\sgfproblem{game.sgf}
See \pgfgoref{first} and \pgfgoview{a}{A1:C3}.
\sgfanswers
\end{document}
`

const editedFiles = `-- setup.tex --
\newif\ifhints
\def\corner{A1}
\pgfgodefineprofile{own}{goban = {scale = 3}}
\newenvironment{diagram}[1]{\begin{center}\begin{goban}[5, caption = {#1}]}{\end{goban}\end{center}}
\newcommand\problem[2]{\begin{goban}[5, kind = problem]\stones[w]{#1}\pgfgoanswer{\moves{#2, \corner}}{At \pgfgomove{1}.}\end{goban}}
-- chapter.tex --
\begin{pgfgocommentary}
\begin{goban}[5, kind = figure]\moves{A1, B2, C3}\end{goban}
\begin{pgfgopassage}
\begin{goban}[resume = {to = 1}, kind = diagram]\moves{D4, E5}\end{goban}
\pgfgoname then \pgfgomove{3}.
\end{pgfgopassage}
Back to \pgfgomove{3}.
\end{pgfgocommentary}
\begin{pgfgolayout}[answers = overleaf, per page = 2]
\begin{goban}[5]\stones[b]{B1}\pgfgoanswer{\moves{A1, A1}}{Yes}\pgfgofailure{\moves{C1}}{}\end{goban}
\end{pgfgolayout}
-- game.sgf --
(;SZ[5]AB[ee]
;B[aa]
;W[ba]
;B[cc]C[Correct 1]
;W[ab]
;B[bb]
;W[aa])
`

func newBook(t testing.TB) *session {
	return newSession(t, editedBook, txtar.Parse([]byte(editedFiles)).Files)
}

func TestAfterAnyEditsTheQuickWayGivesWhatAFreshRunDoes(t *testing.T) {
	t.Parallel()
	seeds := 12
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		s := newBook(t)
		s.editAtRandom(seed, len(s.files), 30)
	}
	for i, c := range readCases(t) {
		if !testing.Short() || i%40 == 0 {
			newSession(t, c.source, c.files).editAtRandom(i, 1, 4)
		}
	}
}

// isTakenOver reports whether a board of one result has the very stones of another's.
func isTakenOver(b, earlier *board.Board) bool {
	return len(b.Items) > 0 && len(earlier.Items) > 0 && b.Items[0] == earlier.Items[0]
}

func TestOnlyTheBoardsThatAnEditBearsOnAreMadeAgain(t *testing.T) {
	for _, c := range []struct {
		file          int
		old, new, are string
	}{
		{0, `\section{One}`, "\\section{The first}\nWords.", ""},
		{0, `\moves{E5}`, `\moves{E4}`, `main.tex:11`},
		{0, `C3, C4, D4`, `C3, C4, D5`, `main.tex:6 main.tex:11 main.tex:12`},
		{0, `\problem{D2}`, `\problem{D3}`, `main.tex:18 main.tex:18`},
		{0, `7, captures`, `9, captures`, `main.tex:21`},
		{0, `;W[bb]C[Low.]`, `;W[bc]C[Low.]`, `main.tex:29 main.tex:30 main.tex:30`},
		{1, `\newif\ifhints`, `\newif\ifhints\hintstrue\def\unused{x}`, `main.tex:13`},
		{2, `\moves{C1}`, `\moves{C2}`, `chapter.tex:10 chapter.tex:10 chapter.tex:10`},
	} {
		s := newBook(t)
		before := s.check("at first")
		if grammar.HasErrors(before.Diagnostics) {
			t.Fatal(before.Diagnostics)
		}
		s.write(c.file, strings.Replace(string(s.files[c.file].Data), c.old, c.new, 1))
		var made []string
		after := s.check(c.new)
		for i, b := range after.Boards {
			if at := after.Place(b.Extent()).Position(); !isTakenOver(b, before.Boards[i]) {
				made = append(made, fmt.Sprint(at.File, ":", at.Line))
			}
		}
		if got := strings.Join(made, " "); got != c.are {
			t.Errorf("after %s these are made again: %s", c.new, got)
		}
	}
}

func TestTheIndexHasAllCommandsAtTheFocus(t *testing.T) {
	s := newBook(t)
	s.check("at first")
	hasMovesAt := func(r *expand.Result, offset int) bool {
		return slices.ContainsFunc(r.Index.Commands, func(c *index.Command) bool { return c.At.Start == offset && c.Name == "moves" })
	}
	offset := strings.Index(string(s.files[0].Data), `\moves{A5, B5}`)
	if plain := s.expand(s.memory, expand.Focus{}); plain.HasWholeIndex() || hasMovesAt(plain, offset) {
		t.Error("a board that nobody has asked for is read again")
	}
	if !hasMovesAt(s.expand(s.memory, expand.Focus{Path: "main.tex", Offset: offset}), offset) {
		t.Error("the board at the focus lacks its commands")
	}
}

func TestPlacesHoldThroughEditsOfManyBoards(t *testing.T) {
	const boards = 30 // more than there are generations
	s := newSession(t, strings.Repeat("\\begin{goban}[5]\\stones[b]{A1, B 2}\\end{goban}\n", boards), nil)
	s.check("at first")
	for i := range boards {
		s.write(0, strings.Replace(string(s.files[0].Data), "{A1, B", "{A1, C3:"+fmt.Sprint(3+i%3)+", B", 1))
		s.check(fmt.Sprint("board ", i))
	}
}
