//go:build unix

package converter

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"gobantex/expand/pandoc"
)

func TestTheAllowanceGrowsWithTheText(t *testing.T) {
	for size, want := range map[int]allowance{0: {30 * time.Second, 512}, 100_000: {80 * time.Second, 612}, 2_000_000: {5 * time.Minute, 2512}} {
		if got := allowanceFor(pandoc.Job{Files: map[string][]byte{"in": make([]byte, size)}}); got != want {
			t.Errorf("%d bytes get %v", size, got)
		}
	}
}

func TestARunPastItsAllowanceIsEnded(t *testing.T) {
	for script, want := range map[string]string{
		"while :; do :; done":                      "has not finished in 2s",
		`[ "$*" = "+RTS -M64m -RTS" ] && exit 251`: "needs more than 64 MB",
	} {
		standIn(t, script)
		program, _ := exec.LookPath("pandoc") // it was just written
		_, err := runIn(t.TempDir(), program, pandoc.Job{}, allowance{2 * time.Second, 64})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", script, err)
		}
	}
}
