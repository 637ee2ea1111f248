package tikz

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// textOf returns the TeX of some parts.
func textOf(alphabet *page.Alphabet, parts ...page.Part) string {
	pieces, _ := Write(&page.File{Source: &grammar.Source{}, Parts: parts, Alphabet: alphabet}, Options{})
	return strings.Join(pieces, "")
}

func TestOnlyTheTextOfARecordGetsStandIns(t *testing.T) {
	alphabet := &page.Alphabet{Encoding: charmap.ISO8859_1, InText: page.StandIns{'«': "<"}, InWords: page.StandIns{'þ': "th"}}
	got := textOf(alphabet, page.Text{Plain: "«þ_"}, page.Words("\xab\xfe"), page.TeX("\xab\xfe"))
	if want := "\\gobanChar{\xab}{<}\xfe\\_\xab\\gobanChar{\xfe}{th}\xab\xfe"; got != want {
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

func TestAFigureHasItsPartsInOrder(t *testing.T) {
	drawn := expand.Document("a.tex", []byte(`\begin{goban}[2]\end{goban}`), expand.Options{}).Boards[0]
	words := func(text page.Words) page.Parts { return text.AsParts() }
	const picture = `\gbxPut`
	for _, c := range []struct {
		arrangement page.Arrangement
		position    page.Position
		want        []string
	}{
		{page.ByGrid, page.Below, []string{picture, "CAPTION", "NOTE", "COMMENT", "CLOSING"}},
		{page.ByGrid, page.OnLeft, []string{"COMMENT", picture, "CAPTION", "NOTE", "CLOSING"}},
		{page.ByGrid, page.OnRight, []string{picture, "CAPTION", "NOTE", "CLOSING", "COMMENT"}},
		{page.ByGrid, page.After, []string{picture, "CLOSING", `\parindent0pt`, "COMMENT"}},
		{page.Sheet, page.Below, []string{picture, "CAPTION", "NOTE", "COMMENT", "CLOSING", `\gobanClose`}},
		{page.Packed, page.After, []string{picture, "CLOSING", `\gobanClose`, "COMMENT"}},
	} {
		figure := &page.Figure{
			Board: drawn, Caption: words("CAPTION"), Notes: []page.Parts{words("NOTE")},
			Comments: words("COMMENT"), CommentStyle: page.CommentStyle{Position: c.position}, Closing: words("CLOSING"),
		}
		rest := textOf(nil, &page.Layout{Figures: []*page.Figure{figure}, Grid: page.Grid{Arrangement: c.arrangement}})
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
	w := &writer{alphabet: &page.Alphabet{}}
	figure := &page.Figure{
		Board:        &board.Board{},
		Caption:      page.Parts{page.Strong{Content: page.Parts{page.Text{Plain: strings.Repeat("a", 15)}}}},
		Comments:     page.Parts{page.Words("short"), page.NewLine, page.Words(`\emph{` + strings.Repeat("b", 19) + `}\label{xyz}`)},
		CommentStyle: page.CommentStyle{Position: page.Below},
		Closing:      page.Parts{page.Reference{Label: strings.Repeat("c", 40)}},
	}
	// Twelve characters fit any line, and a break brings a blank.
	if got, want := w.sizeBelow(figure), (textSize{lines: 4, characters: 3 + 8}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoOtherPackageSpellsOurMacros(t *testing.T) {
	ours := regexp.MustCompile(`\\(?:goban[A-Zs]|gbx)`)
	err := filepath.WalkDir("..", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		isSource := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
		if err != nil || !isSource || strings.HasPrefix(filepath.ToSlash(name), "../tikz/") {
			return err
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
