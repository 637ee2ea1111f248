package pgfgo

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"path"
	"strconv"

	"gobantex/expand/internal/book"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file has the commands that set problems.

// problem carries out \sgfproblem.
func (p *Package) problem(c *host.Call) {
	refuseInGoban(c)
	r := request[style.Problem]{table: p.reader.Problem, defaults: settingsAt(c).Problem, takes: chosenProblems}
	selected, _ := readGames(p, c, r)
	if selected.first() == nil {
		return
	}
	p.problemSets++
	anchor := "goproblem." + strconv.Itoa(p.problemSets)
	drawn := p.recallDrawing(c, c.Stamp().And(memory.Of(anchor)), func(site chapter.Site) drawing {
		return drawing{Pages: chapter.Solved(site, selected.games, selected.options, selected.isSeveral, anchor)}
	})
	p.placeFigures(c, selected.first(), drawn.Pages, &selected.options.Figures)
}

// problems carries out \sgfproblems.
func (p *Package) problems(c *host.Call) {
	r := request[style.Problems]{table: p.reader.Problems, defaults: settingsAt(c).Problems, takes: allProblems}
	r.own = compile(p, c, r.table, c.Optional())
	var sources grammar.Text
	layout, inLayout := c.Sink().(*book.OpenLayout)
	if !c.Required(&sources) || !inLayout && !standsInText(c) {
		return
	}
	options := r.defaults.Then(r.own).On(r.table.Initial())
	around := answeringAt(c)
	options.Answers = cmp.Or(r.own.On(style.Problems{}).Answers, around.Answers)
	options.PageReferences = options.PageReferences && (around.PageReferences || !inLayout)
	problems := picked(c, inRange(c, collectGames(p, c, sources, r), options.Range, "problems"), &options)
	if len(problems) == 0 {
		return
	}
	drawn := p.recallDrawing(c, c.Stamp().And(memory.Of(around)), func(site chapter.Site) drawing {
		sheet, pages := chapter.Statements(site, problems, &options, p.newLabel(c))
		return drawing{Pages: pages, sheet: sheet}
	})
	pages, set := drawn.Pages, p.recordedSet(c, drawn, inLayout)
	if inLayout {
		layout.Add(pages.Figures...)
		p.inLayout = append(p.inLayout, set)
		return
	}
	own := page.Sheet{Figures: pages.Figures, PerPage: options.PerPage, LargeAlone: options.LargeAlone}
	p.Book.EmitPages(c, p.sheetOf(c, own, set))
}

// answeringAt returns that of the open layout, or else the usual one.
func answeringAt(c *host.Call) style.Answering {
	layout, inLayout := c.Sink().(*book.OpenLayout)
	if inLayout {
		return layout.Answering
	}
	return settingsAt(c).UsualLayout().Answering
}

// recordedSet returns problems of a record that have been printed.
func (p *Package) recordedSet(c *host.Call, statements drawing, inLayout bool) problemSet {
	sheet := statements.sheet
	noteAnswers := p.writeOutProblems(c, sheet, statements.Pages, inLayout)
	draw := func(c *host.Call, keys answerKeys) [][]*page.Figure {
		pages := p.recallDrawing(c, statements.stamp.And(keys.stamp), func(site chapter.Site) drawing {
			changed := sheet
			changed.Options = new(keys.On(*sheet.Options))
			return drawing{Pages: chapter.Answers(site, changed)}
		}).Pages
		noteAnswers(c, pages)
		answers := make([][]*page.Figure, len(statements.Figures))
		for i, figure := range pages.Figures {
			problem := pages.Boards[i].Problem - 1
			if problem < len(answers) {
				answers[problem] = append(answers[problem], figure)
			}
		}
		return answers
	}
	return problemSet{statements: statements.Figures, draw: draw, under: c.Condition(), place: sheet.Options.Answers}
}

// picked draws the problems of a worksheet. The generator's sequence is the same on every machine.
func picked(c *host.Call, problems []chapter.Problem, o *style.Problems) []chapter.Problem {
	if o.Pick == 0 || len(problems) == 0 {
		return problems
	}
	if o.Pick > len(problems) {
		c.Report(grammar.SGFSelection.At(c.At, fmt.Sprintf("pick asks for %d problems, but there are only %d", o.Pick, len(problems))).
			WithFix(fmt.Sprint("write pick = ", len(problems))))
	}
	random := rand.New(rand.NewPCG(uint64(o.Seed), 0))
	random.Shuffle(len(problems), func(i, j int) { problems[i], problems[j] = problems[j], problems[i] })
	return problems[:min(o.Pick, len(problems))]
}

// newLabel returns one that no figure has, and that no other starts with. It depends on the file alone, so that chapters may be built apart.
func (p *Package) newLabel(c *host.Call) string {
	file := checksumOfFile(c)
	p.labelsInFile[file]++
	return fmt.Sprintf("%s%x-%d", page.OwnLabel, file, p.labelsInFile[file])
}

func checksumOfFile(c *host.Call) uint32 { return crc32.ChecksumIEEE([]byte(path.Base(c.File()))) }
