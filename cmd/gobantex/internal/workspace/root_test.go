package workspace

import "testing"

func TestTheHeadOfAFileTellsItsPlaceInABook(t *testing.T) {
	for text, want := range map[string]claim{
		"Text.":                            {},
		`\documentclass[a4paper]{book}`:    {hasClass: true},
		`% \documentclass{book}`:           {},
		`\documentclass[ ../m ]{subfiles}`: {main: "../m"},
		"%!TEX root = \"my book.tex\" \r\n\\documentclass{book}": {main: "my book.tex"},
	} {
		got := claimOf(text)
		if got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}
