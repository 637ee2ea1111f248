package starter_test

import (
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/starter"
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

func TestTheKindOfDocumentFollowsFromTheRecords(t *testing.T) {
	problem, game := expand.Summary{SetUp: 5, Moves: 40}, expand.Summary{Moves: 200, Comments: 2}
	commented := expand.Summary{Moves: 200, Comments: 3, Black: "A", White: "B"}
	for name, c := range map[string]struct {
		games []expand.Summary
		words []string
	}{
		"a game": {
			[]expand.Summary{game}, []string{`\sgfdiagrams[step = 10000`, "a4paper, 12pt", "-game = "},
		},
		"a short handicap": {[]expand.Summary{{SetUp: 4, Handicap: 4, Moves: 9}}, []string{`\sgfdiagrams`}},
		"a long position":  {[]expand.Summary{{SetUp: 5, Moves: 41}}, []string{`\sgfdiagrams`}},
		"half problems":    {[]expand.Summary{problem, game}, []string{`\sgfdiagrams[game = 2, step`}},
		"mostly problems":  {[]expand.Summary{problem, problem, game}, []string{`]{{a,b}}`, `\sgfanswers`, "a5paper"}},
		"a bare book":      {[]expand.Summary{{Problems: 2}}, []string{`\sgfproblems`, `-\sgfanswers`}},
		"a commentary": {
			[]expand.Summary{commented}, []string{`\sgfcommentary`, `\sgfinfo{a.sgf}{PB}`, `-\clearpage`},
		},
		"two chapters": {
			[]expand.Summary{{Black: "Black", White: "White"}, commented, {Black: "A"}, {White: "B"}},
			[]string{`\clearpage`, `\sgfinfo[game = 2]{a.sgf}{PW}`, `-\sgfinfo[game = 1]`,
				`-\sgfinfo[game = 3]`, `-\sgfinfo[game = 4]`},
		},
	} {
		expectWords(t, name, written(starter.Options{}, c.games...).Text, c.words...)
	}
	expectWords(t, "a review", written(starter.Options{Kind: "review"}, game).Text, `\sgfgraph`, "mistakes = 5")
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
		got := written(starter.Options{Language: c.language}, expand.Summary{Characters: c.characters})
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
