package page_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

const game = `\begin{pgfgosgf}{g}(;SZ[5]AB[aa]C[Black to play.];B[cc](;W[dd]C[Wrong.])(;W[bb]C[Correct & 50%.]))\end{pgfgosgf}`

func expanded(t *testing.T, text string) *expand.Result {
	t.Helper()
	disk := fstest.MapFS{"more.tex": {Data: []byte(`\begin{goban}[kind = diagram, ref = far]\end{goban}`)}}
	result := expand.Document("a.tex", []byte(game+text), expand.Options{Files: disk, Follow: true, Pictures: true})
	if grammar.HasErrors(result.Diagnostics) {
		t.Fatal(result.Diagnostics)
	}
	return result
}

func captioned(options string) string { return `\begin{goban}[5, ` + options + `]\end{goban}` }

func TestAPassageRefersToTheDiagramsThatFollowIt(t *testing.T) {
	main := expanded(t, captioned("kind = diagram")+`\sgfcommentary[lead = words]{g}`).Main
	numbering := page.NumberFigures(main)
	var counts page.Counts
	var got []string
	for part := range page.Walk(main.Parts) {
		switch part := part.(type) {
		case *page.Figure:
			counts = numbering.At(part)
		case *page.Passage:
			got = append(got, numbering.PlainText(part.Opening, counts))
			for _, e := range part.Entries {
				got = append(got, numbering.PlainText(e.Text, numbering.At(e.Figure)))
			}
		case page.Paragraph:
			got = append(got, numbering.PlainText(part.Content, counts))
		}
	}
	want := []string{"Black to play.", "", "", "White 2: Wrong. See Dia. 2.", "Dia. 2 Correct & 50%."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWalkCanStop(t *testing.T) {
	visited := 0
	for range page.Walk(page.Parts{page.Strong{Content: page.Parts{page.Tie, page.Tie}}, page.Tie}) {
		visited++
		if visited == 2 {
			break
		}
	}
	if visited != 2 {
		t.Errorf("it visited %d parts", visited)
	}
}

func TestPhrasesTakeParts(t *testing.T) {
	got := page.Words("#1 or #1!").Around(page.Gap{})
	want := page.Parts{page.Gap{}, page.Words(" or "), page.Gap{}, page.Words("!")}
	diff := cmp.Diff(want, got)
	if diff != "" {
		t.Error(diff)
	}
}

func TestALegendKeepsItsFontToItself(t *testing.T) {
	stone := &board.Board{}
	legend := &board.Legend{Separator: "; ", Font: `\tiny`, Entries: []board.LegendEntry{
		{Pieces: []board.LegendPiece{{Text: "7"}}}, {Pieces: []board.LegendPiece{{Stone: stone}}},
	}}
	want := page.Parts{page.Words(`{\tiny{}`), page.Words("7"), page.Words("; "), page.Picture{Board: stone}, page.Words("}")}
	got := page.OfLegend(legend)
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestDoubtfulLettersStandInAsAWord(t *testing.T) {
	standIns := page.StandIns{'山': "?", 'ą': "a", '★': "*"}
	brackets := strings.NewReplacer(tex.FlagStart, "[", tex.FlagMiddle, "", tex.FlagEnd, "]")
	for text, want := range map[string]string{
		"x山ą★★山é":               "x[山ą?a][★*][★*][山?]é",
		strings.Repeat("山", 21): "[" + strings.Repeat("山", 20) + strings.Repeat("?", 20) + "][山?]",
	} {
		flagged := standIns.Flagged(text)
		got := brackets.Replace(flagged)
		if got != want || tex.Unflagged(flagged) != text {
			t.Errorf("%s becomes %s", text, got)
		}
	}
}

func TestAReferenceToAnUnknownLabelHasNoNumber(t *testing.T) {
	numbering := page.NumberFigures(expanded(t, captioned("kind = diagram, ref = known")).Main)
	references := page.Parts{page.Reference{Label: "known"}, page.Text{Plain: " "}, page.Reference{Label: "other"}}
	got := numbering.PlainText(references, nil)
	if got != "1 ??" {
		t.Errorf("got %q", got)
	}
}

func TestAReferenceNamesItsFiguresInEachLanguage(t *testing.T) {
	boards := captioned("kind = figure, ref = f")
	for _, label := range []string{"a", "b", "c", "d", "e"} {
		boards += captioned("kind = diagram, ref = " + label)
	}
	for _, c := range []struct{ language, labels, want string }{
		{"en", "c", "Dia. 3"},
		{"en", "c, d, e", "Dias. 3–5"},
		{"en", "a, b", "Dias. 1 and 2"},
		{"en", "a, b, c, e", "Dias. 1–3 and 5"},
		{"en", "e, c, a, c", "Dias. 1, 3 and 5"},
		{"en", "f, e", "Figure 1 and Dia. 5"},
		{"de", "f, a, b, c", "Figur 1 und Dia. 1–3"},
		{"ja", "a, b, c", "1〜3図"},
	} {
		main := expanded(t, `{\pgfgoset{lang = `+c.language+`}\pgfgoref{`+c.labels+"}}"+boards).Main
		first := slices.IndexFunc(main.Parts, func(part page.Part) bool {
			_, isGroup := part.(*page.Group)
			return isGroup
		})
		got := page.NumberFigures(main).PlainText(main.Parts[first:first+1], nil)
		if got != c.want {
			t.Errorf("%s in %s reads %q, not %q", c.labels, c.language, got, c.want)
		}
	}
}
