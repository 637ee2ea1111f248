package expand_test

import (
	"fmt"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
)

func lastBoard(t *testing.T, source string) *board.Board {
	result := expand.Document("a.tex", []byte(source), expand.Options{})
	for _, d := range result.Diagnostics {
		t.Fatal(d.Format(false))
	}
	return result.Boards[len(result.Boards)-1]
}

func TestStarPoints(t *testing.T) {
	for options, want := range map[string]string{
		"6x9": "", "7": "C3 C5 D4 E3 E5", "8x13": "C4 C10 F4 F10", "13x15": "D4 D12 G8 K4 K12",
		"19": "D4 D10 D16 K4 K10 K16 Q4 Q10 Q16", "blank = E5, partial = A1:E9": "C3 C7", "hoshi = {at = {A1, B2}}": "A1 B2",
	} {
		var got []string
		for _, p := range lastBoard(t, `\begin{goban}[`+options+`]\end{goban}`).Hoshi {
			got = append(got, p.Name(false))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", options, got, want)
		}
	}
}

func TestMarksContrastUnlessTold(t *testing.T) {
	b := lastBoard(t, `\begin{goban}\marks{A1:C1}\stone[b]{A1}\stone[w]{B1}\stone[fill = {color = black}]{D1}
		\mark{D1}\mark[w]{A1}\mark[b]{C1}\mark[line = {color = red}]{A1}\end{goban}`)
	got := ""
	for _, item := range b.Items {
		if m, ok := item.(*board.Mark); ok {
			got += fmt.Sprint(m.Style.Line.Color, ":", m.Backing, " ")
		}
	}
	if want := "white:false black:false black:true white:false black:false white:true red:false "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAMarkShowsWithAndWithoutAConditionalStone(t *testing.T) {
	b := lastBoard(t, `\begin{goban}\stone[b]{C1}\only<2>{\stones[b]{A1, C1}\stone[w]{B1}}\marks{A1:C1}\only<2>{\mark{A1}}\end{goban}`)
	got := ""
	for _, item := range b.Items {
		if m, ok := item.(*board.Mark); ok {
			got += m.Style.Line.Color + " "
		}
	}
	if want := "gray black white white "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAShiftedScopeHasItsOwnPoints(t *testing.T) {
	b := lastBoard(t, `\begin{goban}\moves{A1}\mark{A1}\begin{scope}[xshift = 2cm]\moves{A1}\mark{A1}\end{scope}
		\begin{scope}[opacity = 0.5]\mark{A1}\end{scope}\end{goban}`)
	got := ""
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			got += item.Style.Line.Color + " "
		case *board.Stone:
			got += fmt.Sprint(item.Number, " ")
		}
	}
	if want := "1 white 2 black white "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPrisonerStyleOrder(t *testing.T) {
	b := lastBoard(t, `\pgfgoset{prisoner = {radius = 1pt, line = {color = red, width = 1pt}, fill = {color = red}},
		players = {black = {stone = {prisoner = {line = {color = blue, width = 2pt}, fill = {color = blue}}}}}}
		\begin{goban}\stone[fill = {color = cyan}, b, prisoner = {line = {width = 3pt}, fill = {color = green}}]{A1}\stone[b]{A2}\end{goban}`)
	dead, living := b.TopStones()[0].Style, b.TopStones()[1]
	if got := fmt.Sprintln(dead.Fill.Opacity, dead.Radius, dead.Line.Color, dead.Line.Width, dead.Fill.Color, living.Prisoner); got != "0.5 1pt blue 3pt cyan false\n" {
		t.Errorf("got %s", got)
	}
}

func TestResumedStonesKeepTheirOptionsInTheNewStyle(t *testing.T) {
	style := lastBoard(t, `\begin{goban}[name = x]\foreach \r in {3}{\stone[b, radius = \r pt, line = {color = \ink}]{A1}}\end{goban}
		\begin{goban}[resume = x, profile = wain]\end{goban}`).TopStones()[0].Style
	if got := fmt.Sprintln(style.Radius, style.Line.Color, style.Fill.Color); got != "3pt \\ink wainblack\n" {
		t.Errorf("got %s", got)
	}
}

func TestDiagnosticInAMacroShowsUseAndDefinition(t *testing.T) {
	result := expand.Document("a.tex", []byte("\\def\\p#1{\\begin{goban}\\stones{#1, c3}\\end{goban}}\n\\p{B 3}"), expand.Options{})
	if len(result.Diagnostics) != 2 {
		t.Fatal(result.Diagnostics)
	}
	for _, d := range result.Diagnostics {
		if text := d.Format(false); !strings.Contains(text, "a.tex:1:") || !strings.Contains(text, "a.tex:2:") {
			t.Errorf("a place is missing:\n%s", text)
		}
	}
}
