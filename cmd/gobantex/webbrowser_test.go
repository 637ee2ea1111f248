package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
)

// A site serves a folder, and notes what it is asked for.
type site struct {
	address string
	mutex   sync.Mutex
	asked   []string
}

func (p project) serve(folder string) *site {
	s, files := &site{}, http.FileServer(http.Dir(p.path(folder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.asked = append(s.asked, r.URL.Path)
		s.mutex.Unlock()
		files.ServeHTTP(w, r)
	}))
	p.Cleanup(server.Close)
	s.address = server.URL + "/"
	return s
}

func browseExampleBook(t *testing.T) (browser, *site) {
	p := publisher{copyOf(t, "book"), need(t, "pandoc")}
	p.export("html", "book.tex")
	served := p.serve("html")
	return p.browse(served.address), served
}

// reveal brings an element to the middle of the screen, and returns it.
func (b browser) reveal(element string) string {
	b.Helper()
	b.until(element + `.scrollIntoView({block: "center"}) ?? true`)
	return element
}

func inFigure(id, selector string) string { return fmt.Sprintf(`$("#%s %s")`, id, selector) }

func button(figure, label string) string { return inFigure(figure, "[title='"+label+"']") }

// stonesOn reads those that a figure shows from its SVG, as "black D4". Of the script's data it takes only the grid and the shapes of the stones.
func (b browser) stonesOn(figure string) []string {
	stones := evaluate[[]string](b, fmt.Sprintf(`((play) => $$("#%[1]s .drawing use").flatMap((use) => {
		const side = play.pieces.findIndex((piece) => "#" + piece.shapes[0] === use.href.baseVal);
		const column = Math.round((use.x.baseVal.value - play.grid[0]) / play.grid[2]);
		const row = play.top - Math.round((use.y.baseVal.value - play.grid[1]) / play.grid[3]);
		return side < 0 || getComputedStyle(use).display === "none" ? [] : [["black ", "white "][side] + play.columns[column] + row];
	}))(JSON.parse($("#%[1]s script").textContent))`, figure))
	slices.Sort(stones)
	return stones
}

// playAt clicks a point of a figure.
func (b browser) playAt(figure, point string) {
	b.Helper()
	b.settle(b.reveal(inFigure(figure, ".drawing")))
	at := evaluate[pixel](b, fmt.Sprintf(`((play) => (({x, y}) => ({X: x, Y: y}))(new DOMPoint(
		play.grid[0] + play.grid[2] * play.columns.indexOf(%[2]q), play.grid[1] + play.grid[3] * (play.top - %[3]s),
	).matrixTransform($("#%[1]s .drawing > svg").getScreenCTM())))(JSON.parse($("#%[1]s script").textContent))`, figure, point[:1], point[1:]))
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

func (b browser) untilSaid(figure, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`%s.textContent.includes(%q)`, inFigure(figure, ".status"), text))
}

// koFight has White's stone at B2 taken, a threat, the ko taken back, a pass, and the ko taken and filled.
const koFight = `(;SZ[9]AB[bg][ah][bi]AW[cg][bh][dh][ci];B[ch];W[gc];B[gd];W[bh];B[cc];W[];B[ch];W[ee];B[bh])`

func stonesAfter(t *testing.T, record string, moves int) []string {
	record = strings.TrimSuffix(record, ")") + ";W[])" // so that a figure may start after the last move
	after, diagnostics := expand.Record("g.sgf", []byte(record), expand.RecordOptions{First: moves + 1, Last: moves})
	if after == nil {
		t.Fatal(diagnostics)
	}
	var stones []string
	for _, s := range after.TopStones() {
		stones = append(stones, s.Player.String()+" "+s.At.Name(false))
	}
	slices.Sort(stones)
	return stones
}

func TestAFigureWithAKoStepsThroughTheLibrarysPositions(t *testing.T) {
	p := publisher{newProject(t), need(t, "pandoc")}
	p.write("g.sgf", koFight)
	typed := `\stones[b]{B3, A2, B1}\stones[w]{C3, B2, D2, C1}\moves{C2, G7, G6, B2, C7, pass, C2, E5, B2}\end{goban}`
	p.write("a.tex", document(dialect, `\sgfdiagrams[kind = figure, ref = recorded]{g.sgf}`+
		`\begin{goban}[ref = typed]`+typed+`\begin{goban}[ref = final, captures]`+typed+`\begin{goban}[ref = faded, captures = fade]`+typed))
	p.export("html", "a.tex")
	b := p.browse(p.serve("html").address)
	const moves = 9
	for _, figure := range []string{"recorded-figure-1", "typed", "final", "faded"} {
		printed := b.stonesOn(figure)
		expect := func(move int) {
			t.Helper()
			if diff := cmp.Diff(stonesAfter(t, koFight, move), b.stonesOn(figure)); diff != "" {
				t.Fatalf("%s after move %d: %s", figure, move, diff)
			}
		}
		b.click(b.reveal(button(figure, "Start")))
		expect(0)
		for move := 1; move <= moves; move++ {
			b.keys(kb.ArrowRight)
			b.untilSaid(figure, " "+strconv.Itoa(move)+": ")
			expect(move)
		}
		b.click(button(figure, "Previous move"))
		expect(moves - 1)

		at := b.centreOf(inFigure(figure, ".drawing"))
		b.do(chromedp.MouseEvent("mousePressed", at.X-40, at.Y, chromedp.ButtonLeft), chromedp.MouseEvent("mouseReleased", at.X+40, at.Y, chromedp.ButtonLeft))
		expect(moves - 2)
		b.keys(kb.End)
		if diff := cmp.Diff(printed, b.stonesOn(figure)); diff != "" {
			t.Errorf("%s is not as printed again: %s", figure, diff)
		}
	}
}

func TestAReaderSolvesOneProblemAndFailsAnother(t *testing.T) {
	b, _ := browseExampleBook(t)
	const typed, recorded = "problem-2", "problem-4"
	b.playAt(typed, "A4")
	b.untilSaid(typed, "Not covered")
	b.playAt(typed, "E2")
	b.untilSaid(typed, "White 2: C1")
	b.playAt(typed, "B1")
	b.untilSaid(typed, "White 4: D1")
	b.keys(strings.Repeat(kb.ArrowDown, 4) + strings.Repeat(kb.ArrowRight, 4) + kb.Enter) // from A5 to E1
	b.untilSaid(typed, "correct")
	b.untilSaid(typed, "White cannot get away.")
	if got := b.stonesOn(typed); !slices.Equal(got, []string{"black B1", "black B2", "black C3", "black D3", "black E1", "black E2", "white E3"}) {
		t.Errorf("the four stones are not taken: %v", got)
	}

	b.playAt(recorded, "A1")
	b.untilSaid(recorded, "wrong")
	b.untilSaid(recorded, "White 2: B1")
	b.click(button(recorded, "Take back"))
	b.untilSaid(recorded, "Your move")
	b.playAt(recorded, "B1")
	b.untilSaid(recorded, "correct")
	b.untilSaid(recorded, "Two eyes.")
}

func linkWith(text string) string {
	return fmt.Sprintf(`$$("main a").find((a) => a.textContent.replace(/\s/g, " ") === %q)`, text)
}

// isOnScreen is the condition that an element is shown, and starts within the window.
func isOnScreen(element string) string {
	return fmt.Sprintf(`((e, top = e.getBoundingClientRect().top) => e.checkVisibility() && top >= 0 && top < innerHeight)(%s)`, element)
}

func TestAReaderFollowsReferencesAndMoves(t *testing.T) {
	b, served := browseExampleBook(t)
	b.do(chromedp.EmulateViewport(375, 600))
	b.click(b.reveal(linkWith("Figure 1")))
	b.until(isOnScreen(`$(":target")`) + ` && $(":target figcaption").textContent.startsWith("Figure\u00a01")`)

	b.click(b.reveal(`$$("main a.move").at(-1)`)) // Black 7, far below its figure
	b.untilSaid("review-figure-1", "Black 7: D6")
	b.until(isOnScreen(`$(".peek")`) + ` && $(".peek .latest")`)
	b.keys(kb.ArrowRight)
	b.untilSaid("review-figure-1", "White 8: C7")
	b.keys(kb.Escape)
	b.until(`!$(".peek")`)

	if evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the page is wider than a phone")
	}
	loaded := evaluate[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name)`)
	slices.Sort(loaded)
	own := []string{served.address + "gobantex.css", served.address + "gobantex.js", served.address + "pictures/1-cover.png"}
	served.mutex.Lock()
	defer served.mutex.Unlock()
	if !slices.Equal(loaded, own) || len(served.asked) != len(own)+1 {
		t.Errorf("the page has loaded %v, and asked its server for %v", loaded, served.asked)
	}
}

func TestWithoutScriptsItIsTheBook(t *testing.T) {
	b, served := browseExampleBook(t)
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	b.do(chromedp.Navigate(served.address))
	shown := evaluate[string](b, `document.body.innerText.replace(/\s+/g, " ")`)
	b.expect(shown, "Dia. 1 One liberty left.", "White wins by 8.5", "Problem 2 ★★ Hint: Drive them to the edge.", "Problem 2 · Answer")
	if strings.Contains(shown, "White cannot get away.") || evaluate[bool](b, `$("button") !== null`) {
		t.Error("an answer is not folded away, or a button does nothing")
	}
	b.until(`$$(".drawing").length > 20 && $$(".drawing > svg").every((svg) => svg.ariaLabel.startsWith("Diagram "))`)
	b.until(`$$("a[href^='#']").every((a) => document.getElementById(a.hash.slice(1)))`)
	b.click(b.reveal(inFigure("problem-2", "a.across")))
	b.until(isOnScreen(`$(":target")`) + ` && $(":target").innerText.includes("White cannot get away.")`)
}

func TestTwoPagesOfRenderPlayInOneBlog(t *testing.T) {
	p := copyOf(t, "book")
	p.write("ko.sgf", koFight)
	blog := "<!DOCTYPE html><meta charset=utf-8><p id=own>A post.</p>"
	for _, record := range []string{"ko.sgf", "games/problems.sgf"} {
		p.run("gobantex", "render", "--format", "html", "-o", "post.html", record)
		_, body, _ := strings.Cut(p.read("post.html"), "<body>")
		body, _, _ = strings.Cut(body, "</body>")
		blog += body
	}
	p.write("blog/index.html", blog)
	b := p.browse(p.serve("blog").address)
	b.until(`new Set($$("[id]").map((e) => e.id)).size === $$("[id]").length && $$(".drawing").every((d) => d.parentNode.querySelectorAll(".controls").length === 1)`)
	b.until(`getComputedStyle($("#own")).fontSize === "16px" && getComputedStyle($(".gobantex")).fontFamily === getComputedStyle($("#own")).fontFamily`)
	problem := evaluate[string](b, `$$(".gobantex")[1].querySelector("figure").id`)
	b.playAt(problem, "B1")
	b.untilSaid(problem, "Two eyes.")
}

// TestTheREADMEsPictureOfTheWebEdition redraws that with -update: the book on a desktop, and beside it on a phone in the dark.
func TestTheREADMEsPictureOfTheWebEdition(t *testing.T) {
	if !*update {
		t.Skip("it only redraws, with -update")
	}
	b, served := browseExampleBook(t)
	b.write("html/both.html", `<!DOCTYPE html><style>body { margin: 16px; display: flex; gap: 24px; background: #fff }
		iframe { height: 740px; border: 1px solid #bbb; border-radius: 10px; scrollbar-width: none }</style>
		<iframe src="/" width="1160"></iframe><iframe src="/" width="360" style="color-scheme: dark; border-radius: 24px"></iframe>`)
	_, err := chromedp.Call(b.ctx, emulation.SetScrollbarsHidden, emulation.SetScrollbarsHiddenParams{Hidden: true})
	must(t, err)
	b.do(chromedp.EmulateViewport(1580, 774), chromedp.Navigate(served.address+"both.html"))
	desktop, phone := b, b
	desktop.page, phone.page = `document.querySelector("iframe").contentDocument`, `document.querySelector("iframe + iframe").contentDocument`
	desktop.until(`$("#section-1").scrollIntoView() ?? true`)
	desktop.until(`$$("#diagram-3 button").forEach((button, i) => i === 1 && [...Array(12)].forEach(() => button.click())) ?? true`)
	desktop.until(`$("#atari").scrollIntoView() ?? true`)
	phone.click(phone.reveal(inFigure("problem-2", ".drawing")))
	phone.keys(kb.Escape + strings.Repeat(kb.ArrowDown, 3) + strings.Repeat(kb.ArrowRight, 4) + kb.Enter)
	phone.untilSaid("problem-2", "White 2")
	phone.keys(kb.ArrowDown + strings.Repeat(kb.ArrowLeft, 3) + kb.Enter)
	phone.untilSaid("problem-2", "White 4")
	phone.keys(strings.Repeat(kb.ArrowRight, 3) + kb.Enter)
	phone.untilSaid("problem-2", "correct")
	phone.until(`page.activeElement.blur() ?? true`)
	picture, err := os.ReadFile(b.keepScreen())
	must(t, err)
	must(t, os.WriteFile(root+"/docs/pictures/web.png", picture, 0o666))
}
