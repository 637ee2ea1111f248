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

// manualPages has the text of each page of the manual, by its name in the checkout.
func manualPages(t *testing.T) map[string]string {
	names, err := fs.Glob(os.DirFS(root), "docs/*.md")
	must(t, err)
	pages := map[string]string{}
	for _, name := range append(names, "README.md") {
		pages[name] = project{t, root}.read(name)
	}
	return pages
}

// TestExamplesInTheDocs needs no TeX. It runs each console example and query, and reads the LaTeX listings of each page as one text.
func TestExamplesInTheDocs(t *testing.T) {
	checkout, p := project{t, root}, copyOf(t, "../docs/examples")
	p.write("games/final.sgf", checkout.read("fixtures/book/games/self-play.sgf"))
	for page, text := range manualPages(t) {
		listings := ""
		for _, m := range regexp.MustCompile("(?s)```console\n\\$ (.*?)\n(.*?)```").FindAllStringSubmatch(text, -1) {
			folder := p
			if strings.Contains(m[1], "fixtures/") {
				folder = checkout
			}
			if got := folder.run("sh", "-c", m[1]); got != m[2] {
				t.Errorf("%s: %s prints\n%s", page, m[1], got)
			}
		}
		for _, m := range regexp.MustCompile("(?s)```(latex|sensei|text)\n(.*?)```").FindAllStringSubmatch(text, -1) {
			switch {
			case m[1] == "latex":
				if strings.Contains(m[2], `\documentclass`) {
					listings = ""
				}
				listings += strings.Replace(m[2], `\end{document}`, "", 1)
				p.write("example.tex", listings)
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
