package grammar

import "testing"

func TestASpanInAMacroLeadsBackToItsCall(t *testing.T) {
	file := &Source{Name: "a.tex", Text: `\def\a{\b}\def\b{x}\a then \z`}
	call := Span{Source: file, Start: 19, End: 21}
	inner := Span{Source: file, Start: 7, End: 9, Use: &Use{At: call}}
	body := Span{Source: file, Start: 17, End: 18, Use: &Use{At: inner}}
	for want, got := range map[string]Span{
		`\a`:         body.Outermost(),
		`\a then \z`: call.Through(Span{Source: file, Start: 27, End: 29}),
		`x`:          body.Through(inner),
		`\b`:         inner.Through(Span{Source: &Source{}, End: 29}),
	} {
		if got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
