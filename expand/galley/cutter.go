package galley

import (
	"slices"
	"strconv"
	"strings"
)

// This file cuts the printed text into blocks, at its marks.

type cutter struct {
	blocks []Block
	// open is the heading or paragraph so far, and line its last line.
	open Block
	line Line
	// strong and emphasised count the marks of those styles that are open.
	strong, emphasised int
	// figures are those that have begun, innermost last. into, unless nil, gets the lines in place of the open block.
	figures []*Figure
	into    *[]Line
	boxes   []box
	// documents counts those that are open, since a chapter may be one too. hasEnded says that the outermost has.
	documents int
	hasEnded  bool
}

// A box is one that is open.
type box struct {
	// start is the index of its first block.
	start   int
	caption []Line
}

func (p *printer) cut() []Block {
	c := cutter{boxes: []box{{}}}
	isMark := false
	for piece := range strings.SplitSeq(p.String(), quote) {
		number, err := strconv.Atoi(piece)
		if isMark && err == nil && number < len(p.marks) {
			c.mark(p.marks[number])
		} else if piece != "" {
			c.add(Run{Text: piece})
		}
		isMark = !isMark
		if c.hasEnded {
			break
		}
	}
	c.endBlock()
	return c.blocks
}

func (c *cutter) mark(m mark) {
	switch m.kind {
	case stone:
		run := Run{Stone: &m.stone.Player}
		if m.stone.Label != nil {
			run.Text = m.stone.Numeral()
		}
		c.add(run)
	case beginStrong:
		c.strong++
	case endStrong:
		c.strong--
	case beginEmphasis:
		c.emphasised++
	case endEmphasis:
		c.emphasised--
	case endOfLine:
		c.endLine()
	default:
		c.endBlock()
		c.markBetweenBlocks(m)
	}
}

func (c *cutter) markBetweenBlocks(m mark) {
	switch m.kind {
	case beginHeading:
		c.open.Level = m.level
	case beginHeader:
		c.open.IsCentred = true
	case beginFigure:
		c.blocks, c.figures = append(c.blocks, Block{Figure: m.figure}), append(c.figures, m.figure)
		c.into = &m.figure.Head
	case beginCaption, beginComments, endFigure:
		c.markInFigure(m.kind)
	case beginBox:
		c.boxes = append(c.boxes, box{start: len(c.blocks)})
	case endBox:
		c.endBox()
	case beginCaptionOfBox:
		c.into = &c.boxes[len(c.boxes)-1].caption
	case endCaptionOfBox:
		c.into = nil
		if len(c.boxes) == 1 { // as of \captionof, which stands in none
			c.giveCaption(c.boxes[0])
			c.boxes[0].caption = nil
		}
	case beginDocument:
		if c.documents == 0 { // of the preamble, only the title is printed
			c.blocks, c.boxes = slices.DeleteFunc(c.blocks, func(b Block) bool { return b.Level != levels["title"] }), []box{{}}
		}
		c.documents++
	case endDocument:
		c.documents--
		c.hasEnded = c.documents == 0
	default:
	}
}

func (c *cutter) markInFigure(kind markKind) {
	if len(c.figures) == 0 {
		return
	}
	last := len(c.figures) - 1
	switch {
	case kind == beginCaption:
		c.into = &c.figures[last].Caption
	case kind == beginComments:
		c.into = &c.figures[last].Comments
	case last > 0: // the text of the outer figure goes on
		c.figures, c.into = c.figures[:last], &c.figures[last-1].Comments
	default:
		c.figures, c.into = nil, nil
	}
}

func (c *cutter) add(run Run) {
	run.IsStrong, run.IsEmphasised = c.strong > 0, c.emphasised > 0
	last := len(c.line) - 1
	followsText := last >= 0 && c.line[last].Stone == nil
	if run.Stone == nil && (last < 0 || followsText && strings.HasSuffix(c.line[last].Text, " ")) {
		run.Text = strings.TrimLeft(run.Text, " ")
	}
	if run.Stone != nil || run.Text != "" {
		c.line = append(c.line, run)
	}
}

func (c *cutter) endLine() {
	line := c.line
	c.line = nil
	if len(line) == 0 {
		return
	}
	last := &line[len(line)-1]
	last.Text = strings.TrimRight(last.Text, " ")
	if last.Text == "" && last.Stone == nil {
		line = line[:len(line)-1]
	}
	if c.into != nil {
		*c.into = append(*c.into, line)
	} else {
		c.open.Lines = append(c.open.Lines, line)
	}
}

func (c *cutter) endBlock() {
	c.endLine()
	if c.open.Lines != nil {
		c.blocks = append(c.blocks, c.open)
	}
	c.open = Block{}
}

func (c *cutter) endBox() {
	if len(c.boxes) == 1 {
		return
	}
	ended := c.boxes[len(c.boxes)-1]
	c.boxes, c.into = c.boxes[:len(c.boxes)-1], nil
	if ended.caption == nil {
		c.takeWordsAsCaption(ended.start)
	} else {
		c.giveCaption(ended)
	}
}

// giveCaption puts that of a box under its last figure. Without one it is a paragraph.
func (c *cutter) giveCaption(b box) {
	for _, block := range slices.Backward(c.blocks[b.start:]) {
		if block.Figure != nil {
			block.Figure.Caption = append(block.Figure.Caption, b.caption...)
			return
		}
	}
	c.blocks = append(c.blocks, Block{Lines: b.caption, IsCentred: true})
}

// takeWordsAsCaption looks at the blocks from some index on. If they are one bare board and a few words, those are its caption.
func (c *cutter) takeWordsAsCaption(start int) {
	const longest = 200
	var figures []Block
	var words []Line
	length := 0
	for _, b := range c.blocks[start:] {
		if b.Figure != nil || b.Level > 0 {
			figures = append(figures, b)
		}
		for _, line := range b.Lines {
			words, length = append(words, line), length+len(line.String())
		}
	}
	if len(figures) == 1 && figures[0].Figure != nil && figures[0].Figure.Caption == nil && length <= longest {
		figures[0].Figure.Caption = words
		c.blocks = append(c.blocks[:start], figures[0])
	}
}
