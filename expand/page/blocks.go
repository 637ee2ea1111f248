package page

import (
	"gobantex/expand/board"
	"gobantex/grammar"
)

// This file has the parts that stand on lines of their own. Lengths and fonts are TeX source.

// A Chapter is the paragraphs and passages of a commentary or a tree. Its lines may be set loosely, since they are short.
type Chapter struct{ Blocks Parts }

// A Header is the facts of a game, centred. Its lines stand in groups, such as that of the players.
type Header struct{ Groups [][]Parts }

// A Heading is a short line in bold. It may stand between the Breaks of a paragraph.
type Heading struct {
	Content Parts
	// IsLarge says that it ranks above the others.
	IsLarge bool
}

// A List is items with a bullet or a number each. Like a Heading, it may stand within a paragraph.
type List struct {
	Items      []Parts
	IsNumbered bool
}

// Environment is the name of LaTeX's for the list.
func (l List) Environment() string {
	if l.IsNumbered {
		return "enumerate"
	}
	return "itemize"
}

// A Paragraph is running text. A record's comment keeps its own paragraphs and lines in it, as Breaks.
type Paragraph struct{ Content Parts }

// A Passage is figures with the paragraphs about them. Small figures share a row, and beside a lone one the text flows.
type Passage struct {
	Placing
	// Opening is the text before the first figure.
	Opening Parts
	// Start is where a typed Opening begins in the source, or would begin.
	Start   grammar.Span
	Entries []Entry
}

// An Entry is a figure of a passage, and the text from there to the next one.
type Entry struct {
	Figure *Figure
	Text   Parts
	// Start is where a typed Text begins in the source.
	Start grammar.Span
}

// Placing is where the figures of a passage stand, and how large they are.
type Placing struct {
	Side  Side
	Float Floating
	// Columns, unless 0, is the number of figures in a full row.
	Columns int
	// Room, unless zero, is a number of lines. Each board is scaled as if it showed so many, so that all have one stone size.
	Room board.Size
}

// Floating says whether figures that do not fit the page wait for the next one, while the text runs on.
// It is spelt as its option value. Unless that is one of these, they do so in a Chapter.
type Floating string

// The firm choices.
const (
	Floats Floating = "true"
	Stays  Floating = "false"
)

// A Side is where a lone figure stands beside its text, spelt as its option value.
type Side string

// The sides.
const (
	LeftSide  Side = "left"
	RightSide Side = "right"
	OuterSide Side = "outer"
	NoSide    Side = "none" // the text follows below
)

// A Sheet is problems, their answers or whole games, in cells of one width.
type Sheet struct {
	Figures []*Figure
	// Overleaf, unless nil, has for each figure the answers that stand on the back of its page.
	Overleaf [][]*Figure
	// PerPage is the most figures on a page, and Columns the cells in a row. Either may be 0, for as many as fit.
	PerPage, Columns int
	// LargeAlone says that the few largest boards do not set the stone size, and may take a row each.
	LargeAlone bool
	// IsOfAnswers says that it takes the stone size of the problems.
	IsOfAnswers bool
	// All are the sheets of the document, this one too. They have one stone size. Without them, the boards fill this one's pages.
	All *[]*Sheet
}

// A ListOfFigures gives the caption and the page of each figure of some kinds.
type ListOfFigures struct {
	Title Words
	Kinds []Kind
}

// A Layout sets figures in the rows of a grid.
type Layout struct {
	Figures []*Figure
	Grid    Grid
}

// AsBlock returns the layout, or a sheet if that is to find its grid.
func (l *Layout) AsBlock() Part {
	if l.Grid.FillsPages() {
		return &Sheet{Figures: l.Figures, PerPage: l.Grid.PerPage}
	}
	return l
}

// A Grid is the shape of a Layout.
type Grid struct {
	// Columns is 0 if the figures flow in the paragraph.
	Columns int
	// Width is empty if each cell is as wide as the widest figure.
	Width, ColumnSep, RowSep string
	Fit, AlignCaptions       bool
	HAlign, VAlign           Alignment
	PerPage, PerFrame        int
}

// FillsPages reports whether the boards are to be as large as so many on a page can be, in any number of columns.
func (g Grid) FillsPages() bool { return g.Fit && g.Columns == 0 && g.PerPage > 0 && g.PerFrame == 0 }

// An Alignment is the edge that text or figures keep to, spelt as its option value.
type Alignment string

// The alignments.
const (
	Left    Alignment = "left"
	Right   Alignment = "right"
	Center  Alignment = "center"
	Justify Alignment = "justify"
	Top     Alignment = "top"
	Bottom  Alignment = "bottom"
)

// A Figure is a board with the text that goes with it.
type Figure struct {
	// Before is TeX that the board's own code depends on.
	Before Parts
	// Head is lines above the board, such as the players and the date.
	Head   []Parts
	Board  *board.Board
	Number Number
	// Labels are LaTeX's, for the figure's number and page.
	Labels []string
	// Stars and Caption follow the number, on its line.
	Stars   Stars
	Caption Parts
	// Subject names a figure that has no number, before comments that stand apart from it.
	Subject Parts
	// Notes are further lines: the moves that the board cannot show, an engine's candidates, or a hint.
	Notes        []Parts
	CaptionStyle CaptionStyle
	Comments     Parts
	CommentStyle CommentStyle
	// Closing is a last line, below the comments.
	Closing Parts
	// Follows says that the figure continues a series, and shares its scale.
	Follows bool
	// Together, unless 0, is the number of figures from this one on that belong in one row of a sheet.
	Together int
	// Alone says that the figure has a row to itself.
	Alone bool
	// Sheets, unless nil, are the document's. The figure is a problem outside them, and takes their stone size.
	Sheets *[]*Sheet
	// Answer is set for a figure that answers a problem. It is filled on request.
	Answer *Answer
}

// Title returns the stars and the caption.
func (f *Figure) Title() Parts {
	if f.Stars == 0 {
		return f.Caption
	}
	return Join(Gap{}, Parts{f.Stars}, f.Caption)
}

// Lines returns the caption, with the number before it, and the notes.
func (f *Figure) Lines() []Parts {
	var first Parts
	if f.Number.Kind != "" {
		first = Parts{Strong{f.Number.Name}}
	}
	if f.Number.Moves != "" {
		first = append(first, Space, f.Number.Moves)
	}
	first = Join(Gap{}, first, f.Title())
	if len(first) == 0 {
		return f.Notes
	}
	return append([]Parts{first}, f.Notes...)
}

// CaptionStyle is the look of the lines under a figure.
type CaptionStyle struct{ Font, MinWidth string }

// The caption styles of typed boards, until their keys change them: in running text or a grid, and in a passage or a sheet.
var (
	NarrowCaption = CaptionStyle{Font: `\small`, MinWidth: "5em"}
	WideCaption   = CaptionStyle{Font: `\small`, MinWidth: "8em"}
)

// CommentStyle is the look of a figure's comments. An empty Font is the
// caption's, an empty Width the board's, and an empty Height has no bound.
type CommentStyle struct {
	Align                    Alignment
	Position                 Position
	Font, Width, Sep, Height string
}

// A Position is where the comments of a figure stand, spelt as its option value.
type Position string

// The positions.
const (
	Below   Position = "below"
	OnLeft  Position = "left"
	OnRight Position = "right"
	After   Position = "after" // the row, or all the figures
)

// An Animation shows figures one after another, in one place. They have no captions.
type Animation struct {
	Frames []*Figure
	// Options are for the package animate.
	Options         string
	FramesPerSecond float64
}

func (Chapter) isPart()       {}
func (Header) isPart()        {}
func (Heading) isPart()       {}
func (List) isPart()          {}
func (Paragraph) isPart()     {}
func (*Passage) isPart()      {}
func (*Sheet) isPart()        {}
func (ListOfFigures) isPart() {}
func (*Layout) isPart()       {}
func (*Figure) isPart()       {}
func (*Animation) isPart()    {}
