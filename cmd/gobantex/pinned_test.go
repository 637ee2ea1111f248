package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"gobantex/expand"
	"gobantex/grammar"
	"gobantex/tikz"
)

// This file pins what whole documents give, in each form, so that a change which is meant to print
// the same can be seen to. It keeps checksums, since some of the records are not ours to copy.

const pinFile = fixtures + "/pinned.txt"

// A pinnedForm is a command, without its input. It writes to the file or folder "out".
type pinnedForm struct{ name, arguments string }

var pinnedForms = []pinnedForm{
	{"filter", "-o out"},
	{"plain", "--emit plain -o out"},
	{"json", "--emit json -o out"},
	{"coords", "--emit coords -o out"},
	{"export", "export -o out"},
	{"export-svg", "export --emit svg -o out"},
	{"render-sgf", "render --format sgf -o out"},
}

func TestPinnedFixtures(t *testing.T) {
	documents := []string{
		"pages/pages.tex", "pages/layouts.tex", "book/book.tex", "lesson/lesson.tex", "gallery/gallery.tex", "gallery/animation.tex",
	}
	for _, name := range documents {
		copyOf(t, filepath.Dir(name)).comparePins(name, filepath.Base(name))
	}
}

func TestPinnedRecords(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	for _, set := range []struct{ pattern, body string }{
		{"commented/cho-*.sgf", `\sgfcommentary{record/0}`},
		{"commented/lee-*.sgf", `\sgfcommentary{record/0}`},
		{"commented/zhou-*.sgf", `\sgfcommentary{record/0}`},
		{"problems/weekly/*.sgf", `\sgfproblems{record}\sgfanswers`},
		{"analysed/sabaki-*.sgf", `\sgfgraph[analysis = {mistakes = 5}]{record/0}` +
			`\sgfcommentary[analysis = {mistakes = 5, colored, comments = false}]{record/0}`},
	} {
		p := newProject(t)
		for i, name := range shared(t, "sgf/"+set.pattern) {
			data, err := os.ReadFile(name)
			must(t, err)
			p.write(fmt.Sprintf("record/%d.sgf", i), string(data))
		}
		p.write("a.tex", document(dialect, set.body))
		p.comparePins(set.pattern, "a.tex")
	}
}

// TestPinnedCases has one checksum for each case. A new case has none until the next -update.
func TestPinnedCases(t *testing.T) {
	pins := readPins(t)
	names, err := filepath.Glob(fixtures + "/cases/*.txtar")
	must(t, err)
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		must(t, err)
		disk := fstest.MapFS{}
		for _, f := range archive.Files {
			disk[f.Name] = &fstest.MapFile{Data: f.Data}
		}
		for _, f := range archive.Files {
			text, _, isCase := bytes.Cut(f.Data, []byte("=> "))
			key := filepath.Base(name) + ": " + f.Name
			if isCase && (*update || pins[key] != "") {
				comparePin(t, pins, key, checksum(allFormsOf(text, disk)))
			}
		}
	}
	if *update {
		writePins(t, pins)
	}
}

// allFormsOf returns the messages about a document, and unless it has errors its TeX in both forms.
func allFormsOf(text []byte, disk fstest.MapFS) string {
	result := expand.Document("main.tex", text, expand.Options{Files: disk, Follow: true})
	var all []string
	for _, d := range result.Diagnostics {
		all = append(all, d.Format(false))
	}
	if !grammar.HasErrors(result.Diagnostics) {
		fast, _ := tikz.Write(result.Main, tikz.Options{})
		plain, _ := tikz.Write(result.Main, tikz.Options{Plain: true})
		all = slices.Concat(all, fast, plain)
	}
	return strings.Join(all, "")
}

// comparePin holds a checksum against the pinned one, which it then replaces.
func comparePin(t testing.TB, pins map[string]string, key, sum string) {
	if !*update && pins[key] != sum {
		t.Errorf("%s has changed. Compare it with the output of the commit before; if it is right, use -update", key)
	}
	pins[key] = sum
}

func checksum(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// comparePins runs each form on a document. With -update it pins what they give.
func (p project) comparePins(title, main string) {
	pins := readPins(p)
	for _, form := range pinnedForms {
		must(p, os.RemoveAll(p.path("out")))
		p.run("gobantex", append(strings.Fields(form.arguments), main)...)
		comparePin(p, pins, title+" "+form.name, p.checksumOf("out"))
	}
	if *update {
		writePins(p, pins)
	}
}

// checksumOf sums a file, or the names and contents of all files in a folder.
func (p project) checksumOf(name string) string {
	var all strings.Builder
	must(p, fs.WalkDir(os.DirFS(p.dir), name, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all.WriteString(file + "\n" + p.read(file))
		}
		return err
	}))
	return checksum(all.String())
}

// readPins returns the checksums by document and form.
func readPins(t testing.TB) map[string]string {
	data, err := os.ReadFile(pinFile)
	must(t, err)
	pins := map[string]string{}
	for line := range strings.Lines(string(data)) {
		sum, key, _ := strings.Cut(strings.TrimSpace(line), " ")
		pins[key] = sum
	}
	return pins
}

func writePins(t testing.TB, pins map[string]string) {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(pins)) {
		text.WriteString(pins[key] + " " + key + "\n")
	}
	must(t, os.WriteFile(pinFile, []byte(text.String()), 0o666))
}
