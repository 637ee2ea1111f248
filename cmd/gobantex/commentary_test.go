package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file holds every commentary to its promises, by reading the record itself and the PDF.

// randomCommentary returns a game with comments, markup and nested variations.
func randomCommentary(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 13))
	size := []int{9, 13, 19}[seed%3]
	free := random.Perm(size * size)
	point := func(i int) string { return fmt.Sprintf("%c%c", 'a'+i%size, 'a'+i/size) }
	comments := 0
	comment := func() string {
		comments++
		words := strings.Repeat("the shape is thin here ", []int{0, 1, 4, 30, 220}[random.IntN(21)/5])
		text := fmt.Sprintf("C[%semark %d says %s%s]", []string{"R", "r"}[random.IntN(6)/5], comments, words,
			[]string{"end.", "end,", "50% of $x_1$ & #2.\n\nMore.", "https://example.org/" + strings.Repeat("long", 30)}[random.IntN(4)])
		for i, at := range random.Perm(size * size)[:random.IntN(4)] {
			text += fmt.Sprintf([]string{"LB[%s:" + string(rune('A'+random.IntN(3))) + "]", "TR[%s]", "SQ[%s]"}[i], point(at))
		}
		return text
	}
	var line func(move, length, depth int) string
	line = func(move, length, depth int) string {
		if length == 0 {
			return ""
		}
		later := free[move:]
		if depth > 0 {
			j := random.IntN(len(later))
			later[0], later[j] = later[j], later[0]
		}
		text := fmt.Sprintf(";%c[%s]", "BW"[move%2], point(later[0]))
		if random.IntN(4) == 0 {
			text += comment()
		}
		if random.IntN(25) == 0 {
			text += ";" + []string{"", "AE[aa]AB[" + point(later[0]) + "]"}[random.IntN(2)] + comment()
		}
		text += line(move+1, length-1, depth)
		if depth < 2 && random.IntN(7) == 0 {
			return "(" + text + ")(" + line(move, 1+random.IntN(6), depth+1) + ")"
		}
		return text
	}
	return fmt.Sprintf("(;SZ[%d]%s%s)", size, comment(), line(0, 30+random.IntN(35), 0))
}

func lettersAndDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return -1
	}, text)
}

// A playedNode is a node with the moves that lead to it, its own included.
type playedNode struct {
	*sgf.Node
	moves  []*sgf.Property
	isMain bool
}

func nodesOf(n *sgf.Node, moves []*sgf.Property, isMain bool) []playedNode {
	if n.Move() != nil {
		moves = append(slices.Clip(moves), n.Move())
	}
	nodes := []playedNode{{n, moves, isMain}}
	for child := range n.Children() {
		nodes = append(nodes, nodesOf(child, moves, isMain && child == n.Child)...)
	}
	return nodes
}

// shows reports whether a board has a value of a markup property, or for a number the move that it names.
func shows(b *board.Board, name, value string) bool {
	place, text, _ := strings.Cut(value, ":")
	column, row, _ := sgf.Point(place)
	at := board.Point{Column: column, Row: b.Size.Rows + 1 - row}
	number, err := strconv.Atoi(text)
	isMove := func(s board.Stone) bool {
		return err == nil && s.At == at && s.Label != nil && s.Number%100 == number%100
	}
	for item := range board.Walk(b.Items) {
		if m, ok := item.(*board.Mark); ok && m.At == at && m.Text == text && (name == "LB" || m.Style.Shape == shapeOf[name]) {
			return true
		}
	}
	return slices.ContainsFunc(numberedOn(b), isMove)
}

// isIdleNumber reports whether a label numbers an earlier move of a node's line, and the comment does not have that number.
func isIdleNumber(n playedNode, label string) bool {
	place, text, _ := strings.Cut(label, ":")
	_, err := strconv.Atoi(text)
	isOnMove := slices.ContainsFunc(n.moves, func(move *sgf.Property) bool { return move.Values[0] == place && move != n.Move() })
	return err == nil && isOnMove && !regexp.MustCompile(`\b`+text+`\b`).MatchString(n.Text("C"))
}

var shapeOf = map[string]board.Shape{"TR": board.Triangle, "SQ": board.Square, "CR": board.Circle, "MA": board.Cross}

func numberedOn(b *board.Board) []board.Stone {
	stones := slices.DeleteFunc(b.TopStones(), func(s board.Stone) bool { return s.Label == nil })
	for _, n := range b.Notes {
		stones = append(stones, n.Move)
	}
	return stones
}

// A printedText is some of a commentary's text, with the figure that it belongs to.
type printedText struct {
	text   string
	figure *board.Board
}

// textsOf also counts, by their offsets in the record, how often the figures show each move of the game.
func textsOf(parts page.Parts) (texts []printedText, shown map[int32]int) {
	shown = map[int32]int{}
	var figure *board.Board
	for part := range page.Walk(parts) {
		switch part := part.(type) {
		case page.Paragraph:
			texts = append(texts, printedText{recordsText(part.Content), figure})
		case *page.Passage:
			texts = append(texts, printedText{recordsText(part.Opening), figure})
			for _, e := range part.Entries {
				texts = append(texts, printedText{recordsText(e.Text), e.Figure.Board})
			}
		case *page.Figure:
			if part.Number.Kind != page.FigureKind {
				continue
			}
			for i := range texts {
				texts[i].figure = cmp.Or(texts[i].figure, part.Board) // the opening comment goes with the first
			}
			figure = part.Board
			for _, s := range numberedOn(figure) {
				shown[s.Origin.Start]++
			}
		}
	}
	return texts, shown
}

// recordsText returns the letters and digits that some parts have from a record, with bars around each comment.
func recordsText(parts page.Parts) string {
	text := "|"
	for part := range page.Walk(parts) {
		switch part := part.(type) {
		case page.Text:
			text += lettersAndDigits(part.Plain)
		case page.Words:
			text += "|"
		}
	}
	return text + "|"
}

func checkFigures(t *testing.T, nodes []playedNode, parts page.Parts) {
	texts, shown := textsOf(parts)
	for _, n := range nodes {
		if move := n.Move(); n.isMain && move != nil && shown[move.Start] != 1 {
			t.Errorf("move %d appears %d times", len(n.moves), shown[move.Start])
		}
		comment := lettersAndDigits(n.Text("C"))
		hasAll := func(printed printedText) bool {
			if !strings.Contains(printed.text, "|"+comment+"|") {
				return false
			}
			return !slices.ContainsFunc(n.Properties, func(p sgf.Property) bool {
				isMarkup := p.Name == "LB" || shapeOf[p.Name] != ""
				return isMarkup && slices.ContainsFunc(p.Values, func(value string) bool {
					return !shows(printed.figure, p.Name, value) && !isIdleNumber(n, value)
				})
			})
		}
		if comment != "" && !slices.ContainsFunc(texts, hasAll) {
			t.Errorf("no figure has the markup of %.50q", n.Text("C"))
		}
	}
}

// wordsOnPaper returns the PDF's words in the order of their setting. It leaves out
// numbers and single letters, which may be those of pages and boards.
func (p project) wordsOnPaper(job string) string {
	p.Helper()
	return wordsOf(p.run("pdftotext", "-raw", job+".pdf", "-"))
}

func wordsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, text)
}

func checkPages(p project, nodes []playedNode) {
	printed := p.wordsOnPaper("book")
	var comments []string
	for _, n := range nodes {
		for paragraph := range strings.Lines(n.Text("C")) { // a figure may land between two
			comments = append(comments, wordsOf(paragraph))
		}
	}
	// One paragraph may be part of another, or of the header, so each is counted in them all.
	all := strings.Join(comments, "|") + "|" + wordsOf(nodes[0].Text("EV"))
	for _, comment := range comments {
		if got, want := strings.Count(printed, comment), strings.Count(all, comment); len(comment) > 8 && got != want {
			p.Errorf("%.60q is printed %d times, not %d", comment, got, want)
		}
	}
	p.checkLog("book")
}

// checkLog fails on an overfull box, an undefined reference or an empty page.
func (p project) checkLog(job string) {
	p.Helper()
	if fault := regexp.MustCompile(`Overfull.*|.*undefined.*|.*multiply defined.*`).FindString(p.read(job + ".log")); fault != "" {
		p.Error(fault)
	}
	pages := strings.Split(p.run("pdftotext", job+".pdf", "-"), "\f")
	if i := slices.IndexFunc(pages[:len(pages)-1], func(page string) bool { return wordsOf(page) == "" }); i >= 0 {
		p.Errorf("page %d is blank", i+1)
	}
}

var papers = []string{
	`\documentclass[a5paper]{article}\usepackage[margin=15mm]{geometry}`,
	`\documentclass[a4paper,twocolumn]{article}`,
}

func checkCommentary(t *testing.T, record string, paper int) {
	t.Parallel()
	p := newProject(t)
	p.write("game.sgf", record)
	source := document(papers[paper%2]+dialect+`\pgfgoset{profile = book}`, `\sgfcommentary{game}`)
	var nodes []playedNode
	for g := range sgf.Read("game.sgf", record, sgf.Options{}, func(d grammar.Diagnostic) { t.Error(d.Message) }) {
		nodes = nodesOf(g.Root, nil, true)
	}
	result := expand.Document("book.tex", []byte(source), expand.Options{Files: safefile.Disk{}, Folders: []string{p.dir}})
	checkFigures(t, nodes, result.Main.Parts)
	needTeX(t, "geometry.sty")
	p.write("book.tex", source)
	p.runPasses("book", "pdflatex", 1)
	checkPages(p, nodes)
}

// runPasses runs an engine some times through gobantex.
func (p project) runPasses(job, engine string, passes int) {
	p.Helper()
	for range passes {
		p.run("gobantex", "run", engine, "-halt-on-error", "-interaction=nonstopmode", job+".tex")
	}
}

func TestRandomCommentaries(t *testing.T) {
	for seed := range 12 {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { checkCommentary(t, randomCommentary(uint64(seed)), seed/3) })
	}
}

func TestRealCommentaries(t *testing.T) {
	for _, name := range sample(shared(t, "sgf/commented/*.sgf")) {
		record, err := os.ReadFile(name)
		must(t, err)
		for paper := range papers {
			t.Run(filepath.Base(name), func(t *testing.T) { checkCommentary(t, string(record), paper) })
		}
	}
}
