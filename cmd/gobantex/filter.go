package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/workspace"
	"gobantex/cmd/internal/live"
	"gobantex/expand"
	"gobantex/expand/report"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
	"gobantex/tikz"
)

// filter rewrites one file.
func filter(c *cli.Context) error {
	if c.NArg() == 0 && isTerminal(os.Stdin) {
		return cli.ShowAppHelp(c)
	}
	if first := c.Args().First(); c.NArg() > 1 {
		var commands []string
		for _, command := range c.App.Commands {
			commands = append(commands, command.Name)
		}
		if guess := grammar.Suggest(first, commands); guess != "" {
			return usageError(c, "there is no command "+grammar.Quote(first)+"; "+guess)
		}
		return usageError(c, "the filter takes one file")
	}
	form := c.String("emit")
	if form == "source" {
		return writeOutRecords(c)
	}
	options := expand.Options{Lists: form == "coords"}
	if form == "json" {
		options.Follow, options.Edition, options.IsInstalled = true, expand.Likely, engine.IsInstalled
	}
	result, err := readDocument(c, c.Args().First(), options)
	if err != nil {
		return err
	}
	var output []string
	var more []grammar.Diagnostic
	switch {
	case grammar.HasErrors(result.Diagnostics):
	case form == "json":
		output = []string{string(report.JSON(result.Boards))}
	case form == "coords":
		output = []string{source.WithLists(result.Main.Source, result.Lists)}
	default:
		includePretex(result)
		output, more = tikz.Write(result.Main, tikz.Options{Plain: form == "plain"})
	}
	if err := judge(c, slices.Concat(result.Diagnostics, more)); err != nil {
		return err
	}
	if form == "tikz" || form == "plain" {
		if err := writeBoardFiles(result); err != nil {
			return err
		}
	}
	return writeOutput(c, output, inputsOf(c, result)...)
}

// writeOutRecords is the filter that leaves a file in the dialect, and frees it of its game records.
// A file of an export only loses its wrapping.
func writeOutRecords(c *cli.Context) error {
	name, data, err := readInput(c.Args().First())
	if err != nil {
		return err
	}
	if tex.IsWrapped(string(data)) {
		return writeSource(c, tex.Unwrap(string(data)), name)
	}
	file := live.PathOf(name)
	main := file
	if name != standardInput {
		main = workspace.MainOf(file, dialectOf(c), c.String("pretex"))
	}
	var text string
	var result *expand.Result
	if main == file {
		text, result = expand.WriteOut(name, data, withFlags(c, withSearch(name, expand.Options{Follow: true})))
	} else {
		text, result = expand.WriteOutChapter(main, file, data, withFlags(c, withSearch(main, expand.Options{})))
	}
	if err := judge(c, result.Diagnostics); err != nil {
		return err
	}
	return writeSource(c, text, inputsOf(c, result)...)
}

// writeSource replaces no file that has other text: source is written to be edited, so that text may be the author's work.
func writeSource(c *cli.Context, text string, inputs ...string) error {
	name := c.String("output")
	if err := checkNotInput(c, name, inputs); err != nil {
		return err
	}
	old, _ := safefile.Disk{}.ReadFile(name) // there may be none
	if name != "-" && len(old) > 0 && string(old) != text {
		return fmt.Errorf("%s exists and is left as it is; move it away, or choose another name with -o", name)
	}
	return writeOutput(c, []string{text})
}

// inputsOf returns the files that the output must not replace. Finding the document's pictures
// and bibliographies takes a second reading, so that is done only if the output may be one.
func inputsOf(c *cli.Context, result *expand.Result) []string {
	main, output := result.Main.Source, c.String("output")
	extension := filepath.Ext(output)
	if exists(output) && (extension != ".tex" || strings.Contains(main.Text, filepath.Base(output))) {
		result = expandDocument(c, main.Name, []byte(main.Text), expand.Options{Follow: true, Assets: true})
	}
	return append(result.Inputs, main.Name)
}
