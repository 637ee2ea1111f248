package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"gobantex/grammar"
)

// piecesOf returns a text whose pieces lie in one file, with a bar between each two.
func piecesOf(text string) grammar.Text {
	var pieces grammar.Text
	source, start := &grammar.Source{Name: "a.tex", Text: text}, 0
	for piece := range strings.SplitSeq(text, "|") {
		pieces = append(pieces, grammar.Span{Source: source, Start: start, End: start + len(piece)})
		start += len(piece) + len("|")
	}
	return pieces
}

func TestAnySliceOfATextIsThatOfItsString(t *testing.T) {
	text := piecesOf("ab||c|def")
	for to := range text.Len() + 1 {
		for from := range to + 1 {
			got := text.Slice(from, to)
			if got.String() != "abcdef"[from:to] || got.Place().Source == nil {
				t.Errorf("from %d to %d is %q", from, to, got)
			}
		}
	}
}

func TestTrimmingKeepsAControlSpace(t *testing.T) {
	for text, want := range map[string]string{
		" |\ta |b\r\n| ": "a b", `a\  `: `a\ `, `a\\ `: `a\\`, "  ": "", "a": "a",
	} {
		got := piecesOf(text).Trim().String()
		if got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestAPlaceCoversTheLaterPiecesOfItsOwnFile(t *testing.T) {
	p := piecesOf("a|b|c")
	called := p[2]
	called.Use = &grammar.Use{}
	for want, text := range map[string]grammar.Text{
		"a|b|c": p, "b": {p[1], p[0]}, "a|b": {p[0], piecesOf("other file")[0], p[1], called}, "": nil,
	} {
		got := text.Place().String()
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := grammar.Generated("x", grammar.Generated("y", p[1])[0])[0].Written(); got != p[1] {
		t.Errorf("generated text is written at %q", got)
	}
}

func TestALongTrailOfMacrosKeepsItsEnds(t *testing.T) {
	for names, want := range map[string]string{"abcd": "ndcba", "abcde": "nedba"} {
		at := piecesOf("x")[0]
		for _, name := range names {
			at.Use = &grammar.Use{Name: string(name), At: at}
		}
		got := ""
		for _, note := range grammar.Syntax.At(at, "").WithNote(at, "in n").Trail() {
			got += note.Message[len("in "):][:1]
		}
		if got != want {
			t.Errorf("the trail of %s is %s", names, got)
		}
	}
}

func TestTheCaretCountsTheCellsOfATerminal(t *testing.T) {
	lines := strings.Split(grammar.Syntax.At(piecesOf("\t碁e\u0301|碁a|b")[1], "m").Format(false), "\n")
	want := []string{"a.tex:1:6: error: m [syntax]", "    \t碁e\u0301|碁a|b", "    \t    ^~~", ""}
	if !slices.Equal(lines, want) {
		t.Errorf("got %q", lines)
	}
}

func TestAnErrorIsRedAndAWarningMagenta(t *testing.T) {
	warning := grammar.NotDrawn.At(grammar.Span{}, "m")
	got := warning.Format(true) + warning.AsError().Format(true)
	want := "\x1b[1;35mwarning:\x1b[0m m [not-drawn]\n\x1b[1;31merror:\x1b[0m m [not-drawn]\n"
	if got != want {
		t.Errorf("got %q", got)
	}
}

func TestAQuotationIsOneShortLineOfUTF8(t *testing.T) {
	forty := strings.Repeat("é", 40)
	for text, want := range map[string]string{
		" a\r\n\tb ": "a b", "caf\xe9": "café", forty: forty, forty + "x": forty[:74] + "...",
	} {
		got := grammar.Quote(text)
		if got != `"`+want+`"` {
			t.Errorf("%q gives %s", text, got)
		}
	}
}
