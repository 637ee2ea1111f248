package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/destination"
	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/heap"
	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/internal/tree"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/grammar"
)

func renderCommand() *cli.Command {
	return &cli.Command{
		Name:      "render",
		Usage:     "write each board as a picture, without TeX",
		UsageText: "gobantex render [--format svg|png|sgf|sensei|html] [-o DIR] [--dpi N] [--board NAME|FILE:LINE] [--options KEYS] [--force] [--pretex TEX] [--strict] [--dialect YEAR] FILE",
		Description: "FILE is a document, a game record, or a text with diagrams.\n\nExamples:\n   gobantex render book.tex\n" +
			"   gobantex render --board joseki --format png book.tex > joseki.png\n   gobantex render --options 'step = 100' game.sgf\n" +
			"   gobantex render --format html -o game.html game.sgf",
		Flags: []cli.Flag{
			choiceFlag("format", "the `FORMAT` of the files: svg, png, sgf, sensei, or html for one page that plays", "svg", "png", "sgf", "sensei", "html"),
			outputFlag("the folder `DIR` to write; without it, FILE's name with -pages"), dpiFlag(),
			&cli.StringFlag{Name: "board", Usage: "only the board with this `NAME`, or at FILE:LINE; without -o, to standard output"},
			&cli.StringFlag{Name: "options", Usage: "the `KEYS` of \\sgfdiagrams, for a game record"},
			forceFlag(tree.Render), pretexFlag(), strictFlag(), dialectFlag(),
		},
		Action: render,
	}
}

func dpiFlag() cli.Flag {
	return &cli.IntFlag{Name: "dpi", Value: image.DefaultDPI, Usage: "`N` dots per inch, for png", Action: func(c *cli.Context, dpi int) error {
		if dpi < 1 || dpi > image.MaxDPI {
			return usageError(c, fmt.Sprintf("--dpi takes a number from 1 to %d", image.MaxDPI))
		}
		return nil
	}}
}

func render(c *cli.Context) error {
	input, folder := c.Args().First(), c.String("output")
	isPage := c.String("format") == "html"
	toStandardOutput := c.IsSet("board") && folder == "" || folder == "-" && (isPage || c.IsSet("board"))
	if c.NArg() != 1 || folder == "-" && !toStandardOutput || input == "-" && folder == "" && !toStandardOutput {
		return usageError(c, "render takes one file; standard input needs -o DIR, and standard output needs --board")
	}
	if folder == "" {
		folder = strings.TrimSuffix(input, filepath.Ext(input)) + "-pages"
	}
	if toStandardOutput {
		folder = "-"
	}
	name, data, err := readInput(input)
	if err != nil {
		return err
	}
	if isPage {
		return renderPage(c, name, data, folder)
	}
	result, err := readBoards(c, name, data)
	if err != nil {
		return err
	}
	if verdict(c, result.Diagnostics) != nil {
		return judge(c, result.Diagnostics)
	}
	subjects := pictures.Of(result)
	format := pictures.Format(c.String("format"))
	if format.IsText() { // which cannot hold a graph
		subjects = subjects[:len(result.Boards)]
	}
	chosen, err := chooseBoards(c, subjects)
	if err != nil {
		return err
	}
	set := pictures.NewSet(format, c.Int("dpi"))
	for _, subject := range chosen {
		name := filepath.Join(folder, set.Add(subject))
		if err := checkNotInput(c, name, append(result.Inputs, input)); err != nil && !toStandardOutput {
			return err
		}
	}
	if err := judge(c, append(result.Diagnostics, set.Diagnostics...)); err != nil {
		return err
	}
	if len(chosen) == 0 {
		fmt.Fprintln(os.Stderr, "gobantex:", input, "has no board")
		return nil
	}
	files, err := set.Files()
	if err != nil {
		return err
	}
	if toStandardOutput {
		return safefile.WriteTo(os.Stdout, []string{string(files[0].Data)})
	}
	return destination.Destination{Folder: folder, Command: tree.Render, Force: c.Bool("force")}.Write(files)
}

// unicodeEngine is what a document is read for when no TeX will run, since it lacks no character.
const unicodeEngine = "lualatex"

// renderOptions returns those with which "render" reads its input.
func renderOptions(c *cli.Context) expand.Options {
	format := c.String("format")
	return expand.Options{
		Follow: true, Pictures: true, Engine: unicodeEngine, IsInstalled: engine.IsInstalled,
		History: format == string(pictures.Sensei), Play: format == "html",
	}
}

// readBoards expands a document, or the figures of a game record.
func readBoards(c *cli.Context, name string, data []byte) (*expand.Result, error) {
	heap.CollectLate()
	options := renderOptions(c)
	if !expand.IsRecord(name, data) {
		if c.IsSet("options") {
			return nil, usageError(c, "--options is for a game record; a document has its own")
		}
		return expandDocument(c, name, data, options), nil
	}
	return expand.Figures(name, data, c.String("options"), withFlags(c, options)), nil
}

// chooseBoards returns all, or the one that --board means.
func chooseBoards(c *cli.Context, all []pictures.Subject) ([]pictures.Subject, error) {
	if !c.IsSet("board") {
		return all, nil
	}
	wanted := c.String("board")
	var names []string
	for _, s := range all {
		isNamed := s.Name == wanted || wanted != "" && s.Board.Name == wanted
		if isNamed || standsAt(s.Board, wanted) {
			return []pictures.Subject{s}, nil
		}
		names = append(names, s.Name)
	}
	message := "there is no board " + grammar.Quote(wanted) + "; " + grammar.Suggest(wanted, names)
	return nil, usageError(c, strings.TrimSuffix(message, "; "))
}

// standsAt reports whether a place, written FILE:LINE, is in a board or in the call of a macro that makes it.
func standsAt(b *board.Board, place string) bool {
	colon := strings.LastIndexByte(place, ':')
	line, err := strconv.Atoi(place[colon+1:])
	if colon < 0 || err != nil {
		return false
	}
	extent := b.Extent()
	if extent.Source == nil || line < extent.Source.Line(extent.Start) || line > extent.Source.Line(extent.End) {
		return false
	}
	file, own := filepath.ToSlash(place[:colon]), filepath.ToSlash(extent.Source.Name)
	return strings.HasSuffix("/"+own, "/"+file) || isInput(file, []string{own})
}
