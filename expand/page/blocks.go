package page

import "gobantex/expand/board"

// This file has the parts that stand on lines of their own. Lengths and fonts are TeX source.

// A Chapter is the headings, paragraphs and figures of a commentary.
type Chapter struct{ Blocks Parts }

// A Header is the facts of a game, centred. Its lines stand in groups, such as that of the players.
type Header struct{ Groups [][]Parts }

// A Heading is a short line in bold. It may stand between the Breaks of a paragraph.
type Heading struct{ Content Parts }

// A Paragraph is running text. A record's comment keeps its own paragraphs and lines in it, as Breaks.
type Paragraph struct{ Content Parts }

// A Passage is a paragraph with the diagrams that it refers to.
type Passage struct {
	Text     Paragraph
	Diagrams *Layout
}

// A ListOfFigures gives the caption and the page of each figure of some kinds.
type ListOfFigures struct {
	Title Words
	Kinds []Kind
}

// A Layout sets figures in rows.
type Layout struct {
	Figures []*Figure
	Grid    Grid
	// Model is the board that sets the scale of a Packed layout. It need not be among the figures.
	Model *board.Board
}

// An Arrangement is how a Layout fills its rows.
type Arrangement uint8

// The arrangements. In the last two all boards have one scale, and of the Grid only PerPage and LargeAlone count.
const (
	ByGrid Arrangement = iota // as the Grid says
	Packed                    // as many figures as fit the line
	Sheet                     // cells of one width, which with PerPage fill the page
)

// A Grid is the shape of a Layout.
type Grid struct {
	Arrangement Arrangement
	// Columns is 0 if the figures flow in the paragraph.
	Columns int
	// Width is empty if each cell is as wide as the widest figure.
	Width, ColumnSep, RowSep string
	Fit, AlignCaptions       bool
	HAlign, VAlign           Alignment
	// LargeAlone says that the few largest boards of a Sheet do not set its scale, and may take a row each.
	LargeAlone        bool
	PerPage, PerFrame int
}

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
	Board  *board.Board
	Number Number
	// Labels are LaTeX's, for the figure's number and page.
	Labels []string
	// Caption follows the number, on its line.
	Caption Parts
	// Notes are further lines: the moves that the board cannot show, and an engine's candidates.
	Notes        []Parts
	CaptionStyle CaptionStyle
	Comments     Parts
	CommentStyle CommentStyle
	// Closing is a last line, below the comments.
	Closing Parts
	// Follows says that the figure continues a series, and shares its scale.
	Follows bool
	// Alone says that the figure has a row to itself.
	Alone bool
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
	if len(first) > 0 && len(f.Caption) > 0 {
		first = append(first, Gap{})
	}
	first = append(first, f.Caption...)
	if len(first) == 0 {
		return f.Notes
	}
	return append([]Parts{first}, f.Notes...)
}

// CaptionStyle is the look of the lines under a figure.
type CaptionStyle struct{ Font, MinWidth string }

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
func (Paragraph) isPart()     {}
func (Passage) isPart()       {}
func (ListOfFigures) isPart() {}
func (*Layout) isPart()       {}
func (*Figure) isPart()       {}
func (*Animation) isPart()    {}
