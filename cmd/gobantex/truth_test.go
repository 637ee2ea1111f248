package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file holds the words of commentaries and trees to their boards.

// A twig is a node of a random tree.
type twig struct {
	parent   *twig
	point    string
	depth    int
	children []*twig
}

// randomTree returns a dictionary of one corner, with so many lines and some seven times as many moves.
// A tenth of its nodes have a comment, and a few a letter, a pass or a move far away.
func randomTree(seed uint64, lines int) string {
	const deepestFork = 40
	random := rand.New(rand.NewPCG(seed, 26))
	root := &twig{}
	all := []*twig{root}
	nearPoint := func() string { return fmt.Sprintf("%c%c", 'j'+random.IntN(10), 'a'+random.IntN(10)) }
	grow := func(from *twig, moves int) {
		var taken []string
		for n := from; n != nil; n = n.parent {
			taken = append(taken, n.point)
		}
		for _, child := range from.children {
			taken = append(taken, child.point)
		}
		for moves > 0 {
			point := slices.Concat([]string{"tt", "dp"}, slices.Repeat([]string{nearPoint()}, 60))[random.IntN(62)]
			if slices.Contains(taken, point) || point == "dp" && from == root {
				continue
			}
			next := &twig{parent: from, point: point, depth: from.depth + 1}
			from.children, all, taken = append(from.children, next), append(all, next), append(taken, point)
			from, moves = next, moves-1
		}
	}
	grow(root, 8)
	for lines > 1 {
		from := all[random.IntN(len(all))]
		if from.children != nil && from.depth < deepestFork && len(from.children) < 9 {
			grow(from, 1+random.IntN(14))
			lines--
		}
	}

	var text strings.Builder
	var write func(n *twig)
	write = func(n *twig) {
		if n != root {
			fmt.Fprintf(&text, ";%c[%s]", "WB"[n.depth%2], n.point)
		}
		if random.IntN(10) == 0 {
			fmt.Fprintf(&text, "C[Remark r%dr on the shape%s.]", text.Len(), strings.Repeat([]string{", and more on it", ".\n\nMore"}[random.IntN(2)], random.IntN(12)))
			if random.IntN(2) == 0 && n.children != nil {
				fmt.Fprintf(&text, "LB[%s:%c]", strings.Replace(n.children[0].point, "tt", "aa", 1), 'a'+random.IntN(3))
			}
		}
		for _, child := range n.children {
			if len(n.children) == 1 {
				write(child)
				break
			}
			text.WriteString("\n(")
			write(child)
			text.WriteString(")")
		}
	}
	write(root)
	return "(;SZ[19]" + text.String() + ")"
}

// proofs are the pages that a command has made of a record.
type proofs struct {
	*testing.T
	*expand.Result
	numbering *page.Numbering
	// nodes are those of the record, and byMove has them by the offsets of their moves in the document.
	nodes  []playedNode
	byMove map[int32]playedNode
	// figures are all in their order, and diagrams those of that kind.
	figures, diagrams []*page.Figure
}

func proofsOf(t *testing.T, record, command string) proofs {
	t.Helper()
	const opening = `\begin{pgfgosgf}{g}`
	text := opening + record + `\end{pgfgosgf}` + command
	e := proofs{T: t, Result: expand.Document("a.tex", []byte(text), expand.Options{Proofread: true}), byMove: map[int32]playedNode{}}
	if grammar.HasErrors(e.Diagnostics) {
		t.Fatal(e.Diagnostics)
	}
	for g := range sgf.Read("g", strings.Repeat(" ", len(opening))+record, sgf.Options{}, func(grammar.Diagnostic) {}) {
		e.nodes = nodesOf(g.Root, nil, true)
	}
	for _, n := range e.nodes {
		if n.Move() != nil {
			e.byMove[n.Move().Start] = n
		}
	}
	e.numbering = page.NumberFigures(e.Main)
	for part := range page.Walk(e.Main.Parts) {
		f, isFigure := part.(*page.Figure)
		if isFigure {
			e.figures = append(e.figures, f)
		}
		if isFigure && f.Number.Kind == page.DiagramKind {
			e.diagrams = append(e.diagrams, f)
		}
	}
	return e
}

// movesOf returns the numbered ones of a board, in their order.
func movesOf(b *board.Board) []board.Stone {
	stones := numberedOn(b)
	for _, n := range b.Elsewhere {
		stones = append(stones, n.Move)
	}
	return slices.SortedFunc(slices.Values(stones), func(a, b board.Stone) int { return a.Number - b.Number })
}

// leadingTo returns the moves of the record before that of a stone.
func (e proofs) leadingTo(s board.Stone) []*sgf.Property {
	moves := e.byMove[s.Origin.Start].moves
	return moves[:len(moves)-1]
}

func (e proofs) checkEachCommentIsPrintedOnce() {
	printed, all := lettersAndDigits(recordsText(e.Main.Parts)), ""
	for _, n := range e.nodes {
		all += lettersAndDigits(n.Text("C"))
	}
	for _, n := range e.nodes {
		comment := lettersAndDigits(n.Text("C"))
		if comment != "" && strings.Count(printed, comment) != strings.Count(all, comment) {
			e.Errorf("%.60q is printed %d times", n.Text("C"), strings.Count(printed, comment))
		}
	}
}

var (
	insteadInDiagram = regexp.MustCompile(`^instead of (\d+) in Dia\. (\d+)$`)
	letterInDiagram  = regexp.MustCompile(`^(\w+) in Dia\. (\d+)$`)
	pointerToChoice  = regexp.MustCompile(`(\w+): Dia\. (\d+)`)
)

func (e proofs) diagram(number string) *page.Figure {
	n, err := strconv.Atoi(number)
	must(e, err)
	return e.diagrams[n-1]
}

func (e proofs) plain(f *page.Figure, text page.Parts) string {
	return strings.ReplaceAll(e.numbering.PlainText(text, e.numbering.At(f)), "\u00a0", " ")
}

// checkCaptions returns how many of them name another diagram.
func (e proofs) checkCaptions() int {
	count := 0
	for i, f := range e.diagrams {
		caption, own := e.plain(f, f.Caption), movesOf(f.Board)
		instead, letter := insteadInDiagram.FindStringSubmatch(caption), letterInDiagram.FindStringSubmatch(caption)
		switch {
		case len(own) == 0: // it has only a pass
		case instead != nil:
			count++
			isReplaced := func(s board.Stone) bool {
				return strconv.Itoa(s.Shown()) == instead[1] && s.Origin != own[0].Origin && slices.Equal(e.leadingTo(s), e.leadingTo(own[0]))
			}
			if !slices.ContainsFunc(movesOf(e.diagram(instead[2]).Board), isReplaced) {
				e.Errorf("Dia. %d is not %s", i+1, caption)
			}
		case letter != nil:
			count++
			if !e.goesOnAt(e.diagram(letter[2]), letter[1], own[0]) {
				e.Errorf("Dia. %d is not %s", i+1, caption)
			}
		}
		for _, pointer := range pointerToChoice.FindAllStringSubmatch(e.plain(f, f.Closing), -1) {
			if !e.goesOnAt(f, pointer[1], movesOf(e.diagram(pointer[2]).Board)[0]) {
				e.Errorf("Dia. %d wrongly says %s", i+1, pointer[0])
			}
		}
	}
	return count
}

// goesOnAt reports whether a move follows the last one of a diagram, on the one point that has a letter there, or else out of its view.
func (e proofs) goesOnAt(f *page.Figure, letter string, move board.Stone) bool {
	before, shown := e.leadingTo(move), movesOf(f.Board)
	if len(shown) > 0 && before[len(before)-1].Start != shown[len(shown)-1].Origin.Start {
		return false
	}
	if letter == "elsewhere" {
		return !f.Board.Window.Contains(move.At)
	}
	var lettered []board.Point
	for item := range board.Walk(f.Board.Items) {
		mark, isMark := item.(*board.Mark)
		if isMark && mark.Text == letter && f.Board.Window.Contains(mark.At) {
			lettered = append(lettered, mark.At)
		}
	}
	return slices.Equal(lettered, []board.Point{move.At})
}

var namedMove = regexp.MustCompile(`\b(Black|White) (\d+)\b([-.]\d| points?)?`)

// checkNamedMoves returns how many moves the text names, and how many of those no board has shown by then. A hint must tell of each of these.
func (e proofs) checkNamedMoves() (named, unshown int) {
	isShown := map[string]bool{}
	for part := range page.Walk(e.Main.Parts) {
		switch part := part.(type) {
		case *page.Figure:
			for _, s := range movesOf(part.Board) {
				isShown[fmt.Sprint(s.Player, " move ", s.Shown())] = true
			}
		case page.Text:
			for _, match := range namedMove.FindAllStringSubmatch(part.Plain, -1) {
				move := strings.ToLower(match[1]) + " move " + match[2]
				named++
				if isShown[move] || match[3] != "" {
					continue
				}
				unshown++
				if !slices.ContainsFunc(e.Diagnostics, func(d grammar.Diagnostic) bool { return strings.Contains(d.Message, move+",") }) {
					e.Errorf("no board has %s, in %.80q", match[0], part.Plain)
				}
			}
		}
	}
	return named, unshown
}

func TestTheWordsOfRealCommentariesAreTrueOfTheirBoards(t *testing.T) {
	for _, name := range shared(t, "sgf/commented/*.sgf") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			record, err := os.ReadFile(name)
			must(t, err)
			e := proofsOf(t, string(record), `\sgfcommentary{g}`)
			e.checkEachCommentIsPrintedOnce()
			named, unshown := e.checkNamedMoves()
			if e.checkCaptions() == 0 || named < 50 || unshown > named/50 {
				t.Errorf("no caption names a diagram, or of %d moves in the text %d are on no board", named, unshown)
			}
		})
	}
}

func TestTheWordsOfTreesAreTrueOfTheirBoards(t *testing.T) {
	for seed := range uint64(20) {
		for _, command := range []string{`\sgftree{g}`, `\sgftree[count = fork, goban = {rotate = 90}]{g}`, `\sgfcommentary[variations = all]{g}`} {
			t.Run(fmt.Sprint(seed, command), func(t *testing.T) {
				e := proofsOf(t, randomTree(seed, 30+5*int(seed)), command)
				e.checkEachCommentIsPrintedOnce()
				if e.checkCaptions() < 5 {
					t.Error("few captions name a diagram")
				}
			})
		}
	}
}

func TestTheCaptionsOfRealTreesAreTrue(t *testing.T) {
	for _, name := range shared(t, "sgf/trees/*.sgf") {
		record, err := os.ReadFile(name)
		must(t, err)
		_, game, _ := strings.Cut(string(record), "(;")
		e := proofsOf(t, "(;"+game, `\sgftree{g}`)
		if e.checkCaptions() < len(e.diagrams)*3/4 {
			t.Errorf("%s: few of its %d captions name a letter", name, len(e.diagrams))
		}
	}
}

func TestATreePastTheLimitIsRefusedWithTheKeysThatChooseAPart(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.write("t.sgf", randomTree(1, 13_000))
	p.write("a.tex", `\sgftree{t}`)
	output, status := p.try("gobantex", "check", "a.tex")
	p.expect(output, "[limit]", "branch", "depth = ")
	if status != 1 {
		t.Errorf("the status is %d", status)
	}
	if testing.Short() {
		return
	}
	p.write("a.tex", `\sgftree[`+regexp.MustCompile(`depth = \d+`).FindString(output)+`]{t}`)
	p.run("gobantex", "check", "a.tex")
	p.expect(p.run("gobantex", "new", "t.sgf"), "kind: tree", "the whole tree is too large")
}
