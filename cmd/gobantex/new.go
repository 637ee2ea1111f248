package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/internal/starter"
	"gobantex/expand"
	"gobantex/grammar"
)

func newCommand() *cli.Command {
	kind := choiceFlag("kind", "the `KIND` of document: kifu, commentary, problems, review or tree", starter.Kinds...)
	kind.Value, kind.DefaultText = "", "what the records are"
	language := choiceFlag("lang", "the `CODE` of the language: "+strings.Join(starter.Languages(), ", "), starter.Languages()...)
	language.Value, language.DefaultText = "", "that of most of the text"
	paper := choiceFlag("paper", "the `SIZE` of the pages: a5, or a4 in two columns", starter.Papers...)
	paper.Value, paper.DefaultText = "", "a5, and a4 for a kifu"
	editable := switchFlag("editable", "write the records out as boards and text")
	return &cli.Command{
		Name:      "new",
		Usage:     "write a document for game records or problems, ready for latexmk",
		UsageText: "gobantex new [--kind kifu|commentary|problems|review|tree] [--lang CODE] [--paper a5|a4] [--editable] [-o FILE.tex] SOURCE...",
		Description: "A source is a record, a folder or a pattern. Nothing is overwritten.\n\n" +
			"Example:\n   gobantex new -o book.tex problems/ && latexmk book.tex",
		Flags:  []cli.Flag{kind, language, paper, editable, outputFlag("write to `FILE`, not to one named after the source")},
		Action: newDocument,
	}
}

func newDocument(c *cli.Context) error {
	if c.NArg() == 0 {
		return usageError(c, "new needs a record, a folder or a pattern")
	}
	name := cmp.Or(c.String("output"), starter.FileName(c.Args().Slice()))
	if filepath.Ext(name) != ".tex" {
		name += ".tex"
	}
	if exists(name) {
		return fmt.Errorf("%s exists and is left as it is; choose another name with -o", name)
	}
	folder := filepath.Dir(name)
	var sources []starter.Source
	for _, argument := range c.Args().Slice() {
		source, err := readSource(c, argument, folder)
		if err != nil {
			return err
		}
		sources = append(sources, source)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	document, err := draftFor(c, name, sources)
	if err != nil {
		return err
	}
	if c.Bool("editable") {
		var result *expand.Result
		document.Text, result = expand.WriteOut(name, []byte(document.Text), withSearch(name, expand.Options{Engine: document.Engine}))
		if err := judge(c, result.Diagnostics); err != nil {
			return err
		}
	}
	if err := safefile.Write(name, document.Text); err != nil {
		return err
	}
	fmt.Println("wrote", grammar.Printable(name))
	for _, note := range document.Notes {
		fmt.Println(" ", grammar.Printable(note))
	}
	rc, main := rcFileIn(folder), grammar.Printable(filepath.Base(name))
	if strings.Contains(main, " ") {
		main = `"` + main + `"` // for any shell
	}
	if !exists(rc) {
		return writeRC(rc, document.Engine, main)
	}
	adviseOn(rc)
	if document.Engine == "lualatex" {
		fmt.Println("build with: latexmk -lualatex", main)
	}
	return nil
}

// draftFor returns a document that has no error under its name.
func draftFor(c *cli.Context, name string, sources []starter.Source) (starter.Document, error) {
	options := starter.Options{Kind: c.String("kind"), Language: c.String("lang"), Paper: c.String("paper")}
	options.LacksKorean = starter.MayNeedKorean(sources, options) && texLacks(starter.KoreanPackage)
	document, result := starter.Draft(sources, options, func(d starter.Document) *expand.Result {
		return expand.Document(name, []byte(d.Text), withSearch(name, expand.Options{Engine: d.Engine}))
	})
	if !grammar.HasErrors(result.Diagnostics) {
		return document, nil // the warnings come with each build
	}
	err := judge(c, result.Diagnostics)
	fmt.Fprintln(os.Stderr, grammar.Printable(name), "is not written, since it would not build")
	return document, err
}

// texLacks reports whether TeX is installed, and does not find a file.
func texLacks(file string) bool {
	_, err := exec.LookPath("kpsewhich")
	return err == nil && !engine.IsInstalled(file)
}

// readSource reads the records that an argument names. folder is where the document will be.
func readSource(c *cli.Context, argument, folder string) (starter.Source, error) {
	var source starter.Source
	files := expand.RecordsIn(safefile.Disk{}, filepath.ToSlash(argument))
	if info, err := os.Stat(argument); err == nil && !info.IsDir() {
		files = []string{argument}
	}
	if len(files) == 0 {
		return source, fmt.Errorf("%s: there is no game record", grammar.Printable(argument))
	}
	var err error
	source.Name, err = nameFrom(folder, argument)
	if err != nil {
		return source, err
	}
	for _, file := range files {
		data, err := safefile.Read(file)
		if err != nil {
			return source, err
		}
		record, err := surveyRecord(c, file, data)
		if err != nil {
			return source, err
		}
		record.Name, err = nameFrom(folder, file)
		if err != nil {
			return source, err
		}
		source.Records = append(source.Records, record)
	}
	return source, nil
}

// surveyRecord tells what a file holds. The record has no name yet.
func surveyRecord(c *cli.Context, file string, data []byte) (starter.Record, error) {
	record, diagnostics := starter.Survey(file, data)
	if grammar.HasErrors(diagnostics) { // the warnings come with each build
		return record, judge(c, diagnostics)
	}
	return record, nil
}

// nameFrom returns how a document in some folder names a file.
func nameFrom(folder, file string) (string, error) {
	if strings.ContainsAny(file, "\\{}%#\n\r") && filepath.Separator == '/' || strings.ContainsAny(file, "{}%#") || strings.Contains(file, "  ") {
		return "", fmt.Errorf("%s: TeX cannot take this name; rename it without { } %% # \\ or double blanks", grammar.Printable(file))
	}
	from, fromErr := filepath.Abs(folder)
	to, toErr := filepath.Abs(file)
	if err := errors.Join(fromErr, toErr); err != nil {
		return "", err
	}
	relative, err := filepath.Rel(from, to)
	if err != nil || filepath.IsAbs(file) && !filepath.IsLocal(relative) {
		relative = to
	}
	return filepath.ToSlash(relative), nil
}
