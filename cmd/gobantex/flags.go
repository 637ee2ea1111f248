package main

import (
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/internal/tree"
	"gobantex/grammar"
)

// flagsFirst reorders a command line so that flags may follow file names: urfave/cli/v2 reads no flag after
// the first other argument, and has no setting for it. All that follows "run ENGINE" stays the engine's.
func flagsFirst(app *cli.App, arguments []string) []string {
	program := arguments[:1]
	var command, flags, others []string
	known := app.Flags
	for rest := arguments[1:]; len(rest) > 0; {
		argument := rest[0]
		rest = rest[1:]
		mayBeCommand := command == nil && others == nil
		switch {
		case argument == "--":
			others = append(others, rest...)
			rest = nil
		case takesValue(known, argument) && len(rest) == 0:
			return slices.Concat(program, command, flags, []string{argument}) // the library says what is missing
		case takesValue(known, argument):
			flags = append(flags, argument, rest[0])
			rest = rest[1:]
		case strings.HasPrefix(argument, "-") && argument != "-":
			flags = append(flags, argument)
		case mayBeCommand && argument == "help" && !exists(argument):
			flags = append(flags, "--help")
		case mayBeCommand && app.Command(argument) != nil:
			command = []string{argument}
			known = app.Command(argument).Flags
		case slices.Equal(command, []string{"run"}):
			others = slices.Concat([]string{argument}, rest)
			rest = nil
		default:
			others = append(others, argument)
		}
	}
	if slices.Contains(flags, "--help") || slices.Contains(flags, "-h") {
		return slices.Concat(program, command, []string{"--help"})
	}
	if command == nil && len(others) > 0 && app.Command(others[0]) != nil {
		others[0] = "./" + others[0] // it came after "--", so it is a file
	}
	return slices.Concat(program, command, flags, []string{"--"}, others)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// flagNamed returns the flag that an argument such as "--emit" names, or nil.
func flagNamed(flags []cli.Flag, argument string) cli.Flag {
	for _, flag := range flags {
		if strings.HasPrefix(argument, "-") && slices.Contains(flag.Names(), strings.TrimLeft(argument, "-")) {
			return flag
		}
	}
	return nil
}

func takesValue(flags []cli.Flag, argument string) bool {
	flag := flagNamed(flags, argument)
	_, isSwitch := flag.(*cli.BoolFlag)
	return flag != nil && !isSwitch
}

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

func outputFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage}
}

func charsetFlag() cli.Flag {
	return &cli.StringFlag{Name: "charset", Usage: "the `ENCODING` of a file that is not UTF-8 or UTF-16"}
}

func pretexFlag() cli.Flag {
	return &cli.StringFlag{Name: "pretex", Usage: "`TEX` to read before the document, such as '\\def\\teacher{}'"}
}

func strictFlag() cli.Flag { return switchFlag("strict", "treat warnings as errors") }

func forceFlag(command tree.Command) cli.Flag {
	return switchFlag("force", "replace files in DIR that "+string(command)+" did not write, or that were edited since")
}

func emitFlag(forms string) cli.Flag {
	return choiceFlag("emit", "the `FORM` of the output: "+forms, strings.FieldsFunc(strings.Replace(forms, " or", ",", 1), isSeparator)...)
}

func isSeparator(r rune) bool { return r == ',' || r == ' ' }

func dialectFlag() cli.Flag {
	flag := choiceFlag("dialect", "the `YEAR` of pgf-go's release: 2025 or 2026", "2026", "2025")
	flag.Value, flag.DefaultText = "", "the document's comment, or 2026"
	return flag
}

// A choice is a flag that takes one of some words.
type choice struct {
	*cli.StringFlag
	words []string
}

// choiceFlag returns one whose default is the first word.
func choiceFlag(name, usage string, words ...string) *choice {
	check := func(c *cli.Context, value string) error {
		if slices.Contains(words, value) {
			return nil
		}
		problem := "--" + name + " takes " + strings.Join(words, ", ") + ", not " + grammar.Quote(value)
		return usageError(c, strings.TrimSuffix(problem+"; "+grammar.Suggest(value, words), "; "))
	}
	return &choice{&cli.StringFlag{Name: name, Usage: usage, Value: words[0], Action: check}, words}
}
