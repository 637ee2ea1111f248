package main

import (
	"strings"
	"testing"
)

func TestFlagsMayStandAnywhere(t *testing.T) {
	for typed, want := range map[string]string{
		"a.tex -o b.tex --strict":               "-o b.tex --strict -- a.tex",
		"- --emit=json":                         "--emit=json -- -",
		"--strict check a.tex b.tex":            "check --strict -- a.tex b.tex",
		"export a.tex -o find":                  "export -o find -- a.tex",
		"a.tex find":                            "-- a.tex find",
		"coords --draw -- -1 --strict":          "coords --draw -- -1 --strict",
		"-- check":                              "-- ./check",
		"run --strict pdflatex -o x --help a":   "run --strict -- pdflatex -o x --help a",
		"export a.tex --force -o":               "export --force -o",
		"help export":                           "export --help",
		"find help":                             "find -- help",
		"render a.tex --dpi 3 -h --format=tiff": "render --help",
	} {
		arguments := flagsFirst(newApp(), strings.Fields("gobantex "+typed))
		got := strings.Join(arguments, " ")
		if got != "gobantex "+want {
			t.Errorf("%s becomes %s, want %s", typed, got, want)
		}
	}
}
