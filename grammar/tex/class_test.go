package tex

import "testing"

func TestTheClassIsTheFirstOutsideAComment(t *testing.T) {
	for text, want := range map[string]Class{
		`\documentclass{book}`:                                        {Name: "book"},
		"\\documentclass [ ../main.tex ]\r\n{ subfiles }":             {Name: "subfiles", Options: "../main.tex"},
		"% \\documentclass{a} \\documentclass{b}\n\\documentclass{c}": {Name: "c"},
		`% \documentclass{book}`:                                      {},
		`\let\documentclass\relax`:                                    {},
	} {
		if got, found := ClassIn(text); got != want || found != (want != Class{}) {
			t.Errorf("%q has %+v", text, got)
		}
	}
}
