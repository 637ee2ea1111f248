package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// writeBoardFiles writes those of the key "export" beside the main file. It replaces only files that hold a board.
func writeBoardFiles(document *expand.Result) error {
	for _, e := range document.Exports {
		name := filepath.Join(filepath.Dir(document.Main.Source.Name), e.Path)
		old, _ := safefile.Disk{}.ReadFile(name) // there may be none
		if exists(name) && !holdsBoard(string(old)) {
			return fmt.Errorf("%s: the board is not exported, since %s exists and holds no board", e.At.Position(), name)
		}
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := safefile.Write(name, e.Text); err != nil {
			return err
		}
	}
	return nil
}

func holdsBoard(text string) bool {
	const linesOfPGFGo = 2
	return strings.HasPrefix(strings.TrimPrefix(text, grammar.ByteOrderMark), source.ExportSignature) ||
		strings.Contains(text, `\pgfgo_store_record`) && strings.Count(strings.TrimSpace(text), "\n") < linesOfPGFGo
}
