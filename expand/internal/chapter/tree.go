package chapter

import (
	"cmp"
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// This file carries out \sgftree.

// maxSegments bounds the diagrams of one tree, so that TeX has the memory for their labels.
const maxSegments = 20_000

// A tree is a record that is being set as a dictionary.
type tree struct {
	*commentary
	own *style.Tree
	// usual is the least that a diagram shows.
	usual board.Size
	// lettering is that of the choices which the record has not lettered.
	lettering board.Format
	blocks    page.Parts
	// open is the passage that takes the next diagram, or nil.
	open *page.Passage
}

// Tree returns the variations of a record as a chapter, depth first.
func Tree(site Site, g *game.Game, o *style.Tree) (page.Parts, Pages) {
	t := tree{commentary: newCommentary(site, g, &o.Commentary), own: o}
	t.drawer.PassesElsewhere = true
	t.words.Headed = map[*sgf.Node]bool{}
	chosen := g.Reached(o.Variation, t.settings(g).Goban.UseI)
	segments := t.segmentsFrom(chosen)
	if len(segments) > maxSegments {
		message := fmt.Sprintf("this tree would have %d diagrams, and the limit is %d", len(segments), maxSegments)
		fix := fmt.Sprintf("choose a part with branch or variation, or write depth = %d; gobantex list --variations shows the branches", deepestWithin(segments))
		g.Report(grammar.Limit.At(t.At, message).WithFix(fix))
		return nil, Pages{}
	}
	t.usual, t.lettering = usualSize(segments, g.Size), letteringOf(g, segments)
	t.placing.Room = cmp.Or(t.placing.Room, t.usual)
	t.turnAlike(g, wholeOf(g))
	for _, s := range segments {
		if t.isFull {
			return nil, t.Pages
		}
		t.drawSegment(s)
	}
	for _, s := range segments {
		t.pointToChoices(s)
	}
	return page.Parts{page.Chapter{Blocks: t.blocks}}, t.Pages
}

// deepestWithin returns the greatest depth at which a tree keeps to the limit.
func deepestWithin(segments []*segment) int {
	depths := make([]int, len(segments))
	for i, s := range segments {
		depths[i] = s.depth
	}
	slices.Sort(depths)
	return depths[maxSegments] - 1
}

// wholeOf returns all nodes of a record as if they were one line, for the sake of their comments.
func wholeOf(g *game.Game) record.Stretch {
	var steps game.Line
	for _, n := range g.Tree() {
		if n.Get("C") != nil || n.Get("N") != nil || n == g.Root {
			steps = append(steps, game.StepOf(n))
		}
	}
	return record.Stretch{Line: steps, First: 1, Last: steps.Last()}
}

// drawSegment adds its diagram, or several if its comments clash. Of the nodes above it only the moves are shown.
func (t *tree) drawSegment(s *segment) {
	k := record.Stretch{Line: t.game.UpTo(s.last)}
	k.First, k.Last = min(max(t.own.From, 1), k.Line.Last()+1), k.Line.Last()
	if s.parent != nil {
		k.First = stepWith(k.Line, s.parent.last) + 1
	}
	remarks := t.remarksOfSegment(s, k)
	if s.parent == nil {
		remarks = t.withoutIntroduction(remarks)
	}
	number := t.numbersOf(k, remarks, count{record.OwnNumbers(k.Line), 1}, count{record.FromOne(k.First), k.First})

	s.start = len(t.Figures)
	var position *record.State
	cut := t.cutter(number)
	cut.breaks = t.own.Breaks
	passages := cut.cut(k, remarks)
	for i, p := range passages {
		d := t.draftOf(p, page.DiagramKind, number)
		d.Start, d.leaves = position, max(p.First, 1)
		switch {
		case i > 0:
			d.caption, d.parent = t.words.Words(lang.Continued).AsParts(), Parent{t.Figures[s.end], s.moves}
		case s.parent != nil:
			d.parent = Parent{t.Figures[s.parent.end], s.parent.moves}
			d.caption = t.placeOfChoice(s, t.referenceTo(d.parent.Figure))
		}
		var choices []*segment
		if i == len(passages)-1 {
			choices = s.choices
		}
		asides := t.letterChoices(&d, s, choices)
		var entry page.Entry
		entry, position = t.drawDiagram(&d, p)
		if asides != nil {
			entry.Figure.Notes = append(entry.Figure.Notes, asides)
		}
		t.addEntry(entry, i == 0 && s.depth <= t.own.Headings, s.depth)
		s.end, s.moves = len(t.Figures)-1, p.Last-p.First+1
	}
}

// stepWith returns the step of a line that has a node.
func stepWith(line game.Line, n *sgf.Node) int {
	i := line.Last()
	for i > 0 && !slices.Contains(line[i].Nodes, n) {
		i--
	}
	return i
}

// remarksOfSegment returns those of its nodes, which k ends on. It sets the heading that the first name among them gives.
func (t *tree) remarksOfSegment(s *segment, k record.Stretch) []remark {
	var remarks []remark
	isReached, mayHaveHeading := false, s.depth <= t.own.Headings
	for i := stepWith(k.Line, s.first); i <= k.Last; i++ {
		for _, n := range k.Line[i].Nodes {
			isReached = isReached || n == s.first
			if !isReached {
				continue
			}
			name := t.words.NameOf(game.StepOf(n))
			if mayHaveHeading && name != nil {
				t.addHeading(name, s.depth)
				t.words.Headed[n], mayHaveHeading = true, false
			}
			r := t.remarkAt(max(i, k.First-1), n)
			r.isFork = n.IsFork()
			if r.showsSigns() || r.setsUp {
				remarks = append(remarks, r)
			}
		}
	}
	return remarks
}

// withoutIntroduction sets the comment of the root before the first diagram, and returns the remarks less its text.
func (t *tree) withoutIntroduction(remarks []remark) []remark {
	if len(remarks) == 0 || remarks[0].node != t.game.Root || !remarks[0].hasComment {
		return remarks
	}
	text := t.hoistHeading(t.textOf(remarks[0]), 0)
	if len(text) > 0 {
		t.blocks = append(t.blocks, page.Paragraph{Content: text})
	}
	remarks[0].hasComment, remarks[0].isFork = false, true
	return remarks
}

func (t *tree) addHeading(title page.Parts, depth int) {
	t.blocks, t.open = append(t.blocks, page.Heading{Content: title, IsLarge: depth <= 1}), nil
}

// hoistHeading sets the one that a text starts with, and returns the rest.
func (t *tree) hoistHeading(text page.Parts, depth int) page.Parts {
	if len(text) == 0 {
		return nil
	}
	heading, isHeading := text[0].(page.Heading)
	if !isHeading {
		return text
	}
	t.addHeading(heading.Content, depth)
	return text[min(2, len(text)):] // a Break follows it
}

// addEntry puts a diagram in the open passage. With mayHaveHeading, one that its text starts with goes before it.
func (t *tree) addEntry(entry page.Entry, mayHaveHeading bool, depth int) {
	if mayHaveHeading {
		entry.Text = t.hoistHeading(entry.Text, depth)
	}
	if isFewWords(entry.Text) {
		entry.Figure.Comments, entry.Text = entry.Text, nil
		entry.Figure.CommentStyle = t.Reader.CommentStyle.Initial()
		entry.Figure.CommentStyle.Align = page.Center
	}
	entry.Text = withName(entry.Figure.Number, entry.Text)
	if t.open == nil {
		t.open = &page.Passage{Placing: t.placing}
		t.blocks = append(t.blocks, t.open)
	}
	t.open.Entries = append(t.open.Entries, entry)
}

// isFewWords reports whether the text of a diagram can stand under it as a line or two.
func isFewWords(text page.Parts) bool {
	const longest = 40
	if len(text) == 0 || wording.StartsWithBlock(text) {
		return false
	}
	lines := new(page.Numbering).PlainLines(text, nil)
	return len(lines) == 1 && len(lines[0]) <= longest
}

// windowOf returns the part of the board that a diagram shows, given the box that it needs.
func (t *tree) windowOf(d *draft, needs board.Window) style.Partial {
	view := t.crop(t.game, d.Stretch, needs)
	if t.options.Partial.IsStated() || t.options.View && d.Line[d.Last].View != nil && view.Window != (board.Window{}) {
		return view
	}
	return style.Partial{Window: windowAround(needs, t.usual, t.game.Size)}
}
