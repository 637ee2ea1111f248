package tikz

import (
	"bytes"
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/tikz/internal/paint"
)

// board writes one board, in each of its versions. fit names a macro with a further scale, if any.
func (w *writer) board(b *board.Board, fit string) {
	w.reach(b.Begin)
	w.dropProtect()
	if b.IsPage {
		w.generated(`\begin{preview}`)
		defer w.generated(`\end{preview}`)
	}
	if b.Versions == nil {
		w.beginGoban(b, b.Checks)
		w.slides(b, fit)
	} else {
		w.beginGoban(b, nil)
		w.choose(b.Versions, func(version *board.Board) {
			w.check(version.Checks)
			w.slides(version, fit)
			w.check(version.Traces)
		})
	}
	w.endGoban(b)
}

// dropProtect removes a \protect at the end of the output. Our commands protect themselves
// and their arguments, which it would keep them from doing.
func (w *writer) dropProtect() {
	before, ok := bytes.CutSuffix(bytes.TrimRight(w.out, " "), []byte(`\protect`))
	if ok && !bytes.HasSuffix(before, []byte(`\`)) {
		w.out = before
	}
}

// picture draws one version of a board, with its notes under it unless the text has them.
func (w *writer) picture(b *board.Board, fit string) {
	if !b.PrintsLegend() {
		w.drawing(b, fit)
		return
	}
	w.generated(`\gobanAboveLegend`)
	w.drawing(b, fit)
	w.lines(`\gobanLegend{` + b.Legend.Font + "}{")
	for _, entry := range b.Legend.Entries {
		w.generated(`\gobanNote{` + strconv.Itoa(int(entry.Cue)) + "}{" + b.Legend.Separator + "}{")
		w.parts(page.OfEntry(entry))
		w.generated("}")
		w.seam(b.Begin)
	}
	w.generated("}")
}

// drawing draws a board without its notes.
func (w *writer) drawing(b *board.Board, fit string) {
	w.tagged(b, func() {
		if b.IsSized() {
			var inGroup bool
			fit, inGroup = w.fitToWidth(b)
			if inGroup {
				defer w.generated(`\endgroup{}`)
			}
		}
		w.paint(w.looks.Painter(b, fit))
	})
}

func (w *writer) graph(g *page.Graph) {
	w.reach(g.Frame.Begin)
	w.dropProtect()
	w.tagged(g.Frame, func() { w.paint(w.looks.GraphPainter(g)) })
}

// tagged has a picture drawn with the description of its board, for a tagged PDF.
func (w *writer) tagged(b *board.Board, draw func()) {
	if b.Alt != "" {
		w.whereSet(`\gobanTag{` + b.Alt + "}")
		defer w.whereSet(`\gobanEndTag{}`)
	}
	draw()
}

func (w *writer) paint(painter *scene.Painter) {
	b := painter.Board
	hasCode := slices.ContainsFunc(b.Items, isAuthors)
	canvas := painter.Canvas()
	canvas.AddBoard()
	if hasCode {
		w.fast.UsesTikZ = true
		p := picture{writer: w, painter: painter, plain: w.Plain}
		p.write(b, canvas)
		return
	}
	for _, item := range b.Items {
		canvas.Add(item)
	}
	defer canvas.Release()
	w.seam(b.Begin)
	if w.Plain {
		w.generated(`\begin{tikzpicture}[` + paint.PictureOptions(painter) + `]`)
		w.lines(`\useasboundingbox ` + paint.Extent(painter))
		w.lines(paint.Plain(canvas, scene.BoardLayer, scene.NumberLayer)...)
		w.lines(`\end{tikzpicture}`)
		w.seam(b.Begin)
		if w.isAhead(b.End) {
			w.reached = b.End.Start // the lines have moved anyway
		}
		return
	}
	start := len(w.out)
	w.out = w.fast.AppendBox(w.out, canvas)
	w.spliced = true
	w.spellStandInsFrom(start)
	w.seam(b.Begin)
}

// whereSet writes commands that stay out of moving arguments. The plain form is not for those.
func (w *writer) whereSet(commands string) {
	if !w.Plain {
		commands = `\gbxHere{` + commands + "}"
	}
	w.generated(commands)
}

// fitToWidth returns the factor that gives a board its Width or its StoneSize. If only TeX can work that out, it opens a group for it.
func (w *writer) fitToWidth(b *board.Board) (fit string, inGroup bool) {
	factor, isKnown := w.factorOf(b)
	if isKnown {
		return factor, false
	}
	w.generated(`\begingroup\edef` + fitScale + "{" + factor + "}")
	return fitScale, true
}

// factorOf returns that factor as a number, or else as TeX that expands to one.
func (w *writer) factorOf(b *board.Board) (factor string, isKnown bool) {
	room, natural := w.looks.Fit(b)
	ratio, isKnown := scene.Ratio(room, natural)
	if isKnown {
		return scene.Number(max(ratio, 0.01)), true
	}
	return `\csname strip@pt\endcsname` + inProportion("1pt", room, natural), false
}

// sizedWidth returns that of such a board.
func (w *writer) sizedWidth(b *board.Board) scene.Dim {
	if b.StoneSize == "" {
		return scene.Length(b.Width)
	}
	wanted, natural := w.looks.Fit(b)
	painter := w.looks.Painter(b, "1")
	frame := painter.FrameWidth()
	return scene.Length(inProportion(`\dimexpr `+painter.Width().Minus(frame).String()+`\relax`, wanted, natural)).Plus(frame)
}

// inProportion is a length times a/b.
func inProportion(length string, a, b scene.Dim) string {
	return `\dimexpr ` + length + `*\dimexpr ` + a.String() + `\relax/\dimexpr ` + b.String() + `\relax\relax`
}

func isAuthors(item board.Item) bool {
	switch item.(type) {
	case *board.Code, *board.Wrapper:
		return true
	}
	return false
}

// A picture is a board that holds the author's own code, as a tikzpicture. All
// runs in source order, since the code may define what later commands use, and
// PGF's layers restore the order of painting.
type picture struct {
	*writer
	painter *scene.Painter
	// plain says that drawings are written as TikZ, as they must be under a transform.
	plain bool
}

// layerNames are those under PGF's main layer, by scene.Layer. Wrappers with stones lie above the stones.
var layerNames = [...]string{"goban board", "goban territory", "goban backing", "goban stones", "goban marks"}

const wrapperLayer = "goban wrapped"

func (p picture) write(b *board.Board, base *scene.Canvas) {
	layered := true
	for item := range board.Walk(b.Items) {
		if wrapper, ok := item.(*board.Wrapper); ok && wrapper.Unbounded {
			layered = false
		}
	}
	if !p.Plain {
		p.generated(`\gbxUpright`)
		defer p.generated(`\gbxEndUpright{}`)
	}
	p.generated(`\begingroup`)
	if layered {
		list := ""
		for _, name := range slices.Insert(slices.Clone(layerNames[:]), int(scene.MarkLayer), wrapperLayer) {
			p.generated(`\pgfdeclarelayer{` + name + `}`)
			list += name + ","
		}
		// A board inside another's node must not list the layers twice.
		p.generated(`\ifdefined\gobanLayers\else\edef\gobanLayers{` + list + `\csname pgf@layerlist\endcsname}` +
			`\expandafter\pgfsetlayers\expandafter{\gobanLayers}\fi`)
	}
	p.lines(`\begin{tikzpicture}[`+paint.PictureOptions(p.painter)+`]`, `\path `+paint.Extent(p.painter))
	if layered {
		p.onLayers(base)
		p.layered(b.Items)
	} else {
		p.draw(base, scene.BoardLayer, scene.BoardLayer)
		p.unlayered(b.Items)
	}
	p.reach(b.End)
	p.lines(`\end{tikzpicture}\endgroup{}`)
}

func (p picture) draw(c *scene.Canvas, from, to scene.Layer) {
	for from <= to && c.IsEmpty(from) {
		from++
	}
	if from > to {
		return
	}
	p.seam(p.painter.Origin())
	if p.plain {
		p.lines(`\begin{scope}[overlay]`)
		p.lines(paint.Plain(c, from, to)...)
		p.lines(`\end{scope}`)
	} else {
		p.generated(string(p.fast.Overlay(c, from, to)))
	}
	p.seam(p.painter.Origin())
}

func (p picture) onLayers(c *scene.Canvas) {
	for l, name := range layerNames {
		if layer := scene.Layer(l); !c.IsEmpty(layer) {
			p.lines(`\begin{pgfonlayer}{` + name + `}`)
			p.draw(c, layer, layer)
			p.lines(`\end{pgfonlayer}`)
		}
	}
	p.draw(c, scene.NumberLayer, scene.NumberLayer)
}

func (p picture) code(code *board.Code) {
	content, _ := code.Content.(page.Parts)
	if p.Plain && code.Cue == 0 && areChecks(content) {
		return
	}
	if p.Plain && !p.atLineStart() && code.Draws {
		p.lines(`\relax`)
	}
	p.check(code.Checks)
	if code.Cue != 0 {
		p.generated(`\gobanCue{` + strconv.Itoa(int(code.Cue)) + "}")
	}
	p.parts(content)
}

func areChecks(parts page.Parts) bool {
	return !slices.ContainsFunc(parts, func(part page.Part) bool {
		_, isCheck := part.(page.Check)
		return !isCheck
	})
}

func (p picture) layered(items []board.Item) {
	canvas := p.painter.Canvas()
	for i, item := range items {
		if !isAuthors(item) {
			canvas.Add(item)
			continue
		}
		p.onLayers(canvas)
		canvas = p.painter.Canvas()
		switch item := item.(type) {
		case *board.Code:
			p.code(item)
		case *board.Wrapper:
			layer := layerOf(item, items[i+1:])
			if layer != "" {
				p.lines(`\begin{pgfonlayer}{` + layer + `}`)
			}
			p.wrapper(item)
			if layer != "" {
				p.lines(`\end{pgfonlayer}`)
			}
		}
	}
	p.onLayers(canvas)
}

// layerOf chooses the one layer that a wrapper is painted on: that of its lowest
// items, or with only the author's code in it the main one.
func layerOf(w *board.Wrapper, later []board.Item) string {
	name := ""
	stones := map[board.Point]bool{}
	for item := range board.Walk(w.Items) {
		switch item := item.(type) {
		case *board.Stone:
			name, stones[item.At] = wrapperLayer, true
		case *board.Mark, *board.Arrow, *board.Region:
			if name == "" {
				name = layerNames[scene.MarkLayer]
			}
		}
	}
	if slices.ContainsFunc(later, func(item board.Item) bool {
		s, ok := item.(*board.Stone)
		return ok && stones[s.At]
	}) {
		return layerNames[scene.StoneLayer]
	}
	return name
}

func (p picture) wrapper(w *board.Wrapper) {
	p.plain = p.plain || w.Transforms
	p.unlayered(w.Items)
}

// unlayered sorts by layer as far as it can without PGF's help: whole paths of
// the author's wait for the items around them, and other code ends the sorting.
func (p picture) unlayered(items []board.Item) {
	canvas := p.painter.Canvas()
	var waiting []*board.Code
	flush := func() {
		p.draw(canvas, scene.BoardLayer, scene.NumberLayer)
		for _, code := range waiting {
			p.code(code)
		}
		canvas, waiting = p.painter.Canvas(), nil
	}
	for _, item := range items {
		switch item := item.(type) {
		case *board.Code:
			waiting = append(waiting, item)
			if !item.Draws {
				flush()
			}
		case *board.Wrapper:
			flush()
			p.wrapper(item)
		default:
			canvas.Add(item)
		}
	}
	flush()
}
