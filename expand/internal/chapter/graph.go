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

// Graph carries out \sgfgraph. The graph has no curve if the record has no analysis there.
func Graph(g *game.Game, line game.Line, o *style.Graph) *page.Graph {
	graph := &page.Graph{Width: o.Width, Height: o.Height, Font: o.Font, To: line.End(o.To)}
	graph.From = min(o.From, graph.To)
	step := cmp.Or(o.Step, stepFor(graph.To-graph.From))
	review := analysis.NewReader(g, line)
	var winRates, leads []page.Sample
	for k := graph.From; k <= graph.To; k++ {
		e := review.At(k).For(o.AI.Perspective)
		if !math.IsNaN(e.WinRate) && o.WinRate.On {
			winRates = append(winRates, page.Sample{Position: k, Height: e.WinRate})
		}
		if !math.IsNaN(e.Lead) && o.Lead.On {
			leads = append(leads, page.Sample{Position: k, Height: e.Lead})
		}
		if k%step == 0 {
			graph.Ticks = append(graph.Ticks, k)
		}
		if slices.Contains(o.Marks, k) {
			graph.Marks = append(graph.Marks, k)
		}
	}
	if leads != nil {
		graph.Curves = append(graph.Curves, leadCurve(leads, o.Lead))
	}
	if winRates != nil {
		look := o.WinRate
		graph.Curves = append(graph.Curves, page.Curve{Samples: winRates, Line: look.Line, Fill: look.Fill, Scale: [3]string{"0", "50", "100"}})
	}
	for _, move := range review.Mistakes(o.AI.Mistakes.Count, o.AI.Mistakes.Player) {
		for _, curve := range slices.Backward(graph.Curves) {
			i := slices.IndexFunc(curve.Samples, func(s page.Sample) bool { return s.Position == move })
			if i >= 0 {
				color := cmp.Or(o.AI.ColorOf(review.Loss(move)), o.WinRate.Color)
				graph.Dots = append(graph.Dots, page.Dot{Sample: curve.Samples[i], Number: line[move].Number, Color: color})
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
