package editable

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gobantex/expand/internal/chapter"
	"gobantex/expand/page"
)

// This file writes graphs and animations.

// Graph writes that of a course. look are the author's own keys for it.
func (w *Writer) Graph(course chapter.Course, look []string) {
	options := look
	if course.From != w.Settings.Graph.On(w.Speller.Graph.Initial()).From {
		options = append(options, fmt.Sprint("from = ", course.From))
	}
	for _, dot := range course.Dots {
		keys := []string{fmt.Sprint("at = ", dot.Position)}
		if dot.Number != dot.Position {
			keys = append(keys, fmt.Sprint("number = ", dot.Number))
		}
		if dot.Color != "" {
			keys = append(keys, listKey("color", dot.Color))
		}
		options = append(options, listKey("dot", keys...))
	}
	head := `\pgfgograph`
	if options != nil {
		head += "[" + strings.Join(options, ", ") + "]"
	}
	w.Command(head + "{")
	w.Indented(func() { w.Text("% win rates\n" + listOf(course.WinRates)) })
	w.Text("}{")
	w.Indented(func() { w.Text("% leads\n" + listOf(course.Leads)) })
	w.Text("}")
}

func listOf(values []float64) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = strconv.FormatFloat(value, 'f', -1, 64)
		if math.IsNaN(value) {
			items[i] = "-"
		}
	}
	return strings.Join(items, ", ")
}

// Animation writes all boards as its frames.
func (w *Writer) Animation(a *page.Animation) {
	const environment = "pgfgoanimation"
	usual := w.Speller.Frames.Initial()
	own := usual
	own.FPS, own.Options = a.FramesPerSecond, a.Options
	options := appendGiven(nil, w.Speller.Frames.Changes(&usual, &own))
	w.Begin(environment, append(options, gobanKey(w.shareLooks(page.NarrowCaption))))
	w.Indented(func() {
		for _, g := range w.boards {
			w.goban(g, nil)
		}
	})
	w.End(environment)
}
