//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gobantex/expand/board"
)

// Each benchmark is one experiment that reports ratios: run them with
// -benchtime 1x. docs/performance.md has the targets and the latest figures.

// A bench is a project with a real build of gobantex, not the test binary.
type bench struct {
	project
	b      *testing.B
	binary string
}

func newBench(b *testing.B) bench {
	p := newProject(b)
	project{b, "."}.run("go", "build", "-o", p.path("bin/gobantex"), ".")
	b.ReportMetric(0, "ns/op")
	return bench{p, b, p.path("bin/gobantex")}
}

// A step is one command; a job is steps that are timed together.
type (
	step []string
	job  []step
)

func pass(engine, name string) job {
	return job{{engine, "-halt-on-error", "-interaction=batchmode", name + ".tex"}}
}

func (b bench) convert(name string, options ...string) job {
	return job{append(step{b.binary, name + ".src", "-o", name + ".tex"}, options...)}
}

// seconds runs the jobs in turn, several times over, and returns the median time of each.
func (b bench) seconds(rounds int, jobs ...job) []float64 {
	samples := make([][]float64, len(jobs))
	for range rounds {
		for i, j := range jobs {
			var took time.Duration
			for _, s := range j {
				command := b.command(s[0], s[1:]...)
				if o := slices.Index(s, "-o"); s[0] == b.binary && o >= 0 {
					_ = os.RemoveAll(b.path(s[o+1])) // so that it is written each time
				}
				started := time.Now()
				if err := command.Run(); err != nil {
					b.Fatal(s, err)
				}
				took += time.Since(started)
			}
			samples[i] = append(samples[i], took.Seconds())
		}
	}
	medians := make([]float64, len(jobs))
	for i, s := range samples {
		medians[i] = slices.Sorted(slices.Values(s))[rounds/2]
	}
	return medians
}

// megabytes returns the peak memory of a job. GNU time starts it, since a child of
// this process would inherit our own peak.
func (b bench) megabytes(j job) float64 {
	b.run("time", append([]string{"-f", "%M", "-o", "peak"}, j[0]...)...)
	kilobytes, err := strconv.ParseFloat(strings.TrimSpace(b.read("peak")), 64)
	must(b, err)
	return kilobytes * 1024 / 1e6
}

func (b bench) report(unit string, value float64) { b.b.ReportMetric(value, unit) }

func (b bench) pdfKilobytes(name string) float64 { return float64(len(b.read(name+".pdf"))) / 1000 }

func BenchmarkBook(testB *testing.B) {
	needTeX(testB)
	b, figures := newBench(testB), figuresOf(randomGames(40))
	b.write("floor.tex", book(withTikZ, figures, asRule))
	b.write("book.src", book(dialect, figures, asGoban("19")))
	b.write("whole.tex", b.read("book.src"))
	wholeRun := job{append(step{b.binary, "run"}, pass("pdflatex", "whole")[0]...)}
	t := b.seconds(21, pass("pdflatex", "floor"), b.convert("book"), pass("pdflatex", "book"), wholeRun)
	b.report("floor-ms", 1000*t[0])
	b.report("conversion/floor", t[1]/t[0])
	b.report("pdflatex/floor", t[2]/t[0])
	b.report("run/floor", t[3]/t[0])
	b.report("PDF-KB", b.pdfKilobytes("book"))
	for _, profile := range []string{"pgfgosmooth", "book", "shell"} {
		b.write("styled.src", book(dialect+`\pgfgoset{profile = `+profile+`}`, figures, asGoban("19")))
		t = b.seconds(9, b.convert("styled"), pass("pdflatex", "book"), pass("pdflatex", "styled"))
		b.report(profile+"/default", t[2]/t[1])
	}
	b.report("rewritten/source", float64(len(b.read("book.tex")))/float64(len(b.read("book.src"))))
	for _, engine := range []string{"lualatex", "xelatex"} {
		t = b.seconds(5, pass(engine, "floor"), pass(engine, "book"))
		b.report(engine+"/floor", t[1]/t[0])
	}
}

// sgf2dg converts records one by one, and typesets them all in one pass.
func (b bench) sgf2dg(records []string, moves int) job {
	var steps job
	all := ""
	for i, name := range records {
		steps = append(steps, step{"sgf2dg", "-m", strconv.Itoa(moves), "-i", name, "-o", fmt.Sprint("dg", i, ".tex")})
		b.run(steps[i][0], steps[i][1:]...)
		text := strings.Replace(b.read(fmt.Sprint("dg", i, ".tex")), `\bye`, `\vfill\eject`, 1)
		if i > 0 {
			text = regexp.MustCompile(`(?m)^\\(magnification|input|font).*$`).ReplaceAllString(text, "")
		}
		all += text
	}
	b.write("dg.tex", all+"\\bye\n")
	b.seconds(1, pass("pdftex", "dg")) // makes its fonts
	return append(steps, pass("pdftex", "dg")...)
}

// BenchmarkComparison draws the same 200 figures in five ways. It takes some minutes.
func BenchmarkComparison(testB *testing.B) {
	needTeX(testB, "psgo.sty")
	b, games := newBench(testB), randomGames(40)
	figures := figuresOf(games)
	var records []string
	for i, game := range games {
		records = append(records, fmt.Sprint("game", i, ".sgf"))
		b.write(records[i], game)
	}
	b.write("floor.tex", book(withTikZ, figures, asRule))
	b.write("book.src", book(dialect, figures, asGoban("19")))
	b.write("plain.src", b.read("book.src"))
	b.write("psgo.tex", book(`\usepackage{psgo}\setgounit{12.5pt}`, figures, asPSGo))
	b.seconds(1, b.convert("plain", "--emit", "plain"))
	quick := b.seconds(5, pass("pdflatex", "floor"), b.convert("book"), pass("pdflatex", "book"))
	slow := b.seconds(1, b.sgf2dg(records, movesPerFigure), pass("pdflatex", "plain"),
		append(pass("latex", "psgo"), step{"dvips", "-q", "psgo.dvi"}, step{"ps2pdf", "-dALLOWPSTRANSPARENCY", "psgo.ps"}))
	times := []float64{quick[0], quick[1] + quick[2], slow[0], slow[1], slow[2]}
	for i, name := range []string{"floor", "book", "dg", "plain", "psgo"} {
		b.Logf("%-5s %7.2f s %7.1f times the floor %6.0f KB", name, times[i], times[i]/quick[0], b.pdfKilobytes(name))
	}
	b.report("plain/tikz", slow[1]/quick[2])
	b.compareWithPgfGo()
}

// compareWithPgfGo sets the book with the real package, where that is installed, and
// with gobantex. Both run under that TeX Live, so they have a floor of their own.
func (b bench) compareWithPgfGo() {
	script, _, found := findCurrentTeX()
	if !found {
		b.Log("pgf-go is not installed")
		return
	}
	// The script copies its folder in and out, so each job has a small one.
	folders := map[string]bench{}
	for name, text := range map[string]string{
		"floor":    b.read("floor.tex"),
		"gobantex": b.read("book.tex"),
		// That release numbers only starred moves, and has a column I.
		"pgf-go": strings.NewReplacer(`\moves`, `\moves*`, "[19]", "[19, use i = false]").Replace(b.read("book.src")),
	} {
		folders[name] = bench{newProject(b.b), b.b, b.binary}
		folders[name].write("a.tex", text)
	}
	typeset := job{append(step{script}, pass("pdflatex", "a")[0]...)}
	floor := folders["floor"].seconds(5, typeset)[0]
	ours := folders["gobantex"].seconds(5, typeset)[0] + b.seconds(5, b.convert("book"))[0]
	theirs := folders["pgf-go"].seconds(1, typeset)[0]
	for name, seconds := range map[string]float64{"floor": floor, "gobantex": ours, "pgf-go": theirs} {
		b.Logf("newest TeX: %-8s %7.2f s %7.1f times the floor %6.0f KB", name, seconds, seconds/floor, folders[name].pdfKilobytes("a"))
	}
	b.report("pgf-go/gobantex", theirs/ours)
}

func BenchmarkProblems(testB *testing.B) {
	needTeX(testB)
	b, problems := newBench(testB), cornerProblems(1000)
	b.write("floor.tex", book(withTikZ, problems, asRule))
	b.write("book.src", book(dialect, problems, asGoban("19, partial = auto")))
	t := b.seconds(5, b.convert("book"), pass("pdflatex", "floor"), pass("pdflatex", "book"))
	b.report("pdflatex/floor", t[2]/t[1])
}

func BenchmarkFilter(testB *testing.B) {
	b := newBench(testB)
	b.write("empty/main.go", "package main\n\nfunc main() {}\n")
	b.run("go", "build", "-o", "bin/empty", "empty/main.go")
	b.write("one.src", document(dialect, `\begin{goban}\stones[b]{A1:E6; C6 |- E3}\moves{H2, F3 -|- J6}\end{goban}`))
	t := b.seconds(201, job{{b.path("bin/empty")}}, job{{b.binary, "one.src"}})
	b.report("start/(2empty+5ms)", t[1]/(2*t[0]+0.005))
	b.write("prose.src", prose(50))
	b.report("prose-MB/s", 50/b.seconds(9, job{{b.binary, "prose.src"}})[0])
}

func gamesBook(records []string) string {
	return document(dialect, `\sgfdiagrams{`+strings.Join(records, "}\n\n\\sgfdiagrams{")+"}")
}

func BenchmarkRecords(testB *testing.B) {
	needTeX(testB)
	b, records := newBench(testB), shared(testB, "sgf/games/*/*.sgf")
	var forty []string
	for i := 0; i < len(records); i += len(records) / 40 {
		forty = append(forty, records[i])
	}
	b.write("all.src", gamesBook(records))
	b.write("forty.src", gamesBook(forty))
	t := b.seconds(5, b.convert("all"), pass("pdflatex", "all"), append(b.convert("forty"), pass("pdflatex", "forty")...), b.sgf2dg(forty, 50))
	b.report("gobantex/pass", t[0]/t[1])
	b.report("MB", b.megabytes(b.convert("all")))
	b.report("forty/sgf2dg", t[2]/t[3])
}

func BenchmarkFind(testB *testing.B) {
	b, records := newBench(testB), shared(testB, "sgf/games/*/*.sgf")
	b.write("load.gtp", strings.Repeat("loadsgf "+strings.Join(records, "\nloadsgf ")+"\n", 10))
	b.write("anywhere.txt", "$$\n$$ X .\n$$ X X\n")
	b.write("corner.txt", "$$\n$$ +------------\n"+strings.Repeat("$$ | . . . . . .\n", 2)+"$$ | . . O . . .\n$$ | . . . X . .\n"+strings.Repeat("$$ | . . . . . .\n", 2))
	find := func(arguments []string, copies int) job {
		return job{slices.Concat(step{b.binary, "find"}, arguments, slices.Repeat([]string{filepath.Dir(filepath.Dir(records[0]))}, copies))}
	}
	for name, arguments := range map[string][]string{
		"anywhere": {"--pattern", "anywhere.txt"},
		"corner":   {"--pattern", "corner.txt"},
		"atari":    {"not previous2 (. atari) sort next2 5 100 (atari+)"},
		"stairs": {`flipcolor flip { btm not previous2 (. move to right 1 last2)
			sort next2 3 100 ((move to up 1 last2  move to right 1 last2)+ {move to up 1 last2}?) }`},
	} {
		t := b.seconds(5, job{{"gnugo", "--mode", "gtp", "--gtp-input", "load.gtp"}}, find(arguments, 10))
		b.report(name+"-speedup", t[0]/t[1])
		if testing.Short() {
			continue
		}
		t = b.seconds(1, find(arguments, 25), find(arguments, 250))
		b.report(name+"-100000/10000", t[1]/t[0])
		b.report(name+"-100000-MB", b.megabytes(find(arguments, 250)))
	}
}

// BenchmarkTenfold reports by how much time and memory grow with ten times the input.
func BenchmarkTenfold(testB *testing.B) {
	needTeX(testB)
	for name, workload := range map[string]func(b bench, times int) string{
		"book": func(_ bench, n int) string { return book(dialect, figuresOf(randomGames(40*n)), asGoban("19")) },
		"problems": func(_ bench, n int) string {
			return book(dialect, cornerProblems(1000*n), asGoban("19, partial = auto"))
		},
		"records": func(b bench, n int) string { return gamesBook(slices.Repeat(shared(b, "sgf/games/*/*.sgf"), n)) },
		"tree": func(b bench, n int) string {
			name := fmt.Sprint("tree", n, ".sgf")
			b.write(name, randomTree(1, 800*n))
			return document(dialect+`\pgfgoset{profile = book}`, `\sgftree[goban = {scale = 0.76}]{`+name+"}")
		},
		"prose": func(_ bench, n int) string { return prose(10 * n) },
	} {
		testB.Run(name, func(testB *testing.B) {
			b := newBench(testB)
			b.write("small.src", workload(b, 1))
			b.write("large.src", workload(b, 10))
			t := b.seconds(3, b.convert("small"), b.convert("large"))
			b.report("Go-time", t[1]/t[0])
			large := b.megabytes(b.convert("large"))
			b.report("Go-memory", large/b.megabytes(b.convert("small")))
			b.report("large-MB", large)
			if name == "prose" {
				return
			}
			t = b.seconds(1, pass("pdflatex", "small"), pass("pdflatex", "large"))
			words := func(job string) float64 {
				n, err := strconv.ParseFloat(regexp.MustCompile(`(\d+) words of memory out of`).FindStringSubmatch(b.read(job + ".log"))[1], 64)
				must(b, err)
				return n
			}
			b.report("TeX-time", t[1]/t[0])
			b.report("TeX-memory", words("large")/words("small"))
		})
	}
}

// BenchmarkProblemBook sets 1,000 problems with their answers. Its floor is the same pages with a rule for each board.
func BenchmarkProblemBook(testB *testing.B) {
	needTeX(testB)
	b := newBench(testB)
	b.write("problems.sgf", problemRecords(cornerProblems(1000)))
	b.write("book.src", document(dialect+`\pgfgoset{profile = book}`, `\sgfproblems[corner = top left]{problems.sgf}\clearpage\sgfanswers`))
	b.seconds(1, b.convert("book"))
	b.write("floor.tex", withRules(b.read("book.tex")))
	b.seconds(2, pass("pdflatex", "floor"), pass("pdflatex", "book")) // for the page references
	t := b.seconds(5, pass("pdflatex", "floor"), pass("pdflatex", "book"))
	b.report("pdflatex/floor", t[1]/t[0])
	b.report("floor-seconds", t[0])
}

func BenchmarkPictures(testB *testing.B) {
	needTeX(testB)
	b := newBench(testB)
	b.write("book.src", book(dialect, figuresOf(randomGames(40)), asGoban("19")))
	b.seconds(1, b.convert("book"))
	render := func(format string) job {
		return job{{b.binary, "render", "--format", format, "-o", format, "book.src"}}
	}
	t := b.seconds(9, pass("pdflatex", "book"), render("svg"))
	b.report("SVG/pass", t[1]/t[0])
	b.report("SVG-KB", float64(len(b.read("svg/diagram-200.svg")))/1000)
	if testing.Short() {
		return // pdftoppm takes minutes
	}
	t = b.seconds(1, job{{"pdftoppm", "-png", "-r", "300", "book.pdf", "page"}}, render("png"))
	b.report("PNG/pdftoppm", t[1]/t[0])
	b.report("PNG-MB", b.megabytes(render("png")))
}

// BenchmarkAnalysis draws a game with KaTrain's data on each of 300 nodes, but none of that data.
func BenchmarkAnalysis(testB *testing.B) {
	b := newBench(testB)
	stored := regexp.MustCompile(`KT(\[[^\]]*\]){3}`).FindAllString(project{b, "/"}.read(shared(b, "sgf/analysed/katrain*")[0]), -1)
	analysed, stripped := "(;SZ[19]", "(;SZ[19]"
	for i, point := range rand.New(rand.NewPCG(3, 19)).Perm(361)[:300] {
		move := fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+point%19, 'a'+point/19)
		analysed, stripped = analysed+move+stored[i%len(stored)], stripped+move
	}
	for name, record := range map[string]string{"analysed": analysed, "stripped": stripped} {
		b.write(name+".sgf", record+")")
		b.write(name+".src", gamesBook([]string{name}))
	}
	t := b.seconds(101, b.convert("stripped"), b.convert("analysed"))
	b.report("analysed/stripped", t[1]/t[0])
}

func BenchmarkAnimation(testB *testing.B) {
	needTeX(testB, "animate.sty")
	b := newBench(testB)
	b.write("game.sgf", randomGames(1)[0])
	b.write("a.src", document(dialect+`\usepackage{animate}`, `\sgfanimation[to = 200]{game}`))
	b.seconds(2, b.convert("a"), pass("pdflatex", "a"))
	b.report("PDF-KB", b.pdfKilobytes("a"))
}

// BenchmarkResuming has 5,000 boards, each of which resumes the last and adds a stone.
// They all have one name, or each has its own and so can be resumed later.
func BenchmarkResuming(testB *testing.B) {
	b := newBench(testB)
	for unit, names := range map[string]int{"one-name-MB": 1, "own-names-MB": 10000} {
		source := `\begin{goban}[19, captures, name = g0]\end{goban}`
		random := rand.New(rand.NewPCG(4, 19))
		for i := range 5000 {
			at := board.Point{Column: 1 + random.IntN(19), Row: 1 + random.IntN(19)}
			player := []string{"b", "w"}[random.IntN(2)]
			source += fmt.Sprintf("\n\n"+`\begin{goban}[resume = g%d, name = g%d]\stone[%s]{%s}\end{goban}`, i%names, (i+1)%names, player, at.Name(false))
		}
		b.write("book.src", document(dialect, source))
		b.report(unit, b.megabytes(b.convert("book")))
	}
}

// BenchmarkStoredAnswers collects the answers of 250 and of 1,000 problems with \gappto. Linear work gives a ratio of 4.
func BenchmarkStoredAnswers(testB *testing.B) {
	b := newBench(testB)
	const macro = `\usepackage{etoolbox}\newcommand\answers{}` +
		`\newcommand\problem[2]{\begin{goban}\stones[b]{#1}\end{goban}\gappto\answers{\begin{goban}\stones[b]{#1}\moves{#2}\end{goban}}}`
	for name, problems := range map[string]int{"few": 250, "many": 1000} {
		b.write(name+".src", document(dialect+macro, strings.Repeat(`\problem{A1:C2}{D4, E5}`+"\n", problems)+`\answers`))
	}
	times := b.seconds(5, b.convert("few"), b.convert("many"))
	b.report("many/few", times[1]/times[0])
}

// BenchmarkFlags has 1,000 named boards with a view each: under three flags, and so in eight versions, and under none.
func BenchmarkFlags(testB *testing.B) {
	b := newBench(testB)
	const flagged = `\begin{goban}[name = b#]\stones[b]{A1:C2}\ifa\moves{F4, F5}\fi\ifb\marks{A1}\fi\ifc\moves{G8}\fi\end{goban}\pgfgoview{b#}{A1:H8}`
	for name, form := range map[string]string{"flags": flagged, "none": regexp.MustCompile(`\\(if[abc]|fi)`).ReplaceAllString(flagged, "")} {
		var source strings.Builder
		for i := range 1000 {
			source.WriteString(strings.ReplaceAll(form, "#", strconv.Itoa(i)) + "\n")
		}
		b.write(name+".src", document(dialect+`\newif\ifa\newif\ifb\newif\ifc`, source.String()))
	}
	times := b.seconds(5, b.convert("none"), b.convert("flags"))
	b.report("time/none", times[1]/times[0])
	b.report("memory/none", b.megabytes(b.convert("flags"))/b.megabytes(b.convert("none")))
}
