package tikz

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/page"
	"gobantex/expand/scene"
)

// This file writes sheets of problems or answers, and has TeX work out their scale. The commands are defined in sheets.tex.

// sheetScale is the macro that holds it.
const sheetScale = `\gobanSize`

// shareOfSheet is the most of a page's height that a problem takes.
const shareOfSheet = 0.75

func (w *writer) sheet(s *page.Sheet) {
	if len(s.Figures) == 0 {
		return
	}
	at := s.Figures[0].Board.Begin
	w.reach(at)
	w.seam(at)
	w.generated(`\gobanRows`)
	if s.All == nil && s.PerPage > 1 {
		w.generated(s.Figures[0].CaptionStyle.Font + "{}") // the plan then knows the height of its lines
	}
	w.scaleSheet(s)
	if s.IsOfAnswers || s.All == nil {
		w.generated(`\gobanPacked`)
	}
	w.generated(`\gobanGrid` + w.planOf(s.PerPage, s.Columns, decisive(s, s.Figures)).arguments())
	if len(s.Figures) <= max(1, s.Figures[0].Together) {
		w.generated(`\gobanCentred`)
	}
	if s.Overleaf == nil {
		w.cellsOfSheet(s, haveShortComments(s.Figures), s.Figures...)
	} else {
		w.overleaf(s)
	}
	w.generated(`\gobanEndRows{}`)
	w.seam(at)
}

func (w *writer) overleaf(s *page.Sheet) {
	w.generated(fmt.Sprintf(`\gobanOverleaf{%d}`, s.PerPage))
	shortInFront, shortOverleaf := haveShortComments(s.Figures), haveShortComments(slices.Concat(s.Overleaf...))
	for i, f := range s.Figures {
		w.generated(`\gobanFront`)
		w.cellsOfSheet(s, shortInFront, f)
		w.generated(`\gobanBack`)
		w.cellsOfSheet(s, shortOverleaf, s.Overleaf[i]...)
		w.generated(`\gobanWeigh`)
	}
	w.generated(`\gobanEndLeaf`)
}

func (w *writer) cellsOfSheet(s *page.Sheet, areShort bool, figures ...*page.Figure) {
	for _, f := range figures {
		w.seam(f.Board.Begin)
		if f.Together > 1 && s.Overleaf == nil {
			w.generated(fmt.Sprintf(`\gobanTogether{%d}`, f.Together))
		}
		w.inEachVersion(asCell(f, areShort), func(f *page.Figure) {
			if hasStoneSize(f) {
				w.defineFactor(fitScale, f.Board)
			} else {
				w.generated(`\let` + fitScale + sheetScale)
			}
			w.limitToPage(f.Board, shareOfSheet)
			if s.All == nil && s.PerPage == 1 {
				f = w.inProportion(f)
			}
			w.cell(f, `\gobanCellFor{`+w.scaledWidth(f).String()+"}")
		})
	}
}

// longestBelow is the most bytes of comment that stand in a cell.
const longestBelow = 330

// lengthOf is the same for a record's text and its typed form, whose quotes and dashes differ. A letter past ASCII counts by its bytes.
func lengthOf(text page.Parts) int {
	length := 0
	for _, r := range strings.Join(plainLines(text), " ") {
		if unicode.IsLetter(r) {
			length += utf8.RuneLen(r) - 1
		}
		length++
	}
	return length
}

// haveShortComments reports whether all that stand in the cells of some figures are a line or two, which belong with the caption.
func haveShortComments(figures []*page.Figure) bool {
	return !slices.ContainsFunc(figures, func(f *page.Figure) bool {
		return hasCommentsBelow(asCell(f, false)) && lengthOf(f.Comments) > longestBelow/3
	})
}

// asCell returns a figure with its comments where a cell has room for them. If all of its sheet areShort, they are centred.
func asCell(f *page.Figure, areShort bool) *page.Figure {
	if !hasComments(f) {
		return f
	}
	placed := *f
	if areShort && f.CommentStyle.Align == page.Left {
		placed.CommentStyle.Align = page.Center
	}
	if lengthOf(f.Comments) > longestBelow || f.CommentStyle.Position != page.Below {
		placed.CommentStyle.Position = page.After
	}
	return &placed
}

func hasStoneSize(f *page.Figure) bool { return f.Board.StoneSize != "" }

// hasWidth reports whether a figure sets a bound for its sheet's scale.
func hasWidth(f *page.Figure) bool { return f.Board.Width != "" && !hasStoneSize(f) }

// sharesScale reports whether the author has left the size of a sheet's boards to us.
func sharesScale(s *page.Sheet) bool {
	return !slices.ContainsFunc(s.Figures, hasWidth) && slices.ContainsFunc(s.Figures, func(f *page.Figure) bool { return !hasStoneSize(f) })
}

func (w *writer) scaleSheet(s *page.Sheet) {
	widest := sortedBy(columnsOf, s.Figures)[len(s.Figures)-1].Board
	switch {
	case sharesScale(s) && s.All == nil:
		w.generated(w.plansOf(s))
	case sharesScale(s):
		w.generated(w.sharedScale(s.All))
	case !slices.ContainsFunc(s.Figures, hasWidth):
		w.defineFactor(sheetScale, widest)
	default:
		width, _ := w.natural(widest)
		given := s.Figures[slices.IndexFunc(s.Figures, hasWidth)].Board.Width
		w.generated(w.plansOf(s) + `\let` + fitScale + sheetScale + shrink(scene.Length(given), width) + `\let` + sheetScale + fitScale)
	}
}

// scaleAsSheets sets the scale of a problem that stands on none, and reports whether the figure is such.
func (w *writer) scaleAsSheets(f *page.Figure) bool {
	if f.Sheets == nil || f.Board.IsSized() {
		return false
	}
	w.generated(w.sharedScale(f.Sheets) + `\let` + fitScale + sheetScale)
	w.limitToPage(f.Board, shareOfSheet)
	return true
}

// sharedScale returns the commands that give all the problems of a document one scale. Answers alone have their natural size.
func (w *writer) sharedScale(sheets *[]*page.Sheet) string {
	if w.scaleOfSheets != "" {
		return w.scaleOfSheets
	}
	all := slices.DeleteFunc(slices.Clone(*sheets), func(s *page.Sheet) bool { return s.IsOfAnswers || !sharesScale(s) })
	w.scaleOfSheets = `\def` + sheetScale + "{1}"
	if len(all) > 0 {
		known := w.lengthsOf(all[0])
		all = slices.DeleteFunc(all, func(later *page.Sheet) bool { // its lengths may not be defined yet
			return slices.ContainsFunc(w.lengthsOf(later), func(name string) bool { return !slices.Contains(known, name) })
		})
		w.scaleOfSheets = `\gobanShare{` + w.plansOf(all...) + "}"
	}
	return w.scaleOfSheets
}

var commandName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\[a-zA-Z@]+`) })

// lengthsOf returns the commands that the size of a sheet's first board depends on.
func (w *writer) lengthsOf(s *page.Sheet) []string {
	width, _ := w.natural(s.Figures[0].Board)
	return commandName().FindAllString(width.String(), -1)
}

// plansOf returns the commands that find the largest scale which suits some sheets.
func (w *writer) plansOf(sheets ...*page.Sheet) string {
	type grid struct{ perPage, columns int }
	var grids []grid
	figures := map[grid][]*page.Figure{}
	add := func(s *page.Sheet, perPage int, own []*page.Figure) {
		own = slices.DeleteFunc(slices.Clone(own), hasStoneSize)
		g := grid{perPage, s.Columns}
		if figures[g] == nil && len(own) > 0 {
			grids = append(grids, g)
		}
		figures[g] = append(figures[g], decisive(s, own)...)
	}
	for _, s := range sheets {
		add(s, s.PerPage, s.Figures)
		answers := slices.Concat(s.Overleaf...)
		each := (len(answers) + len(s.Figures) - 1) / len(s.Figures)
		add(s, min(s.PerPage, len(s.Figures)+len(s.Figures)%2)*each, answers)
	}
	disc, _ := w.looks.Painter(figures[grids[0]][0].Board, "1").StoneWidth()
	if sheets[0].All == nil {
		const least = "2.4mm" // six whole games with long notes on A4
		own := grids[0]
		return `\gobanStones{` + disc.String() + "}{" + least + `}\gobanFill` + w.planOf(own.perPage, own.columns, figures[own]).arguments()
	}
	plans := `\gobanStones{` + disc.String() + "}{3.5mm}"
	for _, g := range grids {
		plans += `\gobanPlan` + w.planOf(g.perPage, g.columns, figures[g]).arguments()
	}
	return plans
}

// decisive returns those of a sheet's figures that its cells must hold. Any other may take a row.
func decisive(s *page.Sheet, figures []*page.Figure) []*page.Figure {
	switch {
	case len(figures) == 0:
	case s.PerPage == 0:
		return sortedBy(columnsOf, figures)[:len(figures)*9/10+1]
	case s.LargeAlone:
		return withoutLargest(rowsOf, withoutLargest(columnsOf, figures))
	}
	return figures
}

func columnsOf(f *page.Figure) int { return f.Board.Window.Size().Columns }
func rowsOf(f *page.Figure) int    { return f.Board.Window.Size().Rows }

// sortedBy returns figures by a measure, smallest first.
func sortedBy(measure func(*page.Figure) int, figures []*page.Figure) []*page.Figure {
	return slices.SortedStableFunc(slices.Values(figures), func(a, b *page.Figure) int { return measure(a) - measure(b) })
}

// withoutLargest leaves out the largest twentieth, if some of those are much larger than the rest.
func withoutLargest(measure func(*page.Figure) int, figures []*page.Figure) []*page.Figure {
	sorted := sortedBy(measure, figures)
	usual := measure(sorted[len(sorted)*19/20])
	if 4*measure(sorted[len(sorted)-1]) <= 5*usual {
		return figures
	}
	return slices.DeleteFunc(sorted, func(f *page.Figure) bool { return measure(f) > usual })
}

// A plan is what TeX needs to know of some figures to choose their grid and their scale.
type plan struct {
	perPage, columns int
	widest           string
	// tall has each height of a board with each number of lines below it, and the longest such text.
	tall []tallFigure
}

type tallFigure struct {
	height string
	textSize
}

func (w *writer) planOf(perPage, columns int, figures []*page.Figure) plan {
	p := plan{perPage: perPage, columns: columns}
	var widths []scene.Dim
	mostColumns := columnsOf(slices.MaxFunc(figures, func(a, b *page.Figure) int { return columnsOf(a) - columnsOf(b) }))
	for _, f := range figures {
		width, height := w.natural(f.Board)
		isNew := !slices.ContainsFunc(widths, func(known scene.Dim) bool { return known.String() == width.String() })
		if columnsOf(f) == mostColumns && isNew && len(widths) < 3 {
			widths = append(widths, width)
		}
		if perPage > 0 {
			size := sizeBelow(asCell(f, false))
			if perPage == 1 {
				size = size.enlarged()
			}
			p.add(tallFigure{height.String(), size})
		}
	}
	widest := widths[0]
	for _, width := range widths[1:] {
		widest = scene.Max(widest, width)
	}
	p.widest = widest.String()
	return p
}

func (p *plan) add(f tallFigure) {
	for i, known := range p.tall {
		if known.height == f.height && known.lines == f.lines {
			p.tall[i].textSize = known.max(f.textSize)
			return
		}
	}
	p.tall = append(p.tall, f)
}

func (p plan) arguments() string {
	var tall strings.Builder
	for _, f := range p.tall {
		tall.WriteString(`\do{` + f.height + "}" + f.arguments())
	}
	return fmt.Sprintf("{%d}{%d}{%s}{%s}", p.perPage, p.columns, p.widest, tall.String())
}
