package web

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"gobantex/expand"
	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/grammar"
)

// editionOf makes one of some text, which may read a record as g.sgf.
func editionOf(t *testing.T, source, record string, run pandoc.Runner) *Edition {
	t.Helper()
	files := fstest.MapFS{"g.sgf": {Data: []byte(record)}}
	result := expand.Document("a.tex", []byte(source), expand.Options{Files: files, Pictures: true, Play: true, Engine: "lualatex", Edition: expand.Published})
	if grammar.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	edition, diagnostics, err := Make(result, Options{Name: "a", Pandoc: run})
	if err != nil || len(diagnostics) > 0 {
		t.Fatal(err, diagnostics)
	}
	return edition
}

func pageOf(t *testing.T, source, record string) string {
	t.Helper()
	return string(editionOf(t, source, record, nil).Site()[0].Data)
}

func expect(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, w := range wanted {
		if !strings.Contains(text, w) {
			t.Errorf("%q is not in:\n%s", w, withoutPictures(text))
		}
	}
}

func withoutPictures(markup string) string {
	return regexp.MustCompile(`(?s)<svg.*?</svg>`).ReplaceAllString(markup, "")
}

// playsIn returns the data for the script.
func playsIn(t *testing.T, markup string) []play {
	t.Helper()
	var plays []play
	for _, found := range regexp.MustCompile(`<script type="application/json">(.*?)</script>`).FindAllStringSubmatch(markup, -1) {
		var p play
		if err := json.Unmarshal([]byte(found[1]), &p); err != nil {
			t.Fatal(err)
		}
		plays = append(plays, p)
	}
	return plays
}

func TestStepsHaveTheCapturesAndNothingOutsideTheWindow(t *testing.T) {
	// The spots of A1:B2 are 1 and 2 above, and 3 and 4 below.
	p := playsIn(t, pageOf(t, `\begin{goban}[partial = A1:B2]\stone[w]{H8}\moves{A2, G7, B1, pass}\stone[w]{B2}\end{goban}`+
		`\begin{goban}[partial = A1:B2]\stone[w]{A1}\moves{A2, pass, B1}\end{goban}\begin{goban}\stone[b]{A1}\end{goban}`, ""))
	if len(p) != 2 || !p[0].Steps[2].IsElsewhere || p[0].Steps[4].IsElsewhere || len(p[0].Steps[2].Changes) != 0 {
		t.Fatalf("%+v", p)
	}
	var got []map[spot]stone
	for _, s := range p[1].Steps {
		got = append(got, s.Changes)
	}
	want := []map[spot]stone{{3: "w"}, {1: "b1"}, {}, {3: "", 4: "b3"}, {1: "b1", 3: "w", 4: "b3"}}
	if diff := cmp.Diff(want, append(got, p[1].Printed)); diff != "" {
		t.Error(diff)
	}
}

const problem = `(;SZ[5]AW[ae]AB[ad](;B[be]C[Correct. Taken.])(;B[cd];W[be]C[Wrong. Linked.]LB[ce:A])(;B[bd];W[be]C[Wrong. Unprinted.]))`

// linesIn spells the moves and the outcome of each line of a problem.
func linesIn(p play) []string {
	spelt, isLeaf := make([]string, len(p.Steps)), make([]bool, len(p.Steps))
	for i, s := range p.Steps[1:] {
		column, row := (int(s.At)-1)%len(p.Columns), p.Top-(int(s.At)-1)/len(p.Columns)
		spelt[i+1] = spelt[s.From] + string(s.Stone[0]) + p.Columns[column] + string(rune('0'+row)) + " "
		isLeaf[i+1], isLeaf[s.From] = true, false
	}
	var lines []string
	for i, s := range p.Steps {
		if isLeaf[i] {
			lines = append(lines, spelt[i]+[...]string{page.Unjudged: "?", page.Success: "right", page.Failure: "wrong"}[s.Outcome])
		}
	}
	return lines
}

func TestAProblemPlaysItsWholeTreeAsThePageShowsIt(t *testing.T) {
	markup := pageOf(t, `\sgfproblems[player = white, corner = top left, partial = false]{g.sgf}\sgfanswers[solutions = {wrong = 0}]`, problem)
	p := playsIn(t, markup)[0]
	if diff := cmp.Diff([]string{"wB5 right", "wC4 bB5 wrong", "wB4 bB5 wrong"}, linesIn(p)); diff != "" || !p.IsProblem {
		t.Error(diff)
	}
	expect(t, markup, "Unprinted.", `"signs":[{"at":3,"text":"A"}]`, `<details class="answer"><summary>Problem 1 · Answer</summary>`)
}

func TestAProblemTellsNoMoreThanItsEditionPrints(t *testing.T) {
	for source, secrets := range map[string][]string{
		`\sgfproblems{g.sgf}`:                                                        {"Taken", "Linked", "steps", "Answer"},
		`\sgfproblems[answers = none]{g.sgf}\sgfanswers`:                             {"Taken", "Linked", "steps"},
		`\sgfproblem[solutions = false, comments]{g.sgf}`:                            {"Taken", "Linked", "steps"},
		`\sgfproblems{g.sgf}\sgfanswers[comments = false]`:                           {"Taken", "Linked", "Unprinted"},
		`\sgfproblems{g.sgf}\sgfanswers[solutions = {correct = 0, wrong = 1}]`:       {"Taken", "Unprinted", `"problem"`},
		`\begin{goban}\pgfgoanswer{\moves{A1}}{Taken}\end{goban}`:                    {"Taken", "steps"},
		`\begin{goban}\moves{A1}\ifdefined\teacher\moves{B2}\fi\end{goban}`:          {"w2", "B2"},
		`\sgfdiagrams[to = 0]{g.sgf}\sgfdiagrams[numbers = false, marks = false]{g}`: {"steps"},
	} {
		markup := pageOf(t, source, problem)
		for _, secret := range secrets {
			if strings.Contains(regexp.MustCompile(` d="[^"]*"|data-words="[^"]*"`).ReplaceAllString(markup, ""), secret) {
				t.Errorf("%s gives away %s", source, secret)
			}
		}
	}
}

func TestTypedAnswersJoinToOneTree(t *testing.T) {
	markup := pageOf(t, `\begin{goban}[5]\stone[w]{A1}
		\pgfgoanswer{\moves{A2, B1, B2}}{Good.}\pgfgofailure{\moves{A2, B1, C1}}{Bad.}\pgfgoanswer[verdict = variation]{\moves{E5}}{}
		\pgfgofailure{\stone[w]{C3}\moves{D4}}{Another position.}\end{goban}\sgfanswers`, "")
	if diff := cmp.Diff([]string{"bA2 wB1 bB2 right", "bA2 wB1 bC1 wrong", "bE5 ?"}, linesIn(playsIn(t, markup)[0])); diff != "" {
		t.Error(diff)
	}
	expect(t, markup, `<div class="remarks" hidden=""><div class="comments"><p>Good.</p></div><div class="comments"><p>Bad.</p></div></div>`)
}

func TestAProblemHasRoomForItsAnswer(t *testing.T) {
	p := playsIn(t, pageOf(t, `\begin{goban}[19, partial = auto]\stone[w]{B2}
		\pgfgoanswer{\moves{C2, B7, C7}\mark[custom = a]{A1}}{}\end{goban}\sgfanswers`, ""))[0]
	if diff := cmp.Diff([]string{"bC2 wB7 bC7 right"}, linesIn(p)); diff != "" || p.Steps[3].Signs[0].Text != "a" {
		t.Error(diff)
	}
}

func TestAMoveInTheTextLeadsToItsOwnBoard(t *testing.T) {
	const game = `(;SZ[9];B[cc](;W[gg]C[Fine.];B[cg]C[Now White 2 is light, by White 2.5 points.])(;W[gc];B[gg]C[So Black 2 is big.]))`
	markup := withoutPictures(pageOf(t, `\sgfcommentary[lead = words]{g.sgf}`, game))
	expect(t, markup,
		`<a href="#figure-1" class="move" data-step="2">White`+noBreakSpace+`2</a>:`, `href="#figure-1" class="move" data-step="3">Black`,
		`Now <a href="#figure-1" class="move" data-step="2">White 2</a> is light, by White 2.5 points.`,
		`So <a href="#diagram-1" class="move" data-step="2">Black 2</a>`, `See <a href="#diagram-1" class="reference">Dia.`+noBreakSpace+`1</a>.`)
}

func TestARecordsTextStaysText(t *testing.T) {
	const hostile = `<script>alert(1)</script> &amp; \\input{x} [a\](javascript:alert(2)) ftp://x.org https://example.org/?a="><b>`
	edition := editionOf(t, `\sgfcommentary{g.sgf}\sgfproblem[comments]{g.sgf}`, "(;SZ[5]PB["+hostile+"]PW[\x01];B[aa]LB[bb:</script>]C["+hostile+"])", nil)
	root, err := html.Parse(strings.NewReader(string(edition.Site()[0].Data)))
	if err != nil {
		t.Fatal(err)
	}
	for n := range root.Descendants() {
		address := attribute(n, "href")
		isOwnScript := attribute(n, "type") == "application/json" || attribute(n, "src") == scriptName
		if is(n, "b") || is(n, "script") && !isOwnScript || is(n, "a") && address[0] != '#' && !strings.HasPrefix(address, "https://example.org/") {
			t.Errorf("the record has made %s", markupOf(n))
		}
	}
	expect(t, plainText(root), `<script>alert(1)</script> &amp; \input{x}`)
}

func TestOnlyAddressesOfTheWebAreLinks(t *testing.T) {
	for written, want := range map[string]string{
		"https://a.org/x y#1#2": "https://a.org/x%20y#1%232", "http://a.org/50%/碁%20": "http://a.org/50%25/%E7%A2%81%20",
		"javascript:alert(1)": "", "mailto:a@b.org": "", "//a.org": "", "https://": "", "file:///etc/passwd": "",
	} {
		if got := webAddress(written); got != want {
			t.Errorf("%s: got %q", written, got)
		}
	}
}

// paragraphsOnly stands for pandoc. It knows empty lines, groups as italics, and our marks.
func paragraphsOnly(job pandoc.Job) (pandoc.Outcome, error) {
	_, text, _ := strings.Cut(string(job.Files["manuscript.tex"]), "START")
	text = regexp.MustCompile(`\\hypertarget\{([^}]*)\}\{\}`).ReplaceAllString(text, `<span id="$1"></span>`)
	text = strings.NewReplacer("%\n", "", "\n\n", "</p><p>", `\emph{`, "<em>", `!}`, "</em>", "{", "", "}", "").Replace(text)
	return pandoc.Outcome{Output: []byte("<header></header><p>" + text + "</p>"), Log: []byte("[]")}, nil
}

func TestProseGoesIntoTheBlocksThatHoldIt(t *testing.T) {
	edition := editionOf(t, `START \emph{One \begin{goban}[3, caption = {Two \pgfgostone[b]}]\end{goban} three!}`+
		"\\begin{pgfgopassage}Four\\begin{goban}[3]\\end{goban}Five\n\nSix\\end{pgfgopassage}Seven", "", paragraphsOnly)
	got := regexp.MustCompile(` (?:id|style)="[^"]*"|</?span[^>]*>|\s`).ReplaceAllString(withoutPictures(string(edition.Site()[0].Data)), "")
	expect(t, got, `<p><em>One</em></p><divclass="figures"><figure><figcaption><div><em>Two</em></div></figcaption></figure></div><p><em>three</em></p>`+
		`<p>Four</p><divclass="passagebeside"><divclass="figures"><figure></figure></div><divclass="text"><p>Five</p><p>Six</p></div></div><p>Seven</p>`)
}

func TestEachFileOfAnEPUBIsXMLAndHasItsOwnShapes(t *testing.T) {
	edition := editionOf(t, `\pgfgoset{lang = fr}\sgfproblem[comments]{g.sgf}`, strings.Replace(problem, "Taken", "a < b & \x02c", 1), nil)
	edition.unfoldAnswers()
	chapters := edition.chapters()
	if len(chapters) != 2 || chapters[1].title != "Solutions" {
		t.Fatalf("%+v", chapters)
	}
	for _, c := range chapters {
		markup := string(edition.chapterItem(c).Data)
		decoder := xml.NewDecoder(strings.NewReader(markup))
		var err error
		for err == nil {
			_, err = decoder.Token()
		}
		if !errors.Is(err, io.EOF) {
			t.Error(err)
		}
		for _, used := range regexp.MustCompile(`xlink:href="#([^"]*)"`).FindAllStringSubmatch(markup, -1) {
			expect(t, markup, ` id="`+used[1]+`"`)
		}
	}
	book, err := editionOf(t, `\begin{goban}\end{goban}`, "", nil).EPUB(time.Now())
	const header = 30 // bytes before the name of a zip's first file
	if err != nil || !strings.HasPrefix(string(book[header:]), "mimetypeapplication/epub+zip") {
		t.Error(err)
	}
}

func TestTheScriptIsSmallAndCanStandInAPage(t *testing.T) {
	if len(script()) >= 15_000 || strings.Contains(script(), "</") || strings.Contains(script(), "<!--") {
		t.Errorf("it has %d bytes", len(script()))
	}
}
