package scene

import (
	"math"
	"testing"

	"gobantex/expand/page"
)

func plotOf(samples ...page.Sample) plot {
	graph := &page.Graph{To: 200}
	for _, s := range samples {
		graph.Dots = append(graph.Dots, page.Dot{Sample: s, Number: s.Position})
	}
	return plot{Graph: graph, em: Points(8), width: Points(300), height: Points(85)}
}

func TestALoneNumberIsAboveItsDotOrBelowNearTheTop(t *testing.T) {
	offsets := plotOf(page.Sample{Position: 50, Height: 0.5}, page.Sample{Position: 150, Height: 0.9}).callouts()
	if !offsets[0].X.IsZero() || offsets[0].Y.Points() <= 0 || !offsets[1].X.IsZero() || offsets[1].Y.Points() >= 0 {
		t.Errorf("the offsets are %v", offsets)
	}
}

func TestCrowdedNumbersStayApartAndBesideTheirDots(t *testing.T) {
	g := plotOf(page.Sample{Position: 174, Height: 0.66}, page.Sample{Position: 176, Height: 0.86},
		page.Sample{Position: 179, Height: 0.71}, page.Sample{Position: 184, Height: 0.92})
	const width, height = 3 * digitWidth * 8, digitHeight * 8
	var centres []Vec
	for i, offset := range g.callouts() {
		if math.Abs(offset.X.Points()) > width/2+4 || math.Abs(offset.Y.Points()) > height/2+4 {
			t.Errorf("number %d is %v from its dot", i, offset)
		}
		centre := g.at(g.Dots[i].Position, g.Dots[i].Height).Plus(offset)
		for j, other := range centres {
			if math.Abs(centre.X.Minus(other.X).Points()) < width && math.Abs(centre.Y.Minus(other.Y).Points()) < height {
				t.Errorf("numbers %d and %d overlap", j, i)
			}
		}
		centres = append(centres, centre)
	}
}
