package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/tree"
	"gobantex/expand"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "rewrite a document and run TeX on it, as latexmk does after \"gobantex init\"",
		UsageText: "gobantex run [--strict] [--dialect YEAR] ENGINE [ENGINE-ARGUMENT...] FILE",
		Description: "TeX's errors, its log and SyncTeX name your own files. The exit status is the engine's.\n\n" +
			"Example:\n   gobantex run pdflatex -synctex=1 book.tex",
		Flags:  []cli.Flag{strictFlag(), dialectFlag()},
		Action: run,
	}
}

func run(c *cli.Context) error {
	if c.NArg() < 2 {
		return usageError(c, "run needs an engine and a file")
	}
	call := engine.ParseCall(c.Args().Slice())
	mirror, report := &tree.Tree{}, engine.Report{}
	if call.File != "" {
		result, err := readDocument(c, call.File, expand.Options{Follow: true, Folders: engine.SearchFolders(), Engine: call.Name(), Job: call.Job()})
		if err != nil {
			return err
		}
		if verdict(c, result.Diagnostics) == nil {
			mirror = tree.Build(result.Main, tree.Options{})
		}
		report = engine.Report{Inputs: result.Inputs, Missing: result.Missing, Diagnostics: slices.Concat(result.Diagnostics, mirror.Diagnostics)}
		if failure := judge(c, report.Diagnostics); failure != nil {
			if err := call.Fail(currentVersion(), report); err != nil {
				complain(err)
			}
			return failure
		}
	}
	code, err := call.Run(mirror, report)
	if code == 0 {
		return err
	}
	if err != nil {
		complain(err)
	}
	return status(code)
}
