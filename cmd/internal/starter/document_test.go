package starter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobantex/cmd/internal/starter"
	"gobantex/expand"
)

func written(o starter.Options, games ...expand.Summary) starter.Document {
	for i := range games {
		games[i].Game = i + 1
	}
	return starter.Write([]starter.Source{{Name: "a,b", Records: []starter.Record{{Name: "a.sgf", Games: games}}}}, o)
}

// expectWords checks a text for some words, and for the lack of those with a minus before them.
func expectWords(t *testing.T, what, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		word, isUnwanted := strings.CutPrefix(word, "-")
		if strings.Contains(text, word) == isUnwanted {
			t.Errorf("%s: wrong about %s in\n%s", what, word, text)
		}
	}
}

// summaryOf returns that of a record's first game.
func summaryOf(record string) expand.Summary {
	games, _ := expand.Contents("a.sgf", []byte(record), expand.ContentsOptions{Character: true})
	return games[0]
}

// moves returns so many, each with some further properties.
func moves(count int, more string) string {
	text := ""
	for i := range count {
		text += fmt.Sprintf(";%c[%c%c]%s", "BW"[i%2], 'a'+i%19, 'a'+i/19*2, more)
	}
	return text
}

func TestTheKindOfDocumentFollowsFromTheRecords(t *testing.T) {
	const problem = "(;AB[ss][rs];B[aa])"
	game := "(;" + moves(100, "") + ")"
	commented := "(;PB[A]PW[B]" + moves(100, "C[Fine.]") + ")"
	branches := strings.Repeat("(;B[sa];W[sb](;B[sc]C[Good.])(;B[sd];W[se]))", 4)
	engine := "C[Move 1: B A19\nScore: B+0.5\nWin rate: B 57.0%]"
	for name, c := range map[string]struct {
		records []string
		words   string
	}{
		"a game":           {[]string{game}, `\sgfkifu{{a,b}}|a4paper, 12pt|kind: kifu; for another, give --kind|-left out`},
		"a bulletin":       {slices.Repeat([]string{game}, 4), `\sgfkifu[per page = 4]`},
		"a short handicap": {[]string{"(;HA[2]AB[dd][pp];W[dp])"}, `\sgfkifu`},
		"a long position":  {[]string{"(;AB[ss]" + moves(41, "") + ")"}, `\sgfkifu`},
		"half problems":    {[]string{problem, game}, `\sgfkifu[game = 2]|\sgfproblems[game = 1|\sgfanswers`},
		"mostly problems":  {[]string{problem, problem, game}, `]{{a,b}}|\sgfanswers|a5paper`},
		"a bare book":      {[]string{"(;(;AB[aa])(;AB[bb]))"}, `\sgfproblems|-\sgfanswers`},
		"a lead-in":        {[]string{"(;SZ[9];B[cc];W[gg];B[gc];W[cg](;B[aa]C[Wrong.])(;B[ee]C[Correct.]))"}, `\sgfproblems`},
		"a commentary":     {[]string{commented}, `\sgfcommentary|\sgfinfo{a.sgf}{PB}|-\clearpage`},
		"a slight remark":  {[]string{"(;C[Played at night.]" + moves(100, "") + ")"}, `\sgfkifu[comments|-left out`},
		"a last word":      {[]string{"(;" + moves(100, "") + "LB[ss:A]C[A was the move.])"}, `\sgfcommentary`},
		"chat alone":       {[]string{"(;" + moves(100, "C[kim [3d\\]: hi]") + ")"}, `\sgfkifu{|left out: the server's chat of a.sgf`},
		"a bare variation": {[]string{"(;" + moves(100, "") + "(;B[ss])(;B[sr]))"}, `\sgfkifu|left out: the variations`},
		"a dictionary":     {[]string{"(;GN[Joseki]" + branches + ")"}, `\sgftree|{GN}|kind: tree`},
		"a review":         {[]string{"(;" + moves(1, engine) + ")"}, `\sgfgraph|mistakes = 5|comments = false|-variations = none|left out: the engine's text`},
		"two chapters": {
			[]string{"(;PB[Black]PW[White]" + moves(3, "C[So.]") + ")", commented},
			`\clearpage|\sgfinfo[game = 2]{a.sgf}{PW}|-\sgfinfo[game = 1]`,
		},
	} {
		var games []expand.Summary
		for _, record := range c.records {
			games = append(games, summaryOf(record))
		}
		got := written(starter.Options{}, games...)
		expectWords(t, name, got.Text+strings.Join(got.Notes, "\n"), strings.Split(c.words, "|")...)
	}
	got := written(starter.Options{Kind: "review", Paper: "a4"}, summaryOf(commented))
	expectWords(t, "a review of nothing", got.Text+strings.Join(got.Notes, "\n"), `-\sgfgraph`, "twocolumn,", "there is no analysis", "-kind: ")
	got = written(starter.Options{Kind: "kifu"}, summaryOf(commented))
	expectWords(t, "a kifu of a commentary", strings.Join(got.Notes, "\n"), "left out: the comments of a.sgf")
}

func TestTheLanguageIsThatOfMostOfTheText(t *testing.T) {
	const english, japanese = "(;PB[One]PW[Two])", "(;PB[山水]C[この手は好手です。黒が打ちやすい碁になりました。])"
	for _, c := range []struct {
		records []string
		words   string
	}{
		{[]string{"(;PB[One]PW[山水];B[cc]C[A solid opening move.])"}, "lang = en|luatexja"},
		{[]string{english, japanese, english}, "lang = en|luatexja"},
		{[]string{english, japanese, japanese}, "lang = ja"},
		{[]string{"(;C[Der Zug ist nicht gut für Schwarz.])"}, "lang = de|ngerman"}, //nolint:misspell // German
		{[]string{"(;C[Ce coup est bon pour Noir.])"}, "lang = fr"},
		{[]string{"(;C[Try x, y or y.])"}, "lang = en"},
	} {
		var games []expand.Summary
		for _, record := range c.records {
			games = append(games, summaryOf(record))
		}
		expectWords(t, c.records[0], written(starter.Options{}, games...).Text, strings.Split(c.words, "|")...)
	}
	got := written(starter.Options{LacksKorean: true}, summaryOf("(;PB[이세돌])"))
	expectWords(t, "without kotex", got.Text+strings.Join(got.Notes, "\n"), "lang = en", "install the TeX package kotex")
}

func TestTheFontsFollowFromTheLanguageAndTheScript(t *testing.T) {
	for _, c := range []struct{ language, characters, engine, words string }{
		{"", "é", "pdflatex", "lang = en|fontenc|-babel"},
		{"de", "", "pdflatex", "lang = de|[ngerman]{babel}"},
		{"", "Ж", "lualatex", "lang = en|fontspec"},
		{"", "秀策", "lualatex", "lang = ja|luatexja"},
		{"", "洁の", "lualatex", "lang = ja|luatexja"},
		{"", "柯洁", "lualatex", "lang = zh|ctex"},
		{"", "李세돌", "lualatex", "lang = ko|kotex"},
		{"fr", "秀策", "lualatex", "lang = fr|luatexja|french"},
		{"zh", "秀策", "lualatex", "ctex|-luatexja"},
		{"ja", "세돌", "lualatex", "lang = ja|kotex|-luatexja"},
	} {
		got := written(starter.Options{Language: c.language}, summaryOf("(;PB["+c.characters+"])"))
		expectWords(t, c.language+c.characters, got.Text, strings.Split(c.words, "|")...)
		if got.Engine != c.engine {
			t.Errorf("%+v gives the engine %s", c, got.Engine)
		}
	}
}

func TestADocumentIsNamedAfterItsOnlySource(t *testing.T) {
	for sources, want := range map[string]string{
		"games/ear_reddening 2.sgf": "ear-reddening-2.tex",
		"easy/*.sgf":                "easy.tex", "秀策.sgf": "book.tex", "a|b": "book.tex",
	} {
		got := starter.FileName(strings.Split(sources, "|"))
		if got != want {
			t.Errorf("%s: got %s, want %s", sources, got, want)
		}
	}
}
