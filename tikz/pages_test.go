package tikz

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// textOf returns the TeX of some parts.
func textOf(alphabet *page.Alphabet, parts ...page.Part) string {
	pieces, _ := Write(&page.File{Source: &grammar.Source{}, Parts: parts, Alphabet: alphabet}, Options{})
	return strings.Join(pieces, "")
}

func TestOnlyTheTextOfARecordGetsStandIns(t *testing.T) {
	alphabet := &page.Alphabet{Encoding: charmap.ISO8859_1, Doubtful: page.StandIns{'«': "<"}}
	got := textOf(alphabet, page.Text{Plain: "«þ_"}, page.Words("\xab"), page.TeX("\xab"))
	want := "\\gobanChar{\xab}{<}\xfe\\_\xab\xab"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARecordsCharacterKeepsItsStandInInsideAValue(t *testing.T) {
	const record = `\begin{pgfgosgf}{g}(;SZ[3]PB[★]RE[B+R];B[aa]LB[bb:ą])\end{pgfgosgf}`
	out, _, _ := rewrite(record+`\sgfdiagrams[black name = \sgfinfo{g}{PB}]{g}`, Options{})
	for _, want := range []string{`\gobanChar{★}{\textasteriskcentered} wins`, `\gobanChar{ą}{a}`} {
		if !strings.Contains(out, want) {
			t.Errorf("%s is missing", want)
		}
	}
}

func TestAQuotationHasStandInsAnywhereAndTheAuthorsTeXNowhere(t *testing.T) {
	const record = "\\begin{pgfgosgf}{g}(;SZ[3]PB[Zą\x0e\x1fb];B[aa]LB[bb:ą])\\end{pgfgosgf}"
	for use, want := range map[string]string{
		`\sgfdiagrams[title = {See \ref{ząb}}]{g}`:                                               `\ref{ząb}`,
		`\sgfdiagrams{g}\begin{goban}\mark[custom = {\includegraphics{ząb}}]{A1}\end{goban}`:     `{ząb}`,
		`\pgfgodefinemark{m}{\node{\sgfinfo{g}{PB}};}\begin{goban}\mark[m]{A1}\end{goban}`:       `Z\gobanChar{ą}{a}`,
		`\pgfgodefinelanguage{xx}{black = \sgfinfo{g}{PB}}\pgfgoset{lang = xx}\pgfgotext{black}`: `Z\gobanChar{ą}{a}`,
	} {
		for _, options := range []Options{{}, {Plain: true}} {
			out, _, _ := rewrite(record+use, options)
			if !strings.Contains(out, want) || strings.ContainsAny(out, tex.FlagStart+tex.FlagMiddle+tex.FlagEnd) {
				t.Errorf("%s lacks %s, or has a flag left", use, want)
			}
		}
	}
}

func TestAnImportedLabelKeepsItsStandIn(t *testing.T) {
	const importing = `\pgfgoimport{z}\begin{goban}[resume = {z, marks}]\end{goban}`
	exporting := `\begin{pgfgosgf}{g}(;SZ[3]LB[bb:★])\end{pgfgosgf}` +
		`\begin{goban}[name = z, export = z]\sgf{g}\mark[custom = {\ref{ząb}}]{A1}\end{goban}`
	current := expand.Document("a.tex", []byte(exporting), expand.Options{}).Exports[0].Text
	if !strings.Contains(current, "custom = {★}") {
		t.Errorf("the label is not plain in\n%s", current)
	}
	first := strings.NewReplacer("version 2", "version 1", "{★}", `{\gobanChar{★}{*}}`).Replace(current)
	for _, stored := range []string{current, first} {
		options := expand.Options{Files: fstest.MapFS{"z.pgfgo": {Data: []byte(stored)}}}
		result := expand.Document("b.tex", []byte(importing), options)
		pieces, _ := Write(result.Main, Options{})
		out := strings.Join(pieces, "")
		if !strings.Contains(out, `{\gobanChar{★}{\textasteriskcentered}}`) || !strings.Contains(out, `\ref{ząb}`) {
			t.Errorf("the labels are not as they were exported, from\n%s", stored)
		}
		shown := source.Board(result.Boards[len(result.Boards)-1])
		if !strings.Contains(shown, "custom = {★}") {
			t.Errorf("the label is not plain in\n%s", shown)
		}
	}
}

func TestAFigureHasItsPartsInOrder(t *testing.T) {
	drawn := expand.Document("a.tex", []byte(`\begin{goban}[2]\end{goban}`), expand.Options{}).Boards[0]
	words := func(text page.Words) page.Parts { return text.AsParts() }
	const picture = `\gbxPut`
	inGrid := func(f *page.Figure) page.Part { return &page.Layout{Figures: []*page.Figure{f}} }
	inSheet := func(f *page.Figure) page.Part { return &page.Sheet{Figures: []*page.Figure{f}} }
	inPassage := func(f *page.Figure) page.Part { return &page.Passage{Entries: []page.Entry{{Figure: f}}} }
	for _, c := range []struct {
		around   func(*page.Figure) page.Part
		position page.Position
		want     []string
	}{
		{inGrid, page.Below, []string{picture, "CAPTION", "NOTE", "COMMENT", "CLOSING"}},
		{inGrid, page.OnLeft, []string{"COMMENT", picture, "CAPTION", "NOTE", "CLOSING"}},
		{inGrid, page.OnRight, []string{picture, "CAPTION", "NOTE", "CLOSING", "COMMENT"}},
		{inGrid, page.After, []string{picture, "CLOSING", `\parindent0pt`, "COMMENT"}},
		{inSheet, page.Below, []string{picture, "CAPTION", "NOTE", "COMMENT", "CLOSING", `\gobanClose`}},
		{inPassage, page.After, []string{picture, "CLOSING", `\gobanClose`, "COMMENT"}},
	} {
		figure := &page.Figure{
			Board: drawn, Caption: words("CAPTION"), Notes: []page.Parts{words("NOTE")},
			Comments: words("COMMENT"), CommentStyle: page.CommentStyle{Position: c.position}, Closing: words("CLOSING"),
		}
		rest := textOf(nil, c.around(figure))
		for _, want := range c.want {
			var isThere bool
			_, rest, isThere = strings.Cut(rest, want)
			if !isThere {
				t.Errorf("with comments %s, %s is missing or out of turn", c.position, want)
			}
		}
	}
}

// Text that keeps to the left is ragged on the right.
func TestCommentsKeepToTheirSide(t *testing.T) {
	const record = `\begin{pgfgosgf}{g}(;SZ[3];B[aa]C[Text.])\end{pgfgosgf}`
	for align, want := range map[string]string{"left": `\raggedright`, "right": `\raggedleft`, "center": `\centering`} {
		out, _, _ := rewrite(record+`\sgfdiagrams[comments = {true, align = `+align+`, font = \tiny}]{g}`, Options{})
		if !strings.Contains(out, want+`\tiny\noindent`) {
			t.Errorf("comments at the %s lack %s", align, want)
		}
	}
}

func TestTheEstimateOfATextLeavesOutCommandsAndLabels(t *testing.T) {
	figure := &page.Figure{
		Board:        &board.Board{},
		Caption:      page.Parts{page.Strong{Content: page.Parts{page.Text{Plain: strings.Repeat("a", 15)}}}},
		Comments:     page.Parts{page.Words("short"), page.NewLine, page.Words(`\emph{` + strings.Repeat("b", 19) + `}\label{xyz}`)},
		CommentStyle: page.CommentStyle{Position: page.Below},
		Closing:      page.Parts{page.Reference{Label: strings.Repeat("c", 40)}},
	}
	// Twelve characters fit any line.
	got, want := sizeBelow(figure), (textSize{lines: 4, characters: 3 + 7})
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoOtherPackageSpellsOurMacros(t *testing.T) {
	ours := regexp.MustCompile(`\\(?:goban[A-Zs]|gbx)`)
	err := filepath.WalkDir("..", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		isSource := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
		// Version 1 of an exported board has one, and so has the wrapping of an export.
		readsStoredFormat := entry.Name() == "storedlabels.go" || entry.Name() == "wrapping.go"
		if !isSource || readsStoredFormat || strings.HasPrefix(filepath.ToSlash(name), "../tikz/") {
			return nil
		}
		text, err := os.ReadFile(name)
		if ours.Match(text) {
			t.Errorf("%s has %s", name, ours.Find(text))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyHarmlessTextWaitsForItsRow(t *testing.T) {
	for text, waits := range map[string]bool{
		`Plain \textbullet\newline \index{a} \#`: true, `\pgfgomove{1}`: true,
		`\verb|a|`: false, `\url{a}`: false, `\newcommand\x{}`: false, `\setcounter{godiagram}{4}`: false,
		`\pgfgoset{goban = 5}`: false, `{\begin{goban}\end{goban}}`: false,
	} {
		const board = `\begin{goban}\moves{A1}\end{goban}`
		out, _, _ := rewrite(`\begin{pgfgopassage}`+board+text+board+`Last.\end{pgfgopassage}`, Options{})
		if strings.Contains(out, `\gobanAfter{\noindent`) != waits {
			t.Errorf("%s should wait: %t", text, waits)
		}
	}
}

func TestTheFirstSheetPlansForAllThatItCanMeasure(t *testing.T) {
	sheet := func(perPage, options string) string {
		return `\begin{pgfgolayout}[per page = ` + perPage + `]\begin{goban}[stars = 1, ` + options + `]\end{goban}\end{pgfgolayout}`
	}
	out, _, _ := rewrite(sheet("2", "")+sheet("4", "")+sheet("5", "stone size = 5mm")+sheet("6", `grid = {sep = \later}`), Options{})
	_, first, _ := strings.Cut(out, `\gobanRows\gobanShare{`)
	first, _, _ = strings.Cut(first, `\gobanGrid`)
	if !strings.Contains(first, `\gobanPlan{2}`) || !strings.Contains(first, `\gobanPlan{4}`) || strings.Count(first, `\gobanPlan`) != 2 {
		t.Errorf("the plans are %s", first)
	}
}
