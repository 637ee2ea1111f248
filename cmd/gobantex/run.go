package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/internal/tree"
	"gobantex/expand"
)

func runCommand() *cli.Command {
	messages := choiceFlag("messages", "`FORM` of the diagnostics: both, or latex for an editor that misreads FILE:LINE:COLUMN", "both", "latex")
	messages.EnvVars = []string{"GOBANTEX_MESSAGES"}
	return &cli.Command{
		Name:      "run",
		Usage:     "rewrite a document and run TeX on it, as latexmk does after \"gobantex init\"",
		UsageText: "gobantex run [--strict] [--dialect YEAR] [--messages both|latex] [WRAPPER...] ENGINE [ENGINE-ARGUMENT...] FILE",
		Description: "TeX's errors, its log and SyncTeX name your own files. The exit status is the engine's.\n\n" +
			"Example:\n   gobantex run pdflatex -synctex=1 book.tex",
		Flags:  []cli.Flag{strictFlag(), dialectFlag(), messages},
		Action: run,
	}
}

func run(c *cli.Context) error {
	if c.NArg() < 2 {
		return usageError(c, "run needs an engine and a file")
	}
	call := engine.ParseCall(c.Args().Slice())
	if err := call.AdoptVariables(); err != nil {
		return err
	}
	mirror, report := &tree.Tree{}, engine.Report{}
	if call.File != "" {
		var err error
		mirror, report, err = rewriteFor(c, &call)
		if err != nil {
			return err
		}
		if err := announce(c, call, report); err != nil {
			return err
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

// rewriteFor rewrites the document of a call, and the code on its command line.
func rewriteFor(c *cli.Context, call *engine.Call) (*tree.Tree, engine.Report, error) {
	search := engine.NewSearch(call.Program())
	result, err := readDocument(c, call.File, expand.Options{
		Follow: true, Files: search, Folders: search.Folders, Engine: call.Name(), Job: call.Job(), Before: call.Code,
	})
	if err != nil {
		return nil, engine.Report{}, err
	}
	mirror := &tree.Tree{}
	if verdict(c, result.Diagnostics) == nil {
		if err := writeBoardFiles(result); err != nil {
			return nil, engine.Report{}, err
		}
		mirror = tree.Build(result.Main, tree.Options{})
		if result.Before != nil {
			call.Code = mirror.AddCode(result.Before)
		}
	}
	return mirror, engine.Report{
		Inputs: result.Inputs, Missing: result.Missing, Listed: result.Listed,
		Diagnostics: slices.Concat(result.Diagnostics, mirror.Diagnostics),
	}, nil
}

// announce prints the diagnostics, and returns their verdict. An editor that reads the engine's output
// through a pipe gets them there too, in LaTeX's form.
func announce(c *cli.Context, call engine.Call, report engine.Report) error {
	onlyLaTeX := c.String("messages") == "latex"
	if !onlyLaTeX {
		printDiagnostics(report.Diagnostics)
	}
	failure, text := verdict(c, report.Diagnostics), report.Log()
	if failure != nil {
		text = report.FailureLog(currentVersion())
		if err := call.Fail(currentVersion(), report); err != nil {
			complain(err)
		}
	}
	if onlyLaTeX || !isTerminal(os.Stdout) {
		fmt.Print(text)
	}
	return failure
}
