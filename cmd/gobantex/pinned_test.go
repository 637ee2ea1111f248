package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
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
	documents := []string{"pages/pages.tex", "book/book.tex"}
	if !testing.Short() {
		documents = append(documents, "lesson/lesson.tex", "gallery/gallery.tex", "gallery/animation.tex")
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

// comparePins runs each form on a document. With -update it pins what they give.
func (p project) comparePins(title, main string) {
	pins := readPins(p)
	for _, form := range pinnedForms {
		must(p, os.RemoveAll(p.path("out")))
		p.run("gobantex", append(strings.Fields(form.arguments), main)...)
		key, sum := title+" "+form.name, p.checksumOf("out")
		if !*update && pins[key] != sum {
			p.Errorf("%s has changed. Compare it with the output of the commit before; if it is right, use -update", key)
		}
		pins[key] = sum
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
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(all.String())))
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
