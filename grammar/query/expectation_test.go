package query_test

import (
	"strings"
	"testing"

	"gobantex/grammar"
	"gobantex/grammar/query"
)

func TestAMistakeIsUnderlinedAlone(t *testing.T) {
	var underlined string
	text := grammar.Whole(&grammar.Source{Name: "query", Text: "ko attari pass"})
	query.Parse(text, func(d grammar.Diagnostic) { underlined = d.At.String() })
	if underlined != "attari" {
		t.Errorf("got %q", underlined)
	}
}

func TestAnUnfinishedQuerySaysWhatShouldFollow(t *testing.T) {
	for text, want := range map[string]string{
		"not": "a filter", "next 2 3": "a sequence", "move": `"to"`, "movenumber": "a number", "komi": "a value",
		"winner":       "black, white or none",
		"shape noflip": "the name of a file", "info": "a property", "info PB": "a text",
		"black &": "a set", "up 1": "a set", "winner ko": `, not "ko"`, "{ko)": "this ) closes nothing",
		"ko}": "this } closes nothing", `info PB "a`: "quotation mark is never closed", "at D4": "in parentheses",
		strings.Repeat("ko ", 5001): "too long",
	} {
		var message string
		q := query.Parse(grammar.Generated(text, grammar.Span{}), func(d grammar.Diagnostic) { message += d.Message })
		if q != nil || !strings.Contains(message, want) {
			t.Errorf("%.20s gives %q, want %q", text, message, want)
		}
	}
}
