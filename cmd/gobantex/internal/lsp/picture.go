package lsp

import (
	"encoding/base64"
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/expand/report"
)

// This file puts a board into a hover.

// VS Code cuts a hover at some characters, and shows some pixels of its height, which leave room for a line of text.
const longestHover, pictureHeight = 99_000, 210.0

// picture returns Markdown that shows a board.
func (s *server) picture(at *spot, b *board.Board) string {
	asText := "```text\n" + report.Draw(b) + "```"
	if at.GraphIn(b) != nil {
		asText = ""
	}
	if !s.client.isVSCode || !s.client.hoversInMarkdown {
		return asText
	}
	picture, _ := at.Draw(b) // the preview tells what is left out
	if picture == nil {
		return asText
	}
	// The frame is white paper, in the pixels that the picture's own size stands for.
	const pixelsPerPoint, margin, largestScale = 96 / 72.27, 4, 1.6
	width, height := picture.Width*pixelsPerPoint+2*margin, picture.Height*pixelsPerPoint+2*margin
	scale := min(pictureHeight/height, 2*pictureHeight/width, largestScale)
	framed := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="-%d -%[3]d %.2f %.2f">`+
		`<rect x="-%[3]d" y="-%[3]d" width="100%%" height="100%%" fill="#fff"/>%[6]s</svg>`, width*scale, height*scale, margin, width, height, picture.SVG())
	if markdown := inlineImage("svg+xml", []byte(framed)); len(markdown) <= longestHover {
		return markdown
	}
	// Some hundred numbers are shorter as pixels.
	pixels, err := image.NewRasterizer(max(1, int(96*scale))).PNG(picture)
	if markdown := inlineImage("png", pixels); err == nil && len(markdown) <= longestHover {
		return markdown
	}
	return asText
}

func inlineImage(format string, data []byte) string {
	return "![board](data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(data) + ")"
}

// highlighted returns a board without its numbers and marks, and with discs that count some points.
func highlighted(b *board.Board, points []board.Point) *board.Board {
	shown := *b
	shown.Items, shown.Notes = nil, nil
	for _, stone := range b.TopStones() {
		stone.Label = nil
		if !slices.Contains(points, stone.At) {
			shown.Items = append(shown.Items, &stone)
		}
	}
	disc := &board.StoneStyle{Radius: "0.47*(" + b.Look.Grid.XSep + ")", Scale: 1, Fill: board.Fill{On: true, Color: "blue!65!cyan"}}
	label := &board.TextStyle{Font: `\sffamily\bfseries`, Color: "white", Size: "8pt"}
	for i, at := range points {
		if b.Window.Contains(at) && slices.Index(points, at) == i {
			shown.Items = append(shown.Items, &board.Stone{At: at, Number: i + 1, Style: disc, Label: label})
		}
	}
	return &shown
}
