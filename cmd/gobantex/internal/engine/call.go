// Package engine runs TeX on a mirror of rewritten files, and makes all that TeX
// says and writes name the author's files instead.
package engine

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gobantex/grammar"
)

// A Call is a command line for a TeX engine.
type Call struct {
	// wrapper is the programs that start the engine, with their arguments, such as "texfot --quiet".
	wrapper []string
	engine  string
	// options are the arguments before the file.
	options []string
	// File is empty for a call such as "pdflatex --version".
	File string
	// Code is the TeX before the \input of the file, as in `\def\x{}\input{book}`.
	Code string

	// inputsFile says that TeX code reads the file, and afterFile is what follows that.
	inputsFile bool
	afterFile  string

	job, program, outputFolder, auxFolder string
	records                               bool
}

// valued are the options whose value may be the next argument, and switches some that have none.
// As in TeX Live's engines, the start of a name is enough.
var (
	valued = strings.Fields(`jobname job-name output-directory aux-directory interaction fmt progname synctex
		output-format output-comment output-driver translate-file cnf-line kpathsea-debug papersize lua
		kanji kanji-internal mktex no-mktex include-directory max-print-line undump ot od`)
	switches = strings.Fields("recorder shell-escape src-specials ini ipc file-line-error parse-first-line mltex no-pdf luaonly l u s i")

	valuedInTectonic = strings.Fields("o outdir outfmt f format b bundle w web-bundle c chatter color r reruns pass hide makefile-rules Z")
)

// optionNamed returns the full name of an option, and whether it has a value.
func (c Call) optionNamed(written string) (name string, hasValue bool) {
	if c.isTectonic() {
		return written, slices.Contains(valuedInTectonic, written)
	}
	if slices.Contains(valued, written) {
		return written, true
	}
	starts := func(name string) bool { return strings.HasPrefix(name, written) }
	if i := slices.IndexFunc(switches, starts); i >= 0 {
		return switches[i], false
	}
	if i := slices.IndexFunc(valued, starts); i >= 0 {
		return valued[i], true
	}
	return written, false
}

// ParseCall reads "[WRAPPER...] ENGINE [OPTION...] [&FORMAT] FILE", in which FILE may be TeX code with an \input.
func ParseCall(arguments []string) Call {
	engine := engineIndex(arguments)
	c := Call{wrapper: arguments[:engine], engine: arguments[engine]}
	var line []string
	for rest := arguments[engine+1:]; len(rest) > 0; rest = rest[1:] {
		isSubcommand := c.isTectonic() && rest[0] == "compile" && slices.Contains(c.options, "-X")
		if !strings.HasPrefix(rest[0], "-") && !isSubcommand {
			line = append(line, rest[0])
			continue
		}
		written := rest[:1]
		name, value, joined := strings.Cut(strings.TrimLeft(rest[0], "-"), "=")
		name, hasValue := c.optionNamed(name)
		if !joined && hasValue && len(rest) > 1 {
			written, value, rest = rest[:2], rest[1], rest[1:]
		}
		if c.note(name, strings.ReplaceAll(value, `"`, "")) {
			c.options = append(c.options, written...)
		}
	}
	c.readFirstLine(line)
	return c
}

// note learns from an option, and reports whether the engine is to get it.
func (c *Call) note(name, value string) bool {
	switch name {
	case "jobname", "job-name":
		c.job = value
	case "progname":
		c.program = value
	case "recorder":
		c.records = true
	case "aux-directory":
		c.auxFolder = value
	case "o", "outdir":
		c.outputFolder = value
	case "output-directory":
		c.outputFolder = value
		return !isWorkingFolder(value) // TeX would look there before it looks in the mirror
	}
	return true
}

var lastInput = grammar.Pattern(`(?s)^(.*)\\input\s*(?:\{\s*\\detokenize\s*\{([^}]*)\}\s*\}|\{([^}]*)\}|("[^"]*"|[^\s\\{]+))(.*)$`)

// readFirstLine finds the file among the arguments that TeX reads as its first line.
func (c *Call) readFirstLine(line []string) {
	if len(line) > 0 && strings.HasPrefix(line[0], "&") {
		format, rest, _ := strings.Cut(line[0], " ")
		c.options, line = append(c.options, format), line[1:]
		rest = strings.TrimSpace(rest)
		if rest != "" {
			line = append([]string{rest}, line...)
		}
	}
	if len(line) == 0 {
		return
	}
	c.File, c.afterFile = line[0], strings.Join(line[1:], " ")
	if match := lastInput().FindStringSubmatch(strings.Join(line, " ")); match != nil && strings.HasPrefix(strings.TrimSpace(line[0]), `\`) {
		c.Code, c.File, c.afterFile, c.inputsFile = match[1], match[2]+match[3]+match[4], match[5], true
	}
	c.File = strings.Trim(c.File, `"`)
	if _, err := os.Stat(c.File + ".tex"); err == nil && !strings.HasSuffix(c.File, ".tex") {
		c.File += ".tex"
	}
}

// arguments returns the engine's, for a main file that may be a rewritten one.
func (c Call) arguments(main string) []string {
	arguments := slices.Clone(c.options)
	if c.isMiKTeX() { // it does not read max_print_line from the environment
		arguments = slices.Insert(arguments, 0, "--max-print-line="+longestLine)
	}
	if source := filepath.Dir(c.File); c.isTectonic() && main != c.File { // it reads and writes beside its input
		arguments = append(arguments, "-Z", "search-path="+source)
		if c.outputFolder == "" {
			arguments = append(arguments, "--outdir", source)
		}
	}
	switch {
	case main == "":
		return arguments
	case c.inputsFile:
		return append(arguments, c.Code+`\input{`+main+"}"+c.afterFile)
	case c.afterFile != "":
		return append(arguments, main, c.afterFile)
	}
	return append(arguments, main)
}

// longestLine keeps TeX from breaking a file's name in its messages.
const longestLine = "100000"

// outputVariable stands for the option -output-directory, from TeX Live 2024 on.
const outputVariable = "TEXMF_OUTPUT_DIRECTORY"

// variables returns those that the engine needs, with a mirror first on the search path.
func (c Call) variables(mirror string) []string {
	variable, value := searchVariable(c.Program())
	return []string{"max_print_line=" + longestLine, variable + "=" + mirror + string(filepath.ListSeparator) + value}
}

// environment returns the engine's.
func (c Call) environment(mirror string) []string {
	environment := append(os.Environ(), c.variables(mirror)...)
	if isWorkingFolder(c.output()) {
		return slices.DeleteFunc(environment, func(entry string) bool { return strings.HasPrefix(entry, outputVariable+"=") })
	}
	return environment
}

func isWorkingFolder(name string) bool {
	here, err := os.Stat(".")
	there, otherErr := os.Stat(name)
	return err == nil && otherErr == nil && os.SameFile(here, there)
}

// Name is that of the engine's program, such as "pdflatex".
func (c Call) Name() string { return programName(c.engine) }

// Program is the name under which the engine looks for files.
func (c Call) Program() string { return cmp.Or(c.program, c.Name()) }

func (c Call) isTectonic() bool { return c.Name() == "tectonic" }

func (c Call) isMiKTeX() bool {
	found, _ := exec.LookPath(c.engine) // one that is missing fails when it is started
	target, _ := filepath.EvalSymlinks(found)
	return strings.Contains(strings.ToLower(c.engine+found+target), "miktex")
}

// Job is the name of the files that the engine writes.
func (c Call) Job() string {
	base := filepath.Base(c.File)
	return cmp.Or(c.job, strings.TrimSuffix(base, filepath.Ext(base)))
}

// output is where the engine writes its PDF.
func (c Call) output() string {
	if c.isTectonic() {
		return cmp.Or(c.outputFolder, filepath.Dir(c.File))
	}
	return cmp.Or(c.outputFolder, os.Getenv(outputVariable), ".")
}

// buildFolder is where the engine writes its log.
func (c Call) buildFolder() string { return cmp.Or(c.auxFolder, c.output()) }

// products returns the places where a file of the job may be. An older engine ignores outputVariable.
func (c Call) products(extension string) []string {
	return slices.Compact([]string{
		filepath.Join(c.buildFolder(), c.Job()+extension),
		filepath.Join(c.output(), c.Job()+extension),
		filepath.Join(cmp.Or(c.outputFolder, "."), c.Job()+extension),
	})
}
