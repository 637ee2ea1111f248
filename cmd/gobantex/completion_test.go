//go:build unix

package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestHelpMatchesTheManual(t *testing.T) {
	checkout, app := project{t, root}, newApp()
	manual := checkout.read("docs/command-line.md")
	filter, _, _ := strings.Cut(app.UsageText, "\n")
	checkout.expect(manual, filter+"\n")
	for _, command := range app.Commands {
		checkout.expect(manual, command.UsageText+"\n")
		for _, flag := range command.VisibleFlags() {
			names := func(name string) bool { return strings.Contains(command.UsageText, "-"+name) }
			if !slices.ContainsFunc(flag.Names(), names) {
				t.Errorf("the usage of %s lacks --%s", command.Name, flag.Names()[0])
			}
		}
	}
}

// typedLines gives what the shell should offer at the end of each, in a folder with the file book.tex.
var typedLines = map[string]string{
	"gobantex ex":                            "export",
	"gobantex bo":                            "book.tex",
	"gobantex find --co":                     "--continuations",
	"gobantex render book.tex --format p":    "png",
	"gobantex export -o find --emit sv":      "svg",
	"gobantex run --strict lua":              "lualatex",
	"gobantex check --strict --dialect 2025": "2025",
}

// Each script prints the words that a shell offers for the line in its first argument.
const (
	askBash = `eval "$(gobantex completion bash)"; COMP_LINE=$1 COMP_POINT=${#1}; _gobantex; echo "${COMPREPLY[@]}"`
	askFish = `gobantex completion fish | source; complete -C $argv[1] | cut -f1`
	// zsh completes only at a terminal. Its line is then run with echo in front.
	askZsh = `zmodload zsh/zpty; zpty shell zsh -f -i
		zpty -w shell 'bindkey -e; autoload compinit; compinit -u -D; eval "$(gobantex completion zsh)"'
		zpty -w shell "$1"$'\t\C-a''echo '$'\C-e'' >../line; exit'
		while zpty -r shell >/dev/null; do :; done; words=($(<../line)); echo $words[-1]`
)

func TestShellsComplete(t *testing.T) {
	for shell, arguments := range map[string][]string{
		"bash": {"-c", askBash, "bash"}, "fish": {"--no-config", "-c", askFish}, "zsh": {"-f", "-c", askZsh, "zsh"},
	} {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			p := newProject(t)
			p.write("folder/book.tex", "")
			for line, want := range typedLines {
				got := project{t, p.path("folder")}.run(shell, append(arguments, line)...)
				if strings.TrimSpace(got) != want {
					t.Errorf("%s is completed with %q", line, got)
				}
			}
		})
	}
}

func TestNothingIsOfferedForFilesOrTheEngine(t *testing.T) {
	for _, line := range []string{"check ", "run pdflatex -", "coords -- -", "export -o "} {
		if got := completions(newApp(), strings.Split(line, " ")); len(got) > 0 {
			t.Errorf("%q is completed with %v", line, got)
		}
	}
}

func TestCommandsFlagsAndTheirValuesAreOffered(t *testing.T) {
	lines := maps.Clone(typedLines)
	lines["gobantex bo"] = "" // a file is left to the shell
	lines["gobantex completion z"] = "zsh"
	lines["gobantex --emit=j"] = "--emit=json"
	lines["gobantex book.tex ex"] = ""
	for line, want := range lines {
		var words []string
		for _, found := range completions(newApp(), strings.Fields(line)[1:]) {
			words = append(words, found.word)
		}
		if strings.Join(words, " ") != want {
			t.Errorf("%s is completed with %q, want %q", line, words, want)
		}
	}
}
