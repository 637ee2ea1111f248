package engine

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/term"

	"gobantex/cmd/internal/tree"
	"gobantex/grammar"
)

// A Report is what gobantex found, for the engine's log and file list.
type Report struct {
	Inputs, Missing []string
	// Listed are the folders that were searched for records. They may not exist.
	Listed      []string
	Diagnostics []grammar.Diagnostic
}

// Run runs the engine on a tree, and returns its exit status.
func (c Call) Run(t *tree.Tree, report Report) (int, error) {
	// From here on a signal must not end us before the mirror is gone.
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer signal.Stop(signals)
	m, err := newMirror(c.buildFolder(), t)
	if err != nil {
		return 0, err
	}
	defer m.remove()
	for _, folder := range t.IncludeFolders {
		if err := os.MkdirAll(filepath.Join(c.buildFolder(), folder), 0o777); err != nil {
			return 0, err
		}
	}
	main := c.File
	if t.Main != "" {
		main = m.folder + "/" + t.Main
	}
	line := c.commandLine(main, m.folder)
	command := exec.Command(line[0], line[1:]...)
	terminal := &renamer{to: os.Stdout, renames: m.renames, replacer: m.replacer()}
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, terminal, os.Stderr
	command.WaitDelay = time.Second // a viewer started by the engine may keep the pipe open
	command.Env = c.environment(m.folder)
	started := time.Now()
	status, err := wait(command, signals)
	if err != nil {
		return 0, err
	}
	if err := terminal.flush(len(terminal.held)); err != nil && status == 0 {
		return 0, err
	}
	if c.File == "" {
		return status, nil
	}
	return status, c.mend(terminal.replacer, report, started)
}

func wait(command *exec.Cmd, signals <-chan os.Signal) (int, error) {
	if err := command.Start(); err != nil {
		return 0, fmt.Errorf("cannot start the engine: %w", err)
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	for {
		select {
		case s := <-signals:
			// A terminal sends Ctrl-C to the engine itself.
			if s != syscall.SIGPIPE && (s != os.Interrupt || !term.IsTerminal(int(os.Stdin.Fd()))) {
				_ = command.Process.Signal(s) // it may just have ended
			}
		case err := <-done:
			if status, ok := command.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
				return 128 + int(status.Signal()), nil
			}
			if exit := (*exec.ExitError)(nil); errors.As(err, &exit) || errors.Is(err, exec.ErrWaitDelay) || errors.Is(err, io.ErrClosedPipe) {
				err = nil
			}
			return command.ProcessState.ExitCode(), err
		}
	}
}
