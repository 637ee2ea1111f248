package diagram_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

func goban(body string) string { return `\begin{goban}` + body + `\end{goban}` }

func boardOf(t *testing.T, source string) *board.Board {
	t.Helper()
	result := expand.Document("a.tex", []byte(source), expand.Options{History: true})
	if len(result.Diagnostics) > 0 {
		t.Fatal(result.Diagnostics[0].Format(false))
	}
	return result.Boards[len(result.Boards)-1]
}

func itemsOf[T board.Item](b *board.Board) []T {
	var items []T
	for item := range board.Walk(b.Items) {
		item, ok := item.(T)
		if ok {
			items = append(items, item)
		}
	}
	return items
}

func TestAMarkHidesTheGridOrStandsAsideOnlyIfItMust(t *testing.T) {
	for body, want := range map[string]string{
		`\mark{A1}`:                                    "backed",
		`\mark[t-circle]{A1}`:                          "plain",
		`\stone[b]{A1}\mark{A1}`:                       "plain",
		`\prisoner[b]{A1}\mark{A1}`:                    "backed",
		`\stone[b, scale = 0.5]{A1}\mark{A1}`:          "backed",
		`\stone[b, radius = 2pt]{A1}\mark{A1}`:         "backed",
		`\stone[b, fill = false]{A1}\mark{A1}`:         "backed",
		`\moves{A1}\mark{A1}`:                          "plain",
		`\moves{A1}\mark[custom = a]{A1}`:              "aside",
		`[notes = false]\moves{A1}\mark[sequence]{A1}`: "plain",
		`[marks aside]\moves{A1}\mark{A1}`:             "aside",
		`[marks aside]\moves[mark]{A1}`:                "aside",
		`[marks aside]\moves{A1}\mark[dim]{A1}`:        "plain",
		`[marks aside]\stone[b]{A1}\mark{A1}`:          "plain",
		`\stone[b, mark = {aside}]{A1}`:                "aside",
		`\stone[w]{A1}\moves{A1}`:                      "plain",
		`\stone[w, mark]{A1}\moves{A1}`:                "aside",
		`\stone[w]{A1}\mark{A1}\moves{A1}`:             "aside",
		`\moves{A2, A1, B1}\territory[b]{A1}`:          "aside",
	} {
		marks := itemsOf[*board.Mark](boardOf(t, goban(body)))
		got := "plain"
		switch last := marks[len(marks)-1]; {
		case last.Aside && !last.Backing:
			got = "aside"
		case last.Backing:
			got = "backed"
		}
		if got != want {
			t.Errorf("%s: the last mark is %s, want %s", body, got, want)
		}
	}
}

func TestAMarkIgnoresAMoveThatItsSlideLacks(t *testing.T) {
	const letter, move = `\mark[custom = a]{A1}`, `\moves{A1}`
	for body, areTogether := range map[string]bool{
		`\only<1>{` + letter + `}\only<2>{` + move + `}`:              false,
		`\uncover<2->{` + move + `}\only<1>{` + letter + `}`:          false,
		`\alt<1>{` + letter + `}{` + move + `}`:                       false,
		`\ifvmode` + move + `\else\ifhmode` + letter + `\fi\fi`:       false,
		`\ifvmode\ifhmode` + letter + `\fi\else` + move + `\fi`:       false,
		`\ifvmode\relax\else` + move + letter + `\fi`:                 true,
		`\only<1-2>{` + letter + `}\only<2>{` + move + `}`:            true,
		`\only<2>{` + move + `}` + letter:                             true,
		`\ifvmode` + move + `\fi\ifhmode\relax\else` + letter + `\fi`: true,
	} {
		mark := itemsOf[*board.Mark](boardOf(t, goban(body)))[0]
		if mark.Aside != areTogether || mark.Style.Label.Color == "white" {
			t.Errorf("%s: the letter is %s, and aside is %t", body, mark.Style.Label.Color, mark.Aside)
		}
	}
}

func TestProofreadingPointsAtWhatMayBeAnErratum(t *testing.T) {
	const ko = `\stones[w]{A1, B2, C1}\stone[b]{A2}`
	for body, want := range map[string]string{
		`\stone[b]{A1}\stone[w]{A1}`:                               fmt.Sprint(grammar.TwoStones, " A1"),
		`\stone[b]{A1}\stone[b]{A1}`:                               "",
		`\stone[b]{A1}\moves{C3}\stone[w]{A1}`:                     "",
		`\alt<2>{\stone[b]{A1}}{\stone[w]{A1}}`:                    "",
		`\moves{A1, B2, B2}`:                                       fmt.Sprint(grammar.MoveOnStone, " B2"),
		`\stones[w]{A2, B1}\moves{A1}`:                             fmt.Sprint(grammar.NoLiberties, " A1"),
		`\stones[w]{A2, B1}\stone[b]{A1}`:                          fmt.Sprint(grammar.NoLiberties, " A1"),
		ko + `\moves{B1, A1}`:                                      fmt.Sprint(grammar.IllegalKo, " A1"),
		ko + `\moves{B1, pass, pass, A1}`:                          "",
		ko + `\moves{B1, E5, E6, A1}`:                              "",
		`\stones[w]{A1, B:D2, D1}\stones[b]{A2, C1}\moves{B1, A1}`: "", // a snapback
	} {
		var hints []string
		for _, d := range expand.Document("a.tex", []byte(goban(body)), expand.Options{Proofread: true}).Diagnostics {
			hints = append(hints, fmt.Sprint(d.Code, " ", d.At))
		}
		got := strings.Join(hints, ", ")
		if got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func stonesOf(b *board.Board) string {
	var names []string
	for _, s := range b.TopStones() {
		names = append(names, s.Player.String()[:1]+s.At.Name(false))
	}
	return strings.Join(names, " ")
}

func TestEachMoveOfAnOverlayHasASlideWithItsCaptures(t *testing.T) {
	body := `[captures, partial = auto]\stone[w]{A1}\moves[overlay]{A2, E5, B1, pass}\mark{C3}`
	b := boardOf(t, `\documentclass{beamer}`+goban(body))
	var got []string
	for _, slide := range b.Slides {
		got = append(got, stonesOf(slide))
		if slide.Window != b.Window || len(itemsOf[*board.Mark](slide))+len(slide.Notes) > 0 {
			t.Errorf("the slide with %s has another window, or what comes with the last move", stonesOf(slide))
		}
	}
	want := []string{"wA1", "wA1 bA2", "wA1 bA2 wE5", "bA2 wE5 bB1"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMovesOutsideTheWindowAreListedOnTheirOwnBoard(t *testing.T) {
	const earlier = `\begin{goban}[name = x]\moves{J9}\end{goban}`
	for body, want := range map[string][]int{
		`[partial = A1:C3]\moves{A1, D4, pass, E5}\moves[numbers = false]{F6}`: {2, 4},
		`[partial = A1:C3, notes = false]\moves{D4}`:                           nil,
		`[partial = A1:C3, resume = {x, numbers}]\moves{D4}`:                   {2},
	} {
		var got []int
		for _, note := range boardOf(t, earlier+goban(body)).Elsewhere {
			got = append(got, note.Move.Number)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", body, got, want)
		}
	}
}

func TestANoteUnderAConditionHasACue(t *testing.T) {
	b := boardOf(t, goban(`\moves{A1, pass}\uncover<2>{\moves{A1}}`))
	pass, onStone := b.Notes[0], b.Notes[1]
	if pass.Cue != 0 || pass.IsOnStone || onStone.Cue == 0 || !onStone.IsOnStone {
		t.Errorf("the notes are %+v", b.Notes)
	}
}

func TestAMirrorReachesHolesStarsBendsRegionsAndHistory(t *testing.T) {
	b := boardOf(t, goban(`[5, mirror = horizontal, swap colors, blank = {A5}, hoshi = {at = {B2, A5}},
		partial = A1:D5]\moves{A1, E1}\arrow[bend = 20]{A1}{B1}
		\territory[b, draw = fill]{A2}\territory[w, draw = region]{A4}`))
	regions := itemsOf[*board.Region](b)
	for what, c := range map[string]struct{ got, want string }{
		"holes":     {fmt.Sprint(b.Blank), "[{5 5}]"},
		"stars":     {fmt.Sprint(b.Hoshi), "[{4 2}]"},
		"next":      {fmt.Sprint(b.Next), "{3 white}"},
		"history":   {historyOf(b), "[{{5 1} white} false {{1 1} black} false]"},
		"elsewhere": {fmt.Sprint(b.Elsewhere[0].Move.At, b.Elsewhere[0].Move.Player), "{1 1} black"},
		"bend":      {fmt.Sprint(itemsOf[*board.Arrow](b)[0].Style.Bend), "-20"},
		"cells":     {fmt.Sprint(regions[0].Player, regions[0].Points), "white [{5 2}]"},
		"outline":   {fmt.Sprint(regions[1].Player, regions[1].Contours), "black [[{5 3} {4 3} {4 5} {5 5}]]"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %s, want %s", what, c.got, c.want)
		}
	}
}

func TestASidesRegionsAreDrawnAsOne(t *testing.T) {
	b := boardOf(t, goban(`\territory[b, draw = region]{B2}\territory[b, draw = region]{C2}\territory[b]{H8}`))
	regions := itemsOf[*board.Region](b)
	if len(regions) != 1 || fmt.Sprint(regions[0].Contours) != "[[{1 1} {4 1} {4 3} {1 3}]]" {
		t.Errorf("got %+v", regions)
	}
}

func TestTheHistoryFollowsTheFirstBranchOfATest(t *testing.T) {
	b := boardOf(t, goban(`\stone[w]{A1}\prisoner[b]{A2}\alt<2>{\moves{B1}}{\moves{C1}}\moves{pass}`))
	const want = "[{{1 1} white} true {{2 1} black} false {{0 0} white} false]"
	got := historyOf(b)
	if got != want {
		t.Errorf("got %s", got)
	}
}

// historyOf spells each event's move, and whether that is a setup.
func historyOf(b *board.Board) string {
	var events []string
	for _, e := range b.History {
		events = append(events, fmt.Sprint(e.Move, e.Setup))
	}
	return fmt.Sprint(events)
}

func TestTheHistoryHasWhatEachMoveTakesAndShows(t *testing.T) {
	b := boardOf(t, goban(`[5, mirror = horizontal]\stone[w]{A1}\stone[b]{A2}\moves[from = 14, label = {format = roman}]{B1}`))
	move := b.History[2]
	if move.Number != 14 || move.Numeral != "xiv" || fmt.Sprint(move.Captured) != "[{5 1}]" {
		t.Errorf("got %+v", move)
	}
}
