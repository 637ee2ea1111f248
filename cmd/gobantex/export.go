package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/cmd/gobantex/internal/portable"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/tree"
	"gobantex/expand"
	"gobantex/grammar"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:        "export",
		Usage:       "write a copy of a document that builds without gobantex",
		UsageText:   "gobantex export -o DIR [--emit tikz|plain|svg|png] [--dpi N] [--build FOLDER] [--force] [--strict] [--dialect YEAR] FILE",
		Description: "The copy has the chapters, local packages, pictures and bibliography.\n\nExample:\n   gobantex export -o for-publisher book.tex",
		Flags: []cli.Flag{
			outputFlag("the folder `DIR` to write"), emitFlag("tikz, plain, svg or png"), dpiFlag(),
			&cli.StringFlag{Name: "build", Usage: "the `FOLDER` with the .bbl, .ind and glossaries, if it is not inside the document's"},
			switchFlag("force", "replace files in DIR that were edited since the last export"), strictFlag(), dialectFlag(),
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
	options := expand.Options{Follow: true, Assets: true}
	if form == "svg" || form == "png" {
		options.Pictures, options.Engine = true, unicodeEngine
	}
	result, err := readDocument(c, main, options)
	if err != nil {
		return err
	}
	exported := &tree.Tree{}
	switch {
	case verdict(c, result.Diagnostics) != nil:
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
	exported.Files = append(exported.Files, generatedFiles(main, c.String("build"), folder)...)
	for _, f := range exported.Files {
		if err := checkNotInput(c, filepath.Join(folder, f.Name), append(result.Inputs, main)); err != nil {
			return err
		}
	}
	for i, f := range exported.Files {
		if f.Data != nil {
			continue
		}
		exported.Files[i].Data, err = safefile.Read(f.Origin)
		if err != nil {
			return err
		}
	}
	return writeExport(folder, exported.Files, append(result.Inputs, main), c.Bool("force"))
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
	var adding sync.Mutex
	texts := len(exported.Files)
	err := set.Write(func(name string, data []byte) error {
		adding.Lock()
		defer adding.Unlock()
		exported.Files = append(exported.Files, tree.File{Name: name, Data: data})
		return nil
	})
	slices.SortFunc(exported.Files[texts:], func(a, b tree.File) int { return strings.Compare(a.Name, b.Name) })
	return exported, err
}

// backupFolder keeps what is replaced in an export that has no manifest.
const backupFolder = ".gobantex-replaced"

// writeExport brings a folder up to date. It loses no edit unless forced to, and none of the inputs.
func writeExport(folder string, files []tree.File, inputs []string, force bool) error {
	last, err := tree.ReadManifest(folder)
	if err != nil && !force {
		return fmt.Errorf("%w\nadd --force to export over it", err)
	}
	changes := last.Compare(folder, files)
	switch {
	case len(changes.Edited) == 0 || force:
	case last.Version == 0 && tree.IsUnlistedExport(folder, files):
		// There is no telling whether these were edited.
		backup := filepath.Join(folder, backupFolder)
		if err := writeFiles(backup, changes.Edited); err != nil {
			return err
		}
		fmt.Fprintln(os.Stderr, "gobantex: the files that this export replaces are kept in", backup)
	default:
		return refuseToReplace(folder, changes.Edited)
	}
	// Until all is written, both the old files and the new ones count as ours.
	next := tree.ManifestOf(files)
	meanwhile := tree.Manifest{Version: next.Version, Files: slices.Concat(last.Files, next.Files)}
	manifest := func(m tree.Manifest) tree.File { return tree.File{Name: tree.ManifestName, Data: []byte(m.String())} }
	if err := writeFiles(folder, slices.Concat([]tree.File{manifest(meanwhile)}, files)); err != nil {
		return err
	}
	for _, name := range changes.Stale {
		if isInput(filepath.Join(folder, name), inputs) {
			continue
		}
		if err := os.Remove(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return writeFiles(folder, []tree.File{manifest(next)})
}

func refuseToReplace(folder string, edited []tree.File) error {
	var names []string
	for _, f := range edited {
		names = append(names, filepath.Join(folder, f.Name))
	}
	return fmt.Errorf("nothing is exported, since that would replace what no export wrote: %s\n"+
		"move those files away, or add --force", strings.Join(names, ", "))
}

func writeFiles(folder string, files []tree.File) error {
	for _, f := range files {
		name := filepath.Join(folder, f.Name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := safefile.Write(name, string(f.Data)); err != nil {
			return err
		}
	}
	return nil
}
