package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/latexmkrc"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/vscode"
)

//go:embed latexmkrc.sample
var sampleRC string

// These are printed, since they belong in files of the author's own.
var (
	//go:embed editors/neovim.lua
	neovimSettings string
	//go:embed editors/helix.toml
	helixSettings string
	//go:embed editors/emacs.el
	emacsSettings string
)

func initCommand() *cli.Command {
	editor := choiceFlag("editor", "also set up an `EDITOR`: vscode, neovim, helix or emacs", "vscode", "neovim", "helix", "emacs")
	editor.Value = ""
	return &cli.Command{
		Name:        "init",
		Usage:       "set up latexmk in the current folder",
		UsageText:   "gobantex init [--editor vscode|neovim|helix|emacs]",
		Description: "Writes a latexmkrc, or brings gobantex's lines in yours up to date.\n\nExample:\n   gobantex init && latexmk book.tex",
		Flags:       []cli.Flag{editor},
		Action:      initProject,
	}
}

func initProject(c *cli.Context) error {
	if c.NArg() > 0 {
		return usageError(c, "init takes no file: it works in the current folder")
	}
	if err := initLatexmk(); err != nil || c.String("editor") == "" {
		return err
	}
	if settings, isPrinted := map[string]string{"neovim": neovimSettings, "helix": helixSettings, "emacs": emacsSettings}[c.String("editor")]; isPrinted {
		fmt.Print("\n", settings)
		return nil
	}
	return initVSCode()
}

// initLatexmk writes or upgrades the rc file of the working folder.
func initLatexmk() error {
	name := rcFileIn(".")
	if !exists(name) {
		return writeRC(name, "", "FILE.tex")
	}
	old, _ := safefile.Disk{}.ReadFile(name) // an unreadable one gets the advice
	lines := latexmkrc.Lines(sampleRC)
	upgraded, ok := latexmkrc.Upgrade(string(old), lines)
	if !ok || latexmkrc.Has(string(old), lines) {
		adviseOn(name)
		return nil
	}
	if err := safefile.Write(name, upgraded); err != nil {
		return err
	}
	fmt.Println(name, "already runs gobantex; its lines for that are now up to date, and the others are as they were")
	return nil
}

// rcFileIn returns the one that latexmk reads in a folder. It may not exist.
func rcFileIn(folder string) string {
	name, hidden := filepath.Join(folder, "latexmkrc"), filepath.Join(folder, ".latexmkrc")
	if !exists(hidden) {
		return name
	}
	if exists(name) {
		fmt.Println("latexmk reads only", hidden+", not", name)
	}
	return hidden
}

// writeRC writes a new one. engine is pdflatex or lualatex if the document needs one, and else empty.
func writeRC(name, engine, document string) error {
	settings := sampleRC
	if mode, chosen := map[string]int{"pdflatex": 1, "lualatex": 4}[engine]; chosen {
		settings += fmt.Sprintf("\n# The document is written for %s.\n$pdf_mode = %d;\n", engine, mode)
	}
	if err := safefile.Write(name, settings); err != nil {
		return err
	}
	fmt.Println("wrote "+name+"; build with: latexmk", document)
	return nil
}

// adviseOn says what an rc file lacks, without changing it.
func adviseOn(name string) {
	old, _ := safefile.Disk{}.ReadFile(name) // an unreadable one gets the advice
	lines := latexmkrc.Lines(sampleRC)
	_, canUpgrade := latexmkrc.Upgrade(string(old), lines)
	switch {
	case latexmkrc.Has(string(old), lines):
		fmt.Println(name, "already runs gobantex")
		return
	case canUpgrade:
		fmt.Println(name, `already runs gobantex; "gobantex init" in its folder brings it up to date`)
		return
	case regexp.MustCompile(`(?m)^[^#\n]*use_gobantex`).Match(old):
		fmt.Println(name, "already runs gobantex, with lines that were edited, and is left as it is. The present lines are:")
	case regexp.MustCompile(`(?m)^[^#\n]*gobantex run`).Match(old):
		fmt.Println(name, "already runs gobantex. To keep your own commands and -usepretex, put these lines in place of those that name it:")
	default:
		fmt.Println(name, "exists and is left as it is. Add these lines at its end:")
	}
	for line := range strings.Lines(lines) {
		fmt.Print(strings.TrimRight("    "+line, " \n") + "\n")
	}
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
	if advice := vscode.Advice(files[1].data); advice != "" {
		fmt.Println(advice)
	}
	return nil
}
