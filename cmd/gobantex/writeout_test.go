package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/grammar"
)

// This file holds --emit source to its promise: the same pages, without the record.

// randomFight returns a game on a small board, with captures, passes, setups, all kinds of markup and nested variations.
func randomFight(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 24))
	size := []int{5, 7, 9}[seed%3]
	point := func() string { return fmt.Sprintf("%c%c", 'a'+random.IntN(size), 'a'+random.IntN(size)) }
	extras := func() string {
		text := ""
		if random.IntN(3) == 0 {
			text += "C[" + []string{
				"Fine.", "too slow,", "50% of $x_1$ & #2 {sic} \\\\emph.\n\nMore [so\\].\nAnd \"this\" -- 'that'.", "**A heading**\nIts text.",
				"★ Zoë ą, Привет мир", "Black plays A1, and White B2.", "# Opening\n* *one* 50%\n* two\n\nAt http://a.org/x%20y#z_1",
				"See https://example.org/" + strings.Repeat("long_", 30) + " and " + strings.Repeat("x%", 70),
			}[random.IntN(8)] + "]"
		}
		for _, markup := range []string{"LB[%s:a]", "TR[%s]", "MA[%s]", "AR[%s:aa]", "TB[%s]", "LB[%s:★,1]", "N[At %s]"} {
			if random.IntN(14) == 0 && !strings.Contains(text, markup[:2]+"[") {
				text += fmt.Sprintf(markup, point())
			}
		}
		return text
	}
	var line func(move, length, depth int) string
	line = func(move, length, depth int) string {
		if length == 0 {
			return ""
		}
		at := point()
		if random.IntN(20) == 0 {
			at = ""
		}
		text := fmt.Sprintf(";%c[%s]%s", "BW"[(move+random.IntN(30)/29)%2], at, extras())
		if random.IntN(30) == 0 {
			text += ";" + []string{"AE", "AB", "AW"}[random.IntN(3)] + "[" + point() + "]" + extras()
		}
		text += line(move+1, length-1, depth)
		if depth < 2 && random.IntN(6) == 0 {
			return "(" + text + ")(" + line(move, 1+random.IntN(7), depth+1) + ")"
		}
		return text
	}
	return fmt.Sprintf("(;SZ[%d]PB[Ann]PW[Bo, Jr.]RE[W+2.5]AB[%s]%s%s)", size, point(), extras(), line(int(seed%2), 5+random.IntN(40), 0))
}

// randomProblemTrees returns a collection, in which lines end with a verdict or without.
func randomProblemTrees(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 25))
	var text string
	for range 1 + random.IntN(5) {
		size, shift := []int{9, 13, 19}[random.IntN(3)], random.IntN(2)
		point := func() string {
			return fmt.Sprintf("[%c%c]", 'a'+random.IntN(5)+shift*(size-5), 'a'+random.IntN(4))
		}
		var tree func(move, depth int) string
		tree = func(move, depth int) string {
			node := fmt.Sprintf(";%c%s", "BW"[move%2], point())
			if depth == 0 || random.IntN(4) == 0 {
				return node + []string{"", "C[Correct.]", "C[Wrong. White lives.]", "C[Correct. " + strings.Repeat("It is ko. ", 40) + "]", "TR" + point()}[random.IntN(5)]
			}
			if random.IntN(9) == 0 {
				node += ";AE" + point()
			}
			return node + "(" + tree(move+1, depth-1) + ")(" + tree(move+1, depth/2) + ")"
		}
		first := random.IntN(2)
		comment := []string{"", "C[Black to play and kill.]", "C[Find the\n\nvital point.]LB" + strings.TrimSuffix(point(), "]") + ":x]"}[random.IntN(3)]
		answers := "(" + tree(first, 3) + ")(" + tree(first, 2) + ")"
		// The classical collections have no answers at all, and others lack a few.
		if seed%10 == 3 || random.IntN(8) == 0 {
			answers = ""
		}
		text += fmt.Sprintf("(;SZ[%d]AB%s%sAW%s%s%s%s)", size, point(), point(), point(), point(), comment, answers)
	}
	return text
}

var gameCommands = []string{
	`\sgfcommentary{r}`,
	`\pgfgoset{profile = book, notes = {stones, group}}\sgfcommentary[step = 7, variations = all, lead = words]{r}`,
	`\sgfcommentary[from = 4, to = -2, step = 9, restart, goban = {rotate = 90, swap colors, width = 5cm}, passage = {side = outer, float}]{r}`,
	`\pgfgoset{lang = de}\sgfcommentary[first number = 95, numbers = mod 100, breaks = {3, 8}, ref = g, name = n, notes = false]{r} \pgfgoref{g}`,
	`\sgfcommentary[numbers = false, black name = Ann, lead = words, partial = auto]{r}\sgfcommentary[goban = {captures = fade}]{r}`,
	`\sgftree{r}\sgfkifu[comments = {root}]{r}`,
	`\sgftree[count = fork, columns = 2, headings = 1, depth = 2, lead = words, goban = {mirror = vertical, swap colors}]{r}\sgfkifu[per page = 4, to = 9]{r}`,
	`\sgfcommentary[count = record, variations = all, partial = top, diagrams = {scale = 0.5}]{r}`,
	`\sgfheader{r}\sgfdiagrams[step = 6, variations = {all, depth = 3}, comments = {true, root}]{r}`,
	`\sgfdiagrams[kind = figure, step = 8, variations, last mark, layout = {columns = 2, fit}, comments = {true, position = right}]{r}`,
	`\pgfgoset{goban = {mirror = vertical}}\begin{pgfgolayout}[columns = 3]` +
		`\sgfdiagrams[kind = diagram, step = 9, variations, goban = {captures = remove}]{r}\end{pgfgolayout}`,
	`\pgfgosetplayer{b}{move = {fill = {color = blue}}}\sgfcommentary[step = 5, goban = {use i}]{r}\sgfcommentary[to = 3]{r}`,
	`\sgfanimation[to = 9, comments, fps = 2]{r} \sgfanimation[from = 2, to = 4, numbers, animate = loop]{r}`,
	`\begin{goban}[sgf size = r, caption = {\sgfinfo{r}{PW}}]\sgf[from = 3, to = 5]{r}\end{goban} \sgfcomment{r}{2} \pgfgoprisoners{b}`,
	`\newcommand\upto[1]{\begin{goban}[sgf size = r, rotate = 90]\sgf[to = #1, numbers = false]{r}\end{goban}}\upto{3} \foreach \n in {1, 2} {\upto{\n}}`,
}

var problemCommands = []string{
	`\sgfproblems{r}\sgfanswers`,
	`\sgfproblems[corner = bottom left, player = black, stars = 2, window = same, large = alone]{r}\sgfanswers[solutions = all, caption = {font = \tiny}]`,
	`\pgfgoset{profile = book}\sgfproblems[answers = overleaf, per page = 4, goban = {stone size = 4mm}]{r}`,
	`\sgfproblems[partial = false, page references = false, per page = false, comments = false]{r} \sgfproblems[pick = 1]{r}\sgfanswers[solutions = {wrong = 0}]`,
	`\sgfproblem[statement = alone, verdict, layout = {columns = 2}]{r}`,
	`\begin{pgfgolayout}[per page = 4]\sgfproblems{r}\end{pgfgolayout}\sgfanswers`,
	`\begin{pgfgolayout}[per page = 4]\begin{goban}\pgfgoanswer{\moves{A1}}{Yes.}\end{goban}\sgfproblems{r}\end{pgfgolayout}\sgfanswers`,
}

// checkWrittenOut compares a document that reads the records in a folder with its written-out twin, which gets no files.
func checkWrittenOut(t *testing.T, folder, body string) {
	t.Helper()
	text := document(`\documentclass{article}`+dialect, body)
	written, original := expand.WriteOut("a.tex", []byte(text), expand.Options{Files: safefile.Disk{}, Folders: []string{folder}})
	if grammar.HasErrors(original.Diagnostics) {
		checkRefusal(t, written, original.Diagnostics)
		return
	}
	twin := expand.Document("a.tex", []byte(written), expand.Options{})
	for _, d := range slices.Concat(original.Diagnostics, twin.Diagnostics) {
		if d.Code == grammar.NotWrittenOut || d.Severity == grammar.Error || d.Code == grammar.NoStone {
			t.Fatalf("%s\n%s", body, d.Format(false))
		}
	}
	diff := cmp.Diff(pageValuesOf(original.Main), pageValuesOf(twin.Main))
	if diff != "" {
		t.Fatalf("%s: -generated +written out:\n%.1500s", body, diff)
	}
	for line := range strings.Lines(written) {
		hasTypedBoard := strings.Contains(body, `\begin{goban}`) && strings.Contains(line, `{goban}`)
		isAuthors := hasTypedBoard || strings.Contains(line, `\pgfgoset`)
		if utf8.RuneCountInString(line) > 101 && !isAuthors {
			t.Errorf("%s: this line is too long:\n%s", body, line)
		}
		if strings.Contains(line, `\goban`) || strings.Contains(line, `\gbx`) {
			t.Errorf("%s: this line has a private macro:\n%s", body, line)
		}
	}
}

// checkRefusal allows only the errors that a record itself may have.
func checkRefusal(t *testing.T, written string, diagnostics []grammar.Diagnostic) {
	t.Helper()
	for _, d := range diagnostics {
		if d.Severity == grammar.Error && !strings.HasPrefix(string(d.Code), "sgf-") {
			t.Error(d.Format(false))
		}
	}
	if written != "" {
		t.Error("a document with an error is written out")
	}
}

func TestRandomRecordsAreWrittenOutToTheSamePages(t *testing.T) {
	t.Parallel()
	seeds := uint64(30)
	if testing.Short() {
		seeds = 4
	}
	for _, kind := range []struct {
		name     string
		record   func(uint64) string
		commands []string
	}{
		{"fight", randomFight, gameCommands},
		{"commentary", randomCommentary, gameCommands[:2]},
		{"problems", randomProblemTrees, problemCommands},
	} {
		for seed := range seeds {
			p := newProject(t)
			p.write("r.sgf", kind.record(seed))
			for i, command := range kind.commands {
				t.Run(fmt.Sprint(kind.name, seed, "/", i), func(t *testing.T) { checkWrittenOut(t, p.dir, command) })
			}
		}
	}
}

func TestRealRecordsAreWrittenOutToTheSamePages(t *testing.T) {
	t.Parallel()
	folder := shared(t, "sgf")[0]
	const analysed = `\pgfgoset{sgf analysis = {mistakes = 3, line = 6, candidates = 3, ownership, colored}}`
	for pattern, commands := range map[string][]string{
		"commented/*": gameCommands[:10], "reviews/*": gameCommands[:2], "trees/*": {`\sgftree{r}`, `\sgfcommentary[variations = {depth = 2}]{r}`},
		"analysed/*":     {analysed + `\sgfcommentary{r}`, analysed + `\sgfdiagrams{r}`, analysed + `\sgfgraph[from = 2, lead = {fill = red}]{r}`},
		"problems/*":     problemCommands[:3],
		"games/*/*1.sgf": {`\sgfdiagrams{r}`, `\sgfkifu{r}`}, "other/*": gameCommands[:1], "varied/*": {`\sgfcommentary{r}`, `\sgfdiagrams[variations]{r}`},
	} {
		files, _ := filepath.Glob(filepath.Join(folder, pattern))
		for _, file := range sample(files) {
			name, _ := filepath.Rel(folder, file)
			for i, command := range commands {
				if testing.Short() && i > 0 {
					break
				}
				t.Run(fmt.Sprint(name, "/", i), func(t *testing.T) {
					checkWrittenOut(t, folder, strings.ReplaceAll(command, "{r}", "{"+filepath.ToSlash(name)+"}"))
				})
			}
		}
	}
}
