package board

// Colours, lengths, opacities and fonts in this file are TeX source, which only
// TeX evaluates. An empty one is inherited, as its field says.

// PackageEm is a unit of lengths: the em of the type in which the package was loaded. Each output has its own way to it.
const PackageEm = `\packageem`

// Pattern is a TikZ pattern painted over a fill. An empty Name means none.
type Pattern struct{ Name, Color string }

// Fill paints the inside of a shape. The colour "none" leaves only the pattern.
type Fill struct {
	On             bool
	Color, Opacity string
	Pattern        Pattern
}

// Line strokes the outline of a shape.
type Line struct {
	On                    bool
	Color, Width, Opacity string
}

// Shadow is a shifted copy beneath a shape. Angle is in degrees from the right,
// anticlockwise.
type Shadow struct {
	On                     bool
	Angle, Scale           float64
	Offset, Opacity, Color string
	// Image counts only under a stone.
	Image Image
}

// Shine is the highlight on a stone.
type Shine struct {
	On             bool
	Angle          float64
	Opacity, Color string
	Image          Image
}

// StoneStyle is the look of a stone.
type StoneStyle struct {
	Radius string
	Scale  float64
	Fill   Fill
	Line   Line
	Shadow Shadow
	Shine  Shine
	// Image replaces Fill and Line, but for the opacity of Fill.
	Image Image
}

// TextStyle is the look of a number or label on a point. An empty Size depends
// on the length of the text.
type TextStyle struct {
	Format                     Format
	Font, Size, Color, Opacity string
	// LetterFont follows Font, for a text that is no number.
	LetterFont string
	// Narrow says that a text too wide for its stone is narrowed before it is shrunk.
	Narrow bool
	// Modulo says that the number of a move starts again after 100.
	Modulo bool
	// Sizes, unless zero, are the font sizes in points for one, two and more characters, in 10pt
	// type. They follow the type around the board, and count only where Size is empty.
	Sizes [3]float64
}

// Shape is the form of a mark, spelt as its key.
type Shape string

// The built-in shapes. Custom and Sequence show the mark's text.
const (
	Cross           Shape = "cross"
	Circle          Shape = "circle"
	Square          Shape = "square"
	Triangle        Shape = "triangle"
	FilledCircle    Shape = "filled circle"
	FilledSquare    Shape = "filled square"
	HatchedLines    Shape = "hatched lines"
	TerritoryCircle Shape = "t-circle"
	TerritorySquare Shape = "t-square"
	Dim             Shape = "dim"
	Custom          Shape = "custom"
	Sequence        Shape = "sequence"
)

// Character stands for the shape in plain text, in any language.
func (s Shape) Character() string {
	switch s {
	case Triangle:
		return "△"
	case Square:
		return "□"
	case Circle:
		return "○"
	case Cross:
		return "×"
	default:
		return "*"
	}
}

// MarkStyle is the look of a mark.
type MarkStyle struct {
	Shape Shape
	// Code draws a shape from \pgfgodefinemark, in units of the radius.
	Code string
	// Image is such a shape too.
	Image Image
	Scale float64
	Line  Line
	Fill  Fill
	Label TextStyle
	// Radius and StoneFill are those of the player's stones.
	Radius    string
	StoneFill Fill
}

// ArrowStyle is the look of an arrow, or with no Tip of a line.
type ArrowStyle struct {
	Line          Line
	Dash, Shorten string
	Bend          float64
	// Halo has the board's colour unless it has its own.
	Halo     Line
	Tip      string
	BothTips bool
}

// RegionStyle is the look of filled territory.
type RegionStyle struct {
	Fill Fill
	Line Line
	// LineAbove puts the outline over the stones.
	LineAbove bool
	// Vertices has the outline's colour unless it has its own.
	Vertices Dots
}

// Dots are small discs, such as star points.
type Dots struct {
	On                     bool
	Radius, Color, Opacity string
}

// Grid is the look of the lines.
type Grid struct {
	On         bool
	XSep, YSep string
	Line       Line
	// Edge takes from Line what it leaves empty.
	Edge Line
	// Image replaces the lines.
	Image Image
}

// Background is the rectangle under the grid.
type Background struct {
	On                       bool
	Sep                      string
	Fill                     Fill
	Line                     Line
	OuterCorner, InnerCorner string
	Shadow                   Shadow
	// Image lies over the colour of Fill, and under its pattern.
	Image Image
}

// Look is the style of the board itself: all that a profile resets.
type Look struct {
	Grid Grid
	// Hoshi takes from the grid's line what it leaves empty.
	Hoshi      Dots
	HoshiImage Image
	Background Background
	// Label is the text at the border; its empty Size is the current one.
	Label    TextStyle
	LabelSep string
	// TightLabels ends the picture at the ink of its labels.
	TightLabels bool
	// ScaleLineWidth makes the board's scale apply to line widths too.
	ScaleLineWidth bool
	// MarksAside keeps marks off the numbers of moves.
	MarksAside bool
	// Opaque makes the mark Dim a hatching, which needs no transparency.
	Opaque bool
}

// Labels says which sides carry coordinates, and how these count.
type Labels struct {
	North, South, East, West bool
	Columns, Rows            Numbering
	FromRight, FromTop       bool
	LowerCase                bool
	// OwnColumns and OwnRows are for the numbering Own.
	OwnColumns, OwnRows LabelList
}

// Numbering is how border labels count: "letters", "numbers", "kanji" or "own".
type Numbering string

// The numberings.
const (
	Letters       Numbering = "letters"
	Numbers       Numbering = "numbers"
	KanjiNumerals Numbering = "kanji"
	Own           Numbering = "own"
)
