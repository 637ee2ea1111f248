package main

import (
	"bufio"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/heap"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// This file has what the commands share: reading a document, and reporting on it.

const standardInput = "<stdin>"

// readInput reads a named file, or with "-" or no name standard input.
func readInput(argument string) (name string, data []byte, err error) {
	if argument == "" || argument == "-" {
		data, err = safefile.ReadAll(os.Stdin)
		return standardInput, data, err
	}
	data, err = safefile.Read(argument)
	return argument, data, err
}

// readDocument expands a file. Unless options has a reader, other files are looked
// for beside it, and then where TeX would look.
func readDocument(c *cli.Context, argument string, options expand.Options) (*expand.Result, error) {
	heap.CollectLate()
	go coord.Prepare()
	name, data, err := readInput(argument)
	if err != nil {
		return nil, err
	}
	return expandDocument(c, name, data, options), nil
}

func expandDocument(c *cli.Context, name string, data []byte, options expand.Options) *expand.Result {
	return expand.Document(name, data, withFlags(c, withSearch(name, options)))
}

// withSearch lets a document read files where TeX would, unless the options have their own.
func withSearch(name string, options expand.Options) expand.Options {
	if options.Files == nil {
		search := engine.NewSearch("pdflatex")
		options.Files, options.Folders = search, append([]string{filepath.ToSlash(filepath.Dir(name))}, search.Folders...)
	}
	return options
}

// withFlags adds what the command line says to some options.
func withFlags(c *cli.Context, options expand.Options) expand.Options {
	options.Dialect = dialectOf(c)
	options.Before = cmp.Or(options.Before, c.String("pretex"))
	return options
}

// includePretex puts the code of --pretex at the start of the main file, so that TeX reads what gobantex has.
func includePretex(result *expand.Result) {
	if result.Before == nil {
		return
	}
	parts := result.Main.Parts
	start := 1 + slices.IndexFunc(parts, func(part page.Part) bool { // it follows the opening comments
		_, isPrelude := part.(*page.Prelude)
		return isPrelude
	})
	result.Main.Parts = slices.Concat(parts[:start], result.Before.Parts, page.Parts{page.TeX(`\relax `)}, parts[start:])
}

func dialectOf(c *cli.Context) int {
	year, _ := strconv.Atoi(c.String("dialect")) // unset is 0
	return year
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func printDiagnostics(diagnostics []grammar.Diagnostic) {
	if len(diagnostics) == 0 {
		return
	}
	color := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && !strings.HasSuffix(os.Getenv("INSIDE_EMACS"), "compile") && isTerminal(os.Stderr)
	out := bufio.NewWriter(os.Stderr)
	for _, d := range diagnostics {
		_, _ = out.WriteString(d.Format(color)) // there is nowhere else to complain
	}
	_ = out.Flush()
}

// verdict returns the status for some diagnostics, or nil if the work can go on.
func verdict(c *cli.Context, diagnostics []grammar.Diagnostic) error {
	isWarning := func(d grammar.Diagnostic) bool { return d.Severity == grammar.Warning }
	if grammar.HasErrors(diagnostics) || c.Bool("strict") && slices.ContainsFunc(diagnostics, isWarning) {
		return badInput
	}
	return nil
}

// judge prints diagnostics and returns their verdict.
func judge(c *cli.Context, diagnostics []grammar.Diagnostic) error {
	printDiagnostics(diagnostics)
	return verdict(c, diagnostics)
}

// writeOutput writes to the file of -o, which must not be one of the inputs, or to standard output.
func writeOutput(c *cli.Context, pieces []string, inputs ...string) error {
	name := c.String("output")
	if name == "" || name == "-" {
		return safefile.WriteTo(os.Stdout, pieces)
	}
	if err := checkNotInput(c, name, inputs); err != nil {
		return err
	}
	return safefile.Write(name, pieces...)
}

func checkNotInput(c *cli.Context, name string, inputs []string) error {
	if isInput(name, inputs) {
		return usageError(c, "the output "+name+" would overwrite its own input")
	}
	return nil
}

// isInput reports whether a name means the same regular file as one of some others.
func isInput(name string, inputs []string) bool {
	target, err := os.Stat(name)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	return slices.ContainsFunc(inputs, func(input string) bool {
		source, err := os.Stat(input)
		if input == standardInput {
			source, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(source, target)
	})
}
