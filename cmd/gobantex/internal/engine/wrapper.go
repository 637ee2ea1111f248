package engine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gobantex/grammar"
)

// This file finds the engine behind programs that start it, as in "nice -n 5 texfot --quiet pdflatex".

var engineName = grammar.Pattern(`^(miktex-)?((pdf|xe|(dvi)?lua(hb|jit)?|e?u?p|e|hi)?(la)?tex(-dev)?|tectonic)$`)

var (
	knownWrappers = strings.Fields("texfot nice ionice env time timeout gtimeout nohup stdbuf caffeinate")
	// valuedInWrappers are the options whose value may look like a program, as in "texfot --ignore pdftex".
	valuedInWrappers = strings.Fields("accept ignore tee")
)

func programName(command string) string {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(command)), ".exe")
}

// engineIndex returns the place of the first argument that names a TeX engine. If there is
// none, the engine is the author's own: the first program that is no known wrapper.
func engineIndex(arguments []string) int {
	own := 0
	for i, argument := range arguments[:len(arguments)-1] {
		switch {
		case i > 0 && isValue(arguments[i-1], argument):
		case engineName().MatchString(programName(argument)):
			return i
		case slices.Contains(knownWrappers, programName(arguments[own])) && isProgram(argument):
			own = i
		}
	}
	return own
}

// isValue reports whether an argument is an option, a variable or an option's value, and so no program.
func isValue(previous, argument string) bool {
	option := strings.TrimLeft(previous, "-")
	followsOption := option != previous && (slices.Contains(valued, option) || slices.Contains(valuedInWrappers, option))
	return followsOption || strings.HasPrefix(argument, "-") || strings.Contains(argument, "=")
}

func isProgram(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

// envIndex returns the place of "env" in the wrapper, or -1.
func (c Call) envIndex() int {
	return slices.IndexFunc(c.wrapper, func(argument string) bool { return programName(argument) == "env" })
}

// AdoptVariables sets in this process what "env" will set for the engine, so that both look for files in the same places.
func (c Call) AdoptVariables() error {
	env := c.envIndex()
	if env < 0 {
		return nil
	}
	for _, argument := range c.wrapper[env:] {
		name, value, isAssignment := strings.Cut(argument, "=")
		// A new PATH might lack env itself.
		if !isAssignment || name == "" || name == "PATH" || strings.HasPrefix(name, "-") {
			continue
		}
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
}

// commandLine returns the wrapper, the engine and its arguments.
func (c Call) commandLine(main, mirror string) []string {
	line := slices.Clone(c.wrapper)
	if env := c.envIndex(); env >= 0 { // "env TEXINPUTS=lib:" would take the mirror off the search path
		line = slices.Concat(line, []string{c.wrapper[env]}, c.variables(mirror))
	}
	return slices.Concat(line, []string{c.engine}, c.arguments(main))
}
