package paint

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// This file writes the drawings that are ordinary TikZ in both forms.

// codeOf returns lines in grid units. Copies and texts have none.
func codeOf(d scene.Drawing, window board.Window) []string {
	switch {
	case d.Arrow != nil:
		return clipped(window, arrow(d.Arrow))
	case d.Clipped != nil:
		return clipped(window, lookCode(d.Clipped, window.Min))
	case d.Defined != nil:
		return definedMark(d.Defined)
	}
	return nil
}

func definedMark(m *scene.DefinedMark) []string {
	style, r := m.Style, braced(m.Radius)
	return []string{
		fmt.Sprintf(`\begin{scope}[shift={%s}, x=%s, y=%s, line width=%s%s%s]`, placeOf(m.At, m.Offset), r, r, braced(m.LineWidth),
			opacityOption("draw", style.Line.Opacity), opacityOption("fill", style.Fill.Opacity)),
		fmt.Sprintf(`\colorlet{pgfgomarkline}{%s}\colorlet{pgfgomarkfill}{%s}`, style.Line.Color, strings.Replace(style.Fill.Color, "none", "white", 1)) +
			`\pgfsetstrokecolor{pgfgomarkline}\pgfsetfillcolor{pgfgomarkfill}`,
		style.Code,
		`\end{scope}`,
	}
}

// clipped keeps lines of TikZ within half a cell of a window.
func clipped(w board.Window, lines []string) []string {
	clip := fmt.Sprintf(`\clip (%d.5,%d.5) rectangle (%d.5,%d.5);`, w.Min.Column-1, w.Min.Row-1, w.Max.Column, w.Max.Row)
	return slices.Concat([]string{`\begin{scope}`, clip}, lines, []string{`\end{scope}`})
}

func arrow(a *scene.Arrow) []string {
	path := coordinate(a.From) + " -- " + coordinate(a.To) + ";"
	if a.Bend != 0 {
		path = coordinate(a.From) + " to[bend left=" + scene.Number(a.Bend) + "] " + coordinate(a.To) + ";"
	}
	common := "line cap=round, line join=round"
	if !a.Shorten.IsZero() {
		// The keys "shorten <" and "shorten >" would meet babel's active characters.
		common += `, /utils/exec={\pgfsetshortenstart{` + a.Shorten.PGFMath() + `}\pgfsetshortenend{` + a.Shorten.PGFMath() + "}}"
	}
	if tip := "{" + a.Tip + "}"; a.BothTips && a.Tip != "" {
		common += ", arrows={" + tip + "-" + tip + "}"
	} else if a.Tip != "" {
		common += ", arrows={-" + tip + "}"
	}
	var lines []string
	for _, pass := range a.Passes {
		s, options := pass.Stroke, common
		if !pass.Offset.X.IsZero() || !pass.Offset.Y.IsZero() {
			options += ", xshift=" + braced(pass.Offset.X) + ", yshift=" + braced(pass.Offset.Y)
		}
		options += dashOption(s)
		lines = append(lines, fmt.Sprintf(`\draw[color={%s}, line width=%s%s, %s] %s`, s.Color, braced(s.Width), opacityOption("", s.Opacity), options, path))
	}
	return lines
}

func dashOption(s scene.Stroke) string {
	if s.Gap.IsZero() {
		return ""
	}
	return ", dash pattern={on " + braced(s.Dash) + " off " + braced(s.Gap) + "}"
}

func coordinate(at board.Point) string { return fmt.Sprintf("(%d,%d)", at.Column, at.Row) }

// braced is pgfmath for use inside an option list or a coordinate.
func braced(d scene.Dim) string {
	if d.Known() {
		return d.PGFMath()
	}
	return "{" + d.PGFMath() + "}"
}
