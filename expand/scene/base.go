package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
)

// This file draws the board itself: background, grid, star points and labels.

type baseKey struct {
	sizing
	look   board.Look
	size   board.Size
	window board.Window
	points string
}

func spots(points []board.Point) []rune {
	packed := make([]rune, len(points))
	for i, p := range points {
		packed[i] = rune(spotOf(p))
	}
	return packed
}

// margin is the distance from the outer lines to the edge of the background.
func (p *Painter) margin() Vec {
	if background := p.Board.Look.Background; background.On {
		sep := p.length(background.Sep)
		return Vec{sep, sep}
	}
	return Vec{p.Unit.X.Times(0.5), p.Unit.Y.Times(0.5)}
}

// labelSize is the font size of the border labels, before scaling.
func (p *Painter) labelSize() Dim { return p.read(cmp.Or(p.Board.Look.Label.Size, "1em")) }

// labelDistance is from the outer line to a label's centre.
func (p *Painter) labelDistance() Dim {
	return p.scaled(p.read(p.Board.Look.LabelSep).Plus(p.labelSize().Times(0.5)))
}

// rowLabelExcess is how much further out the labels of the rows stand. From eleven on, kanji numerals are wide,
// and the author's own labels may be.
func (p *Painter) rowLabelExcess() Dim {
	hasWideKanji := p.Board.Labels.Rows == board.KanjiNumerals && p.Board.Size.Rows > 10
	if !hasWideKanji && !p.hasWideOwnRows() {
		return Dim{}
	}
	return p.scaled(p.labelSize().Times(0.3))
}

func (p *Painter) hasWideOwnRows() bool {
	labels := p.Board.Labels
	return labels.Rows == board.Own && slices.ContainsFunc(labels.OwnRows.All(), func(text string) bool { return width(text) > 1 })
}

// halfOfLabels is half the width of the widest number and half the height of the tallest letter, in a usual sans serif.
func (p *Painter) halfOfLabels() (width, height Dim) {
	const figureWidth, capitalHeight, tailOfQ = 0.5, 0.6944, 0.125
	b, size := p.Board, p.scaled(p.labelSize())
	tallest := capitalHeight
	for column := b.Window.Min.Column; column <= b.Window.Max.Column; column++ {
		if board.ColumnName(column, b.UseI) == "Q" {
			tallest += tailOfQ
		}
	}
	digits := float64(len(strconv.Itoa(b.Window.Max.Row)))
	if b.Labels.Rows == board.Own {
		digits = 2 // as wide as any letter
	}
	return size.Times(digits * figureWidth / 2).Plus(p.rowLabelExcess().Times(2)), size.Times(tallest / 2)
}

func (p *Painter) bounds() (low, high Vec) {
	b := p.Board
	if p.graph != nil {
		return p.plot().bounds()
	}
	if b.Bare {
		var reach Dim
		if stone, ok := b.Items[0].(*board.Stone); ok {
			reach = p.length(stone.Style.Radius).Plus(p.stroke(stone.Style.Line).halfWidth()).Times(stone.Style.Scale)
		}
		return along(reach, -1, -1), along(reach, 1, 1)
	}
	margin, frame := p.margin(), p.FrameWidth().Times(0.5)
	var shadow Vec
	if s := b.Look.Background.Shadow; s.On && b.Look.Background.On {
		shadow = polar(p.length(s.Offset), s.Angle)
	}
	side := func(margin, shadow Dim, labelled bool, halfLabel Dim) Dim {
		reach := margin.Plus(frame)
		if !shadow.IsZero() {
			reach = Max(reach, margin.Plus(shadow))
		}
		if labelled {
			reach = Max(reach, p.labelDistance().Plus(halfLabel))
		}
		return reach
	}
	halfWidth := p.scaled(p.labelSize().Times(0.6)).Plus(p.rowLabelExcess().Times(1.5))
	halfHeight := p.scaled(p.labelSize().Times(0.45))
	if b.Look.TightLabels {
		halfWidth, halfHeight = p.halfOfLabels()
	}
	if b.Labels.Columns == board.Own { // they may have tails
		halfHeight = p.scaled(p.labelSize().Times(0.55))
	}
	low = Vec{side(margin.X, shadow.X.Times(-1), b.Labels.West, halfWidth).Times(-1), side(margin.Y, shadow.Y.Times(-1), b.Labels.South, halfHeight).Times(-1)}
	high = Vec{side(margin.X, shadow.X, b.Labels.East, halfWidth), side(margin.Y, shadow.Y, b.Labels.North, halfHeight)}
	return low, high.Plus(p.Offset(b.Window.Max))
}

// AddBoard draws what lies under all items.
func (c *Canvas) AddBoard() {
	b := c.Board
	if c.graph != nil {
		c.addGraph()
	}
	if b.Bare || c.graph != nil {
		return
	}
	key := baseKey{c.sizing, b.Look, b.Size, b.Window, string(spots(b.Hoshi)) + "/" + string(spots(b.Blank))}
	if c.bases[key] == nil {
		slack := c.Unit.Plus(along(Points(10), 1, 1)).Plus(c.margin())
		base := &Look{Low: c.Low.Plus(Vec{slack.X.Times(-1), slack.Y.Times(-1)}), High: c.High.Plus(slack)}
		base.Shapes = slices.Concat(c.background(), c.grid())
		c.bases[key] = base
	}
	c.append(BoardLayer, Drawing{Look: c.bases[key], Points: []Spot{spotOf(b.Window.Min)}})
	c.addLabels()
}

func (p *Painter) background() []Shape {
	b, style := p.Board, p.Board.Look.Background
	if !style.On {
		return nil
	}
	margin := p.margin()
	left, bottom := b.Window.Min.Column == 1, b.Window.Min.Row == 1
	right, top := b.Window.Max.Column == b.Size.Columns, b.Window.Max.Row == b.Size.Rows
	var radii [4]Dim
	for i, outer := range [4]bool{left && bottom, right && bottom, right && top, left && top} {
		radii[i] = p.length(style.InnerCorner)
		if outer {
			radii[i] = p.length(style.OuterCorner)
		}
	}
	low, high := Vec{margin.X.Times(-1), margin.Y.Times(-1)}, p.Offset(b.Window.Max).Plus(margin)
	var shapes []Shape
	if s := style.Shadow; s.On {
		offset := polar(p.length(s.Offset), s.Angle)
		growth := Vec{high.X.Minus(low.X).Times((s.Scale - 1) / 2), high.Y.Minus(low.Y).Times((s.Scale - 1) / 2)}
		path := roundedRectangle(low.Plus(offset).Plus(Vec{growth.X.Times(-1), growth.Y.Times(-1)}), high.Plus(offset).Plus(growth), radii)
		shapes = append(shapes, Shape{Path: path, Fill: solid(s.Color, s.Opacity)})
	}
	whole := Shape{Path: roundedRectangle(low, high, radii), Fill: style.Fill, Stroke: p.stroke(style.Line)}
	if p.hasPicturedGround() {
		picture := Shape{Path: whole.Path, Inside: p.backgroundPicture(b.Window.Min, low, high, style.Fill.Opacity)}
		shapes = append(shapes, Shape{Path: whole.Path, Fill: solid(style.Fill.Color, style.Fill.Opacity)}, picture)
		whole.Fill.Color = "none"
	}
	return append(shapes, whole)
}

func (p *Painter) grid() []Shape {
	b, style := p.Board, p.Board.Look.Grid
	if !style.On {
		return nil
	}
	lines := p.stroke(style.Line)
	lines.Round = true
	shapes := []Shape{{Path: slices.Concat(p.gridLines(false, false), p.gridLines(true, false)), Stroke: lines}}
	if style.Image.Files != "" {
		shapes[0] = p.gridPicture()
	}
	if edge := style.Edge; edge.On {
		edge.Color, edge.Width, edge.Opacity = cmp.Or(edge.Color, style.Line.Color), cmp.Or(edge.Width, style.Line.Width), cmp.Or(edge.Opacity, style.Line.Opacity)
		lines = p.stroke(edge)
		lines.Round = true
		shapes = append(shapes, Shape{Path: slices.Concat(p.gridLines(false, true), p.gridLines(true, true)), Stroke: lines})
	}
	if dots := b.Look.Hoshi; dots.On {
		stars := Shape{Fill: solid(cmp.Or(dots.Color, style.Line.Color), cmp.Or(dots.Opacity, style.Line.Opacity))}
		for _, at := range b.Hoshi {
			if image := b.Look.HoshiImage; image.Files != "" {
				width := p.widthOf(image, 1, p.length(dots.Radius).Times(2))
				shapes = append(shapes, p.place(p.variantAt(image, at.Column, at.Row), p.Offset(at), width, Dim{}, stars.Fill.Opacity)...)
				continue
			}
			stars.Path = append(stars.Path, disc(p.Offset(at), p.length(dots.Radius))...)
		}
		shapes = append(shapes, stars)
	}
	return slices.DeleteFunc(shapes, func(s Shape) bool { return len(s.Path) == 0 && s.Photo == nil })
}

// gridLines returns the rows, or the columns. A cut side shows half a cell more,
// and a step of a line needs both its ends to be no hole.
func (p *Painter) gridLines(columns, edgeOnly bool) []Segment {
	b := p.Board
	flip := func(q board.Point) board.Point {
		if columns {
			return board.Point{Column: q.Row, Row: q.Column}
		}
		return q
	}
	at := func(along float64, line int) Vec {
		if columns {
			return p.at(float64(line), along)
		}
		return p.at(along, float64(line))
	}
	holes := map[board.Point]bool{}
	for _, hole := range b.Blank {
		holes[flip(hole)] = true
	}
	low, high, last := flip(b.Window.Min), flip(b.Window.Max), flip(b.Size.Whole().Max)
	joined := func(from, line int) bool {
		return 1 <= from && from < last.Column && !holes[board.Point{Column: from, Row: line}] && !holes[board.Point{Column: from + 1, Row: line}]
	}
	var path []Segment
	var previous [3]int
	for line := low.Row; line <= high.Row; line++ {
		for start := low.Column - 1; start <= high.Column && (!edgeOnly || line == 1 || line == last.Row); start++ {
			end := start
			for end <= high.Column && joined(end, line) {
				end++
			}
			if end == start {
				continue
			}
			if n := len(path) - 1; n >= 0 && previous == [3]int{start, end, line - 1} {
				path[n].Count++
			} else {
				from, to := max(float64(start), float64(low.Column)-0.5), min(float64(end), float64(high.Column)+0.5)
				path = append(path, Segment{Kind: Parallels, A: at(from, line), To: at(to, line), B: at(float64(low.Column), low.Row+1), Count: 1})
			}
			previous, start = [3]int{start, end, line}, end
		}
	}
	return path
}

func (c *Canvas) addLabels() {
	b, labels := c.Board, c.Board.Labels
	distance := c.labelDistance()
	side := func(on bool, from, step board.Point, offset Vec) {
		for at := from; on && b.Window.Contains(at); at = at.Plus(step) {
			text := spell(labels.Rows, labels.OwnRows, at.Row, b.Size.Rows, labels.FromTop, b)
			if step.Column != 0 {
				text = spell(labels.Columns, labels.OwnColumns, at.Column, b.Size.Columns, labels.FromRight, b)
			}
			c.borderLabel(at, text, offset)
		}
		c.layers[BoardLayer].sealed = len(c.layers[BoardLayer].drawings)
	}
	across, up := board.Point{Column: 1}, board.Point{Row: 1}
	side(labels.South, b.Window.Min, across, along(distance, 0, -1))
	side(labels.North, board.Point{Column: b.Window.Min.Column, Row: b.Window.Max.Row}, across, along(distance, 0, 1))
	distance = distance.Plus(c.rowLabelExcess())
	side(labels.West, b.Window.Min, up, along(distance, -1, 0))
	side(labels.East, board.Point{Column: b.Window.Max.Column, Row: b.Window.Min.Row}, up, along(distance, 1, 0))
}

func spell(numbering board.Numbering, own board.LabelList, line, lines int, reversed bool, b *board.Board) string {
	if reversed {
		line = lines + 1 - line
	}
	switch {
	case numbering == board.Own:
		return own.Of(line)
	case numbering == board.Numbers:
		return strconv.Itoa(line)
	case numbering == board.KanjiNumerals:
		return board.Kanji.Spell(line)
	case b.Labels.LowerCase:
		return strings.ToLower(board.ColumnName(line, b.UseI))
	}
	return board.ColumnName(line, b.UseI)
}
