package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/converter"
	"gobantex/cmd/gobantex/internal/destination"
	"gobantex/cmd/gobantex/internal/heap"
	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/internal/starter"
	"gobantex/cmd/internal/tree"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/web"
	"gobantex/grammar"
)

// This file makes the editions for a screen: those of "export", and the one page of "render".

// stemOf returns a file's name without its folder and extension.
func stemOf(name string) string {
	if name == standardInput {
		return "boards"
	}
	return strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
}

// treeForScreen returns the files of a document in the form "html" or "epub".
func treeForScreen(document *expand.Result, main, form string) (*tree.Tree, error) {
	options := web.Options{Pandoc: converter.Run, ReadFile: safefile.Read, Name: stemOf(main), Today: time.Now()}
	edition, diagnostics, err := web.Make(document, options)
	exported := &tree.Tree{Diagnostics: diagnostics}
	if edition == nil {
		return exported, err
	}
	if form == "epub" {
		book, err := edition.EPUB(lastChange(append([]string{main}, document.Inputs...)))
		exported.Files = []tree.File{{Name: stemOf(main) + ".epub", Data: book}}
		return exported, err
	}
	for _, f := range edition.Site() {
		exported.Files = append(exported.Files, tree.File{Name: f.Name, Data: f.Data})
	}
	return exported, nil
}

// lastChange returns that of the newest of some files, so that the same book gives the same EPUB.
func lastChange(names []string) time.Time {
	latest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC) // a zip has no earlier date
	for _, name := range names {
		info, err := os.Stat(name)
		if err == nil && info.ModTime().After(latest) {
			latest = info.ModTime()
		}
	}
	return latest
}

// renderPage carries out "render --format html". output is a folder, a file that ends in .html, or "-".
func renderPage(c *cli.Context, name string, data []byte, output string) error {
	isWholeRecord := expand.IsRecord(name, data) && !c.IsSet("board")
	read := readBoards
	if isWholeRecord && !c.IsSet("options") {
		read = readAsBook
	}
	result, err := read(c, name, data)
	if err != nil {
		return err
	}
	if verdict(c, result.Diagnostics) != nil {
		return judge(c, result.Diagnostics)
	}
	if len(result.Boards) == 0 {
		fmt.Fprintln(os.Stderr, "gobantex:", c.Args().First(), "has no board")
		return judge(c, result.Diagnostics)
	}
	options := web.Options{Name: stemOf(name)}
	if !isWholeRecord {
		options.Only, err = chosenBoards(c, result)
	}
	if err != nil {
		return err
	}
	edition, diagnostics, err := web.Make(result, options)
	if err != nil {
		return err
	}
	if err := judge(c, slices.Concat(result.Diagnostics, diagnostics)); err != nil {
		return err
	}
	return writePage(c, tree.File{Name: options.Name + ".html", Data: edition.Page()}, output, append(result.Inputs, name))
}

func chosenBoards(c *cli.Context, document *expand.Result) ([]*board.Board, error) {
	chosen, err := chooseBoards(c, pictures.Of(document)[:len(document.Boards)])
	var boards []*board.Board
	for _, subject := range chosen {
		boards = append(boards, subject.Board)
	}
	return boards, err
}

func writePage(c *cli.Context, page tree.File, output string, inputs []string) error {
	if output == "-" || strings.EqualFold(filepath.Ext(output), ".html") {
		return writeOutput(c, []string{string(page.Data)}, inputs...)
	}
	if err := checkNotInput(c, filepath.Join(output, page.Name), inputs); err != nil {
		return err
	}
	return destination.Destination{Folder: output, Command: tree.Render, Force: c.Bool("force")}.Write([]tree.File{page})
}

// plainName finds one that a document can give as it is.
var plainName = grammar.Pattern(`^[\pL\d_./-]+(?: [\pL\d_./-]+)*$`)

// readAsBook expands the document that "new" would write for a record.
func readAsBook(c *cli.Context, name string, data []byte) (*expand.Result, error) {
	heap.CollectLate()
	record, err := surveyRecord(c, name, data)
	if err != nil {
		return nil, err
	}
	record.Name = filepath.ToSlash(name)
	if !plainName().MatchString(record.Name) {
		record.Name = "record" + filepath.Ext(name)
	}
	options := withFlags(c, renderOptions(c))
	options.Files = oneFile{record.Name, data}
	sources := []starter.Source{{Name: record.Name, Records: []starter.Record{record}}}
	document, result := starter.Draft(sources, starter.Options{IsForScreen: true}, func(d starter.Document) *expand.Result {
		return expand.Document("<page of "+name+">", []byte(d.Text), options)
	})
	for _, note := range document.Notes {
		fmt.Fprintln(os.Stderr, "gobantex:", grammar.Printable(note))
	}
	return result, nil
}

// oneFile is all that such a document reads.
type oneFile struct {
	name string
	data []byte
}

func (f oneFile) ReadFile(name string) ([]byte, error) {
	if filepath.Clean(name) != filepath.Clean(f.name) {
		return nil, os.ErrNotExist
	}
	return f.data, nil
}
