package image

import (
	"image"
	"math"
	"testing"
)

func through(points ...point) []step {
	path := []step{{verb: moveTo, to: points[0]}}
	for _, p := range points[1:] {
		path = append(path, step{verb: lineTo, to: p})
	}
	return path
}

func circle(radius float64) []step {
	k := radius * 0.5523 // the control points of a quarter circle
	return []step{
		{verb: moveTo, to: point{radius, 0}},
		{curveTo, point{radius, k}, point{k, radius}, point{0, radius}},
		{curveTo, point{-k, radius}, point{-radius, k}, point{-radius, 0}},
		{curveTo, point{-radius, -k}, point{-k, -radius}, point{0, -radius}},
		{curveTo, point{k, -radius}, point{radius, -k}, point{radius, 0}},
		{verb: closePath},
	}
}

// The areas are those of geometry, in square pixels.
func TestAStrokeCoversItsArea(t *testing.T) {
	line := through(point{-30, -40}, point{30, 40})
	square := append(through(point{0, 0}, point{40, 0}, point{40, 40}, point{0, 40}), step{verb: closePath})
	cross := append(through(point{-20, 0}, point{20, 0}), through(point{0, 20}, point{0, -20})...)
	for name, c := range map[string]struct {
		path []step
		pen  pen
		clip *rectangle
		area float64
	}{
		"flat ends":            {path: line, pen: pen{width: 10}, area: 1000},
		"a thin line":          {path: line, pen: pen{width: 0.5}, area: 50},
		"round ends":           {path: line, pen: pen{width: 20, round: true}, area: 2000 + 100*math.Pi},
		"dashes":               {path: line, pen: pen{width: 10, dash: 15, gap: 10}, area: 4 * 150},
		"dashes too fine":      {path: line, pen: pen{width: 10, dash: 0.2, gap: 0.2}, area: 1000},
		"dots":                 {path: line, pen: pen{width: 20, round: true, gap: 30}, area: 4 * 100 * math.Pi},
		"mitred corners":       {path: square, pen: pen{width: 20}, area: 60*60 - 20*20},
		"round corners":        {path: square, pen: pen{width: 20, round: true}, area: 60*60 - 2*20*20 + 100*math.Pi},
		"wider than its hole":  {path: square, pen: pen{width: 60}, area: 100 * 100},
		"a crossing":           {path: cross, pen: pen{width: 10}, area: 2*400 - 100},
		"a ring":               {path: circle(40), pen: pen{width: 4}, area: 2 * math.Pi * 40 * 4},
		"a ring with no hole":  {path: circle(10), pen: pen{width: 40}, area: 900 * math.Pi},
		"a quarter of a ring":  {circle(40), pen{width: 4}, &rectangle{high: point{99, 99}}, math.Pi * 20 * 4},
		"wider than the paper": {path: through(point{-5e4, 0}, point{5e4, 0}), pen: pen{width: 5e4}, area: 200 * 200},
		"no length":            {path: through(point{}, point{}), pen: pen{width: 10}, area: 0},
	} {
		canvas := image.NewRGBA(image.Rect(-100, -100, 100, 100))
		stroked := &sprite{figures: []figure{{path: c.path, pen: &c.pen, ink: ink{A: 255}}}, clip: c.clip}
		(&Rasterizer{scale: 1}).paintSprite(canvas, stroked, point{})
		area := 0.0
		for alpha := 3; alpha < len(canvas.Pix); alpha += 4 {
			area += float64(canvas.Pix[alpha]) / 255
		}
		if math.Abs(area-c.area) > 0.025*c.area {
			t.Errorf("%s: the area is %.1f, want %.1f", name, area, c.area)
		}
	}
}

func TestALongFrameKeepsItsSharpCorners(t *testing.T) {
	for _, side := range []float64{100, 300, 1000, 1500, 4000, 8000} {
		corners := through(point{0, 0}, point{side, 0}, point{side, side}, point{0, side})
		frame := figure{path: append(corners, step{verb: closePath}), pen: &pen{width: 8}, ink: ink{A: 255}}
		canvas := image.NewRGBA(image.Rect(-5, -5, 5, 5))
		(&Rasterizer{scale: 1}).paintSprite(canvas, &sprite{figures: []figure{frame}}, point{})
		if canvas.RGBAAt(-4, -4).A < 250 {
			t.Errorf("a frame of %v pixels has lost its corner", side)
		}
	}
}
