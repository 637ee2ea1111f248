package chapter

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar/sgf"
)

// This file carries out \sgfdiagrams.

// diagrams is a game that is being set as a series of figures.
type diagrams struct {
	*series
	game *game.Game
	own  *style.Game
	// auto is the box around all that the figures show, if they are to be cropped to that.
	auto board.Window
}

// Diagrams draws a line of a game in one replay, and after each figure the variations that leave it.
func Diagrams(site Site, g *game.Game, o *style.Game) Pages {
	s := diagrams{series: seriesOfGame(site, o), game: g, own: o}
	line := s.lineOf(g, o.Variation)
	last := line.End(o.To)
	from := line.Start(o.From, last)
	variations := s.variations(line, from, last)
	s.prepare(record.Stretch{Line: line, First: max(from, 1), Last: last}, variations)
	review := analysis.NewReader(g, line)
	mistakes := mistakesIn(record.Stretch{Line: line, First: 1, Last: last}, review, o.AI.Mistakes)

	starts := figureStarts(line, o)
	usual := s.hundredsIn(g, record.Stretch{Line: line, First: 1, Last: last}, &o.Playing, eitherWay)
	var position *record.State
	for i, start := range starts {
		k := record.Stretch{Line: line, First: min(max(start, from), last+1), Last: last}
		if i+1 < len(starts) {
			k.Last = min(last, starts[i+1]-1)
		}
		// A figure without moves is drawn only if there would be none at all.
		isNeedless := k.Last < k.First && (k.Last < last || len(s.Figures) > 0)
		if isNeedless || s.isFull {
			continue
		}
		index, isFirst := strconv.Itoa(i+1), position == nil
		d := s.titled(k, ownTitle(line, start, o), index)
		d.Start = position
		d.Numbers = record.NumbersFor(line, &o.Playing, starts, from, k.First)
		d.crop, d.hundreds = s.crop(g, k, s.auto), s.hundredsIn(g, k, &o.Playing, usual)
		d.endsGame = k.Last == line.Last() && line.EndsGame()
		position = s.drawInParts(g, d)

		leaving := slices.DeleteFunc(slices.Concat(variations, mistakes), func(v variation) bool {
			fork := min(v.leavesGame, last)
			isEarlier := fork < k.First && (!isFirst || v.isMistake)
			return isEarlier || fork > k.Last
		})
		s.drawVariations(leaving, index, review)
	}
	return s.Pages
}

// variations returns those of the record to draw beside some moves of a line.
func (s *diagrams) variations(line game.Line, from, last int) []variation {
	f := finder{series: s.series, game: s.game, main: line, choice: s.own.Variations, order: firstForkFirst}
	f.isInRange = func(v variation) bool { return v.leavesParent >= f.choice.From && v.leavesGame >= from }
	isGame := func(v variation) bool { return v.line.Leaf() == line.Leaf() }
	return slices.DeleteFunc(f.find(line[:last+1]), isGame)
}

// prepare settles the crop and the turn that all figures share.
func (s *diagrams) prepare(main record.Stretch, variations []variation) {
	var stretches []record.Stretch
	for _, v := range variations {
		stretches = append(stretches, v.from(v.leavesParent))
	}
	stretches = append(stretches, main)
	if s.options.Partial.Auto {
		for _, k := range stretches {
			s.auto = s.auto.Union(s.game.ExtentOfSteps(k.Line[:k.Last+1]))
		}
	}
	s.turnAlike(s.game, stretches...)
}

// figureStarts returns the first move of each figure.
func figureStarts(line game.Line, o *style.Game) []int {
	starts := []int{1}
	for i := 1; o.ObeysFG && i <= line.Last(); i++ {
		start := figureStart(line, i)
		if start > starts[len(starts)-1] && start <= line.Last() {
			starts = append(starts, start)
		}
	}
	if len(starts) > 1 {
		return starts
	}
	return record.StretchStarts(o.Step, line.LastStone())
}

// figureStart returns the move that an FG of step i begins with, or 0.
func figureStart(line game.Line, i int) int {
	switch {
	case line[i].Get("FG") == nil:
		return 0
	case i > 0 && line[i].Nodes[0].Get("FG") != nil:
		return i
	}
	return i + 1
}

// ownTitle returns the one that an FG gives the figure which starts at a move, or nothing.
func ownTitle(line game.Line, first int, o *style.Game) page.Parts {
	for i := max(first-1, 0); o.ObeysFG && i <= min(first, line.Last()); i++ {
		if figureStart(line, i) != first {
			continue
		}
		_, name, _ := strings.Cut(line[i].Get("FG").Values[0], ":")
		if strings.TrimSpace(name) != "" {
			return wording.Quote(sgf.Text(name))
		}
	}
	return nil
}

// countedTitle is such as "Diagram 2a", for a figure that TeX does not count.
func (s *diagrams) countedTitle(index string) page.Words {
	return s.words.Or(s.own.Title, lang.Diagram) + page.Tie + page.Words(index)
}

// titled returns a figure of the game with its title and its moves. index counts it, unless TeX does.
func (s *diagrams) titled(k record.Stretch, own page.Parts, index string) draft {
	d := draftOf(k)
	d.kind, d.name, d.caption = s.options.Kind, s.boardName(index), own
	d.moves = shownRange(k, record.OwnNumbers(k.Line))
	if d.kind != "" {
		return d
	}
	if own == nil {
		d.caption = s.countedTitle(index).AsParts()
	}
	if k.First <= k.Last {
		d.caption = append(d.caption, page.Tie+moveRange(k.Line[k.First].Number, k.Line[k.Last].Number))
	}
	return d
}

// drawVariations adds those that leave a figure. They have its index, and a letter each.
func (s *diagrams) drawVariations(variations []variation, ofFigure string, review *analysis.Reader) {
	ofGame := s.latest
	for i, v := range variations {
		if s.isFull {
			return
		}
		s.latest = ofGame // its caption names a move of that figure
		var d draft
		var needs board.Window
		if v.isMistake {
			d, needs = s.draftOfMistake(v, review, s.own)
		} else {
			d = s.draftOfSideLine(v.from(v.leavesParent))
		}
		d.leaves = max(v.leavesGame, 1)
		index := ofFigure + board.LowerAlpha.Spell(i+1)
		d.crop = s.crop(s.game, d.Stretch, s.auto.Union(needs))
		d.kind, d.name = sideKind(s.options.Kind), s.boardName(index)
		if d.kind == "" {
			d.caption = slices.Concat(page.Parts{s.countedTitle(index) + page.Tie + "("}, d.caption, page.Parts{page.Words(")")})
		}
		s.drawInParts(s.game, d)
	}
}

func (s *diagrams) draftOfSideLine(k record.Stretch) draft {
	fork := k.Line[k.First-1].Number + 1
	if k.First <= k.Last {
		fork = k.Line[k.First].Number
	}
	title := string(s.words.Or(s.options.VariationTitle, lang.VariationAt))
	d := draftOf(k)
	d.Numbers = record.FromOne(k.First)
	d.caption = page.Words(lang.Fill(title, lang.VariationMove, strconv.Itoa(s.shown(fork)))).AsParts()
	return d
}
