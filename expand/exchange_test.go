package expand_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// usesOf returns the pictures that a document gets from the board x: a view of all of it, and two boards that resume it.
func usesOf(t *testing.T, source string, files archive) (pictures []*board.Board, exports []source.Export) {
	t.Helper()
	const uses = `\pgfgoview[forgotten]{x}{*}\begin{goban}[resume = x]\moves{E5}\end{goban}\begin{goban}[resume = {x, numbers, marks, territory}]\end{goban}`
	result := expand.Document("a.tex", []byte(source+uses), expand.Options{Files: files})
	if len(result.Diagnostics) > 0 {
		t.Fatal(result.Diagnostics[0].Format(false), files)
	}
	for _, part := range result.Main.Parts {
		view, isView := part.(*page.Group)
		if isView {
			pictures = append(pictures, view.Parts[0].(page.Picture).Board)
		}
	}
	return append(pictures, result.Boards[len(result.Boards)-2:]...), result.Exports
}

// sameLook ignores where things were written, and what only TeX's checks need.
var sameLook = cmp.Options{
	cmpopts.IgnoreTypes(board.Origin{}, grammar.Span{}),
	cmpopts.IgnoreFields(board.Board{}, "Checks", "Traces", "Items"),
	cmp.FilterPath(func(p cmp.Path) bool { return len(p) == 1 }, cmp.Transformer("items", func(boards []*board.Board) []boardAndItems {
		var all []boardAndItems
		for _, b := range boards {
			all = append(all, boardAndItems{b, b.Items})
		}
		return all
	})),
}

type boardAndItems struct {
	Board *board.Board
	Items []board.Item
}

const record = `\begin{pgfgosgf}{g}(;SZ[9];B[bi];W[ai];B[ah];W[];B[ai];W[cc]TR[ah]LB[dd:a&b])\end{pgfgosgf}`

func TestAnImportedBoardIsTheExportedOne(t *testing.T) {
	for _, body := range []string{
		`]\stones[b]{A1:C2}\stones[w, fill = {color = red!20}, scale = 0.8]{D1}\prisoner[w]{A9}\stone{J9}\moves[w, from = 7]{F1, F2}\moves{G3}`,
		`, 13x11, partial = A1:G7, use i, label = {at = north, rows direction = top to bottom}, blank = {A7}, hoshi = {at = {B2}}]\stone[b]{B1}`,
		`, label = {at = south}]`,
		`, label = {at = east}]`,
		`, label = {at = west}]`,
		`, profile = wain, grid = {edge = {width = 2pt}, sep = 1em}]\stones[b, mark = {circle, line = {color = red}}]{A1, B1}\moves[label = {format = roman}]{C3, C4}`,
		`, profile = book, rotate = 90, mirror = vertical, swap colors]\moves{A1, B2}\marks[triangle]{A1}\prisoner[b]{C1}`,
		`, profile = shell]\stones[w]{A1, A2}\marks[sequence = {from = 3, format = alph}]{B1:3}\mark[custom = {$a, b]$}]{C1}\mark[forget, w]{D1}`,
		`, profile = draft]\arrow[bend = 20, tips = both, color = blue]{A1}{C3}\line[dash = dotted, forget]{A2}{C4}\moves{C1}\moves[forget]{D1}`,
		`, captures]\stones[b]{A2}\stones[w]{A1}\moves{B1, G7, pass}`,
		`, captures = fade, prisoners = {white = 3}]\stones[b]{A2}\stones[w]{A1}\moves{B1}`,
		`, captures = keep, notes]\sgf{g}`,
		`, captures]\sgf[from = 5]{g}`,
		`]\stones[b]{B1:9}\stones[w]{H1:9}\territory{auto}`,
		`, resume = {earlier, marks}]\moves{B3}`,
	} {
		const earlier = record + `\begin{goban}[name = earlier]\stones[b, shine]{A1}\moves{A2}\mark{A3}\end{goban}`
		want, exports := usesOf(t, earlier+`\begin{goban}[name = x, export = boards/x`+body+`\end{goban}`, nil)
		got, _ := usesOf(t, `\pgfgoimport{boards/x}`, archive{{Name: "boards/x.pgfgo", Data: []byte(exports[0].Text)}})
		if diff := cmp.Diff(want, got, sameLook); diff != "" {
			t.Errorf("%s\nis exported as\n%s%s", body, exports[0].Text, diff)
		}
	}
}

func TestABoardOfVersion1Opens(t *testing.T) {
	stored, err := os.ReadFile("../fixtures/stored/board-version-1.pgfgo")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(stored), grammar.ByteOrderMark + strings.ReplaceAll(string(stored), "\n", "\r\n")} {
		pictures, _ := usesOf(t, `\pgfgoimport[name = x]{old}`, archive{{Name: "old.pgfgo", Data: []byte(text)}})
		if got, want := summarise(pictures[1]), "b A2 B1 | w C3 E5=4 | prisoners 1 0"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// randomCommands returns those of a small board, on which moves capture, repeat and fall on stones.
func randomCommands(t *rapid.T) string {
	point := rapid.Custom(func(t *rapid.T) string {
		return rapid.SampledFrom([]string{"A", "B", "C", "D"}).Draw(t, "column") + strconv.Itoa(rapid.IntRange(1, 3).Draw(t, "row"))
	})
	forms := []string{
		`\moves{@}`, `\moves{@}`, `\moves{@, pass}`, `\moves[forget]{@}`, `\moves[numbers = false]{@}`, `\moves[w, from = 20, mark = sequence]{@}`,
		`\stones[b]{@}`, `\stones[w]{@}`, `\stones[w, forget]{@}`, `\stones{@}`, `\prisoners[b]{@}`, `\stones[b, shift = 1]{@}`,
		`\marks[triangle]{@}`, `\marks[sequence, shift = {0, 1}]{@}`, `\territory{auto}`, `\sgf[from = 4]{g}`,
	}
	var commands string
	for _, form := range rapid.SliceOfN(rapid.SampledFrom(forms), 1, 8).Draw(t, "commands") {
		commands += strings.Replace(form, "@", strings.Join(rapid.SliceOfN(point, 1, 9).Draw(t, "points"), ", "), 1)
	}
	return commands
}

func TestAnImportedBoardResumesAsTheBoardItselfDoes(t *testing.T) {
	const later = `\begin{goban}[resume = x]\moves{D1, C3, A2}\end{goban}\begin{goban}[resume = {x, numbers, marks, territory}]\end{goban}`
	modes := []string{"auto", "fade", "remove", "keep", "false"}
	if testing.Short() {
		modes = modes[:2]
	}
	for _, captures := range modes {
		t.Run(captures, rapid.MakeCheck(func(t *rapid.T) {
			source := record + `\begin{goban}[name = x, export = x, captures = ` + captures + "]" + randomCommands(t) + `\end{goban}`
			direct := expand.Document("a.tex", []byte(source+later), expand.Options{})
			if grammar.HasErrors(direct.Diagnostics) {
				t.Fatal(source, direct.Diagnostics[0].Format(false))
			}
			file := archive{{Name: "x.pgfgo", Data: []byte(direct.Exports[0].Text)}}
			imported := expand.Document("b.tex", []byte(`\pgfgoimport{x}`+later), expand.Options{Files: file})
			if diff := cmp.Diff(direct.Boards[1:], imported.Boards, sameLook); diff != "" {
				t.Fatalf("%s\nis exported as\n%s%s", source, direct.Exports[0].Text, diff)
			}
			for _, d := range imported.Diagnostics {
				if d.At.Source.Name != "b.tex" {
					t.Fatal(d.Format(false))
				}
			}
		}))
	}
}

func TestABoardOfVersion2Opens(t *testing.T) {
	stored, err := os.ReadFile("../fixtures/stored/board-version-2.pgfgo")
	if err != nil {
		t.Fatal(err)
	}
	pictures, _ := usesOf(t, `\pgfgoimport[name = x]{old}`, archive{{Name: "old.pgfgo", Data: stored}})
	if got, want := summarise(pictures[1]), "b A2 B1 | w A1~ C3 E5=4 | prisoners 1 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestADamagedBoardIsRefused(t *testing.T) {
	for _, stones := range []string{"Z9 black 1 drawn", "A1 green 1", "A1 black x", "A1 black 1 lost", "A1 black 1 / lost", "A1"} {
		text := source.ExportSignature + "2\n" + `\begin{goban}[name = x]\stones{` + stones + `}\end{goban}`
		result := expand.Document("a.tex", []byte(`\pgfgoimport{x}`), expand.Options{Files: archive{{Name: "x.pgfgo", Data: []byte(text)}}})
		if len(result.Diagnostics) != 1 || result.Diagnostics[0].Code != grammar.ImportFile {
			t.Errorf("%q gives %v", stones, result.Diagnostics)
		}
	}
}
