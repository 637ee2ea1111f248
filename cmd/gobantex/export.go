package main

import (
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/destination"
	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/heap"
	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/cmd/gobantex/internal/portable"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/internal/tree"
	"gobantex/expand"
	"gobantex/grammar"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write a copy of a document that builds without gobantex, or its edition for a screen",
		UsageText: "gobantex export -o DIR [--emit tikz|plain|source|html|epub|svg|png] [--records] [--dpi N] [--build FOLDER] [--force] [--pretex TEX] [--strict] [--dialect YEAR] FILE",
		Description: "The copy has the chapters, local packages, pictures and bibliography, and keeps the source of each board.\n" +
			"To refresh it after a board has changed there, export it onto itself. html and epub need pandoc.\n\n" +
			"Examples:\n   gobantex export --records -o for-overleaf book.tex\n   gobantex export -o for-overleaf for-overleaf/book.tex\n" +
			"   gobantex export --emit html -o web book.tex",
		Flags: []cli.Flag{
			outputFlag("the folder `DIR` to write"), emitFlag("tikz, plain, source, html, epub, svg or png"),
			switchFlag("records", "take the game records along, so that the copy can be refreshed"), dpiFlag(),
			&cli.StringFlag{Name: "build", Usage: "the `FOLDER` with the .bbl, .ind and glossaries, if it is not inside the document's"},
			forceFlag(tree.Export), pretexFlag(), strictFlag(), dialectFlag(),
		},
		Action: export,
	}
}

func export(c *cli.Context) error {
	main, form := c.Args().First(), c.String("emit")
	if c.NArg() != 1 || c.String("output") == "" || main == "-" {
		return usageError(c, "export needs a folder after -o, and one main file")
	}
	if form == "tikz" || form == "source" {
		return exportWithSource(c, main)
	}
	if c.Bool("records") {
		return usageError(c, "--records goes with --emit tikz or source; an export as "+form+" cannot be refreshed")
	}
	options := expand.Options{Follow: true, Assets: true, IsInstalled: engine.IsInstalled}
	options.Play = form == "html" || form == "epub"
	if form != "plain" {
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
		exported = tree.Build(result.Main, tree.Options{Export: true, Plain: true})
	}
	if err != nil {
		return err
	}
	if err := judge(c, slices.Concat(result.Diagnostics, exported.Diagnostics)); err != nil {
		return err
	}
	if !options.Pictures { // the index of the last build may be that of a teacher's edition
		exported.Files = append(exported.Files, generatedFiles(main, c.String("build"), c.String("output"))...)
	}
	return writeExport(c, exported.Files, destinationOf(c, append(result.Inputs, main)))
}

// exportWithSource writes a copy that has the source of its boards, with their drawings or without.
func exportWithSource(c *cli.Context, main string) error {
	heap.CollectLate()
	data, err := safefile.Read(main)
	if err != nil {
		return err
	}
	isExport, wantsSource := tree.IsExport(data), c.String("emit") == "source"
	isInFolder := func(name, path string) bool { return isInput(filepath.Join(c.String("output"), name), []string{path}) }
	inPlace := isInFolder(filepath.Base(main), main)
	result := tree.ReadForExport(main, data, withFlags(c, withSearch(main, expand.Options{IsInstalled: engine.IsInstalled})))
	if isExport {
		adviseOnRecords(result)
	}
	if isExport && wantsSource { // the wrapping comes off whatever is wrong with the boards, or missing for them
		result.Diagnostics = nil
	}
	if err := judge(c, result.Diagnostics); err != nil {
		return err
	}
	if inPlace && !isExport { // after the errors, since an export that was saved in UTF-16 looks like none
		return usageError(c, "the output would overwrite its own input "+main+", which is no export with the source of its boards")
	}
	folder := destinationOf(c, append(result.Inputs, main))
	folder.InPlace, folder.Side = inPlace, tree.SideOf(data)
	takes := func(record expand.Ingredient) bool { return c.Bool("records") || isInFolder(record.Name, record.Path) }
	var exported *tree.Tree
	if wantsSource {
		exported = tree.Source(result, takes)
	} else {
		exported = tree.Editable(result, folder.Side, takes)
	}
	if err := judge(c, exported.Diagnostics); err != nil {
		return err
	}
	files := exported.Files
	if !inPlace || c.IsSet("build") {
		files = append(files, generatedFiles(main, c.String("build"), folder.Folder)...)
	}
	return writeExport(c, files, folder)
}

// adviseOnRecords tells why an export may lack one.
func adviseOnRecords(export *expand.Result) {
	for i, d := range export.Diagnostics {
		if d.Code == grammar.UnreadableFile && len(export.Missing) > 0 && d.Fix == "" {
			export.Diagnostics[i] = d.WithFix(`copy the record into the export; "gobantex export --records" takes all along`)
		}
	}
}

func destinationOf(c *cli.Context, inputs []string) destination.Destination {
	return destination.Destination{Folder: c.String("output"), Command: tree.Export, Force: c.Bool("force"), Inputs: inputs}
}

// writeExport brings a folder up to date. It reads the files that are copies.
func writeExport(c *cli.Context, files []tree.File, folder destination.Destination) error {
	for _, f := range files {
		if err := checkNotInput(c, filepath.Join(folder.Folder, f.Name), folder.Inputs); err != nil && !folder.InPlace {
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
	return folder.Write(files)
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
