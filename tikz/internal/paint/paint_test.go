package paint_test

import (
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/scene"
	"gobantex/tikz/internal/paint"
)

// canvasOf draws a window of a board from B3 to E5, with steps of 10pt and 20pt.
func canvasOf(t *testing.T, options, body string) *scene.Canvas {
	t.Helper()
	source := `\pgfgoset{stone = {radius = 5pt}}\begin{goban}[partial = B3:E5, grid = {x sep = 10pt, y sep = 20pt},
		background = false, ` + options + "]" + body + `\end{goban}`
	result := expand.Document("a.tex", []byte(source), expand.Options{})
	if len(result.Diagnostics) > 0 {
		t.Fatal(result.Diagnostics[0].Format(false))
	}
	canvas := scene.NewLookCache().Painter(result.Boards[0], "").Canvas()
	canvas.AddBoard()
	for item := range board.Walk(result.Boards[0].Items) {
		canvas.Add(item)
	}
	return canvas
}

// expectInOrder checks that each text follows the one before.
func expectInOrder(t *testing.T, what, code string, wanted ...string) {
	t.Helper()
	rest := code
	for _, want := range wanted {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Errorf("%s: %s is not at its place in\n%s", what, want, code)
			return
		}
	}
}

func TestPlainTikZSaysWhatTheKeysSay(t *testing.T) {
	const clip = `\clip (1.5,2.5) rectangle (5.5,5.5);`
	for body, want := range map[string][]string{
		`\stone[w]{C4}`: {`\draw[fill={white}, draw={black}, line width=0.7pt] (3,4) circle[radius=5pt];`},
		`\stone[w, fill = {opacity = 0.2}, line = {opacity = 0.3}]{C4}`: {"fill opacity=0.2", "draw opacity=0.3"},
		`\stone[w, line = false, fill = {pattern = {name = dots, color = red}}]{C4}`: {
			`\fill[fill={white}] (3,4)`, `\path[pattern={dots}, pattern color={red}] (3,4)`,
		},
		`\stone[shadow = {true, angle = 90}]{C4}`: {`([shift={(0pt,1pt)}]3,4) circle`, `] (3,4) circle`},
		`\stone[radius = 1em]{C4}`:                {`circle[radius={0pt+1*(1em)}]`},
		`\stone[shine]{C4}`:                       {`.. controls ([shift={(-1.68`, `and ([shift={(1.68`, "-- cycle"},
		`\stone[image = {file = p, rotate = 30, opacity = 0.5}]{C4}`: {
			`\gobanWide{10pt}`, `rotate=30, opacity=0.5] at (3,4) {\includegraphics[width=\gobanWide pt]{p}}`,
		},
		`\moves[from = 12, label = {opacity = 0.5}]{C4, D5}`: {
			"text={white}, text opacity=0.5", `\hbox{00}`, "min((6.5pt)/10, (9.3pt)/", `at (3,4) {12};`,
			"text={black}", `at (4,5) {13};`,
		},
		`\moves[label = {narrow}]{C4}`: {`\gobanNarrow{min(1, max(0.6, (10*(9pt)/(10pt)`},
		`\moves[label = {font size = 1em}]{C4}`: {
			`\gobanSize{0pt+1*(1em)}`, `\gobanRoom{9.3pt}`, `min((\gobanSize)/10`,
		},
		`\stone{C4}\mark[aside, custom = a]{C4}`: {`shift={(4.8pt,4.8pt)}, font`, "{a};"},
		`\arrow[halo = false, color = red]{B3}{E4}`: {
			clip, `\draw[color={red}, line width=1.2pt`, "arrows={-{Stealth}}] (2,3) -- (5,4);", `\end{scope}`,
		},
		`\arrow[tips = both, tip = Latex, bend = 20]{B3}{E4}`: {
			"arrows={{Latex}-{Latex}}, xshift=0.8pt, yshift=0pt] (2,3) to[bend left=20] (5,4);",
			"xshift=0pt, yshift=0.8pt",
		},
		`\line[dash = dashed, width = 1pt, shorten = 2pt, opacity = 0.5]{B3}{E4}`: {
			"line width=1pt, opacity=0.5",
			`\pgfsetshortenstart{2pt}\pgfsetshortenend{2pt}}, dash pattern={on 3pt off 2pt}]`,
		},
		`\territory[b, draw = region, line]{C4}`: {clip, `(2,3) -- ([shift={(20pt,0pt)}]2,3)`, "line cap=round"},
		`\pgfgodefinemark{own}{\fill circle (1);}\mark[own, line = {color = red}, fill = {color = blue}]{C4}`: {
			"shift={(3,4)}, x=5pt, y=5pt, line width=1pt",
			"{pgfgomarkline}{red}", "{pgfgomarkfill}{blue}", `\fill circle (1);`,
		},
	} {
		lines := paint.Plain(canvasOf(t, "", body), scene.TerritoryLayer, scene.NumberLayer)
		expectInOrder(t, body, strings.Join(lines, "\n"), want...)
	}
}

func TestAPlainPictureHasTheBoardsUnitsExtentAndLines(t *testing.T) {
	c := canvasOf(t, "", "")
	c.Board.Raise = "4pt" // row 4 is the centre, 80pt up
	expectInOrder(t, "the options", paint.PictureOptions(c.Painter), "x=10pt, y=20pt, baseline=76pt")
	expectInOrder(t, "the extent", paint.Extent(c.Painter), "(2,3) +(-5pt,-10pt) rectangle +(35pt,50pt);")
	labels := paint.Plain(canvasOf(t, "label = {at = north, sep = 5pt}", ""), scene.BoardLayer, scene.BoardLayer)
	expectInOrder(t, "the labels", strings.Join(labels, ""), "shift={(0pt,10pt)}", "at (2,5) {B};")
	grid := paint.Plain(c, scene.BoardLayer, scene.BoardLayer)[0]
	expectInOrder(t, "the grid", grid, "(-5pt,0pt)", "(35pt,0pt)", "(-5pt,20pt)", "(35pt,40pt)", "(30pt,-10pt)")
}

func TestTheFastFormSaysWhatTheKeysSay(t *testing.T) {
	for body, want := range map[string][]string{
		"": {
			`\gbxBoard{\gbxFrame{5pt}{10pt}{40pt}{60pt}{0pt}\gbxGrid{10pt}{20pt}`,
			`\gbxRound\gbxLines{3}{-5pt}{0pt}{35pt}{0pt}{0pt}{20pt}\gbxLines{4}`,
		},
		`\stone[w]{C4}`: {
			`{\gbxKeyName{white}\gbxKeyName{black}}{form}{{6.35pt}{6.35pt}{6.35pt}{6.35pt}`,
			`\gbxFill{white}{1}\gbxStroke{black}{1}{0.7pt}\gbxO{0pt}{0pt}{5pt}\gbxFS}`, `\gbxPut{1{1}}`,
		},
		// Rows run to the right and to the left in turn, and each step counts from the last stone.
		`\stones[b]{B5, C3, E3, B4, D4, E5}`: {`\gbxPut{0{12}1{12}2{03}}`},
		`\stones[b]{B3, E4}`:                 {`\gbxPut{0{0}1{{-3}}}`},
		`\stones[b, radius = 9pt]{D3, C3}`:   {`\gbxPut{0{2{-1}}}`},
		`\moves{E3, B4, C3}`:                 {`\gbxUsualInk{white}{1}{10pt}{9.3pt}`, `\gbxRun{0}{0{1{3}2{1}}}`},
		`\moves[label = {color = red, narrow, font = \itshape}]{B3}`: {
			`\gbxFont{`, `\itshape}\gbxInk{red}`, `\gbxNarrow`,
		},
		`\moves[label = {font = \itshape}]{B3}\moves{C3}`: {`\itshape}`, `\bfseries}\gbxUsualInk{black}`},
		`\mark[custom = a]{E4}`:                           {`\gbxUsualFont`, `\gbxLabel{3}{1}{a}`},
		`\mark[triangle]{C4}`:                             {`\gbxM{0pt}{3pt}\gbxL{-2.6pt}{-1.5pt}`, `\gbxZ\gbxS}`},
		`\stone[fill = {opacity = 0.5}]{C4}`:              {"{transparent}", `\gbxFill{gray}{0.5}`},
		`\stone[line = {opacity = 0.5}]{C4}`:              {"{transparent}", `\gbxStroke{black}{0.5}`},
		`\stone[fill = {pattern = {name = dots}}]{C4}`:    {"{tikz}", `\gbxTikz{0}{0}{`, "pattern={dots}"},
		`\stone[fill = {color = red!20!-blue}, line = {color = \own}, radius = 1em]{C4}`: {
			`{\gbxKeyName{red}\gbxKeyName{blue}\gbxKeyColor{\own}\gbxKeyValue{\the\dimexpr 1em\relax}}`,
		},
		`\line{B3}{E4}`: {`\gbxTikz{2}{3}{`, "(2,3) -- (5,4);"},
		`\stone[b]{C4}\stone[w]{D4}\stone[b]{D4}`: {`\gbxFill{black}`, `\gbxFill{white}`, `\gbxAgain{`},
	} {
		expectInOrder(t, body, string(new(paint.Fast).AppendBox(nil, canvasOf(t, "", body))), want...)
	}
}

func TestAnOverlayHasOnlyItsLayers(t *testing.T) {
	code := string(new(paint.Fast).Overlay(canvasOf(t, "", `\moves{C4}`), scene.StoneLayer, scene.StoneLayer))
	expectInOrder(t, "the overlay", code, `\gbxOverlay{2}{3}{`, `\gbxFill{black}`)
	if strings.Contains(code, `\gbxLines`) || strings.Contains(code, `\gbxRun`) {
		t.Errorf("the stones come with the grid or the numbers in %s", code)
	}
}

func TestARecipeIsStatedOnceIfThereIsRoom(t *testing.T) {
	for room, want := range map[int]struct{ recipes, uses int }{10: {0, 0}, 300: {1, 2}, 10_000: {2, 4}} {
		recipes := &paint.Recipes{Room: room}
		var code []byte
		for range 2 {
			fast := paint.Fast{Recipes: recipes}
			code = fast.AppendBox(code, canvasOf(t, "grid = false", `\stone[b]{C4}\stone[w]{D4}`))
		}
		stones := strings.Count(strings.Join(recipes.Lines, ""), `\gbxFill`)
		inPlace := strings.Count(string(code), `\gbxFill`)
		if stones != want.recipes || inPlace != 4-want.uses {
			t.Errorf("with room for %d bytes, %d stones are recipes and %d stand in place", room, stones, inPlace)
		}
	}
}
