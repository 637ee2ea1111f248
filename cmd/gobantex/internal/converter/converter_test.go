//go:build unix

package converter

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gobantex/expand/pandoc"
)

// standIn puts a script of the shell on the PATH, as the only pandoc.
func standIn(t *testing.T, script string) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	if err := os.WriteFile(filepath.Join(folder, "pandoc"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
}

func TestAJobHasItsOwnFolderWhichIsRemoved(t *testing.T) {
	standIn(t, `read -r text <"$1"; echo "$text"; pwd >log`)
	outcome, err := Run(pandoc.Job{Arguments: []string{"in"}, Files: map[string][]byte{"in": []byte("prose\n")}, Log: "log"})
	if err != nil || string(outcome.Output) != "prose\n" {
		t.Fatal(outcome, err)
	}
	if _, err := os.Stat(strings.TrimSpace(string(outcome.Log))); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s is left: %v", outcome.Log, err)
	}
}

func TestAFailureIsAComplaintAndNoPandocIsAnError(t *testing.T) {
	standIn(t, "echo unexpected >&2; exit 64")
	outcome, err := Run(pandoc.Job{})
	if err != nil || outcome.Complaint != "unexpected" {
		t.Error(outcome, err)
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := Run(pandoc.Job{}); !errors.Is(err, errMissing) {
		t.Error(err)
	}
}
