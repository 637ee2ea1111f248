package board

import "gobantex/grammar"

// A File is one reading of a TeX file. A file read twice is two Files.
type File struct {
	Source *grammar.Source
	Parts  []Part
}

// A Part is a piece of a document: Written, TeX, *Board, *Layout, *Animation, *Group,
// *Reference, *Prelude, Check or Cue.
type Part interface{ isPart() }

// Written is the author's own text.
type Written grammar.Text

// TeX is generated source, on one line.
type TeX string

// A Group is parts that were settled after those that follow them.
type Group struct{ Parts []Part }

// A Prelude is a place for the definitions that the rewritten document needs.
type Prelude struct {
	// Needed is false if nothing is to be written here after all.
	Needed bool
	// Fragment says that the place is not in a preamble, and TikZ is loaded.
	Fragment bool
	// HasNoTikZ says that the author has no picture of their own, which might rely on the libraries that pgf-go loads.
	HasNoTikZ bool
	// Pages is nil unless the document has layouts, or numbers or lists its figures.
	Pages *Pages
}

// Pages is what a document's figures need beyond the commands that draw.
type Pages struct {
	// Lists says that there may be a list of figures.
	Lists bool
	// OnlyBoards says that the PDF is to hold nothing but the boards that are pages.
	OnlyBoards bool
	Counters   []Counter
}

// A Reference is the name of another file, in a command that reads it.
type Reference struct {
	Kind ReferenceKind
	// Before, Name and After are the command's text, cut around the name.
	Before, Name, After grammar.Text
	// Implied is the extension that the command adds to the name, such as ".sty".
	Implied string
	// Asked is the path that TeX will look for, with its extension. Path is the
	// file that was found.
	Asked, Path string
	// File is what was read there. It is nil for an Asset.
	File *File
	// Checks are what the name rests on. They matter if it is replaced.
	Checks Check
}

// ReferenceKind says how TeX reads a file.
type ReferenceKind uint8

// The kinds of reference.
const (
	Input   ReferenceKind = iota // \input
	Include                      // \include, whose name is also that of an .aux file
	Import                       // \import or \subfile, whose name also sets a search path
	Parent                       // the main file whose preamble a subfile borrows; it has no Name
	Package                      // a package or class, named without its extension
	Asset                        // a picture, bibliography or listing
)

// A Layout sets figures in rows. Lengths are TeX source.
type Layout struct {
	Figures []Figure
	Grid    LayoutGrid
	End     grammar.Span
	// Model is the board that sets the scale of a Packed layout. It need not be among the figures.
	Model *Board
}

// An Arrangement is how a Layout fills its rows.
type Arrangement uint8

// The arrangements. In the last two all boards have one scale, and of the LayoutGrid only PerPage and LargeAlone count.
const (
	ByGrid Arrangement = iota // as the LayoutGrid says
	Packed                    // as many figures as fit the line
	Sheet                     // cells of one width, which with PerPage fill the page
)

// LayoutGrid is the shape of a Layout.
type LayoutGrid struct {
	Arrangement Arrangement
	// Columns is 0 if the figures flow in the paragraph.
	Columns int
	// Width is empty if each cell is as wide as the widest figure.
	Width, ColumnSep, RowSep string
	Fit, AlignCaptions       bool
	HAlign, VAlign           string
	// LargeAlone says that the few largest boards of a Sheet do not set its scale, and may take a row each.
	LargeAlone        bool
	PerPage, PerFrame int
}

// A Figure is a board with the text that goes with it.
type Figure struct {
	// Before is TeX that the board's own code depends on.
	Before []Part
	Board  *Board
	Number Number
	// Labels are LaTeX's, for the figure's number and page.
	Labels []string
	// Caption has one entry for each line.
	Caption      [][]Part
	CaptionStyle CaptionStyle
	Comments     []Part
	CommentStyle CommentStyle
	// Closing is a last caption line, below the comments.
	Closing []Part
	// Follows says that the figure continues a series, and shares its scale.
	Follows bool
	// Alone says that the figure has a row to itself.
	Alone bool
}

// An Animation shows figures one after another, in one place. They have no captions.
type Animation struct {
	Frames []Figure
	// Options are for the package animate.
	Options         string
	FramesPerSecond float64
}

// CaptionStyle is the look of the lines under a figure.
type CaptionStyle struct{ Font, MinWidth string }

// CommentStyle is the look of a figure's comments. An empty Font is the
// caption's, an empty Width the board's, and an empty Height has no bound.
type CommentStyle struct{ Font, Align, Position, Width, Sep, Height string }

func (Written) isPart()    {}
func (TeX) isPart()        {}
func (*Board) isPart()     {}
func (*Layout) isPart()    {}
func (*Animation) isPart() {}
func (*Group) isPart()     {}
func (*Reference) isPart() {}
func (*Prelude) isPart()   {}

// A List is a coordinate argument as written in a file, and its points written out.
type List struct {
	At     grammar.Span
	Points string
}
