package wording

import (
	"fmt"
	"strings"
	"testing"

	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

func TestOnlyWhatIsSurelyMarkupIsTaken(t *testing.T) {
	chapter := english()
	chapter.IsChapter = true
	for comment, want := range map[string]string{
		"### Opening\nText.":                   "#Opening¶Text.",
		"Opening\n=======\nText.":              "#Opening¶Text.",
		"It is *very* good, and **this** too.": "It is _very_ good, and *this* too.",
		"Two:\n* one\n* two\nSo.":              "Two:¶{one;two}/So.",
		"- one\n- *two*":                       "{one;_two_}",
		"See https://a.org/x_y_z.":             "See <https://a.org/x_y_z>.",
		"2 * 3 * 4, a*b, #3, # of moves":       "2 * 3 * 4, a*b, #3, # of moves",
		"1. first\n2. second":                  "{first;second}",
		"2. is slow\n3. is fast":               "2. is slow/3. is fast",
		"1. is slow":                           "1. is slow",
		"# Middle game":                        "#Middle game",
		"# 3 is slow":                          "# 3 is slow",
		"* a lone star":                        "* a lone star",
		"snake_case_name <b> `x` a\\\\b":       "snake_case_name <b> `x` a\\b",
	} {
		got := shown(chapter.Comment(lineOf(t, "C["+comment+"]")[0], page.NewParagraph))
		if got != want {
			t.Errorf("%q gives %q, want %q", comment, got, want)
		}
	}
}

func TestTheWordsOfProgramsGo(t *testing.T) {
	for comment, want := range map[string]string{
		"RIGHT": "", "CHOICE FORCE": "", "NOTTHIS Too slow.": "Too slow.", "Black lives. RIGHT": "Black lives.", "Well doneRIGHT": "Well done",
		"Play on the RIGHT side.": "Play on the RIGHT side.", "THAT IS RIGHT": "THAT IS RIGHT", "^B wins, and ^W2 fails; x^Bar.": "Black wins, and White 2 fails; x^Bar.",
		"kim [3d\\]: " + strings.Repeat("word ", 10) + "and\nbob [1k\\]: yes": "kim [3d]: " + strings.Repeat("word ", 10) + "and/bob [1k]: yes",
	} {
		got := shown(english().Comment(lineOf(t, "C["+comment+"]")[0], page.NewParagraph))
		if got != want {
			t.Errorf("%q gives %q, want %q", comment, got, want)
		}
	}
}

func TestAHeaderReadsThePropertiesOfAsianServers(t *testing.T) {
	fields := []style.Field{style.Event, style.Date, style.Komi, style.TimeAllowed}
	got := shown(english().Header(lineOf(t, "TE[Spring Cup]RD[2021-01-20]KO[6.5]TM[10800]"), fields))
	if got != "(Spring Cup/20 January 2021/Komi 6.5, Time: 3~h)" {
		t.Error(got)
	}
}

func TestMentionsAreTheNumbersThatMayBeMoves(t *testing.T) {
	for comment, want := range map[string]string{
		"White 18 and 20, then Black 3.":                      "^white 18, neutral 20, black 3",
		"The 3-3 point gives Black 6.5, 9p says, or 40%, R11": "",
		"Black 12 points ahead in 2016":                       "",
		"ここで黒21が好手":                                           "black 21",
	} {
		var got []string
		for _, m := range Mentions(comment) {
			got = append(got, fmt.Sprint(map[bool]string{true: "^"}[m.Opens], m.Player.String(), " ", m.Number))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q gives %q", comment, got)
		}
	}
}
