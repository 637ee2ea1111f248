package chapter

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// A Course is what a graph shows: for each position from some move on, the win rate in percent and the lead.
// Either may be NaN, or missing at the end.
type Course struct {
	From            int
	WinRates, Leads []float64
	Dots            []style.Dot
}

// CourseOf returns that of a record, in the two decimals that a graph can show.
func CourseOf(g *game.Game, line game.Line, o *style.Graph) Course {
	last := line.End(o.To)
	course := Course{From: min(o.From, last)}
	review := analysis.NewReader(g, line)
	rounded := func(value float64) float64 { return math.Round(100*value) / 100 }
	for k := course.From; k <= last; k++ {
		e := review.At(k).For(o.AI.Perspective)
		course.WinRates = append(course.WinRates, rounded(100*e.WinRate))
		course.Leads = append(course.Leads, rounded(e.Lead))
	}
	for _, move := range review.Mistakes(o.AI.Mistakes.Count, o.AI.Mistakes.Player) {
		course.Dots = append(course.Dots, style.Dot{Position: move, Number: line[move].Number, Color: o.AI.ColorOf(review.Loss(move))})
	}
	return course
}

// samplesOf returns those of a curve that is on. unit is the value for the height 1.
func (c Course) samplesOf(values []float64, unit float64, look style.Curve) []page.Sample {
	var samples []page.Sample
	for i, value := range values {
		if !math.IsNaN(value) && look.On {
			samples = append(samples, page.Sample{Position: c.From + i, Height: value / unit})
		}
	}
	return samples
}

// Graph returns that of a course. It has no curve if that has no values.
func Graph(course Course, o *style.Graph) *page.Graph {
	graph := &page.Graph{Width: o.Width, Height: o.Height, Font: o.Font, From: course.From}
	graph.To = course.From + max(len(course.WinRates), len(course.Leads), 1) - 1
	step := cmp.Or(o.Step, stepFor(graph.To-graph.From))
	for k := graph.From; k <= graph.To; k++ {
		if k%step == 0 {
			graph.Ticks = append(graph.Ticks, k)
		}
		if slices.Contains(o.Marks, k) {
			graph.Marks = append(graph.Marks, k)
		}
	}
	winRates, leads := course.samplesOf(course.WinRates, 100, o.WinRate), course.samplesOf(course.Leads, 1, o.Lead)
	if leads != nil {
		graph.Curves = append(graph.Curves, leadCurve(leads, o.Lead))
	}
	if winRates != nil {
		look := o.WinRate
		graph.Curves = append(graph.Curves, page.Curve{Samples: winRates, Line: look.Line, Fill: look.Fill, Scale: [3]string{"0", "50", "100"}})
	}
	for _, dot := range course.Dots {
		for _, curve := range slices.Backward(graph.Curves) {
			i := slices.IndexFunc(curve.Samples, func(s page.Sample) bool { return s.Position == dot.Position })
			if i >= 0 {
				graph.Dots = append(graph.Dots, page.Dot{Sample: curve.Samples[i], Number: dot.Number, Color: cmp.Or(dot.Color, o.WinRate.Color)})
				break
			}
		}
	}
	return graph
}

func stepFor(span int) int {
	for _, choice := range [][2]int{{30, 5}, {60, 10}, {150, 20}, {300, 50}} {
		if span <= choice[0] {
			return choice[1]
		}
	}
	return 100
}

// leadCurve takes samples whose heights are still points.
func leadCurve(samples []page.Sample, look style.Curve) page.Curve {
	reach := 5.0
	for _, s := range samples {
		if math.Abs(s.Height) > reach {
			reach = 10 * math.Ceil(math.Abs(s.Height)/10)
		}
	}
	for i := range samples {
		samples[i].Height = 0.5 + samples[i].Height/(2*reach)
	}
	top := strconv.Itoa(int(reach))
	return page.Curve{Samples: samples, Line: look.Line, Fill: look.Fill, Scale: [3]string{"$-$" + top, "0", "+" + top}, OnRight: true}
}
