// Gobantex rewrites LaTeX documents with pgf-go diagrams into ones that need only
// TikZ and compile many times faster. Run "gobantex --help" for its commands.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"
)

// version is stamped into release builds.
var version = ""

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// A status ends the program without a further message.
type status int

const (
	badInput status = 1
	// badUsage is also the status after any error that is not a status.
	badUsage status = 2
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	app := newApp()
	err := app.Run(flagsFirst(app, os.Args))
	code := badUsage
	if err == nil {
		return
	}
	if !errors.As(err, &code) {
		complain(err)
	}
	os.Exit(int(code))
}

func complain(err error) {
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) && failure.Error() == err.Error() {
		err = fmt.Errorf("%s: %w", failure.Path, failure.Err)
	}
	fmt.Fprintln(os.Stderr, "gobantex:", err)
}

func usageError(c *cli.Context, problem string) error {
	return fmt.Errorf("%s\nrun \"%s --help\" for its usage", problem, c.Command.HelpName)
}

func newApp() *cli.App {
	cli.VersionPrinter = func(c *cli.Context) { fmt.Println("gobantex", c.App.Version) }
	app := &cli.App{
		Name:     "gobantex",
		HelpName: "gobantex",
		Version:  currentVersion(),
		Usage:    "make Go books with LaTeX, from typed diagrams and game records",
		UsageText: "gobantex [FILE|-] [-o OUT] [--emit tikz|plain|source|coords|json] [--pretex TEX] [--strict] [--dialect YEAR]\n" +
			"gobantex COMMAND [OPTION...] [ARGUMENT...]",
		Description: `Without a command, gobantex rewrites one file, or standard input.

Examples:
   gobantex lesson.tex -o lesson-tikz.tex
   gobantex init && latexmk book.tex
   gobantex coords --size 19 'A1:E6; C6 |- E3'
   gobantex render book.tex
   gobantex find --draw 'sort next2 5 100 (atari+)' games/

Exit status: 0 done, 1 the input has errors, 2 wrong usage or an unreadable file.`,
		Flags:  []cli.Flag{outputFlag("write to `OUT`, not standard output"), emitFlag("tikz, plain, source, coords or json"), pretexFlag(), strictFlag(), dialectFlag()},
		Action: filter,
		Commands: []*cli.Command{
			newCommand(), runCommand(), checkCommand(), exportCommand(), renderCommand(), previewCommand(), lspCommand(), initCommand(),
			coordsCommand(), listCommand(), importCommand(), findCommand(), completionCommand(),
		},

		HideHelpCommand: true,
		ExitErrHandler:  func(*cli.Context, error) {},
		OnUsageError:    func(c *cli.Context, err error, _ bool) error { return usageError(c, err.Error()) },
	}
	for _, command := range app.Commands {
		command.OnUsageError, command.HideHelpCommand = app.OnUsageError, true
	}
	return app
}
