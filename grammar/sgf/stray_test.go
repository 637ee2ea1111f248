package sgf

import (
	"strings"
	"testing"
)

func TestStrayCharactersChangeNothingButGiveAWarning(t *testing.T) {
	// Each ~ is a place between two nodes or properties.
	const record = "(;SZ[9]~AB[aa]~;B[cc]~;~W[gg]~C[x]~(~;B[gc]~)~(;B[ee]~;W[]~)~)"
	clean := strings.ReplaceAll(record, "~", "")
	for _, stray := range []string{"--", ",", " 12. ", "*", "…", " good move ", "Nice!", "<br>", "\u00a0"} {
		for i, c := range record {
			if c != '~' {
				continue
			}
			damaged := strings.ReplaceAll(record[:i]+stray+record[i:], "~", "")
			got := canonical(damaged, Options{})
			if got != clean+" !sgf-content this text is no part of SGF, and is skipped" {
				t.Errorf("%s gives %s", damaged, got)
			}
		}
	}
}

func TestDamageThatCouldChangeThePositionIsAnError(t *testing.T) {
	for _, damage := range []string{
		";Wgg", ";W gg", "Wgg", ";W", ";gg", ";Wgg]", ";W-[gg]", ";[gg]", ";W{gg}", ";W(gg)", ";AB[aa]-[bb]", ";AB[aa]bb]",
		";A-B[aa]", ";A B[aa]", "SZ 9", "C[a] b :) c]", " :) ", " (;-) ",
	} {
		expectPieces(t, "(;B[cc]"+damage+";B[gc])", "!sgf-syntax", "-B[cc]")
	}
}

func TestStrayCharactersLeaveTheParenthesesOfTheirLine(t *testing.T) {
	expectPieces(t, "(;B[aa](;W[bb]--)(\n;W[cc]))", "(;B[aa](;W[bb])(;W[cc]))", "!sgf-content")
}
