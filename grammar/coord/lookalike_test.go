package coord

import (
	"strings"
	"testing"
)

func TestWhatWordProcessorsPutInIsNamedAndRepaired(t *testing.T) {
	for item, want := range map[string]struct{ reason, fix string }{
		"A1~-- C3":      {"a tie", "write A1 -- C3"},
		"A1\u2003-- C3": {"typographic space", "write A1 -- C3"},
		"A1 — C3":       {"em dash", "write A1 -- C3"},
		"A1 −| C3":      {"typographic dash", "write A1 -| C3"},
		"A\u200b1":      {"invisible character (U+200B)", "write A1"},
		"\u200b":        {"invisible", "remove it"},
		"A1、B2":         {"ideographic comma", "write A1,B2"},
		"é1":            {"the character é", ""},
		"(A1)":          {"parentheses", "write A1"},
		"A1.":           {"full stop", "write A1"},
		"A1 to C3":      {"two hyphens", "write A1 -- C3"},
		"Pass":          {"capital", "write pass"},
	} {
		problems := parse(item).Problems
		if len(problems) != 1 || !strings.Contains(problems[0].Message, want.reason) || problems[0].Fix != want.fix {
			t.Errorf("%q gives %v", item, problems)
		}
	}
}
