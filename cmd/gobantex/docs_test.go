//go:build unix

package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestExamplesInTheDocs runs each console example, and reads each LaTeX example and query.
func TestExamplesInTheDocs(t *testing.T) {
	checkout, p := project{t, root}, newProject(t)
	p.write("games/final.sgf", checkout.read("fixtures/book/games/self-play.sgf"))
	for _, name := range []string{"game.sgf", "easy/1.sgf", "hard/1.sgf"} {
		p.write(name, checkout.read("fixtures/book/games/review.sgf"))
	}
	pages, err := filepath.Glob(root + "/docs/*.md")
	must(t, err)
	for _, page := range append(pages, root+"/README.md") {
		text := project{t, "."}.read(page)
		for _, m := range regexp.MustCompile("(?s)```console\n\\$ (.*?)\n(.*?)```").FindAllStringSubmatch(text, -1) {
			if got := checkout.run("sh", "-c", m[1]); got != m[2] {
				t.Errorf("%s: %s prints\n%s", page, m[1], got)
			}
		}
		for _, m := range regexp.MustCompile("(?s)```(latex|sensei|text)\n(.*?)```").FindAllStringSubmatch(text, -1) {
			switch {
			case m[1] == "latex":
				p.write("example.tex", m[2])
				p.run("gobantex", "check", "--strict", "example.tex")
			case m[1] == "sensei":
				p.write("approach.txt", m[2])
			case filepath.Base(page) == "find.md":
				if output, status := p.try("gobantex", "find", m[2], "games"); status > 1 {
					t.Error(output)
				}
			}
		}
	}
}

func TestTheArchitectureNamesEveryPackage(t *testing.T) {
	text := project{t, root}.read("docs/architecture.md")
	for _, top := range []string{"cmd/gobantex", "cmd/internal", "cmd/playground/internal", "expand", "grammar", "tikz"} {
		must(t, fs.WalkDir(os.DirFS(root), top, func(name string, _ fs.DirEntry, err error) error {
			if path.Ext(name) != ".go" {
				return err
			}
			// Three tables leave out the start that their packages share.
			short := strings.NewReplacer("cmd/gobantex/internal/", "", "cmd/internal/", "", "expand/internal/", "").Replace(path.Dir(name))
			if !strings.Contains(text, "`"+short+"`") {
				t.Errorf("it lacks the package of %s", name)
			}
			return err
		}))
	}
}
