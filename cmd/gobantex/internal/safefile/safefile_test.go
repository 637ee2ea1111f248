package safefile

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"gobantex/cmd/gobantex/internal/process"
)

func TestWriteRemovesOnlyWhatKilledRunsLeft(t *testing.T) {
	folder := t.TempDir()
	stays := map[string]bool{
		".gobantex-99999999-3fa-1.tmp":                      false,
		".gobantex-5e1f0c9a77b2d344.tmp":                    false,
		".gobantex-" + process.ID() + "-earlier-1.tmp":      false,
		fmt.Sprintf(".gobantex-%d-3fa-1.tmp", os.Getppid()): true,
		filepath.Base(temporaryIn(folder)):                  true,
		".gobantex-export.json":                             true,
		"notes.tmp":                                         true,
	}
	for name := range stays {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := Write(filepath.Join(folder, "a.tex"), "text"); err != nil {
		t.Fatal(err)
	}
	for name, want := range stays {
		_, err := os.Stat(filepath.Join(folder, name))
		if got := err == nil; got != want {
			t.Errorf("%s stays: %v", name, got)
		}
	}
}
