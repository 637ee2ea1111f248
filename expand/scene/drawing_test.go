package scene_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
)

// tens makes the step of the grid and the radius of a stone 10pt, so that lengths can be worked out by eye.
const tens = `\pgfgoset{goban = {3, grid = {sep = 10pt}, background = {sep = 6pt, line = {width = 2pt}}},
	stone = {radius = 10pt}}`

func boardOf(t *testing.T, options, body string) *board.Board {
	t.Helper()
	source := tens + `\begin{goban}[` + options + "]" + body + `\end{goban}`
	result := expand.Document("a.tex", []byte(source), expand.Options{})
	if len(result.Diagnostics) > 0 {
		t.Fatal(result.Diagnostics[0].Format(false))
	}
	return result.Boards[0]
}

func canvasOf(b *board.Board) *scene.Canvas {
	canvas := scene.NewLookCache().Painter(b, "").Canvas()
	canvas.AddBoard()
	for item := range board.Walk(b.Items) {
		canvas.Add(item)
	}
	return canvas
}

func drawn(t *testing.T, options, body string) *scene.Canvas {
	t.Helper()
	return canvasOf(boardOf(t, options, body))
}

// rounded writes a known length to a hundredth of a point.
func rounded(d scene.Dim) string { return scene.Number(math.Round(d.Points()*100) / 100) }

func pair(v scene.Vec) string { return rounded(v.X) + "," + rounded(v.Y) }

// pathOf writes a path much as TikZ does, without the control points of its curves.
func pathOf(path []scene.Segment) string {
	var steps []string
	for _, s := range path {
		switch s.Kind {
		case scene.MoveTo:
			steps = append(steps, " "+pair(s.To))
		case scene.LineTo:
			steps = append(steps, "--"+pair(s.To))
		case scene.CurveTo:
			steps = append(steps, ".."+pair(s.To))
		case scene.ClosePath:
			steps = append(steps, "--cycle")
		case scene.Circle:
			steps = append(steps, " "+pair(s.To)+" r"+rounded(s.A.X))
		case scene.Parallels:
			steps = append(steps, " "+pathOf(scene.Simplify([]scene.Segment{s})))
		}
	}
	return strings.TrimSpace(strings.Join(steps, ""))
}

// paintOf writes the colour and opacity of a fill, and those of a stroke with its width.
func paintOf(s scene.Shape) string {
	var paints []string
	if s.Fills() {
		paints = append(paints, "fill "+s.Fill.Color+" "+s.Fill.Opacity)
	}
	if s.Patterned() {
		paints = append(paints, "pattern "+s.Fill.Pattern.Name+" "+s.Fill.Pattern.Color)
	}
	if s.Strokes() {
		paints = append(paints, "draw "+s.Stroke.Color+" "+s.Stroke.Opacity+" "+rounded(s.Stroke.Width))
	}
	return strings.Join(paints, ", ")
}

func describe(shapes []scene.Shape) []string {
	var lines []string
	for s := range scene.Flatten(shapes) {
		p := s.Photo
		if p != nil {
			size := pair(scene.Vec{X: p.Width, Y: p.Height})
			lines = append(lines, fmt.Sprint(p.File,
				" at ", pair(p.Centre), " size ", size, " angle ", p.Angle, " ", p.Opacity))
		} else {
			lines = append(lines, pathOf(s.Path)+": "+paintOf(s))
		}
	}
	return lines
}

func shapesOn(c *scene.Canvas, layer scene.Layer) []scene.Shape {
	var shapes []scene.Shape
	for _, d := range c.Drawings(layer) {
		if d.Look != nil {
			shapes = append(shapes, d.Look.Shapes...)
		}
		if d.Clipped != nil {
			shapes = append(shapes, d.Clipped.Shapes...)
		}
	}
	return shapes
}

func expectLines(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	diff := cmp.Diff(want, got)
	if diff != "" {
		t.Errorf("%s: -want +got:\n%s", what, diff)
	}
}

func TestStonesHaveTheShapesOfTheirKeys(t *testing.T) {
	const black = "0,0 r10: fill black 1, draw black 1 0.7"
	for options, want := range map[string][]string{
		"b":                                  {black},
		"w, scale = 2":                       {"0,0 r20: fill white 1, draw black 1 1.4"},
		"line = false, fill = {opacity=0.3}": {"0,0 r10: fill gray 0.3"},
		"fill = false, line = {color = red}": {"0,0 r10: draw red 1 0.7"},
		"b, shadow = {true, angle = 90, offset = 2pt, scale = 1.5, color = blue}": {"0,2 r15: fill blue 0.5", black},
	} {
		c := drawn(t, "", `\stone[`+options+`]{B2}`)
		expectLines(t, options, describe(shapesOn(c, scene.StoneLayer)), want...)
	}
}

func TestAShineIsOnTopAndTurnsToTheLeft(t *testing.T) {
	// The tips of the crescent are at 0.8 of the radius, 55 degrees to either side.
	for angle, want := range map[string]string{"0": "-6.55,4.59..6.55,4.59", "90": "-4.59,-6.55..-4.59,6.55"} {
		c := drawn(t, "", `\stone[b, shine = {true, color = red, opacity = 0.4, angle = `+angle+`}]{B2}`)
		got := describe(shapesOn(c, scene.StoneLayer))[1]
		if !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "fill red 0.4") {
			t.Errorf("at %s degrees the shine is %s", angle, got)
		}
	}
}

func TestMarksHaveTheirShapes(t *testing.T) {
	const line = ": draw black 1 1"
	for options, want := range map[string]string{
		"circle":            "0,0 r6" + line,
		"circle, scale = 2": "0,0 r12" + line,
		"square":            "-4.24,-4.24--4.24,-4.24--4.24,4.24---4.24,4.24--cycle" + line,
		"triangle":          "0,6---5.2,-3--5.2,-3--cycle" + line,
		"cross":             "-4.24,-4.24--4.24,4.24 -4.24,4.24--4.24,-4.24" + line,
		"filled circle":     "0,0 r5: fill red 1",
		"filled square":     "-3.54,-3.54--3.54,-3.54--3.54,3.54---3.54,3.54--cycle: fill red 1",
		"hatched lines":     "-10,-10--10,-10--10,10---10,10--cycle: pattern north west lines red",
		"t-circle":          "0,0 r3.5: fill white 1, draw black 1 0.55",
		"t-square":          "-2.5,-2.5--2.5,-2.5--2.5,2.5---2.5,2.5--cycle: fill white 1, draw black 1 0.55",
		"dim":               "-5,-5--5,-5--5,5---5,5--cycle: fill yellow 0.6",
	} {
		c := drawn(t, "background = {fill = {color = yellow}}", `\mark[w, fill = {color = red}, `+options+`]{B2}`)
		expectLines(t, options, describe(shapesOn(c, scene.MarkLayer)), want)
	}
}

func TestAnOpaqueBoardDimsByHatching(t *testing.T) {
	veil := shapesOn(drawn(t, "opaque", `\mark[dim]{B2}`), scene.MarkLayer)[0]
	if veil.Fills() || !veil.Patterned() || veil.Fill.Pattern.Color != "white" {
		t.Errorf("the veil has %s", paintOf(veil))
	}
}

func TestALetterOnAnEmptyPointHidesTheGrid(t *testing.T) {
	c := drawn(t, "background = {fill = {color = yellow}}", `\mark[custom = a]{B2}`)
	expectLines(t, "the backing", describe(shapesOn(c, scene.BackingLayer)), "0,0 r8: fill yellow 1")
	expectLines(t, "the letter", textsOn(c, scene.MarkLayer), "a B2 0,0")
}

func TestAMarkAsideIsOnTheUpperRightRim(t *testing.T) {
	for options, want := range map[string][]string{
		"circle":        {"9.6,9.6 r5.4: fill white 1, draw black 1 0.6"},
		"filled circle": {"9.6,9.6 r5.4: fill white 1, draw black 1 0.6", "9.6,9.6 r2.7: fill red 1"},
		"custom = a":    {"9.6,9.6 r5.4: fill white 1, draw black 1 0.2"},
	} {
		c := drawn(t, "", `\stone[w]{B2}\mark[w, aside, fill = {color = red}, `+options+`]{B2}`)
		expectLines(t, options, describe(shapesOn(c, scene.MarkLayer)), want...)
	}
	c := drawn(t, "", `\stone[w]{B2}\mark[aside, custom = a]{B2}`)
	expectLines(t, "the letter", textsOn(c, scene.NumberLayer), "a B2 9.6,9.6")
}

func TestADefinedMarkIsInUnitsOfItsRadius(t *testing.T) {
	c := drawn(t, "", `\pgfgodefinemark{dot}{\fill circle (1);}\mark[dot, scale = 2, line = {width = 3pt}]{B3}`)
	m := c.Drawings(scene.MarkLayer)[0].Defined
	if m.At.Name(false) != "B3" || m.Radius.Points() != 20 || m.LineWidth.Points() != 3 {
		t.Errorf("the mark is %+v", m)
	}
}

func TestTheGridShowsHalfACellMoreWhereItIsCut(t *testing.T) {
	for options, want := range map[string]string{
		"3x2":                   "0,0--20,0 0,10--20,10 0,0--0,10 10,0--10,10 20,0--20,10",
		"2, grid = {y sep=7pt}": "0,0--10,0 0,7--10,7 0,0--0,7 10,0--10,7",
		"2, scale = 2":          "0,0--20,0 0,20--20,20 0,0--0,20 20,0--20,20",
		"partial = A1:B1":       "0,0--15,0 0,0--0,5 10,0--10,5",
		"partial = C2:C3":       "-5,0--0,0 -5,10--0,10 0,-5--0,10",
		"3x2, blank = {C2}":     "0,0--20,0 0,10--10,10 0,0--0,10 10,0--10,10",
	} {
		c := drawn(t, "background = false, hoshi = false, "+options, "")
		expectLines(t, options, describe(shapesOn(c, scene.BoardLayer)), want+": draw black 1 0.55")
	}
}

func TestTheEdgeAndTheStarsFollowTheGridUnlessTheyHaveTheirOwnPaint(t *testing.T) {
	const lines = "background = false, grid = {line = {color = red, opacity = 0.5}}, hoshi = {at = {B3}}, "
	const edge = "0,0--20,0 0,20--20,20 0,0--0,20 20,0--20,20"
	for options, want := range map[string][]string{
		"grid = {edge}": {edge + ": draw red 0.5 0.55", "10,20 r1.5: fill red 0.5"},
		"grid = {edge = {true, color = blue, width = 2pt, opacity = 1}}, hoshi = {color = cyan, radius = 3pt}": {
			edge + ": draw blue 1 2", "10,20 r3: fill cyan 0.5",
		},
	} {
		expectLines(t, options, describe(shapesOn(drawn(t, lines+options, ""), scene.BoardLayer)[1:]), want...)
	}
}

func TestTheBackgroundHasItsMarginCornersAndShadow(t *testing.T) {
	const whole, paint = "-6,-6--26,-6--26,26---6,26--cycle", ": fill white 1, draw black 1 2"
	for options, want := range map[string][]string{
		"":                            {whole + paint},
		"scale = 2":                   {"-12,-12--52,-12--52,52---12,52--cycle" + paint},
		"scale = 2, scale line width": {"-12,-12--52,-12--52,52---12,52--cycle: fill white 1, draw black 1 4"},
		"background = {shadow = {true, angle = 0, offset = 3pt, scale = 1.5}}": {
			"-11,-14--37,-14--37,34---11,34--cycle: fill black 0.5", whole + paint,
		},
		"partial = A1:B2, background = {rounded corners = {outer = 4pt}}": {
			"-6,-2..-2,-6--16,-6--16,16---6,16--cycle" + paint,
		},
		"partial = B1:C3, background = {rounded corners = {outer = 4pt, inner = 1pt}}": {
			"-6,-5..-5,-6--12,-6..16,-2--16,22..12,26---5,26..-6,25--cycle" + paint,
		},
	} {
		c := drawn(t, "grid = false, "+options, "")
		expectLines(t, options, describe(shapesOn(c, scene.BoardLayer)), want...)
	}
}

func TestAPictureReachesAsFarAsItsFrameShadowAndLabels(t *testing.T) {
	// A label's centre is 10pt and half its size out, and it is taken for 12pt wide and 9pt tall.
	for options, want := range map[string]string{
		"":                            "-7,-7 27,27",
		"partial = B2:C2":             "-7,-7 17,7",
		"background = false":          "-5,-5 25,25",
		"background = {line = false}": "-6,-6 26,26",
		"label = {at = north}":        "-7,-7 27,39.5",
		"label = {at = south}":        "-7,-19.5 27,27",
		"label = {at = west}":         "-21,-7 27,27",
		"label = {at = east}":         "-7,-7 41,27",
		"partial = A1:C3, 11, label = {at = west}":                  "-21,-7 27,27",
		"partial = A1:C3, 10, label = {at = west, rows = kanji}":    "-21,-7 27,27",
		"partial = A1:C3, 11, label = {at = west, rows = kanji}":    "-25.5,-7 27,27",
		"label = {true, tight}":                                     "-17.5,-18.47 27,27",
		"background = {shadow = {true, angle = 0, offset = 3pt}}":   "-7,-7 29,27",
		"background = {shadow = {true, angle = -90, offset = 3pt}}": "-7,-9 27,27",
	} {
		c := drawn(t, "label = {sep = 10pt}, "+options, "")
		got := pair(c.Low) + " " + pair(c.High)
		if got != want {
			t.Errorf("%s: got %s, want %s", options, got, want)
		}
	}
}

// textsOn lists each text with its point and its offset from there.
func textsOn(c *scene.Canvas, layer scene.Layer) []string {
	var texts []string
	for _, d := range c.Drawings(layer) {
		for i, text := range d.Texts {
			texts = append(texts, text+" "+d.Points[i].Point().Name(false)+" "+pair(d.Run.Offset))
		}
	}
	return texts
}

func TestLabelsNameTheLinesOnTheirSides(t *testing.T) {
	for options, want := range map[string][]string{
		"at = south":                                {"B B2 0,-15", "C C2 0,-15"},
		"at = north, letter case = lower":           {"b B3 0,15", "c C3 0,15"},
		"at = west":                                 {"2 B2 -15,0", "3 B3 -15,0"},
		"at = east, rows = letters":                 {"B C2 15,0", "C C3 15,0"},
		"at = west, rows direction = top to bottom": {"4 B2 -15,0", "3 B3 -15,0"},
		"at = south, columns = numbers, columns direction = right to left": {"3 B2 0,-15", "2 C2 0,-15"},
	} {
		c := drawn(t, "4x5, partial = B2:C3, label = {sep = 10pt, "+options+"}", "")
		expectLines(t, options, textsOn(c, scene.BoardLayer), want...)
	}
}

func TestNumbersAreSmallerTheMoreCharactersTheyHave(t *testing.T) {
	for options, want := range map[string]string{
		"from = 9":                           "9 10 white",
		"w, from = 10":                       "10 6.5 black",
		"from = 100":                         "100 4.5 white",
		"from = 4, label = {format = Roman}": "IV 6.5 white",
		"label = {font size = 7pt, color = yellow}": "1 7 yellow",
	} {
		d := drawn(t, "", `\moves[`+options+`]{B2}`).Drawings(scene.NumberLayer)[0]
		got := d.Texts[0] + " " + rounded(d.Run.Size) + " " + d.Run.Color
		if got != want {
			t.Errorf("%s: got %s, want %s", options, got, want)
		}
	}
}

func TestATextShrinksOrNarrowsUntilItFitsItsRoom(t *testing.T) {
	// The diagonal counts as the longer side and 0.4 of the shorter.
	for _, c := range []struct {
		isNarrow            bool
		width, height, x, y float64
	}{
		{false, 10, 10, 1, 1}, {false, 36, 10, 0.5, 0.5}, {false, 10, 36, 0.5, 0.5},
		{true, 10, 10, 1, 1}, {true, 20, 10, 0.8, 1}, {true, 60, 10, 0.3, 0.5},
	} {
		run := scene.Run{Size: scene.Points(10), Room: scene.Points(20)}
		run.Narrow = c.isNarrow
		if x, y := run.Scale(c.width, c.height); math.Abs(x-c.x)+math.Abs(y-c.y) > 1e-9 {
			t.Errorf("%+v: got %v and %v", c, x, y)
		}
	}
}

func TestKanjiAreStrokesWhereTheDocumentHasNoFont(t *testing.T) {
	b := boardOf(t, "", `\moves[from = 10, label = {format = kanji, font size = 10pt}]{B2}`)
	strokes := describe(shapesOn(canvasOf(b), scene.NumberLayer))
	expectLines(t, "the cross of ten", strokes, "-4.2,0.5--4.2,0.5 0,4.2--0,-4.2: draw white 1 0.85")
	b.HasKanjiFont = true
	expectLines(t, "with a font", textsOn(canvasOf(b), scene.NumberLayer), "十 B2 0,0")
}

func TestStonesOfOneLookShareADrawingUnlessTheOrderShows(t *testing.T) {
	for body, want := range map[string][]string{
		`\moves[radius = 4pt]{A1, B1, C1}`:                                         {"A1 C1", "B1"},
		`\moves[radius = 6pt]{A1, B1, C1}`:                                         {"A1", "B1", "C1"},
		`\pgfgoset{stone = {radius = 4pt}}\stone[b]{A1}\stone[w]{B1}\stone[b]{B1}`: {"A1", "B1", "B1"},
	} {
		var got []string
		for _, d := range drawn(t, "captures = false", body).Drawings(scene.StoneLayer) {
			var names []string
			for _, spot := range d.Points {
				names = append(names, spot.Point().Name(false))
			}
			got = append(got, strings.Join(names, " "))
		}
		expectLines(t, body, got, want...)
	}
}

func TestTerritoryIsCellsOrAPolygon(t *testing.T) {
	const paint, outline = "b, fill = {color = red, opacity = 0.2}, ", "0,0--10,0--10,10--0,10--cycle"
	for _, c := range []struct {
		options      string
		below, above []string
	}{
		{"draw = fill", []string{"-5,-5--5,-5--5,5---5,5--cycle: fill red 0.2"}, nil},
		{"draw = region", []string{outline + ": fill red 0.2"}, nil},
		{"draw = region, line = {true, color = blue, above = false}",
			[]string{outline + ": fill red 0.2", outline + ": draw blue 1 1.2"}, nil},
		{"draw = region, line = {true, color = blue}, vertices", []string{outline + ": fill red 0.2"},
			[]string{outline + ": draw blue 1 1.2", "0,0 r2 10,0 r2 10,10 r2 0,10 r2: fill blue 1"}},
	} {
		canvas := drawn(t, "", `\territory[`+paint+c.options+`]{A1}`)
		expectLines(t, c.options, describe(shapesOn(canvas, scene.TerritoryLayer)), c.below...)
		expectLines(t, c.options, describe(shapesOn(canvas, scene.MarkLayer)), c.above...)
	}
}

func arrowOf(t *testing.T, command string) (*scene.Arrow, []scene.Shape) {
	t.Helper()
	c := drawn(t, "", command)
	arrow := c.Drawings(scene.MarkLayer)[0].Arrow
	return arrow, c.ArrowShapes(arrow)
}

func TestAnArrowHasItsTipAtItsSecondPoint(t *testing.T) {
	// At a width of 2pt, arrows.meta makes Stealth and Latex 12pt long and 9pt wide, and a Triangle's sides 9.9pt.
	const stealth = "20,0--8,4.5--11.9,0--8,-4.5--cycle"
	for command, want := range map[string][]string{
		`\arrow[@]{A1}{C1}`:                 {"0,0--11.9,0", stealth},
		`\arrow[@]{A3}{A1}`:                 {"0,20--0,8.1", "0,0--4.5,12--0,8.1---4.5,12--cycle"},
		`\arrow[@, tips = both]{A1}{C1}`:    {"8.1,0--11.9,0", "0,0--12,-4.5--8.1,0--12,4.5--cycle " + stealth},
		`\arrow[@, tip = Latex]{A1}{C1}`:    {"0,0--9,0", "20,0..8,4.5--8,-4.5..20,0--cycle"},
		`\arrow[@, tip = Triangle]{A1}{C1}`: {"0,0--12.43,0", "20,0--11.43,4.95--11.43,-4.95--cycle"},
		`\line[@, shorten = 3pt]{A1}{C1}`:   {"3,0--17,0"},
	} {
		_, shapes := arrowOf(t, strings.Replace(command, "@", "width = 2pt, halo = false", 1))
		var got []string
		for _, s := range shapes {
			got = append(got, pathOf(s.Path))
		}
		expectLines(t, command, got, want...)
	}
}

func TestALineBendsToTheLeft(t *testing.T) {
	_, shapes := arrowOf(t, `\line[bend = 90, halo = false]{A1}{C1}`)
	curve := shapes[0].Path[1]
	got := pair(curve.A) + " " + pair(curve.B)
	if got != "0,7.83 20,7.83" {
		t.Errorf("the control points are %s", got)
	}
}

func TestAHaloSurroundsALineAndOnlyTheLineIsBroken(t *testing.T) {
	const halo = "halo = {color = cyan, width = 1pt, opacity = 0.3}"
	for dash, want := range map[string]string{"solid": "0,0", "dashed": "6,4", "dotted": "0,4"} {
		_, shapes := arrowOf(t, `\line[color = red, width = 2pt, opacity = 0.5, `+halo+`, dash = `+dash+`]{A1}{C1}`)
		expectLines(t, dash, describe(shapes), "0,0--20,0: draw cyan 0.3 4", "0,0--20,0: draw red 0.5 2")
		line := shapes[1].Stroke
		got := pair(scene.Vec{X: line.Dash, Y: line.Gap})
		if got != want || !shapes[0].Stroke.Gap.IsZero() {
			t.Errorf("%s: the dash and the gap are %s", dash, got)
		}
	}
	arrow, shapes := arrowOf(t, `\arrow[halo = {width = 1pt}, bend = 90]{A1}{C1}`)
	control := pair(shapes[0].Path[1].A)
	if control != "1,7.83" {
		t.Errorf("the first copy of the curve has the control point %s", control)
	}
	var offsets []string
	for _, pass := range arrow.Passes {
		offsets = append(offsets, pair(pass.Offset)+" "+pass.Stroke.Color)
	}
	for _, want := range []string{"1,0 white", "0,1 white", "-1,0 white", "0.71,-0.71 white", "0,0 black"} {
		if !slices.Contains(offsets, want) {
			t.Errorf("%s is not among the passes %q", want, offsets)
		}
	}
}

func TestACircleIsSimplifiedToFourCurves(t *testing.T) {
	centre := scene.Vec{X: scene.Points(1), Y: scene.Points(2)}
	path := scene.Simplify([]scene.Segment{{Kind: scene.Circle, To: centre, A: scene.Vec{X: scene.Points(10)}}})
	got := []string{pathOf(path), pair(path[1].A), pair(path[1].B)}
	expectLines(t, "the circle", got, "11,2..1,12..-9,2..1,-8..11,2--cycle", "11,7.52", "6.52,12")
}

func TestEachLookBoundsItsShapes(t *testing.T) {
	for _, c := range []struct{ options, body string }{
		{"profile = shell", `\moves{A1, B2}\mark[custom = a]{C3}\territory[b, draw = fill]{A3, C3}`},
		{"profile = pgfgosmooth, label = {at = all, rows = kanji}", `\moves[scale = 2, shine]{A1}\mark[dim]{B2}`},
		{"background = {shadow}", `\stone[shadow = {true, offset = 9pt, scale = 2}]{A1}\mark[aside, square]{A1}`},
	} {
		canvas := drawn(t, c.options, c.body)
		for layer := range scene.NumberLayer + 1 {
			for _, d := range canvas.Drawings(layer) {
				if d.Look == nil {
					continue
				}
				bounds := extentOf([]scene.Shape{{Path: []scene.Segment{{To: d.Look.Low}, {To: d.Look.High}}}})
				extent := extentOf(d.Look.Shapes)
				if !extent.In(bounds) {
					t.Errorf("%s: a look of layer %d covers %v, outside %v", c.body, layer, extent, bounds)
				}
			}
		}
	}
}

func TestFittingLeavesTheFrameAlone(t *testing.T) {
	b := boardOf(t, "width = 66pt", "")
	cache := scene.NewLookCache()
	factor, isKnown := scene.Ratio(cache.Fit(b))
	width := cache.Painter(b, "2").Width().Points()
	if factor != 2 || !isKnown || width != 66 {
		t.Errorf("the factor is %v, and twice the size is %vpt wide", factor, width)
	}
}

func TestAPictureInTextHasItsCentreAtItsRaise(t *testing.T) {
	b := boardOf(t, "", `\stone[b, line = {width = 2pt}]{A1}`)
	depth := canvasOf(b).Depth()
	if !depth.IsZero() {
		t.Errorf("a board hangs %s below the baseline", depth)
	}
	b.Bare, b.Raise = true, "3pt"
	c := canvasOf(b)
	if c.Height().Points() != 22 || c.Depth().Points() != 8 || !c.IsEmpty(scene.BoardLayer) {
		t.Errorf("a bare stone is %s tall and %s deep", c.Height(), c.Depth())
	}
}

func TestAGraphFillsItsFrameFromTheLowerLeft(t *testing.T) {
	b := boardOf(t, "", "")
	curve := page.Curve{
		Samples: []page.Sample{{Position: 10, Height: 0.25}, {Position: 20, Height: 1}},
		Line:    board.Line{On: true, Color: "blue", Width: "1pt", Opacity: "1"},
		Fill:    "cyan", Scale: [3]string{"0", "50", "100"},
	}
	graph := &page.Graph{
		Frame: b,
		Width: "118.9pt", Height: "40pt", From: 10, To: 30, Ticks: []int{20}, Marks: []int{15},
		Curves: []page.Curve{curve}, Dots: []page.Dot{{Sample: curve.Samples[0], Number: 7, Color: "red"}},
	}
	// The scale takes three digits of 5.3pt and a gap of 3pt, which leaves 100pt.
	for onRight, scale := range map[bool][]string{
		false: {"0 A1 -5.65,0", "50 A1 -8.3,20", "100 A1 -10.95,40"},
		true:  {"0 A1 105.65,0", "50 A1 108.3,20", "100 A1 110.95,40"},
	} {
		graph.Curves[0].OnRight = onRight
		c := scene.NewEvaluatedCache(tenPointType{}).GraphPainter(graph).Canvas()
		c.AddBoard()
		expectLines(t, "the shapes", describe(shapesOn(c, scene.BoardLayer)),
			"0,10--50,40--50,20--0,20--cycle: fill cyan 1",
			"0,20--100,20 25,0--25,40: draw gray 1 0.4",
			"0,0--100,0--100,40--0,40--cycle 50,0--50,2: draw . 1 0.4",
			"0,10--50,40--50,40: draw blue 1 1",
			"0,10 r1.5: fill red 1")
		texts := textsOn(c, scene.NumberLayer)
		expectLines(t, "the numbers", texts[:4], append([]string{"20 A1 50,-5.25"}, scale...)...)
		if rounded(c.Width()) != "118.9" || !strings.HasPrefix(texts[4], "7 ") {
			t.Errorf("the graph is %s wide, and has the texts %q", c.Width(), texts)
		}
	}
}

type tenPointType struct{}

func (tenPointType) Length(string) float64 { return 10 }
func (tenPointType) TypeSize() float64     { return 10 }
