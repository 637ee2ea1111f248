package query

import (
	"strings"
	"testing"

	"gobantex/grammar"
)

func parse(text string) (q *Query, diagnostics []grammar.Diagnostic) {
	q = Parse(grammar.Whole(&grammar.Source{Name: "q", Text: text}), func(d grammar.Diagnostic) { diagnostics = append(diagnostics, d) })
	return q, diagnostics
}

const everything = `% a comment
flipcolor flip { btm not previous2 (. move to right 1 last2) // another
  sort "size" next2 3 100 ((move previous to up 1 2 last & empty  capture 2 or ko)+ {at(A1:C3, [D,E]4) & black 3 9}? pass*) }
info PB "Go \"S\"" movenumber 5 terminal orthogonal diagonal 1 white`

func TestParse(t *testing.T) {
	q, diagnostics := parse(everything)
	if q == nil {
		t.Fatal(diagnostics[0].Format(false))
	}
	sequence := q.Filters[0].Choices[0].FlipColor.Flip.All[2].Choices[0].Sort.Filter.Sequence
	if low, high := sequence.Range.Bounds(); len(q.Filters) != 5 || len(sequence.Terms) != 3 || low != 3 || high != 100 {
		t.Errorf("got %d filters, and %d terms from %d to %d", len(q.Filters), len(sequence.Terms), low, high)
	}
	if text := q.Filters[1].Choices[0].Info.Text; text != `Go "S"` {
		t.Errorf("got the text %q", text)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		"next (atrai)":        `1:7: error: "atrai" is not a word of the query language`,
		"next (check)":        "fix: write atari",
		"move to D4":          "fix: write at(D4)",
		"next (atari":         "1:6: error: this ( is never closed",
		"atari }":             "1:7: error: this } closes nothing",
		"atari+":              `1:6: error: "+" repeats one filter`,
		"next 3 atari":        `1:8: error: expected a sequence in parentheses, not "atari"`,
		"move to atari":       `1:9: error: expected a set`,
		"btm not":             "1:8: error: the query ends where a filter",
		"info PB":             "a text in quotation marks",
		"btm next (. move .)": `1:18: error: expected "to"`,
		"":                    "the query ends where a filter",
	} {
		if q, diagnostics := parse(text); q != nil || !strings.Contains(diagnostics[0].Format(false), want) {
			t.Errorf("%q gives %s, want %q", text, diagnostics[0].Format(false), want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everything)
	f.Fuzz(func(t *testing.T, text string) {
		q, diagnostics := parse(text)
		if (q == nil) != (len(diagnostics) == 1) || q == nil && !strings.Contains(diagnostics[0].Format(false), "^") {
			t.Errorf("a query needs either a tree or one diagnostic with a caret")
		}
	})
}
