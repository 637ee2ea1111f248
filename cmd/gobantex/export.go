package main

import (
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/cmd/gobantex/internal/portable"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/tree"
	"gobantex/expand"
	"gobantex/grammar"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write a copy of a document that builds without gobantex, or its edition for a screen",
		UsageText: "gobantex export -o DIR [--emit tikz|plain|html|epub|svg|png] [--dpi N] [--build FOLDER] [--force] [--pretex TEX] [--strict] [--dialect YEAR] FILE",
		Description: "The copy has the chapters, local packages, pictures and bibliography. html and epub need pandoc.\n\n" +
			"Examples:\n   gobantex export -o for-publisher book.tex\n   gobantex export --emit html -o web book.tex",
		Flags: []cli.Flag{
			outputFlag("the folder `DIR` to write"), emitFlag("tikz, plain, html, epub, svg or png"), dpiFlag(),
			&cli.StringFlag{Name: "build", Usage: "the `FOLDER` with the .bbl, .ind and glossaries, if it is not inside the document's"},
			forceFlag(tree.Export), pretexFlag(), strictFlag(), dialectFlag(),
		},
		Action: export,
	}
}

func export(c *cli.Context) error {
	folder, main := c.String("output"), c.Args().First()
	if c.NArg() != 1 || folder == "" || main == "-" {
		return usageError(c, "export needs a folder after -o, and one main file")
	}
	form := c.String("emit")
	options := expand.Options{Follow: true, Assets: true, IsInstalled: engine.IsInstalled}
	options.Play = form == "html" || form == "epub"
	if options.Play || form == "svg" || form == "png" {
		options.Pictures, options.Engine, options.Edition = true, unicodeEngine, expand.Published
	}
	result, err := readDocument(c, main, options)
	if err != nil {
		return err
	}
	includePretex(result)
	exported := &tree.Tree{}
	switch {
	case verdict(c, result.Diagnostics) != nil:
	case options.Play:
		exported, err = treeForScreen(result, main, form)
	case options.Pictures:
		exported, err = treeWithPictures(result, pictures.NewSet(pictures.Format(form), c.Int("dpi")))
	default:
		exported = tree.Build(result.Main, tree.Options{Export: true, Plain: form == "plain"})
	}
	if err != nil {
		return err
	}
	if err := judge(c, slices.Concat(result.Diagnostics, exported.Diagnostics)); err != nil {
		return err
	}
	if !options.Pictures { // the index of the last build may be that of a teacher's edition
		exported.Files = append(exported.Files, generatedFiles(main, c.String("build"), folder)...)
	}
	return writeExport(c, exported.Files, append(result.Inputs, main))
}

// writeExport brings the folder of -o up to date. It reads the files that are copies.
func writeExport(c *cli.Context, files []tree.File, inputs []string) error {
	folder := c.String("output")
	for _, f := range files {
		if err := checkNotInput(c, filepath.Join(folder, f.Name), inputs); err != nil {
			return err
		}
	}
	for i, f := range files {
		if f.Data != nil || f.Origin == "" {
			continue
		}
		data, err := safefile.Read(f.Origin)
		if err != nil {
			return err
		}
		files[i].Data = data
	}
	return tree.Destination{Folder: folder, Command: tree.Export, Force: c.Bool("force"), Inputs: inputs}.Write(files)
}

// treeWithPictures returns a document in plain LaTeX, with a file for each board.
func treeWithPictures(document *expand.Result, set *pictures.Set) (*tree.Tree, error) {
	main, converter := portable.Convert(document, set)
	exported := tree.Build(main, tree.Options{Export: true})
	exported.Diagnostics = append(exported.Diagnostics, set.Diagnostics...)
	if grammar.HasErrors(exported.Diagnostics) {
		return exported, nil
	}
	for i, f := range exported.Files {
		if len(f.Data) > 0 {
			exported.Files[i].Data = converter.Resolve(f.Data)
		}
	}
	files, err := set.Files()
	exported.Files = slices.Concat(exported.Files, files, []tree.File{{Name: portable.FilterName, Data: converter.Filter()}})
	return exported, err
}
