package host

import (
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows the group between two $ signs. That matters only if something is defined
// or set there, which is rare, while a stray $ in text that we misread is not. So we do not
// count every $, but look ahead from each definition: an odd number to the end of its
// paragraph or group means that it stands in a formula.

const (
	dollar = "$"
	// mathReach is how many bytes ahead that end must lie.
	mathReach = 4000
)

func (s *scope) inMath() bool { return len(s.groups) > 0 && s.top().name == dollar }

// enterMath opens the group of a formula, if the command just read stands in one.
func (h *Host) enterMath() {
	if h.silent || h.inSink() || h.inMath() {
		return
	}
	here, rest := h.in.Here(), h.in.Rest()
	known := h.notMath
	if known.Source == here.Source && known.Start <= here.Start && here.Start < known.End {
		return
	}
	if !h.in.Nested() && !strings.Contains(rest[:min(len(rest), mathReach)], dollar) {
		return
	}
	count, first := dollarsAhead(*h.in)
	if count%2 == 1 {
		h.openGroup(dollar, h.command.Span)
	} else if first.Source == here.Source {
		h.notMath = grammar.Span{Source: here.Source, Start: here.Start, End: first.Start}
	}
}

// dollarsAhead counts the $ and $$ outside braces, up to the end of the paragraph or group.
// first is the first $ at any depth, or else where the search ended.
func dollarsAhead(ahead tex.Scanner) (count int, first grammar.Span) {
	ahead.Work = nil // the reach bounds this
	for depth, read := 0, 0; read < mathReach; {
		token := ahead.Next()
		text := token.String()
		read += len(text)
		if token.Kind == tex.Open {
			depth++
		}
		if token.Kind == tex.Close {
			depth--
		}
		ends := token.Kind == tex.EOF || depth < 0 || text == `\par` && depth == 0
		if token.Kind == tex.Chars && depth == 0 {
			text, ends = cutAtEmptyLine(text[:min(len(text), mathReach)])
			count += strings.Count(text, dollar) - strings.Count(text, dollar+dollar)
		}
		if first.Source == nil && (ends || token.Kind == tex.Chars && strings.Contains(text, dollar)) {
			first = token.Span
		}
		if ends {
			return count, first
		}
	}
	if first.Source == nil {
		first = ahead.Here()
	}
	return 0, first
}

// cutAtEmptyLine returns the text before the first one, and whether there is one.
func cutAtEmptyLine(text string) (string, bool) {
	for start := tex.LineLength(text); start < len(text); {
		line := text[start:][:tex.LineLength(text[start:])]
		if strings.Trim(line, grammar.Blanks) == "" && strings.ContainsAny(line, "\r\n") {
			return text[:start], true
		}
		start += len(line)
	}
	return text, false
}

// leaveMath closes the open formula, if a run of characters has its $.
func (h *Host) leaveMath(characters tex.Token) {
	if strings.Contains(characters.String(), dollar) {
		h.closeGroups(len(h.groups) - 1)
	}
}
