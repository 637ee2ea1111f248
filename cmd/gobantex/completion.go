package main

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// The completion of urfave/cli/v2 is not used. It offers no value of a flag, such as those of --emit, and it asks
// by running the line with one more flag at its end. After "--" that is no flag, so Tab would run the command.

// Each script asks "gobantex completion --line" at every Tab, so it need not change with the flags.
var (
	//go:embed shells/bash.sh
	bashCompletion string
	//go:embed shells/zsh.zsh
	zshCompletion string
	//go:embed shells/fish.fish
	fishCompletion string
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a script with which a shell completes commands and flags",
		UsageText:   "gobantex completion bash|zsh|fish",
		Description: "Example, for ~/.bashrc:\n   eval \"$(gobantex completion bash)\"",
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "line", Hidden: true}},
		Action:      printCompletion,
	}
}

func printCompletion(c *cli.Context) error {
	if c.Bool("line") {
		for _, found := range completions(c.App, c.Args().Slice()) {
			fmt.Println(strings.TrimSuffix(found.word+"\t"+found.meaning, "\t"))
		}
		return nil
	}
	switch strings.Join(c.Args().Slice(), " ") {
	case "bash":
		fmt.Print(bashCompletion)
	case "zsh":
		fmt.Print(zshCompletion)
	case "fish":
		fmt.Print(fishCompletion)
	default:
		return usageError(c, "completion needs one of bash, zsh and fish")
	}
	return nil
}

type completion struct{ word, meaning string }

// completions returns what the last of some arguments may become. File names are left to the shell.
func completions(app *cli.App, arguments []string) []completion {
	if len(arguments) == 0 {
		return nil
	}
	last := len(arguments) - 1
	var fitting []completion
	for _, candidate := range candidatesAfter(app, arguments[:last], arguments[last]) {
		if strings.HasPrefix(candidate.word, arguments[last]) {
			fitting = append(fitting, candidate)
		}
	}
	return fitting
}

func candidatesAfter(app *cli.App, before []string, typed string) []completion {
	command, flags, operands := "", app.VisibleFlags(), 0
	// waiting is the flag whose value comes next.
	waiting := ""
	for _, argument := range before {
		switch {
		case waiting != "":
			waiting = ""
		case argument == "--":
			return nil
		case takesValue(flags, argument):
			waiting = argument
		case strings.HasPrefix(argument, "-"):
		case command == "" && operands == 0 && app.Command(argument) != nil:
			command, flags = argument, app.Command(argument).VisibleFlags()
		case command == "run":
			return nil // the rest is the engine's
		default:
			operands++
		}
	}
	name, _, hasValue := strings.Cut(typed, "=")
	switch {
	case waiting != "":
		return bareWords("", choicesOf(flags, waiting)...)
	case hasValue:
		return bareWords(name+"=", choicesOf(flags, name)...)
	case strings.HasPrefix(typed, "-"):
		return flagCompletions(flags)
	case operands > 0:
		return nil
	case command == "run":
		return bareWords("", "pdflatex", "lualatex", "xelatex", "latex", "uplatex")
	case command == "completion":
		return bareWords("", "bash", "zsh", "fish")
	case command == "":
		return commandCompletions(app)
	}
	return nil
}

func bareWords(prefix string, words ...string) []completion {
	var all []completion
	for _, word := range words {
		all = append(all, completion{word: prefix + word})
	}
	return all
}

func choicesOf(flags []cli.Flag, argument string) []string {
	if flag, hasChoices := flagNamed(flags, argument).(*choice); hasChoices {
		return flag.words
	}
	return nil
}

func commandCompletions(app *cli.App) []completion {
	var all []completion
	for _, command := range app.VisibleCommands() {
		all = append(all, completion{command.Name, command.Usage})
	}
	return all
}

func flagCompletions(flags []cli.Flag) []completion {
	help := completion{"--help", "show help"}
	all := []completion{help}
	for _, flag := range flags {
		described, ok := flag.(cli.DocGenerationFlag)
		if name := "--" + flag.Names()[0]; ok && name != help.word {
			all = append(all, completion{name, strings.ReplaceAll(described.GetUsage(), "`", "")})
		}
	}
	return all
}
