package tex

import (
	"strings"
	"testing"

	"gobantex/grammar"
)

func whole(text string) grammar.Text {
	return grammar.Whole(&grammar.Source{Name: "a.tex", Text: text})
}

func TestArguments(t *testing.T) {
	s := NewScanner(whole(" % c\n [a={]}, %]\n  b]\n{x{\\}}y}\\z é\n\n{late}"))
	optional, _ := s.Optional()
	got := []string{optional.String()}
	for argument, ok := s.Argument(); ok; argument, ok = s.Argument() {
		got = append(got, argument.String())
	}
	if want := `a={]}, b|x{\}}y|\z|é`; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFailedReadsLeaveTheInput(t *testing.T) {
	s := NewScanner(whole(" {never closed"))
	if _, ok := s.Group(); ok || s.Rest() != " {never closed" {
		t.Errorf("the scanner is at %q", s.Rest())
	}
}

func TestFlatten(t *testing.T) {
	atLetter := func(text string) grammar.Text {
		spans := whole(text)
		spans[0].AtLetter = true
		return spans
	}
	for want, text := range map[string]grammar.Text{
		`a b \par c`:              whole("a\r\n  b\n\nc"),
		`\x y\%z\ `:               whole("\\x% gone\n  y\\%z\\\n"),
		`\x y`:                    append(whole(`\x`), whole("y")...),
		`\x\space y`:              append(whole(`\x`), whole(" y")...),
		`\\y`:                     append(whole(`\\`), whole("y")...),
		`3\csname p@\endcsname{}`: atLetter(`3\p@{}`),
		`\expanded{\noexpand\let\expandafter\noexpand\csname a@\endcsname\noexpand\b}c`: atLetter(`\let\a@\b c`),
	} {
		if got := Flatten(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// FuzzScanner checks that no way of reading loses or repeats a byte.
func FuzzScanner(f *testing.F) {
	f.Add("\\a[b]{c%}\r\n}\\verb|x|\\", []byte{0, 1, 2, 0, 3, 4, 5})
	f.Add("{{\\if}&\\@a{", []byte{6, 0, 6, 0, 6})
	f.Fuzz(func(t *testing.T, text string, steps []byte) {
		s := NewScanner(whole(text))
		read := ""
		for _, step := range steps {
			[]func(){
				func() { s.Next() }, func() { s.Optional() }, func() { s.Group() }, s.SkipVerb, func() { s.Argument() },
				func() { read += s.Take().String() }, func() { s.SkipProse(new(Watch), make([]int, 0, 2)) }, func() { s.Until(" ") },
			}[step%8]()
		}
		s.SkipAll()
		if read+s.Take().String() != text {
			t.Error("the tape differs from the input")
		}
		if strings.ContainsAny(Flatten(whole(text)), "\r\n") {
			t.Error("flattened text has a line end")
		}
	})
}
