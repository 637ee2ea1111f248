package main

import (
	"encoding/json"
	"os"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/expand"
	"gobantex/grammar"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:        "check",
		Usage:       "report the problems of documents, and of the files that they read",
		UsageText:   "gobantex check [--format text|json] [--proofread] [--pretex TEX] [--strict] [--dialect YEAR] FILE...",
		Description: "Example:\n   gobantex check --strict book.tex",
		Flags: []cli.Flag{
			choiceFlag("format", "`FORMAT`: text on standard error, or json on standard output", "text", "json"),
			switchFlag("proofread", "add hints about boards that may be errata"), pretexFlag(), strictFlag(), dialectFlag(),
		},
		Action: check,
	}
}

func check(c *cli.Context) error {
	if c.NArg() == 0 {
		return usageError(c, "check needs a file")
	}
	var diagnostics []grammar.Diagnostic
	var failure error
	seen := map[string]bool{} // a chapter may be named and also read by the book
	for _, name := range c.Args().Slice() {
		result, err := readDocument(c, name, expand.Options{Follow: true, Proofread: c.Bool("proofread"), IsInstalled: engine.IsInstalled})
		if err != nil {
			complain(err)
			failure = badUsage
			continue
		}
		for _, d := range result.Diagnostics {
			if text := d.Format(false); !seen[text] {
				seen[text], diagnostics = true, append(diagnostics, d)
			}
		}
	}
	if c.String("format") == "text" {
		printDiagnostics(diagnostics)
	} else if err := printJSON(diagnostics); err != nil {
		return err
	}
	if failure != nil {
		return failure
	}
	return verdict(c, diagnostics)
}

type placeJSON struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndColumn int    `json:"endColumn"`
}

type noteJSON struct {
	placeJSON
	Message string `json:"message"`
}

type diagnosticJSON struct {
	placeJSON
	Severity grammar.Severity `json:"severity"`
	Code     grammar.Code     `json:"code"`
	Message  string           `json:"message"`
	Fix      string           `json:"fix,omitempty"`
	Notes    []noteJSON       `json:"notes,omitempty"`
}

func printJSON(diagnostics []grammar.Diagnostic) error {
	all := struct {
		Diagnostics []diagnosticJSON `json:"diagnostics"`
	}{[]diagnosticJSON{}}
	for _, d := range diagnostics {
		entry := diagnosticJSON{placeJSON(d.At.Position()), d.Severity, d.Code, grammar.Readable(d.Message), grammar.Readable(d.Fix), nil}
		for _, n := range d.Trail() {
			entry.Notes = append(entry.Notes, noteJSON{placeJSON(n.At.Position()), n.Message})
		}
		all.Diagnostics = append(all.Diagnostics, entry)
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(all)
}
