package lang

import (
	"regexp"
	"strings"
	"testing"
)

func plain(code Code) Language {
	return Language{Code: code, Word: func(w Word) string {
		return strings.NewReplacer("<W>", Winner+"{}", "<P>", Points+"{}", "<M>", Margin+"{}", "~", " ").Replace(Plain(code, w))
	}}
}

func TestEveryLanguageHasEveryWord(t *testing.T) {
	places, latin := regexp.MustCompile(`#[12]|<[WV]>`), regexp.MustCompile(`[a-z]`)
	var lexicon Lexicon
	for _, row := range translations {
		texts := strings.Split(row.texts, "|")
		if len(texts) != len(builtin) {
			t.Fatalf("%s has %d texts", row.word, len(texts))
		}
		for i, language := range builtin {
			code := language.code
			if texts[i] == "" || len(places.FindAllString(texts[i], -1)) != len(places.FindAllString(texts[0], -1)) {
				t.Errorf("%s in %s is %q", row.word, code, texts[i])
			}
			isAsian := code == "ja" || code == "zh" || code == "ko"
			if isAsian && latin.MatchString(texts[i]) {
				t.Errorf("%s in %s has Latin letters", row.word, code)
			}
			if !isAsian && strings.ContainsFunc(lexicon.Text(code, row.word), func(r rune) bool { return r > '~' }) {
				t.Errorf("%s in %s depends on the input encoding", row.word, code)
			}
		}
	}
}

func TestNames(t *testing.T) {
	for _, c := range [][2]string{{"es-AR", "es"}, {"spanish-mexico", "es"}, {"castilian", "es"}, {"ngerman", "de"}, {"klingon", ""}} {
		if code, _ := new(Lexicon).Nearest(c[0]); string(code) != c[1] {
			t.Errorf("%s is %q", c[0], code)
		}
	}
}

func TestForms(t *testing.T) {
	date := func(code Code, written string) string {
		text, _ := plain(code).Date(written)
		return text
	}
	rank := func(code Code, written string) string {
		text, rest := plain(code).Rank(written)
		return text + rest
	}
	for _, c := range [][2]string{
		{date("en", "1943-02-25"), "25 February 1943"},
		{date("en", "1846-09-11,14,10-02"), "11, 14 September, 2 October 1846"},
		{date("en", "1933-12-27,1934-01-03"), "27 December 1933, 3 January 1934"},
		{date("en", "1990-05-03..04"), "3--4 May 1990"},
		{date("en", "1700-05,06"), "May, June 1700"},
		{date("en", "1700-00-00"), "1700"},
		{date("en", "1670s") + date("en", "2000-13-01") + date("en", "12") + date("en", "2000-1-1-1"), ""},
		{date("de", "1943-03-25"), "25. März 1943"},
		{date("es", "1943-02-25"), "25 de febrero de 1943"},
		{date("fr", "1943-08-01"), "1er août 1943"},
		{date("ja", "1846-09-11,14"), "1846年9月11日、14日"},
		{date("ko", "2016-03-09"), "2016년 3월 9일"},
		{rank("en", "9p, Honinbo"), "9 dan, Honinbo"},
		{rank("en", "Kisei"), "Kisei"},
		{rank("ja", "1d") + rank("ja", "9p") + rank("ja", "12k"), "初段九段12級"},
		{plain("ja").Victory(WinByResign, "黒", 0), "黒中押し勝ち"},
		{plain("ja").Victory(WinByPoints, "白", 0.5), "白半目勝ち"},
		{plain("ja").Victory(WinByPoints, "白", 2.5), "白2目半勝ち"},
		{plain("ko").Victory(WinByPoints, "흑", 3.5), "흑 3집반승"},
		{plain("de").Victory(WinByPoints, "Weiß", 6.5), "Weiß gewinnt mit 6,5 Punkten"},
		{plain("en").Victory(WinByPoints, "Black", 1), "Black wins by 1 point"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
