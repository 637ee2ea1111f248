package tex_test

import (
	"slices"
	"strings"
	"testing"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

func textOf(source string) grammar.Text {
	return grammar.Whole(&grammar.Source{Name: "a.tex", Text: source})
}

func TestTokensEndWhereTeXsDo(t *testing.T) {
	for _, want := range [][]string{
		{`\aZ`, "@1 ", "{", "#", "1", "&", "}"},
		{`\\`, `\%`, "\\\r\n", "a", `\`}, {"a", "% b\r\n\t ", "c"}, {`\z`, "["},
	} {
		var got []string
		s := tex.NewScanner(textOf(strings.Join(want, "")))
		for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
			got = append(got, token.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachWayOfSkippingStopsAtItsPlace(t *testing.T) {
	until := func(delimiter string) func(*tex.Scanner) { return func(s *tex.Scanner) { s.Until(delimiter) } }
	var watch tex.Watch
	watch.Add("goban")
	prose := func(s *tex.Scanner) { s.SkipProse(&watch, make([]int, 0, 2)) }
	// The bar is where the scanner must stop.
	for text, skip := range map[string]func(*tex.Scanner){
		" \t% a\n |b":             (*tex.Scanner).SkipBlanks,
		" \r\n |\r\nb":            (*tex.Scanner).SkipBlanks,
		"+a%}+|b+":                (*tex.Scanner).SkipVerb,
		"{a}|b":                   (*tex.Scanner).SkipVerb,
		"+a|\nb+":                 (*tex.Scanner).SkipVerb,
		"|\nab\n":                 (*tex.Scanner).SkipVerb,
		"{a::}% ::\n b::|c":       until("::"),
		"{a b}c\t|d":              until(" "),
		`\ended\end| a`:           until(`\end`),
		"|a},":                    until(","),
		"a%{END| b":               func(s *tex.Scanner) { s.SkipPast("END") },
		`Some \emph{a} {|\goban`:  prose,
		"% \\goban\n\\\\goban |&": prose,
		`{}\gobans|}`:             prose,
		`\i|\IfValueT`:            prose,
		`{{|{`:                    prose,
	} {
		before, after, _ := strings.Cut(text, "|")
		s := tex.NewScanner(textOf(before + after))
		skip(&s)
		got := s.Take().String()
		if got != before {
			t.Errorf("%q is read up to %q", text, got)
		}
	}
}

func TestPushedTextComesFirstAndJoinsTheTape(t *testing.T) {
	s := tex.NewScanner(textOf(`\a\b@c`))
	s.Next()
	s.Push(textOf("x"))
	wasNested := s.Nested()
	s.Next()
	s.Rest()
	s.SetAtLetter(true)
	last := s.Next()
	before := s.TakeBefore(last).String()
	if before != `\ax` || s.Take().String() != `\b@c` || !wasNested || s.Nested() {
		t.Errorf("%q comes after %q", last, before)
	}
}

func TestOnlyBracesAroundAllOfATextComeOff(t *testing.T) {
	for text, want := range map[string]string{" {{a}} ": "{a}", "{a}{b}": "{a}{b}", "{a": "{a", "{ a }": " a "} {
		got := tex.Unbrace(textOf(text)).String()
		if got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestAListIsSplitOutsideBraces(t *testing.T) {
	for text, want := range map[string]string{"a, b = c,, d": "a|b = c||d", `{a, b}, c\,d`: `{a, b}|c\,d`, "a,": "a|", "": ""} {
		var parts []string
		for _, part := range tex.SplitAt(textOf(text), ",") {
			parts = append(parts, part.String())
		}
		if strings.Join(parts, "|") != want {
			t.Errorf("%q gives %q", text, parts)
		}
	}
}
