package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/vscode"
)

//go:embed latexmkrc.sample
var latexmkrc string

func initCommand() *cli.Command {
	editor := choiceFlag("editor", "also set up an `EDITOR`: vscode", "vscode")
	editor.Value = ""
	return &cli.Command{
		Name:        "init",
		Usage:       "set up latexmk in the current folder",
		UsageText:   "gobantex init [--editor vscode]",
		Description: "Writes a latexmkrc, unless there is one.\n\nExample:\n   gobantex init && latexmk book.tex",
		Flags:       []cli.Flag{editor},
		Action:      initProject,
	}
}

func initProject(c *cli.Context) error {
	if c.NArg() > 0 {
		return usageError(c, "init takes no file: it works in the current folder")
	}
	if err := initLatexmk(".", "pdflatex", "FILE.tex"); err != nil || c.String("editor") == "" {
		return err
	}
	return initVSCode()
}

// initLatexmk sets up a folder for a document that needs pdflatex or lualatex.
func initLatexmk(folder, engine, document string) error {
	settings := latexmkrc
	if engine == "lualatex" {
		settings = strings.NewReplacer("# pdflatex, unless -lualatex,", "# lualatex, unless -pdf,", "$pdf_mode = 1;", "$pdf_mode = 4;").Replace(settings)
	}
	for _, name := range []string{filepath.Join(folder, "latexmkrc"), filepath.Join(folder, ".latexmkrc")} {
		if !exists(name) {
			continue
		}
		if engine == "lualatex" {
			defer fmt.Println("build with: latexmk -lualatex", document)
		}
		if old, _ := os.ReadFile(name); strings.Contains(string(old), "gobantex run") { // an unreadable one gets the advice
			fmt.Println(name, "already runs gobantex")
			return nil
		}
		fmt.Println(name, "exists and is left as it is. Add these lines to it:")
		for line := range strings.Lines(latexmkrc) {
			if strings.Contains(line, "'gobantex run") {
				fmt.Print("    " + line)
			}
		}
		return nil
	}
	name := filepath.Join(folder, "latexmkrc")
	if err := safefile.Write(name, settings); err != nil {
		return err
	}
	fmt.Println("wrote "+name+"; build with: latexmk", document)
	return nil
}

// initVSCode changes neither file unless it can change both.
func initVSCode() error {
	files := []struct {
		name string
		edit func([]byte) ([]byte, error)
		data []byte
	}{{name: filepath.Join(".vscode", "tasks.json"), edit: vscode.AddTask}, {name: filepath.Join(".vscode", "settings.json"), edit: vscode.AddRecipe}}
	for i, f := range files {
		old, err := os.ReadFile(f.name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		files[i].data, err = f.edit(old)
		if err != nil {
			return fmt.Errorf("%s is left as it is: %w", f.name, err)
		}
	}
	if err := os.MkdirAll(".vscode", 0o777); err != nil {
		return err
	}
	for _, f := range files {
		if err := safefile.Write(f.name, string(f.data)); err != nil {
			return err
		}
		fmt.Println("set up", f.name)
	}
	return nil
}
