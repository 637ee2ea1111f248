package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/engine"
	"gobantex/cmd/gobantex/internal/live"
	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/tree"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/image"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

func renderCommand() *cli.Command {
	return &cli.Command{
		Name:      "render",
		Usage:     "write each board as a picture, without TeX",
		UsageText: "gobantex render [--format svg|png|sgf] [-o DIR] [--dpi N] [--board NAME|FILE:LINE] [--options KEYS] [--force] [--pretex TEX] [--strict] [--dialect YEAR] FILE",
		Description: "FILE is a document or a game record.\n\nExamples:\n   gobantex render book.tex\n" +
			"   gobantex render --board joseki --format png book.tex > joseki.png\n   gobantex render --options 'step = 100' game.sgf",
		Flags: []cli.Flag{
			choiceFlag("format", "the `FORMAT` of the files: svg, png or sgf", "svg", "png", "sgf"),
			outputFlag("the folder `DIR` to write; without it, FILE's name with -pages"), dpiFlag(),
			&cli.StringFlag{Name: "board", Usage: "only the board with this `NAME`, or at FILE:LINE; without -o, to standard output"},
			&cli.StringFlag{Name: "options", Usage: "the `KEYS` of \\sgfdiagrams, for a game record"},
			forceFlag(tree.Render), pretexFlag(), strictFlag(), dialectFlag(),
		},
		Action: render,
	}
}

func dpiFlag() cli.Flag {
	return &cli.IntFlag{Name: "dpi", Value: 300, Usage: "`N` dots per inch, for png", Action: func(c *cli.Context, dpi int) error {
		if dpi < 1 || dpi > image.MaxDPI {
			return usageError(c, fmt.Sprintf("--dpi takes a number from 1 to %d", image.MaxDPI))
		}
		return nil
	}}
}

func render(c *cli.Context) error {
	input, folder := c.Args().First(), c.String("output")
	toStandardOutput := c.IsSet("board") && (folder == "" || folder == "-")
	if c.NArg() != 1 || folder == "-" && !toStandardOutput || input == "-" && folder == "" && !toStandardOutput {
		return usageError(c, "render takes one file; standard input needs -o DIR, and standard output needs --board")
	}
	result, err := readBoards(c, input)
	if err != nil {
		return err
	}
	if verdict(c, result.Diagnostics) != nil {
		return judge(c, result.Diagnostics)
	}
	boards := pictures.Of(result)
	if c.String("format") == "sgf" {
		boards = result.Boards
	}
	names := pictures.Names(boards)
	chosen, err := chooseBoards(c, boards, names)
	if err != nil {
		return err
	}
	if folder == "" {
		folder = strings.TrimSuffix(input, filepath.Ext(input)) + "-pages"
	}
	set := pictures.NewSet(pictures.Format(c.String("format")), c.Int("dpi"))
	for _, i := range chosen {
		name := filepath.Join(folder, set.AddBoard(names[i], boards[i]))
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
	return tree.Destination{Folder: folder, Command: tree.Render, Force: c.Bool("force")}.Write(files)
}

// unicodeEngine is what a document is read for when no TeX will run, since it lacks no character.
const unicodeEngine = "lualatex"

// readBoards expands a document, or the figures of a game record.
func readBoards(c *cli.Context, input string) (*expand.Result, error) {
	collectLate()
	name, data, err := readInput(input)
	if err != nil {
		return nil, err
	}
	options := expand.Options{Follow: true, Pictures: true, Engine: unicodeEngine, IsInstalled: engine.IsInstalled}
	if !sgf.HasExtension(name) && !strings.HasPrefix(strings.TrimLeft(string(data), "\ufeff"+grammar.Blanks), "(;") {
		if c.IsSet("options") {
			return nil, usageError(c, "--options is for a game record; a document has its own")
		}
		return expandDocument(c, name, data, options), nil
	}
	return expand.Figures(name, data, c.String("options"), withFlags(c, options)), nil
}

// chooseBoards returns the indexes of all boards, or that of the one which --board means.
func chooseBoards(c *cli.Context, boards []*board.Board, names []string) ([]int, error) {
	wanted := c.String("board")
	var chosen []int
	for i, b := range boards {
		if !c.IsSet("board") {
			chosen = append(chosen, i)
		} else if names[i] == wanted || b.Name == wanted && wanted != "" || standsAt(b, wanted) {
			return []int{i}, nil
		}
	}
	if c.IsSet("board") {
		return nil, usageError(c, strings.TrimSuffix("there is no board "+grammar.Quote(wanted)+"; "+grammar.Suggest(wanted, names), "; "))
	}
	return chosen, nil
}

// standsAt reports whether a place, written FILE:LINE, is in a board or in the call of a macro that makes it.
func standsAt(b *board.Board, place string) bool {
	colon := strings.LastIndexByte(place, ':')
	line, err := strconv.Atoi(place[colon+1:])
	if colon < 0 || err != nil {
		return false
	}
	extent := live.Extent(b)
	if extent.Source == nil || line < extent.Source.Line(extent.Start) || line > extent.Source.Line(extent.End) {
		return false
	}
	file, own := filepath.ToSlash(place[:colon]), filepath.ToSlash(extent.Source.Name)
	return strings.HasSuffix("/"+own, "/"+file) || isInput(file, []string{own})
}
