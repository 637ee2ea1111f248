package main

import (
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"gobantex/grammar"
)

// flagsFirst reorders a command line, since the library reads no flag after the
// first other argument. All that follows "run ENGINE" stays the engine's.
func flagsFirst(app *cli.App, arguments []string) []string {
	var command, flags, others []string
	known := app.Flags
	for rest := arguments[1:]; len(rest) > 0; rest = rest[1:] {
		switch argument := rest[0]; {
		case argument == "--":
			others, rest = append(others, rest[1:]...), rest[len(rest)-1:]
		case strings.HasPrefix(argument, "-") && argument != "-":
			flags = append(flags, argument)
			if takesValue(known, argument) {
				if len(rest) == 1 {
					return slices.Concat(arguments[:1], command, flags) // the library says what is missing
				}
				flags, rest = append(flags, rest[1]), rest[1:]
			}
		case command == nil && others == nil && argument == "help" && !exists(argument):
			flags = append(flags, "--help")
		case command == nil && others == nil && app.Command(argument) != nil:
			command, known = rest[:1], app.Command(argument).Flags
		case slices.Equal(command, []string{"run"}):
			others, rest = rest, rest[len(rest)-1:]
		default:
			others = append(others, argument)
		}
	}
	if slices.Contains(flags, "--help") || slices.Contains(flags, "-h") {
		return slices.Concat(arguments[:1], command, []string{"--help"})
	}
	if command == nil && len(others) > 0 && app.Command(others[0]) != nil {
		others[0] = "./" + others[0] // it came after "--", so it is a file
	}
	return slices.Concat(arguments[:1], command, flags, []string{"--"}, others)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func takesValue(flags []cli.Flag, argument string) bool {
	return slices.ContainsFunc(flags, func(f cli.Flag) bool {
		_, isSwitch := f.(*cli.BoolFlag)
		return !isSwitch && slices.Contains(f.Names(), strings.TrimLeft(argument, "-"))
	})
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

func strictFlag() cli.Flag { return switchFlag("strict", "treat warnings as errors") }

func emitFlag(forms string) cli.Flag {
	return choiceFlag("emit", "the `FORM` of the output: "+forms, strings.FieldsFunc(strings.Replace(forms, " or", ",", 1), isSeparator)...)
}

func isSeparator(r rune) bool { return r == ',' || r == ' ' }

func dialectFlag() cli.Flag {
	flag := choiceFlag("dialect", "the `YEAR` of pgf-go's release: 2025 or 2026", "2026", "2025")
	flag.Value, flag.DefaultText = "", "the document's comment, or 2026"
	return flag
}

// choiceFlag takes one of some words, and by default the first.
func choiceFlag(name, usage string, choices ...string) *cli.StringFlag {
	return &cli.StringFlag{Name: name, Usage: usage, Value: choices[0], Action: func(c *cli.Context, value string) error {
		if slices.Contains(choices, value) {
			return nil
		}
		problem := "--" + name + " takes " + strings.Join(choices, ", ") + ", not " + grammar.Quote(value)
		return usageError(c, strings.TrimSuffix(problem+"; "+grammar.Suggest(value, choices), "; "))
	}}
}
