package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/tree"
	"gobantex/expand"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:        "export",
		Usage:       "write a copy of a document that builds without gobantex",
		UsageText:   "gobantex export -o DIR [--emit tikz|plain] [--strict] FILE",
		Description: "The copy has the chapters, local packages, pictures and bibliography.\n\nExample:\n   gobantex export -o for-publisher book.tex",
		Flags:       []cli.Flag{outputFlag("the folder `DIR` to write"), emitFlag("tikz or plain"), strictFlag(), dialectFlag()},
		Action:      export,
	}
}

func export(c *cli.Context) error {
	folder, main := c.String("output"), c.Args().First()
	if c.NArg() != 1 || folder == "" || main == "-" {
		return usageError(c, "export needs a folder after -o, and one main file")
	}
	result, err := readDocument(c, main, expand.Options{Follow: true, Assets: true})
	if err != nil {
		return err
	}
	exported := &tree.Tree{}
	if verdict(c, result.Diagnostics) == nil {
		exported = tree.Build(result.Main, tree.Options{Export: true, Plain: c.String("emit") == "plain"})
	}
	if err := judge(c, slices.Concat(result.Diagnostics, exported.Diagnostics)); err != nil {
		return err
	}
	// arXiv runs neither BibTeX nor MakeIndex, so their results go along if they are there.
	for _, extension := range []string{".bbl", ".ind", ".mst"} {
		if name := strings.TrimSuffix(main, filepath.Ext(main)) + extension; exists(name) {
			exported.Files = append(exported.Files, tree.File{Name: filepath.Base(name), Origin: name})
		}
	}
	for _, f := range exported.Files {
		if err := checkNotInput(c, filepath.Join(folder, f.Name), append(result.Inputs, main)); err != nil {
			return err
		}
	}
	for _, f := range exported.Files {
		if err := exportFile(filepath.Join(folder, f.Name), f); err != nil {
			return err
		}
	}
	return nil
}

func exportFile(name string, f tree.File) (err error) {
	if f.Data == nil {
		f.Data, err = safefile.Read(f.Origin)
		if err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return safefile.Write(name, string(f.Data))
}
