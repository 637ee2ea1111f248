// Package converter runs pandoc.
package converter

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"gobantex/expand/pandoc"
)

// An allowance ends a run that is caught in a macro of the author's.
type allowance struct {
	time      time.Duration
	megabytes int
}

// allowanceFor returns many times what a job of that size needs.
func allowanceFor(job pandoc.Job) allowance {
	size := 0
	for _, data := range job.Files {
		size += len(data)
	}
	kilobytes := size / 1000
	return allowance{time: min(30*time.Second+time.Duration(kilobytes/2)*time.Second, 5*time.Minute), megabytes: 512 + kilobytes}
}

// heapExhausted is the exit status of a Haskell program that has passed its limit on memory.
const heapExhausted = 251

// errMissing says what to install.
var errMissing = errors.New("html and epub need the program pandoc, 2.17 or later, and it is not on your PATH\n" +
	"install it from https://pandoc.org/installing.html, or as the package pandoc of apt, brew or conda")

// Run carries out a job in a folder of its own, so that pandoc reads no file of the author's that gobantex has not given it.
func Run(job pandoc.Job) (pandoc.Outcome, error) {
	program, err := exec.LookPath("pandoc")
	if err != nil {
		return pandoc.Outcome{}, errMissing
	}
	folder, err := os.MkdirTemp("", "gobantex-pandoc-")
	if err != nil {
		return pandoc.Outcome{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	for name, data := range job.Files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			return pandoc.Outcome{}, err
		}
	}
	return runIn(folder, program, job, allowanceFor(job))
}

func runIn(folder, program string, job pandoc.Job, allowed allowance) (pandoc.Outcome, error) {
	ctx, cancel := context.WithTimeout(context.Background(), allowed.time)
	defer cancel()
	heapLimit := []string{"+RTS", fmt.Sprintf("-M%dm", allowed.megabytes), "-RTS"}
	command := exec.CommandContext(ctx, program, slices.Concat(job.Arguments, heapLimit)...)
	command.WaitDelay = 5 * time.Second // if the program is a script, its child outlives it and keeps the pipes open
	command.Dir, command.Env = folder, append(os.Environ(), "TEXINPUTS=.")
	output, err := command.Output()
	var failure *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return pandoc.Outcome{}, fmt.Errorf("pandoc has not finished in %s; look for a macro that calls itself", allowed.time)
	case command.ProcessState.ExitCode() == heapExhausted:
		return pandoc.Outcome{}, fmt.Errorf("pandoc needs more than %d MB; look for a macro that calls itself", allowed.megabytes)
	case errors.As(err, &failure):
		return pandoc.Outcome{Complaint: cmp.Or(string(bytes.TrimSpace(failure.Stderr)), failure.Error())}, nil
	case err != nil:
		return pandoc.Outcome{}, err
	}
	log, err := os.ReadFile(filepath.Join(folder, job.Log))
	return pandoc.Outcome{Output: output, Log: log}, err
}
