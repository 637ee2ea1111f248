package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"gobantex/cmd/gobantex/internal/loopback"
	"gobantex/cmd/gobantex/internal/lsp"
	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/gobantex/internal/workspace"
	"gobantex/cmd/internal/live"
)

// This file has the commands that go on running while the author writes.

func previewCommand() *cli.Command {
	return &cli.Command{
		Name:        "preview",
		Usage:       "show a document and its boards in a browser, and follow its saves",
		UsageText:   "gobantex preview [--port N] [--pretex TEX] [--dialect YEAR] FILE",
		Description: "Prints the address to open, and runs until Ctrl+C. It writes no file.\n\nExample:\n   gobantex preview book.tex",
		Flags:       []cli.Flag{&cli.IntFlag{Name: "port", Usage: "listen on port `N` of 127.0.0.1", DefaultText: "a free one"}, pretexFlag(), dialectFlag()},
		Action:      runPreview,
	}
}

func runPreview(c *cli.Context) error {
	if c.NArg() != 1 {
		return usageError(c, "preview takes one file")
	}
	if _, err := (safefile.Disk{}).ReadFile(c.Args().First()); err != nil {
		return err
	}
	interrupted, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := loopback.Start(nil, c.Int("port"))
	if err != nil {
		return err
	}
	defer server.Stop()
	books := workspace.New(dialectOf(c), server.Show)
	books.Pretex = c.String("pretex")
	books.OnBlindness = func(_ string, reason error) {
		fmt.Fprintln(os.Stderr, "gobantex:", reason)
		server.Warn(reason)
	}
	defer books.Stop()
	books.Follow(live.PathOf(c.Args().First()))
	fmt.Println(server.URL)
	<-interrupted.Done()
	return nil
}

func lspCommand() *cli.Command {
	return &cli.Command{
		Name:        "lsp",
		Usage:       "be an editor's language server, over standard input and output",
		UsageText:   "gobantex lsp [--dialect YEAR]",
		Description: "An editor starts this. To set one up:\n   gobantex init --editor vscode|neovim|helix|emacs",
		Flags:       []cli.Flag{dialectFlag(), &cli.BoolFlag{Name: "stdio", Hidden: true}}, // some clients add it
		Action: func(c *cli.Context) error {
			if !lsp.Serve(os.Stdin, os.Stdout, lsp.Options{Version: currentVersion(), Dialect: dialectOf(c)}) {
				return badInput
			}
			return nil
		},
	}
}
