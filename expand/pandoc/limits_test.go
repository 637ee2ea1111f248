package pandoc

import (
	"fmt"
	"strings"
	"testing"

	"gobantex/grammar"
)

func TestOnlySoManyOmissionsAreReported(t *testing.T) {
	const lines = 10 * maxOmissions
	m := NewManuscript(nil)
	m.AddWritten(whole("a.tex", strings.Repeat("\\x\n", lines)))
	entries := make([]string, lines)
	for i := range entries {
		entries[i] = fmt.Sprintf(`{"type": "SkippedContent", "contents": "\\x", "line": %d}`, i+1)
	}
	diagnostics, err := m.omissions([]byte("[" + strings.Join(entries, ",") + "]"))
	if err != nil || len(diagnostics) != maxOmissions+1 || diagnostics[maxOmissions].Code != grammar.TooMany {
		t.Error(len(diagnostics), err)
	}
}
